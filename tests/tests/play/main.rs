//! The real binaries, played through pipes and a pty.

#![allow(clippy::unwrap_used, reason = "that is how tests fail")]

mod challenges;
mod daily;
mod devices;
mod documents;
mod every_game;
mod hangman;
mod history;
mod homework;
#[cfg(unix)]
mod jobs;
#[cfg(unix)]
mod keys;
mod languages;
mod launcher;
mod liar;
mod list_ids;
mod lists;
mod marks;
mod messages;
mod modes;
mod range_games;
mod release;
mod review;
mod solver;
#[cfg(unix)]
mod sound;
mod study;
mod teaching;
#[cfg(unix)]
mod terminal;

use guesswork_tests::Home;

/// The games in the launcher's list, so that a new one is tested without being named here.
fn games() -> Vec<String> {
    let json = Home::default().play("launcher stats --json", "").out;
    let games: serde_json::Map<_, _> = serde_json::from_str(&json).unwrap();
    assert!(games.len() >= 4);
    games.keys().cloned().collect()
}

fn fixture(name: &str) -> String {
    std::fs::read_to_string(format!("{}/fixtures/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn letter(place: u64) -> String {
    char::from(b'a' + place as u8 - 1).into()
}

fn number(value: u64) -> String {
    value.to_string()
}
