//! The commands that every game has, and what they mean where no round is in play.

use text::t;

use super::{Move, Refusal, Reply, Round};

const COMMANDS: [&str; 6] = ["hint", "new", "why", "challenge", "help", "quit"];

impl<'a> Move<'a> {
    /// Plays it, unless it is a stray key or a command that lacks its slash.
    pub fn play_in(self, round: &mut dyn Round) -> Result<Reply, Refusal> {
        let Move::Guess(text) = self else { return round.play(self) };
        if text.chars().any(|c| c.is_control() && c != '\t') {
            return Err(t!(engine_control_keys).into());
        }
        // These two must not be taken for a word of four letters, which would cost a life.
        let leaving = ["quit", "help"].iter().any(|name| name.eq_ignore_ascii_case(text));
        match bare_command(text) {
            Some(refusal) if leaving => Err(refusal),
            pointer => round.play(self).map_err(|refusal| pointer.unwrap_or(refusal)),
        }
    }

    /// The answer to a question that takes no commands of its own.
    pub fn text(self) -> Result<&'a str, Refusal> {
        match self {
            Move::Guess(text) => Ok(text),
            Move::Command(name, _) => Err(Refusal::unknown_command(name)),
            Move::Hint | Move::GiveUp => Err(t!(engine_needs_round).into()),
        }
    }

    /// The answer to a yes-or-no question. Those are about another round, so `/new` is a yes.
    pub fn agreement(self) -> Result<bool, Refusal> {
        if self == Move::GiveUp {
            return Ok(true);
        }
        let answer = self.text()?.to_lowercase();
        let is_among = |words: String| words.split(", ").any(|word| word == answer);
        match answer.as_str() {
            "y" | "yes" => Ok(true),
            "n" | "no" => Ok(false),
            _ if is_among(t!(engine_yes_words)) => Ok(true),
            _ if is_among(t!(engine_no_words)) => Ok(false),
            other => Err(bare_command(other).unwrap_or_else(|| t!(engine_yes_or_no).into())),
        }
    }
}

/// The refusal for a command's name that was typed without its slash.
fn bare_command(text: &str) -> Option<Refusal> {
    let name = COMMANDS.iter().find(|name| name.eq_ignore_ascii_case(text))?;
    Some(t!(engine_missing_slash, name).into())
}
