//! What a player sees of a round: the data, and that as a picture or as sentences.

mod blanks;
mod board;
mod keyboard;
mod picture;
mod sentences;

pub use board::BoardView;
pub(crate) use board::SlotKind;
use gamekit::{Line, Look, Picture};
pub(crate) use keyboard::Keyboard;

impl Picture for BoardView {
    const KIND: &'static str = "hangman";

    fn draw(&self, look: Look) -> Vec<Line> {
        match look {
            Look::Plain => self.sentences(),
            Look::Screen(room) => self.picture(room),
        }
    }
}

#[cfg(test)]
mod tests {
    use gamekit::Outcome;

    use super::*;
    use crate::setup::tests::setup;

    pub(super) fn view(board: &str, clue: &str) -> BoardView {
        let slot = |c: char| (if c == '_' { SlotKind::Blank } else { SlotKind::Shown }, c.into());
        BoardView {
            tried: vec![("a".into(), true), ("z".into(), false)],
            category: "Idioms".into(),
            clue: clue.into(),
            points: Some(120),
            has_alphabet: true,
            ..BoardView::new(&setup("food", 7), board.chars().map(slot), 6, Outcome::Begun)
        }
    }

    pub(super) fn texts(lines: &[Line]) -> Vec<String> {
        lines.iter().map(Line::text).collect()
    }

    #[test]
    fn plain_mode_spells_the_board_out() {
        assert_eq!(
            texts(&view("_a_ __", "").draw(Look::Plain)),
            ["Word: _ a _ / _ _", "Lives: 6", "Tried: a, z"]
        );
    }
}
