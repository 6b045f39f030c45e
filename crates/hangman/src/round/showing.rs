//! What the player may see of a round.

use std::rc::Rc;

use gamekit::Line;
use lexicon::{Tile, is_right_to_left};

use super::state::Guessing;
use crate::sheet::{Aid, Keyboard, Sheet, Slot};

impl Guessing {
    pub(super) fn sheet(&self) -> Sheet {
        let (board, outcome) = (&self.board, self.outcome());
        let slot = |tile: &Rc<Tile>| match tile.text.clone() {
            text if text == " " => Slot::Space,
            text if board.is_shown(tile) => Slot::Shown(text),
            text if outcome.is_over() => Slot::Missed(text),
            _ => Slot::Blank,
        };
        let is_a_to_z = self.secret.language.is_english()
            && board.word.keys().all(|key| key.to_string().is_ascii());
        Sheet {
            art: self.setup.art,
            slots: board.word.tiles.iter().map(slot).collect(),
            slot_width: board
                .word
                .tiles
                .iter()
                .map(|tile| Line::from(&tile.text).width())
                .fold(1, usize::max),
            lang: self.secret.language.to_string(),
            is_right_to_left: is_right_to_left(&board.word.text()),
            tried: board.tried().map(|letter| (letter.to_string(), board.is_hit(letter))).collect(),
            lives: board.lives,
            lives_left: board.lives_left(),
            outcome,
            category: self.secret.category.clone(),
            clue: self.clue(),
            note: self.note().into(),
            points: self.points_before.zip(self.points()).map(|(old, new)| old.saturating_add(new)),
            advice: if self.has_clue_for_sale() { "Stuck? Press ? for a clue." } else { "" },
            aid: if is_a_to_z && !outcome.is_over() { Aid::Alphabet } else { Aid::None },
            asked: None,
            keyboard: Some(Keyboard { setup: self.setup.clone(), board: board.clone() }),
        }
    }
}
