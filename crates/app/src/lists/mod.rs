//! The player's own lists: those that are [`kept`] with their data, and files that were used.
//!
//! A list is known by its [`ListId`](study::ListId), which outlives a change of its name or path.

mod editing;
pub mod kept;
mod known;
mod preview;

pub use editing::{DeleteList, KeepList, KeptLists, ListText, as_json};
pub(crate) use known::{KnownList, KnownLists};
pub use known::{RecentList, recent};
pub use preview::PreviewList;
pub(crate) use preview::read;
