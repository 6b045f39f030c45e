//! The games, and the screens that are about all of them.

use gamekit::{Cue, Program, Stats, clean};
use guesswork_catalog::GAMES;
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::answer::{JsonResult, explain, json};
use crate::world::world;

const LONGEST_QUOTE: usize = 40;

pub(crate) fn program(name: &str) -> Result<&'static Program, String> {
    GAMES.iter().chain([&hangman::STUDY]).find(|game| game.name == name).ok_or_else(|| {
        let name: String = clean(name).chars().take(LONGEST_QUOTE).collect();
        format!("There is no game or page called \"{name}\". Choose one from here.")
    })
}

fn introduce(game: &Program) -> Value {
    json!({ "name": game.name, "title": game.title.text, "about": game.about })
}

/// Each game's name, title and line.
#[wasm_bindgen]
pub fn games() -> JsonResult {
    json(&Vec::from_iter(GAMES.iter().map(introduce)))
}

/// The same of one game.
#[wasm_bindgen]
pub fn game(name: &str) -> JsonResult {
    json(&introduce(program(name)?))
}

/// How today's puzzles stand.
#[wasm_bindgen]
pub fn today() -> JsonResult {
    let today = guesswork_catalog::today(&world());
    let standings = today.puzzles.iter().map(|(puzzle, standing)| {
        json!({ "puzzle": puzzle, "standing": standing, "said": standing.label() })
    });
    json(&json!({
        "puzzles": Vec::from_iter(standings),
        "next": today.next(),
        "outlook": today.outlook,
        "card": today.card,
    }))
}

/// The player's statistics.
#[wasm_bindgen]
pub fn stats() -> JsonResult {
    json(&Stats::of(&world(), GAMES).map_err(explain)?)
}

/// Who is playing, and whether with sound.
#[wasm_bindgen]
pub fn settings() -> JsonResult {
    let world = world();
    json(&json!({ "player": world.player(), "sound": world.has_sound() }))
}

/// Changes the player, and gives the name as it is kept.
#[wasm_bindgen]
pub fn set_player(name: &str) -> JsonResult {
    let mut world = world();
    world.save_player(name).map_err(|refusal| refusal.0)?;
    json(&world.player())
}

/// Turns sound on or off, and gives a tune to try it with.
#[wasm_bindgen]
pub fn set_sound(on: bool) -> JsonResult {
    world().save_sound(on);
    json(&Cue::Hit.notes())
}

/// All that is saved, as the name and the text of a file.
#[wasm_bindgen]
pub fn export_all() -> JsonResult {
    let world = world();
    let text = guesswork_catalog::export(&world).map_err(explain)?;
    json(&json!({ "name": format!("guesswork-{}.json", world.today()), "text": text }))
}

/// Merges an export in, and says what was new.
#[wasm_bindgen]
pub fn import_all(bytes: &[u8]) -> JsonResult {
    json(&guesswork_catalog::import(&world(), bytes).map_err(explain)?)
}

/// The notices of the work of others that the page holds.
#[wasm_bindgen]
pub fn credits() -> JsonResult {
    json(&[guesswork_assets::DICTIONARY_NOTICE, include_str!("../page/fonts/NOTICE")])
}
