//! From rows of cells to what they say: the header, the columns, and the headings among the rows.

pub(super) mod block_reader;
pub(super) mod header;
pub(super) mod headings;
mod names;
pub(super) mod plan;
mod stats;
