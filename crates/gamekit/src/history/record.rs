//! One line of the history, and which lines count.

use std::collections::HashMap;

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Logged, World, player_key};
use crate::{Outcome, Report};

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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Mode {
    Classic,
    Daily,
    Coach,
    Evil,
    Reverse,
    TwoPlayer,
}

impl Mode {
    /// The mode whose figures this one's rounds go to.
    pub(crate) fn counts_as(self) -> Self {
        if self == Self::Daily { Self::Classic } else { self }
    }
}

impl Logged for Record {
    const FILE: &'static str = "history.jsonl";
    const VERSION: u32 = 1;

    fn version(&self) -> u32 {
        self.v
    }

    fn at(&self) -> Timestamp {
        self.at
    }
}

impl World {
    /// Everyone's rounds that count.
    pub(crate) fn rounds(&self) -> Result<Vec<Record>, String> {
        self.read_log().map(settle)
    }

    /// The player's rounds. An unreadable history is no reason to stop playing.
    pub(crate) fn own_rounds(&self) -> Vec<Record> {
        let mut records = self.rounds().map_err(|why| self.warn(why)).unwrap_or_default();
        records.retain(|record| self.is_player(&record.player));
        records
    }
}

/// Leaves the records that count. Practice goes, and so does any go at a daily puzzle but the
/// first. A daily round that was begun stands as a loss, until the line of its end replaces it.
fn settle(records: impl IntoIterator<Item = Record>) -> Vec<Record> {
    let mut counted: Vec<Record> = Vec::new();
    let mut first_attempts = HashMap::new();
    for mut record in records.into_iter().filter(|record| !record.practice) {
        if record.mode != Mode::Daily {
            counted.push(record);
            continue;
        }
        let puzzle = (player_key(&record.player), record.game.clone(), record.date);
        let (attempt, begun) = first_attempts.entry(puzzle).or_insert((record.attempt, None));
        if *attempt != record.attempt {
            continue;
        }
        let place = begun.take().unwrap_or(counted.len());
        if record.round.outcome == Outcome::Begun {
            *begun = Some(place);
            record.round.outcome = Outcome::Lost;
        }
        match counted.get_mut(place) {
            Some(earlier) => *earlier = record,
            None => counted.push(record),
        }
    }
    counted
}

/// The rounds of one day's puzzle among one player's records.
pub(crate) fn daily_rounds<'a>(
    records: &'a [Record],
    game: &'a str,
    date: Date,
) -> impl Iterator<Item = &'a Record> {
    records.iter().filter(move |r| r.mode == Mode::Daily && r.date == date && r.game == game)
}

#[cfg(test)]
pub(crate) mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::Outcome::{Begun, Lost, Won};
    use crate::{Dice, Memory, Moment};

    /// Ada's world, at noon on a day of January 2026, with nothing saved.
    pub(crate) fn world(day: i8) -> World {
        let noon = jiff::civil::date(2026, 1, day).at(12, 0, 0, 0);
        let noon = Moment { at: jiff::tz::TimeZone::UTC.to_timestamp(noon).unwrap(), local: noon };
        let world = World::new(Arc::new(Memory::default()), move || noon, Dice::seeded(1));
        world.overridden(Some("Ada"), false).unwrap()
    }

    /// A classic round on a day of January 2026.
    pub(crate) fn record(day: i8, outcome: Outcome) -> Record {
        Record {
            v: Record::VERSION,
            at: Timestamp::UNIX_EPOCH,
            date: jiff::civil::date(2026, 1, day),
            player: "Ada".into(),
            game: "game".into(),
            mode: Mode::Classic,
            practice: false,
            attempt: None,
            round: Report::new(outcome, 3),
        }
    }

    pub(crate) fn daily(day: i8, attempt: u32, outcome: Outcome) -> Record {
        Record { mode: Mode::Daily, attempt: Some(attempt), ..record(day, outcome) }
    }

    fn outcomes<const N: usize>(records: [Record; N]) -> Vec<Outcome> {
        settle(records).iter().map(|record| record.round.outcome).collect()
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

    #[test]
    fn a_days_puzzle_is_found_by_game_and_date() {
        let other_game = Record { game: "other".into(), ..daily(1, 7, Won) };
        let records = [record(1, Won), other_game, daily(2, 7, Won), daily(1, 7, Lost)];
        let found: Vec<_> = daily_rounds(&records, "game", records[0].date).collect();
        assert_eq!((found.len(), found[0].round.outcome), (1, Lost));
    }
}
