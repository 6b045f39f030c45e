//! The player's moves, and what is said to each.

use std::rc::Rc;

use gamekit::{Cue, Line, Move, Outcome, Refusal, Reply, Tone};
use lexicon::{Entry, Letter, Word, tidy};
use text::{message, t};

use super::state::Guessing;
use crate::board::{NoHint, Turn, positions};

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
                Err(t!(hangman_round_no_clue).into())
            }
            Move::Command("clue", _) => {
                Ok(Reply::default().say(t!(hangman_round_clue, clue = self.clue())))
            }
            Move::Command(name, _) => Err(Refusal::unknown_command(name)),
        }
    }

    fn guess(&mut self, text: &str) -> Result<Reply, Refusal> {
        let text = tidy(text);
        if let Some(letter) = self.setup.alphabet.letter(&text) {
            return self.guess_letter(letter);
        }
        let typed = Word::new(&text, &self.setup.alphabet).letters().count();
        let blanks = self.board.word.letters().count();
        let cause = match typed {
            _ if text == "?" => return self.hint(),
            _ if text.is_empty() => t!(hangman_round_typed_nothing),
            0 => t!(hangman_round_not_a_letter),
            _ if typed == blanks => return self.guess_word(&text),
            1 => t!(hangman_round_more_than_a_letter),
            _ => t!(hangman_round_wrong_length, typed, blanks),
        };
        Err(text::sentences([cause, t!(hangman_round_try_a_letter)]).into())
    }

    fn guess_letter(&mut self, letter: Letter) -> Result<Reply, Refusal> {
        if self.board.tried().any(|tried| *tried == letter) {
            return Err(t!(hangman_round_letter_again, letter = letter.to_string()).into());
        }
        if !self.board.word.shares_script_with(&letter) {
            return Err(t!(hangman_round_other_script, letter = letter.to_string()).into());
        }
        if let Some(adversary) = &mut self.adversary {
            adversary.dodge(&letter);
        }
        let (letter, count, positions) = self.reveal(letter, Turn::Letter);
        let (said, cue) = match count {
            0 => (Tone::Bad.line(t!(hangman_round_miss, letter)), Cue::Miss),
            _ => (Tone::Good.line(t!(hangman_round_hit, letter, count, positions)), Cue::Hit),
        };
        Ok(self.conclude(Reply::default().say(said).sound(cue)))
    }

    fn guess_word(&mut self, text: &str) -> Result<Reply, Refusal> {
        let alphabet = Rc::clone(&self.setup.alphabet);
        let attempt = Word::new(&tidy(text), &alphabet);
        if attempt.letters().next().is_none() {
            return Err(t!(hangman_round_solve_needs_word).into());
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
            return Err(t!(hangman_round_word_again, word = shown).into());
        }
        self.take_turn(Turn::WrongWord(attempt));
        let said = Tone::Bad.line(t!(hangman_round_wrong_word, word = shown));
        Ok(self.conclude(Reply::default().say(said).sound(Cue::Miss)))
    }

    fn hint(&mut self) -> Result<Reply, Refusal> {
        if self.has_clue_for_sale() {
            self.clue_bought = true;
            return Ok(Reply::default()
                .say(t!(hangman_round_clue_bought))
                .narrate(t!(hangman_round_clue, clue = self.clue())));
        }
        let letter = self.board.hint().map_err(|why| match why {
            NoHint::LastLife => t!(hangman_round_last_life),
            NoHint::LastLetter => t!(hangman_round_last_letter),
        })?;
        if let Some(adversary) = &mut self.adversary {
            adversary.concede(&letter);
        }
        let (letter, count, positions) = self.reveal(letter, Turn::Hint);
        let said = Tone::Tip.line(t!(hangman_round_letter_bought, letter, count, positions));
        Ok(Reply::default().say(said).sound(Cue::Hit))
    }

    /// Takes a turn with `letter`, and gives its name, how often it occurs, and where.
    fn reveal(&mut self, letter: Letter, turn: fn(Letter) -> Turn) -> (String, usize, String) {
        self.take_turn(turn(letter.clone()));
        let places = self.board.word.places(&letter);
        (letter.to_string(), places.len(), positions(&places))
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
        let said = match (self.outcome(), self.points()) {
            (Outcome::Fresh | Outcome::Begun, _) => return reply,
            (Outcome::Won, None) => Tone::Good.line(t!(hangman_round_won, word)),
            (Outcome::Won, Some(points)) => {
                let won = t!(hangman_round_won, word);
                Tone::Plain.stressing(Tone::Good, message!(hangman_round_won_points, won, points))
            }
            _ if self.given_up => Tone::Strong.line(t!(hangman_round_word_was, word)),
            _ => Tone::Strong.line(t!(hangman_round_lost, word)),
        };
        reply.say(said).sound(if self.outcome() == Outcome::Won { Cue::Win } else { Cue::Loss })
    }
}
