//! Guess ever larger numbers with ever fewer tries to spare. [`PROGRAM`] is the whole game.

mod level;

use std::collections::VecDeque;

use clap::{ArgMatches, Args, FromArgMatches};
use gamekit::range::{self, Numbers, Puzzle, Scale};
use gamekit::{
    Choice, Game, Line, Next, Outcome, Program, Report, Round, Session, Stop, Tone, title,
};
use level::Level;

/// The game, for its own binary and for the launcher.
pub const PROGRAM: Program =
    Program::of("level-guess", title!("Level Guess"), "Climb from 100 to half a million", open)
        .with_flags::<Flags>(|| {
        let level =
            Choice::Typed { label: "Level", question: "Start at which level?", flag: "--level" };
        vec![Choice::modes([]), level]
    });

#[derive(Args)]
struct Flags {
    /// The level to start at, from 1 to 55
    #[arg(long, value_name = "N", default_value = "1", conflicts_with = "daily")]
    #[arg(value_parser = Level::parse)]
    level: Level,
}

fn open(matches: &ArgMatches, session: &mut Session) -> Result<Box<dyn Game>, Stop> {
    let Flags { level } = Flags::from_arg_matches(matches)?;
    let secrets = session.secrets(|text| Numbers::parse(text, Level::LAST.limits().top))?;
    Ok(Box::new(LevelGuess { coming: level, reached: level, secrets, found: Vec::new() }))
}

struct LevelGuess {
    coming: Level,
    /// The last level dealt, which the player may have declined to go beyond.
    reached: Level,
    secrets: VecDeque<u64>,
    found: Vec<String>,
}

impl Game for LevelGuess {
    fn rules(&self, session: &Session) -> Vec<Line> {
        let rules = [
            "Find my number before your tries run out, and climb a level.",
            "I tell you which way to go. Each level is larger; clear the tenth for mastery.",
        ];
        range::rules::<Numbers>(session, &rules)
    }

    fn deal(&mut self, session: &mut Session) -> Result<Box<dyn Round>, Stop> {
        self.reached = self.coming;
        let (number, limits) = (self.reached.number(), self.reached.limits());
        let heading = format!("Level {number}: 1-{}, {} tries", limits.top, limits.tries);
        let secret = self.secrets.pop_front_if(|secret| *secret <= limits.top);
        let mut puzzle = Puzzle::new(heading, limits, secret);
        puzzle.level = Some(number);
        if self.found.is_empty() && !session.is_reverse() {
            session.say(Tone::Tip.line("Tip: aim for the middle."));
        }
        Ok(puzzle.deal::<Numbers>(session))
    }

    fn finish(&mut self, report: &Report, session: &mut Session) -> Next {
        if report.outcome != Outcome::Won {
            return Next::Ask("Try this level again?".into());
        }
        self.found.push(report.secret.clone());
        if self.reached == Level::MASTERY && !session.is_reverse() {
            session.say(Tone::Accent.line("Mastery! You found one number in half a million."));
        }
        let Some(next) = self.reached.next() else {
            session
                .say(Tone::Accent.line("That was the last level: no larger one fits in 64 bits!"));
            return Next::End;
        };
        self.coming = next;
        match session.daily().is_some() && next <= Level::LAST_OF_DAILY {
            true => Next::StraightOn,
            false => Next::Ask("Go on to the next level?".into()),
        }
    }

    fn summary(&self, _: &Session) -> Vec<Line> {
        let found = if self.found.is_empty() { "none".into() } else { self.found.join(", ") };
        vec![
            format!("Level reached: {}", self.reached.number()).into(),
            format!("Numbers found: {found}").into(),
        ]
    }
}
