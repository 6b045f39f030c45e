//! One run of one game: what the game may know of the player and of the history.

use std::collections::VecDeque;

use jiff::civil::Date;
use text::t;

use super::{Event, PlayOptions};
use crate::engine::LastRound;
use crate::history::{Logbook, Mode};
use crate::{
    Challenge, Command, Cue, Dice, Line, Program, Prompt, Refusal, Report, Setting, Stop, Tone,
    View, World,
};

/// Who is guessing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guesser {
    /// The player.
    Player,
    /// The computer, in reverse mode.
    Computer,
}

/// A game's link to the player, the ways to play that all games share, and the history.
pub struct Session {
    pub(crate) world: World,
    pub(crate) options: PlayOptions,
    pub(crate) logbook: Logbook,
    /// For `/help`.
    pub(crate) rules: Vec<Line>,
    pub(crate) commands: Vec<Command>,
    pub(crate) last_round: LastRound,
    /// The game that was started, and the settings that it was given.
    pub(crate) program: Option<(Program, Vec<Setting>)>,
    /// The friend's round that is being played.
    pub(crate) challenge: Option<Challenge>,
    pub(crate) has_dealt: bool,
    events: Vec<Event>,
    dice: Dice,
    /// The saved name may be somebody else's.
    is_player_hidden: bool,
}

impl Session {
    /// A session of the game whose rounds the history has under `game`.
    pub fn new(game: &'static str, options: PlayOptions, world: World) -> Self {
        let practice = options.seed.is_some() || !options.secret.is_empty();
        let daily = options.daily.then(|| world.today());
        let dice = match (daily, options.seed) {
            (Some(date), _) if options.liar => Dice::daily(date, &format!("liar {game}")),
            (Some(date), _) => Dice::daily(date, game),
            (None, Some(seed)) => Dice::seeded(seed),
            (None, None) => world.fresh_dice(),
        };
        Self {
            logbook: Logbook::new(game, options.mode(), practice, daily),
            world,
            options,
            rules: Vec::new(),
            commands: Vec::new(),
            last_round: LastRound::default(),
            program: None,
            challenge: None,
            has_dealt: false,
            events: Vec::new(),
            dice,
            is_player_hidden: false,
        }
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
        let wrong = |text: &str, cause| Stop::Usage(t!(engine_wrong_secret, text, cause));
        let parse = |text: &String| parse(text.trim()).map_err(|Refusal(cause)| wrong(text, cause));
        self.options.secret.iter().map(parse).collect()
    }

    /// Whether `--daily` was given.
    pub fn is_daily(&self) -> bool {
        self.options.daily
    }

    /// With `--daily`, the puzzle's date in days since 1970-01-01.
    pub fn daily(&self) -> Option<i64> {
        let since = |date: Date| date.duration_since(Date::constant(1970, 1, 1)).as_hours() / 24;
        self.logbook.daily().map(since)
    }

    /// How today's puzzle stood when it was last played, if it has been.
    pub fn daily_so_far(&mut self) -> Option<Report> {
        self.logbook.daily_rounds(&self.world).pop().map(|record| record.round)
    }

    /// The highest level that the player has cleared. Practice sees none, so that a seed always repeats.
    pub fn best_level(&mut self) -> Option<u32> {
        self.logbook.best_level(&self.world)
    }

    /// Whether the round is a friend's.
    pub fn is_challenge(&self) -> bool {
        self.challenge.is_some()
    }

    /// Whether `--seed` or `--secret` was given, so that nothing saved may change the game.
    pub fn is_practice(&self) -> bool {
        self.logbook.practice
    }

    /// Whether `--evil` was given.
    pub fn is_evil(&self) -> bool {
        self.options.evil
    }

    /// Whether `--liar` was given.
    pub fn is_liar(&self) -> bool {
        self.options.liar
    }

    /// Whether `--reverse` was given.
    pub fn is_reverse(&self) -> bool {
        self.options.reverse
    }

    /// Who does the guessing.
    pub fn guesser(&self) -> Guesser {
        if self.is_reverse() { Guesser::Computer } else { Guesser::Player }
    }

    /// The heading of a round, counted from 1.
    pub fn round_heading(&self, number: u64) -> String {
        match self.options.daily {
            true => t!(engine_daily_heading),
            false => t!(engine_round_heading, number),
        }
    }

    /// Who is playing, as they are to be called.
    pub fn player(&self) -> String {
        crate::shown_name(self.world.player())
    }

    /// Who is guessing: the player, or in a match whoever has the turn.
    pub(crate) fn current_player(&self) -> String {
        self.logbook.guest.clone().unwrap_or_else(|| self.player())
    }

    /// Whether the player was named by flag or environment, and so need not be asked.
    pub fn is_named(&self) -> bool {
        self.options.player.is_some() || self.world.is_named
    }

    /// How to ask who is playing. The answer is for [`Self::take_name`].
    pub fn name_prompt(&self) -> Prompt {
        Prompt::line(t!(engine_name_prompt, name = self.player()))
    }

    /// Takes the last player's name off the screen, until a name is given.
    pub fn hide_player(&mut self) {
        self.is_player_hidden = true;
        self.emit(Event::Player(String::new()));
    }

    pub(crate) fn thanks(&self) -> String {
        match self.is_player_hidden {
            true => t!(engine_thanks),
            false => t!(engine_thanks_by_name, name = self.player()),
        }
    }

    /// Changes the player, now and for later runs. An empty answer keeps the present one.
    pub fn take_name(&mut self, answer: &str) -> Result<(), Refusal> {
        if !answer.is_empty() {
            self.world.save_player(answer)?;
        }
        self.is_player_hidden = false;
        self.emit(Event::Player(self.player()));
        Ok(())
    }

    /// Saves the coming rounds as `name`'s, in the two-player figures.
    pub fn take_turn(&mut self, name: &str) {
        self.logbook.mode = Mode::TwoPlayer;
        self.logbook.guest = Some(name.to_owned());
        self.emit(Event::Player(name.into()));
    }

    /// Says a line.
    pub fn say(&mut self, line: impl Into<Line>) {
        self.emit(Event::Say(line.into()));
    }

    /// Takes what has been said since the last question off a screen.
    pub fn clear(&mut self) {
        self.emit(Event::Clear);
    }

    /// Shows a longer text, to be read and closed.
    pub fn show(&mut self, heading: String, view: View) {
        self.emit(Event::Page { heading, view });
    }

    /// Has words read aloud, in the language with this tag.
    pub fn speak(&mut self, texts: Vec<String>, lang: &str) {
        self.emit(Event::Speak { texts, lang: lang.into() });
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
