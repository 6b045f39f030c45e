//! The offer to go on from the best level. It is a command, as a question would upset scripts.

use std::cell::Cell;
use std::rc::Rc;

use gamekit::{Move, Outcome, Prompt, Refusal, Reply, Report, Review, Round, View};
use text::t;

use crate::level::Level;

#[derive(Clone)]
pub(crate) struct Shortcut {
    to: Level,
    is_taken: Rc<Cell<bool>>,
}

impl Shortcut {
    /// To the level after `best`, if there is one.
    pub(crate) fn past(best: Level) -> Self {
        Self { to: best.next().unwrap_or(best), is_taken: Rc::default() }
    }

    pub(crate) fn offer(&self) -> String {
        t!(level_welcome_back, level = self.to.number())
    }

    /// The round, with `/continue` until its first move.
    pub(crate) fn around(&self, round: Box<dyn Round>) -> Box<dyn Round> {
        Box::new(Opening { round, shortcut: self.clone() })
    }

    pub(crate) fn taken(self) -> Option<Level> {
        self.is_taken.get().then_some(self.to)
    }
}

struct Opening {
    round: Box<dyn Round>,
    shortcut: Shortcut,
}

impl Opening {
    fn is_fresh(&self) -> bool {
        self.round.report().outcome == Outcome::Fresh
    }
}

impl Round for Opening {
    fn heading(&self) -> String {
        self.round.heading()
    }

    /// A round that was passed by leaves nothing to see.
    fn view(&self) -> Option<View> {
        self.round.view().filter(|_| !self.shortcut.is_taken.get())
    }

    fn prompt(&self) -> Prompt {
        match self.is_fresh() {
            true => self.round.prompt().with_commands(["continue", "hint", "help", "quit"]),
            false => self.round.prompt(),
        }
    }

    fn play(&mut self, action: Move) -> Result<Reply, Refusal> {
        match action {
            Move::Command("continue", _) if self.is_fresh() => {
                self.shortcut.is_taken.set(true);
                self.round.play(Move::GiveUp).map(|_| Reply::default())
            }
            Move::Command("continue", _) => {
                Err(t!(level_under_way, level = self.shortcut.to.number()).into())
            }
            other => self.round.play(other),
        }
    }

    fn report(&self) -> Report {
        self.round.report()
    }

    fn review(&self) -> Option<Review> {
        self.round.review()
    }
}
