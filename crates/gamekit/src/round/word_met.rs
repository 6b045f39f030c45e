//! A word, as the history keeps it.

use serde::{Deserialize, Serialize};

/// A word with all that is needed to play it again after its list is gone.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct WordMet {
    /// As its list spells it.
    pub text: String,
    /// Empty if it has none.
    pub clue: String,
    /// A language tag, such as `es`.
    pub lang: String,
    /// The pack or list that it came from.
    pub category: String,
    /// The player needed a hint.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hinted: bool,
    /// The lives that it cost. The first release did not count them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub misses: Option<u32>,
}

impl WordMet {
    /// A word that needed no hint.
    pub fn new(text: &str, clue: &str, lang: &str, category: &str) -> Self {
        let [text, clue, lang, category] = [text, clue, lang, category].map(str::to_owned);
        Self { text, clue, lang, category, hinted: false, misses: None }
    }
}
