//! What a player sees of a round, as a picture or as sentences.

mod picture;

use gamekit::{Line, Look, Outcome};
use lexicon::has_letter;

use crate::art::Art;

/// One place of the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Slot {
    Blank,
    Space,
    Shown(String),
    /// Shown only because the round is lost.
    Missed(String),
}

impl Slot {
    fn is_letter(&self) -> bool {
        matches!(self, Self::Blank) || matches!(self, Self::Shown(text) if has_letter(text))
    }
}

/// The visible state of a round of either kind.
pub(crate) struct Sheet {
    pub(crate) art: Art,
    pub(crate) slots: Vec<Slot>,
    /// The columns of the widest letter. Every place gets as many, so that nothing shifts.
    pub(crate) slot_width: usize,
    /// Each guess, and whether it hit.
    pub(crate) tried: Vec<(String, bool)>,
    pub(crate) lives: u32,
    pub(crate) lives_left: u32,
    pub(crate) outcome: Outcome,
    pub(crate) category: String,
    pub(crate) clue: String,
    pub(crate) points: Option<u32>,
    /// Advice for a roomy screen, in the place of a clue that is not shown.
    pub(crate) advice: &'static str,
    pub(crate) aid: Aid,
}

/// Help in keeping track, for a screen with room to spare.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Aid {
    None,
    /// The letters a to z, less those tried.
    Alphabet,
    /// Each place's number, under the board.
    Ruler,
}

impl Sheet {
    pub(crate) fn show(&self, look: Look) -> Vec<Line> {
        match look {
            Look::Plain => self.sentences(),
            Look::Screen(room) => self.picture(room),
        }
    }

    fn sentences(&self) -> Vec<Line> {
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

#[cfg(test)]
mod tests {
    use super::*;

    pub(super) fn sheet(board: &str, clue: &str) -> Sheet {
        let slot = |c: char| match c {
            '_' => Slot::Blank,
            ' ' => Slot::Space,
            c => Slot::Shown(c.into()),
        };
        Sheet {
            art: Art::Gallows,
            slots: board.chars().map(slot).collect(),
            slot_width: 1,
            tried: vec![("a".into(), true), ("z".into(), false)],
            lives: 7,
            lives_left: 6,
            outcome: Outcome::Begun,
            category: "Idioms".into(),
            clue: clue.into(),
            points: Some(120),
            advice: "",
            aid: Aid::Alphabet,
        }
    }

    pub(super) fn texts(lines: &[Line]) -> Vec<String> {
        lines.iter().map(Line::text).collect()
    }

    #[test]
    fn plain_mode_spells_the_board_out() {
        assert_eq!(
            texts(&sheet("_a_ __", "").show(Look::Plain)),
            ["Word: _ a _ / _ _", "Lives: 6", "Tried: a, z"]
        );
    }
}
