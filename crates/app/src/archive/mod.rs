//! All that is saved as one `file`, which moves between terminals and pages. Devices that have
//! made each other's `export` an `import`, in any order and however often, hold the same.

mod export;
mod file;
mod import;
#[cfg(test)]
mod tests;

pub use export::{Export, ExportedFile};
pub use file::{MOST_BYTES, MOST_LISTS};
pub use import::{Import, Imported};
