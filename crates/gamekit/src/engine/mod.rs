//! The loop as a value: input in, events out. It does not read, draw, or know the time.

mod commands;
mod flow;
mod resume;
#[cfg(test)]
mod tests;
mod visit;

pub(crate) use commands::{LONGEST_LINE, readable};
pub(crate) use flow::{Flow, Phase};

use crate::{Event, Game, Question, Session, Stop};

/// What the player did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Input<'a> {
    /// Entered an answer or a command. A pause, or a move that is only watched, takes an empty one.
    Line(&'a str),
    /// Went away. A round that was at stake is lost.
    Leave,
}

/// A game in play. [`Program::open`](crate::Program::open) starts one.
pub struct Engine {
    game: Box<dyn Game>,
    session: Session<'static>,
    state: Result<Phase, Stop>,
}

impl Engine {
    pub(crate) fn start(mut game: Box<dyn Game>, mut session: Session<'static>) -> Self {
        let state = Flow { game: game.as_mut(), session: &mut session }.start();
        Self { game, session, state }
    }

    /// Plays one input. Once the game is over, input is ignored.
    pub fn feed(&mut self, input: Input) {
        let Ok(phase) = &self.state else { return };
        let line = match input {
            Input::Line(line) => Ok(line),
            Input::Leave => Err(Stop::Left),
        };
        let mut flow = Flow { game: self.game.as_mut(), session: &mut self.session };
        self.state = flow.step(phase.clone(), line);
    }

    /// What has happened since this was last asked.
    pub fn events(&mut self) -> Vec<Event> {
        self.session.take_events()
    }

    /// What is awaited now, or why the game is over: [`Stop::Left`] is the usual end.
    pub fn question(&self) -> Result<Question, &Stop> {
        let mut question = self.state.as_ref()?.question();
        question.commands.extend(self.session.last_review.as_ref().map(|_| "why"));
        Ok(question)
    }
}
