//! The grid of pupils by homework.

use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;

use super::{ClassReport, percent};

/// First goes alone count here, since a later one has seen the answers.
#[derive(Debug, Serialize, TS)]
pub(crate) struct TermGrid {
    /// The oldest first.
    pub(super) homeworks: Vec<String>,
    /// In the order of the roll.
    pub(super) pupils: Vec<TermRow>,
}

#[derive(Debug, Serialize, TS)]
pub(super) struct TermRow {
    pub(super) pupil: String,
    /// There is a register, and they are not on it.
    is_stranger: bool,
    /// Over all that they handed in.
    pub(super) percent: Option<u32>,
    /// By the homework's place.
    pub(super) percents: BTreeMap<usize, u32>,
}

impl ClassReport {
    pub(crate) fn term(&self) -> TermGrid {
        let mut goes = vec![Vec::new(); self.roll.pupils.len()];
        for (place, column) in self.columns.iter().enumerate() {
            for (&pupil, own) in &column.goes {
                goes[pupil].push((place, &own[0]));
            }
        }
        let rows = self.roll.pupils.iter().zip(goes).map(|(pupil, goes)| TermRow {
            pupil: pupil.name.clone(),
            is_stranger: self.roll.is_stranger(pupil),
            percent: percent(goes.iter().map(|(_, done)| *done)),
            percents: goes.iter().filter_map(|&(at, done)| Some((at, percent([done])?))).collect(),
        });
        let homeworks = self.columns.iter().map(|column| column.label.clone()).collect();
        TermGrid { homeworks, pupils: rows.collect() }
    }
}
