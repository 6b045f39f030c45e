//! The rounds of hangman that tell how well a word is known.

use gamekit::{Outcome, SavedRound, World};
use hangman_rules::PlayedWord;
use jiff::Timestamp;
use jiff::civil::Date;

use super::clock::study_day_of;

#[derive(Clone)]
pub(super) struct HangmanRound {
    pub(super) at: Timestamp,
    /// The study day.
    pub(super) date: Date,
    pub(super) word: PlayedWord,
    /// It was won, and with no hint.
    pub(super) is_clean_win: bool,
    pub(super) is_misdated: bool,
}

/// The player's.
pub(super) fn hangman_rounds(world: &World) -> Vec<HangmanRound> {
    let now = world.now();
    let round = |SavedRound { at, date, report }| {
        let word = PlayedWord::of(&report)?;
        let is_clean_win = report.outcome == Outcome::Won && !word.hinted;
        // The first release counted no misses, and its rests are in calendar days.
        let date = if word.misses.is_some() { study_day_of(at, date, now) } else { date };
        Some(HangmanRound { at, date, word, is_clean_win, is_misdated: false })
    };
    world.ordinary_rounds("hangman").into_iter().filter_map(round).collect()
}
