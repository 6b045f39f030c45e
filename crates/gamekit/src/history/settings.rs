//! What the launcher's settings remember.

use std::io::{self, BufReader, Write};

use serde::{Deserialize, Serialize};
use tempfile::NamedTempFile;

use super::Store;
use crate::flags::parse_name;

const FILE: &str = "settings.json";

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    pub(crate) player: Option<String>,
    pub(crate) sound: bool,
    /// Keys of a later release, kept as they are.
    #[serde(flatten)]
    others: serde_json::Map<String, serde_json::Value>,
}

impl Settings {
    pub(crate) fn load(store: &Store) -> Result<Self, String> {
        let read = || -> io::Result<Self> {
            let file = store.open(FILE)?;
            Ok(file
                .map(|file| serde_json::from_reader(BufReader::new(file)))
                .transpose()?
                .unwrap_or_default())
        };
        read().map_err(|cause| format!("Warning: ignoring {}: {cause}.", store.describe(FILE)))
    }

    /// Changes the saved settings. The file is replaced whole, so a crash cannot leave half of one.
    pub(crate) fn update(store: &Store, change: impl FnOnce(&mut Self)) -> Result<(), String> {
        let mut settings = Self::load(store).unwrap_or_default();
        change(&mut settings);
        store.write(|folder| {
            let mut file = NamedTempFile::new_in(folder)?;
            file.write_all((serde_json::to_string_pretty(&settings)? + "\n").as_bytes())?;
            file.persist(folder.join(FILE))?;
            Ok(())
        })
    }

    pub(crate) fn player(&self) -> String {
        self.player.as_deref().and_then(|name| parse_name(name).ok()).unwrap_or("Player".into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::history::store::tests::store_in;

    #[test]
    fn a_change_keeps_every_other_setting() {
        let folder = tempfile::tempdir().unwrap();
        let store = store_in(folder.path());
        assert_eq!(Settings::load(&store).unwrap().player(), "Player");
        store.write(|data| std::fs::write(data.join(FILE), r#"{"player":"Zoë","new":1}"#)).unwrap();
        Settings::update(&store, |settings| settings.sound = true).unwrap();
        let settings = Settings::load(&store).unwrap();
        assert_eq!((settings.player(), settings.sound), ("Zoë".into(), true));
        assert_eq!(settings.others["new"], 1);
    }
}
