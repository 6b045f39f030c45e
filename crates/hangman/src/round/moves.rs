//! The player's moves, and what is said to each.

use std::rc::Rc;

use gamekit::{Cue, Line, Move, Outcome, Refusal, Reply, Tone};
use lexicon::{Entry, Letter, Word, tidy};

use super::state::Guessing;
use crate::board::{NoHint, Turn};

impl Guessing {
    pub(super) fn answer(&mut self, action: Move) -> Result<Reply, Refusal> {
        match action {
            Move::Guess(text) => self.guess(text),
            Move::Hint => self.hint(),
            Move::GiveUp => {
                self.given_up = true;
                Ok(self.conclude(Reply::default()))
            }
            Move::Command("solve", text) => self.guess_word(text),
            Move::Command("clue", _) if self.clue().is_empty() => {
                Err("No clue is on show. Try /hint.".into())
            }
            Move::Command("clue", _) => Ok(Reply::default().say(format!("Clue: {}", self.clue()))),
            Move::Command(name, _) => Err(Refusal::unknown_command(name)),
        }
    }

    fn guess(&mut self, text: &str) -> Result<Reply, Refusal> {
        let text = tidy(text);
        if let Some(letter) = self.setup.alphabet.letter(&text) {
            return self.guess_letter(letter);
        }
        let (typed, blanks) = (
            Word::new(&text, &self.setup.alphabet).letters().count(),
            self.board.word.letters().count(),
        );
        let cause = match typed {
            _ if text == "?" => return self.hint(),
            _ if text.is_empty() => "You typed nothing.".into(),
            0 => "That is not a letter.".into(),
            _ if typed == blanks => return self.guess_word(&text),
            1 => "That is more than a letter.".into(),
            _ => format!("That has {typed} letters and the word has {blanks}."),
        };
        Err(format!("{cause} Try one letter, or /solve WORD.").into())
    }

    fn guess_letter(&mut self, letter: Letter) -> Result<Reply, Refusal> {
        if self.board.tried().any(|tried| *tried == letter) {
            return Err(format!("You already tried {letter}. Pick another.").into());
        }
        if !self.board.word.shares_script_with(&letter) {
            return Err(format!(
                "The word is not written in the script of {letter}. Check your keyboard."
            )
            .into());
        }
        if let Some(adversary) = &mut self.adversary {
            adversary.dodge(&letter);
        }
        self.take_turn(Turn::Letter(letter.clone()));
        Ok(self.conclude(match self.board.word.places(&letter).as_slice() {
            [] => Reply::default()
                .say(Tone::Bad.line(format!("No {letter} in the word.")))
                .sound(Cue::Miss),
            places => Reply::default()
                .say(Tone::Good.line(format!("Yes, {}.", letter.whereabouts(places))))
                .sound(Cue::Hit),
        }))
    }

    fn guess_word(&mut self, text: &str) -> Result<Reply, Refusal> {
        let alphabet = Rc::clone(&self.setup.alphabet);
        let attempt = Word::new(&tidy(text), &alphabet);
        if attempt.letters().next().is_none() {
            return Err("Type the whole word after the command, as in /solve fern.".into());
        }
        let shown = Line::from(attempt.text()).clipped(30).text();
        let solves = |word: &str, typed: &str| Entry::new(word, "").is_solved_by(typed, &alphabet);
        let is_meant = |word: &Word| solves(&word.text(), text);
        // Both ways, since "Honig" would solve "die Honig" and yet is a new answer.
        let is_repeat =
            self.board.wrong_words().any(|old| is_meant(old) && solves(text, &old.text()));
        if let Some(adversary) = self.adversary.as_mut().filter(|_| !is_repeat) {
            adversary.deny(is_meant);
            self.board.word = adversary.word();
        }
        let is_right = match self.adversary {
            Some(_) => is_meant(&self.board.word),
            None => self.secret.entry.is_solved_by(text, &alphabet),
        };
        if is_right {
            self.take_turn(Turn::RightWord);
            return Ok(self.conclude(Reply::default()));
        }
        if is_repeat {
            return Err(format!("You already tried \"{shown}\".").into());
        }
        self.take_turn(Turn::WrongWord(attempt));
        Ok(self.conclude(
            Reply::default()
                .say(Tone::Bad.line(format!("No, it is not \"{shown}\".")))
                .sound(Cue::Miss),
        ))
    }

    fn hint(&mut self) -> Result<Reply, Refusal> {
        if self.has_clue_for_sale() {
            self.clue_bought = true;
            return Ok(Reply::default()
                .say("A clue, for half this round's points.")
                .narrate(format!("Clue: {}", self.clue())));
        }
        let letter = self.board.hint().map_err(|why| match why {
            NoHint::LastLife => "A hint would take your last life. You can do it!",
            NoHint::LastLetter => "Only one letter is left, and that one is yours to find.",
        })?;
        self.adversary.iter_mut().for_each(|adversary| adversary.concede(&letter));
        self.take_turn(Turn::Hint(letter.clone()));
        let told = letter.whereabouts(&self.board.word.places(&letter));
        Ok(Reply::default().say(Tone::Tip.line(format!("For one life: {told}."))).sound(Cue::Hit))
    }

    fn take_turn(&mut self, turn: Turn) {
        if let Some(adversary) = &self.adversary {
            self.board.word = adversary.word();
        }
        self.board.turns.push(turn);
    }

    /// Adds the end of the round to `reply`, if that has come.
    fn conclude(&self, reply: Reply) -> Reply {
        let word = self.board.word.text();
        match self.outcome() {
            Outcome::Won => {
                let praise = Tone::Good.line(format!("Congratulations! It is {word}."));
                let points = self.points().map(|points| format!(" +{points} points"));
                reply.say(praise.with(Tone::Plain, points.unwrap_or_default())).sound(Cue::Win)
            }
            Outcome::Lost | Outcome::Skipped => {
                let lead = if self.given_up { "" } else { "Game over. " };
                reply.say(Tone::Strong.line(format!("{lead}The word was {word}."))).sound(Cue::Loss)
            }
            _ => reply,
        }
    }
}
