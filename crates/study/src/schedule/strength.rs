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
pub(crate) enum Grasp {
    New,
    Learning,
    Known,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Due {
    /// The word is not in the schedule.
    #[default]
    Unmet,
    /// Whatever the clock says.
    AtOnce,
    On(Date),
    /// The first release called it learned.
    Never,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Strength {
    /// The memory, and the day of the rating that made it so.
    rated: Option<(MemoryState, Date)>,
    due: Due,
    /// Clean wins on the first release's ladder.
    rung: usize,
}

impl Strength {
    pub(crate) fn grasp(self) -> Grasp {
        match self.rated {
            _ if self.due == Due::Unmet => Grasp::New,
            Some((memory, _)) if memory.stability >= KNOWN => Grasp::Known,
            _ => Grasp::Learning,
        }
    }

    /// The day from which it is asked, if there is one.
    pub(crate) fn due(self, today: Date) -> Option<Date> {
        match self.due {
            Due::AtOnce => Some(today),
            Due::On(date) => Some(date),
            Due::Unmet | Due::Never => None,
        }
    }

    pub(crate) fn is_due(self, today: Date) -> bool {
        self.due(today).is_some_and(|date| date <= today)
    }

    /// Takes an answer. Only a day's first one rates, and a clock that is set back makes no new day.
    pub(crate) fn answer(&mut self, rating: Rating, date: Date) {
        let elapsed = self.rated.map(|(_, last)| days_between(last, date));
        if elapsed.is_none_or(|days| days > 0) {
            let review = FSRSReview { rating: rating as u32, delta_t: elapsed.unwrap_or(0) as u32 };
            let before = self.rated.map(|(memory, _)| memory);
            let after = MODEL.memory_state(FSRSItem { reviews: vec![review] }, before);
            self.rated = after.ok().map(|memory| (memory, date));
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
        } else if !is_clean_win {
            self.due = Due::AtOnce;
        }
    }

    /// Takes a round that the first release saved, by that release's rules.
    pub(crate) fn climb(&mut self, is_clean_win: bool, date: Date) {
        if !is_clean_win {
            *self = Self { due: Due::AtOnce, ..Self::default() };
        } else if self.is_due(date) {
            let (due, stability) = match LADDER.get(self.rung) {
                Some(&rest) => (Due::On(date.saturating_add(rest.days())), rest.min(20) as f32),
                None => (Due::Never, 2.0 * KNOWN),
            };
            let rated = Some((MemoryState { stability, difficulty: MIDDLING }, date));
            *self = Self { rated, due, rung: self.rung + 1 };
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
