//! One pupil over the term.

use std::cmp::Reverse;

use serde::Serialize;
use text::t;
use ts_rs::TS;

use super::{ClassReport, percent};
use crate::format::Submission;

const MOST_WORDS: usize = 20;

/// One pupil's results, and the words that they miss.
#[derive(Debug, Serialize, TS)]
pub struct PupilReport {
    pub(super) pupil: String,
    /// Such as "72% right at their first go, in 3 of 4 homeworks."
    pub(super) about: String,
    /// Each homework's label, and the score of each go at it.
    homeworks: Vec<(String, Vec<String>)>,
    /// The most missed first.
    pub(super) words: Vec<PupilsWord>,
    /// The names and devices that their results came from.
    senders: Vec<PupilsSender>,
}

#[derive(Debug, Serialize, TS)]
pub(super) struct PupilsWord {
    pub(super) word: String,
    pub(super) times: usize,
    typed: Vec<String>,
}

#[derive(Debug, Serialize, TS)]
struct PupilsSender {
    name: String,
    tag: u32,
    about: String,
}

impl ClassReport {
    /// The report on the pupil who is so called.
    pub fn pupil(&self, name: &str) -> Option<PupilReport> {
        self.roll.find(name).map(|place| self.pupil_at(place))
    }

    pub(super) fn pupil_at(&self, place: usize) -> PupilReport {
        let (mut homeworks, mut firsts, mut misses) = (Vec::new(), Vec::new(), Vec::new());
        for column in &self.columns {
            let own = column.goes.get(&place).map_or(&[][..], Vec::as_slice);
            let scores = own.iter().map(Submission::score);
            let scores = scores.map(|(right, total)| t!(report_grid_score, right, total));
            homeworks.push((column.label.clone(), scores.collect()));
            firsts.extend(own.first());
            let missed = own.iter().flat_map(|done| &*done.misses);
            misses.extend(missed.map(|miss| (&*column.asked.words[miss.index], &*miss.typed)));
        }
        misses.sort_unstable();
        let word = |same: &[(&str, &str)]| {
            let mut typed = Vec::from_iter(same.iter().map(|(_, typed)| typed.to_string()));
            typed.dedup();
            typed.retain(|typed| !typed.is_empty());
            PupilsWord { word: same[0].0.into(), times: same.len(), typed }
        };
        let mut words = Vec::from_iter(misses.chunk_by(|a, b| a.0 == b.0).map(word));
        words.sort_by_key(|word| Reverse(word.times));
        words.truncate(MOST_WORDS);

        let (pupil, done, count) = (&self.roll.pupils[place], firsts.len(), self.columns.len());
        let senders = pupil.senders.iter().map(|sender| {
            let (name, count, date) = (sender.name.clone(), sender.results.len(), sender.since);
            PupilsSender { about: t!(report_sender, name, count, date), name, tag: sender.tag }
        });
        let about = match percent(firsts) {
            Some(percent) => t!(report_pupil_about, percent, done, count),
            None => t!(report_pupil_absent),
        };
        PupilReport {
            pupil: pupil.name.clone(),
            about,
            homeworks,
            words,
            senders: senders.collect(),
        }
    }
}
