//! One line of the study log. `docs/study.md` has the format.

use std::ops::Not;

use gamekit::Logged;
use jiff::Timestamp;
use jiff::civil::Date;
use lexicon::{Entry, Language};
use serde::{Deserialize, Serialize};

use super::clock::Dispute;
use crate::list_id::ListId;
use crate::term::Term;

/// The name of the study log.
pub const LOG: &str = "study.jsonl";

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct LogLine {
    pub(super) v: u32,
    /// One more than the highest that its device had seen, whatever the clock said.
    #[serde(default)]
    pub(super) n: u64,
    pub(super) at: Timestamp,
    /// The study day. Before version 3, the local date.
    pub(super) date: Date,
    pub(super) player: String,
    /// How many of the player's rounds of hangman came before it.
    pub(super) rounds: usize,
    pub(super) card: String,
    pub(super) did: Event,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub(super) typed: String,
    /// The key that the card had before its word was mended.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) was: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) disputes: Option<Box<Dispute>>,
    /// Given with a card's first line, and again when it has changed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) term: Option<Box<LoggedTerm>>,
    /// Where it belongs in time, if its clock has been found wrong.
    #[serde(skip)]
    pub(super) misdated: Option<Timestamp>,
}

/// What happened to a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Event {
    /// The steps of teaching, each when it was passed.
    Met,
    Chose,
    Built,
    /// A lesson's first answer.
    Right,
    Nearly,
    Wrong,
    /// A later answer was right, after a miss.
    Recovered,
    /// A later answer was a miss, after one that was nearly right.
    Lapsed,
    /// The last answer is to count as right.
    Overruled,
    /// What was typed is a right answer from now on.
    Accepted,
    /// The learner put it in the schedule.
    Added,
    /// Nothing but its term changed.
    #[serde(rename = "mended")]
    Edited,
    /// Its list no longer has it.
    Removed,
    /// It is to be asked again, after it was removed.
    Kept,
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
    const FILE: &'static str = LOG;
    const VERSION: u32 = 3;

    fn version(&self) -> u32 {
        self.v
    }

    fn at(&self) -> Timestamp {
        self.at
    }
}
