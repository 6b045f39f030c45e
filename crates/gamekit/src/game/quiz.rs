//! Questions with no rounds, as a lesson has.

use super::{Question, Session, Title};
use crate::{Command, Line, Move, Refusal, Reply};

/// A series of questions that ends when there is no other. It keeps its own records.
pub trait Quiz {
    /// Its banner.
    fn title(&self) -> Title;

    /// What to do, for the welcome and `/help`. A screen opens with the first line alone.
    fn rules(&self, session: &Session) -> Vec<Line>;

    /// What `/help` lists.
    fn commands(&self) -> Vec<Command>;

    /// What is asked now. It is called once after each answer that was taken.
    fn question(&mut self, session: &mut Session) -> Option<Question>;

    /// Takes the answer to that question. A refusal has it asked again.
    fn take_answer(&mut self, action: Move, session: &mut Session) -> Result<Reply, Refusal>;

    /// What to say at the end, or on leaving.
    fn summary(&self, session: &Session) -> Vec<Line>;
}
