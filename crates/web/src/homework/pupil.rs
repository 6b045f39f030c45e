//! A homework and its results, as a pupil sees them. The lesson itself is an engine like any other.

use gamekit::{Refusal, World};
use serde_json::{Value, json};
use study::homework::{Diary, Homework, Submission};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::answer::{JsonResult, json};
use crate::world::world;

/// What a link holds.
#[wasm_bindgen]
pub fn open_homework(link: &str) -> JsonResult {
    let homework = Homework::open(link)?;
    let course = homework.course();
    json(&json!({
        "title": homework.title(),
        "about": homework.about(),
        "rules": study::rules(homework.drill()),
        "packed": homework.packed(),
        "drill": homework.drill(),
        "lang": homework.language().map(ToString::to_string),
        "flipped": course.flipped,
        "entries": homework.entries(),
    }))
}

/// How a pupil stands with it.
#[wasm_bindgen]
pub fn homework_standing(link: &str, pupil: &str) -> JsonResult {
    json(&standing(&Diary::of(Homework::open(link)?, &world_of(pupil)?)))
}

/// The same for each homework that a pupil has begun on this device.
#[wasm_bindgen]
pub fn homework_begun(pupil: &str) -> JsonResult {
    json(&Vec::from_iter(Diary::all(&world_of(pupil)?).iter().map(standing)))
}

/// What a code holds, for a go that was not saved.
#[wasm_bindgen]
pub fn homework_receipt(code: &str) -> JsonResult {
    json(&Submission::of_code(code).as_ref().map(receipt))
}

fn world_of(pupil: &str) -> Result<World, String> {
    let mut world = world();
    world.set_player(pupil).map_err(|Refusal(cause)| cause)?;
    Ok(world)
}

fn standing(diary: &Diary) -> Value {
    json!({
        "title": diary.homework().title(),
        "packed": diary.homework().packed(),
        "progress": diary.progress(),
        "goes": Vec::from_iter(diary.finished().iter().rev().map(receipt)),
    })
}

fn receipt(go: &Submission) -> Value {
    let (right, total) = go.score();
    let misses = go.misses().iter().map(|miss| [&miss.entry.word, &miss.entry.clue, &miss.typed]);
    json!({
        "score": format!("{right} of {total} right"),
        "share": right as f64 / total as f64,
        "summary": go.summary(),
        "misses": Vec::from_iter(misses),
        "code": go.code(),
        "letter": format!("{}, {}: {}.\n\n{}\n", go.title(), go.pupil(), go.summary(), go.code()),
    })
}
