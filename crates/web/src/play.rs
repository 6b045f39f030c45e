//! The engine that is in play. A page has one at a time.

use std::cell::RefCell;
use std::ffi::OsString;

use gamekit::{Engine, Input, World, clean};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::answer::{JsonResult, explain, json};
use crate::menu::program;
use crate::turn::PageTurn;
use crate::world::world;

struct Playing {
    engine: Engine,
    player: String,
    is_daily: bool,
}

thread_local! {
    static PLAYING: RefCell<Option<Playing>> = const { RefCell::new(None) };
}

/// Starts a game of the catalogue, and gives its first turn.
#[wasm_bindgen]
pub fn open(game: &str, flags: Vec<String>) -> JsonResult {
    open_in(&world(), game, flags)
}

pub(crate) fn open_in(world: &World, game: &str, flags: Vec<String>) -> JsonResult {
    let named = flags.iter().rev().find_map(|flag| flag.strip_prefix("--player="));
    let player = clean(named.unwrap_or(world.player()));
    let is_daily = flags.iter().any(|flag| flag == "--daily");
    let engine = start(world, game, flags)?;
    leave();
    PLAYING.set(Some(Playing { engine, player, is_daily }));
    take_turn(None)
}

/// Refuses flags with which a game would not start. Nothing is at stake before a first move.
#[wasm_bindgen]
pub fn check_flags(game: &str, flags: Vec<String>) -> Result<(), String> {
    start(&world(), game, flags).map(drop)
}

fn start(world: &World, game: &str, flags: Vec<String>) -> Result<Engine, String> {
    // The page's settings name the player, so no game needs to ask.
    let args = [format!("--player={}", world.player())].into_iter().chain(flags);
    program(game)?.open(args.map(OsString::from), world).map_err(explain)
}

/// Plays an answer or a command.
#[wasm_bindgen]
pub fn feed(line: &str) -> JsonResult {
    take_turn(Some(line))
}

/// Walks away from the engine in play, if there is one.
#[wasm_bindgen]
pub fn leave() {
    if let Some(Playing { mut engine, .. }) = PLAYING.take() {
        engine.abandon();
    }
}

fn take_turn(line: Option<&str>) -> JsonResult {
    PLAYING.with_borrow_mut(|playing| {
        let Playing { engine, player, is_daily } = playing.as_mut().ok_or("No game is in play.")?;
        line.into_iter().try_for_each(|line| engine.feed(Input::Line(line))).map_err(explain)?;
        let turn = PageTurn::of(engine, player, *is_daily, world().has_sound());
        player.clone_from(&turn.player);
        json(&turn)
    })
}
