//! A board in plain mode.

use gamekit::{Line, Outcome};
use text::t;

use super::board::{BoardView, SlotKind};

impl BoardView {
    /// What is said only before the first move.
    pub(crate) fn introduction(&self) -> Vec<Line> {
        if self.outcome != Outcome::Fresh {
            return Vec::new();
        }
        let count = self.slots.iter().filter(|slot| slot.position.is_some()).count();
        let category = &self.category;
        let category = (!category.is_empty()).then(|| t!(hangman_round_category, category));
        let letters = (count > 0).then(|| t!(hangman_round_letters, count));
        category.into_iter().chain(letters).chain(self.clue_and_note()).map(Line::from).collect()
    }

    pub(super) fn sentences(&self) -> Vec<Line> {
        let is_over = self.outcome.is_over();
        let mut said = Vec::from_iter(self.clue_and_note().filter(|_| is_over));
        if !self.slots.is_empty() {
            let blanks = self.slots.iter().map(|slot| match slot.is {
                SlotKind::Blank | SlotKind::Missed => "_",
                SlotKind::Space => "/",
                SlotKind::Given | SlotKind::Shown => &slot.text,
            });
            let word = || t!(hangman_round_word, blanks = Vec::from_iter(blanks).join(" "));
            said.extend((!is_over || self.outcome == Outcome::Won).then(word));
            said.push(t!(hangman_round_lives, count = self.lives_left));
        }
        if is_over {
            said.extend(self.points.map(|count| t!(hangman_round_points, count)));
        } else if !self.tried.is_empty() {
            let letters = text::list(self.tried.iter().map(|(guess, _)| guess));
            said.push(t!(hangman_round_tried, letters));
        }
        self.introduction().into_iter().chain(said.iter().map(Line::from)).collect()
    }

    fn clue_and_note(&self) -> impl Iterator<Item = String> {
        let Self { clue, note, .. } = self;
        let clue = (!clue.is_empty()).then(|| t!(hangman_round_clue, clue));
        clue.into_iter().chain((!note.is_empty()).then(|| t!(hangman_round_note, note)))
    }
}
