//! Guess a secret number from 1 to 10, one after another. [`PROGRAM`] is the whole game.

use std::collections::VecDeque;

use gamekit::range::{self, LIAR, Limits, Numbers, Puzzle, Recap, Scale};
use gamekit::{
    Choice, Game, Line, Next, OptionSpec, Options, Outcome, Pick, Program, Report, Round, Session,
    Setting, Stop, World, title,
};
use serde::Deserialize;
use text::t;

/// The game, for its own binary and for the launcher.
pub const PROGRAM: Program = Program::game(
    "number-guess",
    title!("Number Guess", || t!(number_title)),
    || t!(number_about),
    open,
)
.with_options(&[("Options", OPTIONS), ("Ways to play", &[LIAR])], choices)
.scored_by_guesses();

const USUAL: Limits = Limits { top: 10, tries: 5, hints: false };

const OPTIONS: &[OptionSpec] = &[
    OptionSpec::switch("hints", "Say whether a miss is too low or too high")
        .in_challenges('h')
        .excluding(&["daily"]),
    OptionSpec::value("max", "N", "The largest number")
        .parsed_by(|text| Numbers::parse(text, u64::MAX).map(Into::into))
        .with_default("10")
        .in_challenges('m')
        .excluding(&["daily"]),
    OptionSpec::value(
        "tries",
        "N",
        "Guesses for each number; with --liar, the fewest that can always win",
    )
    .parsed_by(|text| Numbers::parse(text, 1000).map(Into::into))
    .with_default("5")
    .in_challenges('t')
    .excluding(&["daily"]),
];

#[derive(Default, Deserialize)]
#[serde(default)]
struct NumberOptions {
    hints: bool,
    max: Option<u64>,
    tries: Option<u32>,
}

fn choices(_: &Options, _: &World) -> Vec<Choice> {
    let hints = [
        Pick::usual(t!(number_hints_off), t!(number_hints_off_about)),
        Pick::new(t!(number_hints_on), t!(number_hints_on_about), Setting::on("hints")),
    ];
    vec![
        range::modes_with_liar(),
        Choice::one_of(t!(number_hints), hints),
        Choice::typed(t!(number_max), t!(number_max_question), "max"),
        Choice::typed(t!(number_tries), t!(number_tries_question), "tries"),
    ]
}

fn open(options: &Options, session: &mut Session) -> Result<Box<dyn Game>, Stop> {
    let NumberOptions { hints, max, tries } = options.get()?;
    range::refuse_daily_liar(session)?;
    let (top, hints) = (max.unwrap_or(USUAL.top), hints || session.is_evil());
    let mut limits = Limits { top, hints, ..USUAL }.made_fair(session);
    limits.tries = tries.unwrap_or(limits.tries);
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
        let rules = [
            t!(number_rules, top, tries),
            t!(number_rules_hints, hints),
            if session.is_daily() { t!(number_rules_daily) } else { t!(number_rules_series) },
        ];
        range::rules::<Numbers>(session, &rules.each_ref().map(String::as_str))
    }

    fn deal(&mut self, session: &mut Session) -> Result<Box<dyn Round>, Stop> {
        if self.rounds > 0 {
            session.say(if session.is_reverse() { t!(number_think_again) } else { t!(number_new) });
        }
        self.rounds += 1;
        let mut puzzle =
            Puzzle::new(session.round_heading(self.rounds), self.limits, self.secrets.pop_front());
        let usual = USUAL.made_fair(session);
        puzzle.custom = (self.limits.top, self.limits.tries) != (usual.top, usual.tries);
        Ok(puzzle.deal_after::<Numbers>(&self.recap, session))
    }

    fn finish(&mut self, report: &Report, session: &mut Session) -> Next {
        self.right += u64::from(report.outcome == Outcome::Won);
        self.guesses += u64::from(report.guesses);
        if session.is_daily() { Next::End } else { Next::StraightOn }
    }

    fn summary(&self, _: &Session) -> Vec<Line> {
        vec![score(self.right, self.guesses).into()]
    }
}

fn score(right: u64, guesses: u64) -> String {
    match (right * 1000 + guesses / 2).checked_div(guesses) {
        None => t!(number_no_guesses),
        Some(tenths) => {
            t!(number_score, right, guesses, percent = tenths / 10, tenth = tenths % 10)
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
