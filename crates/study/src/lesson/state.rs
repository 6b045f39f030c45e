//! What all the exercises of a lesson share: its settings, its score and the schedule.

use std::collections::BTreeMap;
use std::rc::Rc;

use gamekit::{Refusal, Round, Session};

use super::attempt::{Attempt, Mark};
use super::options::LessonOptions;
use super::plan::Plan;
use super::teaching::Step;
use super::voice::Voice;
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
    pub(super) voice: Voice,
    /// For each word that is being taught, by its index, how many of its steps it has ever passed.
    pub(super) steps_passed: BTreeMap<usize, usize>,
}

impl LessonState {
    pub(super) fn new(
        schedule: Schedule,
        plan: Plan,
        options: LessonOptions,
        dealer: Dealer,
        session: &Session,
    ) -> Self {
        let (attempts, steps_passed, mut voice): (_, _, Voice) = Default::default();
        voice.is_muted = session.world().is_muted();
        let can_overrule = !options.test;
        Self {
            schedule,
            plan,
            options,
            dealer,
            total: 0,
            attempts,
            can_overrule,
            voice,
            steps_passed,
        }
    }

    /// Saves a step of teaching, unless the word has been asked already.
    pub(super) fn pass(&mut self, word: &LessonWord, step: Event) {
        if self.attempt_of(word).is_none() {
            self.schedule.record(word.card, step, "");
            let passed = self.steps_passed.entry(word.index).or_default();
            *passed = (*passed).max(Step::after(Some(step)) as usize);
        }
    }

    /// How much is done, from 0 to 1, if any word is being taught. It never falls.
    pub(super) fn share_done(&self) -> Option<f64> {
        let steps = Step::Recall as usize;
        let is_asked = |index| self.attempts.iter().any(|attempt| attempt.index == index);
        let passed = self.steps_passed.iter();
        let passed: usize =
            passed.map(|(&index, &it)| if is_asked(index) { steps } else { it }).sum();
        let all = self.total + steps * self.steps_passed.len();
        (all > self.total).then(|| (passed + self.attempts.len()) as f64 / all as f64)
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
}
