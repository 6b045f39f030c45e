//! One line of the study log. `docs/study.md` has the format.

use gamekit::Logged;
use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::term::Term;

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Jotting {
    pub(super) v: u32,
    pub(super) at: Timestamp,
    /// The local date.
    pub(super) date: Date,
    pub(super) player: String,
    /// How many of the player's rounds of hangman came before it, whatever the clock said.
    pub(super) rounds: usize,
    pub(super) card: String,
    pub(super) did: Deed,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub(super) typed: String,
    /// Given with a card's first line, and again when it has changed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) term: Option<Box<Term>>,
}

/// What happened to a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Deed {
    Right,
    Nearly,
    Wrong,
    /// The last answer is to count as right.
    Overruled,
    /// What was typed is a right answer from now on.
    Accepted,
    /// Nothing but its term changed.
    Mended,
    Forgotten,
}

impl Logged for Jotting {
    const FILE: &'static str = "study.jsonl";
    const VERSION: u32 = 1;

    fn version(&self) -> u32 {
        self.v
    }

    fn at(&self) -> Timestamp {
        self.at
    }
}
