//! A lesson is a `queue` of exercises. The `plan` chooses its words, and each `exercise` puts its
//! own question and takes its own answers. A new word goes through the steps of `teaching` first.

mod asking;
mod attempt;
mod choices;
mod commands;
mod correction;
mod exercise;
mod flashcard;
mod gone;
mod marking;
mod options;
mod plan;
mod queue;
mod state;
mod summary;
mod teaching;
mod tiles;
mod voice;
mod word;

use std::rc::Rc;

pub use attempt::{Attempt, Mark};
pub use flashcard::Flashcard;
use gamekit::{
    Command, Cue, Line, Move, Prompt, Question, Quiz, Refusal, Reply, Session, Title, View, title,
};
pub use options::{Ask, LessonOptions};
use plan::{MOST_WORDS, Plan};
use queue::Queue;
pub use state::Dealer;
use state::LessonState;
use text::t;
use word::LessonWord;

use crate::schedule::{CardId, Schedule};
use crate::term::StudyList;

/// The banner of a lesson.
pub const TITLE: Title = title!("Study", || t!(page_home_study));

/// A series of words to learn, and to give from memory. It is a [`Quiz`].
pub struct Lesson {
    words: Vec<Rc<LessonWord>>,
    queue: Queue,
    state: LessonState,
    ending: Ending,
}

/// What follows the last exercise.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Ending {
    Summary,
    /// The summary, and the offer of another lesson if more words wait.
    MayGoOn,
    /// That offer has been made, and the summary with it.
    Offered,
    Declined,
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
        let cards = if options.test { plan.cards.clone() } else { plan.waiting(&schedule) };
        Self::of_cards(cards, LessonState::new(schedule, plan, options, dealer, session), session)
    }

    /// What is due. `lists` are those of [`Schedule::lists`], as they are now.
    pub fn review(
        mut schedule: Schedule,
        lists: Vec<StudyList>,
        options: LessonOptions,
        dealer: Dealer,
        session: &mut Session,
    ) -> Self {
        let plan = Plan::of_schedule(lists, &mut schedule);
        let cards = plan.waiting(&schedule);
        Self::of_cards(cards, LessonState::new(schedule, plan, options, dealer, session), session)
    }

    /// Every word of `list`, due or not, but for those that were answered `earlier`. Its questions
    /// and verdicts follow from `list` alone, and an [`Attempt`]'s index is its entry's.
    pub fn whole_list(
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
        let word =
            |(index, (card, term))| LessonWord::new(index, card, term, vec![], options.teach);
        let words = words.map(word).collect::<Vec<_>>();
        let attempts = earlier.iter().filter(|it| it.index < words.len()).cloned().collect();
        let state = LessonState::new(schedule, plan, options, dealer, session);
        let mut lesson = Self::empty(LessonState { can_overrule: false, attempts, ..state });
        lesson.add(words, session);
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

    fn empty(state: LessonState) -> Self {
        Self { words: Vec::new(), queue: Queue::default(), state, ending: Ending::Summary }
    }

    fn of_cards(cards: Vec<CardId>, state: LessonState, session: &mut Session) -> Self {
        let mut lesson = Self::empty(state);
        lesson.add_cards(cards, session);
        lesson
    }

    /// As many as there is room for.
    fn add_cards(&mut self, mut cards: Vec<CardId>, session: &mut Session) {
        let LessonState { schedule, options, can_overrule, .. } = &self.state;
        if !options.test {
            cards.truncate(MOST_WORDS.saturating_sub(self.words.len()));
            self.ending = Ending::MayGoOn;
        }
        let word = |(id, index): (CardId, _)| {
            let card = &schedule.cards[id];
            let accepted = if *can_overrule { card.progress.accepted.clone() } else { Vec::new() };
            let is_taught = options.teach && card.needs_teaching();
            LessonWord::new(index, id, card.term.clone(), accepted, is_taught)
        };
        let words = cards.into_iter().zip(self.words.len()..).map(word).collect();
        self.add(words, session);
    }

    fn add(&mut self, words: Vec<LessonWord>, session: &mut Session) {
        let mut words: Vec<_> = words.into_iter().map(Rc::new).collect();
        self.words.extend(words.iter().cloned());
        self.state.total = self.words.len();
        if self.state.options.test {
            session.dice().shuffle(&mut words);
        }
        words.retain(|word| self.state.attempt_of(word).is_none());
        words.iter().for_each(|word| self.queue.add(word, &mut self.state, session.dice()));
    }

    fn settle_gone(&mut self, action: Move, session: &mut Session) -> Result<Reply, Refusal> {
        let agreed = Move::Guess(action.text()?).agreement()?;
        let kept = self.state.settle_gone(agreed);
        self.add_cards(kept, session);
        let news = if agreed { t!(lesson_gone_forgotten) } else { t!(lesson_gone_kept) };
        Ok(Reply::default().say(news))
    }

    fn offer_another(&mut self) -> Option<Question> {
        let has_more = !self.state.plan.waiting(&self.state.schedule).is_empty();
        if !(has_more && matches!(self.ending, Ending::MayGoOn | Ending::Offered)) {
            return None;
        }
        self.ending = Ending::Offered;
        let view = View::wrapped(self.state.summary(&self.words));
        Some(Question::new(t!(lesson_over), view, Prompt::yes_or_no(t!(lesson_another))))
    }

    fn go_on(&mut self, action: Move, session: &mut Session) -> Result<Reply, Refusal> {
        self.ending = if action.agreement()? { Ending::MayGoOn } else { Ending::Declined };
        if self.ending == Ending::MayGoOn {
            (self.words, self.state.attempts, self.state.steps_passed) = Default::default();
            self.add_cards(self.state.plan.waiting(&self.state.schedule), session);
        }
        Ok(Reply::default())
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
        let teach = self.words.iter().any(|word| word.is_taught);
        let rules = LessonOptions { teach, ..self.state.options }.rules().chain(practice);
        if self.words.is_empty() { Vec::new() } else { rules.map(Line::from).collect() }
    }

    fn question(&mut self, session: &mut Session) -> Option<Question> {
        if !self.state.plan.gone.is_empty() {
            return Some(self.state.offer_to_forget());
        }
        self.queue.refill(&self.state, session.dice());
        let asked = self.queue.current().map(|it| it.question(&mut self.state, session));
        self.state.speak(session);
        asked.or_else(|| self.offer_another())
    }

    fn take_answer(&mut self, action: Move, session: &mut Session) -> Result<Reply, Refusal> {
        if !self.state.plan.gone.is_empty() {
            return self.settle_gone(action, session);
        }
        let Some(exercise) = self.queue.current() else { return self.go_on(action, session) };
        let (reply, next) = exercise.take_answer(action, &mut self.state, session)?;
        self.queue.advance(next, &self.state, session.dice());
        Ok(if self.queue.is_empty() { reply.sound(Cue::Win) } else { reply })
    }

    fn summary(&self, _: &Session) -> Vec<Line> {
        match self.ending {
            Ending::Summary | Ending::MayGoOn => self.state.summary(&self.words),
            Ending::Offered | Ending::Declined => Vec::new(),
        }
    }
}
