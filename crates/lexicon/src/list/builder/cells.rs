//! Making an entry of what a row says about one word.

use std::borrow::Cow;

use super::{ListBuilder, joined};
use crate::list::columns::forms::Forms;
use crate::list::limits::{LONGEST_ENTRY, Skip};
use crate::list::packed::PackedEntry;
use crate::list::problem::Problem;
use crate::words::{Kinship, may_hold_reading, split_readings};
use crate::{Commas, Entry, has_letter, tidy};

/// A cell of more bytes holds no word, however long its note.
const LONGEST_CELL: usize = LONGEST_ENTRY * 20;
/// Taking a word apart is as much work as reading so many rows.
const PARSING_WORK: usize = 3;
/// Each further slash or bracket adds that work again for every so many bytes of the word.
const PARSED_BYTES: usize = 32;

/// What a list says about one word, as it wrote it.
#[derive(Clone, Copy, Default)]
pub(in crate::list) struct Cells<'a> {
    pub(in crate::list) word: &'a str,
    pub(in crate::list) clue: &'a str,
    pub(in crate::list) note: &'a str,
    pub(in crate::list) also: &'a str,
    pub(in crate::list) example: &'a str,
    /// That of whichever side is asked for.
    pub(in crate::list) reading: &'a str,
    /// The parts of `word`, if they had a column each.
    pub(in crate::list) forms: Option<&'a Forms>,
}

impl ListBuilder {
    pub(in crate::list) fn add(&mut self, line: u32, section: u32, mut cells: Cells) {
        if self.flip {
            // The note and the other answers were about the word, which is now the clue.
            let Cells { word, clue, reading, .. } = cells;
            cells = Cells { word: clue, clue: word, reading, ..Cells::default() };
        }
        if cells.word.len() > LONGEST_CELL && cells.word.trim().len() > LONGEST_CELL {
            return self.skip(line, Skip::TooLong);
        }
        let is_address = cells.word.starts_with("http://") || cells.word.starts_with("https://");
        if is_address || self.is_anki && cells.clue.contains("{{c1::") {
            return self.skip(line, Skip::Aside);
        }
        // A colon before the clue belongs to neither.
        let is_label = !cells.clue.is_empty() && !self.as_written;
        let word = cells.word.strip_suffix(':').filter(|_| is_label).unwrap_or(cells.word);
        let unstyled = without_emphasis(word).filter(|_| !self.as_written);
        let (word, clue) = (tidy_cell(unstyled.as_deref().unwrap_or(word)), tidy_cell(cells.clue));
        let (note, also) = (tidy_cell(cells.note), tidy_cell(cells.also));
        let example = tidy_cell(cells.example);
        let (word, clue, note, also, example) = (&*word, &*clue, &*note, &*also, &*example);
        let needs_parsing = cells.forms.is_some()
            || !cells.reading.is_empty()
            || may_hold_reading(note)
            || self.is_anki && [word, clue, note, also, example].iter().any(|it| it.contains('['));
        let plain = if self.as_written {
            Some([word, ""])
        } else {
            Entry::plain_parts(word, &self.language)
        };
        if word.is_empty() && !clue.is_empty() {
            self.skip(line, Skip::NoWord);
        } else if let Some([bare, own_note]) = plain.filter(|_| !needs_parsing) {
            let written = if bare.len() < word.len() { word } else { "" };
            let note = &joined([own_note, note].into_iter(), "; ");
            let entry = PackedEntry { word: bare, clue, note, also, ..PackedEntry::default() };
            self.store(line, section, PackedEntry { written, example, ..entry });
        } else {
            self.add_parsed(line, section, Cells { word, clue, note, also, example, ..cells });
        }
    }

    /// Adds an entry, of tidy `cells`, whose word has to be taken apart.
    fn add_parsed(&mut self, line: u32, section: u32, cells: Cells) {
        let without_readings = |cell| match self.is_anki {
            true => split_readings(cell, true),
            false => (cell.into(), String::new()),
        };
        let [(word, reading), (clue, _), (note, noted_reading), (also, _), (example, _)] =
            [cells.word, cells.clue, cells.note, cells.also, cells.example].map(without_readings);
        let marks = word.bytes().filter(|byte| b"/([{".contains(byte)).count();
        self.extra_work +=
            PARSING_WORK * (1 + marks.saturating_sub(1) * word.len().div_ceil(PARSED_BYTES));
        if self.section_commas.0 != section {
            self.section_commas =
                (section, Commas::named_in(self.list.section_names.name(section)));
        }
        let given = self.commas.or(cells.forms.map(|_| Commas::Forms)).or(self.header_commas);
        let hinted = self.section_commas.1;
        let parse = |commas| match self.as_written {
            true => (Entry::new(&*word, ""), None),
            false => Entry::parse_as(&word, &self.language, commas),
        };
        let (mut entry, mut evidence) =
            parse(given.or(hinted.filter(|&it| it == Commas::Synonyms)));
        // Below "Irregular verbs", parts that are not alike may still be their translations.
        let look_alike = evidence.is_some_and(|evidence| evidence.kinship == Kinship::Alike);
        if look_alike && given.is_none() && hinted.is_some() {
            (entry, evidence) = parse(hinted);
        }
        let reading =
            if reading.is_empty() && note == entry.word { noted_reading } else { reading };
        if !reading.is_empty() {
            entry.reading = reading;
        }
        if !cells.reading.is_empty() {
            let (kana, bracketed) = split_readings(cells.reading, true);
            entry.reading = tidy(if bracketed.is_empty() { &kana } else { &bracketed }).into();
        }
        if let Some(forms) = cells.forms.filter(|_| given == Some(Commas::Forms)) {
            // The columns know better than a guess from the joined text.
            if entry.forms.len() != forms.words.len() {
                entry = Entry { forms: forms.words.clone(), ..Entry::new(&*word, "") };
            }
            entry.labels = forms.labels.clone();
        }
        entry.example = example.into();
        entry.add_note(&note);
        if !also.is_empty() && !entry.also.iter().any(|own| *own == also) {
            entry.also.push(also.into());
        }
        entry.clue = clue.into();
        let place = self.pending.len();
        self.store_entry(line, section, &entry);
        let is_open =
            given.is_none() && hinted != Some(Commas::Synonyms) && self.pending.len() > place;
        if let Some(evidence) = evidence.filter(|_| is_open) {
            self.undecided.push((place, evidence));
        }
    }

    /// `entry` with its parts read again, as `commas`. What other columns gave it stays.
    pub(super) fn with_commas(&self, mut entry: Entry, commas: Commas) -> Entry {
        let [as_forms, as_synonyms] = [Commas::Forms, Commas::Synonyms]
            .map(|commas| Entry::parse_as(entry.as_written(), &self.language, Some(commas)).0);
        if as_forms.forms.is_empty() {
            return entry;
        }
        entry.also.retain(|other| !as_synonyms.also.contains(other));
        let Entry { word, also, written, forms, .. } =
            if commas == Commas::Forms { as_forms } else { as_synonyms };
        entry.labels.truncate(if forms.len() == entry.labels.len() { forms.len() } else { 0 });
        Entry { word, also: [also, entry.also].concat(), written, forms, ..entry }
    }

    /// Adds an entry whose word is not to be taken apart again.
    pub(in crate::list) fn add_whole(
        &mut self,
        line: u32,
        mut entry: Entry,
    ) -> Result<(), Problem> {
        let section = self.section(&entry.section)?;
        if self.flip {
            let Entry { word, clue, .. } = &entry;
            self.add(line, section, Cells { word, clue, ..Cells::default() });
            return Ok(());
        }
        if entry.labels.len() != entry.forms.len() {
            entry.labels.clear();
        }
        let Entry { word, clue, note, written, reading, example, also, forms, labels, .. } =
            &mut entry;
        let texts = [word, clue, note, written, reading, example];
        for text in texts.into_iter().chain(also).chain(forms).chain(labels) {
            *text = tidy(text).into();
        }
        if let Some(commas) = self.commas {
            self.extra_work += PARSING_WORK;
            entry = self.with_commas(entry, commas);
        }
        self.store_entry(line, section, &entry);
        Ok(())
    }
}

/// A word that was copied from a web page, without its tags. `None` if they surround nothing, and
/// so are themselves the word.
fn without_emphasis(word: &str) -> Option<String> {
    if !word.bytes().any(|byte| byte == b'<') || !word.contains("</") {
        return None;
    }
    let tags = "<b> </b> <i> </i> <u> </u> <em> </em> <strong> </strong>".split(' ');
    let bare = tags.fold(word.replace("&nbsp;", " "), |text, tag| text.replace(tag, ""));
    has_letter(&bare).then_some(bare)
}

/// A cell made tidy, with a space for each `<br>`.
fn tidy_cell(cell: &str) -> Cow<'_, str> {
    if cell.is_empty() {
        return cell.into();
    } else if !cell.bytes().any(|byte| byte == b'<') {
        return tidy(cell);
    }
    let breaks = ["<br>", "<br/>", "<br />", "<BR>"].into_iter();
    tidy(&breaks.fold(cell.to_owned(), |text, tag| text.replace(tag, " "))).into_owned().into()
}
