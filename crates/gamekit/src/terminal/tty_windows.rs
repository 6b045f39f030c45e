//! The terminal on Windows, where `console` reads keys well and changes no lasting mode.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use console::{Key, Term};

use super::escapes::LEAVE_SCREEN;
use crate::Stop;

static ON_SCREEN: AtomicBool = AtomicBool::new(false);

/// Asking also turns escape codes on, where the console has them.
pub(super) fn understands_escapes() -> bool {
    Term::stdout().features().colors_supported()
}

/// There is nothing to watch: Ctrl-C arrives as a key.
pub(super) fn watch_signals() {}

pub(super) fn restore() {
    if ON_SCREEN.swap(false, Ordering::Relaxed) {
        let _ = io::stdout().write_all(LEAVE_SCREEN.as_bytes()).and_then(|()| io::stdout().flush());
    }
}

/// Whether the screen has yet to be entered.
pub(super) fn take_screen() -> io::Result<bool> {
    Ok(!ON_SCREEN.swap(true, Ordering::Relaxed))
}

pub(super) fn read_unseen(ask: impl FnOnce() -> Result<(), Stop>) -> Result<String, Stop> {
    ask()?;
    Ok(Term::stderr().read_secure_line()?)
}

/// No resize is reported here: the next key redraws at the new size.
pub(super) fn take_resize() -> bool {
    false
}

/// `None` when `patience` ran out.
pub(super) fn read_key(patience: Option<Duration>) -> io::Result<Option<Key>> {
    if let Some(wait) = patience {
        thread::sleep(wait);
        return Ok(None);
    }
    Term::stdout().read_key_raw().map(Some)
}
