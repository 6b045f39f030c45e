//! How many words are due, resting and known, for a first screen that cannot wait for the log.

use std::collections::BTreeMap;

use gamekit::{HISTORY, WordCounts, World};
use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::card_state::Stage;
use super::clock::study_day;
use super::hangman_round::{HangmanRound, hangman_rounds};
use super::log::LOG;
use super::saved::Schedule;

#[derive(Serialize, Deserialize)]
struct Forecast {
    /// For a due date and whether a word is known, how many words have them.
    words: Vec<((Option<Date>, bool), usize)>,
    /// It holds on any day from this instant. `None` while some clock is in dispute.
    holds_from: Option<Timestamp>,
}

/// For the statistics and the menu; `None` if the player has met no word.
pub fn word_counts(world: &World) -> Option<WordCounts> {
    let now = world.now();
    let counts = world.cached(study_day(now), "words", &[HISTORY, LOG], || {
        let rounds = hangman_rounds(world);
        // Most players have only played. The page then needs none of the schedule to start.
        let has_no_log = world.storage().read(LOG, 1).is_ok_and(|end| end.is_empty());
        if has_no_log && rounds.iter().all(|round| round.is_clean_win || round.word.casual) {
            return (!rounds.is_empty()).then_some([0; 3]);
        }
        // A new day, or a round of another game, is no reason to go through every answer again.
        let mut is_fresh = false;
        let mut forecast = world.cached(rounds.len(), "due", &[LOG], || {
            is_fresh = true;
            Forecast::of(world, &rounds)
        });
        if !is_fresh && forecast.holds_from.is_none_or(|from| from > now.at) {
            forecast = Forecast::of(world, &rounds);
        }
        (rounds.len() + forecast.words.len() > 0).then(|| forecast.count(study_day(now)))
    });
    counts.map(|[due, resting, learned]| WordCounts { due, resting, learned })
}

impl Forecast {
    fn of(world: &World, rounds: &[HangmanRound]) -> Self {
        let (schedule, mut words) = (Schedule::with_rounds(world, rounds.into()), BTreeMap::new());
        let cards = schedule.scheduled().map(|id| &schedule.cards[id]);
        for card in cards.filter(|card| !card.is_removed) {
            *words.entry((card.due(Date::MIN), card.stage() == Stage::Known)).or_default() += 1;
        }
        let holds_from = schedule.past.dispute.is_none().then(|| world.now().at);
        Self { words: words.into_iter().collect(), holds_from }
    }

    fn count(self, today: Date) -> [usize; 3] {
        let [mut due, mut resting, mut learned] = [0; 3];
        for (stage, words) in self.words {
            match stage {
                (Some(date), _) if date <= today => due += words,
                (_, false) => resting += words,
                (_, true) => learned += words,
            }
        }
        [due, resting, learned]
    }
}
