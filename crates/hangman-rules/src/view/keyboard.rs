//! The keys that the page shows.

use serde::Serialize;
use ts_rs::TS;

use crate::board::Board;
use crate::setup::Setup;

/// Rows of keys for the word's language. They are worked out only if the page asks for them.
#[derive(Clone, Serialize)]
#[serde(into = "Vec<Vec<KeyboardKey>>")]
pub(crate) struct Keyboard {
    pub(crate) setup: Setup,
    pub(crate) board: Board,
}

#[derive(Serialize, TS)]
pub(super) struct KeyboardKey {
    letter: String,
    #[ts(type = r#""unused" | "hit" | "miss""#)]
    state: &'static str,
}

impl From<Keyboard> for Vec<Vec<KeyboardKey>> {
    fn from(Keyboard { setup: Setup { library, alphabet, .. }, board }: Keyboard) -> Self {
        let rows = alphabet.keyboard(&board.word, library.listed(&alphabet.language, None));
        let key = |letter| {
            let state = match board.tried().any(|tried| tried == letter) {
                false => "unused",
                true if board.is_hit(letter) => "hit",
                true => "miss",
            };
            KeyboardKey { letter: letter.to_string(), state }
        };
        rows.iter().map(|row| row.iter().map(key).collect()).collect()
    }
}
