//! Reading a line as a move, and the commands that work at every prompt.

use serde::Serialize;
use text::t;
use ts_rs::TS;

use crate::{Command, Line, Look, Move, Picture, Refusal, Session, Tone, View};

/// The longest line of input, in bytes.
pub const LONGEST_LINE: usize = 4096;

/// A line, once it is known what it asks for.
pub(super) enum Typed<'a> {
    Quit,
    Help,
    Move(TypedMove<'a>),
}

/// A line that is for the game.
pub(super) struct TypedMove<'a> {
    pub(super) line: &'a str,
    /// Its name in lower case, and what follows it.
    command: Option<(String, &'a str)>,
}

impl<'a> Typed<'a> {
    pub(super) fn from_line(line: &'a str) -> Result<Self, Refusal> {
        let typed = TypedMove::from_line(readable(line)?);
        Ok(match typed.action() {
            Move::Command("quit", _) => Self::Quit,
            Move::Command("help", _) => Self::Help,
            _ => Self::Move(typed),
        })
    }
}

impl<'a> TypedMove<'a> {
    pub(super) fn from_line(line: &'a str) -> Self {
        let command = line.strip_prefix('/').map(|command| {
            let command = command.trim_start();
            let (name, rest) = command.split_once(char::is_whitespace).unwrap_or((command, ""));
            (name.to_lowercase(), rest.trim())
        });
        Self { line, command }
    }

    pub(super) fn action(&self) -> Move<'_> {
        match self.command.as_ref().map(|(name, rest)| (name.as_str(), *rest)) {
            Some(("new", _)) => Move::GiveUp,
            Some(("hint", _)) => Move::Hint,
            Some((name, rest)) => Move::Command(name, rest),
            None => Move::Guess(self.line),
        }
    }
}

/// What `/help` lists in a game.
pub(super) fn round_commands(is_reverse: bool) -> Vec<Command> {
    let mut commands = vec![
        Command::new("hint", t!(engine_help_hint)),
        Command::new("new", t!(engine_help_new)),
        Command::new("why", t!(engine_help_why)),
        Command::new("challenge", t!(challenge_help)),
        Command::new("help", t!(engine_help_help)),
        Command::new("quit", t!(engine_help_quit)),
    ];
    commands
        .retain(|command| !(is_reverse && ["hint", "why", "challenge"].contains(&command.name)));
    commands
}

impl Session {
    pub(super) fn show_help(&mut self) {
        let help = Help { rules: self.rules.clone(), commands: self.commands.clone() };
        self.show(t!(engine_help_heading), View::of(help));
    }
}

/// A game's rules, and each command with what it does.
#[derive(Serialize, TS)]
pub struct Help {
    rules: Vec<Line>,
    commands: Vec<Command>,
}

impl Picture for Help {
    const KIND: &'static str = "help";

    fn draw(&self, look: Look) -> Vec<Line> {
        let column = if look == Look::Plain { 0 } else { 5 };
        let commands = self.commands.iter().map(|Command { name, text }| {
            Tone::Accent.line(format!("/{name}")).padded(column).then(format!(" {text}").into())
        });
        self.rules.iter().cloned().chain([Line::default()]).chain(commands).collect()
    }
}

/// The line trimmed, unless it is too long or is not text.
pub fn readable(line: &str) -> Result<&str, Refusal> {
    if line.len() > LONGEST_LINE {
        Err(t!(engine_line_too_long).into())
    } else if line.contains(char::REPLACEMENT_CHARACTER) {
        Err(t!(engine_line_not_text).into())
    } else {
        Ok(line.trim_start_matches('\u{feff}').trim())
    }
}
