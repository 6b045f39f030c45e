//! A round in which the computer guesses.

mod answers;

use gamekit::{
    Cue, Line, Move, Outcome, Prompt, Refusal, Reply, Report, Review, Round, Tone, View,
};
use lexicon::{BLANK, Letter, Word, is_right_to_left, tidy};

use crate::board::Position;
use crate::setup::Setup;
use crate::sheet::{Aid, Sheet, Slot};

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
    /// The computer has lost, if the player's word bears that out.
    AskWord,
    Over(Outcome),
}

impl Answering {
    pub(crate) fn new(setup: Setup, secret: Option<&str>) -> Self {
        let secret = secret.map(|text| Word::new(text, &setup.alphabet));
        let shape = secret.as_ref().map(Word::shape).unwrap_or_default();
        let mut round =
            Self { setup, secret, shape, answers: Vec::new(), pending: Pending::AskShape };
        round.think();
        round
    }

    fn position(&self) -> Position {
        let at = |place| {
            self.answers
                .iter()
                .find(|(_, places)| places.contains(&place))
                .map(|(letter, _)| letter.clone())
        };
        let misses = self.answers.iter().filter(|(_, places)| places.is_empty()).count() as u32;
        Position {
            shape: self.shape.clone(),
            known: (0..self.shape.matches(BLANK).count()).map(at).collect(),
            tried: self.answers.iter().map(|(letter, _)| letter.clone()).collect(),
            lives: self.setup.lives.saturating_sub(misses),
        }
    }

    /// Works out the next step from the answers so far.
    fn think(&mut self) {
        let position = self.position();
        // Fetched before the length is asked for, so that loading does not add to the first move.
        let solver = self.setup.solver();
        let guess = || solver.borrow_mut().guess(&position);
        self.pending = if self.shape.is_empty() {
            Pending::AskShape
        } else if !position.known.contains(&None) {
            Pending::Over(Outcome::Won)
        } else if let Some(letter) = (position.lives > 0).then(guess).flatten() {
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
        let reply = match places.as_slice() {
            [] => Reply::default().say(format!("I guessed {letter}: a miss.")).sound(Cue::Miss),
            places => Reply::default()
                .say(format!("I guessed {letter}: {}.", letter.whereabouts(places)))
                .sound(Cue::Hit),
        };
        let knew_some = self.candidates() > 0;
        self.answers.push((letter, places));
        self.think();
        let beaten = Tone::Strong.line("You beat me!");
        Ok(match self.pending {
            Pending::Over(Outcome::Won) => {
                reply.say(Tone::Good.line(format!("Got it: {}!", self.word()))).sound(Cue::Win)
            }
            Pending::Over(_) => {
                reply.say(beaten).say(format!("The word was {}.", self.word())).sound(Cue::Loss)
            }
            Pending::AskWord => reply.say(beaten).sound(Cue::Loss),
            _ if knew_some && self.candidates() == 0 => {
                reply.say(Tone::Tip.line("No entry that I know fits, so I go by spelling."))
            }
            _ => reply,
        })
    }

    fn take_word(&mut self, text: &str) -> Result<Reply, Refusal> {
        let word = Word::new(&tidy(text), &self.setup.alphabet);
        let (length, said) = (word.letters().count(), self.position().known.len());
        if !text.is_empty() {
            if length != said {
                return Err(format!(
                    "That has {length} letters, but you said {said}. Enter keeps your secret."
                )
                .into());
            }
            if let Some((letter, places)) =
                self.answers.iter().find(|(letter, places)| word.places(letter) != *places)
            {
                let claim = if places.is_empty() {
                    format!("there is no {letter}")
                } else {
                    letter.whereabouts(places)
                };
                return Err(format!(
                    "That cannot be, since you said {claim}. Answer again, or /undo."
                )
                .into());
            }
        }
        self.pending = Pending::Over(Outcome::Lost);
        Ok(Reply::default().say(if text.is_empty() {
            "A secret it stays. Well played!"
        } else {
            "Every answer fits. Well played!"
        }))
    }

    fn undo(&mut self) -> Result<Reply, Refusal> {
        let what = match self.answers.pop() {
            Some((letter, _)) => format!("your answer about {letter}"),
            None if self.shape.is_empty() => return Err("There is no answer to take back.".into()),
            None => {
                self.shape.clear();
                "the number of letters".into()
            }
        };
        self.think();
        Ok(Reply::default().say(format!("Taken back: {what}.")))
    }

    fn slots(&self) -> Vec<Slot> {
        let mut known = self.position().known.into_iter();
        let slot = |c| match c {
            ' ' => Slot::Space,
            BLANK => {
                known.next().flatten().map_or(Slot::Blank, |letter| Slot::Shown(letter.to_string()))
            }
            other => Slot::Shown(other.into()),
        };
        self.shape.chars().map(slot).collect()
    }

    /// The secret, or as much of it as has been found.
    fn word(&self) -> String {
        let text = |slot| if let Slot::Shown(text) = slot { text } else { " ".into() };
        self.secret
            .as_ref()
            .map_or_else(|| self.slots().into_iter().map(text).collect(), Word::text)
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
        let slots = self.slots();
        let width =
            |slot: &Slot| if let Slot::Shown(text) = slot { Line::from(text).width() } else { 1 };
        let sheet = Sheet {
            art: self.setup.art,
            slot_width: slots.iter().map(width).fold(1, usize::max),
            slots,
            lang: self.setup.alphabet.language.to_string(),
            is_right_to_left: self
                .answers
                .iter()
                .any(|(letter, _)| is_right_to_left(&letter.to_string())),
            tried: self
                .answers
                .iter()
                .map(|(letter, places)| (letter.to_string(), !places.is_empty()))
                .collect(),
            lives: self.setup.lives,
            lives_left: self.position().lives,
            outcome: if let Pending::AskWord = self.pending {
                Outcome::Lost
            } else {
                self.outcome()
            },
            category: String::new(),
            clue: String::new(),
            note: String::new(),
            points: None,
            advice: match self.pending {
                Pending::AskShape => "Type its length, as in 5; or 3 4 for two words.",
                Pending::AskLetter(_) if self.secret.is_none() => {
                    "Answer with positions, as in 2 5; or say no."
                }
                _ => "",
            },
            aid: Aid::Ruler,
            asked: if let Pending::AskLetter(letter) = &self.pending {
                Some(letter.to_string())
            } else {
                None
            },
            keyboard: None,
        };
        Some(View::of(sheet))
    }

    fn prompt(&self) -> Prompt {
        let question = match &self.pending {
            _ if self.secret.is_some() => return Prompt::watching(),
            Pending::AskLetter(letter) => format!("Any {letter}? (positions, or no)"),
            Pending::AskShape => "How many letters?".into(),
            Pending::AskWord | Pending::Over(_) => "What was your word?".into(),
        };
        let answers = matches!(self.pending, Pending::AskLetter(_)).then_some("no");
        Prompt::line(question).with_answers(answers).with_commands(["undo", "new", "help", "quit"])
    }

    fn play(&mut self, action: Move) -> Result<Reply, Refusal> {
        match (action, &self.pending) {
            (Move::Guess(text), Pending::AskShape) => {
                self.shape = answers::shape(text)?;
                self.think();
                Ok(Reply::default().say("Count positions from 1, letters only."))
            }
            (Move::Guess(text), Pending::AskLetter(letter)) => {
                self.take_places(letter.clone(), text)
            }
            (Move::Guess(text), _) => self.take_word(text),
            (Move::Hint, _) => Err("No hints here: you are the one who knows!".into()),
            (Move::GiveUp, Pending::AskWord) => self.take_word(""),
            (Move::GiveUp, _) => {
                self.pending = Pending::Over(Outcome::Skipped);
                Ok(Reply::default().say("Very well, let us start afresh."))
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
        let mut round = Answering::new(setup(&["--pack=spanish"], lives), None);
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
        assert!(
            after(1, &["4", "no", &asked.repeat(4)])
                .1
                .unwrap()
                .contains(&format!("you said there is no {asked}"))
        );
        assert!(after(1, &["4", "no", "zzz"]).1.unwrap().contains("you said 4"));
        assert_eq!(after(1, &["4", "no", "zzzz"]).0.outcome(), Outcome::Lost);
        assert_eq!(after(1, &["4", "1 2 3 4"]).0.outcome(), Outcome::Won);
    }
}
