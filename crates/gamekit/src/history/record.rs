//! One line of the history, and which lines count.

use std::collections::HashMap;

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Logged, World, player_key};
use crate::{Outcome, Report};

/// The name of the log of rounds.
pub const HISTORY: &str = "history.jsonl";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Record {
    pub(crate) v: u32,
    pub(crate) at: Timestamp,
    /// The local date; for a daily puzzle, the puzzle's.
    pub(crate) date: Date,
    pub(crate) player: String,
    pub(crate) game: String,
    pub(crate) mode: Mode,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) practice: bool,
    /// Ties together the lines of one go at a daily puzzle.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) attempt: Option<u32>,
    pub(crate) round: Report,
    /// All that has been played in that go, by which it can be taken up.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) moves: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Mode {
    Classic,
    Daily,
    Coach,
    Evil,
    Reverse,
    TwoPlayer,
    Liar,
    DailyLiar,
}

impl Mode {
    /// The mode whose figures this one's rounds go to.
    pub(crate) fn counts_as(self) -> Self {
        match self {
            Self::Daily => Self::Classic,
            Self::DailyLiar => Self::Liar,
            other => other,
        }
    }

    pub(crate) fn is_daily(self) -> bool {
        self.counts_as() != self
    }
}

impl Record {
    /// Whether this is a round of that day's puzzle.
    pub(crate) fn is_puzzle(&self, game: &str, mode: Mode, date: Date) -> bool {
        self.mode == mode && self.date == date && self.game == game
    }
}

impl Logged for Record {
    const FILE: &'static str = HISTORY;
    const VERSION: u32 = 1;

    fn version(&self) -> u32 {
        self.v
    }

    fn at(&self) -> Timestamp {
        self.at
    }
}

/// A finished round, as a game reads it back.
#[derive(Clone, Debug)]
pub struct SavedRound {
    /// When it ended.
    pub at: Timestamp,
    /// The local date.
    pub date: Date,
    /// How it went.
    pub report: Report,
}

impl World {
    /// The rounds of `game` that the player finished alone and by its usual rules, oldest first.
    pub fn ordinary_rounds(&self, game: &str) -> Vec<SavedRound> {
        let is_ordinary = |record: &Record| {
            record.game == game
                && record.round.outcome.is_over()
                && matches!(record.mode, Mode::Classic | Mode::Daily | Mode::Coach)
        };
        let saved = |Record { at, date, round, .. }| SavedRound { at, date, report: round };
        self.own_rounds().into_iter().filter(is_ordinary).map(saved).collect()
    }

    /// Everyone's rounds that count, under the names that they have today.
    pub(crate) fn rounds(&self) -> Result<Vec<Record>, String> {
        let mut records: Vec<Record> = self.read_log()?;
        for record in records.iter_mut().filter(|_| !self.renamings.is_empty()) {
            record.player = self.name_today(&record.player, record.at).into();
        }
        Ok(settle(records, self.today()))
    }

    /// The player's rounds. An unreadable history is no reason to stop playing.
    pub(crate) fn own_rounds(&self) -> Vec<Record> {
        let mut records = self.rounds().map_err(|why| self.warn(why)).unwrap_or_default();
        records.retain(|record| self.is_player(&record.player));
        records
    }
}

/// How far the first go at a daily puzzle has come.
struct Go {
    attempt: Option<u32>,
    moves: Vec<String>,
    /// Where its round under way is, among the records that count.
    begun: Option<usize>,
}

impl Go {
    /// Two windows or devices may have gone different ways. The first to move is the one that counts.
    fn leads_to(&self, record: &Record) -> bool {
        let opens_a_round = self.begun.is_none() && record.round.outcome == Outcome::Begun;
        let goes_on = match record.moves.strip_prefix(self.moves.as_slice()) {
            Some([]) => opens_a_round || record.moves.is_empty(),
            further => further.is_some(),
        };
        goes_on && self.attempt == record.attempt
    }
}

/// Leaves the records that count. Practice goes, and so does any go at a daily puzzle but the
/// first. A daily round that is begun and can no longer be taken up stands as a loss.
fn settle(records: impl IntoIterator<Item = Record>, today: Date) -> Vec<Record> {
    let mut counted: Vec<Record> = Vec::new();
    let mut goes = HashMap::new();
    for mut record in records.into_iter().filter(|record| !record.practice) {
        if !record.mode.is_daily() {
            counted.push(record);
            continue;
        }
        let puzzle = (player_key(&record.player), record.game.clone(), record.mode, record.date);
        let go = goes.entry(puzzle).or_insert(Go {
            attempt: record.attempt,
            moves: Vec::new(),
            begun: None,
        });
        if !go.leads_to(&record) {
            continue;
        }
        go.moves.clone_from(&record.moves);
        let place = go.begun.take().unwrap_or(counted.len());
        if record.round.outcome == Outcome::Begun {
            go.begun = Some(place);
            if record.date < today || record.moves.is_empty() {
                record.round.outcome = Outcome::Lost;
            }
        }
        match counted.get_mut(place) {
            Some(earlier) => *earlier = record,
            None => counted.push(record),
        }
    }
    counted
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Outcome::{Begun, Lost, Won};
    use crate::history::samples::{daily, record};

    fn outcomes<const N: usize>(records: [Record; N]) -> Vec<Outcome> {
        settle(records, jiff::civil::date(2026, 1, 2))
            .iter()
            .map(|record| record.round.outcome)
            .collect()
    }

    #[test]
    fn a_begun_daily_is_lost_until_it_is_finished() {
        assert_eq!(outcomes([daily(1, 7, Begun)]), [Lost]);
        assert_eq!(outcomes([daily(1, 7, Begun), record(1, Lost), daily(1, 7, Won)]), [Won, Lost]);
        assert_eq!(
            outcomes([daily(1, 7, Begun), daily(1, 7, Won), daily(1, 7, Begun)]),
            [Won, Lost]
        );
    }

    #[test]
    fn only_the_first_go_at_a_daily_counts_and_practice_never_does() {
        let shouted = Record { player: "ADA".into(), ..daily(1, 8, Won) };
        assert_eq!(outcomes([daily(1, 7, Begun), shouted, daily(2, 8, Won)]), [Lost, Won]);
        assert_eq!(outcomes([Record { practice: true, ..record(1, Won) }]), []);
    }

    fn moved(day: i8, moves: &str, outcome: Outcome) -> Record {
        Record { moves: moves.chars().map(String::from).collect(), ..daily(day, 7, outcome) }
    }

    #[test]
    fn a_daily_with_its_moves_waits_until_its_day_is_over() {
        assert_eq!(outcomes([moved(1, "m", Begun), moved(2, "m", Begun)]), [Lost, Begun]);
    }

    #[test]
    fn a_second_window_can_neither_take_a_move_back_nor_count_a_round_twice() {
        let (first, second) = (moved(2, "m", Begun), moved(2, "mx", Begun));
        assert_eq!(outcomes([first.clone(), second.clone(), moved(2, "mt", Won)]), [Begun]);
        assert_eq!(outcomes([second, first.clone(), moved(2, "mxt", Won)]), [Won]);
        assert_eq!(outcomes([first, moved(2, "mt", Won), moved(2, "mt", Won)]), [Won]);
        assert_eq!(outcomes([moved(2, "m", Won), moved(2, "m", Begun)]), [Won, Begun]);
    }
}
