//! One run of one game: what the game may know of the player and of the history.

use std::collections::VecDeque;
use std::rc::Rc;

use clap::{ArgMatches, FromArgMatches};
use jiff::civil::Date;

use super::{Blocking, Event, HostFlags, ModeFlags, Title};
use crate::history::{Agenda, Logbook, Mode, Recent};
use crate::{Cue, Dice, Line, Prompt, Refusal, Review, Stop, Tone, View, World};

/// A game's link to the player, the flags that all games share, and the history.
pub struct Session<'a> {
    pub(crate) world: World,
    pub(crate) title: Title,
    pub(crate) flags: ModeFlags,
    pub(crate) logbook: Logbook,
    /// For `/help`.
    pub(crate) rules: Vec<Line>,
    /// For `/help`, in place of the usual ones.
    pub(crate) commands: Option<&'static [(&'static str, &'static str)]>,
    /// For `/why`. A review can be slow, so it is made only when it is asked for.
    pub(crate) last_review: Option<Rc<dyn Fn() -> Option<Review>>>,
    pub(crate) has_dealt: bool,
    pub(crate) terminal: Option<&'a mut (dyn Blocking + 'static)>,
    events: Vec<Event>,
    dice: Dice,
    named: bool,
    /// The saved name may be somebody else's.
    is_player_hidden: bool,
    is_liar: bool,
}

impl Session<'_> {
    pub(crate) fn new(
        game: &'static str,
        title: Title,
        matches: &ArgMatches,
        world: World,
    ) -> Result<Self, Stop> {
        let (shared, flags) =
            (HostFlags::from_arg_matches(matches)?, ModeFlags::from_arg_matches(matches)?);
        let practice = shared.seed.is_some() || !flags.secret.is_empty();
        let daily = flags.daily.then(|| world.today());
        // Only the games that search a range have this flag.
        let is_liar = matches!(matches.try_get_one("one-lie"), Ok(Some(true)));
        let dice = match (daily, shared.seed) {
            (Some(date), _) if is_liar => Dice::daily(date, &format!("liar {game}")),
            (Some(date), _) => Dice::daily(date, game),
            (None, Some(seed)) => Dice::seeded(seed),
            (None, None) => world.fresh_dice(),
        };
        Ok(Self {
            logbook: Logbook::new(game, flags.mode(is_liar), practice, daily),
            named: shared.player.is_some() || world.is_named,
            is_player_hidden: false,
            world,
            title,
            flags,
            rules: Vec::new(),
            commands: None,
            last_review: None,
            has_dealt: false,
            terminal: None,
            events: Vec::new(),
            dice,
            is_liar,
        })
    }

    /// For a command that is a game of its own: its banner, and what `/help` lists as its commands.
    pub fn present_as(&mut self, title: Title, commands: &'static [(&'static str, &'static str)]) {
        (self.title, self.commands) = (title, Some(commands));
    }

    /// The clock, the files and what has been saved.
    pub fn world(&self) -> &World {
        &self.world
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

    /// Whether `--seed` or `--secret` was given, so that nothing saved may change the game.
    pub fn is_practice(&self) -> bool {
        self.logbook.practice
    }

    /// Whether `--evil` was given.
    pub fn is_evil(&self) -> bool {
        self.flags.evil
    }

    /// Whether `--liar` was given.
    pub fn is_liar(&self) -> bool {
        self.is_liar
    }

    /// The highest level that the player has cleared. Practice sees none, so that a seed always repeats.
    pub fn best_level(&mut self) -> Option<u32> {
        self.logbook.best_level(&self.world)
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
        self.world.player()
    }

    /// Whether the player was named by flag or environment, and so need not be asked.
    pub fn is_named(&self) -> bool {
        self.named
    }

    /// How to ask who is playing. The answer is for [`Self::take_name`].
    pub fn name_prompt(&self) -> Prompt {
        Prompt::line(format!("Your name (Enter for {})", self.player()))
    }

    /// Takes the last player's name off the screen, until a name is given.
    pub fn hide_player(&mut self) {
        self.is_player_hidden = true;
        self.emit(Event::Player(String::new()));
    }

    pub(crate) fn thanks(&self) -> String {
        match self.is_player_hidden {
            true => "Thanks for playing!".into(),
            false => format!("Thanks for playing, {}!", self.player()),
        }
    }

    /// Changes the player, now and for later runs. An empty answer keeps the present one.
    pub fn take_name(&mut self, answer: &str) -> Result<(), Refusal> {
        if !answer.is_empty() {
            self.world.save_player(answer)?;
        }
        self.is_player_hidden = false;
        self.emit(Event::Player(self.player().into()));
        Ok(())
    }

    /// Saves the coming rounds as `name`'s, in the two-player figures.
    pub fn take_turn(&mut self, name: &str) {
        self.logbook.mode = Mode::TwoPlayer;
        self.logbook.guest = Some(name.to_owned());
        self.emit(Event::Player(name.into()));
    }

    /// The player's words that are due for review.
    pub fn agenda(&mut self) -> Agenda {
        let finished =
            self.logbook.records(&self.world).iter().filter(|r| r.round.outcome.is_over());
        Agenda::new(finished, self.world.today())
    }

    /// The words that the player met lately. Practice sees none, so that a seed always repeats.
    pub fn recent(&self) -> Recent {
        if self.logbook.practice { Recent::default() } else { Recent::of(&self.world) }
    }

    /// Says a line.
    pub fn say(&mut self, line: impl Into<Line>) {
        self.emit(Event::Say(line.into()));
    }

    /// Shows a longer text, to be read and closed.
    pub fn show(&mut self, heading: &'static str, view: View) {
        self.emit(Event::Page { heading, view });
    }

    /// Shows the result of a command where it stays in view, as `stats` does.
    pub fn print(&mut self, view: View) {
        self.emit(Event::Print(view));
    }

    /// Has words read aloud, in the language with this tag.
    pub fn speak(&mut self, text: &str, lang: &str) {
        self.emit(Event::Speak { text: text.into(), lang: lang.into() });
    }

    /// Mentions trouble that does not stop play.
    pub fn warn(&mut self, message: &str) {
        self.emit(Event::Warn(message.into()));
    }

    /// Says a line in plain mode alone, because a screen shows it in the picture.
    pub fn narrate(&mut self, line: impl Into<Line>) {
        self.emit(Event::Narrate(line.into()));
    }

    pub(crate) fn refuse(&mut self, Refusal(cause): Refusal) {
        self.emit(Event::Sound(Cue::Refusal));
        self.say(Tone::Refusal.line(cause));
    }

    pub(crate) fn emit(&mut self, event: Event) {
        self.events.push(event);
    }

    /// What has happened since this was last asked.
    pub(crate) fn take_events(&mut self) -> Vec<Event> {
        self.events.extend(self.world.take_warnings().into_iter().map(Event::Warn));
        std::mem::take(&mut self.events)
    }
}
