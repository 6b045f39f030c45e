//! Why a file gives no list, or a line no entry.

use std::fmt;

use crate::{has_letter, tidy};

/// The most that a file may hold, also once it is unpacked.
pub(super) const MOST_BYTES: usize = 64 << 20;
pub(super) const MOST_ENTRIES: usize = 2_000_000;
/// Some rows are repeats or headings.
const MOST_ROWS: usize = MOST_ENTRIES / 4 * 5;
/// The most characters that a word or phrase may have.
pub const LONGEST_ENTRY: usize = 100;

/// Why a file gives no list, and what would settle it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Problem {
    /// The cause and what to do, to follow the file's name.
    pub message: String,
    /// The flags that would settle it, each with a question that asks for its value.
    pub settled_by: &'static [(&'static str, &'static str)],
    /// The first cells of each column in question, after the number that a flag takes for it.
    pub columns: Vec<(usize, Vec<String>)>,
    /// The names to choose from, where the question is about sheets or sections.
    pub names: Vec<String>,
}

impl Problem {
    pub(super) fn asking(
        message: impl AsRef<str>,
        settled_by: &'static [(&'static str, &'static str)],
    ) -> Self {
        Self { settled_by, ..message.into() }
    }

    /// Adds the `names` that could be given.
    pub(super) fn among(mut self, names: Vec<String>) -> Self {
        const SHOWN: usize = 60;
        self.message += &format!(": {}", names[..names.len().min(SHOWN)].join(", "));
        self.message += if names.len() > SHOWN { ", …" } else { "" };
        Self { names, ..self }
    }

    /// `surplus` is the further work that they took, in rows.
    pub(super) fn check_rows(rows: usize, surplus: usize) -> Result<(), Self> {
        const CAUSE: &str = "it has more rows than the limit of 2 million entries allows";
        match rows {
            _ if rows + surplus <= MOST_ROWS => Ok(()),
            ..=MOST_ENTRIES => Err(format!(
                "{CAUSE}, as one with HTML, slashes or several brackets counts as several. \
                 --as-written keeps words whole"
            )
            .into()),
            _ => Err(CAUSE.into()),
        }
    }

    pub(super) fn check_blocks(blocks: usize) -> Result<(), Self> {
        match blocks {
            ..=1_000 => Ok(()),
            _ => Err("it has more than the limit of 1,000 sheets, tables or types of note".into()),
        }
    }

    pub(super) fn too_large(when: &str) -> Self {
        format!("it is larger than the limit of {} MiB{when}", MOST_BYTES >> 20).into()
    }

    pub(super) fn not_a_list(what: &str) -> Self {
        let advice = "Save the words as plain text, CSV, xlsx or ods";
        format!("it is {what}, which cannot be read as a list. {advice}").into()
    }
}

impl<T: AsRef<str>> From<T> for Problem {
    fn from(message: T) -> Self {
        Self { message: message.as_ref().to_owned(), ..Self::default() }
    }
}

/// The start of a user's `text`, made safe to quote in a message.
pub(super) fn excerpt(text: &str, most: usize) -> String {
    let text = tidy(&text[..text.floor_char_boundary(most * 8)]);
    match text.chars().nth(most) {
        Some(_) => text.chars().take(most - 1).chain(['…']).collect(),
        None => text.into_owned(),
    }
}

/// Why a line gave no entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Skip {
    /// There is nothing to guess.
    NoLetter,
    /// It is longer than [`LONGEST_ENTRY`].
    TooLong,
    /// An earlier line says the same.
    Repeat,
    /// The cell for its word is empty.
    NoWord,
    /// It looks like a heading, with no entry below it.
    Heading,
    /// It has more fields than the header has names.
    ExtraColumns,
    /// It is prose, or a table of another kind, beside the list itself.
    Aside,
}

impl fmt::Display for Skip {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::NoLetter => "it has no letter to guess",
            Self::TooLong => return write!(f, "it is longer than {LONGEST_ENTRY} characters"),
            Self::Repeat => "it repeats an earlier word",
            Self::NoWord => "its word column is empty",
            Self::Heading => "it looks like a heading",
            Self::ExtraColumns => "it has more columns than the header; quote its fields",
            Self::Aside => "it is not shaped like the rest of the list",
        })
    }
}

/// Whether a tidy word can be a secret.
pub fn playable(word: &str) -> Result<(), Skip> {
    if word.len() > LONGEST_ENTRY && word.chars().nth(LONGEST_ENTRY).is_some() {
        return Err(Skip::TooLong);
    }
    if has_letter(word) { Ok(()) } else { Err(Skip::NoLetter) }
}
