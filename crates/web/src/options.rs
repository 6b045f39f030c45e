//! A game's choices, as the controls of a form.

use std::ffi::OsString;

use gamekit::{Choice, Pick, Program};
use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::answer::{JsonResult, json};
use crate::lists::{flag_for, names};
use crate::menu::program;
use crate::world::world;

/// Picks, or else a value that is typed for `flag`.
#[derive(Default, Serialize)]
struct Control {
    label: &'static str,
    several: bool,
    picks: Vec<Pick>,
    flag: &'static str,
    placeholder: String,
}

/// What can be chosen for a game, once `flags` have been.
#[wasm_bindgen]
pub fn options(game: &str, flags: Vec<String>) -> JsonResult {
    let game = program(game)?;
    let further = game.further_choices(flags.into_iter().map(OsString::from), &world());
    let mut controls: Vec<_> =
        game.choices().into_iter().map(|choice| control(game, choice)).collect();
    // What follows from a list stands right under it.
    let place =
        controls.iter().rposition(|control| control.several).map_or(controls.len(), |at| at + 1);
    controls.splice(place..place, further.into_iter().map(|choice| control(game, sized(choice))));
    controls.retain(|control| control.picks.len() != 1);
    json(&controls)
}

fn control(game: &Program, choice: Choice) -> Control {
    let blank = Control { label: choice.label(), ..Control::default() };
    match choice {
        Choice::OneOf(_, picks) => Control { picks, ..blank },
        Choice::AnyOf(_, picks) => Control { picks, several: true, ..blank },
        // A page has no files but the lists that it keeps.
        Choice::Typed { flag: "--words", .. } => {
            let kept = names().into_iter().map(|name| Pick::new(&name, "", &flag_for(&name)));
            let picks = [Pick::new("None", "", "")].into_iter().chain(kept).collect();
            Control { picks, several: true, ..blank }
        }
        Choice::Typed { flag, question, .. } => {
            Control { flag, placeholder: game.default_of(flag).unwrap_or(question.into()), ..blank }
        }
    }
}

/// Sections are offered with their sizes, which a menu has beside each and a chip has not.
fn sized(mut choice: Choice) -> Choice {
    if let Choice::AnyOf(_, picks) = &mut choice {
        for pick in picks.iter_mut().skip(1) {
            pick.label = format!("{} ({})", pick.label, std::mem::take(&mut pick.about));
        }
    }
    choice
}
