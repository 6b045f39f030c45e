//! Plain mode: sentences out, lines in.

use std::io::{self, IsTerminal};

use gamekit::{Line, Prompt, Typing};
use text::END_OF_ISOLATE;

use crate::streams::{read_line, write};
use crate::{Exit, tty};

pub(crate) struct Plain {
    pub(crate) colour: bool,
}

impl Plain {
    pub(crate) fn write(&self, lines: &[Line], ending: &str) -> Result<(), Exit> {
        let text: String = lines.iter().map(|line| line.render(self.colour) + "\n").collect();
        Ok(write(&(text + ending))?)
    }

    pub(crate) fn ask(&self, lines: &[Line], prompt: &Prompt) -> Result<String, Exit> {
        tty::watch();
        if matches!(prompt.typing, Typing::Watching | Typing::Pause) {
            return self.write(lines, "").map(|()| String::new());
        }
        let typed = io::stdin().is_terminal();
        let unseen = typed && prompt.typing == Typing::Unseen;
        // Only where the answer will be echoed does it finish the prompt's line.
        let echoed = typed && !unseen && io::stdout().is_terminal();
        let label = Line::from(prompt.typed_label()).text();
        let colon = if label.trim_end_matches(END_OF_ISOLATE).ends_with(['?', '؟', ')']) {
            ""
        } else {
            ":"
        };
        let question = format!("{label}{colon}{}", if echoed { ' ' } else { '\n' });
        let ask = || self.write(lines, &question);
        let line = match typed {
            true => tty::read_typed(unseen, ask),
            false => ask().and_then(|()| read_line(io::stdin().lock())),
        };
        if echoed && line.is_err() {
            self.write(&[], "\n")?;
        }
        line
    }
}
