//! What a process has one of, however many games it plays.

use std::io::{self, Write};

use super::Console;
use super::folder::save_the_rest;
use crate::{HostFlags, Look, Program, Refusal, Stats, Stop, View, World};

/// The console, the player, the clock and the data folder.
pub struct Host {
    pub(super) console: Console,
    pub(super) world: World,
}

impl Host {
    /// Opens a host, does `work` with it, and gives the terminal back.
    pub fn run(
        flags: &HostFlags,
        work: impl FnOnce(&mut Self) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let mut host = Self { world: flags.world()?, console: Console::new(flags) };
        host.console.set_player(host.world.player());
        host.console.set_sound(flags.wants_sound().unwrap_or(host.world.has_sound()));
        let result = work(&mut host);
        drop(save_the_rest());
        let closed = host.console().close();
        result.and(closed)
    }

    /// Where menus and questions are shown.
    pub fn console(&mut self) -> &mut Console {
        self.world.take_warnings().iter().for_each(|warning| self.console.warn(warning));
        &mut self.console
    }

    /// The clock, the files and what has been saved.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// Who is playing.
    pub fn player(&self) -> &str {
        self.world.player()
    }

    /// Changes the player, now and for later runs.
    pub fn save_player(&mut self, name: &str) -> Result<(), Refusal> {
        self.world.save_player(name)?;
        self.console.set_player(self.world.player());
        Ok(())
    }

    /// Turns sound on or off, now and for later runs.
    pub fn save_sound(&mut self, on: bool) {
        self.console.set_sound(on);
        self.world.save_sound(on);
    }

    /// Whether there is a screen, rather than plain mode.
    pub fn is_on_screen(&self) -> bool {
        self.console.look() != Look::Plain
    }

    /// Shows a view as a page that the player scrolls and closes.
    pub fn browse(&mut self, heading: &str, view: &View) -> Result<(), Stop> {
        self.console().page(heading, &|look| view.draw(look))
    }

    /// Says a view. It appears with the next question or menu, or on closing.
    pub fn print(&mut self, view: &View) {
        let console = self.console();
        view.draw(console.look()).into_iter().for_each(|line| console.say(line));
    }

    /// Shows statistics as a page that the player scrolls and closes.
    pub fn browse_stats(&mut self, games: &[Program]) -> Result<(), Stop> {
        self.browse("Statistics", &View::of(Stats::of(&self.world, games)?))
    }

    /// Prints statistics to standard output.
    pub fn print_stats(&mut self, games: &[Program], json: bool) -> Result<(), Stop> {
        let stats = Stats::of(&self.world, games)?;
        if json {
            return Ok(writeln!(io::stdout(), "{:#}", stats.for_scripts())?);
        }
        self.print(&View::of(stats));
        Ok(())
    }
}
