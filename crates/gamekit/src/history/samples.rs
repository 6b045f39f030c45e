//! A world and records for tests.

use std::sync::Arc;

use jiff::Timestamp;

use super::{Logged, Mode, Record};
use crate::{Dice, Memory, Moment, Outcome, Program, Report, World, title};

/// Ada's world, at noon on a day of January 2026, with nothing saved.
pub(crate) fn world(day: i8) -> World {
    let noon = jiff::civil::date(2026, 1, day).at(12, 0, 0, 0);
    let noon = Moment { at: jiff::tz::TimeZone::UTC.to_timestamp(noon).unwrap(), local: noon };
    let world = World::new(Arc::new(Memory::default()), move || noon, Dice::seeded(1));
    world.overridden(Some("Ada"), false).unwrap()
}

/// The game that these records are of. It cannot be played.
pub(crate) fn program() -> Program {
    Program::of("game", title!("Game"), "", |_, _| unreachable!())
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
        moves: Vec::new(),
    }
}

pub(crate) fn daily(day: i8, attempt: u32, outcome: Outcome) -> Record {
    Record { mode: Mode::Daily, attempt: Some(attempt), ..record(day, outcome) }
}
