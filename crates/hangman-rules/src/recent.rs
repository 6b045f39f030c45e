//! Which words a player met lately, found without reading the whole history.

use gamekit::{HISTORY, World};
use memchr::{memchr, memmem, memrchr};
use serde::Deserialize;

/// About two hundred rounds of hangman, and little enough to read at every start.
const TAIL_BYTES: u64 = 64 * 1024;

/// The end of the history, as far as it concerns one player. The default knows no word.
#[derive(Default)]
pub(crate) struct Recent(Option<(Vec<u8>, World)>);

#[derive(Deserialize)]
struct Whose {
    player: String,
}

impl Recent {
    pub(crate) fn of(world: &World) -> Self {
        Self(world.storage().read(HISTORY, TAIL_BYTES).ok().map(|tail| (tail, world.clone())))
    }

    /// When `word` was last played, as a rank: later is greater. `None` if not lately.
    pub(crate) fn last_met(&self, word: &str) -> Option<usize> {
        let (tail, world) = self.0.as_ref()?;
        // Searching for the text and parsing only its lines is what keeps start-up instant.
        let needle = format!("\"text\":{}", serde_json::Value::from(word));
        let places: Vec<_> = memmem::find_iter(tail, &needle).collect();
        places.into_iter().rev().find(|&at| {
            let start = memrchr(b'\n', &tail[..at]).unwrap_or(0);
            let end = memchr(b'\n', &tail[at..]).map_or(tail.len(), |length| at + length);
            serde_json::from_slice(&tail[start..end])
                .is_ok_and(|Whose { player }| world.is_player(&player))
        })
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use gamekit::{Dice, Memory};
    use serde_json::json;

    use super::*;

    #[test]
    fn only_this_players_whole_words_are_found_and_later_ranks_higher() {
        let mut world = World::new(Arc::new(Memory::default()), || unreachable!(), Dice::seeded(1));
        world.set_player("Ada").unwrap();
        for (player, text) in [("Ada", "fern"), ("ada", "\"oak\""), ("Bo", "elm"), ("Ada", "fern")]
        {
            let line = json!({ "player": player, "round": { "word": { "text": text } } });
            world.storage().append(HISTORY, format!("{line}\n").as_bytes()).unwrap();
        }
        let recent = Recent::of(&world);
        assert!(recent.last_met("fern") > recent.last_met("\"oak\""));
        assert!(recent.last_met("\"oak\"").is_some());
        assert_eq!([recent.last_met("elm"), recent.last_met("fer")], [None, None]);
    }
}
