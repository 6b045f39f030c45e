//! One word at a time: its language, its letters, and what a list says about it.

mod entry;
mod language;
mod letters;
mod word;

pub use entry::Entry;
pub use language::Language;
pub use letters::{Alphabet, Letter, Tile, has_letter, tidy};
pub use word::{BLANK, Word, blanks};
