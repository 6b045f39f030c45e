//! The words and clues of a list: cleaned, checked, without repeats, and packed tightly.

use std::borrow::Cow;
use std::fmt;
use std::hash::BuildHasher;

use hashbrown::hash_table::Entry;
use hashbrown::{DefaultHashBuilder, HashTable};

use super::Problem;
use crate::letters::{Language, has_letter, tidy};

const MOST_ENTRIES: usize = 2_000_000;
const LONGEST_ENTRY: usize = 100;
/// Skipped lines beyond these are only counted.
const MOST_REPORTED: usize = 10_000;

/// Why a line gave no entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Skip {
    NoLetter,
    TooLong,
    Repeat,
    NoWord,
    Heading,
    ExtraColumns,
    Cloze,
}

impl fmt::Display for Skip {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NoLetter => write!(f, "it has no letter to guess"),
            Self::TooLong => write!(f, "it is longer than {LONGEST_ENTRY} characters"),
            Self::Repeat => write!(f, "it repeats an earlier word"),
            Self::NoWord => write!(f, "its word column is empty"),
            Self::Heading => write!(f, "it looks like a heading"),
            Self::ExtraColumns => {
                write!(f, "it has more columns than the header; quote its fields")
            }
            Self::Cloze => write!(f, "it is a cloze note, with no word of its own"),
        }
    }
}

/// Whether a tidy word can be a secret.
pub(crate) fn playable(word: &str) -> Result<(), Skip> {
    if word.len() > LONGEST_ENTRY && word.chars().nth(LONGEST_ENTRY).is_some() {
        return Err(Skip::TooLong);
    }
    if has_letter(word) { Ok(()) } else { Err(Skip::NoLetter) }
}

/// All words and clues in one string: a million entries cost two allocations.
#[derive(Debug, Default)]
pub(crate) struct Entries {
    text: String,
    /// Where each entry's word and clue end in `text`.
    ends: Vec<(u32, u32)>,
    /// The first skipped lines, by number.
    pub(crate) skipped: Vec<(u32, Skip)>,
    pub(crate) skipped_count: usize,
}

impl Entries {
    pub(crate) fn len(&self) -> usize {
        self.ends.len()
    }

    /// A word and its clue.
    pub(crate) fn get(&self, index: usize) -> (&str, &str) {
        let start = index.checked_sub(1).map_or(0, |before| self.ends[before].1) as usize;
        let (word, clue) = (self.ends[index].0 as usize, self.ends[index].1 as usize);
        (&self.text[start..word], &self.text[word..clue])
    }

    pub(super) fn require_some(&self) -> Result<(), Problem> {
        match self.skipped.first() {
            _ if self.len() > 0 => Ok(()),
            Some((line, why)) => {
                Err(format!("it has no usable entry; line {line} was skipped, as {why}").into())
            }
            None => Err("it has no usable entry".into()),
        }
    }
}

pub(super) struct Collector {
    entries: Entries,
    language: Language,
    /// Indices of entries, found by their lower-case words.
    seen: HashTable<u32>,
    hasher: DefaultHashBuilder,
}

impl Collector {
    /// Makes room for the lines of `text` at once, since growing the table would rehash it.
    pub(super) fn for_text(text: &str, language: Option<&Language>) -> Self {
        let lines = (memchr::memchr_iter(b'\n', text.as_bytes()).count() + 1).min(MOST_ENTRIES);
        let entries = Entries {
            text: String::with_capacity(text.len()),
            ends: Vec::with_capacity(lines),
            ..Entries::default()
        };
        let language = language.cloned().unwrap_or_default();
        Self {
            entries,
            language,
            seen: HashTable::with_capacity(lines),
            hasher: DefaultHashBuilder::default(),
        }
    }

    pub(super) fn add(&mut self, line: u32, word: &str, clue: &str) -> Result<(), Problem> {
        let word = tidy(word);
        match playable(&word).and_then(|()| self.claim(&word)) {
            Ok(()) if self.entries.len() == MOST_ENTRIES => {
                return Err("it has more than the limit of 2 million entries".into());
            }
            Ok(()) => {
                let Entries { text, ends, .. } = &mut self.entries;
                text.push_str(&word);
                let word_end = text.len() as u32;
                text.push_str(&tidy(clue));
                ends.push((word_end, text.len() as u32));
            }
            Err(why) => self.skip(line, why),
        }
        Ok(())
    }

    /// Reserves `word` for the next entry, unless an earlier one has it.
    fn claim(&mut self, word: &str) -> Result<(), Skip> {
        let folded = self.language.fold(word);
        let earlier =
            |index: &u32| -> Cow<str> { self.language.fold(self.entries.get(*index as usize).0) };
        let rehash = |index: &u32| self.hasher.hash_one(earlier(index));
        match self.seen.entry(
            self.hasher.hash_one(&folded),
            |index| earlier(index) == folded,
            rehash,
        ) {
            Entry::Occupied(_) => Err(Skip::Repeat),
            Entry::Vacant(slot) => {
                slot.insert(self.entries.len() as u32);
                Ok(())
            }
        }
    }

    pub(super) fn skip(&mut self, line: u32, why: Skip) {
        self.entries.skipped_count += 1;
        if self.entries.skipped.len() < MOST_REPORTED {
            self.entries.skipped.push((line, why));
        }
    }

    pub(super) fn finish(self) -> Entries {
        self.entries
    }
}
