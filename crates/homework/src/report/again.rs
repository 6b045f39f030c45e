//! Missed words as new homework: those of one homework, or the hardest of the term.

use std::collections::{BTreeSet, HashMap, HashSet};

use lexicon::Entry;
use study::LessonOptions;
use text::t;

use super::{ClassReport, Column};
use crate::format::{Homework, HomeworkError, Settings};

const REVISION_WORDS: usize = 20;

impl ClassReport {
    /// The ids of the homeworks, the oldest first.
    pub fn homeworks(&self) -> impl Iterator<Item = u32> {
        self.columns.iter().map(|column| column.id)
    }

    /// The words that anyone missed in one homework, asked as before. `None` if there are none.
    pub fn follow_up(&self, homework: u32) -> Option<Result<Homework, HomeworkError>> {
        let column = self.columns.iter().find(|column| column.id == homework)?;
        let goes = column.goes.values().flatten().map(|&it| &self.results[it]);
        let missed = BTreeSet::from_iter(goes.flat_map(|done| &*done.misses).map(|it| it.index));
        let entries = Vec::from_iter(missed.into_iter().filter_map(|it| self.entry(column, it)));
        let first = &self.asked(column).settings;
        let settings = Settings { follow_ups: first.follow_ups + 1, ..first.clone() };
        (!entries.is_empty()).then(|| Homework::of(settings, &entries))
    }

    /// The words that the largest part of the class missed at a first go, in the language and
    /// direction of the latest homework that has a miss.
    pub fn revision(&self) -> Option<Result<Homework, HomeworkError>> {
        let latest = self.columns.iter().rfind(|column| self.has_misses(column))?;
        let latest = &self.asked(latest).settings;
        let mut hardest = Vec::new();
        for column in self.columns.iter().rev() {
            let Settings { language, flipped, .. } = &self.asked(column).settings;
            if (language, *flipped) != (&latest.language, latest.flipped) {
                continue;
            }
            let mut missed = HashMap::<_, f64>::new();
            for miss in self.first_goes(column).flat_map(|done| &*done.misses) {
                *missed.entry(miss.index).or_default() += 1.0;
            }
            let mut missed = Vec::from_iter(missed);
            missed.sort_by_key(|(index, _)| *index);
            let pupils = column.goes.len() as f64;
            hardest
                .extend(missed.into_iter().map(|(index, count)| (count / pupils, column, index)));
        }
        hardest.sort_by(|a, b| b.0.total_cmp(&a.0));
        let mut seen = HashSet::new();
        hardest.retain(|(_, column, index)| seen.insert(&self.asked(column).words[*index]));
        let entries =
            hardest.into_iter().filter_map(|(_, column, index)| self.entry(column, index));
        let entries = Vec::from_iter(entries.take(REVISION_WORDS));
        let options = LessonOptions { test: false, ..latest.options };
        let title = t!(report_revision_title);
        let settings = Settings { title, options, follow_ups: 0, ..latest.clone() };
        (!entries.is_empty()).then(|| Homework::of(settings, &entries))
    }

    pub(crate) fn has_misses(&self, column: &Column) -> bool {
        column.goes.values().flatten().any(|&it| !self.results[it].misses.is_empty())
    }

    /// A missed word with its clue: from the link, or else from the fullest code that has it.
    fn entry(&self, column: &Column, index: usize) -> Option<Entry> {
        if let Some(link) = self.links.iter().find(|link| link.id() == column.id) {
            return link.entries().get(index).cloned();
        }
        let goes = column.goes.values().flatten().map(|&it| &self.results[it]);
        let missing = goes.filter_map(|done| {
            Some((done, done.misses.iter().position(|miss| miss.index == index)?))
        });
        let (done, place) = missing.max_by_key(|(it, _)| (!it.asked.is_brief, it.asked.version))?;
        done.entries_to_set().into_iter().nth(place)
    }
}
