//! Guess a secret number from 1 to 10, one after another. [`PROGRAM`] is the whole game.

use std::collections::VecDeque;

use clap::parser::ValueSource;
use clap::{ArgMatches, Args, FromArgMatches};
use gamekit::range::{self, LiarFlag, Limits, Numbers, Puzzle, Recap, Scale};
use gamekit::wording::count;
use gamekit::{Choice, Game, Line, Next, Outcome, Program, Report, Round, Session, Stop, title};

/// The game, for its own binary and for the launcher.
pub const PROGRAM: Program =
    Program::of("number-guess", title!("Number Guess"), "Try your luck from 1 to 10", open)
        .with_flags::<NumberFlags>(choices);

const USUAL: Limits = Limits { top: 10, tries: 5, hints: false };

#[derive(Args)]
struct NumberFlags {
    /// Say whether a miss is too low or too high
    #[arg(long, conflicts_with = "daily")]
    hints: bool,
    /// The largest number
    #[arg(long, value_name = "N", default_value_t = USUAL.top, conflicts_with = "daily")]
    #[arg(value_parser = |text: &str| Numbers::parse(text, u64::MAX).map_err(|why| why.0))]
    max: u64,
    /// Guesses for each number; with --liar, the fewest that can always win
    #[arg(long, value_name = "N", default_value_t = USUAL.tries, conflicts_with = "daily")]
    #[arg(value_parser = Numbers::up_to(1000))]
    tries: u32,
    #[command(flatten)]
    _liar: LiarFlag,
}

fn choices() -> Vec<Choice> {
    let hints = [["Off", "only right or wrong", ""], ["On", "too low or too high", "--hints"]];
    vec![
        LiarFlag::modes(),
        Choice::one_of("Hints", &hints),
        Choice::Typed { label: "Largest number", question: "Up to which number?", flag: "--max" },
        Choice::Typed { label: "Tries", question: "How many tries?", flag: "--tries" },
    ]
}

fn open(matches: &ArgMatches, session: &mut Session) -> Result<Box<dyn Game>, Stop> {
    let flags = NumberFlags::from_arg_matches(matches)?;
    LiarFlag::refuse_daily(session)?;
    let hints = flags.hints || session.is_evil();
    let mut limits = Limits { top: flags.max, tries: flags.tries, hints }.made_fair(session);
    if matches.value_source("tries") == Some(ValueSource::CommandLine) {
        limits.tries = flags.tries;
    }
    let secrets = session.secrets(|text| Numbers::parse(text, limits.top))?;
    let recap = Recap::default();
    Ok(Box::new(NumberGuess { limits, secrets, recap, rounds: 0, right: 0, guesses: 0 }))
}

struct NumberGuess {
    limits: Limits,
    secrets: VecDeque<u64>,
    recap: Recap,
    rounds: u64,
    right: u64,
    guesses: u64,
}

impl Game for NumberGuess {
    fn rules(&self, session: &Session) -> Vec<Line> {
        let Limits { top, tries, hints } = self.limits;
        let guesses = count(tries, "guess", "guesses");
        let rules = [
            &*format!("I am thinking of a number from 1 to {top}. You have {guesses}."),
            if hints {
                "After each miss, I tell you which way to go."
            } else {
                "I only say right or wrong."
            },
            match session.daily() {
                Some(_) => "Everyone has the same number today.",
                None => "One number follows another until you leave.",
            },
        ];
        range::rules::<Numbers>(session, &rules)
    }

    fn deal(&mut self, session: &mut Session) -> Result<Box<dyn Round>, Stop> {
        if self.rounds > 0 {
            session.say(if session.is_reverse() {
                "Think of a new number."
            } else {
                "I have a new number."
            });
        }
        self.rounds += 1;
        let mut puzzle =
            Puzzle::new(format!("Round {}", self.rounds), self.limits, self.secrets.pop_front());
        let usual = USUAL.made_fair(session);
        puzzle.custom = (self.limits.top, self.limits.tries) != (usual.top, usual.tries);
        Ok(puzzle.deal_after::<Numbers>(&self.recap, session))
    }

    fn finish(&mut self, report: &Report, session: &mut Session) -> Next {
        self.right += u64::from(report.outcome == Outcome::Won);
        self.guesses += u64::from(report.guesses);
        if session.daily().is_some() { Next::End } else { Next::StraightOn }
    }

    fn summary(&self, _: &Session) -> Vec<Line> {
        vec![score(self.right, self.guesses).into()]
    }
}

fn score(right: u64, guesses: u64) -> String {
    match (right * 1000 + guesses / 2).checked_div(guesses) {
        None => "No guesses made.".into(),
        Some(tenths) => {
            format!("{right} of {guesses} guesses correct ({}.{}%).", tenths / 10, tenths % 10)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_score_is_a_rounded_percentage_and_never_nan() {
        assert_eq!(score(2, 8), "2 of 8 guesses correct (25.0%).");
        assert_eq!(score(2, 3), "2 of 3 guesses correct (66.7%).");
        assert_eq!(score(0, 0), "No guesses made.");
    }
}
