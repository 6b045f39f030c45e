//! Guess a secret letter in five tries. [`PROGRAM`] is the whole game.

mod letters;

use std::collections::VecDeque;

use gamekit::range::{self, LiarFlag, Limits, Puzzle, Scale};
use gamekit::wording::Tally;
use gamekit::{Game, Line, Next, Program, Report, Round, Session, Stop, title};
use letters::Letters;

/// The game, for its own binary and for the launcher.
pub const PROGRAM: Program = Program::of(
    "letter-guess",
    title!("Letter Guess"),
    "Find my letter in five tries",
    |_, session| {
        LiarFlag::refuse_daily(session)?;
        let limits = USUAL.made_fair(session);
        let secrets = session.secrets(|text| Letters::parse(text, limits.top))?;
        Ok(Box::new(LetterGuess { limits, secrets, rounds: 0, tally: Tally::default() }))
    },
)
.with_flags::<LiarFlag>(|| vec![LiarFlag::modes()]);

const USUAL: Limits = Limits { top: 26, tries: 5, hints: true };

struct LetterGuess {
    limits: Limits,
    secrets: VecDeque<u64>,
    rounds: u32,
    tally: Tally,
}

impl Game for LetterGuess {
    fn rules(&self, session: &Session) -> Vec<Line> {
        let tries = self.limits.tries;
        let rules = [
            &*format!("I am thinking of a letter from a to z. You have {tries} guesses."),
            "After each miss, I tell you on which side of my letter it fell.",
        ];
        range::rules::<Letters>(session, &rules)
    }

    fn deal(&mut self, session: &mut Session) -> Result<Box<dyn Round>, Stop> {
        self.rounds += 1;
        let heading = format!("Round {}", self.rounds);
        Ok(Puzzle::new(heading, self.limits, self.secrets.pop_front()).deal::<Letters>(session))
    }

    fn finish(&mut self, report: &Report, _: &mut Session) -> Next {
        self.tally.add(report.outcome);
        Next::Ask("Play again?".into())
    }

    fn summary(&self, session: &Session) -> Vec<Line> {
        vec![self.tally.sentence(session.guesser())]
    }
}
