//! A lesson is a queue of exercises. The `plan` chooses its words, and each `exercise` puts its
//! own question and takes its own answers.

mod asking;
mod attempt;
mod correction;
mod exercise;
mod flashcard;
mod gone;
mod marking;
mod options;
mod plan;
mod state;
mod summary;
mod word;

use std::collections::VecDeque;
use std::rc::Rc;

pub use attempt::{Attempt, Mark};
use exercise::{Exercise, Next};
pub use flashcard::Flashcard;
use gamekit::{Command, Cue, Line, Move, Question, Quiz, Refusal, Reply, Session, Title, title};
pub use options::{Ask, LessonOptions};
use plan::Plan;
pub use state::Dealer;
use state::LessonState;
use text::t;
use word::LessonWord;

use crate::schedule::{CardId, Schedule};
use crate::term::StudyList;

/// The banner of a lesson.
pub const TITLE: Title = title!("Study");

/// How many other exercises come before a missed word is asked again.
const GAP: usize = 5;

/// A series of words to give from memory. It is a [`Quiz`].
pub struct Lesson {
    words: Vec<Rc<LessonWord>>,
    /// The first is being asked.
    queue: VecDeque<Exercise>,
    state: LessonState,
}

impl Lesson {
    /// The words of `lists` that are due, then up to `new_a_day` new ones. A test has them all.
    pub fn daily(
        lists: Vec<StudyList>,
        new_a_day: usize,
        options: LessonOptions,
        dealer: Dealer,
        session: &mut Session,
    ) -> Self {
        let mut schedule = Schedule::for_session(session);
        let plan = Plan::of(lists, if options.test { 0 } else { new_a_day }, &mut schedule);
        let cards = if options.test { plan.cards.clone() } else { plan.for_today(&schedule) };
        Self::of_cards(cards, LessonState::new(schedule, plan, options, dealer), session)
    }

    /// All that is due. `lists` are those of [`Schedule::lists`], as they are now.
    pub fn review(
        mut schedule: Schedule,
        lists: Vec<StudyList>,
        options: LessonOptions,
        dealer: Dealer,
        session: &mut Session,
    ) -> Self {
        let plan = Plan::of_schedule(lists, &mut schedule);
        let cards = plan.for_today(&schedule);
        Self::of_cards(cards, LessonState::new(schedule, plan, options, dealer), session)
    }

    /// Every word of `list`, due or not, but for those that were answered `earlier`. Its questions
    /// and verdicts follow from `list` alone, and an [`Attempt`]'s index is its entry's.
    pub fn over(
        list: StudyList,
        options: LessonOptions,
        earlier: &[Attempt],
        dealer: Dealer,
        session: &mut Session,
    ) -> Self {
        let (mut schedule, terms) = (Schedule::for_session(session), Vec::from_iter(list.terms()));
        let mut plan = Plan::of(vec![list], 0, &mut schedule);
        plan.gone.clear();
        let words = plan.cards.clone().into_iter().zip(terms).enumerate();
        let words = words.map(|(index, (card, term))| LessonWord::new(index, card, term, vec![]));
        let state = LessonState::new(schedule, plan, options, dealer);
        let state = LessonState { can_overrule: false, ..state };
        let mut lesson = Self::new(words.map(Rc::new).collect(), state, session);
        for attempt in earlier {
            let place = lesson.queue.iter().position(|next| next.word.index == attempt.index);
            let answered = place.and_then(|place| lesson.queue.remove(place));
            lesson.state.attempts.extend(answered.map(|_| attempt.clone()));
        }
        lesson
    }

    /// Each word's first answer, in the order given. Only the last can still change.
    pub fn attempts(&self) -> &[Attempt] {
        &self.state.attempts
    }

    /// Whether every word has had its first answer. Missed ones may still be coming back.
    pub fn is_answered(&self) -> bool {
        self.state.attempts.len() == self.state.total
    }

    fn of_cards(cards: Vec<CardId>, state: LessonState, session: &mut Session) -> Self {
        let word = |(index, id)| {
            let card = &state.schedule.cards[id];
            let accepted =
                if state.can_overrule { card.progress.accepted.clone() } else { Vec::new() };
            Rc::new(LessonWord::new(index, id, card.term.clone(), accepted))
        };
        Self::new(cards.into_iter().enumerate().map(word).collect(), state, session)
    }

    fn new(words: Vec<Rc<LessonWord>>, state: LessonState, session: &mut Session) -> Self {
        let exercise = |word| Exercise::new(Rc::clone(word), state.options.ask, false);
        let mut queue: VecDeque<_> = words.iter().map(exercise).collect();
        if state.options.test {
            let dice = session.dice();
            (1..queue.len()).rev().for_each(|last| queue.swap(last, dice.index(last + 1)));
        }
        Self { state: LessonState { total: words.len(), ..state }, words, queue }
    }

    fn settle_gone(&mut self, action: Move) -> Result<Reply, Refusal> {
        let agreed = Move::Guess(action.text()?).agreement()?;
        for id in self.state.settle_gone(agreed) {
            let card = &self.state.schedule.cards[id];
            let (term, accepted) = (card.term.clone(), card.progress.accepted.clone());
            let word = Rc::new(LessonWord::new(self.words.len(), id, term, accepted));
            self.queue.push_back(Exercise::new(Rc::clone(&word), self.state.options.ask, false));
            self.words.push(word);
        }
        self.state.total = self.queue.len();
        Ok(Reply::default().say(if agreed {
            t!(lesson_gone_forgotten)
        } else {
            t!(lesson_gone_kept)
        }))
    }
}

impl Quiz for Lesson {
    fn title(&self) -> Title {
        TITLE
    }

    fn commands(&self) -> Vec<Command> {
        self.state.options.commands(self.state.can_overrule)
    }

    fn rules(&self, session: &Session) -> Vec<Line> {
        let practice = session.is_practice().then(|| t!(lesson_rule_practice));
        let rules = self.state.options.rules().chain(practice).map(Line::from);
        if self.words.is_empty() { Vec::new() } else { rules.collect() }
    }

    fn question(&mut self, session: &mut Session) -> Option<Question> {
        if !self.state.plan.gone.is_empty() {
            return Some(self.state.offer_to_forget());
        }
        Some(self.queue.front_mut()?.question(&self.state, session))
    }

    fn take_answer(&mut self, action: Move, session: &mut Session) -> Result<Reply, Refusal> {
        let asked = self.queue.front_mut().filter(|_| self.state.plan.gone.is_empty());
        let Some(exercise) = asked else { return self.settle_gone(action) };
        let (reply, next) = exercise.take_answer(action, &mut self.state, session)?;
        match next {
            Next::Stay => {}
            Next::Done => drop(self.queue.pop_front()),
            Next::Repeat => {
                let again = Exercise::new(Rc::clone(&exercise.word), self.state.options.ask, true);
                self.queue.pop_front();
                self.queue.insert(GAP.min(self.queue.len()), again);
            }
        }
        Ok(if self.queue.is_empty() { reply.sound(Cue::Win) } else { reply })
    }

    fn summary(&self, _: &Session) -> Vec<Line> {
        self.state.summary(&self.words)
    }
}
