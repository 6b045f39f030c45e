//! The engine that is in play. A page has one at a time.

use std::cell::RefCell;
use std::ffi::OsString;

use gamekit::{Engine, Input, clean};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::answer::{JsonResult, explain, json};
use crate::menu::program;
use crate::turn::PageTurn;
use crate::world::world;

thread_local! {
    static PLAYING: RefCell<Option<(Engine, String)>> = const { RefCell::new(None) };
}

/// Starts a game of the catalogue, and gives its first turn.
#[wasm_bindgen]
pub fn open(game: &str, flags: Vec<String>) -> JsonResult {
    let named = flags.iter().rev().find_map(|flag| flag.strip_prefix("--player=")).map(clean);
    begin_as(start(game, flags)?, named)
}

/// Refuses flags with which a game would not start. Nothing is at stake before a first move.
#[wasm_bindgen]
pub fn check_flags(game: &str, flags: Vec<String>) -> Result<(), String> {
    start(game, flags).map(drop)
}

fn start(game: &str, flags: Vec<String>) -> Result<Engine, String> {
    let world = world();
    // The page's settings name the player, so no game needs to ask.
    let args = [format!("--player={}", world.player())].into_iter().chain(flags);
    program(game)?.open(args.map(OsString::from), &world).map_err(explain)
}

/// Makes this the engine in play, and gives its first turn.
pub fn begin(engine: Engine) -> JsonResult {
    begin_as(engine, None)
}

fn begin_as(engine: Engine, player: Option<String>) -> JsonResult {
    leave();
    PLAYING.set(Some((engine, player.unwrap_or_else(|| world().player().into()))));
    take_turn(None)
}

/// Plays an answer or a command.
#[wasm_bindgen]
pub fn feed(line: &str) -> JsonResult {
    take_turn(Some(line))
}

/// Walks away from the engine in play, if there is one.
#[wasm_bindgen]
pub fn leave() {
    if let Some((mut engine, _)) = PLAYING.take() {
        engine.feed(Input::Leave);
    }
}

fn take_turn(line: Option<&str>) -> JsonResult {
    PLAYING.with_borrow_mut(|playing| {
        let (engine, player) = playing.as_mut().ok_or("No game is in play.")?;
        line.into_iter().for_each(|line| engine.feed(Input::Line(line)));
        let turn = PageTurn::of(engine, player, world().has_sound());
        player.clone_from(&turn.player);
        json(&turn)
    })
}
