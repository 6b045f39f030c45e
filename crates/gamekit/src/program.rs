//! A game as a program: its name, its flags, and how it starts.

use std::ffi::OsString;

use clap::{ArgMatches, Args, Command, FromArgMatches, Subcommand};

use crate::game::ModeFlags;
use crate::{
    Choice, Engine, Game, HostFlags, Session, StatsCommand, Stop, Title, WordCounts, World,
};

/// Makes a game from its flags. A command that plays none does its work and gives [`Stop::Left`].
type Open = fn(&ArgMatches, &mut Session) -> Result<Box<dyn Game>, Stop>;
type Run = fn(&ArgMatches, &mut Session) -> Result<(), Stop>;

const SOLVER_MODES: [&str; 3] = ["coach", "evil", "reverse"];

#[derive(Clone, Copy, Debug)]
pub(crate) enum Start {
    Anywhere(Open),
    InTerminal(Run),
}

/// All that a binary, the launcher or the page needs to know of a game.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Program {
    /// The name of the binary, and the game's key in the history.
    pub name: &'static str,
    /// The name on the banner.
    pub title: Title,
    /// One line for `--help` and the menu.
    pub about: &'static str,
    pub(crate) start: Start,
    pub(crate) word_counts: Option<fn(&World) -> Option<WordCounts>>,
    flags: fn(Command) -> Command,
    commands: fn(Command) -> Command,
    choices: Option<fn() -> Vec<Choice>>,
    has_solver: bool,
    further_choices: fn(&ArgMatches, &World) -> Vec<Choice>,
}

impl Program {
    /// A game with only the shared flags and modes, for any front end.
    pub const fn of(name: &'static str, title: Title, about: &'static str, open: Open) -> Self {
        Self::starting(name, title, about, Start::Anywhere(open))
    }

    /// A game that waits for its answers, and so needs a terminal. `start` calls `Session::play`.
    pub const fn new(name: &'static str, title: Title, about: &'static str, start: Run) -> Self {
        Self::starting(name, title, about, Start::InTerminal(start))
    }

    const fn starting(name: &'static str, title: Title, about: &'static str, start: Start) -> Self {
        Self {
            name,
            title,
            about,
            start,
            word_counts: None,
            flags: |command| command,
            commands: |command| command,
            choices: None,
            has_solver: true,
            further_choices: |_, _| Vec::new(),
        }
    }

    /// Adds the game's own flags, and the choices that offer them in the launcher.
    #[must_use]
    pub const fn with_flags<F: Args>(self, choices: fn() -> Vec<Choice>) -> Self {
        Self { flags: F::augment_args, choices: Some(choices), ..self }
    }

    /// Takes away `--coach`, `--evil` and `--reverse`, which the game would have to play itself.
    #[must_use]
    pub const fn without_solver(self) -> Self {
        Self { has_solver: false, ..self }
    }

    /// Adds subcommands beside `stats`. They reach the start function like any other arguments.
    #[must_use]
    pub const fn with_commands<C: Subcommand>(self) -> Self {
        Self { commands: C::augment_subcommands, ..self }
    }

    /// Adds choices that follow from the flags chosen so far, such as the sections of a list.
    #[must_use]
    pub const fn with_further_choices(
        self,
        further_choices: fn(&ArgMatches, &World) -> Vec<Choice>,
    ) -> Self {
        Self { further_choices, ..self }
    }

    /// Has the statistics count words by the game's own schedule, in place of the [`Agenda`](crate::Agenda).
    #[must_use]
    pub const fn with_word_counts(self, count: fn(&World) -> Option<WordCounts>) -> Self {
        Self { word_counts: Some(count), ..self }
    }

    /// What a menu can offer once `args` have been chosen, beside [`Self::choices`].
    pub fn further_choices(
        &self,
        args: impl IntoIterator<Item = OsString>,
        world: &World,
    ) -> Vec<Choice> {
        self.parse(args).map(|matches| (self.further_choices)(&matches, world)).unwrap_or_default()
    }

    /// What a menu can offer.
    pub fn choices(&self) -> Vec<Choice> {
        let modes = || Vec::from_iter(self.has_solver.then(|| Choice::modes([])));
        self.choices.map_or_else(modes, |choices| choices())
    }

    /// The value that a flag such as `--lives` has when it is not given.
    pub fn default_of(&self, flag: &str) -> Option<String> {
        let command = self.command();
        let arg = command.get_arguments().find(|arg| arg.get_long() == flag.strip_prefix("--"))?;
        Some(arg.get_default_values().first()?.display().to_string())
    }

    /// The whole command line, for parsing, completions and man pages.
    pub fn command(&self) -> Command {
        StatsCommand::augment_subcommands((self.commands)(self.flags_alone()))
            .about(self.about)
            .long_about(None)
            .version(env!("CARGO_PKG_VERSION"))
            .after_help("While playing, type /help, /hint, /new or /quit.")
    }

    fn flags_alone(&self) -> Command {
        let command = (self.flags)(Command::new(self.name));
        let only_off =
            |set: &str| (set == "false").then_some(false).ok_or("this game has no solver");
        let absent = SOLVER_MODES.into_iter().filter(|_| !self.has_solver);
        let command = absent.fold(ModeFlags::augment_args(command), |command, mode| {
            command.mut_arg(mode, |flag| flag.hide(true).value_parser(only_off))
        });
        HostFlags::augment_args(command).args_override_self(true)
    }

    /// Starts the game for a front end that feeds it. `args` does not include the program's name.
    pub fn open(
        &self,
        args: impl IntoIterator<Item = OsString>,
        world: &World,
    ) -> Result<Engine, Stop> {
        let Start::Anywhere(open) = self.start else {
            return Err(Stop::Unusable(format!("{} needs a terminal", self.name)));
        };
        let matches = self.parse(args)?;
        let HostFlags { player, no_save, .. } = HostFlags::from_arg_matches(&matches)?;
        let world = world.clone().overridden(player.as_deref(), no_save)?;
        let mut session = Session::new(self.name, self.title, &matches, world)?;
        Ok(Engine::start(open(&matches, &mut session)?, session))
    }

    pub(crate) fn parse(
        &self,
        args: impl IntoIterator<Item = OsString>,
    ) -> Result<ArgMatches, Stop> {
        let line: Vec<_> = [self.name.into()].into_iter().chain(args).collect();
        // Copying the flags to every subcommand is a sixth of hangman's start, and most lines name
        // none. A positional argument could swallow the name of one.
        let quick = Some(self.flags_alone()).filter(|flags| flags.get_positionals().count() == 0);
        match quick.and_then(|flags| flags.try_get_matches_from(&line).ok()) {
            Some(matches) => Ok(matches),
            None => Ok(self.command().try_get_matches_from(&line)?),
        }
    }
}
