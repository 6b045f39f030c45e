//! From rows of cells to what they say: the header, the columns, and the headings among the rows.

pub(super) mod block_reader;
pub(super) mod cell_lines;
pub(super) mod forms;
pub(super) mod header;
pub(super) mod headings;
mod joins;
mod names;
pub(super) mod panels;
pub(super) mod plan;
mod sides;
mod stats;
mod table;
