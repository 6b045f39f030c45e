//! Why a list cannot be put on paper.

use std::fmt;

use text::t;

pub(super) const MOST_WORDS: usize = 1000;

/// Why there is nothing to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PaperError {
    /// There is no word.
    NoWords,
    /// There are too many.
    TooManyWords,
    /// No word has from two letters to this many, as a word search needs.
    NothingFits(usize),
}

impl fmt::Display for PaperError {
    fn fmt(&self, to: &mut fmt::Formatter) -> fmt::Result {
        to.write_str(&match self {
            Self::NoWords => t!(homework_no_words),
            Self::TooManyWords => t!(paper_too_many_words, most = MOST_WORDS),
            Self::NothingFits(most) => t!(paper_search_nothing_fits, most),
        })
    }
}
