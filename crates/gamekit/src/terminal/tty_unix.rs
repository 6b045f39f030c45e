//! The terminal on Unix: its modes, its keys, and giving it back whatever happens.

use std::io::{self, Write};
use std::os::fd::AsFd;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{process, thread};

use console::Key;
use nix::errno::Errno;
use nix::poll::{PollFd, PollFlags, PollTimeout, poll};
use nix::sys::pthread::{Pthread, pthread_kill, pthread_self};
use nix::sys::signal::{self, SigSet, Signal};
use nix::sys::termios::{self, LocalFlags, SetArg, SpecialCharacterIndices, Termios};
use nix::unistd::{self, Pid};

use super::escapes::{ENTER_SCREEN, LEAVE_SCREEN};
use super::folder::save_the_rest;
use super::stdin;
use crate::Stop;

/// How long the rest of a key's bytes may lag behind its first.
const KEY_LAG: Duration = Duration::from_millis(40);

const WATCHED: [Signal; 6] = [
    Signal::SIGINT,
    Signal::SIGTERM,
    Signal::SIGHUP,
    Signal::SIGQUIT,
    Signal::SIGTSTP,
    Signal::SIGWINCH,
];
/// Tells the thread that reads keys of a resize. It has no other use here.
const NUDGE: Signal = Signal::SIGURG;

/// What was changed, and so must be put back.
struct Taken {
    before: Termios,
    during: Termios,
    screen: bool,
}

static TAKEN: Mutex<Option<Taken>> = Mutex::new(None);
static RESIZED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

fn taken() -> MutexGuard<'static, Option<Taken>> {
    TAKEN.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) fn understands_escapes() -> bool {
    true
}

/// From now on, signals restore the terminal, and a resize interrupts this thread.
pub(super) fn watch_signals() {
    let signals = SigSet::from_iter(WATCHED);
    let reader = pthread_self();
    let _ = signal_hook::flag::register(NUDGE as i32, Arc::clone(&RESIZED));
    // dialoguer takes any interrupted read for Ctrl-C and raises SIGINT in its own thread.
    // Blocked there, that does nothing, and so a nudge can safely interrupt a menu.
    let _ = signals.thread_block();
    if thread::Builder::new().spawn(move || watch(signals, reader)).is_err() {
        let _ = signals.thread_unblock();
    }
}

fn watch(signals: SigSet, reader: Pthread) {
    while let Ok(signal) = signals.wait() {
        match signal {
            Signal::SIGWINCH => nudge(reader),
            Signal::SIGTSTP => suspend(),
            _ => exit_on(signal),
        }
    }
}

/// Interrupts the wait for a key. One signal could arrive just before the wait and be missed.
fn nudge(reader: Pthread) {
    for _ in 0..25 {
        let _ = pthread_kill(reader, NUDGE);
        thread::sleep(Duration::from_millis(20));
        if !RESIZED.load(Ordering::Relaxed) || taken().is_none() {
            return;
        }
    }
}

fn exit_on(signal: Signal) {
    let _unsaved = save_the_rest();
    // The locks are held to the end, so that nothing is saved or drawn after this.
    let taken = taken();
    let _stdout = taken.as_ref().map(|taken| (io::stdout().lock(), give_back(taken)));
    process::exit(128 + signal as i32);
}

fn suspend() {
    let taken = taken();
    taken.iter().for_each(give_back);
    let _ = signal::raise(Signal::SIGSTOP);
    if let Some(taken) = &*taken {
        set_mode(&taken.during, if taken.screen { ENTER_SCREEN } else { "" });
        let _ = signal::kill(Pid::this(), Signal::SIGWINCH);
    }
}

fn give_back(taken: &Taken) {
    set_mode(&taken.before, if taken.screen { LEAVE_SCREEN } else { "" });
}

/// Errors are ignored: they mean that the terminal is gone.
fn set_mode(mode: &Termios, escapes: &str) {
    let _ = io::stdout().write_all(escapes.as_bytes()).and_then(|()| io::stdout().flush());
    let _ = termios::tcsetattr(io::stdin(), SetArg::TCSANOW, mode);
}

pub(super) fn restore() {
    taken().take().iter().for_each(give_back);
}

/// Whether the terminal was ours only from now.
fn take(screen: bool) -> io::Result<bool> {
    let mut taken = taken();
    if taken.is_some() {
        return Ok(false);
    }
    let before = termios::tcgetattr(io::stdin())?;
    let mut during = before.clone();
    during.local_flags.remove(LocalFlags::ECHO);
    if screen {
        during.local_flags.remove(LocalFlags::ICANON | LocalFlags::IEXTEN);
        during.control_chars[SpecialCharacterIndices::VMIN as usize] = 1;
        during.control_chars[SpecialCharacterIndices::VTIME as usize] = 0;
    }
    termios::tcsetattr(io::stdin(), SetArg::TCSANOW, &during)?;
    *taken = Some(Taken { before, during, screen });
    Ok(true)
}

/// Switches to single keys, and tells whether the screen has yet to be entered.
pub(super) fn take_screen() -> io::Result<bool> {
    take(true)
}

/// Reads a line with echo off. `ask` runs in between, so that even a quick typist is hidden.
pub(super) fn read_unseen(ask: impl FnOnce() -> Result<(), Stop>) -> Result<String, Stop> {
    take(false)?;
    let line = ask().and_then(|()| stdin::read_line());
    restore();
    line
}

/// Whether the window changed size since this was last asked.
pub(super) fn take_resize() -> bool {
    RESIZED.swap(false, Ordering::Relaxed)
}

/// `None` when the window changed size or `patience` ran out.
///
/// Bytes are read one by one, so that what is typed ahead is still there for a menu.
pub(super) fn read_key(patience: Option<Duration>) -> io::Result<Option<Key>> {
    if take_resize() {
        return Ok(None);
    }
    let Some(first) = read_byte(patience)? else { return Ok(None) };
    Ok(Some(super::keys::decode(first, || read_byte(Some(KEY_LAG)).ok().flatten())))
}

fn read_byte(patience: Option<Duration>) -> io::Result<Option<u8>> {
    let stdin = io::stdin();
    let timeout = patience.and_then(|wait| wait.try_into().ok()).unwrap_or(PollTimeout::NONE);
    match poll(&mut [PollFd::new(stdin.as_fd(), PollFlags::POLLIN)], timeout) {
        Ok(0) | Err(Errno::EINTR) => return Ok(None),
        ready => ready?,
    };
    let mut byte = [0];
    match unistd::read(&stdin, &mut byte) {
        Ok(1) => Ok(Some(byte[0])),
        _ => Err(io::ErrorKind::UnexpectedEof.into()),
    }
}
