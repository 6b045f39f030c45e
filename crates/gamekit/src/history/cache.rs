//! What a first screen needs from a long log, kept so that it is not worked out at every start.

use std::hash::{DefaultHasher, Hash, Hasher};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::World;

/// A log that is shorter than this is as quick to read as its cache. A longer one only ever changes
/// at its end.
const TAIL_BYTES: u64 = 16 * 1024;
const LARGEST: u64 = 1 << 20;

impl World {
    /// What `work_out` gives, or what it last gave if the player, `key` and the `logs` are the same.
    pub fn cached<T: Serialize + DeserializeOwned>(
        &self,
        key: impl Hash,
        topic: &str,
        logs: &[&str],
        work_out: impl FnOnce() -> T,
    ) -> T {
        let tail = |name: &&str| self.storage().read(name, TAIL_BYTES).unwrap_or_default();
        let tails: Vec<_> = logs.iter().map(tail).collect();
        if tails.iter().all(|tail| (tail.len() as u64) < TAIL_BYTES) {
            return work_out();
        }
        let mut hasher = DefaultHasher::new();
        (env!("CARGO_PKG_VERSION"), self.player(), self.renamings.len(), key, tails)
            .hash(&mut hasher);
        let (name, stamp) = (format!("cache/{topic}.json"), hasher.finish());
        let saved = self.storage().read(&name, LARGEST).unwrap_or_default();
        match serde_json::from_slice::<(u64, T)>(&saved) {
            Ok((saved_stamp, value)) if saved_stamp == stamp => value,
            _ => {
                let value = work_out();
                self.save(|storage| storage.replace(&name, &serde_json::to_vec(&(stamp, &value))?));
                value
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::history::samples::world;

    #[test]
    fn a_value_is_kept_only_for_a_long_log_and_only_until_something_changes() {
        let mut world = world(1);
        let ask = |world: &World, answer: u32| world.cached((), "topic", &["log"], || answer);
        assert_eq!([ask(&world, 1), ask(&world, 2)], [1, 2]);
        world.storage().append("log", &[b'x'; TAIL_BYTES as usize]).unwrap();
        assert_eq!([ask(&world, 3), ask(&world, 4)], [3, 3]);
        world.storage().append("log", b"y").unwrap();
        assert_eq!(ask(&world, 5), 5);
        world.set_player("Bo").unwrap();
        assert_eq!(ask(&world, 6), 6);
        world.storage().replace("cache/topic.json", b"[1,").unwrap();
        assert_eq!(ask(&world, 7), 7);
    }
}
