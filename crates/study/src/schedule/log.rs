//! One line of the study log. `docs/study.md` has the format.

use std::ops::Not;

use gamekit::Logged;
use jiff::Timestamp;
use jiff::civil::Date;
use lexicon::{Entry, Language};
use serde::{Deserialize, Serialize};

use crate::list_id::ListId;
use crate::term::Term;

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct LogLine {
    pub(super) v: u32,
    pub(super) at: Timestamp,
    /// The local date.
    pub(super) date: Date,
    pub(super) player: String,
    /// How many of the player's rounds of hangman came before it, whatever the clock said.
    pub(super) rounds: usize,
    pub(super) card: String,
    pub(super) did: Event,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub(super) typed: String,
    /// Given with a card's first line, and again when it has changed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) term: Option<Box<LoggedTerm>>,
}

/// What happened to a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Event {
    Right,
    Nearly,
    Wrong,
    /// The last answer is to count as right.
    Overruled,
    /// What was typed is a right answer from now on.
    Accepted,
    /// Nothing but its term changed.
    #[serde(rename = "mended")]
    Edited,
    Forgotten,
}

/// A [`Term`] as it is stored.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct LoggedTerm {
    pub(super) entry: Entry,
    pub(super) lang: String,
    list: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) list_id: Option<ListId>,
    /// Version 1 had the flags that opened the list, in place of its id.
    #[serde(default, skip_serializing)]
    pub(super) origin: Vec<String>,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(super) flipped: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    mute: bool,
}

impl LoggedTerm {
    pub(super) fn of(Term { entry, language, list, list_id, flipped, mute }: Term) -> Self {
        Self { entry, lang: language.to_string(), list, list_id, origin: Vec::new(), flipped, mute }
    }

    pub(super) fn into_term(self, language: Language) -> Term {
        let Self { entry, list, list_id, flipped, mute, .. } = self;
        Term { entry, language, list, list_id, flipped, mute }
    }
}

impl Logged for LogLine {
    const FILE: &'static str = "study.jsonl";
    const VERSION: u32 = 2;

    fn version(&self) -> u32 {
        self.v
    }

    fn at(&self) -> Timestamp {
        self.at
    }
}
