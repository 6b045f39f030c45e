//! What a function of the page gives back.

use std::borrow::Borrow;

use gamekit::Stop;
use serde::Serialize;

/// JSON, or a sentence that says why there is none.
pub type JsonResult = Result<String, String>;

pub(crate) fn json(value: &impl Serialize) -> JsonResult {
    serde_json::to_string(value).map_err(|cause| cause.to_string())
}

/// Why something did not start or go on, without clap's summary of the command line.
pub(crate) fn explain(stop: impl Borrow<Stop>) -> String {
    match stop.borrow() {
        Stop::Usage(message) => {
            let parts = message.split("\n\n").map(gamekit::clean);
            let parts =
                parts.filter(|part| !part.starts_with("Usage:") && !part.contains("'--help'"));
            format!("That cannot be played: {}", Vec::from_iter(parts).join("\n"))
        }
        Stop::Unusable(message) | Stop::Unclear { message, .. } => sentence(message),
        _ => "That address does not start a game.".into(),
    }
}

/// A message of the kind that follows "error:", with a capital and a full stop.
pub(crate) fn sentence(message: &str) -> String {
    let mut letters = message.trim_end_matches([':', '.']).chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(['.']).collect()
}
