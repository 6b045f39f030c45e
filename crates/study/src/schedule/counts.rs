//! How many words are due, resting and known, for a first screen that cannot wait for the log.

use std::collections::BTreeMap;

use gamekit::{HISTORY, Logged, WordCounts, World};
use jiff::civil::Date;

use super::card_state::Stage;
use super::hangman_round::{HangmanRound, hangman_rounds};
use super::log::LogLine;
use super::replay::Schedule;

/// For a due date and whether a word is known, how many words have them. It holds on any day.
type DueDates = Vec<((Option<Date>, bool), usize)>;

/// For the statistics and the menu; `None` if the player has met no word.
pub fn word_counts(world: &World) -> Option<WordCounts> {
    let counts = world.remembered("words", &[HISTORY, LogLine::FILE], || {
        let rounds = hangman_rounds(world);
        // A new day, or a round of another game, is no reason to go through every answer again.
        let forecast = world
            .remembered_while(rounds.len(), "due", &[LogLine::FILE], || forecast(world, &rounds));
        (rounds.len() + forecast.len() > 0).then(|| count(forecast, world.today()))
    });
    counts.map(|[due, resting, learned]| WordCounts { due, resting, learned })
}

fn forecast(world: &World, rounds: &[HangmanRound]) -> DueDates {
    let (schedule, mut forecast) = (Schedule::replay(world, rounds), BTreeMap::new());
    for state in schedule.scheduled().map(|id| schedule.cards[id].state) {
        let stage = (state.due(Date::MIN), state.stage() == Stage::Known);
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
