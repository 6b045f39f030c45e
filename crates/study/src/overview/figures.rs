//! Progress as figures: each list and section, the hardest words, and the coming week.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use jiff::ToSpan;
use jiff::civil::Date;
use serde::Serialize;
use text::t;
use ts_rs::TS;

use crate::list_id::ListId;
use crate::schedule::{Card, CardId, Schedule, Stage, days_between};
use crate::term::StudyList;

const MOST_HARD_WORDS: usize = 8;
const MOST_TYPED: usize = 3;

/// How a player's words stand.
#[derive(Debug, Serialize, TS)]
pub struct Overview {
    due: usize,
    /// How many words are due, in a few words.
    pub(super) headline: String,
    /// What comes next.
    pub(super) outlook: String,
    pub(super) lists: Vec<ListProgress>,
    pub(super) hardest: Vec<HardWord>,
    pub(super) week: Vec<DueDay>,
    #[serde(skip)]
    words: Vec<WordState>,
}

#[derive(Debug, Serialize, TS)]
pub(super) struct ListProgress {
    #[serde(flatten)]
    pub(super) all: StageCounts,
    pub(super) sections: Vec<StageCounts>,
    /// None for a list that cannot be opened.
    id: Option<ListId>,
    flipped: bool,
}

/// How many words of a list or section are at each stage.
#[derive(Debug, Serialize, TS)]
pub(super) struct StageCounts {
    pub(super) name: String,
    pub(super) new: usize,
    pub(super) learning: usize,
    pub(super) known: usize,
    /// The three figures in words.
    pub(super) summary: String,
}

#[derive(Debug, Serialize, TS)]
pub(super) struct HardWord {
    pub(super) word: String,
    clue: String,
    lang: String,
    /// Such as "2 misses; you typed freind and frend".
    pub(super) misses: String,
}

#[derive(Debug, Serialize, TS)]
pub(super) struct DueDay {
    pub(super) day: String,
    pub(super) short_day: String,
    pub(super) due: usize,
}

#[derive(Debug, Serialize)]
struct WordState {
    word: String,
    state: Stage,
    due: Option<Date>,
}

impl Overview {
    /// The words of `lists`; and `with_the_rest`, all other words of the schedule too.
    pub fn of(mut schedule: Schedule, lists: Vec<StudyList>, with_the_rest: bool) -> Self {
        let opened = schedule.open(&lists).into_iter().zip(lists);
        let mut rows: Vec<_> = opened.map(|(ids, list)| (ids, list.key(), list.name)).collect();
        let mut seen = HashSet::new();
        let listed = rows.iter().flat_map(|(ids, ..)| ids).copied();
        let mut all: Vec<_> = listed.filter(|&id| seen.insert(id)).collect();
        let rest = schedule.scheduled().filter(|id| with_the_rest && !seen.contains(id));
        // A word that has left a list is still shown under that list's name.
        for (name, ids) in grouped(rest, |id| &schedule.cards[id].term.list) {
            all.extend(&ids);
            match rows.iter_mut().find(|(.., listed)| listed == name) {
                Some((listed, ..)) => listed.extend(ids),
                None if name.is_empty() => rows.push((ids, None, t!(progress_other_words))),
                None => rows.push((ids, None, name.into())),
            }
        }

        let (today, cards) = (schedule.today, || all.iter().map(|&id| &schedule.cards[id]));
        let progress = |(ids, key, name): (Vec<_>, Option<_>, String)| {
            let sections =
                grouped(ids.iter().copied(), |id| &schedule.cards[id].term.entry.section);
            let named = sections.into_iter().filter(|(name, _)| !name.is_empty());
            let (id, flipped) = key.unzip();
            ListProgress {
                all: StageCounts::of(&name, &ids, &schedule),
                sections: named.map(|(name, ids)| StageCounts::of(name, &ids, &schedule)).collect(),
                id,
                flipped: flipped == Some(true),
            }
        };
        let word = |card: &Card| WordState {
            word: card.term.entry.word.clone(),
            state: card.stage(),
            due: card.due(today),
        };
        let due = schedule.due_among(all.iter().copied()).len();
        let headline =
            if due > 0 { t!(progress_due, count = due) } else { t!(progress_nothing_due) };
        let outlook = match schedule.next_among(all.iter().copied()) {
            _ if due > 0 => t!(progress_outlook_due),
            Some(date) => t!(progress_outlook_next, days = days_between(today, date), date),
            None => t!(progress_outlook_none),
        };
        Self {
            due,
            headline,
            outlook,
            lists: rows.into_iter().map(progress).collect(),
            hardest: hardest(cards()),
            week: week(cards(), today),
            words: cards().map(word).collect(),
        }
    }

    /// For scripts: an array of `word`, `state` and `due`.
    pub fn words(&self) -> &impl Serialize {
        &self.words
    }
}

impl StageCounts {
    fn of(name: &str, ids: &[CardId], schedule: &Schedule) -> Self {
        let count = |at| ids.iter().filter(|&&id| schedule.cards[id].stage() == at).count();
        let [new, learning, known] = [Stage::New, Stage::Learning, Stage::Known].map(count);
        let summary = t!(progress_counts, new, learning, known);
        Self { name: name.into(), new, learning, known, summary }
    }
}

/// The cards under their names, which keep the order in which they first come.
fn grouped<'a>(
    ids: impl Iterator<Item = CardId>,
    name: impl Fn(CardId) -> &'a str,
) -> Vec<(&'a str, Vec<CardId>)> {
    let (mut groups, mut numbers) = (Vec::<(_, Vec<_>)>::new(), HashMap::new());
    for id in ids {
        let number = *numbers.entry(name(id)).or_insert_with(|| {
            groups.push((name(id), Vec::new()));
            groups.len() - 1
        });
        groups[number].1.push(id);
    }
    groups
}

fn hardest<'a>(cards: impl Iterator<Item = &'a Card>) -> Vec<HardWord> {
    let is_hard = |card: &&Card| {
        !card.progress.misses.is_empty() && card.stage() != Stage::Known && !card.is_removed
    };
    let mut cards: Vec<_> = cards.filter(is_hard).collect();
    cards.sort_by_key(|card| Reverse(card.progress.misses.len()));
    let hard = |Card { term, progress, .. }: &Card| {
        let (misses, mut seen) = (&progress.misses, HashSet::new());
        let typed = misses.iter().rev().filter(|typed| !typed.is_empty() && seen.insert(*typed));
        let (count, typed) = (misses.len(), text::list_and(typed.take(MOST_TYPED)));
        HardWord {
            word: term.entry.word.clone(),
            clue: term.entry.clue.clone(),
            lang: term.language.to_string(),
            misses: match typed.is_empty() {
                true => t!(progress_misses, count),
                false => t!(progress_misses_typed, count, typed),
            },
        }
    };
    cards.into_iter().take(MOST_HARD_WORDS).map(hard).collect()
}

/// Today has all that is overdue.
fn week<'a>(cards: impl Iterator<Item = &'a Card>, today: Date) -> Vec<DueDay> {
    let day = |ahead: i32| {
        let number = i32::from(today.saturating_add(ahead.days()).weekday().to_monday_one_offset());
        let (day, short_day) = match ahead {
            0 => (t!(progress_today), t!(progress_today)),
            _ => (t!(progress_weekday, number), t!(progress_weekday_short, number)),
        };
        DueDay { day, short_day, due: 0 }
    };
    let mut week: Vec<_> = (0..7).map(day).collect();
    for date in cards.filter_map(|card| card.due(today)) {
        if let Some(day) = week.get_mut(days_between(today, date).max(0) as usize) {
            day.due += 1;
        }
    }
    week
}
