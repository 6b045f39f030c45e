//! The tally of one homework.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};

use jiff::civil::Date;
use serde::Serialize;
use text::t;
use ts_rs::TS;

use super::{ClassReport, Column, percent};
use crate::format::{Miss, Submission};

/// One homework's results.
#[derive(Debug, Serialize, TS)]
pub struct Marksheet {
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
    /// Those on the register who have not handed it in.
    pub(super) missing: Vec<String>,
    /// A line for them, to be copied into a message.
    reminder: Option<String>,
    /// Those who handed it in, and are not on the register.
    pub(super) strangers: Vec<String>,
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

impl ClassReport {
    /// The tally of the homework with this id.
    pub fn marksheet(&self, homework: u32) -> Option<Marksheet> {
        self.column(homework).map(|column| self.sheet_of(column))
    }

    pub(super) fn sheet_of(&self, column: &Column) -> Marksheet {
        let pupils = column.goes.keys().map(|&place| &self.roll.pupils[place]);
        let goes = pupils.clone().zip(column.goes.values());
        let rows = goes.flat_map(|(pupil, own)| result_rows(&pupil.name, own, &column.asked.words));
        let strangers = pupils.filter(|pupil| self.roll.is_stranger(pupil));
        let missing = Vec::from_iter(self.missing(column).map(String::from));
        let (title, names) = (&column.label, text::list_and(&missing));
        Marksheet {
            id: column.id,
            label: column.label.clone(),
            about: self.about(column),
            words: word_rows(column),
            results: rows.collect(),
            pupils: column.goes.len(),
            reminder: (!missing.is_empty()).then(|| t!(report_reminder, title, names)),
            missing,
            strangers: strangers.map(|pupil| pupil.name.clone()).collect(),
        }
    }

    /// What was asked, and how the class did.
    pub(crate) fn about(&self, column: &Column) -> String {
        let (asked, pupils) = (&column.asked, column.goes.len());
        let about = asked.settings.about(asked.words.len());
        let percent = percent(column.first_goes()).unwrap_or_default();
        let count = self.missing(column).count();
        let missing = (count > 0).then(|| t!(report_missing_count, count));
        text::sentences([t!(report_about, about, pupils, percent)].into_iter().chain(missing))
    }

    fn missing(&self, column: &Column) -> impl Iterator<Item = &str> {
        let pupils = self.roll.pupils.iter().enumerate();
        let missing =
            pupils.filter(|(place, it)| it.is_registered && !column.goes.contains_key(place));
        missing.map(|(_, pupil)| &*pupil.name)
    }
}

fn word_rows(Column { asked, goes, .. }: &Column) -> Vec<WordRow> {
    let blank = |(index, word)| WordRow { index, word, ..WordRow::default() };
    let mut rows: Vec<_> = asked.words.iter().cloned().enumerate().map(blank).collect();
    let mut answers = HashMap::<_, usize>::new();
    for own in goes.values() {
        let mut seen = HashSet::new();
        for miss in own.iter().flat_map(|done| &*done.misses) {
            rows[miss.index].missed += usize::from(seen.insert(miss.index));
            *answers.entry((miss.index, &miss.typed)).or_default() += 1;
        }
    }
    for ((index, typed), times) in answers.into_iter().filter(|((_, typed), _)| !typed.is_empty()) {
        rows[index].typed.push((typed.to_string(), times));
    }
    for row in &mut rows {
        row.typed.sort_by(|(a, a_times), (b, b_times)| (b_times, a).cmp(&(a_times, b)));
        row.share = row.missed as f64 / goes.len() as f64;
        row.tally = t!(report_missed_by, missed = row.missed, pupils = goes.len());
    }
    rows.sort_by_key(|row| Reverse(row.missed));
    rows
}

/// One pupil's. Each keeps the number that its device gave it, so one that was held back shows.
fn result_rows(pupil: &str, own: &[Submission], words: &[String]) -> Vec<ResultRow> {
    let cell = |Miss { index, typed, is_near }: &Miss| {
        (*index, MissCell { word: words[*index].clone(), typed: typed.to_string(), near: *is_near })
    };
    let mut last = 0;
    let row = |done: &Submission| {
        last = usize::from(done.go).max(last + 1);
        let number = if own.len().max(last) > 1 { last } else { 0 };
        let (right, total) = done.score();
        ResultRow {
            pupil: pupil.into(),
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
