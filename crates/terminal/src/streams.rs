//! Writing and reading the standard streams, the same on every platform.

use std::io::{self, BufRead, Read, Write};

use gamekit::LONGEST_LINE;

use crate::Exit;

/// The alternate screen, with wrapping off so that a line too long for a moment harms no other.
pub(crate) const ENTER_SCREEN: &str = "\x1b[?1049h\x1b[?7l";
pub(crate) const LEAVE_SCREEN: &str = "\x1b[?7h\x1b[?1049l\x1b[?25h";

/// Writes to standard output at once.
pub(crate) fn write(text: &str) -> io::Result<()> {
    let mut stdout = io::stdout().lock();
    stdout.write_all(text.as_bytes())?;
    stdout.flush()
}

/// Reads a line, of which it keeps no more than is needed to see that it is too long.
pub(crate) fn read_line(mut input: impl BufRead) -> Result<String, Exit> {
    let mut line = Vec::new();
    if input.by_ref().take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut line)? == 0 {
        return Err(Exit::Quit);
    }
    if line.len() > LONGEST_LINE && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok(String::from_utf8_lossy(&line).into_owned())
}
