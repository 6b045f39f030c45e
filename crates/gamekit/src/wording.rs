//! The sentence with which the games sum up their rounds.

use text::t;

use crate::{Guesser, Line, Outcome};

/// Rounds won and played, for a summary.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    won: u32,
    played: u32,
}

impl Tally {
    /// Counts a round, if it was decided.
    pub fn add(&mut self, outcome: Outcome) {
        self.won += u32::from(outcome == Outcome::Won);
        self.played += u32::from(outcome.is_decided());
    }

    /// "You won 2 of 3 rounds."
    pub fn sentence(self, guesser: Guesser) -> Line {
        let Self { won, played } = self;
        match guesser {
            Guesser::Player => t!(engine_tally_player, won, played).into(),
            Guesser::Computer => t!(engine_tally_computer, won, played).into(),
        }
    }

    /// The same of one player among several.
    pub fn sentence_of(self, name: &str) -> Line {
        t!(engine_tally_named, name, won = self.won, played = self.played).into()
    }
}
