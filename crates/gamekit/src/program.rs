//! A game as a command-line program.

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{ArgMatches, Args, Command, FromArgMatches, Subcommand};

use crate::flags::{ModeFlags, SharedCommand};
use crate::{Choice, Host, HostFlags, Session, Stop, Title};

type Start = fn(&ArgMatches, &mut Session) -> Result<(), Stop>;

/// All that a binary or the launcher needs to know of a game.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Program {
    /// The name of the binary, and the game's key in the history.
    pub name: &'static str,
    /// The name on the banner.
    pub title: Title,
    /// One line for `--help` and the menu.
    pub about: &'static str,
    start: Start,
    flags: fn(Command) -> Command,
    commands: fn(Command) -> Command,
    choices: fn() -> Vec<Choice>,
}

impl Program {
    /// A game with only the shared flags and modes. `start` ends by calling [`Session::play`].
    pub const fn new(name: &'static str, title: Title, about: &'static str, start: Start) -> Self {
        let choices = || vec![Choice::modes([])];
        Self {
            name,
            title,
            about,
            start,
            flags: |command| command,
            commands: |command| command,
            choices,
        }
    }

    /// Adds the game's own flags, and the choices that offer them in the launcher.
    #[must_use]
    pub const fn with_flags<F: Args>(self, choices: fn() -> Vec<Choice>) -> Self {
        Self { flags: F::augment_args, choices, ..self }
    }

    /// Adds subcommands beside `stats`. They reach the start function like any other arguments.
    #[must_use]
    pub const fn with_commands<C: Subcommand>(self) -> Self {
        Self { commands: C::augment_subcommands, ..self }
    }

    /// What the launcher can offer.
    pub fn choices(&self) -> Vec<Choice> {
        (self.choices)()
    }

    /// The whole command line, for parsing, completions and man pages.
    pub fn command(&self) -> Command {
        let command = (self.flags)(Command::new(self.name));
        let command = HostFlags::augment_args(ModeFlags::augment_args(command));
        SharedCommand::augment_subcommands((self.commands)(command))
            .about(self.about)
            .long_about(None)
            .version(env!("CARGO_PKG_VERSION"))
            .after_help("While playing, type /help, /hint, /new or /quit.")
            .args_override_self(true)
    }

    /// Runs the game as a process of its own. `args` does not include the program's name.
    pub fn main(&self, args: impl IntoIterator<Item = OsString>) -> ExitCode {
        let result = self.parse(args).and_then(|matches| {
            Host::run(&HostFlags::from_arg_matches(&matches)?, |host| self.dispatch(&matches, host))
        });
        Stop::exit_code(self.name, result)
    }

    /// Runs the game on a host that is already open. Its summary is left for the next menu to show.
    pub fn run(
        &self,
        args: impl IntoIterator<Item = OsString>,
        host: &mut Host,
    ) -> Result<(), Stop> {
        self.dispatch(&self.parse(args)?, host)
    }

    fn parse(&self, args: impl IntoIterator<Item = OsString>) -> Result<ArgMatches, Stop> {
        Ok(self.command().try_get_matches_from([self.name.into()].into_iter().chain(args))?)
    }

    fn dispatch(&self, matches: &ArgMatches, host: &mut Host) -> Result<(), Stop> {
        match SharedCommand::from_arg_matches(matches) {
            Ok(SharedCommand::Stats { json }) => host.print_stats(&[*self], json),
            Err(_) => (self.start)(matches, &mut Session::new(self, matches, host)?),
        }
    }
}
