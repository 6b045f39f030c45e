//! Guess a secret letter in five tries. [`PROGRAM`] is the whole game.

mod letters;

use std::collections::VecDeque;

use gamekit::range::{self, LIAR, Limits, Puzzle, Scale};
use gamekit::wording::Tally;
use gamekit::{Game, Line, Next, Program, Report, Round, Session, Stop, title};
use letters::Letters;
use text::t;

/// The game, for its own binary and for the launcher.
pub const PROGRAM: Program = Program::game(
    "letter-guess",
    title!("Letter Guess", || t!(letter_title)),
    || t!(letter_about),
    |_, session| {
        range::refuse_daily_liar(session)?;
        let limits = USUAL.made_fair(session);
        let secrets = session.secrets(|text| Letters::parse(text, limits.top))?;
        Ok(Box::new(LetterGuess { limits, secrets, rounds: 0, tally: Tally::default() }))
    },
)
.with_options(&[("Ways to play", &[LIAR])], |_, _| vec![range::modes_with_liar()]);

const USUAL: Limits = Limits { top: 26, tries: 5, hints: true };

struct LetterGuess {
    limits: Limits,
    secrets: VecDeque<u64>,
    rounds: u64,
    tally: Tally,
}

impl Game for LetterGuess {
    fn rules(&self, session: &Session) -> Vec<Line> {
        let rules = [t!(letter_rules, tries = self.limits.tries), t!(letter_rules_hints)];
        range::rules::<Letters>(session, &[&rules[0], &rules[1]])
    }

    fn deal(&mut self, session: &mut Session) -> Result<Box<dyn Round>, Stop> {
        self.rounds += 1;
        let heading = session.round_heading(self.rounds);
        Ok(Puzzle::new(heading, self.limits, self.secrets.pop_front()).deal::<Letters>(session))
    }

    fn finish(&mut self, report: &Report, _: &mut Session) -> Next {
        self.tally.add(report.outcome);
        Next::Ask(t!(engine_play_again))
    }

    fn summary(&self, session: &Session) -> Vec<Line> {
        vec![self.tally.sentence(session.guesser())]
    }
}
