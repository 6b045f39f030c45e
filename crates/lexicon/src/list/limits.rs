//! How much a list may hold, and why a line gives no entry.

use std::fmt;

use text::t;

use crate::{has_letter, tidy};

/// The most that a file may hold, also once it is unpacked.
pub(super) const MOST_BYTES: usize = 64 << 20;
pub(super) const MOST_ENTRIES: usize = 2_000_000;
/// Some rows are repeats or headings.
pub(super) const MOST_ROWS: usize = MOST_ENTRIES / 4 * 5;
/// Of a PDF, or slides of a presentation.
pub(super) const MOST_PAGES: usize = 1_000;
/// The most characters that a word or phrase may have.
pub const LONGEST_ENTRY: usize = 100;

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
    /// It is an Anki note that covers part of a picture.
    Picture,
    /// Some of its letters are drawn in a PDF that does not say which they are.
    Garbled,
}

impl fmt::Display for Skip {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::NoLetter => t!(list_skip_no_letter),
            Self::TooLong => t!(list_skip_too_long, count = LONGEST_ENTRY),
            Self::Repeat => t!(list_skip_repeat),
            Self::NoWord => t!(list_skip_no_word),
            Self::Heading => t!(list_skip_heading),
            Self::ExtraColumns => t!(list_skip_extra_columns),
            Self::Aside => t!(list_skip_aside),
            Self::Picture => t!(list_skip_picture),
            Self::Garbled => t!(list_skip_garbled),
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
