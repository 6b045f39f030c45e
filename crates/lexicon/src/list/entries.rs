//! A list once it is understood.

use std::borrow::Cow;

use hashbrown::HashMap;

use super::format::{ColumnLayout, Format};
use super::limits::Skip;
use super::packed::{OR, PackedEntry, fields};
use crate::{Entry, Language};

/// Parts a section from the one that it is in, as in Anki.
pub(super) const WITHIN: &str = "::";

/// The entries of a pack or a file, in their order.
#[derive(Clone, Debug, Default)]
pub struct List {
    /// A [`PackedEntry`] on each line.
    pub(super) text: Cow<'static, str>,
    pub(super) places: Vec<EntryPlace>,
    /// If any word stands in several sections: `places` with each of its appearances.
    pub(super) appearances: Vec<EntryPlace>,
    pub(super) section_names: SectionNames,
    pub(super) language: Option<Language>,
    pub(super) format: Format,
    pub(super) layout: ColumnLayout,
    pub(super) skipped: Vec<(u32, Skip)>,
    pub(super) skipped_count: usize,
    /// Pictures that stood as clues.
    pub(super) lost_pictures: usize,
}

/// Where an entry's line starts, and the number of its section.
#[derive(Clone, Copy, Debug)]
pub(super) struct EntryPlace {
    pub(super) start: u32,
    pub(super) section: u32,
}

/// A number for each name. No section at all is number 0.
#[derive(Clone, Debug, Default)]
pub(super) struct SectionNames {
    names: Vec<String>,
    numbers: HashMap<String, u32>,
}

impl SectionNames {
    pub(super) fn number(&mut self, name: &str) -> u32 {
        if name.is_empty() {
            return 0;
        }
        *self.numbers.entry_ref(name).or_insert_with(|| {
            self.names.push(name.into());
            self.names.len() as u32
        })
    }

    pub(super) fn name(&self, number: u32) -> &str {
        number.checked_sub(1).map_or("", |at| &self.names[at as usize])
    }

    pub(super) fn len(&self) -> usize {
        self.names.len()
    }
}

impl List {
    /// The lines of a pack that begin at `starts`.
    pub(crate) fn built_in(
        text: &'static str,
        starts: impl Iterator<Item = usize>,
        has_sections: bool,
        language: Language,
    ) -> Self {
        let mut section_names = SectionNames::default();
        let place = |start| {
            let name = if has_sections { fields::<4>(text, start as u32)[3] } else { "" };
            EntryPlace { start: start as u32, section: section_names.number(name) }
        };
        let (places, language) = (starts.map(place).collect(), Some(language));
        Self { text: text.into(), places, section_names, language, ..Self::default() }
    }

    /// Built-in entries, which need no checking. They have no forms, readings or examples.
    pub(crate) fn made_of(entries: &[Entry], language: Language) -> Self {
        let (mut text, mut list) = (String::new(), Self::default());
        for Entry { word, clue, note, also, section, .. } in entries {
            let (start, section) = (text.len() as u32, list.section_names.number(section));
            list.places.push(EntryPlace { start, section });
            let also = &also.join(OR);
            PackedEntry { word, clue, note, also, ..PackedEntry::default() }.write(&mut text);
        }
        Self { text: text.into(), language: Some(language), ..list }
    }

    /// The language of its words, if the settings or the list name one.
    pub fn language(&self) -> Option<&Language> {
        self.language.as_ref()
    }

    /// Whether it came from a workbook, whose sheets can be chosen.
    pub fn is_workbook(&self) -> bool {
        matches!(self.format, Format::Workbook(_))
    }

    /// How many entries it has.
    pub fn len(&self) -> usize {
        self.places.len()
    }

    /// Only a choice of difficulty or sections leaves a list empty.
    pub fn is_empty(&self) -> bool {
        self.places.is_empty()
    }

    /// The entry at `index`.
    ///
    /// # Panics
    /// If `index` is not below [`Self::len`].
    pub fn entry(&self, index: usize) -> Entry {
        self.listed(&self.places[index])
    }

    fn listed(&self, &EntryPlace { start, section }: &EntryPlace) -> Entry {
        let entry = PackedEntry::at(&self.text, start).unpack();
        Entry { section: self.section_names.name(section).into(), ..entry }
    }

    /// All its entries.
    pub fn entries(&self) -> impl ExactSizeIterator<Item = Entry> {
        (0..self.len()).map(|index| self.entry(index))
    }

    /// The same, with a word once for each section that it is in, to write the list out whole.
    pub fn entries_by_section(&self) -> impl Iterator<Item = Entry> {
        self.all_appearances().iter().map(|place| self.listed(place))
    }

    /// Each word and its clue, at no cost in copies.
    pub fn pairs(&self) -> impl ExactSizeIterator<Item = (&str, &str)> + Clone {
        self.places.iter().map(|place| {
            let [word, _, clue] = fields(&self.text, place.start);
            (word, clue)
        })
    }

    /// Each section, with the number of entries that choosing it would give.
    pub fn sections(&self) -> Vec<(&str, usize)> {
        let mut counts = vec![0; self.section_names.len() + 1];
        let mut order = Vec::new();
        for place in self.all_appearances().iter().filter(|place| place.section > 0) {
            order.extend((counts[place.section as usize] == 0).then_some(place.section));
            counts[place.section as usize] += 1;
        }
        order.into_iter().map(|at| (self.section_names.name(at), counts[at as usize])).collect()
    }

    /// The first ten thousand lines that gave no entry, by number.
    pub fn skipped(&self) -> &[(u32, Skip)] {
        &self.skipped
    }

    /// How many lines gave no entry.
    pub fn skipped_count(&self) -> usize {
        self.skipped_count
    }

    pub(super) fn all_appearances(&self) -> &[EntryPlace] {
        if self.appearances.is_empty() { &self.places } else { &self.appearances }
    }
}
