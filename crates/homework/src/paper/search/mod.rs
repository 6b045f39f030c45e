//! Word searches: as many puzzles as the list needs, and then a key to each.

mod grid;
mod puzzle;
mod rude;

use std::collections::{HashSet, VecDeque};

use gamekit::Dice;
use lexicon::{Alphabet, Entry, Word, is_right_to_left};
use maud::{Markup, html};

use super::heading::Subject;
use puzzle::{Hidden, LONGEST, WordSearch};

const MOST_IN_A_PUZZLE: usize = 20;
/// A list with fewer letters than this borrows from its language's keyboard.
const ENOUGH_LETTERS: usize = 16;

pub(super) fn sheets(
    subject: &Subject,
    dice: &mut Dice,
    notes: &mut Vec<String>,
) -> Result<Markup, String> {
    let puzzles = puzzles(subject, dice, notes)?;
    if puzzles.is_empty() {
        return Err(format!(
            "None of these words fits a word search, which takes 2 to {LONGEST} letters."
        ));
    }
    let kind = |name: &str, number: usize| match puzzles.len() {
        1 => name.into(),
        all => format!("{name} {number} of {all}"),
    };
    Ok(html! {
        @for (puzzle, number) in puzzles.iter().zip(1..) {
            section.leaf {
                (subject.heading(&kind("Word search", number)))
                p.task { "Find each word once: across, down or slanting. Spaces are left out." }
                (draw(subject, puzzle, false))
            }
        }
        @for (puzzle, number) in puzzles.iter().zip(1..) {
            section.leaf { (subject.head(&kind("Answer key", number), html! {})) (draw(subject, puzzle, true)) }
        }
    })
}

/// A word that cannot share a grid with those before it is tried again in the next.
fn puzzles<'a>(
    subject: &Subject<'a>,
    dice: &mut Dice,
    notes: &mut Vec<String>,
) -> Result<Vec<WordSearch<'a>>, String> {
    let alphabet = Alphabet::new(&subject.language, false)?;
    let mut leave_out = |entry: &Entry, cause: &str| {
        notes.push(format!("Left out: {}, which {cause}.", entry.word))
    };
    let (mut waiting, mut seen) = (VecDeque::new(), HashSet::new());
    for entry in subject.entries {
        let word = Word::new(&entry.word, &alphabet);
        let letters: Vec<String> =
            word.letters().map(|tile| subject.language.fold(&tile.text).into()).collect();
        match letters.len() {
            ..2 => leave_out(entry, "has only one letter"),
            2..=LONGEST if seen.insert(letters.clone()) => {
                waiting.push_back(Hidden { entry, letters })
            }
            2..=LONGEST => leave_out(entry, "has the same letters as another word"),
            _ => leave_out(entry, &format!("has more than {LONGEST} letters")),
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
    for word in waiting {
        leave_out(
            word.entry,
            "could not be hidden just once, as it is part of another word or has no room",
        );
    }
    Ok(puzzles)
}

/// The list's own letters, as often as they come, so that no word stands out.
fn filler(words: &[Hidden], alphabet: &Alphabet) -> Vec<String> {
    let mut letters: Vec<_> = words.iter().flat_map(|word| word.letters.clone()).collect();
    if letters.iter().collect::<HashSet<_>>().len() < ENOUGH_LETTERS {
        let keyboard = alphabet.keyboard(&Word::new(&letters.concat(), alphabet), []);
        letters.extend(keyboard.concat().iter().map(ToString::to_string));
    }
    letters
}

fn draw(subject: &Subject, puzzle: &WordSearch, is_key: bool) -> Markup {
    let side = puzzle.side();
    let is_mirrored =
        puzzle.words.first().is_some_and(|(word, _)| is_right_to_left(&word.entry.word));
    html! {
        div.puzzle.mirrored[is_mirrored] {
            table lang=(subject.language) dir=(if is_mirrored { "rtl" } else { "ltr" }) .dense[side > 15] aria-label="Letters" {
                @for row in puzzle.rows() { tr { @for letter in row { td { (letter) } } } }
            }
            @if is_key {
                svg viewBox=(format!("-0.5 -0.5 {side} {side}")) role="img" aria-label="A line through each word" {
                    @for (_, [(x1, y1), (x2, y2)]) in &puzzle.words { line x1=(x1) y1=(y1) x2=(x2) y2=(y2) {} }
                }
            }
        }
        ul.wanted { @for (word, _) in &puzzle.words { li { (subject.foreign(&word.entry.word)) } } }
    }
}

#[cfg(test)]
mod tests {
    use lexicon::Language;
    use lexicon::packs::Pack;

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
        let puzzles = puzzles(
            &Subject::new("T", Some(&language), entries),
            &mut Dice::seeded(seed),
            &mut notes,
        )
        .unwrap();
        for puzzle in &puzzles {
            let lines = lines(puzzle);
            let own: Vec<String> = puzzle
                .words
                .iter()
                .flat_map(|(word, _)| {
                    [word.letters.concat(), word.letters.iter().rev().cloned().collect()]
                })
                .collect();
            for (word, [(x, y), (last_x, last_y)]) in &puzzle.words {
                let both_ways = word.letters.iter().eq(word.letters.iter().rev());
                assert_eq!(
                    times(&word.letters.concat(), &lines),
                    1 + usize::from(both_ways),
                    "{}",
                    word.entry.word
                );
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
