//! Mending, adding and removing one row of a list, whatever file it came from.

use gamekit::World;
use hangman_rules::parse_word;
use lexicon::{Entry, List, ListSettings, tidy};
use serde::Deserialize;
use ts_rs::TS;

use super::preview::read;
use super::text_form::text_of;
use crate::{Error, Request};

/// The list in a file as the easiest text, with at most one row changed.
#[derive(Deserialize, TS)]
pub struct EditRow {
    reading: ListSettings,
    /// The row to take out, by its place in the preview.
    old: Option<usize>,
    /// What goes in its place, or else at the end of its section.
    new: Option<TypedRow>,
    /// The file. It may be empty.
    #[serde(skip)]
    pub file: Vec<u8>,
}

/// What a person types for an entry.
#[derive(Deserialize, TS)]
struct TypedRow {
    word: String,
    clue: String,
    note: String,
    section: String,
}

impl Request for EditRow {
    type Answer = String;

    fn run(self, _: &World) -> Result<String, Error> {
        let list =
            if self.file.is_empty() { List::default() } else { read(&self.file, &self.reading)? };
        let language = list.language().or(self.reading.language.as_ref());
        let mut entries = Vec::from_iter(list.entries_by_section());
        let old = self.old.filter(|&at| at < entries.len()).map(|at| (at, entries.remove(at)));
        if let Some(TypedRow { word, clue, note, section }) = self.new {
            let word = parse_word(&word).map_err(Error::Refused)?;
            let [clue, note, section] = [clue, note, section].map(|it| tidy(&it).into_owned());
            let place = old.as_ref().filter(|(_, old)| old.section == section).map(|(at, _)| *at);
            let place =
                place.or_else(|| Some(entries.iter().rposition(|it| it.section == section)? + 1));
            let entry = match old.map(|(_, old)| old) {
                // A word that is left as it was keeps its forms and its reading.
                Some(old) if old.as_written() == word => Entry { note, ..old },
                old => {
                    let entry = Entry::parse(&word, &language.cloned().unwrap_or_default());
                    // A note that stood in the old word's brackets gives way to the new word's.
                    let is_stale =
                        old.is_some_and(|old| old.note == note && old.as_written().contains(&note));
                    if note.is_empty() || is_stale { entry } else { Entry { note, ..entry } }
                }
            };
            entries.insert(place.unwrap_or(entries.len()), Entry { clue, section, ..entry });
        }
        Ok(if entries.is_empty() { String::new() } else { text_of(language, entries) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn edited(
        text: &str,
        old: Option<usize>,
        new: Option<[&str; 4]>,
    ) -> Result<Vec<String>, Error> {
        let new = new.map(|cells| {
            let [word, clue, note, section] = cells.map(String::from);
            TypedRow { word, clue, note, section }
        });
        let edit = EditRow { reading: ListSettings::default(), old, new, file: text.into() };
        let text = edit.run(&crate::empty_world())?;
        let list = read(text.as_bytes(), &ListSettings::default()).unwrap_or_default();
        Ok(list
            .entries()
            .map(|it| [it.word, it.clue, it.note, it.section, it.reading].join("|"))
            .collect())
    }

    #[test]
    fn a_row_is_added_to_its_section_and_mended_in_its_place_with_nothing_else_lost() {
        let table = "word\tclue\tunit\nder Hund\tdog\tPets\ndas Bett\tbed\tHome\n";
        assert_eq!(
            edited(table, None, Some(["die Katze", "cat = puss", "", "Pets"])).unwrap(),
            ["der Hund|dog||Pets|", "die Katze|cat = puss||Pets|", "das Bett|bed||Home|"]
        );
        assert_eq!(edited(table, Some(0), None).unwrap(), ["das Bett|bed||Home|"]);
        let kanji = "kanji,kana,english\n山,やま,hill\n川,かわ,river\n";
        assert_eq!(
            edited(kanji, Some(0), Some(["山", "mountain", "", ""])).unwrap(),
            ["山|mountain|||やま", "川|river|||かわ"]
        );
        assert_eq!(
            edited("gato (m) = cat", Some(0), Some(["gata (f)", "cat", "m", ""])).unwrap(),
            ["gata|cat|f||"]
        );
        assert!(edited("", None, Some(["42", "", "", ""])).is_err());
        assert!(edited("fern", Some(0), None).unwrap().is_empty());
    }
}
