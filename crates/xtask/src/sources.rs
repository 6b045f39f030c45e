//! The files of the page. A new one is picked up by its folder and ending, with no list to edit.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use walkdir::WalkDir;

/// Each file's bytes under its path, which has forward slashes on every platform.
pub(crate) struct Sources(BTreeMap<String, Vec<u8>>);

impl Sources {
    pub(crate) fn read(folder: &Path) -> Result<Self> {
        let mut files = BTreeMap::new();
        for entry in WalkDir::new(folder) {
            let path = entry?.into_path();
            if path.is_file() {
                let name = path.strip_prefix(folder)?.to_string_lossy().replace('\\', "/");
                files.insert(name, fs::read(&path)?);
            }
        }
        Ok(Self(files))
    }

    /// The files in a folder, by their names inside it.
    pub(crate) fn under(&self, folder: &str) -> impl Iterator<Item = (&str, &[u8])> {
        self.0.iter().filter_map(move |(name, bytes)| Some((name.strip_prefix(folder)?, &**bytes)))
    }

    pub(crate) fn text(&self, name: &str) -> Result<String> {
        let bytes = self.0.get(name).with_context(|| format!("the page has no {name}"))?;
        // A browser hashes a script after it has made its line ends uniform.
        Ok(str::from_utf8(bytes).context(name.to_owned())?.replace("\r\n", "\n"))
    }

    /// The paths and texts of the files that `wanted` picks, in the order of their paths.
    pub(crate) fn texts(&self, wanted: impl Fn(&str) -> bool) -> Result<Vec<(&str, String)>> {
        let names = self.0.keys().filter(|name| wanted(name));
        names.map(|name| Ok((name.as_str(), self.text(name)?))).collect()
    }
}
