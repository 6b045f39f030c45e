//! Making entries of cells: cleaned, checked, merged where a word comes again, and packed tightly.

use std::borrow::Cow;
use std::hash::BuildHasher;

use hashbrown::{DefaultHashBuilder, HashSet};

use super::context::PartedEntries;
use super::entries::{List, Listing, OR, THEN, entry_at, fields, write};
use super::format::{ColumnLayout, Format};
use super::limits::{LONGEST_ENTRY, MOST_ENTRIES, Skip, excerpt, playable};
use super::merge::{Draft, Echo, echoes};
use super::problem::Problem;
use super::settings::ListSettings;
use crate::words::{Kinship, may_hold_reading, split_readings};
use crate::{Commas, Entry, Language, tidy};

/// Skipped lines beyond these are only counted.
const MOST_REPORTED: usize = 10_000;
const MOST_SECTIONS: usize = 100_000;
/// A cell of more bytes holds no word, however long its note.
const LONGEST_CELL: usize = LONGEST_ENTRY * 20;
/// Taking a word apart is as much work as reading so many rows, and so is each further slash or
/// bracket in every so many bytes of it.
const PARSING: (usize, usize) = (3, 32);

/// What a list says about one word, as it wrote it.
#[derive(Clone, Copy, Default)]
pub(super) struct Cells<'a> {
    pub(super) word: &'a str,
    pub(super) clue: &'a str,
    pub(super) note: &'a str,
    pub(super) also: &'a str,
}

pub(super) struct Collector {
    /// What is known so far, but for the text and the places.
    list: List,
    text: String,
    drafts: Vec<Draft>,
    /// The drafts before this one are in their final order.
    ordered: usize,
    /// The list's language, or else the default one.
    rules: Language,
    flip: bool,
    as_written: bool,
    /// What the settings say that commas part, and what the header of this table says.
    commas: Option<Commas>,
    pub(super) header_commas: Option<Commas>,
    /// The last section that had an entry with parts, and what its name says of them.
    section_commas: (u32, Option<Commas>),
    parted: PartedEntries,
    /// The cells are fields of Anki's, which may have pictures, and readings in square brackets.
    pub(super) is_anki: bool,
    /// The work that markup and words with several parts have taken, in rows.
    pub(super) extra_work: usize,
    /// For a text that was rewritten: its first line, and how far below that each line once stood.
    pub(super) renumbering: (u32, Vec<u32>),
    hasher: DefaultHashBuilder,
}

impl Collector {
    pub(super) fn new(settings: &ListSettings) -> Self {
        Self {
            list: List { language: settings.language.clone(), ..List::default() },
            text: String::new(),
            drafts: Vec::new(),
            ordered: 0,
            rules: settings.language.clone().unwrap_or_default(),
            flip: settings.flip,
            as_written: settings.as_written,
            commas: settings.commas,
            header_commas: None,
            section_commas: (0, None),
            parted: PartedEntries::default(),
            is_anki: false,
            extra_work: 0,
            renumbering: Default::default(),
            hasher: DefaultHashBuilder::default(),
        }
    }

    /// Takes the languages that the list names for its words and its clues, unless one is known.
    pub(super) fn declare(&mut self, word: Option<Language>, clue: Option<Language>) {
        if self.list.language.is_none() {
            self.list.language = if self.flip { clue } else { word };
            self.rules = self.list.language.clone().unwrap_or_default();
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

    pub(super) fn add(&mut self, line: u32, section: u32, mut cells: Cells) {
        if self.flip {
            // The note and the other answers were about the word, which is now the clue.
            cells = Cells { word: cells.clue, clue: cells.word, ..Cells::default() };
        }
        if cells.word.len() > LONGEST_CELL && cells.word.trim().len() > LONGEST_CELL {
            return self.skip(line, Skip::TooLong);
        }
        // A colon before the clue belongs to neither.
        let is_label = !cells.clue.is_empty() && !self.as_written;
        let word = cells.word.strip_suffix(':').filter(|_| is_label).unwrap_or(cells.word);
        let (word, clue) = (unbroken(word), unbroken(cells.clue));
        let (note, also) = (unbroken(cells.note), unbroken(cells.also));
        let has_readings = (self.is_anki
            && [&word, &clue, &note, &also].iter().any(|it| it.contains('[')))
            || may_hold_reading(&note);
        if word.is_empty() && !clue.is_empty() {
            self.skip(line, Skip::NoWord);
        } else if self.as_written && !has_readings {
            self.store(line, section, [&word, "", &clue, "", &note, &also, "", "", ""]);
        } else if let Some([bare, own_note]) =
            Entry::plain_parts(&word, &self.rules).filter(|_| !has_readings)
        {
            let written = if bare.len() < word.len() { &word } else { "" };
            let note = joined([own_note, &note].into_iter(), "; ");
            self.store(line, section, [bare, "", &clue, "", &note, &also, written, "", ""]);
        } else {
            self.add_parsed(line, section, [&word, &clue, &note, &also]);
        }
    }

    /// Adds an entry whose word has to be taken apart.
    fn add_parsed(&mut self, line: u32, section: u32, cells: [&str; 4]) {
        let [(word, reading), (clue, _), (note, noted_reading), (also, _)] = cells.map(|cell| {
            if self.is_anki { split_readings(cell, true) } else { (cell.into(), String::new()) }
        });
        let marks = word.bytes().filter(|byte| b"/([{".contains(byte)).count();
        self.extra_work +=
            PARSING.0 * (1 + marks.saturating_sub(1) * word.len().div_ceil(PARSING.1));
        if self.section_commas.0 != section {
            self.section_commas =
                (section, Commas::named_in(self.list.section_names.name(section)));
        }
        let (given, hinted) = (self.commas.or(self.header_commas), self.section_commas.1);
        let parse = |commas| match self.as_written {
            true => (Entry::new(&*word, ""), None),
            false => Entry::parse_as(&word, &self.rules, commas),
        };
        let (mut entry, evidence) =
            match parse(given.or(hinted.filter(|&it| it == Commas::Synonyms))) {
                // Below "Irregular verbs", the words may still be their translations.
                (_, Some(evidence))
                    if given.is_none()
                        && hinted.is_some()
                        && evidence.kinship == Kinship::Alike =>
                {
                    parse(hinted)
                }
                parsed => parsed,
            };
        let reading =
            if reading.is_empty() && note == entry.word { noted_reading } else { reading };
        if !reading.is_empty() {
            entry.reading = reading;
        }
        entry.add_note(&note);
        entry.also.extend(
            Some(also.into_owned()).filter(|also| !also.is_empty() && !entry.also.contains(also)),
        );
        entry.clue = clue.into();
        let place = self.drafts.len();
        self.store_entry(line, section, &entry);
        let is_open =
            given.is_none() && hinted != Some(Commas::Synonyms) && self.drafts.len() > place;
        if let Some(evidence) = evidence.filter(|_| is_open) {
            self.parted.add(place, evidence);
        }
    }

    /// `entry` with its parts read again, as `commas`. What other columns gave it stays.
    fn with_commas(&self, mut entry: Entry, commas: Commas) -> Entry {
        let cell = if entry.written.is_empty() { &entry.word } else { &entry.written };
        let [as_forms, as_synonyms] = [Commas::Forms, Commas::Synonyms]
            .map(|commas| Entry::parse_as(cell, &self.rules, Some(commas)).0);
        if as_forms.forms.is_empty() {
            return entry;
        }
        entry.also.retain(|other| !as_synonyms.also.contains(other));
        let Entry { word, also, written, forms, .. } =
            if commas == Commas::Forms { as_forms } else { as_synonyms };
        Entry { word, also: [also, entry.also].concat(), written, forms, ..entry }
    }

    /// Adds a word that is known to be playable, tidy, plain and in lower case.
    pub(super) fn add_bare(&mut self, line: u32, section: u32, word: &str) {
        let (start, hash) = (self.text.len() as u32, self.hasher.hash_one((word, "")) as u32);
        self.text.push_str(word);
        self.text.push('\n');
        self.drafts.push(Draft { start, section, line, hash });
    }

    /// Adds an entry whose word is not to be taken apart again.
    pub(super) fn add_whole(&mut self, line: u32, mut entry: Entry) -> Result<(), Problem> {
        let section = self.section(&entry.section)?;
        if self.flip {
            self.add(
                line,
                section,
                Cells { word: &entry.word, clue: &entry.clue, ..Cells::default() },
            );
            return Ok(());
        }
        let texts = [
            &mut entry.word,
            &mut entry.clue,
            &mut entry.note,
            &mut entry.written,
            &mut entry.reading,
        ];
        for text in texts.into_iter().chain(&mut entry.also).chain(&mut entry.forms) {
            *text = tidy(text).into();
        }
        if let Some(commas) = self.commas {
            self.extra_work += PARSING.0;
            entry = self.with_commas(entry, commas);
        }
        self.store_entry(line, section, &entry);
        Ok(())
    }

    fn store_entry(&mut self, line: u32, section: u32, entry: &Entry) {
        let Entry { word, clue, note, written, reading, .. } = entry;
        let (also, forms) = (entry.also.join(OR), entry.forms.join(THEN));
        // A clue that is the reading would be a right answer.
        let reading = if reading == clue { "" } else { reading };
        self.store(line, section, [word, "", clue, "", note, &also, written, &forms, reading]);
    }

    fn store(&mut self, line: u32, section: u32, mut parts: [&str; 9]) {
        let [word, _, clue, _, note, _, written, ..] = parts;
        if let Err(why) = playable(word) {
            return self.skip(line, why);
        }
        if Entry::repeats(word, clue) || written == clue {
            parts[2] = "";
        }
        let hash = self.hasher.hash_one((self.rules.fold(word), note)) as u32;
        self.drafts.push(Draft { start: self.text.len() as u32, section, line, hash });
        write(&mut self.text, parts);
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
        for place in std::mem::take(&mut self.parted).likely_forms() {
            let (Draft { start, section, line, .. }, count) =
                (self.drafts[place], self.drafts.len());
            self.store_entry(
                line,
                section,
                &self.with_commas(entry_at(&self.text, start), Commas::Forms),
            );
            if self.drafts.len() > count {
                self.drafts.swap_remove(place);
            }
        }
        let drafts = &mut self.drafts[self.ordered..];
        if !drafts.is_sorted_by_key(|draft| draft.line) {
            drafts.sort_by_key(|draft| draft.line);
        }
        self.ordered = self.drafts.len();
    }

    pub(super) fn finish(mut self, format: Format, layout: ColumnLayout) -> Result<List, Problem> {
        self.order();
        let mut echoes = echoes(&self.text, &self.drafts, &self.rules);
        if self.drafts.len() - echoes.len() > MOST_ENTRIES {
            return Err(Problem::TooManyEntries);
        }
        let is_elsewhere = self.merge(&mut echoes);
        echoes.sort_unstable_by_key(|echo| echo.at);
        let (mut echoes, mut seen) = (echoes.into_iter().peekable(), HashSet::new());
        self.list.places.reserve_exact(self.drafts.len() - echoes.len());
        for at in 0..self.drafts.len() {
            let Draft { start, section, line, .. } = self.drafts[at];
            let mut place = Listing { start, section };
            if let Some(echo) = echoes.next_if(|echo| echo.at as usize == at) {
                let first = self.drafts[echo.first as usize];
                place.start = first.start;
                if section == first.section || !seen.insert((echo.first, section)) {
                    if !echo.adds {
                        self.skip(line, Skip::Repeat);
                    }
                    continue;
                }
            } else {
                self.list.places.push(place);
            }
            self.list.appearances.extend(is_elsewhere.then_some(place));
        }
        self.list.skipped.sort_unstable();
        self.list.skipped.truncate(MOST_REPORTED);
        match self.list.skipped.first() {
            _ if !self.list.is_empty() => {
                Ok(List { text: self.text.into(), format, layout, ..self.list })
            }
            Some(&(line, why)) => Err(Problem::AllSkipped { line, why }),
            None => Err(Problem::NoEntry),
        }
    }

    /// Gives each word what its echoes add. Tells whether any stands in another section.
    fn merge(&mut self, echoes: &mut [Echo]) -> bool {
        echoes.sort_unstable_by_key(|echo| (echo.first, echo.at));
        let mut merged = String::new();
        for group in echoes.chunk_by(|one, other| one.first == other.first) {
            if !group.iter().any(|echo| echo.adds) {
                continue;
            }
            let first = group[0].first as usize;
            let adding = group.iter().filter(|echo| echo.adds).map(|echo| echo.at as usize);
            let lines = [first].into_iter().chain(adding);
            let lines = lines.map(|at| fields::<6>(&self.text, self.drafts[at].start));
            let clue = joined(lines.clone().map(|parts| parts[2]), "; ");
            let others = lines.map(|parts| parts[5]).filter(|also| !also.is_empty());
            let also = joined(others.flat_map(|also| also.split(OR)), OR);
            let [word, _, _, _, note, _, written, forms, reading] =
                fields(&self.text, self.drafts[first].start);
            merged.clear();
            write(&mut merged, [word, "", &clue, "", note, &also, written, forms, reading]);
            self.drafts[first].start = self.text.len() as u32;
            self.text += &merged;
        }
        let section = |at: u32| self.drafts[at as usize].section;
        echoes.iter().any(|echo| section(echo.at) != section(echo.first))
    }
}

/// A cell made tidy, with a space for each `<br>`.
fn unbroken(cell: &str) -> Cow<'_, str> {
    if cell.is_empty() {
        return cell.into();
    } else if !cell.bytes().any(|byte| byte == b'<') {
        return tidy(cell);
    }
    let breaks = ["<br>", "<br/>", "<br />", "<BR>"].into_iter();
    tidy(&breaks.fold(cell.to_owned(), |text, tag| text.replace(tag, " "))).into_owned().into()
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
    /// An English list of what `change` makes of each entry. Words that then are alike are merged.
    pub(crate) fn remade(&self, change: impl Fn(Entry) -> Entry) -> Self {
        let language = Some(Language::default());
        let mut collector = Collector::new(&ListSettings { language, ..ListSettings::default() });
        let mut numbered = (1..).zip(self.entries().map(change));
        let added = numbered.try_for_each(|(line, entry)| collector.add_whole(line, entry));
        added.and_then(|()| collector.finish(self.format.clone(), self.layout)).unwrap_or_default()
    }
}
