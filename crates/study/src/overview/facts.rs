//! Progress as figures: each list and section, the hardest words, and the coming week.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use gamekit::wording::{count, list};
use jiff::ToSpan;
use jiff::civil::Date;
use serde::Serialize;

use crate::schedule::{Card, Grasp, Schedule, days_between};
use crate::term::StudyList;

const MOST_HARD_WORDS: usize = 8;
const MOST_TYPED: usize = 3;
/// For words that were typed for hangman, and come from nowhere.
const NO_LIST: &str = "Other words";

/// How a player's words stand.
#[derive(Debug, Serialize)]
pub struct Overview {
    due: usize,
    /// How many words are due, in a few words.
    pub(super) headline: String,
    /// What comes next.
    pub(super) outlook: String,
    pub(super) lists: Vec<ListCensus>,
    pub(super) hardest: Vec<HardWord>,
    pub(super) week: Vec<Forecast>,
    #[serde(skip)]
    words: Vec<WordState>,
}

#[derive(Debug, Serialize)]
pub(super) struct ListCensus {
    #[serde(flatten)]
    pub(super) all: Census,
    pub(super) sections: Vec<Census>,
    /// The flags that open the list, if any do.
    flags: Vec<String>,
}

/// How many words of a list or section are at each stage.
#[derive(Debug, Default, Serialize)]
pub(super) struct Census {
    pub(super) name: String,
    pub(super) new: usize,
    pub(super) learning: usize,
    pub(super) known: usize,
    /// The three figures in words.
    pub(super) summary: String,
}

#[derive(Debug, Serialize)]
pub(super) struct HardWord {
    pub(super) word: String,
    clue: String,
    lang: String,
    /// Such as "2 misses; you typed freind and frend".
    pub(super) story: String,
}

#[derive(Debug, Serialize)]
pub(super) struct Forecast {
    pub(super) day: String,
    pub(super) short_day: String,
    pub(super) due: usize,
}

#[derive(Debug, Serialize)]
struct WordState {
    word: String,
    state: Grasp,
    due: Option<Date>,
}

impl Overview {
    /// The words of `courses`; and `with_the_rest`, all other words of the schedule too.
    pub fn of(mut schedule: Schedule, courses: Vec<StudyList>, with_the_rest: bool) -> Self {
        let mut lists = Vec::new();
        for course in courses {
            let (flags, enrolment) = (course.origin.clone(), schedule.enrol(course));
            lists.push((enrolment.name, flags, enrolment.places));
        }
        let mut seen = HashSet::new();
        let listed = lists.iter().flat_map(|(.., places)| places).copied();
        let mut all: Vec<_> = listed.filter(|&place| seen.insert(place)).collect();
        let rest = schedule.scheduled().filter(|place| with_the_rest && !seen.contains(place));
        for (name, places) in grouped(rest, |place| &schedule.cards[place].term.list) {
            all.extend(&places);
            lists.push((if name.is_empty() { NO_LIST } else { name }.into(), Vec::new(), places));
        }

        let (today, cards) = (schedule.today, || all.iter().map(|&place| &schedule.cards[place]));
        let census = |(name, flags, places): (String, _, Vec<usize>)| {
            let sections =
                grouped(places.iter().copied(), |place| &schedule.cards[place].term.entry.section);
            let named = sections.into_iter().filter(|(name, _)| !name.is_empty());
            let sections =
                named.map(|(name, places)| Census::of(name, &places, &schedule)).collect();
            ListCensus { all: Census::of(&name, &places, &schedule), sections, flags }
        };
        let state = |Card { term, strength, .. }: &Card| WordState {
            word: term.entry.word.clone(),
            state: strength.grasp(),
            due: strength.due(today),
        };
        let due = schedule.due_among(all.iter().copied()).len();
        let (headline, outlook) = match (due, schedule.next_among(all.iter().copied())) {
            (0, None) => (
                "Nothing is due".into(),
                "Take a lesson, and its words come back just before you would forget them.".into(),
            ),
            (0, Some(date)) => {
                ("Nothing is due".into(), format!("The next word is due {}.", schedule.when(date)))
            }
            _ => (
                format!("{} due", count(due, "word is", "words are")),
                "Each one that you know rests for longer.".into(),
            ),
        };
        Self {
            due,
            headline,
            outlook,
            lists: lists.into_iter().map(census).collect(),
            hardest: hardest(cards()),
            week: week(cards(), today),
            words: cards().map(state).collect(),
        }
    }

    /// For scripts: an array of `word`, `state` and `due`.
    pub fn words(&self) -> &impl Serialize {
        &self.words
    }
}

impl Census {
    fn of(name: &str, places: &[usize], schedule: &Schedule) -> Self {
        let mut census = Self { name: name.into(), ..Self::default() };
        for strength in places.iter().map(|&place| schedule.cards[place].strength) {
            match strength.grasp() {
                Grasp::New => census.new += 1,
                Grasp::Learning => census.learning += 1,
                Grasp::Known => census.known += 1,
            }
        }
        let Self { new, learning, known, .. } = census;
        Self { summary: format!("{new} new, {learning} learning, {known} known"), ..census }
    }
}

/// The places under their names, which keep the order in which they first come.
fn grouped<'a>(
    places: impl Iterator<Item = usize>,
    name: impl Fn(usize) -> &'a str,
) -> Vec<(&'a str, Vec<usize>)> {
    let (mut groups, mut numbers) = (Vec::<(_, Vec<_>)>::new(), HashMap::new());
    for place in places {
        let number = *numbers.entry(name(place)).or_insert_with(|| {
            groups.push((name(place), Vec::new()));
            groups.len() - 1
        });
        groups[number].1.push(place);
    }
    groups
}

fn hardest<'a>(cards: impl Iterator<Item = &'a Card>) -> Vec<HardWord> {
    let is_hard = |card: &&Card| !card.misses.is_empty() && card.strength.grasp() != Grasp::Known;
    let mut cards: Vec<_> = cards.filter(is_hard).collect();
    cards.sort_by_key(|card| Reverse(card.misses.len()));
    let hard = |Card { term, misses, .. }: &Card| {
        let mut seen = HashSet::new();
        let typed = misses.iter().rev().filter(|typed| !typed.is_empty() && seen.insert(*typed));
        let typed = list(typed.take(MOST_TYPED), "and");
        let lead = if typed.is_empty() { "" } else { "; you typed " };
        HardWord {
            word: term.entry.word.clone(),
            clue: term.entry.clue.clone(),
            lang: term.language.to_string(),
            story: format!("{}{lead}{typed}", count(misses.len(), "miss", "misses")),
        }
    };
    cards.into_iter().take(MOST_HARD_WORDS).map(hard).collect()
}

/// Today has all that is overdue.
fn week<'a>(cards: impl Iterator<Item = &'a Card>, today: Date) -> Vec<Forecast> {
    let day = |ahead: i32| {
        let name = today.saturating_add(ahead.days()).strftime("%A").to_string();
        let (day, short_day) = if ahead == 0 { ("Today", "Today") } else { (&*name, &name[..3]) };
        Forecast { day: day.into(), short_day: short_day.into(), due: 0 }
    };
    let mut week: Vec<_> = (0..7).map(day).collect();
    for date in cards.filter_map(|card| card.strength.due(today)) {
        if let Some(day) = week.get_mut(days_between(today, date).max(0) as usize) {
            day.due += 1;
        }
    }
    week
}
