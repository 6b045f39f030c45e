//! What a player can say about how a file is to be read.

use encoding_rs::Encoding;

use super::separator::Separator;
use crate::{Language, tidy};

/// What settles how a file is read. Each is the flag of the same name.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ListSettings {
    /// What parts word from clue.
    pub separator: Option<Separator>,
    /// Whether the first row names the columns.
    pub header: Option<bool>,
    /// The column of the words.
    pub word_column: Option<Column>,
    /// The column of the clues.
    pub clue_column: Option<Column>,
    /// Sheets of a workbook: names, numbers from 1, or `all`.
    pub sheets: Vec<String>,
    /// The encoding of text that is not UTF-8.
    pub encoding: Option<&'static Encoding>,
    /// The language of the words, whatever the file says.
    pub language: Option<Language>,
    /// Word and clue change places.
    pub flip: bool,
    /// Brackets, slashes and commas are part of the word.
    pub as_written: bool,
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
    pub fn parse(text: &str) -> Result<Self, &'static str> {
        let text = tidy(text).to_lowercase();
        match text.parse::<usize>() {
            Ok(number) => number.checked_sub(1).map(Self::At).ok_or("columns are numbered from 1"),
            Err(_) if text == "none" => Ok(Self::None),
            Err(_) => Ok(Self::Named(text)),
        }
    }
}
