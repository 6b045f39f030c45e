//! Saving the rounds of one session as they happen.

use jiff::civil::Date;
use text::t;

use super::attempt::DailyAttempt;
use super::log::line_of;
use super::{Figures, Logged, Mode, Record, ShareCard, ShareRow, World, daily_streak};
use crate::{Outcome, Report};

/// The moves of today's puzzle that were made before this session.
pub(crate) enum Earlier {
    Left(Vec<String>),
    Over(Vec<String>),
}

pub(crate) struct Logbook {
    pub(crate) mode: Mode,
    pub(crate) practice: bool,
    /// Who is guessing, when that is not the world's player.
    pub(crate) guest: Option<String>,
    /// With `--daily`.
    pub(crate) attempt: Option<DailyAttempt>,
    /// Today's puzzle as it was found, until its moves have been played again.
    pub(crate) earlier: Option<Earlier>,
    /// What is being played has been saved already.
    pub(crate) is_replaying: bool,
    game: &'static str,
    /// The player's rounds of this game, read only when first needed.
    records: Option<Vec<Record>>,
    /// Updated with each round saved, so that the records are added up only once.
    figures: Option<Figures>,
}

impl Logbook {
    pub(crate) fn new(game: &'static str, mode: Mode, practice: bool, daily: Option<Date>) -> Self {
        Self {
            mode,
            practice,
            guest: None,
            game,
            attempt: daily.map(DailyAttempt::new),
            earlier: None,
            is_replaying: false,
            records: None,
            figures: None,
        }
    }

    pub(crate) fn daily(&self) -> Option<Date> {
        self.attempt.as_ref().map(|attempt| attempt.date)
    }

    pub(crate) fn daily_is_begun(&self) -> bool {
        self.attempt.as_ref().is_some_and(DailyAttempt::is_begun)
    }

    /// Looks for a go at today's puzzle. One that was left with no moves saved cannot be taken up.
    pub(crate) fn find_daily(&mut self, world: &World) {
        let Some(last) = self.daily_rounds(world).pop() else { return };
        let left = self.attempt.as_mut().filter(|_| last.round.outcome == Outcome::Begun);
        let moves = left.map(|attempt| attempt.join(&last)).filter(|moves| !moves.is_empty());
        self.earlier = Some(moves.map_or(Earlier::Over(last.moves), Earlier::Left));
    }

    /// The moves of today's puzzle that another window has made since our last.
    pub(crate) fn moves_elsewhere(&mut self, world: &World) -> Vec<String> {
        let Some(attempt) = &mut self.attempt else { return Vec::new() };
        let is_same_puzzle = |saved: &Record| {
            saved.is_puzzle(self.game, self.mode, attempt.date)
                && world.was_player(&saved.player, saved.at)
        };
        let latest = attempt.latest(world, is_same_puzzle);
        let missed = latest.map(|saved| attempt.join(&saved)).unwrap_or_default();
        if !missed.is_empty() {
            (self.records, self.figures) = (None, None);
        }
        missed
    }

    pub(crate) fn daily_rounds(&mut self, world: &World) -> Vec<Record> {
        let (Some(date), game, mode) = (self.daily(), self.game, self.mode) else {
            return Vec::new();
        };
        let records = self.records(world).iter();
        records.filter(|record| record.is_puzzle(game, mode, date)).cloned().collect()
    }

    /// The highest level that the player has cleared in ordinary play. Practice knows of none.
    pub(crate) fn best_level(&mut self, world: &World) -> Option<u32> {
        let game = Some(self.game).filter(|_| !self.practice)?;
        world.cached((), game, &[Record::FILE], || {
            Figures::of(&*self.records(world), Mode::Classic).best_level
        })
    }

    pub(crate) fn records(&mut self, world: &World) -> &mut Vec<Record> {
        self.records.get_or_insert_with(|| {
            world.own_rounds().into_iter().filter(|record| record.game == self.game).collect()
        })
    }

    /// Saves a daily round as it stands. Any other is set to be saved as lost if the process ends.
    pub(crate) fn note_progress(&mut self, world: &World, round: Report) {
        if self.is_replaying {
            return;
        }
        if round.outcome == Outcome::Fresh && !self.daily_is_begun() {
            return world.storage().append_on_exit(Record::FILE, &[]);
        }
        let outcome = if self.attempt.is_some() { Outcome::Begun } else { Outcome::Lost };
        let record = self.record(world, Report { outcome, ..round });
        if self.attempt.is_some() {
            world.log(&record);
            return self.remember(world, record);
        }
        world.save(|storage| {
            line_of(&record).map(|line| storage.append_on_exit(Record::FILE, &line))
        });
    }

    /// Adds a record to those read, in place of the line on which its round was begun.
    fn remember(&mut self, world: &World, record: Record) {
        let records = self.records(world);
        if record.mode.is_daily() {
            records
                .retain(|old| old.round.outcome != Outcome::Begun || old.attempt != record.attempt);
        }
        records.push(record);
    }

    /// Saves a finished round, and tells of a record that it set.
    pub(crate) fn save(&mut self, world: &World, round: &Report) -> Option<String> {
        if self.is_replaying {
            return None;
        }
        let record = self.record(world, round.clone());
        // Reading the history is slow, so it comes second.
        world.log(&record);
        if !world.is_saving() || self.practice || self.guest.is_some() {
            return None;
        }
        if self.records.is_none() {
            let records = self.records(world);
            records.iter().rposition(|saved| *saved == record).map(|ours| records.remove(ours));
        }
        let mode = self.mode;
        let before =
            self.figures.take().unwrap_or_else(|| Figures::of(&*self.records(world), mode));
        self.remember(world, record);
        let now = self.figures.insert(before.clone());
        now.add(round);
        now.new_record(&before).filter(|_| mode != Mode::Reverse)
    }

    fn record(&mut self, world: &World, mut round: Report) -> Record {
        match &mut self.attempt {
            Some(DailyAttempt { id: Some(_), .. }) => {}
            Some(attempt) => attempt.id = Some(world.fresh_dice().roll(u32::MAX.into()) as u32),
            None => (round.share, round.grid) = Default::default(),
        }
        (round.secret, round.settings) = Default::default();
        let now = world.now();
        Record {
            v: Record::VERSION,
            at: now.at,
            date: self.daily().unwrap_or(now.local.date()),
            player: self.guest.as_deref().unwrap_or(world.player()).into(),
            game: self.game.into(),
            mode: self.mode,
            practice: self.practice,
            attempt: self.attempt.as_ref().and_then(|attempt| attempt.id),
            round,
            moves: self.attempt.as_ref().map(|attempt| attempt.moves.clone()).unwrap_or_default(),
        }
    }

    /// What there is to share, once today's puzzle is over.
    pub(crate) fn card(&mut self, world: &World, title: &str) -> Option<ShareCard> {
        let (date, rounds) = (self.daily()?, self.daily_rounds(world));
        let row = ShareRow::of(&Vec::from_iter(rounds.iter().map(|record| &record.round)))?;
        let title = t!(today_card_of_game, game = title, liar = self.mode == Mode::DailyLiar);
        let streak = daily_streak(&*self.records(world), date);
        Some(ShareCard::new(title, date, row, streak, world))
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
        fn append_on_exit(&self, _: &str, line: &[u8]) {
            self.0.lock().unwrap().push(if line.is_empty() { "withdraw" } else { "on exit" });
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
        assert_eq!(*spy.0.lock().unwrap(), ["on exit", "append", "read", "append", "withdraw"]);
        assert_eq!(records, [None, Some("New record: 3 guesses!".into())]);
    }
}
