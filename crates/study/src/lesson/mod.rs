//! A lesson: its `plan` is put word by word in `asking`, and the answers are taken in `marking`.

mod asking;
mod correction;
mod drill;
mod flashcard;
mod marking;
mod plan;
mod state;
mod summary;

pub use drill::{Ask, Attempt, Dealer, LessonOptions, Mark};
use gamekit::{Command, Cue, Line, Move, Question, Quiz, Refusal, Reply, Session, Title};
pub use state::{Lesson, TITLE};

const PRACTICE: &str = "This is practice: it neither follows your schedule nor changes it.";

impl Quiz for Lesson {
    fn title(&self) -> Title {
        TITLE
    }

    fn commands(&self) -> Vec<Command> {
        self.drill.commands(self.is_trusting)
    }

    fn rules(&self, session: &Session) -> Vec<Line> {
        match self.plan.words.is_empty() {
            true => Vec::new(),
            false if session.is_practice() => {
                [drill::rules(self.drill), vec![PRACTICE.into()]].concat()
            }
            false => drill::rules(self.drill),
        }
    }

    fn question(&mut self, session: &mut Session) -> Option<Question> {
        if !self.plan.gone.is_empty() {
            return Some(self.offer_to_forget());
        }
        self.plan.queue.front().copied().map(|index| self.ask(index, session))
    }

    fn take_answer(&mut self, action: Move, session: &mut Session) -> Result<Reply, Refusal> {
        let asked = self.plan.queue.front().filter(|_| self.plan.gone.is_empty());
        let Some(&index) = asked else { return self.settle_gone(action) };
        let reply = self.take(index, action, session)?;
        Ok(if self.plan.queue.is_empty() { reply.sound(Cue::Win) } else { reply })
    }

    fn summary(&self, _: &Session) -> Vec<Line> {
        self.sum_up()
    }
}
