//! One word at a time: its language, its letters, what a list says about it, and whether a typed
//! answer is that word.

mod alternatives;
mod cell;
mod commas;
mod comparison;
mod entry;
mod furigana;
mod grammar;
mod judge;
mod keyboard;
mod language;
mod letters;
mod mask;
mod script;
mod word;
mod writing;

pub use commas::Commas;
pub use comparison::{Comparison, Fit, Stretch};
pub use entry::Entry;
pub(crate) use furigana::without_readings;
pub use judge::{Marking, Slip, Verdict};
pub use language::Language;
pub use letters::{Alphabet, Letter, Tile, has_letter, tidy};
pub use script::is_right_to_left;
pub(crate) use script::{is_phonetic, writing_system};
pub use word::{BLANK, Word, blanks};
