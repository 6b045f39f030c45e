//! Why something that was asked for cannot be done.

use std::fmt;

/// A failure, with the message that names its cause.
#[derive(Debug, PartialEq, Eq)]
pub enum Stop {
    /// The options are wrong.
    Usage(String),
    /// A file cannot be used.
    Unusable(String),
    /// A file could be read in more than one way.
    Unclear {
        /// Why.
        message: String,
        /// The options that settle it, each with a question by which a menu can ask for its value.
        questions: Vec<(&'static str, String)>,
    },
}

impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (Self::Usage(message) | Self::Unusable(message) | Self::Unclear { message, .. }) = self;
        f.write_str(message)
    }
}
