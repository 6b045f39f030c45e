//! A list once it is understood.

use std::borrow::Cow;

use hashbrown::{HashMap, HashSet};
use text::t;

use super::format::{ColumnLayout, Format};
use super::limits::{Skip, excerpt};
use super::problem::Problem;
use crate::{Entry, Language, tidy};

/// Parts the other right answers in a stored line.
pub(super) const OR: &str = " / ";
/// Parts the forms in a stored line. No tidy text has it.
pub(super) const THEN: &str = "\x1f";
/// Parts a section from the one that it is in, as in Anki.
pub(super) const WITHIN: &str = "::";

/// The entries of a pack or a file, in their order.
#[derive(Clone, Debug, Default)]
pub struct List {
    /// A line for each entry, in the form of a pack, so a million entries cost few allocations.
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

pub(super) const FIELDS: usize = 11;

/// The fields of the line at `start`: word, difficulty, clue, section, note, also, written,
/// forms, reading, labels, example.
pub(super) fn fields<const N: usize>(text: &str, start: u32) -> [&str; N] {
    let mut rest = &text[start as usize..];
    [(); N].map(|()| {
        let end = rest.bytes().position(|byte| matches!(byte, b'\t' | b'\n')).unwrap_or(rest.len());
        let (field, after) = rest.split_at(end);
        rest = after.strip_prefix('\t').unwrap_or("");
        field
    })
}

/// The entry on the line at `start`, without its section.
pub(super) fn entry_at(text: &str, start: u32) -> Entry {
    let [word, _, clue, _, note, also, written, forms, reading, labels, example] =
        fields(text, start);
    let [also, forms, labels] = [(also, OR), (forms, THEN), (labels, THEN)].map(|(all, glue)| {
        all.split(glue).filter(|part| !part.is_empty()).map(String::from).collect()
    });
    let [note, written, reading, example] = [note, written, reading, example].map(String::from);
    Entry { also, note, written, forms, reading, labels, example, ..Entry::new(word, clue) }
}

/// Adds the line that has these [`fields`].
pub(super) fn write(text: &mut String, parts: [&str; FIELDS]) {
    let last = parts.iter().rposition(|part| !part.is_empty()).unwrap_or(0);
    for (at, part) in parts[..=last].iter().enumerate() {
        text.push_str(part);
        text.push(if at < last { '\t' } else { '\n' });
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

    /// Entries that are ours, and so need no checking. Their other parts are left out.
    pub(crate) fn made_of(entries: &[Entry], language: Language) -> Self {
        let (mut text, mut list) = (String::new(), Self::default());
        for Entry { word, clue, note, also, section, .. } in entries {
            let (start, section) = (text.len() as u32, list.section_names.number(section));
            list.places.push(EntryPlace { start, section });
            write(&mut text, [word, "", clue, "", note, &also.join(OR), "", "", "", "", ""]);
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
        Entry { section: self.section_names.name(section).into(), ..entry_at(&self.text, start) }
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

    /// Sentences on how it was read, by which a misreading would show. The first follows its name.
    pub fn account(&self) -> Vec<String> {
        let (count, format) = (self.len(), self.format.describe(self.layout));
        let tag = self.language.as_ref().map(Language::to_string);
        let language = tag.map(|language| t!(list_account_language, language)).unwrap_or_default();
        let mut lines = vec![text::sentences([t!(list_account, count, format), language])];
        lines.extend(self.format.omissions());
        lines.extend(self.account_of_commas());
        let count = self.lost_pictures;
        lines.extend((count > 0).then(|| t!(list_account_pictures, count)));
        let section = |(name, count): (&str, usize)| t!(list_account_section, name, count);
        lines.extend(self.sections().into_iter().map(section));
        let skipped =
            |(line, why): &(u32, Skip)| t!(list_account_skipped, line, why = why.to_string());
        lines.extend(self.skipped.iter().map(skipped));
        let count = self.skipped_count - self.skipped.len();
        lines.extend((count > 0).then(|| t!(list_account_more_skipped, count)));
        lines
    }

    /// How many entries were taken for forms and how many for synonyms, each with an example.
    fn account_of_commas(&self) -> impl Iterator<Item = String> {
        let [mut forms, mut synonyms] = [(0_usize, ""); 2];
        for place in &self.places {
            let [word, _, _, _, _, also, _, parts] = fields(&self.text, place.start);
            let first_part =
                word.split_once([',', ';', '，', '、', '،']).map(|(first, _)| first.trim());
            let (count, example) = match first_part {
                _ if !parts.is_empty() => &mut forms,
                Some(first) if also.split(OR).any(|other| other == first) => &mut synonyms,
                _ => continue,
            };
            (*count, *example) = (*count + 1, if *count == 0 { word } else { *example });
        }
        let forms =
            (forms.0 > 0).then(|| t!(list_account_forms, count = forms.0, example = forms.1));
        let (count, example) = synonyms;
        forms.into_iter().chain((count > 0).then(|| t!(list_account_synonyms, count, example)))
    }

    fn all_appearances(&self) -> &[EntryPlace] {
        if self.appearances.is_empty() { &self.places } else { &self.appearances }
    }
}

/// Leaves in `lists` only the sections that are `wanted`; with none wanted, everything.
///
/// Case does not matter, and a section brings those within it. Where no section has just that
/// name, whole words of one will do: "week 4" for "Week 4: Food", but not for "Week 40".
pub fn keep_sections(lists: &mut [&mut List], wanted: &[String]) -> Result<(), Problem> {
    if wanted.is_empty() {
        return Ok(());
    }
    let mut seen = HashSet::new();
    let known = lists.iter().flat_map(|list| list.sections()).map(|(name, _)| name);
    let known: Vec<_> = known.filter(move |name| seen.insert(*name)).map(String::from).collect();
    let spellings: [fn(&str) -> String; 3] = [
        |name| format!("\n{name}{WITHIN}").to_lowercase(),
        |name| format!("{WITHIN}{name}{WITHIN}").to_lowercase(),
        |name| {
            let words = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
            format!(" {} ", words.collect::<Vec<_>>().join(" ").to_lowercase())
        },
    ];
    let mut chosen = HashSet::new();
    for name in wanted {
        let matching = spellings.iter().map(|spelled| {
            let part = spelled(&tidy(name));
            known.iter().filter(|known| spelled(known).contains(&part)).collect::<Vec<_>>()
        });
        let Some(found) = matching.into_iter().find(|found| !found.is_empty()) else {
            return Err(Problem::NoSuchSection { name: excerpt(name, 60), names: known.clone() });
        };
        chosen.extend(found.into_iter().map(String::as_str));
    }
    for list in lists {
        let is_chosen =
            |place: &EntryPlace| chosen.contains(list.section_names.name(place.section));
        let kept: Vec<_> = list.all_appearances().iter().copied().filter(is_chosen).collect();
        let mut seen = HashSet::new();
        list.places = kept.iter().copied().filter(|place| seen.insert(place.start)).collect();
        list.appearances = kept;
    }
    Ok(())
}
