//! A word with all that a list says about it.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// One entry of a list. A part that the list does not give is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct Entry {
    /// What is guessed or asked for.
    pub word: String,
    /// Other right answers.
    pub also: Vec<String>,
    /// What the list says about the word, such as its plural. It is never guessed.
    pub note: String,
    /// Its meaning or translation.
    pub clue: String,
    /// The part of the list that it stands in.
    pub section: String,
    /// The word as the list wrote it, if that is not just `word`.
    #[serde(skip_serializing_if = "String::is_empty")]
    #[ts(as = "Option<String>", optional)]
    pub written: String,
    /// The forms that are all asked for, in order, if the word is several: go, went, gone.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<String>>", optional)]
    pub forms: Vec<String>,
    /// How a word in kanji is read, in kana.
    #[serde(skip_serializing_if = "String::is_empty")]
    #[ts(as = "Option<String>", optional)]
    pub reading: String,
}

impl Entry {
    /// A word and its clue, taken as they are.
    pub fn new(word: impl Into<String>, clue: impl Into<String>) -> Self {
        Self { word: word.into(), clue: clue.into(), ..Self::default() }
    }
}
