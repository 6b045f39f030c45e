//! Sending homework out, and keeping what comes back.

use std::cell::RefCell;

use ::homework::{Inbox, Markbook};
use gamekit::World;
use wasm_bindgen::prelude::wasm_bindgen;

use super::pupil::open;
use crate::answer::{JsonResult, json};
use crate::world::world;

thread_local! {
    /// What has been searched and not yet added.
    static SEARCHED: RefCell<Inbox> = RefCell::default();
}

/// The sentences on what can be trusted, and on what travels.
#[wasm_bindgen]
pub fn small_print() -> JsonResult {
    json(&::homework::screens::small_print())
}

/// Keeps a homework that has gone out, so that it can be sent again.
#[wasm_bindgen]
pub fn keep_homework(packed: &str) -> Result<(), String> {
    let homework = open(packed)?;
    markbook(&world()).map(|mut book| book.keep_homework(&homework))
}

/// The ways in which a homework can go out from the page at `page`.
#[wasm_bindgen]
pub fn send_homework(packed: &str, page: &str) -> JsonResult {
    json(&open(packed)?.ways_to_send(page))
}

/// Searches a file or a pasted text for results, which wait for [`add_results`].
#[wasm_bindgen]
pub fn search_for_results(name: &str, bytes: &[u8]) {
    // The inbox keeps a failure among its problems.
    let _ = SEARCHED.with_borrow_mut(|inbox| inbox.search(name, bytes));
}

/// Keeps the results that were found, and says how many were new, and what was amiss.
#[wasm_bindgen]
pub fn add_results() -> JsonResult {
    let inbox = SEARCHED.take();
    json(&markbook(&world())?.add_results(&inbox))
}

/// The report on all that is kept, the homework that was set here, and for each the one to follow.
#[wasm_bindgen]
pub fn results() -> JsonResult {
    json(&markbook(&world())?.contents())
}

/// The file that `hangman report --csv` prints, of one homework or of all.
#[wasm_bindgen]
pub fn results_csv(homework: Option<u32>) -> JsonResult {
    json(&markbook(&world())?.report(homework).csv())
}

/// Deletes a homework and its results.
#[wasm_bindgen]
pub fn delete_results(homework: u32) -> Result<(), String> {
    markbook(&world()).map(|book| book.delete(homework))
}

fn markbook(world: &World) -> Result<Markbook<'_>, String> {
    Markbook::of(world).map_err(|cause| cause.to_string())
}
