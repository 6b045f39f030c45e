//! What this device knows of lists: where each is, how it was read, and which were used lately.

use std::cell::OnceCell;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

use gamekit::{Options, Setting, World, clean};
use lexicon::packs::Pack;
use lexicon::{List, ListSettings};
use serde::{Deserialize, Serialize};
use study::{ListId, ListKind, is_respelling};
use text::t;

use super::kept::{self, KeptList};
use crate::Error;
use crate::options::{LIST, READING_OPTIONS, WORD_OPTIONS};

const FILE: &str = "recent-lists.json";
const VERSION: u32 = 2;
const MOST_RECENT: usize = 8;
/// So many words of a file are noted, by which it is known again under another path.
const SAMPLE: usize = 10;

/// One of the player's lists.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct KnownList {
    pub(crate) id: ListId,
    pub(crate) path: PathBuf,
    pub(crate) reading: ListSettings,
    sample: Vec<String>,
}

impl KnownList {
    pub(crate) fn new(id: ListId, path: PathBuf, mut reading: ListSettings, list: &List) -> Self {
        // A sheet that is added later must not stop it from being opened again.
        if list.is_workbook() && reading.sheets.is_empty() {
            reading.sheets.push("all".into());
        }
        let sample = list.pairs().take(SAMPLE).map(|(word, _)| word.into()).collect();
        Self { id, path, reading, sample }
    }

    fn is_same(&self, other: &Self) -> bool {
        self.id == other.id && self.reading.flip == other.reading.flip
    }

    /// Whether only some sheets of a workbook were read.
    pub(crate) fn is_some_sheets(&self) -> bool {
        self.reading.sheets.iter().any(|sheet| sheet != "all")
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct RecentUse {
    id: ListId,
    flipped: bool,
    sections: Vec<String>,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Saved {
    v: u32,
    /// The latest first.
    recent: Vec<RecentUse>,
    known: Vec<KnownList>,
    /// What version 1 had in place of both: the flags that opened each list.
    #[serde(skip_serializing)]
    lists: Vec<V1List>,
}

#[derive(Clone, PartialEq, Deserialize)]
struct V1List {
    flags: Vec<String>,
}

pub(crate) struct KnownLists<'a> {
    saved: Saved,
    kept: OnceCell<Vec<KeptList>>,
    world: &'a World,
}

impl<'a> KnownLists<'a> {
    /// A file that cannot be read is as good as none: a word outlives its list.
    pub(crate) fn of(world: &'a World) -> Self {
        let bytes = world.storage().read(FILE, u64::MAX).unwrap_or_default();
        let saved = serde_json::from_slice::<Saved>(&bytes).ok();
        let mut saved = saved.filter(|saved| saved.v <= VERSION).unwrap_or_default();
        for V1List { flags } in std::mem::take(&mut saved.lists) {
            let Some((used, known)) = read_v1(&flags, world) else { continue };
            saved.recent.push(used);
            saved.known.extend(known);
        }
        Self { saved: Saved { v: VERSION, ..saved }, kept: OnceCell::new(), world }
    }

    /// The kept list with this id.
    pub(crate) fn kept(&self, id: &ListId) -> Result<KeptList, Error> {
        kept::among(self.kept.get_or_init(|| kept::all(self.world)), id)
    }

    /// A list as it was last read in this direction, or else in the other.
    pub(crate) fn find(&self, id: &ListId, flipped: bool) -> Option<&KnownList> {
        let readings = self.saved.known.iter().filter(|known| known.id == *id);
        readings.max_by_key(|known| known.reading.flip == flipped)
    }

    /// The id of the file at `path`. One that was moved or renamed is told by its words.
    /// Another column of words in one file is another list.
    pub(crate) fn identify(&self, path: &Path, reading: &ListSettings, list: &List) -> ListId {
        let files = || {
            self.saved.known.iter().filter(|known| {
                known.id.kind() == Some(ListKind::File)
                    && known.reading.word_column == reading.word_column
            })
        };
        let moved_here = || {
            let words: HashSet<_> = list.pairs().take(1000).flat_map(<[_; 2]>::from).collect();
            // A word may have been mended in the same edit. Short ones are all too alike.
            let is_found = |old: &&String| {
                words.contains(old.as_str())
                    || old.chars().count() > 3 && words.iter().any(|new| is_respelling(old, new))
            };
            let mut lost = files().filter(|known| !known.path.exists());
            lost.find(|known| known.sample.iter().filter(is_found).count() * 2 > known.sample.len())
        };
        let known = files().find(|known| known.path == path).or_else(moved_here);
        // Another list may have the id that this path gives.
        let mut seed = path.display().to_string();
        while known.is_none() && self.find(&ListId::file(&seed), false).is_some() {
            seed.push('+');
        }
        known.map_or_else(|| ListId::file(&seed), |known| known.id.clone())
    }

    /// Puts a list first, in place of any other choice of its sections.
    pub(crate) fn remember(
        &mut self,
        id: ListId,
        flipped: bool,
        sections: &[String],
        known: Option<&KnownList>,
    ) {
        self.change(|saved| {
            saved.recent.retain(|old| (&old.id, old.flipped) != (&id, flipped));
            saved.recent.insert(0, RecentUse { id, flipped, sections: sections.into() });
            saved.recent.truncate(MOST_RECENT);
            let Some(mut known) = known.cloned() else { return };
            if let Some(at) = saved.known.iter().position(|old| old.is_same(&known)) {
                // A round without --lang must not cost the schedule's words their language.
                let before = saved.known.remove(at).reading.language;
                known.reading.language = known.reading.language.or(before);
            }
            let directions = saved.known.iter_mut().filter(|other| other.id == known.id);
            directions.for_each(|other| other.path.clone_from(&known.path));
            saved.known.push(known);
        });
    }

    /// Forgets how a list was read, once it has been rewritten.
    pub(crate) fn forget(&mut self, id: &ListId) {
        self.change(|saved| saved.known.retain(|known| known.id != *id));
    }

    /// Notes the lists that version 1 of the study log knew by their flags, unless they are known.
    pub(crate) fn learn_from_v1<'f>(&mut self, flags: impl Iterator<Item = &'f [String]>) {
        let all = flags.filter_map(|flags| read_v1(flags, self.world)?.1);
        let new = all.filter(|known| !self.saved.known.iter().any(|old| old.is_same(known)));
        let new: Vec<_> = new.collect();
        self.change(|saved| saved.known.extend(new));
    }

    fn change(&mut self, change: impl FnOnce(&mut Saved)) {
        let mut saved = self.saved.clone();
        change(&mut saved);
        if saved != self.saved {
            self.world.save(|storage| storage.replace(FILE, &serde_json::to_vec(&saved)?));
            self.saved = saved;
        }
    }
}

fn read_v1(flags: &[String], world: &World) -> Option<(RecentUse, Option<KnownList>)> {
    let id = ListId::from_v1_flags(flags, world)?;
    let setting = |flag: &String| {
        let (option, value) = flag.split_once('=').unwrap_or((flag, ""));
        Setting::new(option.trim_start_matches('-'), value)
    };
    let settings: Vec<_> = flags.iter().map(setting).collect();
    let options = Options::read(&[WORD_OPTIONS, READING_OPTIONS].concat(), &settings).ok()?;
    let reading: ListSettings = options.get().ok()?;
    let values = |option| settings.iter().filter(move |it| it.option == option).map(|it| &it.value);
    let sections = values("section").cloned().collect();
    let used = RecentUse { id: id.clone(), flipped: reading.flip, sections };
    let path = values("words").next_back().map(PathBuf::from);
    Some((used, path.map(|path| KnownList { id, path, reading, sample: Vec::new() })))
}

/// What a file's list is called.
pub(crate) fn stem(path: &Path) -> String {
    clean(&path.file_stem().unwrap_or_default().to_string_lossy())
}

/// A list or a pack, as it was last chosen.
pub struct RecentList {
    /// Which one.
    pub id: ListId,
    /// Its name in a menu, with any sections.
    pub name: String,
    /// What chooses it again, for a lesson or for hangman.
    pub settings: Vec<Setting>,
}

/// The lists that were played or studied here and can still be opened, the latest first.
pub fn recent(world: &World) -> Vec<RecentList> {
    let lists = KnownLists::of(world);
    let recent = |RecentUse { id, flipped, sections }: &RecentUse| {
        let name = match id.kind()? {
            ListKind::Pack(name) => Pack::named(name).ok()?.title(),
            ListKind::Kept(_) => lists.kept(id).ok()?.name,
            ListKind::File => {
                stem(&lists.find(id, *flipped).filter(|known| known.path.is_file())?.path)
            }
        };
        let name = t!(app_list_name, name, flipped);
        let name = t!(
            app_list_with_sections,
            name,
            sections = text::list(sections),
            count = sections.len()
        );
        let chosen = sections.iter().map(|section| Setting::new("section", section));
        let list = Setting::new(LIST.name, &id.to_string());
        let settings = [list].into_iter().chain(flipped.then(|| Setting::on("flip"))).chain(chosen);
        Some(RecentList { id: id.clone(), name, settings: settings.collect() })
    };
    lists.saved.recent.iter().filter_map(recent).collect()
}
