//! Words in any language, with no terminal, file or clock.
//!
//! - A [`Language`] has an [`Alphabet`], which makes a [`Word`] of a text.
//! - An [`Entry`] is a word with all that a list says about it.
//! - [`list`] reads a list from bytes, and [`packs`] has those that are built in.

mod as_string;
pub mod list;
pub mod packs;
mod strings;
mod words;

pub use list::{List, ListQuestion, ListSettings, Problem};
pub use words::*;

/// The characters of a clue that are played. No screen has room for more, and what is saved or
/// sent would have to carry them.
pub const LONGEST_CLUE: usize = 1000;
