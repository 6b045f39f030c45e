//! Time, chance and voices, which the page hands in.

use std::cell::{Cell, RefCell};
use std::sync::Arc;

use gamekit::{Dice, Moment, Storage, World};
use jiff::Timestamp;
use jiff::tz::{Offset, TimeZone};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::storage::MIRROR;

thread_local! {
    static CLOCK: Cell<(Timestamp, Offset)> = const { Cell::new((Timestamp::UNIX_EPOCH, Offset::UTC)) };
    static ENTROPY: Cell<u64> = const { Cell::new(0) };
    static PAGE: RefCell<String> = const { RefCell::new(String::new()) };
    static VOICES: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
}

/// Comes before every other call. The time is as JavaScript gives it.
#[wasm_bindgen]
pub fn set_moment(milliseconds: f64, minutes_behind_utc: f64, entropy: u64) {
    let now = Timestamp::from_millisecond(milliseconds as i64).unwrap_or_default();
    let offset = Offset::from_seconds((minutes_behind_utc * -60.0) as i32).unwrap_or(Offset::UTC);
    CLOCK.set((now, offset));
    ENTROPY.set(entropy);
}

/// Names the languages that this device can speak, each without its region.
#[wasm_bindgen]
pub fn set_voices(languages: Vec<String>) {
    VOICES.set(languages);
}

/// Comes first of all, and once. The catalogue of English is empty.
#[wasm_bindgen]
pub fn set_language(tag: &str, catalogue: String) {
    text::speak_from(tag, Some(catalogue));
}

/// Gives the address at which the page was opened.
#[wasm_bindgen]
pub fn set_page(address: String) {
    PAGE.set(address);
}

/// The world as it is now, with what other tabs have saved.
pub(crate) fn world() -> World {
    world_on(MIRROR.clone())
}

/// The same time, chance and voices, with other files.
pub(crate) fn world_on(storage: Arc<dyn Storage>) -> World {
    world_with(storage, ENTROPY.get())
}

/// The same with other chance too.
pub(crate) fn world_with(storage: Arc<dyn Storage>, entropy: u64) -> World {
    let clock = || {
        let (now, offset) = CLOCK.get();
        Moment::new(now, &TimeZone::fixed(offset))
    };
    let has_voice = |tag: &str| {
        VOICES.with_borrow(|voices| voices.iter().any(|voice| tag.split('-').next() == Some(voice)))
    };
    let world = World::new(storage, clock, Dice::seeded(entropy)).with_voices(has_voice);
    PAGE.with_borrow(|page| world.with_page(Some(page)))
}
