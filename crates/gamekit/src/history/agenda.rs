//! The words that a player has met, and a simple ladder by which missed ones come back.

use std::collections::HashMap;

use jiff::civil::Date;
use jiff::{Timestamp, ToSpan};

use super::{Mode, Record, World};
use crate::{Outcome, WordMet};

/// The days of rest after each clean win. One more win after the last, and the word is learned.
const RESTS: [i32; 5] = [1, 3, 7, 16, 35];

/// One player's missed words, as they stand on one day.
#[derive(Debug, Default)]
pub struct Agenda {
    due: Vec<WordMet>,
    resting: usize,
    learned: usize,
    /// The first day on which a resting word is due, and how many days away that is.
    next: Option<(Date, i64)>,
}

/// How many of a player's words are at each stage, for the statistics.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WordCounts {
    /// To be asked now.
    pub due: usize,
    /// To be asked on a later day, and not yet learned.
    pub resting: usize,
    /// Known well.
    pub learned: usize,
}

/// A saved round that tells how well a word is known, for a game with a schedule of its own.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Encounter {
    /// When it ended.
    pub at: Timestamp,
    /// The local date.
    pub date: Date,
    /// The word.
    pub word: WordMet,
    /// It was won, and with no hint.
    pub is_clean_win: bool,
}

impl World {
    /// The player's finished rounds of `game` that taught a word, oldest first.
    pub fn encounters(&self, game: &str) -> Vec<Encounter> {
        let encounter = |record: Record| {
            let is_clean_win = lesson_of(&record)?.1;
            Some(Encounter {
                at: record.at,
                date: record.date,
                word: record.round.word?,
                is_clean_win,
            })
        };
        self.own_rounds()
            .into_iter()
            .filter(|record| record.game == game && record.round.outcome.is_over())
            .filter_map(encounter)
            .collect()
    }
}

/// The word of a round that was played fairly and alone, and whether it was a clean win.
fn lesson_of(record: &Record) -> Option<(&WordMet, bool)> {
    let teaches = matches!(record.mode, Mode::Classic | Mode::Daily | Mode::Coach);
    let word = record.round.word.as_ref().filter(|_| teaches)?;
    Some((word, record.round.outcome == Outcome::Won && !word.hinted))
}

struct Rung<'a> {
    word: &'a WordMet,
    missed_at: usize,
    clean_wins: usize,
    /// `None` is at once, whatever the clock says.
    due: Option<Date>,
}

impl Agenda {
    pub(crate) fn new<'a>(records: impl IntoIterator<Item = &'a Record>, today: Date) -> Self {
        let mut cards: HashMap<_, Rung> = HashMap::new();
        for (place, record) in records.into_iter().enumerate() {
            let Some((word, is_clean_win)) = lesson_of(record) else { continue };
            let key = (&word.lang, word.text.to_lowercase());
            if !is_clean_win {
                cards.insert(key, Rung { word, missed_at: place, clean_wins: 0, due: None });
            } else if let Some(card) =
                cards.get_mut(&key).filter(|card| card.due <= Some(record.date))
            {
                card.due =
                    RESTS.get(card.clean_wins).map(|days| record.date.saturating_add(days.days()));
                card.clean_wins += 1;
            }
        }
        let (learned, open): (Vec<_>, Vec<_>) =
            cards.into_values().partition(|card| card.clean_wins > RESTS.len());
        let (mut due, resting): (Vec<_>, Vec<_>) =
            open.into_iter().partition(|card| card.due <= Some(today));
        due.sort_by_key(|card| card.missed_at);
        let next = resting.iter().filter_map(|card| card.due).min();
        Self {
            due: due.into_iter().map(|card| card.word.clone()).collect(),
            resting: resting.len(),
            learned: learned.len(),
            next: next.map(|date| (date, date.duration_since(today).as_hours() / 24)),
        }
    }

    pub(crate) fn counts(&self) -> WordCounts {
        WordCounts { due: self.due.len(), resting: self.resting, learned: self.learned }
    }

    /// The words to play now, the longest missed first.
    pub fn due(&self) -> &[WordMet] {
        &self.due
    }

    /// When the next of the other words is due, such as "in 3 days, on 2026-03-08".
    pub fn next_due(&self) -> Option<String> {
        self.next.map(|(date, days)| match days {
            1 => format!("tomorrow, on {date}"),
            _ => format!("in {days} days, on {date}"),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Outcome::{Lost, Won};
    use crate::history::record::tests::record;

    fn day(number: i32) -> Date {
        jiff::civil::date(2026, 1, 1) + number.days()
    }

    fn played(number: i32, outcome: Outcome) -> Record {
        let mut record = Record { date: day(number), ..record(1, outcome) };
        record.round.word = Some(WordMet::new("fern", "a frond", "en", "Nature"));
        record
    }

    fn is_due(records: &[Record], number: i32) -> bool {
        !Agenda::new(records, day(number)).due().is_empty()
    }

    #[test]
    fn a_missed_word_climbs_the_ladder_and_is_then_learned() {
        let mut records = vec![played(0, Lost)];
        for (today, next) in [(0, 1), (1, 4), (4, 11), (11, 27), (27, 62)] {
            assert!(is_due(&records, today));
            records.push(played(today, Won));
            assert!(!is_due(&records, next - 1) && is_due(&records, next), "day {next}");
            assert_eq!(Agenda::new(&records, day(today)).learned, 0);
        }
        records.push(played(62, Won));
        let agenda = Agenda::new(&records, day(999));
        assert_eq!((agenda.due.len(), agenda.resting, agenda.learned), (0, 0, 1));
    }

    #[test]
    fn a_loss_or_a_hint_starts_over_and_an_early_win_changes_nothing() {
        let climbed = [played(0, Lost), played(0, Won), played(1, Won)];
        let then = |record| [climbed.as_slice(), &[record]].concat();
        let mut hinted = played(2, Won);
        hinted.round.word.as_mut().unwrap().hinted = true;
        assert!(is_due(&then(played(2, Lost)), 2) && is_due(&then(hinted), 2));
        let next = |today| Agenda::new(&then(played(2, Won)), day(today)).next_due().unwrap();
        assert_eq!([next(2), next(3)], ["in 2 days, on 2026-01-05", "tomorrow, on 2026-01-05"]);
    }

    #[test]
    fn a_word_never_missed_or_missed_in_evil_mode_is_not_reviewed() {
        assert!(!is_due(&[played(0, Won), Record { mode: Mode::Evil, ..played(0, Lost) }], 5));
    }
}
