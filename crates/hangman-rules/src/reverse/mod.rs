//! A round in which the computer guesses.

mod answers;

use gamekit::{Cue, Move, Outcome, Prompt, Refusal, Reply, Report, Review, Round, Tone, View};
use lexicon::{BLANK, Letter, Word, is_right_to_left, tidy};
use text::t;

use crate::board::{Position, positions};
use crate::setup::Setup;
use crate::view::{BoardView, SlotKind};

pub(crate) struct Answering {
    setup: Setup,
    /// With `--secret`, the word from which answers are read in the player's place.
    secret: Option<Word>,
    /// Empty until the player has told it.
    shape: String,
    /// Each letter asked about, and its places.
    answers: Vec<(Letter, Vec<usize>)>,
    pending: Pending,
}

enum Pending {
    AskShape,
    AskLetter(Letter),
    /// The computer has lost, and asks for the word to check the answers against.
    AskWord,
    Over(Outcome),
}

impl Answering {
    pub(crate) fn new(setup: Setup, secret: Option<&str>) -> Self {
        let secret = secret.map(|text| Word::new(text, &setup.alphabet));
        let shape = secret.as_ref().map(Word::shape).unwrap_or_default();
        let mut round =
            Self { setup, secret, shape, answers: Vec::new(), pending: Pending::AskShape };
        round.plan();
        round
    }

    fn position(&self) -> Position {
        let at = |place| Some(self.answers.iter().find(|it| it.1.contains(&place))?.0.clone());
        let misses = self.answers.iter().filter(|(_, places)| places.is_empty()).count() as u32;
        Position {
            shape: self.shape.clone(),
            known: (0..self.shape.matches(BLANK).count()).map(at).collect(),
            tried: self.answers.iter().map(|(letter, _)| letter.clone()).collect(),
            lives: self.setup.lives.saturating_sub(misses),
        }
    }

    /// Works out the next step from the answers so far.
    fn plan(&mut self) {
        let position = self.position();
        // Fetched before the length is asked for, so that loading does not add to the first move.
        let solver = self.setup.solver();
        self.pending = if self.shape.is_empty() {
            Pending::AskShape
        } else if !position.known.contains(&None) {
            Pending::Over(Outcome::Won)
        } else if position.lives > 0
            && let Some(letter) = solver.borrow_mut().guess(&position)
        {
            Pending::AskLetter(letter)
        } else if self.secret.is_some() {
            Pending::Over(Outcome::Lost)
        } else {
            Pending::AskWord
        };
    }

    fn candidates(&self) -> usize {
        self.setup.solver().borrow().candidates(&self.position())
    }

    fn take_places(&mut self, letter: Letter, text: &str) -> Result<Reply, Refusal> {
        let places = match &self.secret {
            Some(word) => word.places(&letter),
            None => answers::places(text, &letter, &self.position().known, &self.setup.alphabet)?,
        };
        let (count, positions) = (places.len(), positions(&places));
        let said = t!(hangman_round_i_guessed, letter = letter.to_string(), count, positions);
        let reply = Reply::default().say(said).sound(if count == 0 { Cue::Miss } else { Cue::Hit });
        let knew_some = self.candidates() > 0;
        self.answers.push((letter, places));
        self.plan();
        let word = self.word();
        let beaten = Tone::Strong.line(t!(hangman_round_i_lost));
        Ok(match self.pending {
            Pending::Over(Outcome::Won) => {
                reply.say(Tone::Good.line(t!(hangman_round_i_won, word))).sound(Cue::Win)
            }
            Pending::Over(_) => {
                reply.say(beaten).say(t!(hangman_round_word_was, word)).sound(Cue::Loss)
            }
            Pending::AskWord => reply.say(beaten).sound(Cue::Loss),
            _ if knew_some && self.candidates() == 0 => {
                reply.say(Tone::Tip.line(t!(hangman_round_by_spelling)))
            }
            _ => reply,
        })
    }

    /// Checks the player's word against their answers. They may also keep it to themselves.
    fn take_word(&mut self, text: &str) -> Result<Reply, Refusal> {
        let word = Word::new(&tidy(text), &self.setup.alphabet);
        let (length, said) = (word.letters().count(), self.position().known.len());
        let verdict = match self.answers.iter().find(|(it, places)| word.places(it) != *places) {
            _ if text.is_empty() => t!(hangman_round_word_kept),
            _ if length != said => Err(t!(hangman_round_word_length_clash, length, said))?,
            Some((letter, places)) => {
                let (letter, count, positions) =
                    (letter.to_string(), places.len(), positions(places));
                return Err(answers::clash(t!(hangman_round_word_clash, letter, count, positions)));
            }
            None => t!(hangman_round_word_fits),
        };
        self.pending = Pending::Over(Outcome::Lost);
        Ok(Reply::default().say(verdict))
    }

    fn undo(&mut self) -> Result<Reply, Refusal> {
        let said = match self.answers.pop() {
            Some((letter, _)) => t!(hangman_round_answer_taken_back, letter = letter.to_string()),
            None if self.shape.is_empty() => return Err(t!(range_nothing_to_undo).into()),
            None => {
                self.shape.clear();
                t!(hangman_round_length_taken_back)
            }
        };
        self.plan();
        Ok(Reply::default().say(said))
    }

    fn slots(&self) -> impl Iterator<Item = (SlotKind, String)> {
        let mut known = self.position().known.into_iter();
        self.shape.chars().map(move |c| match (c == BLANK).then(|| known.next().flatten()) {
            Some(Some(letter)) => (SlotKind::Shown, letter.to_string()),
            Some(None) => (SlotKind::Blank, String::new()),
            None => (SlotKind::Shown, c.into()),
        })
    }

    /// The secret, or as much of it as has been found.
    fn word(&self) -> String {
        let found = || self.slots().map(|(_, text)| text).collect();
        self.secret.as_ref().map_or_else(found, Word::text)
    }

    fn outcome(&self) -> Outcome {
        match self.pending {
            Pending::Over(outcome) => outcome,
            // The computer is beaten, so the round counts even if the player leaves now.
            Pending::AskWord => Outcome::Begun,
            Pending::AskShape | Pending::AskLetter(_) => Outcome::Fresh,
        }
    }
}

impl Round for Answering {
    fn heading(&self) -> String {
        self.setup.heading.clone()
    }

    fn view(&self) -> Option<View> {
        let outcome = match self.pending {
            Pending::AskWord => Outcome::Lost,
            _ => self.outcome(),
        };
        let tried = self.answers.iter().map(|(it, places)| (it.to_string(), !places.is_empty()));
        let (advice, asked) = match &self.pending {
            Pending::AskShape => (Some(t!(hangman_round_length_advice)), None),
            Pending::AskLetter(letter) => (Some(t!(hangman_round_positions_advice)), Some(letter)),
            _ => (None, None),
        };
        Some(View::of(BoardView {
            is_right_to_left: tried.clone().any(|(letter, _)| is_right_to_left(&letter)),
            tried: tried.collect(),
            advice: advice.filter(|_| self.secret.is_none()).unwrap_or_default(),
            has_ruler: true,
            asked: asked.map(Letter::to_string),
            ..BoardView::new(&self.setup, self.slots(), self.position().lives, outcome)
        }))
    }

    fn prompt(&self) -> Prompt {
        let question = match &self.pending {
            _ if self.secret.is_some() => return Prompt::watching(),
            Pending::AskLetter(letter) => {
                t!(hangman_round_positions_prompt, letter = letter.to_string())
            }
            Pending::AskShape => t!(hangman_round_length_prompt),
            Pending::AskWord | Pending::Over(_) => t!(hangman_round_word_prompt),
        };
        let is_about_letter = matches!(self.pending, Pending::AskLetter(_));
        let answers = answers::miss_words().into_iter().next().filter(|_| is_about_letter);
        Prompt::line(question).with_answers(answers).with_commands(["undo", "new", "help", "quit"])
    }

    fn play(&mut self, action: Move) -> Result<Reply, Refusal> {
        match (action, &self.pending) {
            (Move::Guess(text), Pending::AskShape) => {
                self.shape = answers::shape(text)?;
                self.plan();
                Ok(Reply::default().say(t!(hangman_round_length_taken)))
            }
            (Move::Guess(text), Pending::AskLetter(letter)) => {
                self.take_places(letter.clone(), text)
            }
            (Move::Guess(text), _) => self.take_word(text),
            (Move::Hint, _) => Err(t!(range_no_hints_in_reverse).into()),
            (Move::GiveUp, Pending::AskWord) => self.take_word(""),
            (Move::GiveUp, _) => {
                self.pending = Pending::Over(Outcome::Skipped);
                Ok(Reply::default().say(t!(range_start_afresh)))
            }
            (Move::Command("undo", _), _) => self.undo(),
            (Move::Command(name, _), _) => Err(Refusal::unknown_command(name)),
        }
    }

    fn report(&self) -> Report {
        Report::new(self.outcome(), self.answers.len() as u32)
    }

    fn review(&self) -> Option<Review> {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::setup::tests::setup;

    fn after(lives: u32, answers: &[&str]) -> (Answering, Option<String>) {
        let mut round = Answering::new(setup("spanish", lives), None);
        let refusal = answers.iter().find_map(|text| round.play(Move::Guess(text)).err());
        (round, refusal.map(|Refusal(cause)| cause))
    }

    #[test]
    fn a_position_cannot_hold_two_letters_and_undo_frees_it() {
        let (mut round, refusal) = after(7, &["4", "2", "2"]);
        assert!(refusal.unwrap().contains("Position 2 cannot be"));
        round.play(Move::Command("undo", "")).unwrap();
        assert_eq!(round.prompt(), after(7, &["4"]).0.prompt());
        round.play(Move::Command("undo", "")).unwrap();
        assert!(matches!(round.pending, Pending::AskShape) && round.undo().is_err());
    }

    #[test]
    fn a_claimed_win_is_checked_against_the_answers() {
        let (round, _) = after(1, &["4", "no"]);
        let asked = round.answers[0].0.to_string();
        let refusal = after(1, &["4", "no", &asked.repeat(4)]).1.unwrap();
        assert!(refusal.contains(&format!("you said there is no {asked}")));
        assert!(after(1, &["4", "no", "zzz"]).1.unwrap().contains("you said 4"));
        assert_eq!(after(1, &["4", "no", "zzzz"]).0.outcome(), Outcome::Lost);
        assert_eq!(after(1, &["4", "1 2 3 4"]).0.outcome(), Outcome::Won);
    }
}
