//! A simulated learner, who forgets as FSRS says that people do.

use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use fsrs::{FSRS, FSRS6_DEFAULT_DECAY, FSRSItem, FSRSReview, MemoryState, current_retrievability};
use gamekit::{Dice, Engine, Input, Memory, Moment, PlayOptions, Session, World};
use jiff::ToSpan;
use jiff::civil::date;
use jiff::tz::TimeZone;
use lexicon::Entry;
use serde_json::{Value, json};
use study::{Lesson, LessonOptions, Overview, Schedule, StudyList};

pub(crate) const NEW_A_DAY: usize = 20;

pub(crate) struct Learner {
    words: usize,
    options: LessonOptions,
    storage: Arc<Memory>,
    dice: Dice,
    /// For each clue, how it is remembered, and the day on which it was last seen.
    memories: HashMap<String, (MemoryState, i32)>,
}

/// What one day's lessons took.
#[derive(Default)]
pub(crate) struct Day {
    pub(crate) answers: usize,
    /// The words of the longest lesson.
    pub(crate) longest: usize,
    pub(crate) new: usize,
    /// Words that were asked for before they had ever been shown.
    pub(crate) unseen: usize,
}

impl Learner {
    pub(crate) fn new(words: usize, options: LessonOptions) -> Self {
        let (storage, memories) = Default::default();
        Self { words, options, storage, dice: Dice::seeded(1), memories }
    }

    fn list(&self) -> StudyList {
        let entry = |number| Entry::new(format!("word{number}"), format!("clue{number}"));
        StudyList::new("List", None, (0..self.words).map(entry).collect())
    }

    fn world(&self, day: i32) -> World {
        let local = (date(2026, 3, 2) + day.days()).at(18, 0, 0, 0);
        let now = Moment { at: TimeZone::UTC.to_timestamp(local).unwrap(), local };
        World::new(self.storage.clone(), move || now, Dice::seeded(1))
    }

    /// How many words they would recall on that day, if they were asked for all.
    pub(crate) fn remembered(&self, day: i32) -> f32 {
        self.memories.values().map(|&memory| chance(memory, day)).sum()
    }

    /// Seeing a word for the first time counts as a miss. Later on the same day, they have it.
    fn recalls(&mut self, clue: &str, day: i32) -> bool {
        let before = self.memories.get(clue).copied();
        let days = before.map_or(0, |(_, seen)| (day - seen) as u32);
        if before.is_some() && days == 0 {
            return true;
        }
        let is_recalled =
            before.is_some_and(|it| (self.dice.roll(1000) as f32) <= chance(it, day) * 1000.0);
        let reviews = vec![FSRSReview { rating: if is_recalled { 3 } else { 1 }, delta_t: days }];
        let after = FSRS::default().memory_state(FSRSItem { reviews }, before.map(|(it, _)| it));
        self.memories.insert(clue.into(), (after.unwrap(), day));
        is_recalled
    }

    /// Takes every lesson that is offered, until their `patience` is at an end.
    pub(crate) fn study(&mut self, day: i32, patience: usize) -> Day {
        let mut session = Session::new("study", PlayOptions::default(), self.world(day));
        let dealer = Rc::new(|_: &_| Err("This learner takes no hints.".into()));
        let lesson =
            Lesson::daily(vec![self.list()], NEW_A_DAY, self.options, dealer, &mut session);
        let mut lesson = Engine::quiz(Box::new(lesson), session);
        let (mut tally, met) = (Day::default(), self.memories.len());
        while let Some(question) = lesson.question().filter(|_| tally.answers < patience) {
            let card = json!(question.view);
            let Some((clue, side)) = card["clue"].as_str().zip(card["side"].as_str()) else {
                lesson.feed(Input::Line("y")).unwrap();
                continue;
            };
            let is_shown = ["meet", "answer"].contains(&side);
            tally.unseen += usize::from(!is_shown && !self.memories.contains_key(clue));
            let is_right = self.recalls(clue, day) || is_shown;
            let answer = if is_right { clue.replace("clue", "word") } else { "/new".into() };
            lesson.feed(Input::Line(&answer)).unwrap();
            tally.answers += 1;
            tally.longest = tally.longest.max(card["total"].as_u64().unwrap() as usize);
        }
        Day { new: self.memories.len() - met, ..tally }
    }

    /// The schedule's word on each: its `state`, and when it is `due`.
    pub(crate) fn standing(&self, day: i32) -> Vec<Value> {
        let overview = Overview::of(Schedule::of(&self.world(day)), vec![self.list()], false);
        serde_json::from_value(json!(overview.words())).unwrap()
    }

    /// The words that are still new, or due.
    pub(crate) fn waiting(&self, day: i32) -> usize {
        let today = self.world(day).today().to_string();
        self.standing(day)
            .iter()
            .filter(|it| it["due"].as_str().is_none_or(|due| *due <= *today))
            .count()
    }
}

fn chance((memory, seen): (MemoryState, i32), day: i32) -> f32 {
    current_retrievability(memory, (day - seen) as f32, FSRS6_DEFAULT_DECAY)
}
