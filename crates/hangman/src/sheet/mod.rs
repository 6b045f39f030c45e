//! What a player sees of a round: the facts, and those as a picture, as sentences or as JSON.

mod blanks;
mod facts;
mod json;
mod keyboard;
mod picture;
mod sentences;

pub(crate) use facts::{Aid, Sheet, Slot};
use gamekit::{Line, Look, Picture};
pub(crate) use keyboard::Keyboard;

impl Picture for Sheet {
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
    use crate::art::Art;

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
            lang: "en".into(),
            is_right_to_left: false,
            tried: vec![("a".into(), true), ("z".into(), false)],
            lives: 7,
            lives_left: 6,
            outcome: Outcome::Begun,
            category: "Idioms".into(),
            clue: clue.into(),
            note: String::new(),
            points: Some(120),
            advice: "",
            aid: Aid::Alphabet,
            asked: None,
            keyboard: None,
        }
    }

    pub(super) fn texts(lines: &[Line]) -> Vec<String> {
        lines.iter().map(Line::text).collect()
    }

    #[test]
    fn plain_mode_spells_the_board_out() {
        assert_eq!(
            texts(&sheet("_a_ __", "").draw(Look::Plain)),
            ["Word: _ a _ / _ _", "Lives: 6", "Tried: a, z"]
        );
    }
}
