//! One word in one direction, and all that has happened to it.

use jiff::civil::Date;

use super::card_state::{CardState, Rating, Stage};
use super::hangman_round::HangmanRound;
use super::log::Event;
use crate::term::{ListKey, Term};

#[derive(Debug, Default)]
pub(crate) struct Card {
    /// Its name in the log.
    pub(super) key: String,
    pub(crate) term: Term,
    /// The word as an earlier release read it, if that was otherwise. Old rounds call it so.
    pub(super) v1_word: Option<String>,
    /// The files that it was saved under before. Its latest may be a file of another device's.
    pub(super) earlier_files: Vec<ListKey>,
    /// Whether the log has this very term.
    pub(super) is_logged: bool,
    pub(crate) state: CardState,
    /// The day on which a lesson asked it as a new word.
    pub(crate) begun: Option<Date>,
    /// What was typed at each miss, the latest last. Empty where nothing was.
    pub(crate) misses: Vec<String>,
    /// It was taken out of the schedule once.
    pub(crate) was_forgotten: bool,
    /// Right answers that the list did not foresee.
    pub(crate) accepted: Vec<String>,
    /// While the last answer can be overruled: the state before it, and its day.
    before_miss: Option<(CardState, Date)>,
}

impl Card {
    pub(super) fn new(key: String, term: Term) -> Self {
        Self { key, term, ..Self::default() }
    }

    pub(super) fn apply(&mut self, event: Event, typed: String, date: Date) {
        match event {
            Event::Right => self.answer(Rating::Good, typed, date),
            Event::Nearly => self.answer(Rating::Hard, typed, date),
            Event::Wrong => self.answer(Rating::Again, typed, date),
            Event::Overruled => {
                let Some((state, date)) = self.before_miss else { return };
                self.state = state;
                self.misses.pop();
                self.answer(Rating::Good, typed, date);
            }
            Event::Accepted => self.accepted.push(typed),
            Event::Edited => {}
            Event::Forgotten => {
                let Self { key, term, v1_word, is_logged, .. } = std::mem::take(self);
                *self = Self { v1_word, is_logged, was_forgotten: true, ..Self::new(key, term) };
            }
        }
    }

    pub(super) fn apply_round(&mut self, round: &HangmanRound) {
        match round.word.misses {
            Some(misses) => self.state.round(round.is_clean_win, misses, round.date),
            None => self.state.first_release_round(round.is_clean_win, round.date),
        }
        self.misses.extend((!round.is_clean_win).then(String::new));
    }

    pub(crate) fn is_new(&self) -> bool {
        self.state.stage() == Stage::New
    }

    fn answer(&mut self, rating: Rating, typed: String, date: Date) {
        if self.state == CardState::default() {
            self.begun = Some(date);
        }
        // A round of hangman that was won is hard too, but nothing was typed amiss in it.
        let is_miss = rating == Rating::Again || rating == Rating::Hard && !typed.is_empty();
        self.before_miss = is_miss.then_some((self.state, date));
        self.misses.extend(self.before_miss.map(|_| typed));
        self.state.answer(rating, date);
    }
}
