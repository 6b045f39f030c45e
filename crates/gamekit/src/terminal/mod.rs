//! The terminal as a front end: screen, keys, plain mode, sound and files. A page leaves it out.

mod console;
mod editor;
mod environment;
mod escapes;
mod folder;
mod frame;
mod host;
mod item;
mod key;
mod launch;
mod lines;
mod menu;
mod overrun;
mod plain;
mod pump;
mod screen;
mod sound;
mod speech;
#[cfg_attr(unix, path = "unix/mod.rs")]
#[cfg_attr(not(unix), path = "windows.rs")]
mod tty;

pub use console::Console;
pub use host::Host;
pub use item::Item;
