//! What the player may see of a round.

use lexicon::is_right_to_left;
use text::t;

use super::state::Guessing;
use crate::secret::Secret;
use crate::view::{BoardView, Keyboard, SlotKind};

impl Guessing {
    pub(super) fn board_view(&self) -> BoardView {
        let (board, outcome) = (&self.board, self.outcome());
        let Secret { entry, category, language, .. } = &self.secret;
        let hidden = if outcome.is_over() { SlotKind::Missed } else { SlotKind::Blank };
        let kind = |tile| if board.is_shown(tile) { SlotKind::Shown } else { hidden };
        let slots = board.word.tiles.iter().map(|tile| (kind(tile), tile.text.clone()));
        let is_a_to_z =
            language.is_english() && board.word.keys().all(|key| key.to_string().is_ascii());
        // A list may be named after one of its words.
        let masked = (!outcome.is_over()).then(|| entry.masked(category, language));
        let offer = self.has_clue_for_sale().then(|| t!(hangman_round_clue_offer));
        BoardView {
            lang: language.to_string(),
            is_right_to_left: is_right_to_left(&board.word.text()),
            tried: board.tried().map(|letter| (letter.to_string(), board.is_hit(letter))).collect(),
            category: masked.unwrap_or_else(|| category.clone()),
            clue: self.clue(),
            note: self.note().into(),
            points: self.points_before.zip(self.points()).map(|(old, new)| old.saturating_add(new)),
            advice: offer.unwrap_or_default(),
            has_alphabet: is_a_to_z && !outcome.is_over(),
            keyboard: Some(Keyboard { setup: self.setup.clone(), board: board.clone() }),
            ..BoardView::new(&self.setup, slots, board.lives_left(), outcome)
        }
    }
}
