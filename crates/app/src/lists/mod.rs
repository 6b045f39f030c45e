//! The player's own lists: those that are [`kept`] with their data, and files that were used.
//!
//! A list is known by its [`ListId`](study::ListId), which outlives a change of its name or path.
//! A kept one has `versions`, by which edits on two devices or in two tabs are joined.

mod editing;
pub mod kept;
mod known;
mod preview;
mod rows;
mod text_form;
mod versions;

pub use editing::{DeleteList, KeepList, KeptLists, ListText};
pub(crate) use known::{KnownList, KnownLists, stem};
pub use known::{RecentList, recent};
pub use preview::PreviewList;
pub(crate) use preview::read;
pub use rows::EditRow;
pub use text_form::as_json;
pub(crate) use text_form::text_of;
pub(crate) use versions::Versions;
