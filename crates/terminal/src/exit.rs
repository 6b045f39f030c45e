//! Why a program goes no further, and the one place where that becomes an exit status.

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use gamekit::{Line, Stop};
use text::t;

/// Why no answer came, or nothing could be done.
#[derive(Debug, PartialEq, Eq)]
pub enum Exit {
    /// The input ended, the reader of the output went away, or a menu was told to quit. Status 0.
    Quit,
    /// Ctrl-C. Status 130.
    Interrupted,
    /// Status 2 for wrong usage, and 1 for a file that cannot be used.
    Failed(Stop),
}

impl Exit {
    /// Reports a failure on standard error and gives the exit status for `result`.
    pub fn status(program: &str, result: Result<(), Self>) -> ExitCode {
        match result {
            Ok(()) | Err(Self::Quit) => ExitCode::SUCCESS,
            Err(Self::Interrupted) => ExitCode::from(130),
            Err(Self::Failed(stop)) => {
                complain(&t!(terminal_failure, program, cause = stop.to_string()));
                ExitCode::from(if matches!(stop, Stop::Usage(_)) { 2 } else { 1 })
            }
        }
    }
}

/// Writes to standard error. A message may quote what a user typed, so it passes through [`Line`].
pub(crate) fn complain(message: &str) {
    let text: String = message.lines().map(|line| Line::from(line).text() + "\n").collect();
    // There is nowhere left to report a failure to report.
    let _ = io::stderr().write_all(text.as_bytes());
}

impl From<Stop> for Exit {
    fn from(stop: Stop) -> Self {
        Self::Failed(stop)
    }
}

/// For errors of the standard streams.
impl From<io::Error> for Exit {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::BrokenPipe | ErrorKind::UnexpectedEof => Self::Quit,
            ErrorKind::Interrupted => Self::Interrupted,
            _ => Stop::Unusable(t!(terminal_stream_failed, cause = error.to_string())).into(),
        }
    }
}

/// `--help` and `--version` arrive as errors too; they are printed here and end the program well.
impl From<clap::Error> for Exit {
    fn from(error: clap::Error) -> Self {
        if error.use_stderr() {
            return Stop::Usage(error.to_string().trim_start_matches("error: ").to_owned()).into();
        }
        error.print().map_or_else(Self::from, |()| Self::Quit)
    }
}
