//! The screen from which lessons start. A lesson itself is played like any game.

use gamekit::wording::count;
use hangman::STUDY;
use lexicon::Language;
use lexicon::packs::Pack;
use serde_json::json;
use study::{ListId, ListKind, Schedule};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::answer::{JsonResult, explain, json};
use crate::lists::{flag_for, names};
use crate::world::world;

/// A line for the home screen, with the number due.
#[wasm_bindgen]
pub fn study_glance() -> JsonResult {
    json(&match hangman::words_due(&world()) {
        0 => STUDY.about.into(),
        due => format!("{} due", count(due, "word", "words")),
    })
}

/// How the player's words stand, in all lists or in those of `flags`.
#[wasm_bindgen]
pub fn study_progress(flags: Vec<String>) -> JsonResult {
    let matches = STUDY.command().no_binary_name(true).try_get_matches_from(flags);
    let matches = matches.map_err(|why| explain(gamekit::Stop::Usage(why.to_string())))?;
    let mut overview = json!(hangman::overview(&matches, &world()).map_err(explain)?);
    for list in overview["lists"].as_array_mut().into_iter().flatten() {
        let id = serde_json::from_value::<ListId>(list["id"].clone()).ok();
        let mut flags = match id.as_ref().and_then(ListId::kind) {
            Some(ListKind::Pack(name)) => vec![format!("--pack={name}")],
            Some(ListKind::Kept(key)) => vec![flag_for(key)],
            _ => Vec::new(),
        };
        flags.extend((list["flipped"] == true && !flags.is_empty()).then(|| "--flip".into()));
        list["flags"] = json!(flags);
    }
    json(&overview)
}

/// What there is to begin on: the lists that the browser keeps, then the courses.
#[wasm_bindgen]
pub fn study_offers() -> JsonResult {
    let kept = names()
        .into_iter()
        .map(|name| json!({ "flag": flag_for(&name), "name": name, "about": "Your own list" }));
    let courses = Pack::courses().map(|pack| {
        let flag = format!("--pack={}", pack.name);
        json!({ "flag": flag, "name": pack.title(), "about": pack.about() })
    });
    json(&Vec::from_iter(kept.chain(courses)))
}

/// Takes a word of a language out of the schedule.
#[wasm_bindgen]
pub fn forget_word(word: &str, lang: &str) {
    Schedule::of(&world()).forget(word, Language::parse(lang).ok().as_ref());
}
