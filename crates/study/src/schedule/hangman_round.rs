//! The rounds of hangman that tell how well a word is known.

use gamekit::{Outcome, SavedRound, World};
use jiff::Timestamp;
use jiff::civil::Date;

use hangman_rules::PlayedWord;

pub(super) struct HangmanRound {
    pub(super) at: Timestamp,
    pub(super) date: Date,
    pub(super) word: PlayedWord,
    /// It was won, and with no hint.
    pub(super) is_clean_win: bool,
}

/// The player's, oldest first.
pub(super) fn hangman_rounds(world: &World) -> Vec<HangmanRound> {
    let round = |SavedRound { at, date, report }| {
        let word = PlayedWord::of(&report)?;
        let is_clean_win = report.outcome == Outcome::Won && !word.hinted;
        Some(HangmanRound { at, date, word, is_clean_win })
    };
    world.ordinary_rounds("hangman").into_iter().filter_map(round).collect()
}
