//! Reading result codes, which may come by the thousand and from anybody.

use std::collections::hash_map::{Entry, HashMap};
use std::sync::Arc;

use data_encoding::BASE32_NOPAD;
use jiff::civil::DateTime;
use lexicon::list::{LONGEST_ENTRY, playable};

use super::code::{Asked, BRIEF, LONGEST_NAME, Miss, PREFIX, Submission, VERSION};
use super::envelope::{self, DecodeError};
use super::fields::{MOST_WORDS, Settings, cut, split};

/// Room for the largest homework, with the longest answer to each word.
const MOST_BYTES: usize = 1 << 20;

/// Every code repeats its homework's words. This checks and holds them just once.
#[derive(Default)]
pub(crate) struct CodeReader {
    /// By the homework's id, and the lines of its settings and words.
    asked: HashMap<(u32, String), Arc<Asked>>,
}

impl CodeReader {
    /// The result in a code that is just as it was made.
    pub(crate) fn read(&mut self, code: &str) -> Option<Submission> {
        self.unpack(code.strip_prefix(PREFIX)?.as_bytes(), &mut 0).ok()
    }

    /// The result with which `symbols` begin. What is unpacked, even in vain, is charged to `budget`.
    pub(crate) fn unpack(
        &mut self,
        symbols: &[u8],
        budget: &mut usize,
    ) -> Result<Submission, DecodeError> {
        let (text, length) = envelope::open(symbols, &BASE32_NOPAD, MOST_BYTES, budget)?;
        if version_of(text.split('\n').nth(1).unwrap_or_default()) > VERSION {
            return Err(DecodeError::LaterVersion);
        }
        let code = format!("{PREFIX}{}", String::from_utf8_lossy(&symbols[..length]));
        self.read_text(&text, code.into()).ok_or(DecodeError::Altered)
    }

    /// How many different homeworks it has met.
    pub(crate) fn homeworks(&self) -> usize {
        self.asked.len()
    }

    /// Whose a damaged code seems to be, if its start can still be read.
    pub(crate) fn pupil_in(symbols: &[u8]) -> Option<String> {
        let text = envelope::peek(symbols, &BASE32_NOPAD, 4 * LONGEST_NAME + 50);
        Some(read_heading(text.split_once('\n')?.0)?.0)
    }

    fn read_text(&mut self, text: &str, code: Arc<str>) -> Option<Submission> {
        let mut lines = text.split('\n');
        let (pupil, go, at, homework, tag) = read_heading(lines.next()?)?;
        let (settings, words) = (lines.next()?, lines.next()?);
        let asked = match self.asked.entry((homework, format!("{settings}\n{words}"))) {
            Entry::Occupied(known) => Arc::clone(known.get()),
            Entry::Vacant(new) => Arc::clone(new.insert(read_asked(settings, words)?.into())),
        };
        let misses = lines.map(|line| read_miss(line, asked.words.len()));
        let misses: Arc<[_]> = misses.take(asked.words.len() + 1).collect::<Option<_>>()?;
        let is_in_order = misses.is_sorted_by(|one, next| one.index < next.index);
        is_in_order.then_some(Submission { pupil, tag, go, at, homework, asked, misses, code })
    }
}

/// The text inside a code that has been read before.
pub(super) fn unsealed(code: &str) -> String {
    let symbols = code.strip_prefix(PREFIX).unwrap_or_default().as_bytes();
    envelope::open(symbols, &BASE32_NOPAD, MOST_BYTES, &mut 0).unwrap_or_default().0
}

fn letters_of(settings: &str) -> &str {
    settings.rsplit('\t').next().unwrap_or_default()
}

/// The number that ends the settings. Version 1 has none.
fn version_of(settings: &str) -> u32 {
    letters_of(settings).trim_start_matches(char::is_alphabetic).parse().unwrap_or(1)
}

/// The pupil, the number of the go, its time, the homework and the tag.
fn read_heading(line: &str) -> Option<(String, u16, DateTime, u32, u32)> {
    let untagged = || split(line).map(|[pupil, go, at, homework]| [pupil, go, at, homework, "0"]);
    let [pupil, go, at, homework, tag] = split(line).or_else(untagged)?;
    let pupil = Some(cut(pupil, LONGEST_NAME)).filter(|pupil| !pupil.is_empty())?;
    let hex = |digits| u32::from_str_radix(digits, 16).ok();
    Some((pupil, go.parse().ok()?, at.parse().ok()?, hex(homework)?, hex(tag)?))
}

fn read_asked(settings: &str, words: &str) -> Option<Asked> {
    let words = words.split('\t').take(MOST_WORDS + 1);
    let words: Vec<String> = words.map(|word| lexicon::tidy(word).into()).collect();
    if words.len() > MOST_WORDS || words.iter().any(|word| playable(word).is_err()) {
        return None;
    }
    let (version, is_brief) = (version_of(settings), letters_of(settings).contains(BRIEF));
    Some(Asked { settings: Settings::read(settings)?, version, is_brief, words })
}

fn read_miss(line: &str, words: usize) -> Option<Miss> {
    let mut fields = line.split('\t');
    let (index, near, typed) = (fields.next()?.parse().ok()?, fields.next()?, fields.next()?);
    (index < words).then(|| Miss {
        index,
        typed: cut(typed, LONGEST_ENTRY).into(),
        is_near: near == "n",
    })
}
