//! The numbers that a series of rounds adds up to.

use std::collections::{BTreeMap, HashSet};

use jiff::civil::Date;
use serde::Serialize;
use text::t;

use super::{Mode, Record};
use crate::{Outcome, Report};

/// One player's figures in one mode of one game.
#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct Figures {
    pub(crate) played: u64,
    pub(crate) won: u64,
    /// All that were made, in rounds won and lost.
    #[serde(skip)]
    pub(crate) guesses: u64,
    pub(crate) streak: u64,
    pub(crate) best_streak: u64,
    pub(crate) fewest_guesses: Option<u32>,
    pub(crate) best_level: Option<u32>,
    pub(crate) points: Option<u64>,
    pub(crate) best_points: Option<u32>,
    /// Rounds won, by the guesses that they took.
    pub(crate) histogram: BTreeMap<u32, u64>,
}

impl Figures {
    pub(crate) fn of<'a>(records: impl IntoIterator<Item = &'a Record>, mode: Mode) -> Self {
        let mut figures = Self::default();
        let in_mode = records.into_iter().filter(|r| r.mode.counts_as() == mode.counts_as());
        in_mode.for_each(|record| figures.add(&record.round));
        figures
    }

    pub(crate) fn add(&mut self, round: &Report) {
        if !round.outcome.is_decided() {
            return;
        }
        self.played += 1;
        self.guesses += u64::from(round.guesses);
        if let Some(points) = round.points {
            *self.points.get_or_insert(0) += u64::from(points);
        }
        if round.outcome == Outcome::Lost {
            self.streak = 0;
            return;
        }
        self.won += 1;
        *self.histogram.entry(round.guesses).or_default() += 1;
        if round.assisted {
            return;
        }
        self.streak += 1;
        self.best_streak = self.best_streak.max(self.streak);
        if round.custom {
            return;
        }
        self.best_level = self.best_level.max(round.level);
        self.best_points = self.best_points.max(round.points);
        // Levels and words differ in size, so their guesses cannot be compared.
        if round.level.is_none() && round.points.is_none() {
            self.fewest_guesses = self.fewest_guesses.into_iter().chain([round.guesses]).min();
        }
    }

    /// A sentence for the best record of `before` that these figures beat.
    pub(crate) fn new_record(&self, before: &Self) -> Option<String> {
        let beaten =
            |now: Option<u32>, then: Option<u32>| now.filter(|_| then.is_some() && now != then);
        let level = beaten(self.best_level, before.best_level);
        let points = beaten(self.best_points, before.best_points);
        let guesses = beaten(self.fewest_guesses, before.fewest_guesses);
        let streak = Some(self.best_streak).filter(|&streak| streak > before.best_streak.max(1));
        (level.map(|level| t!(stats_record_level, level)))
            .or(points.map(|points| t!(stats_record_points, points)))
            .or(guesses.map(|count| t!(stats_record_guesses, count)))
            .or(streak.map(|count| t!(stats_record_streak, count)))
    }
}

/// Days in a row with a daily puzzle played. Today's may still be to come.
pub(crate) fn daily_streak<'a>(
    records: impl IntoIterator<Item = &'a Record>,
    today: Date,
) -> usize {
    let days: HashSet<_> =
        records.into_iter().filter(|r| r.mode.is_daily()).map(|r| r.date).collect();
    let back = std::iter::successors(Some(today), |day| day.yesterday().ok());
    back.skip(usize::from(!days.contains(&today))).take_while(|day| days.contains(day)).count()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Outcome::{Lost, Skipped, Won};
    use crate::history::samples::{daily, record};

    fn after(rounds: &[Report]) -> Figures {
        let mut figures = Figures::default();
        rounds.iter().for_each(|round| figures.add(round));
        figures
    }

    fn celebrated(rounds: &[Report]) -> Option<String> {
        after(rounds).new_record(&after(&rounds[..rounds.len() - 1]))
    }

    #[test]
    fn streaks_totals_and_the_histogram_add_up() {
        let rounds = [(Won, 4), (Won, 2), (Skipped, 0), (Won, 4), (Lost, 1), (Won, 5)];
        let figures = after(&rounds.map(|(outcome, guesses)| Report::new(outcome, guesses)));
        assert_eq!(
            (figures.played, figures.won, figures.streak, figures.best_streak),
            (5, 4, 1, 3)
        );
        assert_eq!(figures.fewest_guesses, Some(2));
        assert_eq!(figures.histogram, [(2, 1), (4, 2), (5, 1)].into());
    }

    #[test]
    fn a_record_is_celebrated_only_when_an_earlier_one_is_fairly_beaten() {
        let (won, lost) = (|guesses| Report::new(Won, guesses), Report::new(Lost, 5));
        assert_eq!(celebrated(&[won(4)]), None);
        assert_eq!(celebrated(&[won(4), lost.clone(), won(4)]), None);
        assert_eq!(celebrated(&[won(4), won(3)]).unwrap(), "New record: 3 guesses!");
        assert_eq!(celebrated(&[won(4), won(5)]).unwrap(), "New record: 2 wins in a row!");
        assert_eq!(celebrated(&[won(4), Report { assisted: true, ..won(1) }]), None);
        assert_eq!(celebrated(&[won(4), lost, Report { custom: true, ..won(1) }]), None);
    }

    #[test]
    fn levels_and_points_have_records_of_their_own() {
        let level = |n| Report { level: Some(n), ..Report::new(Won, 9 - n) };
        let points = |n| Report { points: Some(n), ..Report::new(Won, 9) };
        assert_eq!(celebrated(&[level(1), level(2)]).unwrap(), "New record: level 2 cleared!");
        assert_eq!(celebrated(&[points(30), points(70)]).unwrap(), "New record: 70 points!");
        assert_eq!(after(&[points(30), points(70)]).points, Some(100));
        assert_eq!(after(&[level(1), points(30)]).fewest_guesses, None);
    }

    #[test]
    fn dailies_count_as_ordinary_play_and_other_modes_apart() {
        let records =
            [record(1, Won), daily(1, 1, Won), Record { mode: Mode::Evil, ..record(1, Won) }];
        let played = |mode| Figures::of(&records, mode).played;
        assert_eq!([Mode::Classic, Mode::Evil, Mode::Coach].map(played), [2, 1, 0]);
    }

    #[test]
    fn the_daily_streak_counts_days_played_until_one_is_missed() {
        let records = [daily(1, 1, Won), daily(3, 1, Won), daily(4, 1, Lost), record(5, Won)];
        let streak = |day| daily_streak(&records, jiff::civil::date(2026, 1, day));
        assert_eq!([4, 5, 6].map(streak), [2, 2, 0]);
    }
}
