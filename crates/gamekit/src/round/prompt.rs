//! How an answer is asked for.

use serde::Serialize;
use ts_rs::TS;

/// A slash command, with words about it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Command {
    /// Without its slash.
    pub name: &'static str,
    /// At the foot of a screen, a word that follows the name, or none. In `/help`, what it does.
    pub text: String,
}

impl Command {
    /// The command `name`, with words about it.
    pub fn new(name: &'static str, text: String) -> Self {
        Self { name, text }
    }
}

impl From<&'static str> for Command {
    fn from(name: &'static str) -> Self {
        Self::new(name, String::new())
    }
}

/// The words of a question, and how its answer is given.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Prompt {
    /// The question.
    pub label: String,
    /// How it is answered.
    pub typing: Typing,
    #[serde(skip)]
    commands: Option<Vec<Command>>,
    answers: Vec<String>,
}

/// How an answer is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Typing {
    /// See [`Prompt::line`].
    Line,
    /// See [`Prompt::optional`].
    Optional,
    /// See [`Prompt::key`].
    Key,
    /// See [`Prompt::unseen`].
    Unseen,
    /// See [`Prompt::yes_or_no`].
    YesNo,
    /// See [`Prompt::watching`].
    Watching,
    /// See [`Prompt::pause`].
    Pause,
    /// See [`Prompt::acknowledge`].
    Acknowledge,
}

impl Prompt {
    /// A line, ended by Enter.
    pub fn line(label: impl Into<String>) -> Self {
        Self { label: label.into(), typing: Typing::Line, commands: None, answers: Vec::new() }
    }

    /// A line that may be left empty, to skip the question.
    pub fn optional(label: impl Into<String>) -> Self {
        Self { typing: Typing::Optional, ..Self::line(label).with_commands(["quit"]) }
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

    /// A wait for Enter, so that something can be read. Plain mode waits too, and reads a line.
    pub fn acknowledge(label: impl Into<String>) -> Self {
        Self { typing: Typing::Acknowledge, ..Self::line(label) }
    }

    /// No question: the player watches, and an empty answer comes by itself.
    pub fn watching() -> Self {
        Self { typing: Typing::Watching, commands: Some(Vec::new()), ..Self::line("") }
    }

    /// Sets the commands at the foot of a screen, the most useful first. The page has buttons for
    /// them. The usual ones are `/help` and `/quit`, and in a round `/hint` and `/new` too.
    #[must_use]
    pub fn with_commands(self, commands: impl IntoIterator<Item = impl Into<Command>>) -> Self {
        Self { commands: Some(commands.into_iter().map(Into::into).collect()), ..self }
    }

    /// Names the usual answers, which the page offers as buttons.
    #[must_use]
    pub fn with_answers(self, answers: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { answers: answers.into_iter().map(Into::into).collect(), ..self }
    }

    pub(crate) fn in_round(self) -> Self {
        match self.commands {
            Some(_) => self,
            None => self.with_commands(["hint", "new", "help", "quit"]),
        }
    }

    /// The commands that are of use now.
    pub fn commands(&self) -> Vec<Command> {
        self.commands.clone().unwrap_or_else(|| vec!["help".into(), "quit".into()])
    }

    /// The label for someone who has to type the answer.
    pub fn typed_label(&self) -> String {
        match self.typing {
            Typing::YesNo => text::t!(terminal_yes_no_question, question = self.label),
            _ => self.label.clone(),
        }
    }
}
