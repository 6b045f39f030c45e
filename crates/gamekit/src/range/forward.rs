//! A round in which the player guesses.

use std::marker::PhantomData;

use super::scale::amount;
use super::{Answer, Puzzle, Scale, Search, sight};
use crate::wording::{count, list};
use crate::{
    Cue, Line, Move, Outcome, Prompt, Refusal, Reply, Report, Review, Round, Step, Tone, View,
};

const HALVING: &str = "The trick is halving: guess the middle of what is left. Whatever the \
    answer, half of it is gone, so 1000 choices shrink to one in just 10 guesses.";
const NO_HINTS: &str = "With only right or wrong to go on, any fresh guess is as good as another. \
    With hints on, you could guess the middle and rule out half at a time.";

pub(super) struct Forward<S> {
    puzzle: Puzzle,
    search: Search,
    /// In evil mode, only the latest of the secrets that agree with every answer.
    secret: u64,
    evil: bool,
    assisted: bool,
    outcome: Outcome,
    scale: PhantomData<S>,
}

impl<S: Scale> Forward<S> {
    pub(super) fn new(puzzle: Puzzle, random: u64, evil: bool) -> Self {
        let (search, secret) = (Search::new(puzzle.limits), puzzle.secret.unwrap_or(random));
        Self {
            puzzle,
            search,
            secret,
            evil,
            assisted: false,
            outcome: Outcome::Fresh,
            scale: PhantomData,
        }
    }

    fn guess(&mut self, text: &str) -> Result<Reply, Refusal> {
        let guess = S::parse(text, self.search.limits.top)?;
        if self.search.was_tried(guess) {
            return Err(format!("You already tried {}. Pick another.", S::name(guess)).into());
        }
        let wasted = !self.search.is_possible(guess);
        if self.evil {
            self.secret = self.search.dodge(guess, self.secret);
        }
        let answer = self.search.judge(guess, self.secret);
        self.search.turns.push((guess, answer));

        let reply = Reply::default().say(S::respond(guess, answer));
        let (outcome, reply) = if answer == Answer::Right {
            let guesses = count(self.search.guesses(), "guess", "guesses");
            let praise = format!("Congratulations! You found it in {guesses}.");
            (Outcome::Won, reply.say(Tone::Good.line(praise)).sound(Cue::Win))
        } else if self.search.tries_left() == 0 {
            (
                Outcome::Lost,
                reply.say(Line::from("No tries left. ").then(self.reveal())).sound(Cue::Loss),
            )
        } else if wasted {
            (
                Outcome::Begun,
                reply.say(Tone::Tip.line("Tip: that one was ruled out before.")).sound(Cue::Miss),
            )
        } else {
            (Outcome::Begun, reply.sound(Cue::Miss))
        };
        self.outcome = outcome;
        Ok(reply)
    }

    fn hint(&mut self) -> Reply {
        (self.assisted, self.outcome) = (true, Outcome::Begun);
        let why = match (self.search.candidates(), self.search.limits.hints) {
            (1, _) => "nothing else is left",
            (_, true) => "it is the middle of what is left",
            (_, false) => "it is as good as any other",
        };
        let best = S::name(self.search.best_guess(1));
        Reply::default()
            .say(Tone::Tip.line(format!("Try {best}: {why}. This round now sets no record.")))
    }

    fn reveal(&self) -> Line {
        Tone::Strong.line(format!("The {} was {}.", S::NOUN, S::name(self.secret)))
    }

    fn step(search: &Search, guess: String, wins_after: u64) -> Step {
        let best = search.best_guesses();
        let (first, last) = (*best.start(), *best.end());
        let best = if !search.limits.hints {
            format!("any untried {}", S::NOUN)
        } else if wins_after == search.chance().wins {
            S::name(search.best_guess(1))
        } else if last - first < 3 {
            list(best.map(S::name), "or")
        } else {
            format!("any from {} to {}", S::name(first), S::name(last))
        };
        Step::new(guess, search.chance(), wins_after, best).among(search.candidates(), false)
    }

    fn share(&self) -> String {
        let level = self
            .puzzle
            .level
            .map_or_else(|| amount::<S>(self.search.limits.top), |n| format!("Level {n}"));
        let (guesses, tries) = (self.search.guesses(), self.search.limits.tries);
        let help = if self.assisted { ", with a hint" } else { "" };
        match self.outcome {
            Outcome::Won => format!("{level}: won in {guesses} of {tries} tries{help}"),
            _ if guesses == tries => format!("{level}: not found in {tries} tries{help}"),
            _ => format!("{level}: left unfinished"),
        }
    }
}

impl<S: Scale> Round for Forward<S> {
    fn heading(&self) -> String {
        self.puzzle.heading.clone()
    }

    fn view(&self) -> Option<View> {
        let secret = self.outcome.is_over().then_some(self.secret);
        Some(sight::view::<S>(&self.search, secret, self.outcome))
    }

    fn prompt(&self) -> Prompt {
        Prompt::line(format!("Guess {}", self.search.guesses() + 1))
            .with_keys("/hint  /new  /help  /quit")
    }

    fn play(&mut self, action: Move) -> Result<Reply, Refusal> {
        match action {
            Move::Guess(text) => self.guess(text),
            Move::Hint => Ok(self.hint()),
            Move::GiveUp => {
                self.outcome = self.outcome.given_up();
                Ok(Reply::default().say(self.reveal()).sound(Cue::Loss))
            }
            Move::Command(name, _) => Err(Refusal::unknown_command(name)),
        }
    }

    fn report(&self) -> Report {
        Report {
            assisted: self.assisted,
            custom: self.puzzle.custom,
            level: self.puzzle.level,
            share: self.share(),
            secret: S::name(self.secret),
            ..Report::new(self.outcome, self.search.guesses())
        }
    }

    fn review(&self) -> Option<Review> {
        let judged = |(turn, &(guess, _)): (usize, &(u64, Answer))| {
            let before = self.search.rewound(turn);
            let step = Self::step(&before, S::name(guess), before.wins_with(guess));
            let (low, high) = before.span();
            let left = |guess: u64| match before.is_possible(guess) {
                true => {
                    (((guess - low) as f64).powi(2) + ((high - guess) as f64).powi(2))
                        / before.candidates() as f64
                }
                false => before.candidates() as f64,
            };
            match before.limits.hints && low < high {
                true => step.narrowing(left(guess), left(before.best_guess(1))),
                false => step,
            }
        };
        let mut steps: Vec<_> = self.search.turns.iter().enumerate().map(judged).collect();
        steps.first()?;
        if self.outcome == Outcome::Lost && self.search.tries_left() > 0 {
            steps.push(Self::step(&self.search, "giving up".into(), 0));
        }
        let lesson = if self.search.limits.hints { HALVING } else { NO_HINTS };
        Some(Review::new(steps, self.outcome == Outcome::Won, S::NOUN, lesson))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Chance;
    use crate::range::{Limits, Numbers};

    fn played(secret: u64, evil: bool, moves: &[Move]) -> Forward<Numbers> {
        let limits = Limits { top: 26, tries: 5, hints: true };
        let mut round = Forward::new(Puzzle::new(String::new(), limits, Some(secret)), 1, evil);
        moves.iter().for_each(|&action| drop(round.play(action)));
        round
    }

    #[test]
    fn refusals_are_free_but_a_ruled_out_guess_counts() {
        let round = played(20, false, &["13", "13", "0", "x", "", "2"].map(Move::Guess));
        assert_eq!((round.report().outcome, round.report().guesses), (Outcome::Begun, 2));
    }

    #[test]
    fn only_a_guess_that_was_ruled_out_gets_a_tip() {
        let replies = ["2", "19"].map(|guess| played(20, false, &[Move::Guess("13")]).guess(guess));
        assert_eq!(replies.map(|reply| reply.unwrap().lines.len()), [2, 1]);
    }

    #[test]
    fn the_last_try_can_win_or_lose() {
        let end = |last| played(20, false, &["1", "2", "3", "4", last].map(Move::Guess)).report();
        assert_eq!((end("20").outcome, end("21").outcome), (Outcome::Won, Outcome::Lost));
        assert_eq!(
            [end("20").share, end("21").share],
            ["26 numbers: won in 5 of 5 tries", "26 numbers: not found in 5 tries"]
        );
    }

    #[test]
    fn giving_up_is_a_loss_only_after_a_guess_or_a_hint() {
        assert_eq!(played(20, false, &[Move::GiveUp]).report().outcome, Outcome::Skipped);
        let hinted = played(20, false, &[Move::Hint, Move::GiveUp]).report();
        assert_eq!((hinted.outcome, hinted.assisted), (Outcome::Lost, true));
    }

    #[test]
    fn evil_mode_gives_no_lucky_win() {
        assert_eq!(played(20, true, &[Move::Guess("20")]).report().outcome, Outcome::Begun);
    }

    #[test]
    fn the_review_judges_each_guess_and_a_surrender() {
        let round = played(20, false, &[Move::Guess("13"), Move::Guess("24"), Move::GiveUp]);
        let expected = [
            Step::new("13", Chance { wins: 26, of: 26 }, 26, "13"),
            Step::new("24", Chance { wins: 13, of: 13 }, 10, "19, 20 or 21"),
            Step::new("giving up", Chance { wins: 7, of: 10 }, 0, "any from 17 to 20"),
        ];
        let figures = |step: &Step| (step.before, step.after, step.best.clone());
        assert!(round.review().unwrap().steps.iter().map(figures).eq(expected.iter().map(figures)));
        assert_eq!(played(20, false, &[Move::Guess("20")]).review().unwrap().steps.len(), 1);
        let out_of_tries = played(20, false, &["1", "2", "3", "4", "5"].map(Move::Guess));
        assert_eq!(out_of_tries.review().unwrap().steps.len(), 5);
    }
}
