//! All that is saved as one `file`, which moves between terminals and pages. Devices that have
//! imported each other's exports, in any order and however often, hold the same.

mod export;
mod file;
mod import;
#[cfg(test)]
mod tests;

pub use export::Export;
pub use file::MOST_BYTES;
pub use import::{Import, Imported};
