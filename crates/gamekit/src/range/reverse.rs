//! A round in which the computer guesses.

use std::marker::PhantomData;

use super::scale::direction;
use super::{Answer, Puzzle, Scale, Search, sight};
use crate::wording::count;
use crate::{Cue, Move, Outcome, Prompt, Refusal, Reply, Report, Review, Round, Tone, View};

pub(super) struct Reverse<S> {
    puzzle: Puzzle,
    search: Search,
    /// Where guessing starts when there are no hints, so that it cannot be foreseen.
    start: u64,
    outcome: Outcome,
    scale: PhantomData<S>,
}

impl<S: Scale> Reverse<S> {
    pub(super) fn new(puzzle: Puzzle, start: u64) -> Self {
        Self {
            search: Search::new(puzzle.limits),
            puzzle,
            start,
            outcome: Outcome::Fresh,
            scale: PhantomData,
        }
    }

    fn guess(&self) -> u64 {
        self.search.best_guess(self.start)
    }

    fn options(&self) -> String {
        match self.search.limits.hints {
            true => format!("yes, {}, {}", direction::<S>(0), direction::<S>(1)),
            false => "yes, no".into(),
        }
    }

    fn parse(&self, text: &str) -> Result<Answer, Refusal> {
        let text = text.to_lowercase();
        let hints = self.search.limits.hints;
        let [below, above] = S::DIRECTIONS.map(|words| hints && words.contains(&text.as_str()));
        match text.as_str() {
            "y" | "yes" | "right" | "correct" | "=" => Ok(Answer::Right),
            "n" | "no" | "wrong" if !hints => Ok(Answer::Wrong),
            _ if below => Ok(Answer::High),
            _ if above => Ok(Answer::Low),
            _ => Err(format!("Please answer with one of: {}.", self.options()).into()),
        }
    }

    /// An answer as a fact about the secret, such as "higher than 5".
    fn claim(guess: u64, answer: Answer) -> String {
        let guess = S::name(guess);
        match answer {
            Answer::Right => guess,
            Answer::High => format!("{} than {guess}", direction::<S>(0)),
            Answer::Low => format!("{} than {guess}", direction::<S>(1)),
            Answer::Wrong => format!("not {guess}"),
        }
    }

    /// Refuses an answer that would leave no candidate, and names what it clashes with.
    fn check(&self, guess: u64, answer: Answer) -> Result<(), Refusal> {
        let (low, high) = self.search.span();
        let opposite = match answer {
            Answer::Low if guess == high => Answer::High,
            Answer::High if guess == low => Answer::Low,
            Answer::Wrong if self.search.candidates() == 1 => Answer::Wrong,
            _ => return Ok(()),
        };
        let clash = match self.search.turns.iter().rfind(|&&(_, earlier)| earlier == opposite) {
            Some(_) if answer == Answer::Wrong => "you said no to all the others".into(),
            Some(&(other, earlier)) => format!("you said it is {}", Self::claim(other, earlier)),
            None => format!("the range is {} to {}", S::name(1), S::name(self.search.limits.top)),
        };
        let claim = Self::claim(guess, answer);
        Err(format!("\"{claim}\" cannot be true, since {clash}. Answer again, or /undo.").into())
    }

    fn answer(&mut self, text: &str) -> Result<Reply, Refusal> {
        let guess = self.guess();
        let answer = match self.puzzle.secret {
            Some(secret) => self.search.judge(guess, secret),
            None => self.parse(text)?,
        };
        self.check(guess, answer)?;
        self.search.turns.push((guess, answer));
        let fact = format!(
            "I guessed {}: your {} is {}.",
            S::name(guess),
            S::NOUN,
            Self::claim(guess, answer)
        );
        let reply = Reply::default().say(fact);
        Ok(if answer == Answer::Right {
            self.outcome = Outcome::Won;
            let guesses = count(self.search.guesses(), "guess", "guesses");
            reply.say(Tone::Good.line(format!("Got it in {guesses}!"))).sound(Cue::Win)
        } else if self.search.tries_left() == 0 {
            self.outcome = Outcome::Lost;
            reply.say(Tone::Strong.line("I have no tries left. You beat me!")).sound(Cue::Loss)
        } else {
            reply.sound(Cue::Miss)
        })
    }

    fn undo(&mut self) -> Result<Reply, Refusal> {
        let (guess, answer) = self.search.turns.pop().ok_or("There is no answer to take back.")?;
        Ok(Reply::default().say(format!("Taken back: \"{}\".", Self::claim(guess, answer))))
    }
}

impl<S: Scale> Round for Reverse<S> {
    fn heading(&self) -> String {
        self.puzzle.heading.clone()
    }

    fn view(&self) -> Option<View> {
        let found = self.search.is_found().then(|| self.search.span().0);
        Some(sight::view::<S>(&self.search, found, self.outcome))
    }

    fn prompt(&self) -> Prompt {
        if self.puzzle.secret.is_some() {
            return Prompt::watching();
        }
        let question = format!("Is it {}? ({})", S::name(self.guess()), self.options());
        Prompt::line(question)
            .with_answers(self.options().split(", "))
            .with_keys("/undo  /new  /help  /quit")
    }

    fn play(&mut self, action: Move) -> Result<Reply, Refusal> {
        match action {
            Move::Guess(text) => self.answer(text),
            Move::Hint => Err("No hints here: you are the one who knows!".into()),
            Move::GiveUp => {
                self.outcome = Outcome::Skipped;
                Ok(Reply::default().say("Very well, let us start afresh."))
            }
            Move::Command("undo", _) => self.undo(),
            Move::Command(name, _) => Err(Refusal::unknown_command(name)),
        }
    }

    fn report(&self) -> Report {
        let secret = S::name(self.search.span().0);
        Report {
            custom: self.puzzle.custom,
            level: self.puzzle.level,
            secret,
            ..Report::new(self.outcome, self.search.guesses())
        }
    }

    fn review(&self) -> Option<Review> {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::range::{Limits, Numbers};

    fn round(top: u64, hints: bool, secret: Option<u64>) -> Reverse<Numbers> {
        Reverse::new(Puzzle::new(String::new(), Limits { top, tries: 4, hints }, secret), 2)
    }

    fn refusal(mut round: Reverse<Numbers>, answers: &[&str]) -> String {
        answers.iter().find_map(|text| round.play(Move::Guess(text)).err()).unwrap().0
    }

    #[test]
    fn answers_that_cannot_all_be_true_are_named() {
        let said = refusal(round(10, true, None), &["higher", "l", "too high"]);
        assert!(
            said.contains("\"lower than 6\" cannot be true, since you said it is higher than 5"),
            "{said}"
        );
        assert!(refusal(round(3, true, None), &["h", "h"]).contains("the range is 1 to 3"));
        assert!(refusal(round(2, false, None), &["no", "no"]).contains("no to all the others"));
        assert!(refusal(round(9, false, None), &["higher"]).contains("yes, no"));
        assert!(refusal(round(9, true, None), &["no"]).contains("yes, lower, higher"));
    }

    #[test]
    fn undo_asks_the_same_question_again() {
        let mut round = round(10, true, None);
        let first = round.prompt();
        round.play(Move::Guess("h")).unwrap();
        assert_ne!(round.prompt(), first);
        round.play(Move::Command("undo", "")).unwrap();
        assert_eq!(round.prompt(), first);
        assert!(round.play(Move::Command("undo", "")).is_err());
    }

    #[test]
    fn the_computer_finds_as_many_secrets_as_best_play_can() {
        for (top, hints, expected) in [(15, true, 15), (20, true, 15), (10, false, 4)] {
            let wins = |&secret: &u64| {
                let mut round = round(top, hints, Some(secret));
                while !round.outcome.is_over() {
                    round.play(Move::Guess("")).unwrap();
                }
                round.outcome == Outcome::Won && round.report().secret == secret.to_string()
            };
            assert_eq!((1..=top).filter(wins).count(), expected);
        }
    }
}
