//! A game as a program: its name, its options, and how it starts.

use crate::game::{ROUND_OPTIONS, SOLVER_OPTIONS};
use crate::{
    COMMON_OPTIONS, Choice, Engine, Game, OptionSpec, Options, Quiz, Session, Setting, Stop, Title,
    WordCounts, World,
};

type Open<T> = fn(&Options, &mut Session) -> Result<Box<T>, Stop>;

#[derive(Clone, Copy, Debug)]
enum Start {
    Game(Open<dyn Game>),
    Quiz(Open<dyn Quiz>),
}

#[derive(Clone, Copy, Debug)]
enum About {
    Text(&'static str),
    Message(fn() -> String),
}

/// All that a binary, the launcher or the page needs to know of a game.
#[derive(Clone, Copy, Debug)]
pub struct Program {
    /// The name of the binary, and the game's key in the history.
    pub name: &'static str,
    /// The name on the banner.
    pub title: Title,
    about: About,
    start: Start,
    /// Groups of options, each under its heading in `--help`.
    options: &'static [(&'static str, &'static [OptionSpec])],
    choices: Option<fn(&Options, &World) -> Vec<Choice>>,
    has_solver: bool,
    pub(crate) word_counts: Option<fn(&World) -> Option<WordCounts>>,
}

impl Program {
    /// A game with only the shared options and modes. `about` is its line in a menu.
    pub const fn of(
        name: &'static str,
        title: Title,
        about: &'static str,
        open: Open<dyn Game>,
    ) -> Self {
        Self::new(name, title, About::Text(about), Start::Game(open))
    }

    /// The same, with a message for its line.
    pub const fn game(
        name: &'static str,
        title: Title,
        about: fn() -> String,
        open: Open<dyn Game>,
    ) -> Self {
        Self::new(name, title, About::Message(about), Start::Game(open))
    }

    /// A quiz, which has none of the modes of a game.
    pub const fn quiz(
        name: &'static str,
        title: Title,
        about: fn() -> String,
        open: Open<dyn Quiz>,
    ) -> Self {
        Self::new(name, title, About::Message(about), Start::Quiz(open)).without_solver()
    }

    const fn new(name: &'static str, title: Title, about: About, start: Start) -> Self {
        Self {
            name,
            title,
            about,
            start,
            options: &[],
            choices: None,
            has_solver: true,
            word_counts: None,
        }
    }

    /// Adds options of its own, in groups with a heading, and the choices that offer them in a
    /// menu. Those may follow from what has been chosen so far.
    #[must_use]
    pub const fn with_options(
        self,
        options: &'static [(&'static str, &'static [OptionSpec])],
        choices: fn(&Options, &World) -> Vec<Choice>,
    ) -> Self {
        Self { options, choices: Some(choices), ..self }
    }

    /// Takes away `--coach`, `--evil` and `--reverse`, which the game would have to play itself.
    #[must_use]
    pub const fn without_solver(self) -> Self {
        Self { has_solver: false, ..self }
    }

    /// Has the statistics count the words that the game teaches.
    #[must_use]
    pub const fn with_word_counts(self, count: fn(&World) -> Option<WordCounts>) -> Self {
        Self { word_counts: Some(count), ..self }
    }

    /// One line for `--help` and the menu.
    pub fn about(&self) -> String {
        match self.about {
            About::Text(text) => text.into(),
            About::Message(message) => message(),
        }
    }

    /// All of its options, in groups under their headings.
    pub fn option_groups(&self) -> Vec<(&'static str, &'static [OptionSpec])> {
        let rounds = matches!(self.start, Start::Game(_)).then_some(ROUND_OPTIONS);
        let modes = rounds.into_iter().chain(self.has_solver.then_some(SOLVER_OPTIONS));
        let shared = modes.map(|modes| ("Ways to play", modes));
        let groups = self.options.iter().copied().chain(shared);
        groups.chain([("Common options", COMMON_OPTIONS)]).collect()
    }

    /// All of its options.
    pub fn specs(&self) -> Vec<OptionSpec> {
        self.option_groups().into_iter().flat_map(|(_, specs)| specs).copied().collect()
    }

    /// The value that an option has when it is not given.
    pub fn default_of(&self, option: &str) -> Option<&'static str> {
        self.specs().iter().find(|spec| spec.name == option)?.default
    }

    /// Checks what a flag, an address or a menu has set.
    pub fn read_options(&self, settings: &[Setting]) -> Result<Options, Stop> {
        Options::read(&self.specs(), settings)
    }

    /// What a menu can offer once `chosen` has been.
    pub fn choices(&self, chosen: &Options, world: &World) -> Vec<Choice> {
        match self.choices {
            Some(choices) => choices(chosen, world),
            None => Vec::from_iter(self.has_solver.then(|| Choice::modes([]))),
        }
    }

    /// Starts it, for a front end to feed.
    pub fn start(&self, options: &Options, world: &World) -> Result<Engine, Stop> {
        let mut session = Session::new(self.name, options.get()?, world.clone());
        match self.start {
            Start::Game(open) => Engine::game(self.title, open(options, &mut session)?, session),
            Start::Quiz(open) => Ok(Engine::quiz(open(options, &mut session)?, session)),
        }
    }
}
