//! A homework and its results, as a pupil sees them. The lesson itself is an engine like any other.

use std::cell::RefCell;
use std::sync::Arc;

use ::homework::{Assignment, Diary, Homework, Submission};
use gamekit::{Memory, Refusal, World};
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::answer::{JsonResult, json};
use crate::play::open_in;
use crate::world::{world, world_on};

thread_local! {
    /// What a teacher's trial saves, in place of the browser's files.
    static TRIAL: RefCell<Arc<Memory>> = RefCell::default();
}

/// What a link holds.
#[wasm_bindgen]
pub fn open_homework(link: &str) -> JsonResult {
    let homework = Homework::open(link)?;
    json(&json!({
        "title": homework.title(),
        "about": homework.about(),
        "rules": Assignment::instructions(homework.drill()),
        "packed": homework.packed(),
        "drill": homework.drill(),
        "lang": homework.language().map(ToString::to_string),
        "flipped": homework.course().flipped,
        "entries": homework.entries(),
    }))
}

/// Forgets the last trial.
#[wasm_bindgen]
pub fn new_trial() {
    TRIAL.take();
}

/// Starts the homework or takes it up, and gives its first turn.
#[wasm_bindgen]
pub fn do_homework(link: &str, pupil: &str, is_trial: bool) -> JsonResult {
    open_in(&world_of(pupil, is_trial)?, hangman::STUDY.name, vec![format!("--homework={link}")])
}

/// How a pupil stands with it.
#[wasm_bindgen]
pub fn homework_standing(link: &str, pupil: &str, is_trial: bool) -> JsonResult {
    json(&standing(&Diary::of(Homework::open(link)?, &world_of(pupil, is_trial)?)))
}

/// The same for each homework that a pupil has begun on this device.
#[wasm_bindgen]
pub fn homework_begun(pupil: &str) -> JsonResult {
    json(&Vec::from_iter(Diary::all(&world_of(pupil, false)?).iter().map(standing)))
}

fn world_of(pupil: &str, is_trial: bool) -> Result<World, String> {
    let mut world = if is_trial { world_on(TRIAL.with_borrow(Arc::clone)) } else { world() };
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
