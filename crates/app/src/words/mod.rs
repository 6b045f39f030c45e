//! Which words: the packs and lists that a person chooses, opened.

mod choices;

use std::path::{Path, PathBuf};

pub(crate) use choices::{
    language_choice, likeliest_packs_first, list_choices, own_list_choice, pack_choice,
};
use gamekit::World;
use hangman_rules::{Source, SourceKind, WordOrigin};
use lexicon::packs::{Difficulty, Pack};
use lexicon::{Language, List, ListSettings, Problem, list};
use serde::Deserialize;
use study::{ListId, ListKind, Selection, StudyList};
use text::t;

use crate::Error;
use crate::lists::{KnownList, KnownLists, kept, stem};

/// Packs and lists, which part of them, and how they are read.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct WordChoice {
    /// Built-in packs.
    pub pack: Vec<Pack>,
    /// Only the packs' words of this difficulty.
    pub difficulty: Option<Difficulty>,
    /// Files.
    pub words: Vec<PathBuf>,
    /// Lists that are kept or were used before.
    pub list: Vec<ListId>,
    /// Only these sections.
    pub section: Vec<String>,
    /// How the lists are read, their language, and their direction.
    #[serde(flatten)]
    pub reading: ListSettings,
}

/// A pack or a list, with the words that were chosen of it.
pub struct OpenList {
    /// A pack's title, a kept list's name, or a file's stem.
    pub name: String,
    /// What a message calls it: a pack's name, or the path as it was given.
    pub given_as: String,
    /// Its words.
    pub list: List,
    origin: Origin,
    selection: Selection,
    is_flipped: bool,
}

enum Origin {
    Pack(Pack),
    Own(KnownList),
    /// Reading a pipe again would take the player's input, or wait for ever.
    Stream,
}

impl WordChoice {
    /// Whether any pack or list is named.
    pub fn names_lists(&self) -> bool {
        !(self.pack.is_empty() && self.words.is_empty() && self.list.is_empty())
    }

    /// Whether particular words were asked for, and not just a language.
    pub(crate) fn names_words(&self) -> bool {
        self.names_lists() || self.difficulty.is_some()
    }

    /// Whether it narrows the words down at all.
    pub(crate) fn narrows(&self) -> bool {
        self.names_words() || self.reading.language.is_some() || !self.section.is_empty()
    }

    /// What is named, or else the language's packs. Lines that were skipped get a warning.
    pub fn open(&self, world: &World) -> Result<Vec<OpenList>, Error> {
        let lists = self.open_quietly(world)?;
        let with_skipped_lines = lists.iter().filter(|open| open.list.skipped_count() > 0);
        for OpenList { name, given_as, list, .. } in with_skipped_lines {
            // A kept list is given by its name, in which a slash parts no folders.
            let of_path = Path::new(given_as).file_name().filter(|_| given_as != name);
            let file = of_path.map_or(name.into(), |file| file.to_string_lossy());
            world.warn(t!(app_skipped_lines, count = list.skipped_count(), file));
        }
        Ok(lists)
    }

    /// The same, with no warning.
    pub fn open_quietly(&self, world: &World) -> Result<Vec<OpenList>, Error> {
        let usual = if self.names_lists() { Vec::new() } else { self.usual_packs() };
        let packs = self.pack.iter().copied().chain(usual).map(|pack| self.open_pack(pack));
        let by_id = self.list.iter().map(|id| self.open_id(id, &KnownLists::of(world), world));
        let mut lists = packs.chain(by_id).collect::<Result<Vec<_>, _>>()?;
        let packs = || lists.iter().filter(|list| matches!(list.origin, Origin::Pack(_)));
        if self.difficulty.is_some() && packs().all(|pack| pack.list.is_empty()) {
            return Err(Error::NoDifficulty { has_packs: packs().next().is_some() });
        }
        for path in &self.words {
            lists.push(self.open_path(path, world)?);
        }

        let named = lists.iter().filter(|_| self.names_lists()).map(|list| &list.given_as);
        let list = text::list(named);
        let mut words: Vec<_> = lists.iter_mut().map(|open| &mut open.list).collect();
        list::keep_sections(&mut words, &self.section)
            .map_err(|problem| Error::List { list, problem })?;
        Ok(lists)
    }

    /// The usual packs have clues in English, so in another interface the pictures stand in.
    fn usual_packs(&self) -> Vec<Pack> {
        let spoken = Language::spoken();
        let language = self.reading.language.as_ref().unwrap_or(&spoken);
        let is_wanted = |pack: &Pack| spoken.is_english() && pack.language().is_like(language);
        let packs: Vec<_> = Pack::usual().filter(is_wanted).collect();
        if packs.is_empty() { Vec::from_iter(Pack::first_words_in(language)) } else { packs }
    }

    fn open_pack(&self, pack: Pack) -> Result<OpenList, Error> {
        let pack = pack
            .in_language(self.reading.language.as_ref())
            .map_err(|why| Error::Refused(why.into()))?;
        let list = match self.reading.flip {
            true => pack.flipped(self.difficulty).ok_or(Error::PackCannotFlip)?,
            false => pack.list_with(self.difficulty, self.reading.clue_column.as_ref()),
        };
        Ok(self.opened(pack.title(), pack.name.into(), list, Origin::Pack(pack)))
    }

    pub(crate) fn open_id(
        &self,
        id: &ListId,
        lists: &KnownLists,
        world: &World,
    ) -> Result<OpenList, Error> {
        let missing = || Error::NoSuchList(id.to_string());
        let known = || lists.find(id, self.reading.flip).cloned();
        let (name, path, before) = match id.kind().ok_or_else(missing)? {
            ListKind::Pack(name) => {
                return self.open_pack(Pack::named(name).map_err(|_| missing())?);
            }
            ListKind::Kept(key) => (lists.kept(id)?.name, kept::path_of(key, world), known()),
            ListKind::File => {
                let known = known().filter(|known| known.path.is_file()).ok_or_else(missing)?;
                (stem(&known.path), known.path.clone(), Some(known))
            }
        };
        let reading = before.map(|before| before.reading).unwrap_or_default();
        let (list, reading) = self.read(&path, &name, overlaid(&reading, &self.reading), world)?;
        let known = KnownList::new(id.clone(), path, reading, &list);
        Ok(self.opened(name.clone(), name, list, Origin::Own(known)))
    }

    fn open_path(&self, path: &Path, world: &World) -> Result<OpenList, Error> {
        let kept = kept::at(path, world);
        let (path, given_as) = match &kept {
            Some(kept) => (kept::path_of(&kept.key, world), kept.name.clone()),
            None => (path.into(), path.display().to_string()),
        };
        let (list, reading) = self.read(&path, &given_as, self.reading.clone(), world)?;
        let origin = match (&kept, path.canonicalize().ok().filter(|whole| whole.is_file())) {
            (Some(kept), _) => Origin::Own(KnownList::new(kept.id(), path.clone(), reading, &list)),
            (None, Some(whole)) => {
                let id = KnownLists::of(world).identify(&whole, &reading, &list);
                Origin::Own(KnownList::new(id, whole, reading, &list))
            }
            (None, None) => Origin::Stream,
        };
        Ok(self.opened(kept.map_or_else(|| stem(&path), |kept| kept.name), given_as, list, origin))
    }

    /// A file's list, and the settings with which it was read.
    fn read(
        &self,
        path: &Path,
        given_as: &str,
        mut reading: ListSettings,
        world: &World,
    ) -> Result<(List, ListSettings), Error> {
        // Sheets are sections, so to name a section is to choose among all of them.
        if reading.sheets.is_empty() && !self.section.is_empty() {
            reading.sheets.push("all".into());
        }
        let file = world.storage().open(path).map_err(Problem::unreadable);
        let list = file.and_then(|file| list::read(file, &reading));
        Ok((list.map_err(|problem| Error::List { list: given_as.into(), problem })?, reading))
    }

    fn opened(&self, name: String, given_as: String, list: List, origin: Origin) -> OpenList {
        let is_some_sheets = matches!(&origin, Origin::Own(known) if known.is_some_sheets());
        let selection = if self.difficulty.is_some() || is_some_sheets {
            Selection::Words
        } else if self.section.is_empty() {
            Selection::Whole
        } else {
            Selection::Sections
        };
        OpenList { name, given_as, list, origin, selection, is_flipped: self.reading.flip }
    }

    /// Puts the lists first among those used lately, and notes where the player's own are.
    pub(crate) fn remember<'a>(
        &self,
        lists: impl IntoIterator<Item = &'a OpenList>,
        world: &World,
    ) {
        for list in lists {
            let known = if let Origin::Own(known) = &list.origin { Some(known) } else { None };
            let Some(id) = list.id() else { continue };
            KnownLists::of(world).remember(id, list.is_flipped, &self.section, known);
        }
    }
}

impl OpenList {
    /// Whether it is the player's, and no pack.
    pub(crate) fn is_own(&self) -> bool {
        !matches!(self.origin, Origin::Pack(_))
    }

    fn id(&self) -> Option<ListId> {
        match &self.origin {
            Origin::Pack(pack) => Some(ListId::pack(pack.name)),
            Origin::Own(known) => Some(known.id.clone()),
            Origin::Stream => None,
        }
    }

    /// A `casual` list is in play only because none was chosen.
    pub(crate) fn for_hangman(self, casual: bool) -> Source {
        let kind = match self.origin {
            Origin::Pack(pack) if pack.has_pictures() => SourceKind::Pictures,
            Origin::Pack(_) => SourceKind::Pack,
            Origin::Own(_) | Origin::Stream => SourceKind::Own,
        };
        let list = self.id().map(|id| id.to_string());
        Source::new(
            self.name,
            self.list,
            kind,
            WordOrigin { list, flipped: self.is_flipped, casual },
        )
    }

    pub(crate) fn for_study(&self) -> StudyList {
        let name = t!(app_list_name, name = self.name, flipped = self.is_flipped);
        let mut list =
            StudyList::new(&name, self.list.language().cloned(), self.list.entries().collect());
        (list.id, list.flipped, list.selection) = (self.id(), self.is_flipped, self.selection);
        list
    }
}

/// How a list was read before, but for what is `given` now.
fn overlaid(before: &ListSettings, given: &ListSettings) -> ListSettings {
    let (before, given) = (before.clone(), given.clone());
    ListSettings {
        separator: given.separator.or(before.separator),
        header: given.header.or(before.header),
        word_column: given.word_column.or(before.word_column),
        clue_column: given.clue_column.or(before.clue_column),
        sheets: if given.sheets.is_empty() { before.sheets } else { given.sheets },
        encoding: given.encoding.or(before.encoding),
        language: given.language.or(before.language.filter(|_| before.flip == given.flip)),
        flip: given.flip,
        as_written: given.as_written || before.as_written,
        commas: given.commas.or(before.commas),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn sizes(choice: serde_json::Value) -> Vec<(String, usize)> {
        let lists = WordChoice::deserialize(choice).unwrap().open(&crate::empty_world()).unwrap();
        lists.into_iter().map(|open| (open.name, open.list.len())).collect()
    }

    #[test]
    fn language_packs_are_played_only_when_chosen_and_courses_only_when_named() {
        assert!(sizes(json!({})).iter().all(|(name, _)| name != "Spanish"));
        assert_eq!(sizes(json!({ "lang": "es-MX" })), [("Spanish".into(), 100)]);
        let section = sizes(json!({ "list": ["pack:spanish-500"], "section": ["first words"] }));
        assert!(matches!(&section[..], [(name, 1..100)] if name == "Spanish 500"), "{section:?}");
    }
}
