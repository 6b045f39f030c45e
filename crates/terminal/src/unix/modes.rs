//! Taking the terminal, and giving it back.

use std::io;
use std::sync::{Mutex, MutexGuard, PoisonError};

use nix::sys::termios::{self, LocalFlags, SetArg, SpecialCharacterIndices, Termios};
use nix::unistd::{getpgrp, tcgetpgrp};

use crate::streams::{ENTER_SCREEN, LEAVE_SCREEN, write};

const MARK_PASTES: &str = "\x1b[?2004h";
const UNMARK_PASTES: &str = "\x1b[?2004l";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    Lines,
    UnseenLines,
    Screen,
}

/// What the terminal is taken for, and how it was before.
pub(super) struct Lease(Option<(Purpose, Termios)>);

/// While this is held, no other thread draws or changes a mode.
pub(super) fn lease() -> MutexGuard<'static, Lease> {
    static LEASE: Mutex<Lease> = Mutex::new(Lease(None));
    LEASE.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Lease {
    /// Takes the terminal if need be, and writes `text`. A job in the background does neither.
    pub(super) fn try_write(&mut self, purpose: Purpose, text: &str) -> io::Result<bool> {
        if self.0.is_some() {
            return write(text).map(|()| true);
        }
        if tcgetpgrp(io::stdin()).is_ok_and(|foreground| foreground != getpgrp()) {
            return Ok(false);
        }
        let before = termios::tcgetattr(io::stdin())?;
        let (mut during, mut opening) = (before.clone(), ["", ""]);
        if purpose != Purpose::Lines {
            during.local_flags.remove(LocalFlags::ECHO);
        }
        if purpose == Purpose::Screen {
            during.local_flags.remove(LocalFlags::ICANON | LocalFlags::IEXTEN);
            during.control_chars[SpecialCharacterIndices::VMIN as usize] = 1;
            during.control_chars[SpecialCharacterIndices::VTIME as usize] = 0;
            opening = [ENTER_SCREEN, MARK_PASTES];
        }
        termios::tcsetattr(io::stdin(), SetArg::TCSANOW, &during)?;
        self.0 = Some((purpose, before));
        write(&(opening.concat() + text)).map(|()| true)
    }

    /// Errors are ignored: they mean that the terminal is gone.
    pub(super) fn give_back(&mut self) {
        let Some((purpose, before)) = self.0.take() else { return };
        if purpose == Purpose::Screen {
            let _ = write(&[UNMARK_PASTES, LEAVE_SCREEN].concat());
        }
        let _ = termios::tcsetattr(io::stdin(), SetArg::TCSANOW, &before);
    }
}
