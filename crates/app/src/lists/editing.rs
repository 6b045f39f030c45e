//! Keeping, changing and deleting lists. Each is kept as a text that reads rightly with no setting.

use gamekit::World;
use lexicon::{List, ListSettings};
use serde::{Deserialize, Serialize};
use study::ListId;
use text::t;
use ts_rs::TS;

use super::KnownLists;
use super::kept::{self, KeptList};
use super::preview::read;
use crate::{Error, Request};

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
    sections: usize,
}

impl Request for KeptLists {
    type Answer = Vec<ListSummary>;

    fn run(self, world: &World) -> Result<Self::Answer, Error> {
        let summary = |kept: KeptList| {
            let text = self.with_sizes.then(|| kept.text(world).ok()).flatten();
            let list = text.and_then(|text| read(text.as_bytes(), &ListSettings::default()).ok());
            let list = list.unwrap_or_default();
            let sections = list.sections().len();
            let size = [
                self.with_sizes.then(|| t!(app_entries, count = list.len())),
                (sections > 1).then(|| t!(app_section_count, count = sections)),
                list.language().map(|language| language.name().into()),
            ];
            ListSummary {
                id: kept.id(),
                name: kept.name,
                size: size.into_iter().flatten().collect(),
                sections,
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
    reading: ListSettings,
    /// The file.
    #[serde(skip)]
    pub file: Vec<u8>,
}

impl Request for KeepList {
    type Answer = ListId;

    fn run(self, world: &World) -> Result<ListId, Error> {
        let kept = KeptList::named(&self.name, self.old.as_ref(), world)?;
        kept.save(&kept_form(&self.file, &read(&self.file, &self.reading)?), world)?;
        KnownLists::of(world).forget(&kept.id());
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
        kept::find(&self.id, world)?.save("", world)
    }
}

/// The form that is easiest to edit, of those that give the same list with no setting.
fn kept_form(given: &[u8], list: &List) -> String {
    let reads_back = |text: &String| {
        read(text.as_bytes(), &ListSettings::default()).is_ok_and(|again| {
            again.language() == list.language()
                && again.entries_by_section().eq(list.entries_by_section())
        })
    };
    let declaration = list.language().map(|tag| format!("# lang: {tag}\n")).unwrap_or_default();
    let given = str::from_utf8(given).unwrap_or_default();
    let forms: [&dyn Fn() -> String; 3] =
        [&|| given.into(), &|| declaration.clone() + given, &|| declaration.clone() + &table(list)];
    forms.into_iter().map(|form| form()).find(reads_back).unwrap_or_else(|| as_json(&[list]))
}

/// What `hangman check --json` prints, which is itself a list: an entry to a line, so that it is
/// pleasant to edit. Lists in several languages have no `lang`.
pub fn as_json(lists: &[&List]) -> String {
    let first = lists.first().and_then(|list| list.language());
    let language = first.filter(|_| lists.iter().all(|list| list.language() == first));
    let mut json = format!(
        "{{\"lang\":{},\"entries\":[",
        serde_json::to_string(&language).unwrap_or_default()
    );
    for (index, entry) in lists.iter().flat_map(|list| list.entries_by_section()).enumerate() {
        json += if index == 0 { "\n" } else { ",\n" };
        json += &serde_json::to_string(&entry).unwrap_or_default();
    }
    json + "\n]}\n"
}

fn table(list: &List) -> String {
    let has_sections = !list.sections().is_empty();
    let row = |word: &str, clue: &str, section: &str| match has_sections {
        true => format!("{word}\t{clue}\t{section}\n"),
        false => format!("{word}\t{clue}\n"),
    };
    let rows = list.entries_by_section().map(|entry| {
        let word = if entry.written.is_empty() { &entry.word } else { &entry.written };
        row(word, &entry.clue, &entry.section)
    });
    [row("word", "clue", "section")].into_iter().chain(rows).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn kept(text: &str, reading: &str) -> String {
        let list = read(text.as_bytes(), &serde_json::from_str(reading).unwrap()).unwrap();
        let form = kept_form(text.as_bytes(), &list);
        assert!(
            read(form.as_bytes(), &ListSettings::default()).unwrap().entries().eq(list.entries())
        );
        form
    }

    #[test]
    fn a_list_is_kept_as_near_to_what_was_typed_as_its_settings_allow() {
        let text = "gato (m) = cat\nperro = dog\n";
        assert_eq!(kept(text, "{}"), text);
        assert_eq!(kept(text, r#"{"lang":"Spanish"}"#), format!("# lang: es\n{text}"));
        assert!(kept(text, r#"{"flip":true}"#).starts_with("word\tclue\ncat\tgato"));
        assert!(kept(text, r#"{"as-written":true}"#).contains(r#""word":"gato (m)""#));
        assert!(kept("quick, fast\trapide\n", r#"{"commas":"forms"}"#).contains(r#""forms":["#));
    }
}
