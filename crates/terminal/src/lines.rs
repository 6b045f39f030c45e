//! Lines of input.

use std::io::{BufRead, Read};

use crate::Exit;
use gamekit::LONGEST_LINE;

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
