//! How a round stands, as the history keeps it.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};
use ts_rs::TS;

use crate::Setting;

/// How far a round has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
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
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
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
    /// Whatever else the game keeps. The key is named for what hangman keeps there.
    #[serde(rename = "word", skip_serializing_if = "Option::is_none")]
    pub details: Option<Details>,
    /// The result if the round ended now, in words that give nothing away. Kept for daily puzzles.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub share: String,
    /// The same as a row of symbols.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub grid: String,
    /// The secret, for the game's own summary. It is not saved.
    #[serde(skip)]
    pub secret: String,
    /// What else a challenge needs to deal this round again, beside the session's options. Nor is this.
    #[serde(skip)]
    pub settings: Vec<Setting>,
}

/// A game's own record of a round, which the engine saves and does not read.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Details(Box<RawValue>);

impl Details {
    /// `None` if JSON cannot hold it.
    pub fn of(value: &impl Serialize) -> Option<Self> {
        to_raw_value(value).ok().map(Self)
    }

    /// `None` if they are of another type.
    pub fn read<T: DeserializeOwned>(&self) -> Option<T> {
        serde_json::from_str(self.0.get()).ok()
    }
}

impl PartialEq for Details {
    fn eq(&self, other: &Self) -> bool {
        self.0.get() == other.0.get()
    }
}

impl Report {
    /// A report with nothing but the two facts that every round has.
    pub fn new(outcome: Outcome, guesses: u32) -> Self {
        Self { outcome, guesses, ..Self::default() }
    }
}
