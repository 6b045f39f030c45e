//! Building a list: its entries are checked, merged where a word comes again, and packed tightly.

mod cells;
mod likely_forms;
mod merge;

use std::borrow::Cow;
use std::hash::BuildHasher;

use hashbrown::{DefaultHashBuilder, HashSet};

use super::entries::{EntryPlace, List};
use super::format::{ColumnLayout, Format};
use super::limits::{MOST_ENTRIES, Skip, excerpt, playable};
use super::packed::{OR, PackedEntry, THEN};
use super::problem::Problem;
use super::settings::ListSettings;
use crate::words::Evidence;
use crate::{Commas, Entry, Language};
pub(super) use cells::Cells;
use likely_forms::likely_forms;
use merge::{PendingEntry, Repeat, repeats};

/// Skipped lines beyond these are only counted.
const MOST_REPORTED: usize = 10_000;
const MOST_SECTIONS: usize = 100_000;

#[derive(Default)]
pub(super) struct ListBuilder {
    /// What is known so far, but for the text and the places.
    list: List,
    text: String,
    pending: Vec<PendingEntry>,
    /// The entries before this one are in their final order.
    ordered: usize,
    /// The list's language, or else the default one.
    language: Language,
    pub(super) flip: bool,
    as_written: bool,
    /// What the settings say that commas part, and what the header of this table says.
    commas: Option<Commas>,
    pub(super) header_commas: Option<Commas>,
    /// The last section that had an entry with parts, and what its name says of them.
    section_commas: (u32, Option<Commas>),
    /// The places in `pending` of entries whose parts may yet turn out to be forms.
    undecided: Vec<(usize, Evidence)>,
    /// The cells are fields of Anki's, which may have pictures, and readings in square brackets.
    pub(super) is_anki: bool,
    /// How many pictures the file has.
    pub(super) pictures: usize,
    /// A replacement character is one that the file's reader could not make out.
    pub(super) may_be_garbled: bool,
    /// The work that markup and words with several parts have taken, in rows.
    pub(super) extra_work: usize,
    /// For a text that was rewritten: its first line, and how far below that each line once stood.
    pub(super) renumbering: (u32, Vec<u32>),
    hasher: DefaultHashBuilder,
}

impl ListBuilder {
    pub(super) fn new(settings: &ListSettings) -> Self {
        Self {
            list: List { language: settings.language.clone(), ..List::default() },
            language: settings.language.clone().unwrap_or_default(),
            flip: settings.flip,
            as_written: settings.as_written,
            commas: settings.commas,
            ..Self::default()
        }
    }

    /// Takes the languages that the list names for its words and its clues, unless one is known.
    pub(super) fn declare(&mut self, word: Option<Language>, clue: Option<Language>) {
        if self.list.language.is_none() {
            self.list.language = if self.flip { clue } else { word };
            self.language = self.list.language.clone().unwrap_or_default();
        }
    }

    /// The same for languages as a file spells them. An empty name declares nothing.
    pub(super) fn declare_by_name(&mut self, word: &str, clue: &str) -> Result<(), Problem> {
        let name = excerpt(if self.flip { clue } else { word }, 60);
        if self.list.language.is_none() && !name.is_empty() {
            let language = Language::parse(&name).map_err(|_| Problem::UnknownLanguage { name })?;
            self.declare(Some(language.clone()), Some(language));
        }
        Ok(())
    }

    /// The number by which [`Self::add`] knows a section.
    pub(super) fn section(&mut self, name: &str) -> Result<u32, Problem> {
        let number = self.list.section_names.number(&excerpt(name, 200));
        match self.list.section_names.len() {
            ..=MOST_SECTIONS => Ok(number),
            _ => Err(Problem::TooManySections),
        }
    }

    /// Adds a word that is known to be playable, tidy, plain and in lower case.
    pub(super) fn add_bare(&mut self, line: u32, section: u32, word: &str) {
        let (start, hash) = (self.text.len() as u32, self.hasher.hash_one((word, "")) as u32);
        self.text.push_str(word);
        self.text.push('\n');
        self.pending.push(PendingEntry { start, section, line, hash });
    }

    fn store_entry(&mut self, line: u32, section: u32, entry: &Entry) {
        let Entry { word, clue, note, written, reading, example, .. } = entry;
        let (also, forms) = (&entry.also.join(OR), &entry.forms.join(THEN));
        // A clue that is the reading would be a right answer.
        let reading = if reading == clue { "" } else { reading };
        let labels = &entry.labels.join(THEN);
        let entry =
            PackedEntry { word, clue, note, also, written, forms, reading, labels, example };
        self.store(line, section, entry);
    }

    fn store(&mut self, line: u32, section: u32, mut entry: PackedEntry) {
        let PackedEntry { word, clue, note, written, .. } = entry;
        if let Err(why) = playable(word) {
            return self.skip(line, why);
        }
        if self.may_be_garbled && [word, clue].iter().any(|it| it.contains('\u{fffd}')) {
            return self.skip(line, Skip::Garbled);
        }
        if Entry::repeats(word, clue) || written == clue {
            entry.clue = "";
        }
        let hash = self.hasher.hash_one((self.language.fold(word), note)) as u32;
        self.pending.push(PendingEntry { start: self.text.len() as u32, section, line, hash });
        entry.write(&mut self.text);
    }

    pub(super) fn skip(&mut self, line: u32, why: Skip) {
        self.list.skipped_count += 1;
        // Lines do not come quite in order, so some more are kept than will be reported.
        if self.list.skipped.len() < MOST_REPORTED * 2 {
            let (first, below) = &self.renumbering;
            let source = below.get(line.saturating_sub(*first) as usize).map(|below| first + below);
            self.list.skipped.push((source.unwrap_or(line), why));
        }
    }

    /// Puts the entries so far in the order of their lines, since a new sheet counts from 1 again.
    /// Their neighbours now tell which of those in doubt are forms.
    pub(super) fn order(&mut self) {
        for place in likely_forms(&std::mem::take(&mut self.undecided)) {
            let PendingEntry { start, section, line, .. } = self.pending[place];
            let (entry, count) = (PackedEntry::at(&self.text, start).unpack(), self.pending.len());
            self.store_entry(line, section, &self.with_commas(entry, Commas::Forms));
            if self.pending.len() > count {
                self.pending.swap_remove(place);
            }
        }
        let pending = &mut self.pending[self.ordered..];
        if !pending.is_sorted_by_key(|entry| entry.line) {
            pending.sort_by_key(|entry| entry.line);
        }
        self.ordered = self.pending.len();
    }

    pub(super) fn finish(mut self, format: Format, layout: ColumnLayout) -> Result<List, Problem> {
        self.order();
        let mut repeats = repeats(&self.text, &self.pending, &self.language);
        if self.pending.len() - repeats.len() > MOST_ENTRIES {
            return Err(Problem::TooManyEntries);
        }
        let is_elsewhere = self.merge(&mut repeats);
        repeats.sort_unstable_by_key(|repeat| repeat.at);
        let (mut repeats, mut seen) = (repeats.into_iter().peekable(), HashSet::new());
        let mut places = Vec::with_capacity(self.pending.len() - repeats.len());
        for at in 0..self.pending.len() {
            let PendingEntry { start, section, line, .. } = self.pending[at];
            let mut place = EntryPlace { start, section };
            if let Some(repeat) = repeats.next_if(|repeat| repeat.at as usize == at) {
                let first = self.pending[repeat.first as usize];
                place.start = first.start;
                if section == first.section || !seen.insert((repeat.first, section)) {
                    if !repeat.adds {
                        self.skip(line, Skip::Repeat);
                    }
                    continue;
                }
            } else {
                places.push(place);
            }
            self.list.appearances.extend(is_elsewhere.then_some(place));
        }
        self.list.skipped.sort_unstable();
        self.list.skipped.truncate(MOST_REPORTED);
        match self.list.skipped.first() {
            _ if !places.is_empty() => {
                let places = places.into();
                let list = List { text: self.text.into(), places, format, layout, ..self.list };
                Ok(list.with_pictures(self.pictures))
            }
            Some(&(line, why)) => Err(Problem::AllSkipped { line, why }),
            None => Err(Problem::NoEntry),
        }
    }

    /// Gives each word what its repeats add. Tells whether any stands in another section.
    fn merge(&mut self, repeats: &mut [Repeat]) -> bool {
        repeats.sort_unstable_by_key(|repeat| (repeat.first, repeat.at));
        let mut merged = String::new();
        for group in repeats.chunk_by(|one, other| one.first == other.first) {
            if !group.iter().any(|repeat| repeat.adds) {
                continue;
            }
            let first = group[0].first as usize;
            let adding = group.iter().filter(|repeat| repeat.adds).map(|repeat| repeat.at as usize);
            let entry = |at: usize| PackedEntry::at(&self.text, self.pending[at].start);
            let entries = [first].into_iter().chain(adding).map(entry);
            let clue = &joined(entries.clone().map(|entry| entry.clue), "; ");
            let others = entries.map(|entry| entry.also).filter(|also| !also.is_empty());
            let also = &joined(others.flat_map(|also| also.split(OR)), OR);
            merged.clear();
            PackedEntry { clue, also, ..entry(first) }.write(&mut merged);
            self.pending[first].start = self.text.len() as u32;
            self.text += &merged;
        }
        let section = |at: u32| self.pending[at as usize].section;
        repeats.iter().any(|repeat| section(repeat.at) != section(repeat.first))
    }
}

/// The different `parts`, with `glue` between them.
fn joined<'a>(parts: impl Iterator<Item = &'a str>, glue: &str) -> Cow<'a, str> {
    let mut parts = parts.filter(|part| !part.is_empty());
    let (first, mut seen) = (parts.next().unwrap_or_default(), HashSet::new());
    let mut all = Cow::from(first);
    for part in parts.filter(|part| *part != first && seen.insert(*part)) {
        all.to_mut().extend([glue, part]);
    }
    all
}

impl List {
    /// Counts as lost the `pictures` that may have been the clues of words that now have none.
    fn with_pictures(self, pictures: usize) -> Self {
        if pictures == 0 {
            return self;
        }
        let unclued = self.pairs().filter(|(_, clue)| clue.is_empty()).count();
        // One picture above many words is a logo.
        let is_logo = pictures == 1 && unclued > 1;
        Self { lost_pictures: if is_logo { 0 } else { unclued.min(pictures) }, ..self }
    }

    /// An English list of what `change` makes of each entry. Words that then are alike are merged.
    pub(crate) fn remade(&self, change: impl Fn(Entry) -> Entry) -> Self {
        let language = Some(Language::default());
        let mut builder = ListBuilder::new(&ListSettings { language, ..ListSettings::default() });
        let mut numbered = (1..).zip(self.entries().map(change));
        let added = numbered.try_for_each(|(line, entry)| builder.add_whole(line, entry));
        added.and_then(|()| builder.finish(self.format.clone(), self.layout)).unwrap_or_default()
    }
}
