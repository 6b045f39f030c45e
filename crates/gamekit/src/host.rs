//! What a process has one of, however many games it plays.

use std::io::{self, Write};

use crate::flags::parse_name;
use crate::history::{Clock, Record, Settings, Stats, Store, daily_rounds};
use crate::{Console, HostFlags, Program, Refusal, Stop};

/// The console, the player, the clock and the data folder.
pub struct Host {
    pub(crate) console: Console,
    pub(crate) player: String,
    pub(crate) store: Store,
    pub(crate) clock: Clock,
    warnings: Vec<String>,
}

impl Host {
    /// Opens a host, does `work` with it, and gives the terminal back.
    pub fn run(
        flags: &HostFlags,
        work: impl FnOnce(&mut Self) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let mut host = Self::open(flags)?;
        let result = work(&mut host);
        let closed = host.console.close();
        result.and(closed)
    }

    /// Settles flags, environment and saved settings, in that order of rank.
    fn open(flags: &HostFlags) -> Result<Self, Stop> {
        let store = Store::locate(!flags.no_save);
        let (settings, trouble) = match Settings::load(&store) {
            Ok(settings) => (settings, None),
            Err(trouble) => (Settings::default(), Some(trouble)),
        };
        let player = flags.player()?.unwrap_or_else(|| settings.player());
        let mut console = Console::new(flags);
        console.set_player(&player);
        console.set_sound(flags.sound().unwrap_or(settings.sound));
        let mut host = Self { console, player, store, clock: Clock::new()?, warnings: Vec::new() };
        host.warn(trouble);
        Ok(host)
    }

    /// Where menus and questions are shown.
    pub fn console(&mut self) -> &mut Console {
        &mut self.console
    }

    /// Who is playing.
    pub fn player(&self) -> &str {
        &self.player
    }

    /// Changes the player, now and for later runs.
    pub fn save_player(&mut self, name: &str) -> Result<(), Refusal> {
        let name = parse_name(name)?;
        self.set_player(name.clone());
        let trouble = Settings::update(&self.store, |settings| settings.player = Some(name));
        self.warn(trouble.err());
        Ok(())
    }

    /// Turns sound on or off, now and for later runs.
    pub fn save_sound(&mut self, on: bool) {
        self.console.set_sound(on);
        let trouble = Settings::update(&self.store, |settings| settings.sound = on);
        self.warn(trouble.err());
    }

    /// For each game, whether the player has had today's puzzle.
    pub fn dailies_done(&mut self, games: &[Program]) -> Vec<bool> {
        let (records, today) = (self.own_records(), self.clock.today());
        games.iter().map(|game| daily_rounds(&records, game.name, today).next().is_some()).collect()
    }

    /// Shows statistics as a page that the player scrolls and closes.
    pub fn browse_stats(&mut self, games: &[Program]) -> Result<(), Stop> {
        let stats = self.stats(games)?;
        self.console.page("Statistics", &|look| stats.show(look))
    }

    /// Prints statistics to standard output.
    pub fn print_stats(&mut self, games: &[Program], json: bool) -> Result<(), Stop> {
        let stats = self.stats(games)?;
        if json {
            return Ok(writeln!(io::stdout(), "{:#}", stats.json())?);
        }
        stats.show(self.console.look()).into_iter().for_each(|line| self.console.say(line));
        Ok(())
    }

    fn stats(&mut self, games: &[Program]) -> Result<Stats, Stop> {
        let (records, skipped) = self.store.read().map_err(Stop::Unusable)?;
        if let Some(note) = skipped {
            self.console.warn(&note);
        }
        Ok(Stats::new(records, games, &self.player, self.clock.today()))
    }

    pub(crate) fn set_player(&mut self, name: String) {
        self.console.set_player(&name);
        self.player = name;
    }

    /// The player's saved rounds. An unreadable history is no reason to stop playing.
    pub(crate) fn own_records(&mut self) -> Vec<Record> {
        let (mut records, trouble) = self.store.read().unwrap_or_else(|why| (vec![], Some(why)));
        self.warn(trouble);
        records.retain(|record| record.is_by(&self.player));
        records
    }

    /// Gives each warning once, however often its cause recurs.
    pub(crate) fn warn(&mut self, trouble: Option<String>) {
        if let Some(message) = trouble.filter(|message| !self.warnings.contains(message)) {
            self.console.warn(&message);
            self.warnings.push(message);
        }
    }
}
