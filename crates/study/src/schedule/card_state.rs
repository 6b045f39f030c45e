//! How well one word is remembered, and so when it is due: FSRS-6, in whole days.

use std::sync::LazyLock;

use fsrs::{FSRS, FSRSItem, FSRSReview, MemoryState};
use jiff::ToSpan;
use jiff::civil::Date;
use serde::Serialize;

const RETENTION: f32 = 0.9;
/// The stability, in days, from which a word is known.
const KNOWN: f32 = 21.0;
/// The first release's days of rest after each clean win. One more win, and a word was learned.
const LADDER: [i32; 5] = [1, 3, 7, 16, 35];
/// FSRS's difficulty runs from 1 to 10, and the ladder told nothing of it.
const MIDDLING: f32 = 5.0;

static MODEL: LazyLock<FSRS> = LazyLock::new(FSRS::default);

/// With FSRS's numbers. No answer is Easy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rating {
    Again = 1,
    Hard = 2,
    Good = 3,
}

/// How far a word has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Stage {
    New,
    Learning,
    Known,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Due {
    /// The word is not in the schedule.
    #[default]
    Unscheduled,
    /// Whatever the clock says.
    AtOnce,
    On(Date),
    /// The first release called it learned.
    Never,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct CardState {
    /// The memory, and the day of the rating that made it so.
    rated: Option<(MemoryState, Date)>,
    due: Due,
    /// Clean wins on the first release's ladder.
    rung: usize,
    /// It has not been right since its last miss, and so is due whatever its rest.
    pub(super) is_missed: bool,
    /// How many of its latest ratings were Again.
    pub(super) days_missed: usize,
}

impl CardState {
    pub(crate) fn stage(self) -> Stage {
        match self.rated {
            _ if self.due == Due::Unscheduled => Stage::New,
            Some((memory, _)) if memory.stability >= KNOWN => Stage::Known,
            _ => Stage::Learning,
        }
    }

    /// The day from which it is asked, if there is one.
    pub(crate) fn due(self, today: Date) -> Option<Date> {
        match self.due {
            Due::AtOnce => Some(today),
            Due::On(date) if self.is_missed => Some(date.min(today)),
            Due::On(date) => Some(date),
            Due::Never if self.is_missed => Some(today),
            Due::Unscheduled | Due::Never => None,
        }
    }

    fn is_due(self, today: Date) -> bool {
        self.due(today).is_some_and(|date| date <= today)
    }

    /// The higher, the likelier it is to have been forgotten by `today`.
    pub(crate) fn risk(self, today: Date) -> f32 {
        match self.rated.filter(|_| !self.is_missed && self.due != Due::AtOnce) {
            Some((memory, last)) => days_between(last, today) as f32 / memory.stability,
            None => f32::INFINITY,
        }
    }

    pub(super) fn make_due(&mut self) {
        self.due = Due::AtOnce;
    }

    pub(super) fn return_tomorrow(&mut self, today: Date) {
        self.due = Due::On(today.saturating_add(1.day()));
    }

    /// Takes an answer. Only a day's first one rates, and a change of zone makes no new day.
    pub(crate) fn answer(&mut self, rating: Rating, date: Date) {
        let elapsed = self.rated.map(|(_, last)| days_between(last, date));
        if elapsed.is_none_or(|days| days > 0) {
            let review = FSRSReview { rating: rating as u32, delta_t: elapsed.unwrap_or(0) as u32 };
            let before = self.rated.map(|(memory, _)| memory);
            let after = MODEL.memory_state(FSRSItem { reviews: vec![review] }, before);
            self.rated = after.ok().map(|memory| (memory, date));
            self.days_missed = if rating == Rating::Again { self.days_missed + 1 } else { 0 };
        } else if matches!(self.due, Due::On(_)) {
            return;
        }
        self.due = self.rated.map_or(Due::AtOnce, |(memory, last)| {
            let rest = MODEL.next_interval(Some(memory.stability), RETENTION, 0).round().max(1.0);
            Due::On(last.saturating_add((rest as i32).days()))
        });
    }

    /// Takes a round of hangman, which gives letters away and so proves less than an answer.
    pub(crate) fn round(&mut self, is_clean_win: bool, misses: u32, date: Date) {
        if self.is_due(date) {
            self.answer(Rating::of_round(is_clean_win, misses), date);
            self.is_missed = !is_clean_win;
        } else if !is_clean_win {
            self.make_due();
        }
    }

    /// Takes a round that the first release saved, by that release's rules.
    pub(crate) fn first_release_round(&mut self, is_clean_win: bool, date: Date) {
        if !is_clean_win {
            *self = Self { due: Due::AtOnce, ..Self::default() };
        } else if self.is_due(date) {
            let (due, stability) = match LADDER.get(self.rung) {
                Some(&rest) => (Due::On(date.saturating_add(rest.days())), rest.min(20) as f32),
                None => (Due::Never, 2.0 * KNOWN),
            };
            let rated = Some((MemoryState { stability, difficulty: MIDDLING }, date));
            *self = Self { rated, due, rung: self.rung + 1, ..Self::default() };
        }
    }
}

impl Rating {
    pub(crate) fn of_round(is_clean_win: bool, misses: u32) -> Self {
        if is_clean_win && misses <= 1 { Self::Hard } else { Self::Again }
    }
}

pub(crate) fn days_between(earlier: Date, later: Date) -> i64 {
    later.duration_since(earlier).as_hours() / 24
}

#[cfg(test)]
mod tests {
    use Rating::{Again, Good, Hard};

    use super::*;

    fn day(number: i64) -> Date {
        Date::constant(2026, 3, 1) + number.days()
    }

    /// The rest after each rating, which is given so many days after it was due.
    fn rests(ratings: impl IntoIterator<Item = (Rating, i64)>) -> Vec<i64> {
        let (mut state, mut due) = (CardState::default(), day(0));
        let rest = |(rating, late): (Rating, i64)| {
            let today = due + late.days();
            state.answer(rating, today);
            due = state.due(today).unwrap();
            days_between(today, due)
        };
        ratings.into_iter().map(rest).collect()
    }

    fn rated(ratings: &[(Rating, i64)]) -> CardState {
        let mut state = CardState::default();
        ratings.iter().for_each(|&(rating, number)| state.answer(rating, day(number)));
        state
    }

    /// From PyPI's fsrs 6.3.4, with no learning steps and no fuzz.
    #[test]
    fn the_rests_are_those_of_the_reference() {
        let on_time = |ratings: &[Rating]| rests(ratings.iter().map(|&rating| (rating, 0)));
        assert_eq!(on_time(&[Good; 4]), [2, 11, 46, 163]);
        assert_eq!(on_time(&[Hard; 7]), [1, 3, 7, 12, 18, 25, 33]);
        assert_eq!(on_time(&[Again, Good, Good, Good, Good, Good]), [1, 2, 6, 17, 44, 102]);
        assert_eq!(on_time(&[Good, Good, Good, Again, Good, Good]), [2, 11, 46, 3, 8, 19]);
        assert_eq!(on_time(&[Good, Hard, Good, Hard, Good, Again]), [2, 8, 26, 57, 128, 4]);
        let off_time = [(Good, 0), (Good, 30), (Again, 100), (Hard, 5), (Good, -1)];
        assert_eq!(rests(off_time), [2, 38, 3, 9, 17]);
    }

    #[test]
    fn only_a_days_first_answer_rates_and_an_earlier_day_is_no_new_one() {
        assert_eq!(rated(&[(Good, 0), (Again, 0), (Again, -3)]), rated(&[(Good, 0)]));
        assert_eq!(rated(&[(Again, 0), (Good, 0)]).due(day(0)), Some(day(1)));
    }

    #[test]
    fn a_word_is_known_from_a_stability_of_three_weeks() {
        let hard = [0, 1, 4, 11, 23, 41].map(|number| (Hard, number));
        let stages = [0, 5, 6].map(|answers| rated(&hard[..answers]).stage());
        assert_eq!(stages, [Stage::New, Stage::Learning, Stage::Known]);
    }

    #[test]
    fn hangman_rates_only_a_word_that_is_due() {
        let after = |number, is_clean_win, misses| {
            let mut state = rated(&[(Good, 0)]);
            state.round(is_clean_win, misses, day(number));
            state
        };
        assert_eq!(after(1, true, 6), rated(&[(Good, 0)]));
        assert!(after(1, false, 0).is_due(day(-9)));
        assert_eq!(after(2, true, 1), rated(&[(Good, 0), (Hard, 2)]));
        let again = rated(&[(Good, 0), (Again, 2)]);
        assert_eq!(after(2, true, 2), again);
        assert_eq!(after(2, false, 0), CardState { is_missed: true, ..again });
    }

    #[test]
    fn the_first_releases_rounds_keep_their_days_and_what_they_learned() {
        let mut state = CardState::default();
        state.first_release_round(false, day(0));
        for (today, next) in [(0, 1), (1, 4), (4, 11), (11, 27), (27, 62)] {
            state.first_release_round(true, day(today));
            state.first_release_round(true, day(next - 1));
            assert_eq!((state.due(day(0)), state.stage()), (Some(day(next)), Stage::Learning));
        }
        state.first_release_round(true, day(62));
        assert_eq!((state.due(day(999)), state.stage()), (None, Stage::Known));
        assert_eq!(state.rated.map(|(memory, _)| memory.stability), Some(42.0));
        state.first_release_round(false, day(63));
        assert_eq!((state.due(day(63)), state.stage()), (Some(day(63)), Stage::Learning));
    }
}
