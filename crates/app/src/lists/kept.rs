//! The lists that are kept with the player's data. Each is a file, under a key that never changes.
//! Its name is that key, unless the log of names gives it another.

use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};

use gamekit::{Logged, World, clean};
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};
use study::{ListId, ListKind};

use super::versions::{Versions, with_changes};
use crate::Error;

/// What the name of each one's file starts with.
pub(crate) const FOLDER: &str = "lists/";
/// The same for the file that has its [`Versions`].
pub(crate) const VERSIONS: &str = "list-versions/";
/// The log of names.
pub(crate) const NAMES: &str = "list-names.jsonl";
const LONGEST_NAME: usize = 60;
/// What some system does not allow in the name of a file.
const UNFIT: [char; 9] = ['/', '\\', ':', '*', '?', '"', '<', '>', '|'];

/// A list that is kept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeptList {
    pub(crate) key: String,
    /// What the player calls it.
    pub name: String,
}

#[derive(Serialize, Deserialize)]
struct NameRecord {
    v: u32,
    at: Timestamp,
    key: String,
    name: String,
}

impl Logged for NameRecord {
    const FILE: &'static str = NAMES;
    const VERSION: u32 = 1;

    fn version(&self) -> u32 {
        self.v
    }

    fn at(&self) -> Timestamp {
        self.at
    }
}

/// For each key that has had a name, the one that holds. All devices choose the same.
fn names(world: &World) -> HashMap<String, NameRecord> {
    let mut records = world.read_log::<NameRecord>().unwrap_or_default();
    records.sort_by_key(|record| (record.at, record.name.clone()));
    records.into_iter().map(|record| (record.key.clone(), record)).collect()
}

/// All of them, in the order of their names.
pub fn all(world: &World) -> Vec<KeptList> {
    let names = names(world);
    let list = |key: &str| KeptList {
        key: key.into(),
        name: clean(names.get(key).map_or(key, |record| &record.name)),
    };
    let files = world.storage().names().unwrap_or_default();
    let is_filled = |file: &&String| world.storage().read(file, 1).is_ok_and(|end| !end.is_empty());
    let files = files.iter().filter(|file| file.starts_with(FOLDER)).filter(is_filled);
    let mut lists: Vec<_> = files.map(|file| list(&file[FOLDER.len()..])).collect();
    lists.sort_by(|one, other| one.name.cmp(&other.name));
    lists
}

/// The one with this id.
pub(crate) fn find(id: &ListId, world: &World) -> Result<KeptList, Error> {
    among(&all(world), id)
}

pub(crate) fn among(lists: &[KeptList], id: &ListId) -> Result<KeptList, Error> {
    let Some(ListKind::Kept(key)) = id.kind() else {
        return Err(Error::NoSuchList(id.to_string()));
    };
    lists.iter().find(|list| list.key == key).cloned().ok_or_else(|| Error::NoSuchList(key.into()))
}

/// The versions of the list under `key`, with any edit that was made straight in its file.
/// `None` if that file is not text.
pub(crate) fn versions(key: &str, world: &World) -> io::Result<Option<Versions>> {
    let read = |folder| world.storage().read(&format!("{folder}{key}"), u64::MAX);
    let Ok(text) = String::from_utf8(read(FOLDER)?) else { return Ok(None) };
    let saved = Versions::parse(&read(VERSIONS)?);
    let mut versions = saved.clone().unwrap_or_else(|| Versions::starting_with(&text));
    versions.edit(&text, world.now().at);
    if saved.map_or(!text.is_empty(), |saved| saved != versions) {
        world.save(|storage| {
            storage.replace(&format!("{VERSIONS}{key}"), versions.json().as_bytes())
        });
    }
    Ok(Some(versions))
}

/// The text is written first: after a crash, it is then taken for an edit made in the file.
pub(crate) fn write(key: &str, versions: &Versions, world: &World) -> io::Result<()> {
    world.storage().replace(&format!("{FOLDER}{key}"), versions.text().as_bytes())?;
    world.storage().replace(&format!("{VERSIONS}{key}"), versions.json().as_bytes())
}

pub(crate) fn path_of(key: &str, world: &World) -> PathBuf {
    world.storage().describe(&format!("{FOLDER}{key}")).into()
}

/// The list that `path` leads to: the folder of kept lists, and then its name or its key.
pub(crate) fn at(path: &Path, world: &World) -> Option<KeptList> {
    let whole = |path: &Path| path.canonicalize().unwrap_or_else(|_| path.into());
    let (path, folder) = (whole(path), whole(&path_of("", world)));
    let (called, lists) = (path.strip_prefix(folder).ok()?, all(world));
    let by_name = lists.iter().find(|list| Path::new(&list.name) == called);
    by_name.or_else(|| lists.iter().find(|list| Path::new(&list.key) == called)).cloned()
}

/// The nearest key that is a file's name on any system.
fn fitted_key(text: &str) -> String {
    let key: String = clean(text).replace(UNFIT, "-").chars().take(LONGEST_NAME).collect();
    Some(key.trim_matches(['.', ' '])).filter(|key| !key.is_empty()).unwrap_or("List").into()
}

/// `key` itself, if it is such a name already. One with a number may be a little longer.
pub(crate) fn safe_key(key: &str) -> String {
    let is_fit = |part: &str| fitted_key(part) == part;
    let is_numbered =
        |(start, number): (&str, &str)| is_fit(start) && number.parse::<u16>().is_ok();
    if key.rsplit_once(' ').is_some_and(is_numbered) { key.into() } else { fitted_key(key) }
}

/// `wanted`, and then the same with a number.
fn numbered(wanted: &str) -> impl Iterator<Item = String> {
    [wanted.to_owned()].into_iter().chain((2..).map(move |number| format!("{wanted} {number}")))
}

impl KeptList {
    /// The list that `old` was, or else a new one, under a name that no other has.
    pub(crate) fn named(name: &str, old: Option<&ListId>, world: &World) -> Result<Self, Error> {
        let (name, lists) = (clean(name), all(world));
        let (own, others): (Vec<_>, Vec<_>) =
            lists.iter().partition(|list| Some(&list.id()) == old);
        let is_same = |one: &str, other: &str| one.to_lowercase() == other.to_lowercase();
        if name.is_empty() {
            return Err(Error::NoListName);
        }
        if name.chars().count() > LONGEST_NAME {
            return Err(Error::LongListName { most: LONGEST_NAME });
        }
        if others.iter().any(|other| is_same(&other.name, &name)) {
            return Err(Error::ListNameTaken(name));
        }
        let is_free = |key: &String| others.iter().all(|other| !is_same(&other.key, key));
        let key = own.first().map(|own| own.key.clone());
        let key = key.or_else(|| numbered(&fitted_key(&name)).find(is_free)).unwrap_or_default();
        Ok(Self { key, name })
    }

    /// The list that has this name, or else a new one that has no text yet.
    pub fn called(name: &str, world: &World) -> Result<Self, Error> {
        let wanted = clean(name).to_lowercase();
        let known = all(world).into_iter().find(|list| list.name.to_lowercase() == wanted);
        known.map_or_else(|| Self::named(name, None, world), Ok)
    }

    /// What the schedule and the menus know it by.
    pub fn id(&self) -> ListId {
        ListId::kept(&self.key)
    }

    /// As it was written.
    pub fn text(&self, world: &World) -> Result<String, Error> {
        let file = format!("{FOLDER}{}", self.key);
        let bytes = world.storage().read(&file, u64::MAX).map_err(Error::Storage)?;
        String::from_utf8(bytes).map_err(|_| Error::ListIsNotText(self.name.clone()))
    }

    /// Saves its text and its name. An empty text deletes it. If the edit began from `base`, what
    /// has been saved since then is kept too.
    pub fn save(&self, text: &str, base: Option<&str>, world: &World) -> Result<(), Error> {
        if !world.is_saving() {
            return Err(Error::NotSaving);
        }
        let (_lock, now) = (world.storage().lock(), world.now().at);
        let saved = versions(&self.key, world).map_err(Error::Storage)?;
        let mut versions = saved.unwrap_or_else(|| Versions::starting_with(""));
        let joined = base.map(|base| with_changes(text, base, &versions.text(), now));
        versions.edit(joined.as_deref().unwrap_or(text), now);
        write(&self.key, &versions, world).map_err(Error::Storage)?;
        let last = names(world).remove(&self.key);
        if !text.is_empty() && *last.as_ref().map_or(&self.key, |it| &it.name) != self.name {
            // A clock that was set back must not put this name before the last.
            let next = last.and_then(|it| it.at.checked_add(SignedDuration::from_millis(1)).ok());
            let (at, Self { key, name }) = (now.max(next.unwrap_or(now)), self.clone());
            world.log(&NameRecord { v: NameRecord::VERSION, at, key, name });
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn keep(name: &str, old: Option<&ListId>, world: &World) -> Result<ListId, Error> {
        let list = KeptList::named(name, old, world)?;
        list.save("elm", None, world).map(|()| list.id())
    }

    fn names(world: &World) -> Vec<String> {
        all(world).into_iter().map(|list| list.name).collect()
    }

    #[test]
    fn a_list_may_have_any_name_and_is_found_by_it() {
        let world = crate::empty_world();
        let wanted = ["..", "Unit 2: Food", "Unit 3.1", "Week 3-4", "Week 3/4"];
        for name in wanted {
            let id = keep(name, None, &world).unwrap();
            let found = at(Path::new(&format!("lists/{name}")), &world);
            assert_eq!(found.map(|list| list.id()), Some(id), "{name}");
        }
        assert_eq!(names(&world), wanted);
        assert!(matches!(keep("unit 3.1 ", None, &world), Err(Error::ListNameTaken(_))));
        assert!(matches!(keep(" ", None, &world), Err(Error::NoListName)));
    }

    #[test]
    fn a_renamed_list_keeps_its_id_and_leaves_its_name_to_another() {
        let world = crate::empty_world();
        let first = keep("Trees", None, &world).unwrap();
        assert_eq!(keep("Plants", Some(&first), &world).unwrap(), first);
        assert_ne!(keep("Trees", None, &world).unwrap(), first);
        assert_eq!(names(&world), ["Plants", "Trees"]);
        find(&first, &world).unwrap().save("", None, &world).unwrap();
        assert_eq!(names(&world), ["Trees"]);
    }
}
