//! The lists that were used lately, so that a menu can offer them and nobody types a path twice.

use std::path::Path;

use gamekit::World;
use serde::{Deserialize, Serialize};

const FILE: &str = "recent-lists.json";
const VERSION: u32 = 1;
const MOST: usize = 8;
const LARGEST: u64 = 1 << 20;

/// A list or pack, as it was last chosen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RecentList {
    /// Its name in a menu, with any sections.
    pub name: String,
    /// The arguments that choose it again, for a lesson or for hangman.
    pub flags: Vec<String>,
}

#[derive(Serialize, Deserialize)]
struct Saved {
    v: u32,
    lists: Vec<RecentList>,
}

/// The lists that were played or studied here and can still be opened, the latest first.
pub fn recent_lists(world: &World) -> Vec<RecentList> {
    let can_open = |path: &str| world.storage().open(Path::new(path)).is_ok();
    let mut lists = saved(world);
    lists.retain(|list| {
        list.flags.iter().filter_map(|it| it.strip_prefix("--words=")).all(can_open)
    });
    lists
}

/// Puts a list first, in place of any other choice of its sections.
pub(crate) fn remember(name: &str, origin: &[String], sections: &[String], world: &World) {
    let chosen = sections.iter().map(|section| format!("--section={section}"));
    let list = RecentList {
        name: match sections {
            [] => name.into(),
            _ => gamekit::clean(&format!("{name}: {}", sections.join(", "))),
        },
        flags: origin.iter().cloned().chain(chosen).collect(),
    };
    let mut lists = saved(world);
    if origin.is_empty() || lists.first() == Some(&list) {
        return;
    }
    let identity = |flags: &[String]| (flags.first().cloned(), flags.contains(&"--flip".into()));
    lists.retain(|old| identity(&old.flags) != identity(origin));
    lists.insert(0, list);
    lists.truncate(MOST);
    world.save(|storage| storage.replace(FILE, &serde_json::to_vec(&Saved { v: VERSION, lists })?));
}

/// The file is only a convenience, so one that cannot be read is as good as none.
fn saved(world: &World) -> Vec<RecentList> {
    let bytes = world.storage().read(FILE, LARGEST).unwrap_or_default();
    let saved = serde_json::from_slice::<Saved>(&bytes).ok();
    saved.filter(|saved| saved.v == VERSION).map(|saved| saved.lists).unwrap_or_default()
}
