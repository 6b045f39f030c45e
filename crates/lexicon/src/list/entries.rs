//! The words and clues of a list: cleaned, checked, without repeats, and packed tightly.

use std::fmt;
use std::hash::BuildHasher;

use hashbrown::{DefaultHashBuilder, HashSet};

use super::Problem;
use crate::Language;
use crate::{has_letter, tidy};

const MOST_ENTRIES: usize = 2_000_000;
pub const LONGEST_ENTRY: usize = 100;
/// Skipped lines beyond these are only counted.
const MOST_REPORTED: usize = 10_000;

/// Why a line gave no entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skip {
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
pub fn playable(word: &str) -> Result<(), Skip> {
    if word.len() > LONGEST_ENTRY && word.chars().nth(LONGEST_ENTRY).is_some() {
        return Err(Skip::TooLong);
    }
    if has_letter(word) { Ok(()) } else { Err(Skip::NoLetter) }
}

/// All words and clues in one string: a million entries cost few allocations.
#[derive(Debug, Default)]
pub struct Entries {
    text: String,
    spans: Vec<Span>,
    /// The first skipped lines, by number.
    pub skipped: Vec<(u32, Skip)>,
    pub skipped_count: usize,
}

/// Where an entry is in the text of [`Entries`], and on which line of its file.
#[derive(Clone, Copy, Debug)]
struct Span {
    word: u32,
    clue: u32,
    end: u32,
    line: u32,
}

impl Entries {
    #[expect(clippy::len_without_is_empty, reason = "a list is never empty")]
    pub fn len(&self) -> usize {
        self.spans.len()
    }

    /// A word and its clue.
    fn get(&self, index: usize) -> (&str, &str) {
        let Span { word, clue, end, .. } = self.spans[index];
        (&self.text[word as usize..clue as usize], &self.text[clue as usize..end as usize])
    }

    /// Each word and its clue, from the one at `first`.
    pub fn starting_at(&self, first: usize) -> impl Iterator<Item = (&str, &str)> {
        (first..self.len()).map(|index| self.get(index))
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
}

impl Collector {
    /// Makes room for all of `text` at once.
    pub(super) fn for_text(text: &str, language: Option<&Language>) -> Self {
        let entries = Entries { text: String::with_capacity(text.len()), ..Entries::default() };
        Self { entries, language: language.cloned().unwrap_or_default() }
    }

    pub(super) fn add(&mut self, line: u32, word: &str, clue: &str) -> Result<(), Problem> {
        let word = tidy(word);
        if let Err(why) = playable(&word) {
            self.skip(line, why);
            return Ok(());
        }
        let Entries { text, spans, .. } = &mut self.entries;
        let [word, clue, end] = [&*word, &tidy(clue), ""].map(|part| {
            text.push_str(part);
            (text.len() - part.len()) as u32
        });
        spans.push(Span { word, clue, end, line });
        // This bounds the memory of a file that is mostly repeats.
        if spans.len() > MOST_ENTRIES / 2 * 3 { self.drop_repeats() } else { Ok(()) }
    }

    pub(super) fn skip(&mut self, line: u32, why: Skip) {
        self.entries.skipped_count += 1;
        if self.entries.skipped.len() < MOST_REPORTED {
            self.entries.skipped.push((line, why));
        }
    }

    pub(super) fn finish(mut self) -> Result<Entries, Problem> {
        self.drop_repeats().map(|()| self.entries)
    }

    /// Sorts by hash, since a hash table of a million words spends its time on cache misses.
    fn drop_repeats(&mut self) -> Result<(), Problem> {
        let hasher = DefaultHashBuilder::default();
        let folded = |index: u32| self.language.fold(self.entries.get(index as usize).0);
        let key = |index: u32| hasher.hash_one(folded(index)) << 32 | u64::from(index);
        let mut keys: Vec<u64> = (0..self.entries.len() as u32).map(key).collect();
        keys.sort_unstable();

        let mut is_repeat = vec![false; keys.len()];
        for alike in keys.chunk_by(|a, b| a >> 32 == b >> 32).filter(|alike| alike.len() > 1) {
            let mut seen = HashSet::new();
            for index in alike.iter().map(|&key| key as u32) {
                is_repeat[index as usize] = !seen.insert(folded(index));
            }
        }
        let mut is_repeat = is_repeat.into_iter();
        let Entries { spans, skipped, skipped_count, .. } = &mut self.entries;
        let repeats = spans.extract_if(.., |_| is_repeat.next() == Some(true));
        for (place, span) in repeats.enumerate() {
            *skipped_count += 1;
            skipped.extend((place < MOST_REPORTED).then_some((span.line, Skip::Repeat)));
        }
        skipped.sort_by_key(|&(line, _)| line);
        skipped.truncate(MOST_REPORTED);
        match spans.len() {
            ..=MOST_ENTRIES => Ok(()),
            _ => Err("it has more than the limit of 2 million entries".into()),
        }
    }
}
