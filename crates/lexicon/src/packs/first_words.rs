//! The picture course: one table, of which each column is a pack.
//!
//! A cell is `word / other answer (note)`. A row whose picture is `#` names a section.

use guesswork_assets::FIRST_WORDS;

use super::difficulty::Difficulty;
use crate::{Entry, Language, List};

/// With no language, it is the interface's.
pub(super) const NAME: &str = "first-words";
/// A pack for each column, in their order.
pub(super) const NAMES: [&str; 10] = [
    "first-words-en",
    "first-words-es",
    "first-words-fr",
    "first-words-de",
    "first-words-pt",
    "first-words-pl",
    "first-words-uk",
    "first-words-ar",
    "first-words-it",
    "first-words-tr",
];

pub(super) fn code(column: usize) -> &'static str {
    &NAMES[column][NAME.len() + 1..]
}

pub(super) fn column(code_of_language: &str) -> Option<usize> {
    (0..NAMES.len()).find(|&column| code(column) == code_of_language)
}

/// The words of one column. Each clue is the picture, with the word in the column of `clues`.
pub(super) fn list(
    words: usize,
    clues: Option<usize>,
    difficulty: Option<Difficulty>,
    language: Language,
) -> List {
    let own = column(text::players_language()).unwrap_or(0);
    let (mut entries, mut section) = (Vec::new(), "");
    for row in FIRST_WORDS.lines().skip(1) {
        let cell = |column: usize| row.split('\t').nth(column + 1).unwrap_or_default();
        let picture = row.split('\t').next().unwrap_or_default();
        if picture == "#" {
            section = cell(own);
            continue;
        }
        let (word, also, note) = parts(cell(words));
        let clue = clues.filter(|&clues| clues != words).map(|clues| parts(cell(clues)).0);
        let clue = clue.map_or(picture.into(), |clue| format!("{picture} {clue}"));
        if difficulty.is_none_or(|wanted| wanted == difficulty_of(word)) {
            let (note, section) = (note.into(), section.into());
            entries.push(Entry { also, note, section, ..Entry::new(word, clue) });
        }
    }
    List::made_of(&entries, language)
}

/// The word, the other answers and the note.
fn parts(cell: &str) -> (&str, Vec<String>, &str) {
    let (answers, note) = cell.split_once(" (").unwrap_or((cell, ""));
    let mut answers = answers.split(" / ");
    let word = answers.next().unwrap_or_default();
    (word, answers.map(String::from).collect(), note.trim_end_matches(')'))
}

/// By its length, without any article.
fn difficulty_of(word: &str) -> Difficulty {
    match word.rsplit([' ', '\'']).next().unwrap_or(word).chars().count() {
        ..=5 => Difficulty::Easy,
        6..=7 => Difficulty::Medium,
        _ => Difficulty::Hard,
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::packs::Pack;
    use crate::{Alphabet, Word, tidy};

    #[test]
    fn each_language_has_three_hundred_different_words_that_its_own_keyboard_wins() {
        let header =
            Vec::from_iter(FIRST_WORDS.lines().take(1).flat_map(|it| it.split('\t')).skip(1));
        assert_eq!(header, Vec::from_iter((0..10).map(code)));
        for pack in Pack::first_words() {
            let (list, alphabet) = (pack.list(None), Alphabet::new(&pack.language(), false));
            let words = HashSet::<_>::from_iter(list.pairs().map(|(word, _)| word));
            let pictures =
                HashSet::<_>::from_iter(list.pairs().map(|(_, clue)| clue.split(' ').next()));
            assert_eq!([list.len(), words.len(), pictures.len()], [300; 3], "{pack}");
            for text in words {
                let word = Word::new(text, &alphabet);
                let keys = alphabet.keyboard(&word, []).concat();
                assert!(
                    tidy(text) == text
                        && word.letters().all(|it| keys.iter().any(|key| it.answers_to(key))),
                    "{text}"
                );
            }
        }
    }

    #[test]
    fn a_clue_is_the_picture_with_the_word_of_another_language() {
        let dog = |words, clues| list(words, clues, None, Language::default()).entry(0);
        assert_eq!(
            [dog(0, Some(0)).clue, dog(5, Some(1)).clue, dog(5, None).clue],
            ["🐶", "🐶 el perro", "🐶"]
        );
        let Entry { word, also, note, .. } = dog(5, None);
        assert_eq!([word, also.join("|"), note], ["pies", "piesek", "m."]);
    }
}
