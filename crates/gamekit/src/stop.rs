//! Why a program ends early, and the one place where that becomes an exit status.

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use crate::Line;

/// Why play cannot go on.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stop {
    /// The player left, the input ended, or the reader of the output went away. Status 0.
    Left,
    /// Ctrl-C. Status 130.
    Interrupted,
    /// The flags are wrong. Status 2.
    Usage(String),
    /// A file cannot be used. Status 1.
    Unusable(String),
    /// A file could be read in more than one way. Status 1.
    Unclear {
        /// Why, and which flags settle it.
        message: String,
        /// Those flags, each with a question by which a menu can ask for its value.
        settled_by: &'static [(&'static str, &'static str)],
    },
}

impl Stop {
    /// Reports a failure on standard error and gives the exit status for `result`.
    pub fn exit_code(program: &str, result: Result<(), Self>) -> ExitCode {
        let (status, message) = match result {
            Ok(()) | Err(Self::Left) => return ExitCode::SUCCESS,
            Err(Self::Interrupted) => return ExitCode::from(130),
            Err(Self::Usage(message)) => (2, message),
            Err(Self::Unusable(message) | Self::Unclear { message, .. }) => (1, message),
        };
        complain(&format!("{program}: {message}"));
        ExitCode::from(status)
    }
}

/// Writes to standard error. A message may quote what a user typed, so it passes through [`Line`].
pub(crate) fn complain(message: &str) {
    let text: String = message.lines().map(|line| Line::from(line).text() + "\n").collect();
    // There is nowhere left to report a failure to report.
    let _ = io::stderr().write_all(text.as_bytes());
}

/// For errors of the standard streams.
impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::BrokenPipe | ErrorKind::UnexpectedEof => Self::Left,
            ErrorKind::Interrupted => Self::Interrupted,
            _ => Self::Unusable(format!("input or output failed: {error}")),
        }
    }
}

/// `--help` and `--version` arrive as errors too; they are printed here and end the program well.
impl From<clap::Error> for Stop {
    fn from(error: clap::Error) -> Self {
        if error.use_stderr() {
            return Self::Usage(error.to_string().trim_start_matches("error: ").to_owned());
        }
        error.print().map_or_else(Self::from, |()| Self::Left)
    }
}
