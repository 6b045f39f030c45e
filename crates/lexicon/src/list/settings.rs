//! What a player can say about how a file is to be read.

use std::fmt;
use std::ops::Not;

use serde::{Deserialize, Serialize};
use text::t;
use ts_rs::TS;

use super::separator::Separator;
use crate::as_string::serde_as_string;
use crate::{Commas, Language, tidy};

/// What settles how a file is read. In JSON each has the name and the value of its flag.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, rename_all = "kebab-case")]
#[ts(optional_fields)]
pub struct ListSettings {
    /// What parts word from clue.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(as = "Option<String>")]
    pub separator: Option<Separator>,
    /// Whether the first row names the columns.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub header: Option<bool>,
    /// The column of the words.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(as = "Option<String>")]
    pub word_column: Option<Column>,
    /// The column of the clues.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(as = "Option<String>")]
    pub clue_column: Option<Column>,
    /// Sheets of a workbook: names, numbers from 1, or `all`.
    #[serde(rename = "sheet", skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<String>>")]
    pub sheets: Vec<String>,
    /// The encoding of text that is not UTF-8.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(as = "Option<String>")]
    pub encoding: Option<Encoding>,
    /// The language of the words, whatever the file says.
    #[serde(rename = "lang", skip_serializing_if = "Option::is_none")]
    #[ts(as = "Option<String>")]
    pub language: Option<Language>,
    /// Word and clue change places.
    #[serde(skip_serializing_if = "Not::not")]
    #[ts(as = "Option<bool>")]
    pub flip: bool,
    /// Brackets, slashes and commas are part of the word.
    #[serde(skip_serializing_if = "Not::not")]
    #[ts(as = "Option<bool>")]
    pub as_written: bool,
    /// What commas part, whatever the entries look like.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub commas: Option<Commas>,
}

impl ListSettings {
    /// The columns that are given for the words and the clues.
    pub(super) fn columns(&self) -> impl Iterator<Item = &Column> {
        self.word_column.iter().chain(&self.clue_column)
    }
}

/// A column as a flag gives it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Column {
    /// There is no such column.
    None,
    /// Counted from 0.
    At(usize),
    /// By its name in the header, in lower case.
    Named(String),
}

impl Column {
    /// A name, a number from 1, or `none`.
    pub fn parse(text: &str) -> Result<Self, String> {
        let text = tidy(text).to_lowercase();
        match text.parse::<usize>() {
            Ok(0) => Err(t!(list_give_column)),
            Ok(number) => Ok(Self::At(number - 1)),
            Err(_) if text == "none" => Ok(Self::None),
            Err(_) => Ok(Self::Named(text)),
        }
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::None => f.write_str("none"),
            Self::At(at) => (at + 1).fmt(f),
            Self::Named(name) => f.write_str(name),
        }
    }
}

serde_as_string!(Column, Column::parse);

/// An encoding of text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(pub(super) &'static encoding_rs::Encoding);

impl Encoding {
    /// The encoding with a label such as `windows-1252`.
    pub fn parse(label: &str) -> Result<Self, String> {
        let found = encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
        found.map(Self).ok_or_else(|| t!(list_give_encoding))
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.0.name())
    }
}

serde_as_string!(Encoding, Encoding::parse);

#[cfg(test)]
mod tests {
    use serde_json::{from_value, json};

    use super::*;

    #[test]
    fn settings_are_json_with_the_names_and_values_of_their_flags() {
        let all = json!({
            "separator": "tab", "header": false, "word-column": "2", "clue-column": "none",
            "sheet": ["all"], "encoding": "windows-1252", "lang": "pt-BR", "flip": true,
            "as-written": true, "commas": "forms",
        });
        let settings: ListSettings = from_value(all.clone()).unwrap();
        assert_eq!(settings.word_column, Some(Column::At(1)));
        assert_eq!([json!(settings), json!(ListSettings::default())], [all, json!({})]);
        for text in ["dash", "none", " ", ";", " // "] {
            assert_eq!(json!(Separator::parse(text).unwrap()), text);
        }
        assert!(from_value::<ListSettings>(json!({ "word-column": "0" })).is_err());
        assert!(ListSettings::decl(&ts_rs::Config::new()).contains("\"word-column\"?: string,"));
    }
}
