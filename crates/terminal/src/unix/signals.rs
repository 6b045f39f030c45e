//! Signals: those that end or suspend the game, and the one that asks for a redraw.

use std::io::{self, PipeReader};
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, LazyLock, Once};
use std::{process, thread};

use nix::sys::signal::{self, SigSet, Signal};

use super::modes::lease;
use crate::folder::save_the_rest;

/// A thread waits for these, so that they are heeded even while the game is busy. None is ignored
/// by default: macOS drops such a signal even if it is blocked, and so a resize has a handler.
fn awaited() -> SigSet {
    use Signal::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
    SigSet::from_iter([SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP])
}

/// Has a byte to read when the screen needs drawing again.
pub(super) static REDRAWS: LazyLock<Option<PipeReader>> = LazyLock::new(|| {
    let (reader, writer) = io::pipe().ok()?;
    signal_hook::low_level::pipe::register(Signal::SIGWINCH as i32, writer).ok().map(|_| reader)
});

/// A write beyond `ulimit -f` now fails like any other, where it would have killed the process.
pub(crate) fn survive_size_limits() {
    let _ = signal_hook::flag::register(Signal::SIGXFSZ as i32, Arc::<AtomicBool>::default());
}

/// Holds signals back until [`watch`], whose thread would delay the first screen.
pub(crate) fn guard() {
    LazyLock::force(&REDRAWS);
    let _ = awaited().thread_block();
}

/// From now on, signals save what is at stake and give the terminal back.
pub(crate) fn watch() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        let watcher = thread::Builder::new().spawn(|| {
            while let Ok(signal) = awaited().wait() {
                if signal == Signal::SIGTSTP { suspend() } else { exit_on(signal) }
            }
        });
        if watcher.is_err() {
            let _ = awaited().thread_unblock();
        }
    });
}

/// Runs `work` with no signal held back, as a program that it starts would inherit that.
pub(crate) fn unguarded<T>(work: impl FnOnce() -> T) -> T {
    let before = awaited().thread_swap_mask(signal::SigmaskHow::SIG_UNBLOCK);
    let result = work();
    let _ = before.and_then(|mask| mask.thread_set_mask());
    result
}

fn exit_on(signal: Signal) {
    // The locks are held to the end, so that nothing is saved or drawn after this.
    let (_unsaved, mut lease) = (save_the_rest(), lease());
    lease.give_back();
    process::exit(128 + signal as i32);
}

/// The next drawing takes the terminal again, once this job is in the foreground.
fn suspend() {
    let mut lease = lease();
    lease.give_back();
    let _ = signal::raise(Signal::SIGWINCH);
    // Unlike SIGSTOP, this is dropped where there is no shell that could resume the game.
    let stop = SigSet::from(Signal::SIGTSTP);
    let _ = stop.thread_unblock().and_then(|()| signal::raise(Signal::SIGTSTP));
    let _ = stop.thread_block();
}
