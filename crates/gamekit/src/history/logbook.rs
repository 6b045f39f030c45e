//! Saving the rounds of one session as they happen.

use jiff::civil::Date;

use super::figures::{Figures, daily_streak};
use super::record::{Mode, Record, VERSION, daily_rounds};
use crate::console::last_will;
use crate::wording::count;
use crate::{Dice, Host, Line, Outcome, Report, Tone};

pub(crate) struct Logbook {
    pub(crate) mode: Mode,
    pub(crate) practice: bool,
    /// Who is guessing, when that is not the host's player.
    pub(crate) guest: Option<String>,
    game: &'static str,
    daily: Option<Date>,
    /// Set once today's puzzle is at stake.
    attempt: Option<u32>,
    round_is_marked_begun: bool,
    /// The player's rounds of this game, read only when first needed.
    records: Option<Vec<Record>>,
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
        }
    }

    pub(crate) fn daily(&self) -> Option<Date> {
        self.daily
    }

    pub(crate) fn daily_is_begun(&self) -> bool {
        self.attempt.is_some()
    }

    pub(crate) fn daily_is_taken(&mut self, host: &mut Host) -> bool {
        let game = self.game;
        self.daily.is_some_and(|date| daily_rounds(self.records(host), game, date).next().is_some())
    }

    pub(crate) fn records(&mut self, host: &mut Host) -> &mut Vec<Record> {
        self.records.get_or_insert_with(|| {
            host.own_records().into_iter().filter(|record| record.game == self.game).collect()
        })
    }

    /// Makes sure that a round under way is a loss however the process ends.
    pub(crate) fn note_progress(&mut self, host: &mut Host, round: Report) {
        if round.outcome == Outcome::Fresh && !self.daily_is_begun() {
            return;
        }
        let mut record = self.record(host, Report { outcome: Outcome::Begun, ..round });
        // Not even a kill may buy a second try at a daily puzzle.
        if self.daily.is_some() && !std::mem::replace(&mut self.round_is_marked_begun, true) {
            host.warn(host.store.append(&record).err());
        }
        record.round.outcome = Outcome::Lost;
        let store = host.store.clone();
        *last_will() = Some(Box::new(move || drop(store.append(&record))));
    }

    /// Saves a finished round, and tells of a record that it set.
    pub(crate) fn save(&mut self, host: &mut Host, round: &Report) -> Option<String> {
        let record = self.record(host, round.clone());
        self.round_is_marked_begun = false;
        let counts = host.store.is_saving() && !self.practice && self.guest.is_none();
        let mode = self.mode;
        let before = counts.then(|| Figures::of(&*self.records(host), mode));

        let mut will = last_will();
        *will = None;
        let saved = host.store.append(&record);
        drop(will);
        host.warn(saved.err());

        let before = before?;
        let mut now = before.clone();
        now.add(&record.round);
        self.records(host).push(record);
        now.new_record(&before).filter(|_| mode != Mode::Reverse)
    }

    fn record(&mut self, host: &mut Host, mut round: Report) -> Record {
        match self.daily {
            Some(_) if self.attempt.is_none() => self.begin_daily(host),
            Some(_) => {}
            None => round.share.clear(),
        }
        Record {
            v: VERSION,
            at: host.clock.now(),
            date: self.daily.unwrap_or_else(|| host.clock.today()),
            player: self.guest.as_ref().unwrap_or(&host.player).clone(),
            game: self.game.into(),
            mode: self.mode,
            practice: self.practice,
            attempt: self.attempt,
            round,
        }
    }

    fn begin_daily(&mut self, host: &mut Host) {
        self.attempt = Some(Dice::unpredictable().roll(u32::MAX.into()) as u32);
        self.records = None;
        if self.daily_is_taken(host) {
            self.practice = true;
            host.warn(Some(
                "Today's puzzle was begun in another window, so this go is practice.".into(),
            ));
        }
    }

    /// The lines to share once today's puzzle is played; none before, or in any other mode.
    pub(crate) fn share(&mut self, host: &mut Host, title: &str) -> Vec<Line> {
        let Some(date) = self.daily.filter(|_| self.daily_is_taken(host)) else {
            return Vec::new();
        };
        let game = self.game;
        let records = self.records(host);
        let streak = count(daily_streak(&*records, date), "day", "days");
        let mut lines =
            vec![Line::default(), Tone::Strong.line(format!("Guesswork {title}, {date}"))];
        lines.extend(
            daily_rounds(records, game, date).map(|record| Line::from(&record.round.share)),
        );
        lines.extend([format!("Daily streak: {streak}").into(), Line::default()]);
        lines
    }
}
