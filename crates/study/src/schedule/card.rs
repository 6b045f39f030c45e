//! One word in one direction, and all that has happened to it.

use super::encounter::Encounter;
use jiff::civil::Date;

use super::journal::Deed;
use super::strength::{Rating, Strength};
use crate::term::Term;

#[derive(Debug, Default)]
pub(crate) struct Card {
    /// Its name in the log.
    pub(super) id: String,
    pub(crate) term: Term,
    /// Whether the log has this very term.
    pub(super) is_logged: bool,
    pub(crate) strength: Strength,
    /// The day on which a lesson asked it as a new word.
    pub(crate) begun: Option<Date>,
    /// What was typed at each miss, the latest last. Empty where nothing was.
    pub(crate) misses: Vec<String>,
    /// It was taken out of the schedule once.
    pub(crate) was_forgotten: bool,
    /// Right answers that the list did not foresee.
    pub(crate) accepted: Vec<String>,
    /// While the last answer can be overruled: the strength before it, and its day.
    before_miss: Option<(Strength, Date)>,
}

impl Card {
    pub(super) fn new(id: String, term: Term) -> Self {
        Self { id, term, ..Self::default() }
    }

    pub(super) fn apply(&mut self, deed: Deed, typed: String, date: Date) {
        match deed {
            Deed::Right => self.answer(Rating::Good, typed, date),
            Deed::Nearly => self.answer(Rating::Hard, typed, date),
            Deed::Wrong => self.answer(Rating::Again, typed, date),
            Deed::Overruled => {
                let Some((strength, date)) = self.before_miss else { return };
                self.strength = strength;
                self.misses.pop();
                self.answer(Rating::Good, typed, date);
            }
            Deed::Accepted => self.accepted.push(typed),
            Deed::Mended => {}
            Deed::Forgotten => {
                let Self { id, term, is_logged, .. } = std::mem::take(self);
                *self = Self { is_logged, was_forgotten: true, ..Self::new(id, term) };
            }
        }
    }

    pub(super) fn meet(&mut self, round: &Encounter) {
        match round.word.misses {
            Some(misses) => self.strength.round(round.is_clean_win, misses, round.date),
            None => self.strength.climb(round.is_clean_win, round.date),
        }
        self.misses.extend((!round.is_clean_win).then(String::new));
    }

    fn answer(&mut self, rating: Rating, typed: String, date: Date) {
        if self.strength == Strength::default() {
            self.begun = Some(date);
        }
        // A round of hangman that was won is hard too, but nothing was typed amiss in it.
        let is_miss = rating == Rating::Again || rating == Rating::Hard && !typed.is_empty();
        self.before_miss = is_miss.then_some((self.strength, date));
        self.misses.extend(self.before_miss.map(|_| typed));
        self.strength.answer(rating, date);
    }
}
