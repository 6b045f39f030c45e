//! A learner who forgets takes a lesson on most of sixty days.

#![allow(clippy::unwrap_used, reason = "that is how tests fail")]

use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use gamekit::{Dice, Engine, Input, Memory, Moment, PlayOptions, Session, World};
use jiff::ToSpan;
use jiff::civil::date;
use jiff::tz::TimeZone;
use lexicon::Entry;
use serde_json::{Value, json};
use study::{Lesson, LessonOptions, Overview, Schedule, StudyList};

const WORDS: usize = 200;
const NEW_A_DAY: usize = 20;

fn lesson(world: &World) -> Engine {
    let mut session = Session::new("study", PlayOptions::default(), world.clone());
    let dealer = Rc::new(|_: &_| Err("This learner takes no hints.".into()));
    let lesson =
        Lesson::daily(vec![list()], NEW_A_DAY, LessonOptions::default(), dealer, &mut session);
    Engine::quiz(Box::new(lesson), session)
}

fn list() -> StudyList {
    let entry = |number| Entry::new(format!("word{number}"), format!("clue{number}"));
    StudyList::new("List", None, (0..WORDS).map(entry).collect())
}

/// Forgets by halves, which is not the curve that the schedule assumes.
struct Learner {
    dice: Dice,
    /// For each clue, the day on which it was last seen, and the days in which half is forgotten.
    traces: HashMap<String, (i32, f64)>,
}

impl Learner {
    fn recalls(&mut self, clue: &str, day: i32) -> bool {
        let (seen, half_life) = self.traces.entry(clue.into()).or_insert((i32::MIN / 2, 1.0));
        let chance = 0.5_f64.powf(f64::from(day - *seen) / *half_life);
        let is_recalled = (self.dice.roll(1000) as f64) <= chance * 1000.0;
        if *seen < day {
            *half_life = if is_recalled { *half_life * 3.0 } else { (*half_life / 2.0).max(4.0) };
        }
        *seen = day;
        is_recalled
    }

    /// Gives up to `patience` answers, and counts the words that were new.
    fn take_lesson(&mut self, world: &World, day: i32, patience: usize) -> usize {
        let (mut lesson, met) = (lesson(world), self.traces.len());
        for _ in 0..patience {
            let Some(question) = lesson.question() else { break };
            let card = json!(question.view);
            let clue = card["clue"].as_str().unwrap();
            let is_right = card["side"] == "answer" || self.recalls(clue, day);
            lesson
                .feed(Input::Line(&clue.replace("clue", if is_right { "word" } else { "um" })))
                .unwrap();
        }
        self.traces.len() - met
    }
}

#[test]
fn every_word_is_met_and_none_drops_out() {
    let storage = Arc::new(Memory::default());
    let mut learner = Learner { dice: Dice::seeded(1), traces: HashMap::new() };
    let mut words = Vec::<Value>::new();
    // Every Sunday is missed, and so is one whole week. Every fifth lesson is left half-way.
    for day in (0..60).filter(|day| day % 7 != 6 && !(28..35).contains(day)) {
        let local = (date(2026, 3, 2) + day.days()).at(18, 0, 0, 0);
        let now = Moment { at: TimeZone::UTC.to_timestamp(local).unwrap(), local };
        let world = World::new(storage.clone(), move || now, Dice::seeded(1));
        let is_cut_short = day % 5 == 2;
        assert!(learner.take_lesson(&world, day, if is_cut_short { 25 } else { 999 }) <= NEW_A_DAY);

        let overview = Overview::of(Schedule::of(&world), vec![list()], false);
        words = serde_json::from_value(json!(overview.words())).unwrap();
        let scheduled = words.iter().filter_map(|word| word["due"].as_str());
        assert_eq!(scheduled.clone().count(), learner.traces.len(), "day {day}");
        assert!(
            is_cut_short || scheduled.min().unwrap() > &*world.today().to_string(),
            "day {day}"
        );
    }
    let known = words.iter().filter(|word| word["state"] == "known").count();
    assert_eq!((words.len(), learner.traces.len()), (WORDS, WORDS));
    assert!((WORDS / 3..WORDS).contains(&known), "{known} are known");
}
