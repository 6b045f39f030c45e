//! The tally of one homework.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};

use gamekit::wording::count;
use icu_collator::CollatorBorrowed;
use jiff::civil::Date;
use lexicon::Entry;
use serde::Serialize;

use crate::format::{Brief, Homework, Submission};

#[derive(Debug, Serialize)]
pub(super) struct Marksheet {
    pub(super) id: u32,
    /// The title, with a number if an earlier homework has it too.
    pub(super) label: String,
    pub(super) about: String,
    /// The most missed first.
    pub(super) words: Vec<WordTally>,
    /// By pupil, and each pupil's in the order done.
    pub(super) goes: Vec<GoRow>,
    #[serde(skip)]
    brief: Brief,
}

#[derive(Debug, Default, Serialize)]
pub(super) struct WordTally {
    /// Its place in the homework.
    pub(super) index: usize,
    pub(super) word: String,
    /// The pupils who missed it in any go.
    pub(super) missed: usize,
    /// Those, as a part of the class.
    pub(super) share: f64,
    /// Such as "missed by 2 of 3".
    pub(super) tally: String,
    /// Each wrong answer and how often it came, the commonest first.
    pub(super) typed: Vec<(String, usize)>,
    /// Only a miss brings more than the word.
    #[serde(skip)]
    entry: Option<Entry>,
}

#[derive(Debug, Serialize)]
pub(super) struct GoRow {
    pub(super) pupil: String,
    /// Such as "go 2". Empty for a pupil's first and only one.
    pub(super) go: String,
    pub(super) date: Date,
    pub(super) right: usize,
    pub(super) total: usize,
    /// By the word's place in the homework.
    pub(super) misses: BTreeMap<usize, MissCell>,
}

#[derive(Debug, Serialize)]
pub(super) struct MissCell {
    #[serde(skip)]
    pub(super) word: String,
    pub(super) typed: String,
    pub(super) near: bool,
}

impl Marksheet {
    /// `goes` are all at one homework.
    pub(super) fn of(label: String, mut goes: Vec<&Submission>) -> Self {
        let collator = CollatorBorrowed::try_new(Default::default(), Default::default()).ok();
        goes.sort_by_cached_key(|&go| {
            let (name, mut order) = (go.pupil.to_lowercase(), Vec::new());
            if let Some(collator) = &collator {
                let Ok(()) = collator.write_sort_key_to(&name, &mut order);
            }
            (order, name, go.at, go.go, go.code())
        });
        let pupils: Vec<_> =
            goes.chunk_by(|a, b| a.pupil.to_lowercase() == b.pupil.to_lowercase()).collect();
        let (words, brief) =
            goes.first().map(|go| (&go.words[..], go.brief.clone())).unwrap_or_default();
        let right: usize = pupils.iter().map(|goes| goes[0].score().0).sum();
        let about = format!(
            "{}: {}. {}, with {:.0}% right at their first go.",
            count(words.len(), "word", "words"),
            brief.manner(),
            count(pupils.len(), "pupil", "pupils"),
            100.0 * right as f64 / (pupils.len() * words.len()) as f64,
        );
        Self {
            id: goes.first().map_or(0, |go| go.homework),
            words: tally(words, &pupils),
            goes: pupils.iter().flat_map(|goes| rows(goes)).collect(),
            label,
            about,
            brief,
        }
    }

    /// The words that anyone missed, asked as before.
    pub(super) fn follow_up(&self) -> Option<Result<Homework, String>> {
        let missed = self.words.iter().filter_map(|word| Some((word.index, word.entry.clone()?)));
        let entries: Vec<_> = missed.collect::<BTreeMap<_, _>>().into_values().collect();
        let title: String = self.brief.title.trim_end_matches(", again").chars().take(90).collect();
        let brief = Brief { title: title + ", again", ..self.brief.clone() };
        (!entries.is_empty()).then(|| Homework::of(brief, &entries))
    }
}

fn tally(words: &[String], pupils: &[&[&Submission]]) -> Vec<WordTally> {
    let blank = |(index, word): (_, &String)| WordTally {
        index,
        word: word.clone(),
        ..WordTally::default()
    };
    let mut words: Vec<_> = words.iter().enumerate().map(blank).collect();
    let mut answers = HashMap::<_, usize>::new();
    for goes in pupils {
        let mut seen = HashSet::new();
        for miss in goes.iter().flat_map(|go| go.misses()) {
            let word = &mut words[miss.index];
            word.missed += usize::from(seen.insert(miss.index));
            word.entry.get_or_insert_with(|| miss.entry.clone());
            *answers.entry((miss.index, &miss.typed)).or_default() += 1;
        }
    }
    for ((index, typed), times) in answers.into_iter().filter(|((_, typed), _)| !typed.is_empty()) {
        words[index].typed.push((typed.clone(), times));
    }
    for word in &mut words {
        word.typed.sort_by(|(a, a_times), (b, b_times)| (b_times, a).cmp(&(a_times, b)));
        word.share = word.missed as f64 / pupils.len() as f64;
        word.tally = format!("missed by {} of {}", word.missed, pupils.len());
    }
    words.sort_by_key(|word| Reverse(word.missed));
    words
}

/// One pupil's. A go keeps the number that its device gave it, so one that was held back shows.
fn rows(goes: &[&Submission]) -> Vec<GoRow> {
    let mut number = 0;
    let row = |go: &&Submission| {
        number = usize::from(go.go).max(number + 1);
        let misses = go.misses().iter().map(|miss| {
            (
                miss.index,
                MissCell {
                    word: miss.entry.word.clone(),
                    typed: miss.typed.clone(),
                    near: miss.is_near,
                },
            )
        });
        let (right, total) = go.score();
        GoRow {
            pupil: goes[0].pupil.clone(),
            go: if goes.len().max(number) > 1 { format!("go {number}") } else { String::new() },
            date: go.at.date(),
            right,
            total,
            misses: misses.collect(),
        }
    };
    goes.iter().map(row).collect()
}
