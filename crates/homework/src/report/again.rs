//! Missed words as new homework: those of one homework, or the hardest of the term.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use lexicon::Entry;
use study::LessonOptions;
use text::t;

use super::{ClassReport, Column};
use crate::format::{Homework, HomeworkError, Settings};

const REVISION_WORDS: usize = 20;

impl ClassReport {
    /// The words that anyone missed in one homework, asked as before. `None` if there are none.
    pub fn follow_up(&self, homework: u32) -> Option<Result<Homework, HomeworkError>> {
        let column = self.column(homework)?;
        let missed = BTreeSet::from_iter(column.misses().map(|miss| miss.index));
        let entries = Vec::from_iter(missed.into_iter().filter_map(|it| self.entry(column, it)));
        let first = &column.asked.settings;
        let settings = Settings { follow_ups: first.follow_ups + 1, ..first.clone() };
        (!entries.is_empty()).then(|| Homework::of(settings, &entries))
    }

    /// The words that the largest part of the class missed at a first go, in the language and
    /// direction of the latest homework that has such a miss.
    pub fn revision(&self) -> Option<Result<Homework, HomeworkError>> {
        let (mut hardest, mut latest) = (Vec::new(), None);
        for column in self.columns.iter().rev() {
            let mut missed = BTreeMap::<_, f64>::new();
            for miss in column.first_goes().flat_map(|done| &*done.misses) {
                *missed.entry(miss.index).or_default() += 1.0;
            }
            let (settings, pupils) = (&column.asked.settings, column.goes.len() as f64);
            for (index, count) in missed {
                let latest = latest.get_or_insert(settings);
                if settings.language == latest.language && settings.flipped == latest.flipped {
                    hardest.push((count / pupils, column, index));
                }
            }
        }
        let latest = latest?;
        hardest.sort_by(|a, b| b.0.total_cmp(&a.0));
        let mut seen = HashSet::new();
        hardest.retain(|(_, column, index)| seen.insert(&column.asked.words[*index]));
        let entries =
            hardest.into_iter().filter_map(|(_, column, index)| self.entry(column, index));
        let entries = Vec::from_iter(entries.take(REVISION_WORDS));
        let options = LessonOptions { test: false, ..latest.options };
        let title = t!(report_revision_title);
        let settings = Settings { title, options, follow_ups: 0, ..latest.clone() };
        (!entries.is_empty()).then(|| Homework::of(settings, &entries))
    }

    /// A missed word with its clue: from the link, or else from the fullest code that has it.
    fn entry(&self, column: &Column, index: usize) -> Option<Entry> {
        if let Some(link) = self.links.iter().find(|link| link.id() == column.id) {
            return link.entries().get(index).cloned();
        }
        let missing = column.all_goes().filter_map(|done| {
            Some((done, done.misses.iter().position(|miss| miss.index == index)?))
        });
        let (done, place) = missing.max_by_key(|(it, _)| (!it.asked.is_brief, it.asked.version))?;
        done.entries_to_set().into_iter().nth(place)
    }
}
