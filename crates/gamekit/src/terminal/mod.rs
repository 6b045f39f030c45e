//! The terminal as a front end: screen, keys, plain mode, sound and files. A page leaves it out.

mod console;
mod editor;
mod environment;
mod escapes;
mod folder;
mod frame;
mod host;
mod item;
#[cfg(unix)]
mod keys;
mod launch;
mod menu;
mod plain;
mod pump;
mod screen;
mod sound;
mod speech;
mod stdin;
#[cfg_attr(unix, path = "tty_unix.rs")]
#[cfg_attr(not(unix), path = "tty_windows.rs")]
mod tty;

pub use console::Console;
pub use host::Host;
pub use item::Item;
