//! The known entries, in a few flat arrays, so that memory is in proportion to the list however
//! many shapes and letters it has.

use std::ops::Range;

use hashbrown::HashSet;

use super::symbols::{Symbol, digest};

/// Enough for an alphabet. Further symbols are looked for in the entries themselves.
const INDEXED: usize = 40;

/// How many entries of `length` letters are weighed at once. Beyond that, a sample stands in.
pub(super) fn most_weighed(length: usize) -> usize {
    100_000 / length.max(12)
}

#[derive(Default)]
pub(super) struct Vocabulary {
    /// By shape, and within a shape as they were added.
    entries: Vec<StoredEntry>,
    texts: String,
    keys: Vec<Symbol>,
    /// For each 64 entries and each of the first symbols, a bit for each entry that has it.
    having: Vec<[u64; INDEXED]>,
}

struct StoredEntry {
    shape: u64,
    text: Range<u32>,
    keys: Range<u32>,
}

/// A board, or one word of it, in symbols.
#[derive(Clone, Copy)]
pub(super) struct Evidence<'a> {
    /// For each letter, its key if it is revealed.
    pub(super) known: &'a [Option<Symbol>],
    pub(super) tried: &'a [Symbol],
}

impl Vocabulary {
    /// The entry can be found once the vocabulary is [`Self::indexed`].
    pub(super) fn add(&mut self, shape: &str, keys: &[Symbol], text: &str) {
        let span = |start: usize, length: usize| start as u32..(start + length) as u32;
        self.entries.push(StoredEntry {
            shape: digest(shape.bytes()),
            text: span(self.texts.len(), text.len()),
            keys: span(self.keys.len(), keys.len()),
        });
        self.texts += text;
        self.keys.extend(keys);
    }

    /// Of entries that have the same shape and keys, this keeps the first.
    pub(super) fn indexed(mut self) -> Self {
        let mut seen = HashSet::with_capacity(self.entries.len());
        let spelling = |entry: &StoredEntry| digest(self.keys[wide(&entry.keys)].iter().copied());
        self.entries.retain(|entry| seen.insert(entry.shape ^ spelling(entry).rotate_left(1)));
        drop(seen);
        self.entries.sort_by_key(|entry| entry.shape);
        self.having = vec![[0; INDEXED]; self.entries.len().div_ceil(64)];
        for (at, entry) in self.entries.iter().enumerate() {
            for &symbol in &self.keys[wide(&entry.keys)] {
                if let Some(bits) = self.having[at / 64].get_mut(symbol as usize) {
                    *bits |= 1 << (at % 64);
                }
            }
        }
        self
    }

    pub(super) fn text(&self, entry: usize) -> &str {
        &self.texts[wide(&self.entries[entry].text)]
    }

    pub(super) fn keys(&self, entry: usize) -> &[Symbol] {
        &self.keys[wide(&self.entries[entry].keys)]
    }

    /// Evenly spread entries that have about so many `letters` in all.
    pub(super) fn sample(&self, letters: usize) -> impl Iterator<Item = usize> {
        (0..self.entries.len()).step_by(self.keys.len().div_ceil(letters).max(1))
    }

    /// The entries of each shape.
    pub(super) fn by_shape(&self) -> impl Iterator<Item = Range<usize>> {
        self.entries.chunk_by(|a, b| a.shape == b.shape).scan(0, |end, group| {
            *end += group.len();
            Some(*end - group.len()..*end)
        })
    }

    /// The entries of `shape` that have the known letters, and no tried one in any other place.
    /// If they are more than can be weighed, this gives a sample from all over the list.
    pub(super) fn fitting(&self, shape: &str, Evidence { known, tried }: Evidence) -> Vec<usize> {
        let shape = digest(shape.bytes());
        let group = self.entries.partition_point(|entry| entry.shape < shape)
            ..self.entries.partition_point(|entry| entry.shape <= shape);
        // For each tried letter, what turns the bits of its row into "may fit".
        let flip = |symbol| if known.contains(&Some(symbol)) { 0 } else { u64::MAX };
        let indexed = tried.iter().filter(|&&symbol| (symbol as usize) < INDEXED);
        let flips: Vec<_> = indexed.map(|&symbol| (symbol as usize, flip(symbol))).collect();
        let agrees = |(symbol, known): (&Symbol, &Option<Symbol>)| {
            known.map_or_else(|| !tried.contains(symbol), |known| known == *symbol)
        };
        let fits = |&at: &usize| group.contains(&at) && self.keys(at).iter().zip(known).all(agrees);

        let (most, mut found) = (most_weighed(known.len()), Vec::new());
        let (blocks, stride) =
            (group.start / 64..group.end.div_ceil(64), group.len().div_ceil(most));
        for block in (0..stride).flat_map(|first| blocks.clone().skip(first).step_by(stride)) {
            let rows = &self.having[block];
            let mut bits = flips.iter().fold(!0, |bits, &(row, flip)| bits & (rows[row] ^ flip));
            while bits != 0 {
                found.extend(Some(block * 64 + bits.trailing_zeros() as usize).filter(fits));
                bits &= bits - 1;
            }
            if found.len() >= most {
                break;
            }
        }
        found
    }
}

fn wide(span: &Range<u32>) -> Range<usize> {
    span.start as usize..span.end as usize
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sample_comes_from_the_whole_of_a_long_list_and_no_entry_is_forgotten() {
        let mut vocabulary = Vocabulary::default();
        for number in (0..90_000).chain(0..10) {
            vocabulary.add("__", &[number / 300, number % 300], &number.to_string());
        }
        vocabulary.add("_ _", &[0, 0], "another shape");
        let vocabulary = vocabulary.indexed();
        let fitting = |known: [_; 2], tried: &[_]| -> Vec<u32> {
            let entries = vocabulary.fitting("__", Evidence { known: &known, tried });
            entries.into_iter().map(|entry| vocabulary.text(entry).parse().unwrap()).collect()
        };
        let sample = fitting([None, None], &[]);
        let late = sample.iter().filter(|&&number| number >= 45_000).count();
        assert!(sample.len() < most_weighed(2) + 64 && late > sample.len() * 2 / 5, "{late}");
        assert_eq!(fitting([Some(0), None], &[0, 7, 299]).len(), 297);
        assert_eq!(fitting([Some(299), Some(3)], &[3, 299]), [89_703]);
    }
}
