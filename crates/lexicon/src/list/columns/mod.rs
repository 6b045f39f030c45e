//! From rows of cells to what they say: the header, the columns, and the headings among the rows.

pub(super) mod header;
pub(super) mod headings;
mod names;
pub(super) mod plan;
pub(super) mod reading;
mod survey;
