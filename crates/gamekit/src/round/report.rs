//! How a round stands, as the history keeps it.

use serde::{Deserialize, Serialize};

use super::WordMet;

/// How far a round has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Outcome {
    /// Nothing is at stake yet: leaving costs nothing.
    #[default]
    Fresh,
    /// Under way: leaving is a loss.
    Begun,
    /// The guesser found the secret.
    Won,
    /// The guesser ran out of tries, or gave up.
    Lost,
    /// Given up while nothing was at stake.
    Skipped,
}

impl Outcome {
    /// Whether the round has ended.
    pub fn is_over(self) -> bool {
        !matches!(self, Self::Fresh | Self::Begun)
    }

    /// Whether the round counts as played.
    pub(crate) fn is_decided(self) -> bool {
        matches!(self, Self::Won | Self::Lost)
    }

    /// What giving up makes of this outcome.
    #[must_use]
    pub fn given_up(self) -> Self {
        match self {
            Self::Fresh => Self::Skipped,
            Self::Begun => Self::Lost,
            over => over,
        }
    }
}

/// How a round stands. This is what the history keeps; `docs/saved-data.md` has the format.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Report {
    /// How far it has come.
    pub outcome: Outcome,
    /// Guesses accepted so far.
    pub guesses: u32,
    /// The solver helped, so the round sets no record.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub assisted: bool,
    /// The limits were not the usual ones, so the round sets no record.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub custom: bool,
    /// In a game with levels, which one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<u32>,
    /// In a game with points, those earned.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub points: Option<u32>,
    /// In a game that teaches words, the one played.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub word: Option<WordMet>,
    /// The result if the round ended now, in words that give nothing away. Kept for daily puzzles.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub share: String,
    /// The same as a row of symbols.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub grid: String,
    /// The secret, for the game's own summary. It is not saved.
    #[serde(skip)]
    pub secret: String,
}

impl Report {
    /// A report with nothing but the two facts that every round has.
    pub fn new(outcome: Outcome, guesses: u32) -> Self {
        Self { outcome, guesses, ..Self::default() }
    }
}
