//! What the commas in an entry part.

use serde::{Deserialize, Serialize};
use text::t;
use ts_rs::TS;

/// What the parts of an entry are, if they are no sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Commas {
    /// Forms of one word, as in "go, went, gone". All are asked for, in order.
    Forms,
    /// Words of one meaning, as in "quick, fast". Each is a right answer.
    Synonyms,
}

impl Commas {
    /// `forms` or `synonyms`.
    pub fn parse(text: &str) -> Result<Self, String> {
        match text.trim().to_lowercase().as_str() {
            "forms" => Ok(Self::Forms),
            "synonyms" => Ok(Self::Synonyms),
            _ => Err(t!(list_give_commas)),
        }
    }
}
