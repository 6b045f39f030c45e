//! Which words a player met lately, found without reading the whole history.

use memchr::{memchr, memmem, memrchr};

use super::{Logged, Record, World, player_key};

/// About two hundred rounds of hangman, and little enough to read at every start.
const TAIL_BYTES: u64 = 64 * 1024;

/// The end of the history, as far as it concerns one player.
#[derive(Debug, Default)]
pub struct Recent {
    tail: Vec<u8>,
    player: String,
}

impl Recent {
    pub(crate) fn of(world: &World) -> Self {
        let tail = world.storage().read(Record::FILE, TAIL_BYTES).unwrap_or_default();
        Self { tail, player: player_key(world.player()) }
    }

    /// When `word` was last played, as a rank: later is greater. `None` if not lately.
    pub fn last_met(&self, word: &str) -> Option<usize> {
        // Searching for the text and parsing only its lines is what keeps start-up instant.
        let needle = format!("\"text\":{}", serde_json::Value::from(word));
        let places: Vec<_> = memmem::find_iter(&self.tail, &needle).collect();
        places.into_iter().rev().find(|&at| {
            let start = memrchr(b'\n', &self.tail[..at]).unwrap_or(0);
            let end = memchr(b'\n', &self.tail[at..]).map_or(self.tail.len(), |length| at + length);
            serde_json::from_slice::<Record>(&self.tail[start..end])
                .is_ok_and(|r| player_key(&r.player) == self.player)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::history::record::tests::record;
    use crate::{Outcome, WordMet};

    #[test]
    fn only_this_players_whole_words_are_found_and_later_ranks_higher() {
        let line = |(player, text): (&str, &str)| {
            let mut record = Record { player: player.into(), ..record(1, Outcome::Won) };
            record.round.word = Some(WordMet::new(text, "", "en", ""));
            serde_json::to_string(&record).unwrap()
        };
        let lines = [("Ada", "fern"), ("ada", "\"oak\""), ("Bo", "elm"), ("Ada", "fern")].map(line);
        let recent = Recent { tail: lines.join("\n").into_bytes(), player: "ada".into() };
        assert!(recent.last_met("fern") > recent.last_met("\"oak\""));
        assert!(recent.last_met("\"oak\"").is_some());
        assert_eq!([recent.last_met("elm"), recent.last_met("fer")], [None, None]);
    }
}
