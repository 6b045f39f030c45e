//! Keeping, changing and deleting lists. Each is kept as a text that reads rightly with no setting.

use gamekit::World;
use lexicon::ListSettings;
use serde::{Deserialize, Serialize};
use study::ListId;
use text::t;
use ts_rs::TS;

use super::KnownLists;
use super::kept::{self, KeptList};
use super::preview::read;
use super::text_form::kept_form;
use crate::{Error, Request};

/// A list's card on the page has room for no more.
const MOST_SECTIONS: usize = 24;

/// All the lists that are kept.
#[derive(Deserialize, TS)]
pub struct KeptLists {
    /// Each is read, to tell its size.
    with_sizes: bool,
}

/// A list as a menu shows it.
#[derive(Serialize, TS)]
pub struct ListSummary {
    id: ListId,
    name: String,
    /// Its entries, sections and language, in words.
    size: Vec<String>,
    /// The names of the first of them, if it has several.
    sections: Vec<String>,
}

impl Request for KeptLists {
    type Answer = Vec<ListSummary>;

    fn run(self, world: &World) -> Result<Self::Answer, Error> {
        let summary = |kept: KeptList| {
            let text = self.with_sizes.then(|| kept.text(world).ok()).flatten();
            let list = text.and_then(|text| read(text.as_bytes(), &ListSettings::default()).ok());
            let list = list.unwrap_or_default();
            let sections = Some(list.sections()).filter(|all| all.len() > 1).unwrap_or_default();
            let size = [
                self.with_sizes.then(|| t!(app_entries, count = list.len())),
                (!sections.is_empty()).then(|| t!(app_section_count, count = sections.len())),
                list.language().map(|language| language.name()),
            ];
            ListSummary {
                id: kept.id(),
                name: kept.name,
                size: size.into_iter().flatten().collect(),
                sections: sections
                    .iter()
                    .take(MOST_SECTIONS)
                    .map(|&(name, _)| name.into())
                    .collect(),
            }
        };
        Ok(kept::all(world).into_iter().map(summary).collect())
    }
}

/// A kept list's name and text, to be edited.
#[derive(Deserialize, TS)]
pub struct ListText {
    id: ListId,
}

impl Request for ListText {
    type Answer = (String, String);

    fn run(self, world: &World) -> Result<Self::Answer, Error> {
        let list = kept::find(&self.id, world)?;
        Ok((list.name.clone(), list.text(world)?))
    }
}

/// Keeps the list in a file, as a new one or in place of an old one.
#[derive(Deserialize, TS)]
pub struct KeepList {
    name: String,
    old: Option<ListId>,
    /// The text that the edit began from. What was changed elsewhere since then is kept too.
    base: Option<String>,
    reading: ListSettings,
    /// The file.
    #[serde(skip)]
    pub file: Vec<u8>,
}

impl Request for KeepList {
    type Answer = ListId;

    fn run(self, world: &World) -> Result<ListId, Error> {
        let kept = KeptList::named(&self.name, self.old.as_ref(), world)?;
        let text = kept_form(&self.file, &read(&self.file, &self.reading)?);
        KnownLists::of(world).forget(&kept.id());
        kept.save(&text, self.base.as_deref(), world)?;
        crate::lessons::follow_edit(&kept.id(), world);
        Ok(kept.id())
    }
}

/// Deletes a kept list. Its words stay in the schedule.
#[derive(Deserialize, TS)]
pub struct DeleteList {
    id: ListId,
}

impl Request for DeleteList {
    type Answer = ();

    fn run(self, world: &World) -> Result<(), Error> {
        kept::find(&self.id, world)?.save("", None, world)
    }
}
