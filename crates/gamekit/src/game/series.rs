//! A game: a series of rounds, and the questions between them.

use super::{Question, Session};
use crate::{Line, Move, Refusal, Reply, Report, Round, Stop};

/// A series of rounds, with whatever carries over between them.
pub trait Game {
    /// How to play, for the welcome and `/help`. A screen opens with the first line alone.
    fn rules(&self, session: &Session) -> Vec<Line>;
    /// What must be asked before the next round can be dealt, if anything.
    fn question(&mut self, _session: &mut Session) -> Option<Question> {
        None
    }
    /// Takes the answer to that question. A refusal has it asked again.
    fn take_answer(&mut self, _action: Move, _session: &mut Session) -> Result<Reply, Refusal> {
        Ok(Reply::default())
    }
    /// The next round. [`Stop::Left`] ends the game politely.
    fn deal(&mut self, session: &mut Session) -> Result<Box<dyn Round>, Stop>;
    /// Takes note of a round that ended or was left, and says what follows.
    fn finish(&mut self, report: &Report, session: &mut Session) -> Next;
    /// What to say on leaving.
    fn summary(&self, session: &Session) -> Vec<Line>;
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
