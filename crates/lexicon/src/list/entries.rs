//! A list once it is understood.

use std::borrow::Cow;
use std::sync::OnceLock;

use hashbrown::HashMap;

use super::format::{ColumnLayout, Format};
use super::limits::{Skip, excerpt};
use super::packed::{OR, PackedEntry, fields};
use crate::{Entry, Language};

/// Parts a section from the one that it is in, as in Anki.
pub(super) const WITHIN: &str = "::";

/// The name of a section that is part of another. Either may have none.
pub(super) fn within(outer: &str, inner: &str) -> String {
    let glue = if outer.is_empty() || inner.is_empty() { "" } else { WITHIN };
    [&excerpt(outer, 100), glue, &excerpt(inner, 100)].concat()
}

/// The entries of a pack or a file, in their order.
#[derive(Clone, Debug, Default)]
pub struct List {
    /// A [`PackedEntry`] on each line.
    pub(super) text: Cow<'static, str>,
    /// A whole pack's are found when first needed, since a start opens twenty and reads one.
    pub(super) places: OnceLock<Vec<EntryPlace>>,
    /// How many those will be.
    pub(super) pack_size: usize,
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
    /// The lines of a pack after its first, without any sections.
    pub(crate) fn built_in(text: &'static str, pack_size: usize, language: Language) -> Self {
        Self { text: text.into(), pack_size, language: Some(language), ..Self::default() }
    }

    /// Those of a pack's entries whose difficulty `is_wanted`, in their sections.
    pub(crate) fn graded(self, is_wanted: impl Fn(&str) -> bool) -> Self {
        let mut section_names = SectionNames::default();
        let place = |&EntryPlace { start, .. }: &EntryPlace| {
            let [_, grade, _, section] = fields(&self.text, start);
            is_wanted(grade).then(|| EntryPlace { start, section: section_names.number(section) })
        };
        let places = Vec::from_iter(self.places().iter().filter_map(place)).into();
        Self { places, section_names, ..self }
    }

    pub(super) fn places(&self) -> &[EntryPlace] {
        self.places.get_or_init(|| {
            let ends = self.text.trim_ascii_end().match_indices('\n');
            ends.map(|(end, _)| EntryPlace { start: end as u32 + 1, section: 0 }).collect()
        })
    }

    /// Built-in entries, which need no checking. They have no forms, readings or examples.
    pub(crate) fn made_of(entries: &[Entry], language: Language) -> Self {
        let (mut text, mut places, mut list) = (String::new(), Vec::new(), Self::default());
        for Entry { word, clue, note, also, section, .. } in entries {
            let (start, section) = (text.len() as u32, list.section_names.number(section));
            places.push(EntryPlace { start, section });
            let also = &also.join(OR);
            PackedEntry { word, clue, note, also, ..PackedEntry::default() }.write(&mut text);
        }
        Self { text: text.into(), places: places.into(), language: Some(language), ..list }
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
        self.places.get().map_or(self.pack_size, Vec::len)
    }

    /// Only a choice of difficulty or sections leaves a list empty.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The entry at `index`.
    ///
    /// # Panics
    /// If `index` is not below [`Self::len`].
    pub fn entry(&self, index: usize) -> Entry {
        self.listed(&self.places()[index])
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
        self.places().iter().map(|place| {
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
        if self.appearances.is_empty() { self.places() } else { &self.appearances }
    }
}
