//! Sending homework out, and keeping what comes back.

use std::cell::RefCell;

use ::homework::{
    ClassReport, Homework, Inbox, Markbook, PRIVACY, QrPicture, TRUST, advice_on, link_in,
};
use gamekit::wording::count;
use serde_json::json;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::answer::{JsonResult, json};
use crate::world::world;

thread_local! {
    /// What has been searched and not yet added, and why any of it could not be.
    static SEARCHED: RefCell<(Inbox, Vec<String>)> = RefCell::default();
}

/// The sentences on what can be trusted, and on what travels.
#[wasm_bindgen]
pub fn small_print() -> JsonResult {
    json(&[TRUST, PRIVACY])
}

/// Keeps a homework that has gone out, so that it can be sent again.
#[wasm_bindgen]
pub fn keep_homework(packed: &str) -> Result<(), String> {
    let homework = Homework::open(packed)?;
    Markbook::of(&world()).map(|mut book| book.keep_homework(&homework))
}

/// The ways in which a homework can go out from the page at `page`.
#[wasm_bindgen]
pub fn send_homework(packed: &str, page: &str) -> JsonResult {
    let homework = Homework::open(packed)?;
    let (link, is_hosted) = (link_in(page, &homework), advice_on(page).is_none());
    let qr = QrPicture::of(&link);
    json(&json!({
        "address": link_in("", &homework),
        "advice": advice_on(&link),
        "link": is_hosted.then_some(&link),
        "qr": qr.as_ref().ok(),
        "noQr": qr.as_ref().err(),
    }))
}

/// Searches a file or a pasted text for results, which wait for [`add_results`].
#[wasm_bindgen]
pub fn search_for_results(name: &str, bytes: &[u8]) {
    SEARCHED.with_borrow_mut(|(inbox, failures)| failures.extend(inbox.search(name, bytes).err()));
}

/// Keeps the results that were found, and says how many were new, and what was amiss.
#[wasm_bindgen]
pub fn add_results() -> JsonResult {
    let (inbox, failures) = SEARCHED.take();
    let new = Markbook::of(&world())?.keep_submissions(inbox.submissions());
    let mut news = format!("Added {}.", count(new, "result", "results"));
    if let old @ 1.. = inbox.submissions().len() - new {
        news += &format!(" {} here already.", count(old, "was", "were"));
    }
    json(&json!({ "news": news, "troubles": ([failures, inbox.troubles()].concat()) }))
}

/// The report on all that is kept, the homework that was set here, and for each the one to follow.
#[wasm_bindgen]
pub fn results() -> JsonResult {
    let world = world();
    let book = Markbook::of(&world)?;
    let report = ClassReport::of(&book.submissions());
    let set = book.homeworks().into_iter().map(|set| {
        json!({ "id": set.id(), "title": set.title(), "about": set.about(), "packed": set.packed() })
    });
    let again =
        report.follow_ups().filter_map(|(id, next)| Some((id, next.ok()?.packed().to_owned())));
    json(&json!({ "set": Vec::from_iter(set), "again": Vec::from_iter(again), "report": report }))
}

/// The file that `hangman report --csv` prints, of one homework or of all.
#[wasm_bindgen]
pub fn results_csv(homework: Option<u32>) -> JsonResult {
    let mut goes = Markbook::of(&world())?.submissions();
    goes.retain(|go| homework.is_none_or(|id| go.homework() == id));
    json(&ClassReport::of(&goes).csv())
}

/// Deletes a homework and its results.
#[wasm_bindgen]
pub fn delete_results(homework: u32) -> Result<(), String> {
    Markbook::of(&world()).map(|book| book.delete(homework))
}
