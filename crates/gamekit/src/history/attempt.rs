//! A go at a daily puzzle. Every move is saved, so that it can be taken up in any window.

use jiff::civil::Date;

use super::log::lines;
use super::{Logged, Record, World};

/// Far more than is saved between two moves of one puzzle.
const TAIL_BYTES: u64 = 64 * 1024;

pub(crate) struct DailyAttempt {
    pub(crate) date: Date,
    /// Set once the puzzle is at stake.
    pub(super) id: Option<u32>,
    /// The lines played so far, in all of its rounds.
    pub(crate) moves: Vec<String>,
}

impl DailyAttempt {
    pub(crate) fn new(date: Date) -> Self {
        Self { date, id: None, moves: Vec::new() }
    }

    pub(crate) fn is_begun(&self) -> bool {
        self.id.is_some()
    }

    /// Joins the go that `saved` belongs to, and gives the moves of it that were not made here.
    pub(super) fn join(&mut self, saved: &Record) -> Vec<String> {
        let missed = saved.moves.strip_prefix(self.moves.as_slice()).unwrap_or_default();
        if !missed.is_empty() {
            self.id = saved.attempt;
        }
        missed.to_vec()
    }

    /// The last line of this go, among those that `is_same_puzzle`, if it was saved lately.
    pub(super) fn latest(
        &self,
        world: &World,
        is_same_puzzle: impl Fn(&Record) -> bool,
    ) -> Option<Record> {
        let tail = world.storage().read(Record::FILE, TAIL_BYTES).ok()?;
        let mut records =
            lines(&tail).rev().filter_map(|line| serde_json::from_slice::<Record>(line).ok());
        records
            .find(|saved| is_same_puzzle(saved) && (self.id.is_none() || self.id == saved.attempt))
    }
}
