//! What is remembered from one run to the next, apart from the rounds.

use std::io;

use serde::{Deserialize, Serialize};

use super::Storage;

pub(super) const FILE: &str = "settings.json";
/// Real settings are a few dozen bytes.
const LARGEST: u64 = 1 << 20;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Settings {
    pub(super) player: Option<String>,
    pub(super) sound: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) locale: Option<String>,
    /// Lessons do not read words aloud unasked.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(super) muted: bool,
    /// Keys of a later release, kept as they are.
    #[serde(flatten)]
    others: serde_json::Map<String, serde_json::Value>,
}

impl Settings {
    pub(super) fn load(storage: &dyn Storage) -> io::Result<Self> {
        let bytes = storage.read(FILE, LARGEST)?;
        // An editor may have added a byte-order mark.
        match bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes) {
            [] => Ok(Self::default()),
            json => Ok(serde_json::from_slice(json)?),
        }
    }

    pub(super) fn update(storage: &dyn Storage, change: impl FnOnce(&mut Self)) -> io::Result<()> {
        let mut settings = Self::load(storage).unwrap_or_default();
        change(&mut settings);
        storage.replace(FILE, (serde_json::to_string_pretty(&settings)? + "\n").as_bytes())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Memory;

    #[test]
    fn a_change_keeps_every_other_setting() {
        let storage = Memory::default();
        assert_eq!(Settings::load(&storage).unwrap().player, None);
        storage.replace(FILE, "\u{feff}{\"player\":\"Zoë\",\"new\":1}".as_bytes()).unwrap();
        Settings::update(&storage, |settings| settings.sound = true).unwrap();
        let settings = Settings::load(&storage).unwrap();
        assert_eq!((settings.player.as_deref(), settings.sound), (Some("Zoë"), true));
        assert_eq!(settings.others["new"], 1);
    }
}
