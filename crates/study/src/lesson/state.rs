//! A lesson as it stands, and how one begins.

use gamekit::{Round, Session, Title, title};
use lexicon::Entry;

use super::drill::{Attempt, Dealer, LessonOptions};
use super::plan::Syllabus;
use crate::schedule::{Card, Schedule};
use crate::term::StudyList;

/// The banner of a lesson.
pub const TITLE: Title = title!("Study");

/// A series of words to type from memory. It is a [`Quiz`](gamekit::Quiz).
pub struct Lesson {
    pub(super) schedule: Schedule,
    pub(super) plan: Syllabus,
    pub(super) drill: LessonOptions,
    pub(super) dealer: Dealer,
    pub(super) attempts: Vec<Attempt>,
    pub(super) wait: Wait,
    /// The learner may overrule a verdict and forget a word: not in a test, nor for a teacher.
    pub(super) is_trusting: bool,
    /// The learner has asked to see words, in place of hearing them.
    pub(super) is_looking: bool,
    /// The present word had its first answer at this asking, and not at an earlier one.
    pub(super) is_first_go: bool,
}

/// What the lesson is waiting for.
pub(super) enum Wait {
    /// Nothing: the next word is to be put.
    Next,
    /// Enter, to cover the word.
    Cover,
    Answer,
    /// One more try, after this answer was nearly right.
    Retry(String),
    /// The right word, after this wrong answer.
    Copy(String),
    /// A move of hangman, or Enter once the round is over.
    Round(Box<dyn Round>),
}

impl Lesson {
    /// The words of `lists` that are due, then up to `new_a_day` new ones. A test has them all.
    pub fn daily(
        lists: Vec<StudyList>,
        new_a_day: usize,
        drill: LessonOptions,
        dealer: Dealer,
        session: &mut Session,
    ) -> Self {
        let mut schedule = Schedule::for_session(session);
        let plan = Syllabus::of(lists, (!drill.test).then_some(new_a_day), &mut schedule);
        Self::new(schedule, plan, drill, dealer, session)
    }

    /// All that is due. `lists` are the lists of [`Schedule::lists`], as they are now.
    pub fn review(
        mut schedule: Schedule,
        lists: Vec<StudyList>,
        drill: LessonOptions,
        dealer: Dealer,
        session: &mut Session,
    ) -> Self {
        let plan = Syllabus::of_all(lists, &mut schedule);
        Self::new(schedule, plan, drill, dealer, session)
    }

    /// Every word of `list`, due or not, but for those that were answered `earlier`.
    /// The learner cannot overrule its verdicts, and an [`Attempt`]'s index is its entry's.
    pub fn over(
        list: StudyList,
        drill: LessonOptions,
        earlier: &[Attempt],
        dealer: Dealer,
        session: &mut Session,
    ) -> Self {
        let mut schedule = Schedule::for_session(session);
        let mut plan = Syllabus::of(vec![list], None, &mut schedule);
        plan.gone.clear();
        let mut lesson = Self::new(schedule, plan, drill, dealer, session);
        lesson.is_trusting = false;
        for attempt in earlier {
            let place = lesson.plan.queue.iter().position(|&index| index == attempt.index);
            let asked = place.and_then(|place| lesson.plan.queue.remove(place));
            lesson.attempts.extend(asked.map(|_| attempt.clone()));
        }
        lesson
    }

    fn new(
        schedule: Schedule,
        mut plan: Syllabus,
        drill: LessonOptions,
        dealer: Dealer,
        session: &mut Session,
    ) -> Self {
        if drill.test {
            plan.shuffle(session.dice());
        }
        let (attempts, wait) = (Vec::new(), Wait::Next);
        Self {
            schedule,
            plan,
            drill,
            dealer,
            attempts,
            wait,
            is_trusting: !drill.test,
            is_looking: false,
            is_first_go: false,
        }
    }

    /// Each word's first answer, in the order given. Only the last can still change.
    pub fn attempts(&self) -> &[Attempt] {
        &self.attempts
    }

    /// Whether every word has had its first answer. Missed ones may still be coming back.
    pub fn is_answered(&self) -> bool {
        self.attempts.len() == self.plan.words.len()
    }

    pub(super) fn card(&self, index: usize) -> &Card {
        &self.schedule.cards[self.plan.words[index]]
    }

    /// The entry by which answers are judged.
    pub(super) fn entry(&self, index: usize) -> Entry {
        let card = self.card(index);
        let accepted = card.accepted.iter().filter(|_| self.is_trusting).cloned();
        let mut entry = card.term.entry.clone();
        entry.also.extend(accepted);
        entry
    }

    /// Which of the first answers is this word's, if it has had one.
    pub(super) fn turn_of(&self, index: usize) -> Option<usize> {
        self.attempts.iter().rposition(|attempt| attempt.index == index)
    }

    /// Whether this word can be spoken, and the learner has not asked for silence.
    pub(super) fn has_voice(&self, index: usize, session: &Session) -> bool {
        let term = &self.card(index).term;
        !self.is_looking && !term.mute && session.world().has_voice(&term.language.to_string())
    }
}
