//! The tally of one homework.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};

use jiff::civil::Date;
use lexicon::Entry;
use serde::Serialize;
use text::t;
use ts_rs::TS;

use crate::format::{Homework, HomeworkError, Miss, Settings, Submission};

/// One homework's results.
#[derive(Debug, Serialize, TS)]
pub(super) struct Marksheet {
    pub(super) id: u32,
    /// The title, with a number if an earlier homework has it too.
    pub(super) label: String,
    pub(super) about: String,
    /// The most missed first.
    pub(super) words: Vec<WordRow>,
    /// By pupil, and each pupil's in the order done.
    #[serde(rename = "goes")]
    pub(super) results: Vec<ResultRow>,
    #[serde(skip)]
    pub(super) pupils: usize,
    #[serde(skip)]
    settings: Settings,
    /// The words that anyone missed, by their place in the homework.
    #[serde(skip)]
    missed: BTreeMap<usize, Entry>,
}

/// How the class did at one word.
#[derive(Debug, Default, Serialize, TS)]
pub(super) struct WordRow {
    /// Its place in the homework.
    pub(super) index: usize,
    pub(super) word: String,
    /// The pupils who missed it in any go.
    pub(super) missed: usize,
    /// Those, as a part of the class.
    share: f64,
    /// A label, such as "missed by 2 of 3".
    tally: String,
    /// Each wrong answer and how often it came, the commonest first.
    pub(super) typed: Vec<(String, usize)>,
}

/// One result of one pupil.
#[derive(Debug, Serialize, TS)]
pub(super) struct ResultRow {
    pub(super) pupil: String,
    /// Which go it was, or 0 for a pupil's first and only one.
    #[serde(skip)]
    pub(super) number: usize,
    /// That as a label, such as "go 2", or empty.
    go: String,
    #[ts(type = "string")]
    pub(super) date: Date,
    pub(super) right: usize,
    pub(super) total: usize,
    /// By the word's place in the homework.
    pub(super) misses: BTreeMap<usize, MissCell>,
}

/// One miss in one result.
#[derive(Debug, Serialize, TS)]
pub(super) struct MissCell {
    #[serde(skip)]
    pub(super) word: String,
    pub(super) typed: String,
    pub(super) near: bool,
}

impl Marksheet {
    /// `results` are all of one homework, and have one number of words.
    pub(super) fn of(label: String, mut results: Vec<&Submission>) -> Option<Self> {
        results.sort_by_cached_key(|&done| {
            let name = done.pupil.to_lowercase();
            (lexicon::alphabetical(&name), name, done.at, done.number, &done.code)
        });
        let pupils: Vec<_> =
            results.chunk_by(|a, b| a.pupil.to_lowercase() == b.pupil.to_lowercase()).collect();

        // Two releases may have read one link's words differently. The later reading names them.
        let mut newest_first = results.clone();
        newest_first.sort_by_key(|done| Reverse(done.version));
        let Submission { homework, settings, words, .. } = newest_first.first()?;
        let mut missed = BTreeMap::new();
        for done in &newest_first {
            for miss in &done.misses {
                missed.entry(miss.index).or_insert_with(|| done.entry_to_set(miss));
            }
        }

        let right: usize = pupils.iter().map(|own| own[0].score().0).sum();
        let percent = 100.0 * right as f64 / (pupils.len() * words.len()) as f64;
        let (about, percent) = (settings.about(words.len()), percent.round_ties_even() as u32);
        Some(Self {
            id: *homework,
            label,
            about: t!(report_about, about, pupils = pupils.len(), percent),
            words: word_rows(words, &pupils),
            results: pupils.iter().flat_map(|own| result_rows(own, words)).collect(),
            pupils: pupils.len(),
            settings: settings.clone(),
            missed,
        })
    }

    /// The words that anyone missed, asked as before.
    pub(super) fn follow_up(&self) -> Option<Result<Homework, HomeworkError>> {
        let entries: Vec<_> = self.missed.values().cloned().collect();
        (!entries.is_empty()).then(|| Homework::of(self.settings.follow_up(), &entries))
    }
}

fn word_rows(words: &[String], pupils: &[&[&Submission]]) -> Vec<WordRow> {
    let blank = |(index, word)| WordRow { index, word, ..WordRow::default() };
    let mut rows: Vec<_> = words.iter().cloned().enumerate().map(blank).collect();
    let mut answers = HashMap::<_, usize>::new();
    for own in pupils {
        let mut seen = HashSet::new();
        for miss in own.iter().flat_map(|done| &done.misses) {
            rows[miss.index].missed += usize::from(seen.insert(miss.index));
            *answers.entry((miss.index, &miss.typed)).or_default() += 1;
        }
    }
    for ((index, typed), times) in answers.into_iter().filter(|((_, typed), _)| !typed.is_empty()) {
        rows[index].typed.push((typed.clone(), times));
    }
    for row in &mut rows {
        row.typed.sort_by(|(a, a_times), (b, b_times)| (b_times, a).cmp(&(a_times, b)));
        row.share = row.missed as f64 / pupils.len() as f64;
        row.tally = t!(report_missed_by, missed = row.missed, pupils = pupils.len());
    }
    rows.sort_by_key(|row| Reverse(row.missed));
    rows
}

/// One pupil's. Each keeps the number that its device gave it, so one that was held back shows.
fn result_rows(own: &[&Submission], words: &[String]) -> Vec<ResultRow> {
    let cell = |Miss { index, typed, is_near, .. }: &Miss| {
        (*index, MissCell { word: words[*index].clone(), typed: typed.clone(), near: *is_near })
    };
    let mut last = 0;
    let row = |done: &&Submission| {
        last = usize::from(done.number).max(last + 1);
        let number = if own.len().max(last) > 1 { last } else { 0 };
        let (right, total) = done.score();
        ResultRow {
            pupil: own[0].pupil.clone(),
            number,
            go: if number > 0 { t!(report_go, go = number) } else { String::new() },
            date: done.at.date(),
            right,
            total,
            misses: done.misses.iter().map(cell).collect(),
        }
    };
    own.iter().map(row).collect()
}
