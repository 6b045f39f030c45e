//! A round, the moves that it takes, and the replies that it gives.

use text::t;

use super::{Cue, Look, Prompt, Report, Review, View};
use crate::Line;

/// One secret, from the first guess to the last.
pub trait Round {
    /// Such as "Round 1".
    fn heading(&self) -> String;
    /// The state of play as data, shown before each move and at the end.
    fn view(&self) -> Option<View> {
        None
    }
    /// The state of play as text. Only a round with no [`Self::view`] needs to write this.
    fn show(&self, look: Look) -> Vec<Line> {
        self.view().map(|view| view.draw(look)).unwrap_or_default()
    }
    /// What plain mode says only before the first move, for one who takes the round up later.
    fn introduction(&self) -> Vec<Line> {
        Vec::new()
    }
    /// How to ask for the next move.
    fn prompt(&self) -> Prompt;
    /// Plays a move. A refusal must change nothing, and [`Move::GiveUp`] must end the round.
    fn play(&mut self, action: Move) -> Result<Reply, Refusal>;
    /// How the round stands.
    fn report(&self) -> Report;
    /// The coach's view of the finished round, if the player did the guessing.
    fn review(&self) -> Option<Review> {
        None
    }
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
    /// Typed a command that the engine does not know: its lower-case name, and what followed.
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
        Self(t!(engine_unknown_command, name))
    }
}

impl<T: AsRef<str>> From<T> for Refusal {
    fn from(cause: T) -> Self {
        Self(cause.as_ref().to_owned())
    }
}
