//! What a lesson learns of each word.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The verdict on an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Mark {
    /// It counts toward the score.
    Right,
    /// It had only a slip, such as a missing accent, article or form.
    Nearly,
    /// Wrong, hinted or given up.
    Wrong,
}

/// A word's first answer in a lesson.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    /// The word's place among the lesson's.
    pub index: usize,
    /// The verdict.
    pub mark: Mark,
    /// Empty if the word was given up, hinted or played as hangman.
    pub typed: String,
    /// It is right because the learner said so.
    pub overruled: bool,
}
