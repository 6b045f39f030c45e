//! What a player sees of a round, as data.

use gamekit::Outcome;
use lexicon::has_letter;

use super::keyboard::Keyboard;
use crate::art::{Art, Stage};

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
    pub(super) fn is_letter(&self) -> bool {
        match self {
            Self::Blank => true,
            Self::Space => false,
            Self::Shown(text) | Self::Missed(text) => has_letter(text),
        }
    }
}

/// A slot, and if it is a letter's, its position from 1.
pub(super) type Place<'a> = (&'a Slot, Option<usize>);

/// The visible state of a round of either kind.
pub(crate) struct Sheet {
    pub(crate) art: Art,
    pub(crate) slots: Vec<Slot>,
    /// The columns of the widest letter. Every place gets as many, so that nothing shifts.
    pub(crate) slot_width: usize,
    /// The word's language tag.
    pub(crate) lang: String,
    pub(crate) is_right_to_left: bool,
    /// Each guess, and whether it hit.
    pub(crate) tried: Vec<(String, bool)>,
    pub(crate) lives: u32,
    pub(crate) lives_left: u32,
    pub(crate) outcome: Outcome,
    pub(crate) category: String,
    pub(crate) clue: String,
    /// What the list says about the word, as far as it may be seen.
    pub(crate) note: String,
    pub(crate) points: Option<u32>,
    /// Advice for a roomy screen, in the place of a clue that is not shown.
    pub(crate) advice: &'static str,
    pub(crate) aid: Aid,
    /// In reverse, the letter that the computer is asking about.
    pub(crate) asked: Option<String>,
    /// In reverse there is none.
    pub(crate) keyboard: Option<Keyboard>,
}

impl Sheet {
    pub(super) fn places(&self) -> Vec<Place<'_>> {
        let mut positions = 1..;
        let place = |slot| (slot, Slot::is_letter(slot).then(|| positions.next()).flatten());
        self.slots.iter().map(place).collect()
    }

    pub(super) fn stage(&self) -> Stage {
        match self.outcome {
            Outcome::Won => Stage::Won,
            Outcome::Lost => Stage::Lost,
            _ => Stage::losing(self.lives - self.lives_left, self.lives),
        }
    }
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
