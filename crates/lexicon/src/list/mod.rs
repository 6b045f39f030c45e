//! Reading a word list as people really write one.
//!
//! A file goes one way, and each step knows only those after it:
//!
//! 1. [`read()`] tells the format from the bytes.
//! 2. A reader in `formats` or `text` makes `row`s of cells, and hands them to the `intake`.
//! 3. From the first rows, `columns` finds the header, what each column holds, and the headings.
//! 4. The `collector` makes entries of the cells, merges repeated words, and gives a [`List`].
//!
//! Where two readings are possible, the result is a [`Problem`] and not a guess.

mod collector;
mod columns;
mod entries;
mod formats;
mod intake;
mod markers;
mod merge;
mod problem;
mod read;
mod row;
mod separator;
mod settings;
#[cfg(test)]
mod tests;
mod text;

pub use encoding_rs::Encoding;
pub use entries::{List, keep_sections};
pub use problem::{LONGEST_ENTRY, Problem, Skip, playable};
pub use read::read;
pub use separator::Separator;
pub use settings::{Column, ListSettings};
