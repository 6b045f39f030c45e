//! Drives the real binaries, for the tests, the benchmark and the README's recording.
//!
//! Everything starts from a [`Home`]: a scratch folder that stands in for the player's data. From
//! it a program is [run](Home::run) to its end, held in a [`Dialogue`] over pipes, or put in a
//! `Terminal`.

#![allow(
    clippy::expect_used,
    clippy::panic,
    clippy::unwrap_used,
    reason = "that is how tests fail"
)]

mod binaries;
mod dialogue;
mod home;
#[cfg(unix)]
mod terminal;

pub use binaries::{Profile, binary};
pub use dialogue::{Dialogue, eventually, peak_memory};
pub use home::{Home, Run};
#[cfg(unix)]
pub use terminal::Terminal;

/// The game that the manual shows must compile as it is written there.
#[cfg(doctest)]
#[doc = include_str!("../../docs/architecture.md")]
struct Architecture;
