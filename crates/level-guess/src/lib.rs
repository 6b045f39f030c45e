//! Guess ever larger numbers with ever fewer tries to spare. [`PROGRAM`] is the whole game.

mod level;
mod shortcut;

use std::collections::VecDeque;

use clap::parser::ValueSource;
use clap::{ArgMatches, Args, FromArgMatches};
use gamekit::range::{self, LiarFlag, Numbers, Puzzle, Recap, Scale};
use gamekit::{
    Choice, Game, Line, Next, Outcome, Program, Report, Round, Session, Stop, Tone, title,
};
use level::Level;
use shortcut::Shortcut;

/// The game, for its own binary and for the launcher.
pub const PROGRAM: Program =
    Program::of("level-guess", title!("Level Guess"), "Climb from 100 to half a million", open)
        .with_flags::<LevelFlags>(|| {
        let level =
            Choice::Typed { label: "Level", question: "Start at which level?", flag: "--level" };
        vec![LiarFlag::modes(), level]
    });

#[derive(Args)]
struct LevelFlags {
    /// The level to start at, from 1 to 55
    #[arg(long, value_name = "N", default_value = "1", conflicts_with = "daily")]
    #[arg(value_parser = Level::parse)]
    level: Level,
    #[command(flatten)]
    _liar: LiarFlag,
}

fn open(matches: &ArgMatches, session: &mut Session) -> Result<Box<dyn Game>, Stop> {
    let LevelFlags { level, .. } = LevelFlags::from_arg_matches(matches)?;
    let secrets = session.secrets(|text| Numbers::parse(text, Level::LAST.limits().top))?;
    let is_free_to_choose = matches.value_source("level") != Some(ValueSource::CommandLine)
        && session.daily().is_none()
        && !session.is_reverse()
        && !session.is_liar();
    let best = is_free_to_choose.then(|| session.best_level()).flatten();
    let shortcut = best.and_then(Level::new).map(Shortcut::past);
    let (found, recap) = Default::default();
    let needs_tip = best.is_none();
    Ok(Box::new(LevelGuess {
        coming: level,
        reached: level,
        secrets,
        found,
        shortcut,
        needs_tip,
        recap,
    }))
}

fn is_daily_liar(session: &Session) -> bool {
    session.is_liar() && session.daily().is_some()
}

struct LevelGuess {
    coming: Level,
    /// The last level dealt, which the player may have declined to go beyond.
    reached: Level,
    secrets: VecDeque<u64>,
    found: Vec<String>,
    /// On offer in the first round, to a player who has been further.
    shortcut: Option<Shortcut>,
    /// Nothing shows yet that the player knows how to halve.
    needs_tip: bool,
    recap: Recap,
}

impl Game for LevelGuess {
    fn rules(&self, session: &Session) -> Vec<Line> {
        if is_daily_liar(session) {
            return range::rules::<Numbers>(session, &["Everyone has the same number today."]);
        }
        let rules = [
            "Find my number before your tries run out, and climb a level.",
            "I tell you which way to go. Each level is larger; clear the tenth for mastery.",
        ];
        range::rules::<Numbers>(session, &rules)
    }

    fn deal(&mut self, session: &mut Session) -> Result<Box<dyn Round>, Stop> {
        self.reached = self.coming;
        let (number, limits) = (self.reached.number(), self.reached.limits().made_fair(session));
        let name =
            if is_daily_liar(session) { "The Liar".into() } else { format!("Level {number}") };
        let heading = format!("{name}: 1-{}, {} tries", limits.top, limits.tries);
        let secret = self.secrets.pop_front_if(|secret| *secret <= limits.top);
        let mut puzzle = Puzzle::new(heading, limits, secret);
        puzzle.level = Some(number);
        // Only the daily levels follow each other with no question between.
        let round = match session.daily() {
            Some(_) => puzzle.deal_after::<Numbers>(&self.recap, session),
            None => puzzle.deal::<Numbers>(session),
        };
        if let Some(shortcut) = &self.shortcut {
            session.say(Tone::Tip.line(shortcut.offer()));
            return Ok(shortcut.around(round));
        }
        if self.needs_tip && !session.is_reverse() && !session.is_liar() {
            session.say(Tone::Tip.line("Tip: aim for the middle."));
        }
        Ok(round)
    }

    fn finish(&mut self, report: &Report, session: &mut Session) -> Next {
        if let Some(level) = self.shortcut.take().and_then(Shortcut::taken) {
            self.coming = level;
            return Next::StraightOn;
        }
        if report.outcome != Outcome::Won {
            return Next::Ask("Try this level again?".into());
        }
        self.found.push(report.secret.clone());
        self.needs_tip = false;
        if self.reached == Level::MASTERY && !session.is_reverse() {
            session.say(Tone::Accent.line("Mastery! You found one number in half a million."));
        }
        let Some(next) = self.reached.next() else {
            session
                .say(Tone::Accent.line("That was the last level: no larger one fits in 64 bits!"));
            return Next::End;
        };
        self.coming = next;
        match session.daily().is_some() && !session.is_liar() && next <= Level::LAST_OF_DAILY {
            true => Next::StraightOn,
            false => Next::Ask("Go on to the next level?".into()),
        }
    }

    fn summary(&self, session: &Session) -> Vec<Line> {
        let found = if self.found.is_empty() { "none".into() } else { self.found.join(", ") };
        let level = format!("Level reached: {}", self.reached.number());
        let level = Some(level).filter(|_| !is_daily_liar(session));
        level.into_iter().chain([format!("Numbers found: {found}")]).map(Line::from).collect()
    }
}
