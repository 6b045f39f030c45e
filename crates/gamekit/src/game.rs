//! What a game gives to the driver.

use serde::{Deserialize, Serialize};

use crate::{Cue, Line, Prompt, Review, Session, Stop};

/// A series of rounds, with whatever carries over between them.
pub trait Game {
    /// How to play, for the welcome and `/help`. A screen opens with the first line alone.
    fn rules(&self, session: &Session) -> Vec<Line>;
    /// The next round. [`Stop::Left`] ends the game politely.
    fn deal(&mut self, session: &mut Session) -> Result<Box<dyn Round>, Stop>;
    /// Takes note of a round that ended or was left, and says what follows.
    fn finish(&mut self, report: &Report, session: &mut Session) -> Next;
    /// What to say on leaving.
    fn summary(&self, session: &Session) -> Vec<Line>;
}

/// One secret, from the first guess to the last.
pub trait Round {
    /// Such as "Round 1".
    fn heading(&self) -> String;
    /// The state of play, shown before each move and at the end.
    fn show(&self, look: Look) -> Vec<Line>;
    /// How to ask for the next move.
    fn prompt(&self) -> Prompt;
    /// Plays a move. A refusal must change nothing, and [`Move::GiveUp`] must end the round.
    fn play(&mut self, action: Move) -> Result<Reply, Refusal>;
    /// How the round stands.
    fn report(&self) -> Report;
    /// The coach's view of the finished round, if the player did the guessing.
    fn review(&self) -> Option<Review>;
}

/// How something is to be shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    /// Whole sentences, for screen readers and scripts.
    Plain,
    /// A picture, in this much room.
    Screen(Size),
}

/// Room on a screen, in character cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    /// Columns.
    pub width: usize,
    /// Rows.
    pub height: usize,
}

/// What the player did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move<'a> {
    /// Typed this, already trimmed.
    Guess(&'a str),
    /// Asked for a hint.
    Hint,
    /// Gave the round up, or left it.
    GiveUp,
    /// Typed a command that the driver does not know: its lower-case name, and what followed.
    Command(&'a str, &'a str),
}

/// The answer to an accepted move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reply {
    pub(crate) cue: Option<Cue>,
    pub(crate) lines: Vec<Line>,
    pub(crate) narration: Option<Line>,
}

impl Reply {
    /// Adds a line to say.
    #[must_use]
    pub fn say(mut self, line: impl Into<Line>) -> Self {
        self.lines.push(line.into());
        self
    }

    /// Ends with a line for plain mode alone, because a screen shows it in the picture.
    #[must_use]
    pub fn narrate(mut self, line: impl Into<Line>) -> Self {
        self.narration = Some(line.into());
        self
    }

    /// Sets the sound, in place of any earlier one.
    #[must_use]
    pub fn sound(mut self, cue: Cue) -> Self {
        self.cue = Some(cue);
        self
    }
}

/// Why input was not accepted, as a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal(pub String);

impl Refusal {
    /// For a [`Move::Command`] that the round does not know either.
    pub fn unknown_command(name: &str) -> Self {
        let name = Line::from(name).clipped(20).text();
        Self(format!("There is no /{name} here. Type /help for the commands."))
    }
}

impl<T: AsRef<str>> From<T> for Refusal {
    fn from(cause: T) -> Self {
        Self(cause.as_ref().to_owned())
    }
}

/// What follows a round.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Next {
    /// Another round, if the player answers yes to this question. A daily puzzle ends instead.
    Ask(String),
    /// Another round at once.
    StraightOn,
    /// Nothing: the game is over.
    End,
}

/// How far a round has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Outcome {
    /// Nothing is at stake yet: leaving costs nothing.
    #[default]
    Fresh,
    /// Under way: leaving is a loss.
    Begun,
    /// The guesser found the secret.
    Won,
    /// The guesser ran out of tries, or gave up.
    Lost,
    /// Given up while nothing was at stake.
    Skipped,
}

impl Outcome {
    /// Whether the round has ended.
    pub fn is_over(self) -> bool {
        !matches!(self, Self::Fresh | Self::Begun)
    }

    /// Whether the round counts as played.
    pub(crate) fn is_decided(self) -> bool {
        matches!(self, Self::Won | Self::Lost)
    }

    /// What giving up makes of this outcome.
    #[must_use]
    pub fn given_up(self) -> Self {
        match self {
            Self::Fresh => Self::Skipped,
            Self::Begun => Self::Lost,
            over => over,
        }
    }
}

/// How a round stands. This is what the history keeps; `docs/saved-data.md` has the format.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Report {
    /// How far it has come.
    pub outcome: Outcome,
    /// Guesses accepted so far.
    pub guesses: u32,
    /// The solver helped, so the round sets no record.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub assisted: bool,
    /// The limits were not the usual ones, so the round sets no record.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub custom: bool,
    /// In a game with levels, which one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<u32>,
    /// In a game with points, those earned.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub points: Option<u32>,
    /// In a game that teaches words, the one played.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub word: Option<WordMet>,
    /// The result if the round ended now, in words that give nothing away. Kept for daily puzzles.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub share: String,
    /// The secret, for the game's own summary. It is not saved.
    #[serde(skip)]
    pub secret: String,
}

impl Report {
    /// A report with nothing but the two facts that every round has.
    pub fn new(outcome: Outcome, guesses: u32) -> Self {
        Self { outcome, guesses, ..Self::default() }
    }
}

/// A word with all that is needed to play it again after its list is gone.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct WordMet {
    /// As its list spells it.
    pub text: String,
    /// Empty if it has none.
    pub clue: String,
    /// A language tag, such as `es`.
    pub lang: String,
    /// The pack or list that it came from.
    pub category: String,
    /// The player needed a hint.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hinted: bool,
}

impl WordMet {
    /// A word that needed no hint.
    pub fn new(text: &str, clue: &str, lang: &str, category: &str) -> Self {
        let [text, clue, lang, category] = [text, clue, lang, category].map(str::to_owned);
        Self { text, clue, lang, category, hinted: false }
    }
}
