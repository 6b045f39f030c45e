//! Lists that are lines of text, whose cells have first to be found.

pub(super) mod directives;
mod document;
mod layout;
pub(super) mod lines;
pub(super) mod markdown;
mod rows;
mod runs;
mod shape;
mod split;
mod trial;
