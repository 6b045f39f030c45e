//! The terminal on Linux and macOS. `windows.rs` has the same functions.

mod decode;
mod modes;
mod signals;

use std::io::{self, BufReader, Read};
use std::os::fd::AsFd;
use std::thread;
use std::time::Duration;

use modes::{Purpose, lease};
use nix::errno::Errno;
use nix::sys::select::{FdSet, select};
use nix::sys::time::{TimeVal, TimeValLike};
use nix::unistd;
pub(super) use signals::{guard, survive_size_limits, unguarded, watch};

use super::key::Key;
use super::streams::read_line;
use crate::Exit;

/// `fg` tells a job that is running nothing, so one in the background has to look.
const BACKGROUND_NAP: Duration = Duration::from_millis(50);

pub(super) fn understands_escapes() -> bool {
    true
}

pub(super) fn restore() {
    lease().give_back();
}

/// Writes a frame, on a screen that is ours.
pub(super) fn draw(frame: &str) -> io::Result<()> {
    write_in_foreground(Purpose::Screen, frame)
}

fn write_in_foreground(purpose: Purpose, text: &str) -> io::Result<()> {
    loop {
        let is_written = lease().try_write(purpose, text);
        watch();
        if is_written? {
            return Ok(());
        }
        thread::sleep(BACKGROUND_NAP);
    }
}

/// `None` when the screen needs drawing again, or `patience` ran out.
pub(super) fn read_key(patience: Option<Duration>) -> io::Result<Option<Key>> {
    let Some(first) = read_byte(patience, true)? else { return Ok(None) };
    Ok(Some(decode::decode(first, |lag| read_byte(Some(lag), false).ok().flatten())))
}

/// Reads a line at a terminal. `ask` runs once the echo is set, so even a quick typist is hidden.
pub(super) fn read_typed(
    is_unseen: bool,
    ask: impl FnOnce() -> Result<(), Exit>,
) -> Result<String, Exit> {
    let purpose = if is_unseen { Purpose::UnseenLines } else { Purpose::Lines };
    write_in_foreground(purpose, "")?;
    let line = ask().and_then(|()| read_line(BufReader::new(Typed(purpose))));
    restore();
    line
}

/// Reads only in the foreground. Elsewhere a read stops the job, which could then not heed `kill`.
struct Typed(Purpose);

impl Read for Typed {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            match read_byte(None, true) {
                Ok(Some(byte)) => return [byte].as_slice().read(buffer),
                Ok(None) => write_in_foreground(self.0, "")?,
                Err(_) => return Ok(0),
            }
        }
    }
}

/// One byte at a time, so that what is typed after the game's end is left for the shell.
fn read_byte(patience: Option<Duration>, heeds_redraws: bool) -> io::Result<Option<u8>> {
    let stdin = io::stdin();
    let redraws = signals::REDRAWS.as_ref().filter(|_| heeds_redraws);
    let mut timeout = patience.map(|wait| TimeVal::milliseconds(wait.as_millis() as i64));
    let ready = loop {
        let mut ready = FdSet::new();
        ready.insert(stdin.as_fd());
        redraws.iter().for_each(|pipe| ready.insert(pipe.as_fd()));
        // On macOS, `poll` does not work on terminals.
        match select(None, &mut ready, None, None, &mut timeout) {
            Ok(0) => return Ok(None),
            Err(Errno::EINTR) => {}
            other => break other.map(|_| ready)?,
        }
    };
    if let Some(mut pipe) = redraws.filter(|pipe| ready.contains(pipe.as_fd())) {
        return pipe.read(&mut [0; 256]).map(|_| None);
    }
    let mut byte = [0];
    match unistd::read(&stdin, &mut byte) {
        Ok(1) => Ok(Some(byte[0])),
        _ => Err(io::ErrorKind::UnexpectedEof.into()),
    }
}
