//! A homework and its results, as a pupil sees them. The lesson itself is an engine like any other.

use std::cell::RefCell;
use std::sync::Arc;

use ::homework::{Homework, PupilRecord};
use gamekit::{Memory, Refusal, World};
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
    json(&open(link)?.contents())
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
    json(&PupilRecord::of(open(link)?, &world_of(pupil, is_trial)?).standing())
}

/// The same for each homework that a pupil has begun on this device.
#[wasm_bindgen]
pub fn homework_begun(pupil: &str) -> JsonResult {
    json(&Vec::from_iter(
        PupilRecord::all(&world_of(pupil, false)?).iter().map(PupilRecord::standing),
    ))
}

fn world_of(pupil: &str, is_trial: bool) -> Result<World, String> {
    let mut world = if is_trial { world_on(TRIAL.with_borrow(Arc::clone)) } else { world() };
    world.set_player(pupil).map_err(|Refusal(cause)| cause)?;
    Ok(world)
}

pub(super) fn open(link: &str) -> Result<Homework, String> {
    Homework::open(link).map_err(|cause| cause.to_string())
}
