//! Reading what a player says about their own word.

use gamekit::Refusal;
use lexicon::list::LONGEST_ENTRY;
use lexicon::{Alphabet, Letter, blanks, tidy};
use text::t;

/// Reads "5", "3 4" for a phrase, or the blanks written out, as in "____-__".
pub(super) fn shape(text: &str) -> Result<String, Refusal> {
    let shape = match text.contains('_') {
        true => Some(tidy(text).replace('_', &blanks(1))),
        false => numbers(text, LONGEST_ENTRY)
            .map(|lengths| lengths.into_iter().map(blanks).collect::<Vec<_>>().join(" ")),
    };
    let is_playable = |shape: &String| {
        shape.chars().count() <= LONGEST_ENTRY && !shape.contains(char::is_alphabetic)
    };
    shape
        .filter(is_playable)
        .ok_or_else(|| t!(hangman_round_length_refused, most = LONGEST_ENTRY).into())
}

/// Reads "no", "2 5", or the board written out, as in "_e__e". Places are counted from 0.
pub(super) fn places(
    text: &str,
    letter: &Letter,
    known: &[Option<Letter>],
    alphabet: &Alphabet,
) -> Result<Vec<usize>, Refusal> {
    let length = known.len();
    let mut written = alphabet.tiles(&tidy(text));
    written.retain(|tile| tile.key().is_some() || tile.text == "_");
    let places: Vec<_> = if miss_words().contains(&text.to_lowercase()) {
        Vec::new()
    } else if written.len() == length && text.contains('_') {
        (0..length).filter(|&place| written[place].answers_to(letter)).collect()
    } else {
        let usage =
            || t!(hangman_round_positions_refused, letter = letter.to_string(), last = length);
        let positions = numbers(text, length).ok_or_else(usage)?;
        (0..length).filter(|place| positions.contains(&(place + 1))).collect()
    };
    match places.iter().find_map(|&place| Some((place + 1, known[place].as_ref()?))) {
        Some((position, other)) => {
            let [letter, other] = [letter, other].map(Letter::to_string);
            Err(clash(t!(hangman_round_position_taken, position, letter, other)))
        }
        None => Ok(places),
    }
}

/// What a player may say of a miss. The first is offered.
pub(super) fn miss_words() -> Vec<String> {
    t!(hangman_round_miss_words).split(", ").map(String::from).collect()
}

/// Refuses an answer that contradicts an earlier one, as `cause` says.
pub(super) fn clash(cause: String) -> Refusal {
    text::sentences([cause, t!(range_answer_again)]).into()
}

/// One or more numbers from 1 to `most`, as in "2, 4 and 5".
fn numbers(text: &str, most: usize) -> Option<Vec<usize>> {
    // What is between the numbers may be any language's "and".
    let parts = text
        .split(|c: char| c.is_alphabetic() || " ,،".contains(c))
        .filter(|part| !part.is_empty());
    let numbers = parts.map(|part| part.parse().ok().filter(|number| (1..=most).contains(number)));
    numbers.collect::<Option<Vec<_>>>().filter(|numbers| !numbers.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::library::tests::alphabet;

    #[test]
    fn a_shape_is_numbers_or_blanks() {
        assert_eq!(["2, 1", "__-_"].map(|text| shape(text).unwrap()), ["\0\0 \0", "\0\0-\0"]);
        assert_eq!(
            ["", "0", "101", "60 60", "cat", "c_t"].map(|text| shape(text).ok()),
            [const { None }; 6]
        );
    }

    #[test]
    fn places_are_numbers_or_the_board_written_out() {
        let english = alphabet("en");
        let letter = english.letter("a").unwrap();
        let parse = |text| places(text, &letter, &[const { None }; 4], &english).ok();
        for text in ["4, 2", "2 and 4 4", "_a_A", "_ a _ a"] {
            assert_eq!(parse(text), Some(vec![1, 3]), "{text}");
        }
        assert_eq!(parse("NO"), Some(vec![]));
        assert_eq!(["", "yes", "5", "_a_"].map(parse), [const { None }; 4]);
    }
}
