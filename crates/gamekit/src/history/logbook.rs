//! Saving the rounds of one session as they happen.

use jiff::civil::Date;

use super::log::line_of;
use super::{Figures, Logged, Mode, Record, World, daily_rounds, daily_streak};
use crate::wording::count;
use crate::{Line, Outcome, Report, Tone};

pub(crate) struct Logbook {
    pub(crate) mode: Mode,
    pub(crate) practice: bool,
    /// Who is guessing, when that is not the world's player.
    pub(crate) guest: Option<String>,
    game: &'static str,
    daily: Option<Date>,
    /// Set once today's puzzle is at stake.
    attempt: Option<u32>,
    round_is_marked_begun: bool,
    /// The player's rounds of this game, read only when first needed.
    records: Option<Vec<Record>>,
    /// Carried along from the first round saved, so that a long run stays linear.
    figures: Option<Figures>,
}

impl Logbook {
    pub(crate) fn new(game: &'static str, mode: Mode, practice: bool, daily: Option<Date>) -> Self {
        Self {
            mode,
            practice,
            guest: None,
            game,
            daily,
            attempt: None,
            round_is_marked_begun: false,
            records: None,
            figures: None,
        }
    }

    pub(crate) fn daily(&self) -> Option<Date> {
        self.daily
    }

    pub(crate) fn daily_is_begun(&self) -> bool {
        self.attempt.is_some()
    }

    pub(crate) fn daily_is_taken(&mut self, world: &World) -> bool {
        let game = self.game;
        self.daily
            .is_some_and(|date| daily_rounds(self.records(world), game, date).next().is_some())
    }

    pub(crate) fn records(&mut self, world: &World) -> &mut Vec<Record> {
        self.records.get_or_insert_with(|| {
            world.own_rounds().into_iter().filter(|record| record.game == self.game).collect()
        })
    }

    /// Makes sure that a round under way is a loss however the process ends.
    pub(crate) fn note_progress(&mut self, world: &World, round: Report) {
        if round.outcome == Outcome::Fresh && !self.daily_is_begun() {
            return world.storage().stand_by(Record::FILE, &[]);
        }
        let mut record = self.record(world, Report { outcome: Outcome::Begun, ..round });
        // Not even a kill may buy a second try at a daily puzzle.
        if self.daily.is_some() && !std::mem::replace(&mut self.round_is_marked_begun, true) {
            world.log(&record);
        }
        record.round.outcome = Outcome::Lost;
        world.save(|storage| line_of(&record).map(|line| storage.stand_by(Record::FILE, &line)));
    }

    /// Saves a finished round, and tells of a record that it set.
    pub(crate) fn save(&mut self, world: &World, round: &Report) -> Option<String> {
        let record = self.record(world, round.clone());
        self.round_is_marked_begun = false;
        // Reading the history is slow, so it comes second.
        world.log(&record);
        if !world.is_saving || self.practice || self.guest.is_some() {
            return None;
        }
        if self.records.is_none() {
            let records = self.records(world);
            records.iter().rposition(|saved| *saved == record).map(|ours| records.remove(ours));
        }
        let mode = self.mode;
        let before =
            self.figures.take().unwrap_or_else(|| Figures::of(&*self.records(world), mode));
        self.records(world).push(record);
        let now = self.figures.insert(before.clone());
        now.add(round);
        now.new_record(&before).filter(|_| mode != Mode::Reverse)
    }

    fn record(&mut self, world: &World, mut round: Report) -> Record {
        match self.daily {
            Some(_) if self.attempt.is_none() => self.begin_daily(world),
            Some(_) => {}
            None => round.share.clear(),
        }
        round.secret.clear();
        let now = world.now();
        Record {
            v: Record::VERSION,
            at: now.at,
            date: self.daily.unwrap_or(now.local.date()),
            player: self.guest.as_deref().unwrap_or(world.player()).into(),
            game: self.game.into(),
            mode: self.mode,
            practice: self.practice,
            attempt: self.attempt,
            round,
        }
    }

    fn begin_daily(&mut self, world: &World) {
        self.attempt = Some(world.fresh_dice().roll(u32::MAX.into()) as u32);
        self.records = None;
        if self.daily_is_taken(world) {
            self.practice = true;
            world
                .warn("Today's puzzle was begun in another window, so this go is practice.".into());
        }
    }

    /// The lines to share once today's puzzle is played; none before, or in any other mode.
    pub(crate) fn share(&mut self, world: &World, title: &str) -> Vec<Line> {
        let Some(date) = self.daily.filter(|_| self.daily_is_taken(world)) else {
            return Vec::new();
        };
        let game = self.game;
        let records = self.records(world);
        let streak = count(daily_streak(&*records, date), "day", "days");
        let mut lines = vec![Tone::Strong.line(format!("Guesswork {title}, {date}"))];
        lines.extend(
            daily_rounds(records, game, date).map(|record| Line::from(&record.round.share)),
        );
        lines.push(format!("Daily streak: {streak}").into());
        lines
    }
}

#[cfg(test)]
mod tests {
    use std::io;
    use std::sync::{Arc, Mutex};

    use super::*;
    use crate::history::samples::world;
    use crate::{Dice, ListFile, Storage};

    /// Keeps nothing but the order in which the history was used.
    #[derive(Default)]
    struct Spy(Mutex<Vec<&'static str>>);

    impl Storage for Spy {
        fn read(&self, name: &str, _: u64) -> io::Result<Vec<u8>> {
            self.0.lock().unwrap().extend((name == Record::FILE).then_some("read"));
            Ok(Vec::new())
        }
        fn append(&self, _: &str, _: &[u8]) -> io::Result<()> {
            self.0.lock().unwrap().push("append");
            Ok(())
        }
        fn stand_by(&self, _: &str, line: &[u8]) {
            self.0.lock().unwrap().push(if line.is_empty() { "withdraw" } else { "stand by" });
        }
        fn replace(&self, _: &str, _: &[u8]) -> io::Result<()> {
            unreachable!()
        }
        fn names(&self) -> io::Result<Vec<String>> {
            unreachable!()
        }
        fn open(&self, _: &std::path::Path) -> io::Result<Box<dyn ListFile>> {
            unreachable!()
        }
    }

    #[test]
    fn a_result_is_saved_before_the_history_is_read_and_that_is_read_once() {
        let (spy, now) = (Arc::new(Spy::default()), world(1).now());
        let world = World::new(spy.clone(), move || now, Dice::seeded(1));
        let mut logbook = Logbook::new("game", Mode::Classic, false, None);
        logbook.note_progress(&world, Report::new(Outcome::Begun, 1));
        let records =
            [4, 3].map(|guesses| logbook.save(&world, &Report::new(Outcome::Won, guesses)));
        logbook.note_progress(&world, Report::default());
        assert_eq!(*spy.0.lock().unwrap(), ["stand by", "append", "read", "append", "withdraw"]);
        assert_eq!(records, [None, Some("New record: 3 guesses!".into())]);
    }
}
