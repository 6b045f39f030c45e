//! Word searches: as many puzzles as the list needs, and then a key to each.

mod grid;
mod puzzle;
mod rude;

use std::collections::{HashSet, VecDeque};

use gamekit::Dice;
use lexicon::{Alphabet, Word, is_right_to_left};
use maud::{Markup, html};
use text::t;

use super::content::Content;
pub(super) use puzzle::LONGEST;
use puzzle::{HiddenWord, WordSearch};

const MOST_IN_A_PUZZLE: usize = 20;
/// A list with fewer letters than this borrows from its language's keyboard.
const ENOUGH_LETTERS: usize = 16;

/// `None` if no word fits a grid.
pub(super) fn sheets(
    content: &Content,
    dice: &mut Dice,
    notes: &mut Vec<String>,
) -> Option<Markup> {
    let puzzles = puzzles(content, dice, notes);
    let count = puzzles.len();
    (count > 0).then(|| {
        html! {
            @for (puzzle, number) in puzzles.iter().zip(1usize..) {
                section.leaf {
                    (content.pupil_heading(&t!(paper_search, number, count)))
                    p.task { (t!(paper_search_task)) }
                    (draw(content, puzzle, false))
                }
            }
            @for (puzzle, number) in puzzles.iter().zip(1usize..) {
                section.leaf {
                    (content.heading(&t!(paper_search_key, number, count), html! {}))
                    (draw(content, puzzle, true))
                }
            }
        }
    })
}

/// A word that cannot share a grid with those before it is tried again in the next.
fn puzzles<'a>(
    content: &Content<'a>,
    dice: &mut Dice,
    notes: &mut Vec<String>,
) -> Vec<WordSearch<'a>> {
    let alphabet = Alphabet::new(&content.language, false);
    let (mut waiting, mut seen) = (VecDeque::new(), HashSet::new());
    for entry in content.entries {
        let word = Word::new(&entry.word, &alphabet);
        let letters: Vec<String> =
            word.letters().map(|tile| content.language.fold(&tile.text).into()).collect();
        match letters.len() {
            ..2 => notes.push(t!(paper_search_one_letter, word = entry.word)),
            2..=LONGEST if seen.insert(letters.clone()) => {
                waiting.push_back(HiddenWord { entry, letters })
            }
            2..=LONGEST => notes.push(t!(paper_search_same_letters, word = entry.word)),
            _ => notes.push(t!(paper_search_too_long, word = entry.word, most = LONGEST)),
        }
    }
    let filler = filler(waiting.make_contiguous(), &alphabet);
    let mut puzzles = Vec::new();
    for left in (1..=waiting.len().div_ceil(MOST_IN_A_PUZZLE)).rev() {
        let words =
            waiting.drain(..waiting.len().div_ceil(left).min(MOST_IN_A_PUZZLE + 4)).collect();
        let (puzzle, unplaced) = WordSearch::hiding(words, &filler, &alphabet, dice);
        puzzles.push(puzzle);
        unplaced.into_iter().rev().for_each(|word| waiting.push_front(word));
    }
    notes.extend(waiting.iter().map(|left| t!(paper_search_no_place, word = left.entry.word)));
    puzzles
}

/// The list's own letters, as often as they come, so that no word stands out.
fn filler(words: &[HiddenWord], alphabet: &Alphabet) -> Vec<String> {
    let mut letters: Vec<_> = words.iter().flat_map(|word| word.letters.clone()).collect();
    if letters.iter().collect::<HashSet<_>>().len() < ENOUGH_LETTERS {
        let keyboard = alphabet.keyboard(&Word::new(&letters.concat(), alphabet), []);
        letters.extend(keyboard.concat().iter().map(ToString::to_string));
    }
    letters
}

fn draw(content: &Content, puzzle: &WordSearch, is_key: bool) -> Markup {
    let side = puzzle.side();
    let is_mirrored =
        puzzle.words.first().is_some_and(|(word, _)| is_right_to_left(&word.entry.word));
    html! {
        div.puzzle.mirrored[is_mirrored] {
            table lang=(content.language) dir=(if is_mirrored { "rtl" } else { "ltr" }) .dense[side > 15] aria-label=(t!(paper_search_letters)) {
                @for row in puzzle.rows() { tr { @for letter in row { td { (letter) } } } }
            }
            @if is_key {
                svg viewBox=(format!("-0.5 -0.5 {side} {side}")) role="img" aria-label=(t!(paper_search_lines)) {
                    @for (_, [(x1, y1), (x2, y2)]) in &puzzle.words { line x1=(x1) y1=(y1) x2=(x2) y2=(y2) {} }
                }
            }
        }
        ul.wanted { @for (word, _) in &puzzle.words { li { (content.foreign(&word.entry.word)) } } }
    }
}

#[cfg(test)]
mod tests {
    use lexicon::packs::Pack;
    use lexicon::{Entry, Language};

    use super::*;

    /// Every row, column and diagonal, both ways.
    fn lines(puzzle: &WordSearch) -> Vec<String> {
        let (rows, side) = (puzzle.rows(), puzzle.side() as isize);
        let mut lines = Vec::new();
        for (dx, dy) in [(1, 0), (0, 1), (1, 1), (1, -1), (-1, 0), (0, -1), (-1, -1), (-1, 1)] {
            let inside =
                |&(x, y): &(isize, isize)| (0..side).contains(&x) && (0..side).contains(&y);
            for (x, y) in (0..side * side)
                .map(|at| (at % side, at / side))
                .filter(|(x, y)| !inside(&(x - dx, y - dy)))
            {
                let cells = (0..).map(|step| (x + step * dx, y + step * dy)).take_while(inside);
                lines.push(cells.map(|(x, y)| rows[y as usize][x as usize]).collect());
            }
        }
        lines
    }

    fn times(text: &str, lines: &[String]) -> usize {
        let starts = |line: &String| {
            line.char_indices().filter(|(at, _)| line[*at..].starts_with(text)).count()
        };
        lines.iter().map(starts).sum()
    }

    /// Checks the puzzles, and gives the notes.
    fn check(language: &str, entries: &[Entry], seed: u64) -> Vec<String> {
        let (language, mut notes) = (Language::parse(language).unwrap(), Vec::new());
        let content = Content::new("T", Some(&language), entries);
        let puzzles = puzzles(&content, &mut Dice::seeded(seed), &mut notes);
        for puzzle in &puzzles {
            let lines = lines(puzzle);
            let words = puzzle.words.iter().map(|(word, _)| &word.letters);
            let own = words.flat_map(|it| [it.concat(), it.iter().rev().cloned().collect()]);
            let own = Vec::from_iter(own);
            for (word, [(x, y), (last_x, last_y)]) in &puzzle.words {
                let both_ways = word.letters.iter().eq(word.letters.iter().rev());
                let found = times(&word.letters.concat(), &lines);
                assert_eq!(found, 1 + usize::from(both_ways), "{}", word.entry.word);
                let ends = [puzzle.rows()[*y][*x], puzzle.rows()[*last_y][*last_x]];
                assert_eq!(ends, [&word.letters[0], word.letters.last().unwrap()]);
            }
            for rude in ["ass", "sex", "tit", "anal", "puta", "хуй"] {
                assert_eq!(times(rude, &lines), times(rude, &own), "{rude}");
            }
        }
        assert_eq!(
            puzzles.iter().map(|puzzle| puzzle.words.len()).sum::<usize>() + notes.len(),
            entries.len()
        );
        notes
    }

    fn entries(words: &str) -> Vec<Entry> {
        words.split(',').map(|word| Entry::new(word, "")).collect()
    }

    #[test]
    fn each_word_is_there_just_once_and_the_filler_is_polite() {
        for seed in 0..6 {
            assert!(
                check("en", &entries("sat,six,text,test,stats,lain,it's,taxes"), seed).is_empty()
            );
            assert!(check("ru", &entries("ухо,йод,хай,уют"), seed).is_empty());
            assert!(check("he", &entries("שלום,ספר"), seed).is_empty());
            assert!(check("zh", &entries("学生,老师"), seed).is_empty());
        }
        let spanish: Vec<_> =
            Pack::named("spanish").unwrap().list(None).entries().take(45).collect();
        assert_eq!(check("es", &spanish, 1), [""; 0]);
    }

    #[test]
    fn a_word_that_cannot_be_there_just_once_is_named() {
        let notes = check("en", &entries("cat,catalog,was,saw,a,Polish,polish,ice-cream"), 1);
        let named: Vec<_> = notes.iter().filter_map(|note| note.split([' ', ',']).nth(2)).collect();
        assert_eq!(named, ["a", "polish", "cat", "saw"]);
    }
}
