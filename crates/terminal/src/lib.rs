//! The terminal as a front end: flags, screen, keys, plain mode, sound and files.
//!
//! [`main`] is the whole binary of a game. A program with menus or commands of its own builds on
//! [`flags`], and opens a [`Host`], whose [`Console`] asks and shows.

mod console;
mod editor;
mod environment;
mod exit;
pub mod flags;
mod folder;
mod frame;
mod host;
mod item;
mod key;
mod launch;
mod menu;
mod overrun;
mod plain;
mod play;
mod screen;
mod sound;
mod speech;
mod streams;
#[cfg_attr(unix, path = "unix/mod.rs")]
#[cfg_attr(not(unix), path = "windows.rs")]
mod tty;

pub use console::Console;
use environment::HostOptions;
pub use exit::Exit;
pub use host::Host;
pub use item::Item;
pub use launch::{main, run};
