//! A word, as the history keeps it.

use gamekit::Report;
use serde::{Deserialize, Serialize};

/// A word with all that is needed to play it again after its list is gone.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayedWord {
    /// As its list spells it.
    pub text: String,
    /// Empty if it has none.
    pub clue: String,
    /// A language tag, such as `es`.
    pub lang: String,
    /// The pack or list that it came from.
    pub category: String,
    /// That list's id, if it has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub list: Option<String>,
    /// Word and clue were swapped.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub flipped: bool,
    /// Nobody chose its list, so it is not studied unless the player asks.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub casual: bool,
    /// The player needed a hint.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hinted: bool,
    /// The lives that it cost. The first release did not count them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub misses: Option<u32>,
}

impl PlayedWord {
    /// The word of a round in which the player guessed.
    pub fn of(report: &Report) -> Option<Self> {
        report.details.as_ref()?.read()
    }
}
