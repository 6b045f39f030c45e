//! How an answer is asked for.

use serde::Serialize;

use super::Look;
use crate::Line;

const USUAL_KEYS: &str = "/help  /quit";

/// What surrounds a question: a heading, and the state in whichever look is in use.
pub struct Scene<'a> {
    pub(crate) heading: String,
    pub(crate) show: &'a dyn Fn(Look) -> Vec<Line>,
}

impl<'a> Scene<'a> {
    /// `show` is called again whenever the window changes size.
    pub fn new(heading: impl Into<String>, show: &'a dyn Fn(Look) -> Vec<Line>) -> Self {
        Self { heading: heading.into(), show }
    }
}

/// The words of a question, and how its answer is given.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Prompt {
    pub(crate) label: String,
    pub(crate) typing: Typing,
    #[serde(skip)]
    pub(crate) keys: &'static str,
    answers: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Typing {
    Line,
    Key,
    Unseen,
    YesNo,
    Watching,
    Pause,
}

impl Prompt {
    /// A line, ended by Enter.
    pub fn line(label: impl Into<String>) -> Self {
        Self { label: label.into(), typing: Typing::Line, keys: USUAL_KEYS, answers: Vec::new() }
    }

    /// On a screen, one key that plays at once; `?` is `/hint` and `/` opens a command.
    pub fn key(label: impl Into<String>) -> Self {
        Self { typing: Typing::Key, ..Self::line(label) }
    }

    /// A line that is not shown as it is typed.
    pub fn unseen(label: impl Into<String>) -> Self {
        Self { typing: Typing::Unseen, ..Self::line(label) }
    }

    /// A question to which the engine takes only yes or no.
    pub fn yes_or_no(question: impl Into<String>) -> Self {
        Self { typing: Typing::YesNo, ..Self::line(question) }
    }

    /// A wait for Enter, so that a picture can be seen. Plain mode has no need of it, and goes on.
    pub fn pause(label: impl Into<String>) -> Self {
        Self { typing: Typing::Pause, ..Self::line(label) }
    }

    /// No question: the player watches, and an empty answer comes by itself.
    pub fn watching() -> Self {
        Self { typing: Typing::Watching, keys: "Space faster  Ctrl-D quit", ..Self::line("") }
    }

    /// Sets the reminders at the foot of a screen: parted by two spaces, the most useful first.
    /// The page makes a button of each command among them. A round's are `/hint` and `/new`.
    #[must_use]
    pub fn with_keys(self, keys: &'static str) -> Self {
        Self { keys, ..self }
    }

    /// Names the usual answers, which the page offers as buttons.
    #[must_use]
    pub fn with_answers(self, answers: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { answers: answers.into_iter().map(Into::into).collect(), ..self }
    }

    pub(crate) fn in_round(self) -> Self {
        if self.keys == USUAL_KEYS { self.with_keys("/hint  /new  /help  /quit") } else { self }
    }

    /// The commands among the reminders.
    pub(crate) fn commands(&self) -> Vec<&'static str> {
        let named = self.keys.split("  ").filter_map(|key| key.strip_prefix(['/', '?']));
        named.filter_map(|command| command.split_whitespace().next()).collect()
    }

    /// The label for someone who has to type the answer.
    pub(crate) fn typed_label(&self) -> String {
        format!("{}{}", self.label, if self.typing == Typing::YesNo { " (y/n)" } else { "" })
    }
}
