//! One word at a time: its language, its letters, what a list says about it, and whether a typed
//! answer is that word.

mod cell;
mod collation;
#[cfg(test)]
mod collation_table;
mod comparison;
mod entry;
mod forms;
mod furigana;
mod grammar;
mod judge;
mod keyboard;
mod language;
mod letters;
mod mask;
mod matching;
mod script;
mod word;
mod writing;

pub use cell::Commas;
pub(crate) use cell::{Evidence, may_hold_reading, without_stars};
pub use collation::alphabetical;
pub use comparison::{Comparison, Fit, Stretch};
pub use entry::Entry;
pub(crate) use furigana::split_readings;
pub(crate) use grammar::is_article;
pub(crate) use grammar::kinship::Kinship;
pub(crate) use grammar::labels::is_grammar_label;
pub(crate) use grammar::separable::is_separable;
pub use judge::{Marking, Verdict};
pub use language::{Language, unaccented};
pub use letters::{Alphabet, Letter, Tile, has_letter, tidy};
pub use matching::Slip;
pub use script::is_right_to_left;
pub(crate) use script::{is_phonetic, writing_system};
pub use word::{BLANK, Word, blanks};
