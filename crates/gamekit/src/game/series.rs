//! A game: a series of rounds, and the questions between them.

use super::{Question, Session};
use crate::{Line, Move, Refusal, Reply, Report, Round, Stop};

/// A series of rounds, with whatever carries over between them.
pub trait Game {
    /// How to play, for the welcome and `/help`. A screen opens with the first line alone.
    fn rules(&self, session: &Session) -> Vec<Line>;
    /// What comes before the next round.
    fn before_round(&mut self, _session: &mut Session) -> BeforeRound {
        BeforeRound::Deal
    }
    /// Takes the answer to a question that came before a round. A refusal has it asked again.
    fn take_answer(&mut self, _action: Move, _session: &mut Session) -> Result<Reply, Refusal> {
        Ok(Reply::default())
    }
    /// The next round.
    fn deal(&mut self, session: &mut Session) -> Result<Box<dyn Round>, Stop>;
    /// Takes note of a round that ended or was left, and says what follows.
    fn finish(&mut self, report: &Report, session: &mut Session) -> Next;
    /// What to say on leaving.
    fn summary(&self, session: &Session) -> Vec<Line>;
}

/// What comes before a round.
pub enum BeforeRound {
    /// Nothing: it is dealt.
    Deal,
    /// A question, after whose answer this is asked again.
    Ask(Question),
    /// The end, as there is no round to play.
    End,
}

/// What follows a round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Next {
    /// Another round, if the player answers yes to this question. A daily puzzle ends instead.
    Ask(String),
    /// Another round at once.
    StraightOn,
    /// Nothing: the game is over.
    End,
}
