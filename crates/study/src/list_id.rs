//! What tells one list from another, whatever it is called.

use std::fmt;
use std::path::Path;

use gamekit::World;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The folder of the lists that Guesswork keeps.
const KEPT: &str = "lists";

/// A list's identity. It holds no path, so it is safe to export.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
pub struct ListId(String);

/// What a [`ListId`] stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListKind<'a> {
    /// The built-in pack of this name.
    Pack(&'a str),
    /// The list that is kept under this key.
    Kept(&'a str),
    /// A file. The id does not say where it is.
    File,
}

impl ListId {
    /// The id of a built-in pack.
    pub fn pack(name: &str) -> Self {
        Self(format!("pack:{name}"))
    }

    /// The id of a list that Guesswork keeps.
    pub fn kept(key: &str) -> Self {
        Self(format!("kept:{key}"))
    }

    /// The id of the file at this absolute path.
    pub fn file(path: &str) -> Self {
        Self(format!("file:{:08x}", crc32fast::hash(path.as_bytes())))
    }

    /// `None` for an id of a kind that this release does not know.
    pub fn kind(&self) -> Option<ListKind<'_>> {
        match self.0.split_once(':')? {
            ("pack", name) => Some(ListKind::Pack(name)),
            ("kept", key) => Some(ListKind::Kept(key)),
            ("file", _) => Some(ListKind::File),
            _ => None,
        }
    }

    /// The id of a list that version 1 of a saved file knew by the flags that opened it.
    pub fn from_v1_flags(flags: &[String], world: &World) -> Option<Self> {
        match flags.first()?.split_once('=')? {
            ("--pack", name) => Some(Self::pack(name)),
            ("--words", path) => {
                Some(kept_key(path, world).map_or_else(|| Self::file(path), Self::kept))
            }
            _ => None,
        }
    }
}

impl From<String> for ListId {
    fn from(id: String) -> Self {
        Self(id)
    }
}

impl fmt::Display for ListId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// The page named a kept list by its place in storage, and a terminal by its canonical path.
fn kept_key<'a>(path: &'a str, world: &World) -> Option<&'a str> {
    let (folder, key) = (Path::new(path).parent()?, Path::new(path).file_name()?.to_str()?);
    let stored = world.storage().describe(KEPT);
    let is_kept = folder == Path::new(KEPT)
        || folder == Path::new(&stored)
        || Path::new(&stored).canonicalize().is_ok_and(|stored| folder == stored)
        // The line has come from another device, and its list with it.
        || folder.ends_with(KEPT)
            && world.storage().read(&format!("{KEPT}/{key}"), 1).is_ok_and(|end| !end.is_empty());
    is_kept.then_some(key)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_id_tells_its_kind_and_hides_a_path() {
        let ids = [ListId::pack("a"), ListId::kept("Unit 2: Food"), ListId::file("123456789")];
        assert_eq!(text::list(&ids), "pack:a, kept:Unit 2: Food, file:cbf43926");
        let kinds = [ListKind::Pack("a"), ListKind::Kept("Unit 2: Food"), ListKind::File];
        assert_eq!(ids.each_ref().map(ListId::kind), kinds.map(Some));
        assert_eq!(ListId("web:a".into()).kind(), None);
    }
}
