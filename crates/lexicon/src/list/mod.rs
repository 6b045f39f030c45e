//! Reading a word list as people really write one.
//!
//! A file goes one way, and each step knows only those after it:
//!
//! 1. [`read()`] tells the format from the bytes.
//! 2. A reader in `formats` or `plain_text` makes `row`s of cells, and hands them to the `loader`.
//!    A `document` has its entries told from the text around them first.
//! 3. From the first rows, `columns` finds the header, what each column holds, and the headings.
//! 4. The `builder` makes entries of the cells, merges repeated words, and gives a [`List`].
//!
//! Where two readings are possible, the result is a [`Problem`] and not a guess.

mod account;
mod builder;
mod columns;
pub(crate) mod decoding;
mod document;
mod entries;
mod format;
mod formats;
mod limits;
mod loader;
mod markers;
mod packed;
mod plain_text;
mod problem;
mod read;
mod row;
mod sections;
mod separator;
mod settings;
#[cfg(test)]
mod tests;

pub use decoding::decode;
pub use entries::List;
pub use limits::{LONGEST_ENTRY, Skip, playable};
pub use problem::{ColumnDoubt, ListQuestion, Problem};
pub use read::read;
pub use sections::keep_sections;
pub use separator::Separator;
pub use settings::{Column, Encoding, ListSettings};
