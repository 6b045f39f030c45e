//! A sheet for the page.

use serde::{Serialize, Serializer};
use serde_json::json;

use super::facts::{Place, Sheet, Slot};
use crate::art::Stage;

impl Serialize for Sheet {
    fn serialize<To: Serializer>(&self, to: To) -> Result<To::Ok, To::Error> {
        let slot = |(slot, position): Place| {
            let (is, text) = match slot {
                Slot::Blank => ("blank", ""),
                Slot::Space => ("space", " "),
                Slot::Shown(text) | Slot::Missed(text) if position.is_none() => ("given", &**text),
                Slot::Shown(text) => ("shown", &**text),
                Slot::Missed(text) => ("missed", &**text),
            };
            json!({ "is": is, "text": text, "position": position })
        };
        let stage = match self.stage() {
            Stage::Losing(number) => number.to_string(),
            Stage::Won => "won".into(),
            Stage::Lost => "lost".into(),
        };
        json!({
            "art": self.art,
            "stage": stage,
            "outcome": self.outcome,
            "slots": Vec::from_iter(self.places().into_iter().map(slot)),
            "lang": self.lang,
            "is_right_to_left": self.is_right_to_left,
            "lives": self.lives,
            "lives_left": self.lives_left,
            "points": self.points,
            "category": self.category,
            "clue": self.clue,
            "note": self.note,
            "asked": self.asked,
            "keyboard": self.keyboard,
        })
        .serialize(to)
    }
}

#[cfg(test)]
mod tests {
    use gamekit::Outcome;

    use super::*;
    use crate::sheet::tests::sheet;

    #[test]
    fn the_page_is_told_which_slots_are_letters() {
        let slots = json!([
            { "is": "shown", "text": "a", "position": 1 },
            { "is": "given", "text": "-", "position": null },
            { "is": "space", "text": " ", "position": null },
            { "is": "blank", "text": "", "position": 2 },
        ]);
        assert_eq!(json!(sheet("a- _", ""))["slots"], slots);
    }

    #[test]
    fn the_page_has_the_terminals_stage() {
        let stage = |lives, lives_left, outcome| {
            json!(Sheet { lives, lives_left, outcome, ..sheet("_", "") })["stage"].take()
        };
        assert_eq!([stage(2, 1, Outcome::Begun), stage(7, 5, Outcome::Lost)], ["6", "lost"]);
    }
}
