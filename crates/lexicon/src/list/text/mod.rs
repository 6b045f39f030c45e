//! Lists that are lines of text, whose cells have first to be found.

mod directives;
pub(super) mod lines;
pub(super) mod markdown;
mod shape;
mod split;
