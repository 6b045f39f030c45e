//! What the home screen and the settings show.

use app::{Error, Request};
use gamekit::{DailyPuzzle, Standing, View, World};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// How today's puzzles stand.
#[derive(Deserialize, TS)]
pub(crate) struct TodaysPuzzles {}

#[derive(Serialize, TS)]
pub(crate) struct Day {
    /// Each puzzle, how it stands, and that in words.
    puzzles: Vec<(DailyPuzzle, Standing, String)>,
    /// The place of the first that can still be played.
    next: Option<usize>,
    streak: usize,
    /// The time until the next puzzles, in words.
    wait: String,
    card: Option<View>,
}

impl Request for TodaysPuzzles {
    type Answer = Day;

    fn run(self, world: &World) -> Result<Day, Error> {
        let today = app::games::today(world);
        let next = today.next();
        let puzzles =
            today.puzzles.into_iter().map(|(it, standing)| (it, standing, standing.label()));
        Ok(Day {
            puzzles: puzzles.collect(),
            next,
            streak: today.streak,
            wait: today.wait,
            card: today.card,
        })
    }
}

/// How many words are due.
#[derive(Deserialize, TS)]
pub(crate) struct WordsDue {}

impl Request for WordsDue {
    type Answer = usize;

    fn run(self, world: &World) -> Result<usize, Error> {
        Ok(app::lessons::words_due(world))
    }
}

/// The notices of the work of others that the page holds.
#[derive(Deserialize, TS)]
pub(crate) struct Credits {}

impl Request for Credits {
    type Answer = [&'static str; 2];

    fn run(self, _: &World) -> Result<Self::Answer, Error> {
        Ok([guesswork_assets::DICTIONARY_NOTICE, include_str!("../page/fonts/NOTICE")])
    }
}
