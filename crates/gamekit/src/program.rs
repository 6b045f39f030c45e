//! A game as a program: its name, its flags, and how it starts.

use std::ffi::OsString;

use clap::{ArgMatches, Args, Command, FromArgMatches, Subcommand};

use crate::game::ModeFlags;
use crate::{
    Choice, Engine, Game, HostFlags, PlayOptions, Quiz, Session, StatsCommand, Stop, Title,
    WordCounts, World,
};

/// Makes a game from its flags. A command that plays none does its work and gives [`Stop::Left`].
type Open = fn(&ArgMatches, &mut Session) -> Result<Box<dyn Game>, Stop>;
type OpenQuiz = fn(&ArgMatches, &mut Session) -> Result<Option<Box<dyn Quiz>>, Stop>;

const SOLVER_MODES: [&str; 3] = ["coach", "evil", "reverse"];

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
    open: Open,
    open_quiz: OpenQuiz,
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
        Self {
            name,
            title,
            about,
            open,
            open_quiz: |_, _| Ok(None),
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

    /// Lets some flags start a quiz in place of the game.
    #[must_use]
    pub const fn with_quiz(self, open_quiz: OpenQuiz) -> Self {
        Self { open_quiz, ..self }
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

    /// Has the statistics count words by the game's own schedule.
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
        let matches = self.parse(args)?;
        let HostFlags { player, no_save, .. } = HostFlags::from_arg_matches(&matches)?;
        let world = world.clone().overridden(player.as_deref(), no_save)?;
        self.start(&matches, world)
    }

    pub(crate) fn start(&self, matches: &ArgMatches, world: World) -> Result<Engine, Stop> {
        let ModeFlags { daily, coach, evil, reverse, secret } =
            ModeFlags::from_arg_matches(matches)?;
        let liar = matches!(matches.try_get_one("one-lie"), Ok(Some(true)));
        let seed = HostFlags::from_arg_matches(matches)?.seed;
        let options = PlayOptions { seed, secret, daily, coach, evil, reverse, liar };
        let mut session = Session::new(self.name, options, world);
        if let Some(quiz) = (self.open_quiz)(matches, &mut session)? {
            return Ok(Engine::quiz(quiz, session));
        }
        match (self.open)(matches, &mut session) {
            Err(Stop::Left) => Ok(Engine::done(self.title, session)),
            game => Engine::game(self.title, game?, session),
        }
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
