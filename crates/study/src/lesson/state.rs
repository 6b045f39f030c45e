//! What all the exercises of a lesson share: its settings, its score and the schedule.

use std::rc::Rc;

use gamekit::{Refusal, Round, Session};

use super::attempt::{Attempt, Mark};
use super::options::LessonOptions;
use super::plan::Plan;
use super::word::LessonWord;
use crate::schedule::{Event, Schedule};
use crate::term::Term;

/// Makes a round of hangman of a word.
pub type Dealer = Rc<dyn Fn(&Term) -> Result<Box<dyn Round>, Refusal>>;

pub(super) struct LessonState {
    pub(super) schedule: Schedule,
    pub(super) plan: Plan,
    pub(super) options: LessonOptions,
    pub(super) dealer: Dealer,
    /// How many words are asked.
    pub(super) total: usize,
    pub(super) attempts: Vec<Attempt>,
    /// The learner may overrule a verdict and forget a word: not in a test, nor for a teacher.
    pub(super) can_overrule: bool,
    /// The learner has asked to see words, in place of hearing them.
    pub(super) is_muted: bool,
}

impl LessonState {
    pub(super) fn new(
        schedule: Schedule,
        plan: Plan,
        options: LessonOptions,
        dealer: Dealer,
    ) -> Self {
        let (attempts, can_overrule) = (Vec::new(), !options.test);
        Self { schedule, plan, options, dealer, total: 0, attempts, can_overrule, is_muted: false }
    }

    /// Which of the first answers is this word's, if it has had one.
    pub(super) fn attempt_of(&self, word: &LessonWord) -> Option<usize> {
        self.attempts.iter().rposition(|attempt| attempt.index == word.index)
    }

    /// Scores and saves a word's first answer. A later one only says whether it is still missed.
    pub(super) fn score(&mut self, word: &LessonWord, mark: Mark, event: Event, typed: &str) {
        if self.attempt_of(word).is_none() {
            let index = word.index;
            self.attempts.push(Attempt { index, mark, typed: typed.into(), overruled: false });
            self.schedule.record(word.card, event, if mark == Mark::Right { "" } else { typed });
        }
        match (mark, self.schedule.cards[word.card].is_missed()) {
            (Mark::Right, true) => self.schedule.record(word.card, Event::Recovered, ""),
            (Mark::Wrong, false) => self.schedule.record(word.card, Event::Lapsed, ""),
            _ => {}
        }
    }

    pub(super) fn has_voice(
        &self,
        LessonWord { term, .. }: &LessonWord,
        session: &Session,
    ) -> bool {
        !self.is_muted && !term.mute && session.world().has_voice(&term.language.to_string())
    }
}
