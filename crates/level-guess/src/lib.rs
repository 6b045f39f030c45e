//! Guess ever larger numbers with ever fewer tries to spare. [`PROGRAM`] is the whole game.

mod level;
mod shortcut;

use std::collections::VecDeque;

use gamekit::range::{self, LIAR, Numbers, Puzzle, Recap, Scale};
use gamekit::{
    Choice, Game, Line, Next, OptionSpec, Options, Outcome, Program, Report, Round, Session, Stop,
    Tone, title,
};
use level::Level;
use serde::Deserialize;
use shortcut::Shortcut;
use text::{list, t};

/// The game, for its own binary and for the launcher.
pub const PROGRAM: Program = Program::game(
    "level-guess",
    title!("Level Guess", || t!(level_title)),
    || t!(level_about),
    open,
)
.with_options(&[("Options", &[LEVEL]), ("Ways to play", &[LIAR])], |_, _| {
    vec![range::modes_with_liar(), Choice::typed(t!(level_label), t!(level_question), LEVEL.name)]
});

const LEVEL: OptionSpec = OptionSpec::value("level", "N", "The level to start at, from 1 to 55")
    .parsed_by(|text| Numbers::parse(text, Level::LAST.number().into()).map(Into::into))
    .with_default("1")
    .in_challenges('l')
    .excluding(&["daily"]);

#[derive(Deserialize)]
struct LevelOptions {
    level: Option<u32>,
}

fn open(options: &Options, session: &mut Session) -> Result<Box<dyn Game>, Stop> {
    let chosen = options.get::<LevelOptions>()?.level.and_then(Level::new);
    let level = chosen.unwrap_or(Level::FIRST);
    let secrets = session.secrets(|text| Numbers::parse(text, Level::LAST.limits().top))?;
    let is_free_to_choose =
        chosen.is_none() && !session.is_daily() && !session.is_reverse() && !session.is_liar();
    let best = is_free_to_choose.then(|| session.best_level()).flatten();
    let shortcut = best.and_then(Level::new).map(Shortcut::past);
    Ok(Box::new(LevelGuess {
        coming: level,
        reached: level,
        secrets,
        found: Vec::new(),
        shortcut,
        needs_tip: best.is_none(),
        recap: Recap::default(),
    }))
}

fn is_daily_liar(session: &Session) -> bool {
    session.is_liar() && session.is_daily()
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
            return range::rules::<Numbers>(session, &[&t!(number_rules_daily)]);
        }
        range::rules::<Numbers>(session, &[&t!(level_rules), &t!(level_rules_climb)])
    }

    fn deal(&mut self, session: &mut Session) -> Result<Box<dyn Round>, Stop> {
        self.reached = self.coming;
        let (number, limits) = (self.reached.number(), self.reached.limits().made_fair(session));
        let (top, tries) = (limits.top, limits.tries);
        let heading = match is_daily_liar(session) {
            true => t!(level_liar_heading, top, tries),
            false => t!(level_heading, level = number, top, tries),
        };
        let secret = self.secrets.pop_front_if(|secret| *secret <= limits.top);
        let mut puzzle = Puzzle::new(heading, limits, secret);
        puzzle.level = Some(number);
        // Only the daily levels follow each other with no question between.
        let round = match session.is_daily() {
            true => puzzle.deal_after::<Numbers>(&self.recap, session),
            false => puzzle.deal::<Numbers>(session),
        };
        if let Some(shortcut) = &self.shortcut {
            session.say(Tone::Tip.line(shortcut.offer()));
            return Ok(shortcut.around(round));
        }
        if self.needs_tip && !session.is_reverse() && !session.is_liar() {
            session.say(Tone::Tip.line(t!(level_tip)));
        }
        Ok(round)
    }

    fn finish(&mut self, report: &Report, session: &mut Session) -> Next {
        if let Some(level) = self.shortcut.take().and_then(Shortcut::taken) {
            self.coming = level;
            return Next::StraightOn;
        }
        if report.outcome != Outcome::Won {
            return Next::Ask(t!(level_again));
        }
        self.found.push(report.secret.clone());
        self.needs_tip = false;
        if self.reached == Level::MASTERY && !session.is_reverse() {
            session.say(Tone::Accent.line(t!(level_mastery)));
        }
        let Some(next) = self.reached.next() else {
            session.say(Tone::Accent.line(t!(level_last)));
            return Next::End;
        };
        self.coming = next;
        match session.is_daily() && !session.is_liar() && next <= Level::LAST_OF_DAILY {
            true => Next::StraightOn,
            false => Next::Ask(t!(level_next)),
        }
    }

    fn summary(&self, session: &Session) -> Vec<Line> {
        let found = t!(level_found, count = self.found.len(), numbers = list(&self.found));
        let level = t!(level_reached, level = self.reached.number());
        let level = Some(level).filter(|_| !is_daily_liar(session));
        level.into_iter().chain([found]).map(Line::from).collect()
    }
}
