//! What a process has one of, however many games it plays.

use std::io::{self, Write};

use gamekit::{Look, Options, Program, Refusal, Stats, View, World};

use crate::folder::save_the_rest;
use crate::{Console, Exit, HostOptions};

/// The console, the player, the clock and the data folder.
pub struct Host {
    pub(crate) console: Console,
    pub(crate) world: World,
}

impl Host {
    /// Opens a host, does `work` with it, and gives the terminal back.
    pub fn run(
        options: &Options,
        work: impl FnOnce(&mut Self) -> Result<(), Exit>,
    ) -> Result<(), Exit> {
        let flags: &HostOptions = &options.get()?;
        let mut host = Self { world: flags.world()?, console: Console::new(flags) };
        host.console.set_player(&host.player());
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

    /// For a menu on a screen, which shows who is playing: from now on, no game asks.
    pub fn stop_asking_names(&mut self) {
        self.world = self.world.clone().named();
    }

    /// Who is playing.
    pub fn player(&self) -> String {
        gamekit::shown_name(self.world.player())
    }

    /// Changes the player, now and for later runs.
    pub fn save_player(&mut self, name: &str) -> Result<(), Refusal> {
        self.world.save_player(name)?;
        self.console.set_player(&self.player());
        Ok(())
    }

    /// Gives the player another name, with all that they have saved.
    pub fn rename_player(&mut self, name: &str) -> Result<(), Refusal> {
        self.world.rename_player(name)?;
        self.console.set_player(&self.player());
        Ok(())
    }

    /// Speaks another language, now and in later runs.
    pub fn save_locale(&mut self, tag: &str) {
        self.world.save_locale(tag);
        self.console.set_player(&self.player());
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
    pub fn browse(&mut self, heading: &str, view: &View) -> Result<(), Exit> {
        self.console().page(heading, view)
    }

    /// Says a view. It appears with the next question or menu, or on closing.
    pub fn print(&mut self, view: &View) {
        let console = self.console();
        view.draw(console.look()).into_iter().for_each(|line| console.say(line));
    }

    /// Shows statistics as a page that the player scrolls and closes.
    pub fn browse_stats(&mut self, games: &[Program]) -> Result<(), Exit> {
        self.browse(&text::t!(terminal_statistics), &View::of(Stats::of(&self.world, games)?))
    }

    /// Prints statistics to standard output.
    pub fn print_stats(&mut self, games: &[Program], json: bool) -> Result<(), Exit> {
        let stats = Stats::of(&self.world, games)?;
        if json {
            return Ok(writeln!(io::stdout(), "{:#}", stats.for_scripts())?);
        }
        self.print(&View::of(stats));
        Ok(())
    }
}
