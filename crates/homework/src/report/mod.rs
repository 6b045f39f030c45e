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

use gamekit::{Line, Look, Picture};
use serde::Serialize;
use text::t;

use crate::class::{Register, Roll};
use crate::format::{Asked, Homework, Submission, each_go_once};
pub use marksheet::Marksheet;
pub use pupil::PupilReport;
pub(crate) use term::Term;

/// What came back from a class.
#[derive(Debug)]
pub struct ClassReport {
    /// In the order in which they were done.
    results: Vec<Submission>,
    roll: Roll,
    /// In the order of their first results.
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
    /// The result that names its words: two releases may have read one link's differently.
    newest: usize,
    /// By a pupil's place on the roll, the places of their results, the earliest first.
    goes: BTreeMap<usize, Vec<usize>>,
}

impl ClassReport {
    /// The same report, in whatever order the `results` come.
    pub fn of(results: Vec<Submission>, register: Register) -> Self {
        let results = each_go_once(results);
        let roll = Roll::of(&results, register);
        let mut owners = vec![0; results.len()];
        for (owner, pupil) in roll.pupils.iter().enumerate() {
            pupil.hands.iter().flat_map(|hand| &hand.results).for_each(|&it| owners[it] = owner);
        }
        let (mut columns, mut places) = (Vec::new(), HashMap::new());
        let mut titles = HashMap::<_, usize>::new();
        for (result, done) in results.iter().enumerate() {
            let title = &done.asked.settings.title;
            let key = (done.homework, title, done.asked.words.len());
            let place = *places.entry(key).or_insert_with(|| {
                let title = done.asked.settings.shown_title();
                let label = match *titles.entry(title.clone()).and_modify(|n| *n += 1).or_insert(1)
                {
                    1 => title,
                    number => t!(report_numbered_title, title, number),
                };
                let goes = BTreeMap::new();
                columns.push(Column { id: done.homework, label, newest: result, goes });
                columns.len() - 1
            });
            let column: &mut Column = &mut columns[place];
            column.goes.entry(owners[result]).or_default().push(result);
            if done.asked.version > results[column.newest].asked.version {
                column.newest = result;
            }
        }
        Self { results, roll, columns, links: Vec::new() }
    }

    pub(crate) fn with_links(self, links: Vec<Homework>) -> Self {
        Self { links, ..self }
    }

    pub(crate) fn roll(&self) -> &Roll {
        &self.roll
    }

    /// Whether it has no result.
    pub fn is_empty(&self) -> bool {
        self.results.is_empty()
    }

    /// The code of each result.
    pub fn codes(&self) -> impl ExactSizeIterator<Item = &str> {
        self.results.iter().map(Submission::code)
    }

    /// All of it, for a terminal.
    pub fn picture(&self) -> impl Picture + use<> {
        let homeworks = Vec::from_iter(self.columns.iter().map(|it| self.sheet_of(it)));
        let told = |row: &term::TermRow| self.pupil_at(row.place).sentences();
        let term = (homeworks.len() > 1).then(|| self.term().weakest_first().map(told).collect());
        Whole { homeworks, term: term.unwrap_or_default() }
    }

    fn asked(&self, column: &Column) -> &Asked {
        &self.results[column.newest].asked
    }

    /// Each pupil's first go.
    fn first_goes(&self, column: &Column) -> impl Iterator<Item = &Submission> {
        column.goes.values().map(|own| &self.results[own[0]])
    }
}

#[derive(Serialize)]
struct Whole {
    homeworks: Vec<Marksheet>,
    /// What is said of each pupil, if there are several homeworks.
    term: Vec<String>,
}

impl Picture for Whole {
    const KIND: &'static str = "class";

    fn draw(&self, look: Look) -> Vec<Line> {
        let sheets = self.homeworks.iter().map(|sheet| lines::draw(sheet, look));
        Vec::from_iter(sheets.chain(lines::term(&self.term))).join(&Line::default())
    }
}

/// The part of all their words that were right, if there are any.
fn percent<'a>(goes: impl IntoIterator<Item = &'a Submission>) -> Option<u32> {
    let add = |(right, total), (more, of)| (right + more, total + of);
    let (right, total) = goes.into_iter().map(Submission::score).fold((0, 0), add);
    (total > 0).then(|| (100.0 * right as f64 / total as f64).round_ties_even() as u32)
}
