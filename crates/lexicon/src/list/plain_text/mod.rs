//! Lists that are lines of text, whose cells have first to be found.

mod bracketed;
pub(super) mod directives;
pub(super) mod layout;
mod line_format;
pub(super) mod lines;
pub(super) mod markdown;
mod markup;
pub(super) mod pieces;
mod rows;
mod runs;
mod score;
mod split;
