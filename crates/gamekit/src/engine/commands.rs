//! Reading a line as a move, and the commands that work at every prompt.

use serde::Serialize;

use crate::round::COMMANDS;
use crate::{Event, Line, Look, Move, Picture, Refusal, Session, Stop, Tone, View};

/// The longest line of input, in bytes.
pub(crate) const LONGEST_LINE: usize = 4096;

impl Session<'_> {
    /// Carries out the commands that work everywhere and gives any other line to `accept`.
    /// `None` means that the line has been dealt with, and the question stands.
    pub(crate) fn interpret<T>(
        &mut self,
        line: &str,
        accept: impl FnOnce(Move, &mut Self) -> Result<T, Refusal>,
    ) -> Result<Option<T>, Stop> {
        let Ok(line) = readable(line).map_err(|why| self.refuse(why)) else { return Ok(None) };
        let command = line.strip_prefix('/').map(|command| {
            let command = command.trim_start();
            let (name, rest) = command.split_once(char::is_whitespace).unwrap_or((command, ""));
            (name.to_lowercase(), rest.trim())
        });
        let accepted = match command.as_ref().map(|(name, rest)| (name.as_str(), *rest)) {
            Some(("quit", _)) => return Err(Stop::Left),
            Some(("help", _)) => {
                self.help();
                Ok(None)
            }
            Some(("why", _)) => self.review_last_round().map(|()| None),
            Some(("new", _)) => accept(Move::GiveUp, self).map(Some),
            Some(("hint", _)) => accept(Move::Hint, self).map(Some),
            Some((name, rest)) => accept(Move::Command(name, rest), self).map(Some),
            None => accept(Move::Guess(line), self).map(Some),
        };
        Ok(accepted.map_err(|why| self.refuse(why)).ok().flatten())
    }

    fn help(&mut self) {
        let is_of_use =
            |(name, _): &(&str, _)| !(self.is_reverse() && ["hint", "why"].contains(name));
        let commands = self.commands.unwrap_or(&COMMANDS).iter().copied().filter(is_of_use);
        let view = View::of(Help { rules: self.rules.clone(), commands: commands.collect() });
        self.emit(Event::Page { heading: "How to play", view });
    }

    pub(super) fn review_last_round(&mut self) -> Result<(), Refusal> {
        let last = self.last_review.as_ref();
        let review = last.ok_or("/why needs a finished round in which you guessed.")?();
        let review = review.ok_or("The coach has no review of that round.")?;
        self.emit(Event::Page { heading: "Coach", view: View::of(review) });
        Ok(())
    }
}

/// A game's rules, and each command with what it does.
#[derive(Serialize)]
struct Help {
    rules: Vec<Line>,
    commands: Vec<(&'static str, &'static str)>,
}

impl Picture for Help {
    const KIND: &'static str = "help";

    fn draw(&self, look: Look) -> Vec<Line> {
        let column = if look == Look::Plain { 0 } else { 5 };
        let commands = self.commands.iter().map(|(name, effect)| {
            Tone::Accent.line(format!("/{name}")).padded(column).then(format!(" {effect}").into())
        });
        self.rules.iter().cloned().chain([Line::default()]).chain(commands).collect()
    }
}

/// The line trimmed, unless it is too long or is not text.
pub(crate) fn readable(line: &str) -> Result<&str, Refusal> {
    if line.len() > LONGEST_LINE {
        Err("That line is too long to be an answer.".into())
    } else if line.contains(char::REPLACEMENT_CHARACTER) {
        Err("That is not UTF-8 text, so I cannot read it.".into())
    } else {
        Ok(line.trim_start_matches('\u{feff}').trim())
    }
}
