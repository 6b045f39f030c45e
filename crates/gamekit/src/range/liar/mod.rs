//! Ulam's game: at most one answer points the wrong way.

mod flag;
mod oracle;
mod play;
mod suspects;

pub use flag::LiarFlag;
pub(super) use oracle::Oracle;
