//! A sheet in plain mode.

use gamekit::{Line, Outcome};

use super::facts::{Sheet, Slot};

impl Sheet {
    /// What is said only before the first move.
    pub(crate) fn introduction(&self) -> Vec<Line> {
        let mut lines = self.sentences();
        lines.truncate(if self.outcome == Outcome::Fresh {
            lines.len().saturating_sub(2)
        } else {
            0
        });
        lines
    }

    pub(super) fn sentences(&self) -> Vec<Line> {
        let spoken = self.slots.iter().map(|slot| match slot {
            Slot::Blank | Slot::Missed(_) => "_",
            Slot::Space => "/",
            Slot::Shown(text) => text,
        });
        let tried: Vec<_> = self.tried.iter().map(|(guess, _)| guess.as_str()).collect();
        let letters = self.slots.iter().filter(|slot| slot.is_letter()).count();
        let is_over = self.outcome.is_over();
        let facts = [
            ("Category", self.category.clone(), self.outcome == Outcome::Fresh),
            ("Letters", letters.to_string(), self.outcome == Outcome::Fresh && letters > 0),
            ("Clue", self.clue.clone(), self.outcome != Outcome::Begun),
            ("Note", self.note.clone(), self.outcome != Outcome::Begun),
            (
                "Word",
                spoken.collect::<Vec<_>>().join(" "),
                !is_over || self.outcome == Outcome::Won,
            ),
            ("Lives", self.lives_left.to_string(), !self.slots.is_empty()),
            ("Tried", tried.join(", "), !is_over),
            ("Points", self.points.map(|points| points.to_string()).unwrap_or_default(), is_over),
        ];
        let told = facts.into_iter().filter(|(_, value, is_due)| *is_due && !value.is_empty());
        told.map(|(label, value, _)| Line::from(format!("{label}: {value}"))).collect()
    }
}
