//! The keys that the page shows.

use serde::{Serialize, Serializer};
use serde_json::json;

use crate::board::Board;
use crate::setup::Setup;

/// Rows of keys for the word's language. They are worked out only if the sheet is sent to a page.
pub(crate) struct Keyboard {
    pub(crate) setup: Setup,
    pub(crate) board: Board,
}

impl Serialize for Keyboard {
    fn serialize<To: Serializer>(&self, to: To) -> Result<To::Ok, To::Error> {
        let Self { setup: Setup { library, alphabet, .. }, board } = self;
        let rows = alphabet.keyboard(&board.word, library.listed(&alphabet.language, None));
        let key = |letter| {
            let state = match board.tried().any(|tried| tried == letter) {
                false => "unused",
                true if board.is_hit(letter) => "hit",
                true => "miss",
            };
            json!({ "letter": letter.to_string(), "state": state })
        };
        to.collect_seq(rows.iter().map(|row| Vec::from_iter(row.iter().map(key))))
    }
}
