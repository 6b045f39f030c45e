//! One word with its meaning, in one direction, and all that has happened to it.

use jiff::civil::Date;

use super::card_state::{CardState, Rating, Stage};
use super::hangman_round::HangmanRound;
use super::log::Event;
use crate::term::Term;

/// A word that was missed on so many of its days running is taught again.
const MOST_DAYS_MISSED: usize = 2;

#[derive(Debug, Default)]
pub(crate) struct Card {
    /// Its name in the log.
    pub(super) key: String,
    pub(crate) term: Term,
    /// As other lists have it.
    pub(super) shared: Vec<Term>,
    /// Every term that the log has for it, mended ones too. Rounds of hangman may use any.
    pub(super) logged_terms: Vec<Term>,
    /// Whether the log's latest term is this very one.
    pub(super) is_logged: bool,
    /// Its list no longer has it, so it is not asked.
    pub(crate) is_removed: bool,
    pub(crate) progress: Progress,
}

/// All that is lost when a word is forgotten.
#[derive(Debug, Default)]
pub(crate) struct Progress {
    pub(crate) state: CardState,
    /// The day on which a lesson took it as a new word.
    pub(crate) begun: Option<Date>,
    /// What was typed at each miss, the latest last. Empty where nothing was.
    pub(crate) misses: Vec<String>,
    /// It was taken out of the schedule once.
    pub(crate) was_forgotten: bool,
    /// Right answers that the list did not foresee.
    pub(crate) accepted: Vec<String>,
    /// The last step of teaching that it passed, and the day, until it is asked.
    taught: Option<(Event, Date)>,
    /// The last answer, if it was a miss and so can be overruled.
    last_miss: Option<Answer>,
}

/// All that is needed to rate a first answer again.
#[derive(Clone, Copy, Debug)]
struct Answer {
    before: CardState,
    date: Option<Date>,
    was_taught: bool,
}

impl Card {
    pub(super) fn new(key: String, term: Term) -> Self {
        Self { key, term, ..Self::default() }
    }

    pub(super) fn logged(key: String, term: Term, logged_terms: Vec<Term>) -> Self {
        Self { logged_terms, is_logged: true, ..Self::new(key, term) }
    }

    /// Its terms in all the lists that have it.
    pub(super) fn terms(&self) -> impl Iterator<Item = &Term> {
        [&self.term].into_iter().chain(&self.shared)
    }

    /// Only hangman has dealt with it.
    pub(super) fn is_only_played(&self) -> bool {
        self.logged_terms.is_empty() && !self.is_new()
    }

    pub(crate) fn is_new(&self) -> bool {
        self.stage() == Stage::New
    }

    /// It has not been right since its last miss.
    pub(crate) fn is_missed(&self) -> bool {
        self.progress.state.is_missed
    }

    pub(crate) fn stage(&self) -> Stage {
        self.progress.state.stage()
    }

    /// The day from which it is asked, if there is one.
    pub(crate) fn due(&self, today: Date) -> Option<Date> {
        self.progress.state.due(today).filter(|_| !self.is_removed)
    }

    pub(crate) fn is_due(&self, today: Date) -> bool {
        self.due(today).is_some_and(|date| date <= today)
    }

    /// The last step of teaching that it passed today, if it has not been asked since.
    pub(crate) fn step_passed(&self, today: Date) -> Option<Event> {
        self.progress.taught.filter(|&(_, date)| date == today).map(|(step, _)| step)
    }

    pub(crate) fn needs_teaching(&self) -> bool {
        self.is_new() || self.progress.state.days_missed >= MOST_DAYS_MISSED
    }

    /// `date` is `None` if the clock was wrong.
    pub(super) fn apply(&mut self, event: Event, typed: String, date: Option<Date>) {
        let progress = &mut self.progress;
        match event {
            Event::Met | Event::Chose | Event::Built => {
                progress.begin(date);
                progress.taught = date.map(|date| (event, date));
            }
            Event::Right => progress.first_answer(Rating::Good, typed, date),
            Event::Nearly => progress.first_answer(Rating::Hard, typed, date),
            Event::Wrong => progress.first_answer(Rating::Again, typed, date),
            Event::Recovered => progress.state.is_missed = false,
            Event::Lapsed => progress.state.is_missed = true,
            Event::Overruled => {
                let Some(answer) = progress.last_miss else { return };
                progress.misses.pop();
                progress.rate(answer, Rating::Good, typed);
            }
            Event::Accepted => progress.accepted.push(typed),
            Event::Added => progress.state.make_due(),
            Event::Edited => {}
            Event::Removed => self.is_removed = true,
            Event::Kept => self.is_removed = false,
            Event::Forgotten => {
                self.progress = Progress { was_forgotten: true, ..Progress::default() };
                self.is_removed = false;
            }
        }
    }

    pub(super) fn apply_round(&mut self, round: &HangmanRound) {
        let (state, is_clean_win) = (&mut self.progress.state, round.is_clean_win);
        match round.word.misses {
            _ if round.word.casual && state.stage() == Stage::New => return,
            _ if round.is_misdated && is_clean_win => {}
            _ if round.is_misdated => state.make_due(),
            Some(misses) => state.round(is_clean_win, misses, round.date),
            None => state.first_release_round(is_clean_win, round.date),
        }
        self.progress.misses.extend((!is_clean_win).then(String::new));
    }
}

impl Progress {
    fn begin(&mut self, date: Option<Date>) {
        if self.state.stage() == Stage::New {
            self.begun = date;
        }
    }

    fn first_answer(&mut self, rating: Rating, typed: String, date: Option<Date>) {
        self.begin(date);
        let was_taught = self.taught.take().is_some_and(|(_, day)| Some(day) == date);
        self.rate(Answer { before: self.state, date, was_taught }, rating, typed);
    }

    fn rate(&mut self, answer: Answer, rating: Rating, typed: String) {
        // A round of hangman that was won is hard too, but nothing was typed amiss in it.
        let is_slip = rating == Rating::Hard && !typed.is_empty();
        self.last_miss = (rating == Rating::Again || is_slip).then_some(answer);
        self.misses.extend(self.last_miss.map(|_| typed));
        self.state = answer.before;
        match answer.date {
            Some(date) => self.state.answer(rating, date),
            None if self.state.stage() == Stage::New => self.state.make_due(),
            None => {}
        }
        if let Some(date) = answer.date.filter(|_| answer.was_taught) {
            self.state.return_tomorrow(date);
        }
        self.state.is_missed = rating == Rating::Again || is_slip && answer.before.is_missed;
    }
}
