//! What a player sees of a round, as data.

use gamekit::{Line, Outcome};
use lexicon::has_letter;
use serde::Serialize;
use ts_rs::TS;

use super::keyboard::{Keyboard, KeyboardKey};
use crate::art::{Art, Stage};
use crate::setup::Setup;

/// The visible state of a round of hangman, whoever guesses.
#[derive(Serialize, TS)]
pub struct BoardView {
    pub(crate) art: Art,
    #[serde(serialize_with = "by_name")]
    #[ts(type = "string")]
    pub(crate) stage: Stage,
    pub(crate) outcome: Outcome,
    pub(crate) slots: Vec<BoardSlot>,
    /// The columns of the widest letter. Every slot gets as many, so that nothing shifts.
    #[serde(skip)]
    pub(crate) slot_width: usize,
    /// The word's language tag.
    pub(crate) lang: String,
    pub(crate) is_right_to_left: bool,
    /// Each guess, and whether it hit.
    #[serde(skip)]
    pub(crate) tried: Vec<(String, bool)>,
    pub(crate) lives: u32,
    pub(crate) lives_left: u32,
    pub(crate) points: Option<u32>,
    pub(crate) category: String,
    pub(crate) clue: String,
    /// What the list says about the word, as far as it may be seen.
    pub(crate) note: String,
    /// For a large screen, in the place of a clue that is not shown.
    #[serde(skip)]
    pub(crate) advice: String,
    /// Whether a large screen lists the letters from a to z that are still untried.
    #[serde(skip)]
    pub(crate) has_alphabet: bool,
    /// Whether a screen with room for it numbers the letters.
    #[serde(skip)]
    pub(crate) has_ruler: bool,
    /// In reverse, the letter that the computer is asking about.
    pub(crate) asked: Option<String>,
    /// In reverse there is none.
    #[ts(as = "Option<Vec<Vec<KeyboardKey>>>")]
    pub(crate) keyboard: Option<Keyboard>,
}

fn by_name<To: serde::Serializer>(stage: &Stage, to: To) -> Result<To::Ok, To::Error> {
    to.collect_str(stage)
}

/// One place of the board.
#[derive(Serialize, TS)]
pub(crate) struct BoardSlot {
    pub(super) is: SlotKind,
    pub(super) text: String,
    /// A letter's position in the word, from 1.
    pub(super) position: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub(crate) enum SlotKind {
    Blank,
    Space,
    /// Punctuation or a digit, which is never hidden.
    Given,
    Shown,
    /// Shown only because the round is lost.
    Missed,
}

impl BoardView {
    /// A board with nothing beside it. Each of `slots` is blank, shown or missed, with its text.
    pub(crate) fn new(
        setup: &Setup,
        slots: impl Iterator<Item = (SlotKind, String)>,
        lives_left: u32,
        outcome: Outcome,
    ) -> Self {
        let mut positions = 1..;
        let slot = |(is, text): (_, String)| match is {
            _ if text == " " => BoardSlot { is: SlotKind::Space, text, position: None },
            SlotKind::Blank => BoardSlot { is, text: String::new(), position: positions.next() },
            _ if has_letter(&text) => BoardSlot { is, text, position: positions.next() },
            _ => BoardSlot { is: SlotKind::Given, text, position: None },
        };
        let (mut slot_width, &Setup { art, lives, .. }) = (1, setup);
        let measure =
            |(_, text): &(_, String)| slot_width = Line::from(text).width().max(slot_width);
        let slots = slots.inspect(measure).map(slot).collect();
        Self {
            art,
            stage: match outcome {
                Outcome::Won => Stage::Won,
                Outcome::Lost => Stage::Lost,
                _ => Stage::losing(lives - lives_left, lives),
            },
            outcome,
            slots,
            slot_width,
            lang: setup.alphabet.language.to_string(),
            is_right_to_left: false,
            tried: Vec::new(),
            lives,
            lives_left,
            points: None,
            category: String::new(),
            clue: String::new(),
            note: String::new(),
            advice: String::new(),
            has_alphabet: false,
            has_ruler: false,
            asked: None,
            keyboard: None,
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::setup::tests::setup;
    use crate::view::tests::view;

    #[test]
    fn the_page_is_told_which_slots_are_letters() {
        let slots = json!([
            { "is": "shown", "text": "a", "position": 1 },
            { "is": "given", "text": "-", "position": null },
            { "is": "space", "text": " ", "position": null },
            { "is": "blank", "text": "", "position": 2 },
        ]);
        assert_eq!(json!(view("a- _", ""))["slots"], slots);
    }

    #[test]
    fn the_page_has_the_terminals_stage() {
        let stage = |lives, lives_left, outcome| {
            let setup = setup("food", lives);
            json!(BoardView::new(&setup, [].into_iter(), lives_left, outcome))["stage"].take()
        };
        assert_eq!([stage(2, 1, Outcome::Begun), stage(7, 5, Outcome::Lost)], ["6", "lost"]);
    }
}
