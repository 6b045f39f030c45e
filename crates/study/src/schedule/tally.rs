//! How many words are due, resting and known, for a first screen that cannot wait for the log.

use std::collections::BTreeMap;

use gamekit::{HISTORY, Logged, WordCounts, World};
use jiff::civil::Date;

use super::encounter::{Encounter, encounters};
use super::journal::Jotting;
use super::replay::Schedule;
use super::strength::Grasp;

/// For a due date and whether a word is known, how many words have them. It holds on any day.
type DueDates = Vec<((Option<Date>, bool), usize)>;

/// For the statistics and the menu; `None` if the player has met no word.
pub fn word_counts(world: &World) -> Option<WordCounts> {
    let counts = world.remembered("words", &[HISTORY, Jotting::FILE], || {
        let rounds = encounters(world);
        // A new day, or a round of another game, is no reason to go through every answer again.
        let forecast = world
            .remembered_while(rounds.len(), "due", &[Jotting::FILE], || forecast(world, &rounds));
        (rounds.len() + forecast.len() > 0).then(|| count(forecast, world.today()))
    });
    counts.map(|[due, resting, learned]| WordCounts { due, resting, learned })
}

fn forecast(world: &World, rounds: &[Encounter]) -> DueDates {
    let (schedule, mut forecast) = (Schedule::after(world, rounds), BTreeMap::new());
    for strength in schedule.scheduled().map(|place| schedule.cards[place].strength) {
        let stage = (strength.due(Date::MIN), strength.grasp() == Grasp::Known);
        *forecast.entry(stage).or_default() += 1;
    }
    forecast.into_iter().collect()
}

fn count(forecast: DueDates, today: Date) -> [usize; 3] {
    let [mut due, mut resting, mut learned] = [0; 3];
    for (stage, words) in forecast {
        match stage {
            (Some(date), _) if date <= today => due += words,
            (_, false) => resting += words,
            (_, true) => learned += words,
        }
    }
    [due, resting, learned]
}
