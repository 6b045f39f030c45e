//! One run of one game: what the game may ask of the player and of the history.

use std::collections::VecDeque;
use std::rc::Rc;

use clap::{ArgMatches, FromArgMatches};
use jiff::civil::Date;

use crate::flags::{ModeFlags, parse_name};
use crate::history::{Agenda, Logbook, Mode, Recent};
use crate::{
    Dice, Host, HostFlags, Line, Look, Move, Program, Prompt, Refusal, Round, Scene, Stop, Title,
    Tone,
};

const COMMANDS: [(&str, &str); 5] = [
    ("hint", "gives you a nudge."),
    ("new", "gives this round up and starts another."),
    ("why", "reviews your last round, guess by guess."),
    ("help", "shows this again."),
    ("quit", "leaves the game, as does Ctrl-D."),
];

/// A game's link to the player, the flags that all games share, and the history.
pub struct Session<'a> {
    pub(crate) host: &'a mut Host,
    pub(crate) title: Title,
    pub(crate) flags: ModeFlags,
    pub(crate) logbook: Logbook,
    pub(crate) rules: Vec<Line>,
    pub(crate) last_round: Option<Rc<dyn Round>>,
    dice: Dice,
    named: bool,
}

impl<'a> Session<'a> {
    pub(crate) fn new(
        program: &Program,
        matches: &ArgMatches,
        host: &'a mut Host,
    ) -> Result<Self, Stop> {
        let (shared, flags) =
            (HostFlags::from_arg_matches(matches)?, ModeFlags::from_arg_matches(matches)?);
        let practice = shared.seed.is_some() || !flags.secret.is_empty();
        let daily = flags.daily.then(|| host.clock.today());
        let dice = match (daily, shared.seed) {
            (Some(date), _) => Dice::daily(date, program.name),
            (None, Some(seed)) => Dice::seeded(seed),
            (None, None) => Dice::unpredictable(),
        };
        let logbook = Logbook::new(program.name, flags.mode(), practice, daily);
        let named = shared.player()?.is_some();
        let title = program.title;
        Ok(Self { host, title, flags, logbook, rules: Vec::new(), last_round: None, dice, named })
    }

    /// Where secrets come from. They follow `--seed` and `--daily`.
    pub fn dice(&mut self) -> &mut Dice {
        &mut self.dice
    }

    /// The values of `--secret`, in order. One that `parse` refuses is a usage error.
    pub fn secrets<T>(
        &self,
        parse: impl Fn(&str) -> Result<T, Refusal>,
    ) -> Result<VecDeque<T>, Stop> {
        let wrong = |text: &str, cause| Stop::Usage(format!("invalid --secret '{text}'. {cause}"));
        let parse = |text: &String| parse(text.trim()).map_err(|Refusal(cause)| wrong(text, cause));
        self.flags.secret.iter().map(parse).collect()
    }

    /// With `--daily`, the puzzle's date in days since 1970-01-01.
    pub fn daily(&self) -> Option<i64> {
        let since = |date: Date| date.duration_since(Date::constant(1970, 1, 1)).as_hours() / 24;
        self.logbook.daily().map(since)
    }

    /// Whether `--evil` was given.
    pub fn is_evil(&self) -> bool {
        self.flags.evil
    }

    /// Whether `--reverse` was given.
    pub fn is_reverse(&self) -> bool {
        self.flags.reverse
    }

    /// Who does the guessing, to start a sentence with: "You", or in reverse mode "I".
    pub fn guesser(&self) -> &'static str {
        if self.is_reverse() { "I" } else { "You" }
    }

    /// Who is playing.
    pub fn player(&self) -> &str {
        &self.host.player
    }

    /// Whether the player was named by flag or environment, and so need not be asked.
    pub fn is_named(&self) -> bool {
        self.named
    }

    /// Asks who is playing; Enter keeps the present name.
    pub fn ask_name(&mut self, scene: &Scene) -> Result<(), Stop> {
        let default = self.host.player.clone();
        let prompt = Prompt::line(format!("Your name (Enter for {default})"));
        let parse = |text: &str| parse_name(if text.is_empty() { &default } else { text });
        let name = self.ask(scene, &prompt, parse)?;
        self.host.set_player(name);
        Ok(())
    }

    /// Saves the coming rounds as `name`'s, in the two-player figures.
    pub fn take_turn(&mut self, name: &str) {
        self.logbook.mode = Mode::TwoPlayer;
        self.logbook.guest = Some(name.to_owned());
        self.host.console.set_player(name);
    }

    /// The player's words that are due for review.
    pub fn agenda(&mut self) -> Agenda {
        let today = self.host.clock.today();
        Agenda::new(self.logbook.records(self.host).iter(), today)
    }

    /// The words that the player met lately. Practice sees none, so that a seed always repeats.
    pub fn recent(&self) -> Recent {
        match self.logbook.practice {
            true => Recent::default(),
            false => Recent::new(self.host.store.tail(), &self.host.player),
        }
    }

    /// Says a line.
    pub fn say(&mut self, line: impl Into<Line>) {
        self.host.console.say(line);
    }

    /// Mentions trouble that does not stop play.
    pub fn warn(&mut self, message: &str) {
        self.host.console.warn(message);
    }

    /// Asks until `parse` accepts the answer. Commands work here as at any prompt.
    pub fn ask<T>(
        &mut self,
        scene: &Scene,
        prompt: &Prompt,
        parse: impl Fn(&str) -> Result<T, Refusal>,
    ) -> Result<T, Stop> {
        self.ask_move(scene, prompt, |action| match action {
            Move::Guess(text) => parse(text),
            other => Err(no_round(other)),
        })
    }

    /// Asks a yes-or-no question about another round, to which `/new` is a yes.
    pub fn confirm(&mut self, scene: &Scene, question: &str) -> Result<bool, Stop> {
        let prompt = Prompt::line(format!("{question} (y/n)"));
        self.ask_move(scene, &prompt, |action| match action {
            Move::Guess(text) => match text.to_lowercase().as_str() {
                "y" | "yes" => Ok(true),
                "n" | "no" => Ok(false),
                other => Err(bare_command(other).unwrap_or_else(|| "Please type y or n.".into())),
            },
            Move::GiveUp => Ok(true),
            other => Err(no_round(other)),
        })
    }

    fn ask_move<T>(
        &mut self,
        scene: &Scene,
        prompt: &Prompt,
        parse: impl Fn(Move) -> Result<T, Refusal>,
    ) -> Result<T, Stop> {
        loop {
            let line = self.host.console.ask(scene, prompt)?;
            if let Some(answer) = self.interpret(&line, &parse)? {
                return Ok(answer);
            }
        }
    }

    /// Carries out the commands that work everywhere and gives any other line to `accept`.
    /// `None` means that the line has been dealt with, and the question stands.
    pub(crate) fn interpret<T>(
        &mut self,
        line: &str,
        accept: impl FnOnce(Move) -> Result<T, Refusal>,
    ) -> Result<Option<T>, Stop> {
        let accepted = match line.strip_prefix('/').map(str::trim_start) {
            None => accept(Move::Guess(line)),
            Some(command) => {
                let (name, rest) = command.split_once(char::is_whitespace).unwrap_or((command, ""));
                match name.to_lowercase().as_str() {
                    "quit" => return Err(Stop::Left),
                    "help" => return self.help().map(|()| None),
                    "why" => return self.why().map(|()| None),
                    "new" => accept(Move::GiveUp),
                    "hint" => accept(Move::Hint),
                    name => accept(Move::Command(name, rest.trim())),
                }
            }
        };
        Ok(accepted.map_err(|refusal| self.host.console.refuse(refusal)).ok())
    }

    fn help(&mut self) -> Result<(), Stop> {
        let is_of_use =
            |(name, _): &&(&str, _)| !(self.flags.reverse && ["hint", "why"].contains(name));
        let show = |look| {
            let commands = COMMANDS.iter().filter(is_of_use).map(|(name, effect)| {
                let column = if look == Look::Plain { 0 } else { 5 };
                Tone::Accent
                    .line(format!("/{name}"))
                    .padded(column)
                    .then(format!(" {effect}").into())
            });
            self.rules.iter().cloned().chain([Line::default()]).chain(commands).collect()
        };
        self.host.console.page("How to play", &show)
    }

    fn why(&mut self) -> Result<(), Stop> {
        if !self.review_last_round()? {
            self.host.console.refuse("/why needs a finished round in which you guessed.".into());
        }
        Ok(())
    }

    /// Whether there was anything to review.
    pub(crate) fn review_last_round(&mut self) -> Result<bool, Stop> {
        let Some(review) = self.last_round.as_ref().and_then(|round| round.review()) else {
            return Ok(false);
        };
        self.host.console.page("Coach", &|look| review.show(look)).map(|()| true)
    }
}

/// The refusal for a command's name that was typed without its slash.
pub(crate) fn bare_command(text: &str) -> Option<Refusal> {
    let (name, _) = COMMANDS.iter().find(|(name, _)| name.eq_ignore_ascii_case(text))?;
    Some(format!("For the command, type /{name}, with the slash.").into())
}

fn no_round(action: Move) -> Refusal {
    match action {
        Move::Command(name, _) => Refusal::unknown_command(name),
        _ => "That command needs a round in play.".into(),
    }
}
