//! Plain mode: sentences out, lines in.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use super::{LONGEST_LINE, Prompt, Typing, tty};
use crate::{Line, Stop};

pub(super) struct Plain {
    pub(super) colour: bool,
}

impl Plain {
    pub(super) fn write(&self, lines: &[Line], ending: &str) -> Result<(), Stop> {
        let text: String = lines.iter().map(|line| line.render(self.colour) + "\n").collect();
        let mut out = io::stdout().lock();
        out.write_all((text + ending).as_bytes())?;
        Ok(out.flush()?)
    }

    pub(super) fn ask(&self, lines: &[Line], prompt: &Prompt) -> Result<String, Stop> {
        if prompt.typing == Typing::Watching {
            return self.write(lines, "").map(|()| String::new());
        }
        let typed = io::stdin().is_terminal();
        let unseen = typed && prompt.typing == Typing::Unseen;
        // Only where the answer will be echoed does it finish the prompt's line.
        let echoed = typed && !unseen && io::stdout().is_terminal();
        let label = Line::from(&prompt.label).text();
        let colon = if label.ends_with(['?', ')']) { "" } else { ":" };
        let question = format!("{label}{colon}{}", if echoed { ' ' } else { '\n' });
        let ask = || self.write(lines, &question);
        let line = if unseen { tty::read_unseen(ask) } else { ask().and_then(|()| read_line()) };
        if echoed && line.is_err() {
            self.write(&[], "\n")?;
        }
        line
    }
}

/// Reads a line, of which it keeps no more than is needed to see that it is too long.
pub(super) fn read_line() -> Result<String, Stop> {
    let mut input = io::stdin().lock();
    let mut line = Vec::new();
    if input.by_ref().take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut line)? == 0 {
        return Err(Stop::Left);
    }
    if line.len() > LONGEST_LINE && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok(String::from_utf8_lossy(&line).into_owned())
}
