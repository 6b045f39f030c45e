//! A class's results: `marksheet` tallies one homework, `term` all of them, and `pupil` one pupil's.
//! `again` sets missed words anew, and `lines` and `csv` write them out. The page draws the same facts.

mod again;
mod csv;
mod lines;
mod marksheet;
mod pupil;
mod term;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use jiff::civil::DateTime;
use text::t;

use crate::class::{Register, Roll};
use crate::format::{Asked, Homework, Miss, Submission, each_go_once};
pub use marksheet::Marksheet;
pub use pupil::PupilReport;
pub(crate) use term::TermGrid;

/// What came back from a class.
#[derive(Debug)]
pub struct ClassReport {
    pub(crate) roll: Roll,
    /// In the order of their first results, and within one second by title.
    pub(crate) columns: Vec<Column>,
    /// They have the clues that brief codes lack.
    links: Vec<Homework>,
}

/// One homework.
#[derive(Debug)]
pub(crate) struct Column {
    pub(crate) id: u32,
    /// The title, with a number if an earlier homework has it too.
    pub(crate) label: String,
    first_at: DateTime,
    /// As its newest code has it: two releases may have read one link's words differently.
    asked: Arc<Asked>,
    /// By a pupil's place on the roll, their results, the earliest first.
    goes: BTreeMap<usize, Vec<Submission>>,
}

impl ClassReport {
    /// The same report, in whatever order the `results` come.
    pub fn of(results: Vec<Submission>, register: Register) -> Self {
        let results = each_go_once(results);
        let roll = Roll::of(&results, register);
        let mut owners = vec![0; results.len()];
        for (owner, pupil) in roll.pupils.iter().enumerate() {
            pupil
                .senders
                .iter()
                .flat_map(|sender| &sender.results)
                .for_each(|&it| owners[it] = owner);
        }
        let mut columns = BTreeMap::new();
        for (done, owner) in results.into_iter().zip(owners) {
            let key = (done.homework, done.asked.settings.title.clone(), done.asked.words.len());
            columns.entry(key).or_insert_with(|| Column::new(&done)).add(owner, done);
        }
        let mut columns = Vec::from_iter(columns.into_values());
        columns.sort_by_cached_key(|it| (it.first_at, lexicon::alphabetical(&it.label)));
        let mut titles = HashMap::<_, usize>::new();
        for Column { label, .. } in &mut columns {
            let number = *titles.entry(label.clone()).and_modify(|count| *count += 1).or_insert(1);
            if number > 1 {
                *label = t!(report_numbered_title, title = *label, number);
            }
        }
        Self { roll, columns, links: Vec::new() }
    }

    pub(crate) fn with_links(self, links: Vec<Homework>) -> Self {
        Self { links, ..self }
    }

    /// The ids of the homeworks, the oldest first.
    pub fn homeworks(&self) -> impl Iterator<Item = u32> {
        self.columns.iter().map(|column| column.id)
    }

    /// The code of each result.
    pub fn codes(&self) -> impl Iterator<Item = &str> {
        self.columns.iter().flat_map(Column::all_goes).map(Submission::code)
    }

    fn column(&self, homework: u32) -> Option<&Column> {
        self.columns.iter().find(|column| column.id == homework)
    }
}

impl Column {
    fn new(first: &Submission) -> Self {
        let (label, asked) = (first.asked.settings.shown_title(), Arc::clone(&first.asked));
        Self { id: first.homework, label, first_at: first.at, asked, goes: BTreeMap::new() }
    }

    fn add(&mut self, pupil: usize, done: Submission) {
        if done.asked.version > self.asked.version {
            self.asked = Arc::clone(&done.asked);
        }
        self.goes.entry(pupil).or_default().push(done);
    }

    fn all_goes(&self) -> impl Iterator<Item = &Submission> {
        self.goes.values().flatten()
    }

    fn first_goes(&self) -> impl Iterator<Item = &Submission> {
        self.goes.values().filter_map(|own| own.first())
    }

    /// Those of every go.
    pub(crate) fn misses(&self) -> impl Iterator<Item = &Miss> {
        self.all_goes().flat_map(|done| &*done.misses)
    }
}

/// The part of all their words that were right, if there are any.
fn percent<'a>(goes: impl IntoIterator<Item = &'a Submission>) -> Option<u32> {
    let add = |(right, total), (more, of)| (right + more, total + of);
    let (right, total) = goes.into_iter().map(Submission::score).fold((0, 0), add);
    (total > 0).then(|| (100.0 * right as f64 / total as f64).round_ties_even() as u32)
}
