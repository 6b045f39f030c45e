//! Why a homework cannot be set, or its link opened.

use std::fmt;

use lexicon::list::LONGEST_ENTRY;
use text::t;

use super::envelope::DecodeError;
use super::fields::{LONGEST_LINK, LONGEST_TITLE, MOST_LINK_BYTES, MOST_WORDS};

/// Why words cannot be set as homework.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HomeworkError {
    /// The title is empty, or too long.
    BadTitle,
    /// There is no word.
    NoWords,
    /// There are too many.
    TooManyWords,
    /// The words, clues and notes are too long together.
    TooMuchText,
    /// They do not pack into a link.
    LinkTooLong,
    /// A word has no letter, or is too long.
    UnplayableWord,
}

impl fmt::Display for HomeworkError {
    fn fmt(&self, to: &mut fmt::Formatter) -> fmt::Result {
        to.write_str(&match self {
            Self::BadTitle => t!(homework_needs_title, most = LONGEST_TITLE),
            Self::NoWords => t!(homework_no_words),
            Self::TooManyWords => t!(homework_too_many_words, most = MOST_WORDS),
            Self::TooMuchText => t!(homework_too_much_text, most = MOST_LINK_BYTES >> 10),
            Self::LinkTooLong => t!(homework_link_too_long, most = LONGEST_LINK),
            Self::UnplayableWord => t!(homework_unplayable_word, most = LONGEST_ENTRY),
        })
    }
}

/// Why a link cannot be opened. Its words tell a pupil what to ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkError {
    /// The text has no link.
    NotALink,
    /// It has one that cannot be read.
    Unreadable(DecodeError),
}

impl fmt::Display for LinkError {
    fn fmt(&self, to: &mut fmt::Formatter) -> fmt::Result {
        let (words, kib, characters) = (MOST_WORDS, MOST_LINK_BYTES >> 10, LONGEST_LINK);
        to.write_str(&match self {
            Self::NotALink => t!(homework_not_a_link),
            Self::Unreadable(cause) => match cause {
                DecodeError::CutShort => t!(homework_link_cut_short),
                DecodeError::Altered => t!(homework_link_altered),
                DecodeError::TooLarge => t!(homework_link_too_large, words, kib, characters),
                DecodeError::LaterVersion => t!(homework_link_later_version),
            },
        })
    }
}
