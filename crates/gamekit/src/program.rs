//! A game as a program: its name, its options, and how it starts.

use crate::game::{ROUND_OPTIONS, SOLVER_OPTIONS};
use crate::{
    COMMON_OPTIONS, Challenge, Choice, Engine, Game, Invitation, OptionSpec, Options, PlayOptions,
    Quiz, Session, Setting, Stop, Title, WordCounts, World,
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
    pub(crate) is_scored_by_guesses: bool,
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
            is_scored_by_guesses: false,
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

    /// Has the statistics give the share of all guesses that were right.
    #[must_use]
    pub const fn scored_by_guesses(self) -> Self {
        Self { is_scored_by_guesses: true, ..self }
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

    /// What a menu can offer once `settings` have been chosen, in the order of its rows. No row
    /// offers what does not go with those above it.
    pub fn choices(&self, settings: &[Setting], world: &World) -> Vec<Choice> {
        let (specs, mut taken) = (self.specs(), Vec::new());
        for setting in settings {
            taken.push(setting.clone());
            if Options::read(&specs, &taken).is_err() {
                taken.pop();
            }
        }
        let chosen = Options::read(&specs, &taken).unwrap_or_default();
        let all = match self.choices {
            Some(choices) => choices(&chosen, world),
            None => Vec::from_iter(self.has_solver.then(|| Choice::modes([]))),
        };
        let (spec, mut above) = (|name: &str| specs.iter().find(|it| it.name == name), Vec::new());
        let offered = |choice: Choice| {
            let clashes = |it: &OptionSpec| above.iter().any(|other| it.clashes_with(other));
            let choice = choice.without(|option| spec(option).is_some_and(clashes))?;
            let set = choice.options().into_iter().filter(|option| chosen.has(option));
            above.extend(set.filter_map(spec).copied());
            Some(choice)
        };
        all.into_iter().filter_map(offered).collect()
    }

    /// A challenge to the round that these settings deal, which the sender has not played.
    pub fn challenge(&self, settings: &[Setting], world: &World) -> Result<Invitation, Stop> {
        self.read_options(settings)?;
        let sender = world.has_name().then(|| world.player());
        let challenge = Challenge::new(self.name, &self.specs(), settings, None, sender);
        Ok(challenge.invitation(&self.title.text(), world))
    }

    /// Starts it, for a front end to feed.
    pub fn start(&self, options: &Options, world: &World) -> Result<Engine, Stop> {
        let play: PlayOptions = options.get()?;
        let Some(link) = &play.challenge else {
            return self.open(options, Session::new(self.name, play, world.clone()));
        };
        let challenge = Challenge::open(link)?;
        if challenge.game != self.name {
            return Err(Stop::Usage(text::t!(challenge_other_game, game = challenge.game)));
        }
        // An answer goes back by way of the page that this came from.
        let page = link
            .split_once('#')
            .and_then(|(before, _)| before.split_whitespace().next_back())
            .filter(|_| world.page().is_none());
        let world = world.clone().named().with_page(page.or(world.page()));
        let options = challenge.options(&self.specs(), options)?;
        let mut session = Session::new(self.name, options.get()?, world);
        session.challenge = Some(challenge);
        self.open(&options, session)
    }

    fn open(&self, options: &Options, mut session: Session) -> Result<Engine, Stop> {
        session.program = Some((*self, options.settings()));
        match self.start {
            Start::Game(open) => Engine::game(self.title, open(options, &mut session)?, session),
            Start::Quiz(open) => Ok(Engine::quiz(open(options, &mut session)?, session)),
        }
    }
}
