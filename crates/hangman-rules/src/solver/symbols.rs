//! Letters as small numbers.

use hashbrown::HashMap;
use lexicon::{Alphabet, Letter, Word};

/// A letter, by its place among the [`Symbols`].
pub(super) type Symbol = u32;

/// Letters and their symbols. The letters a to z come first, so ties fall alphabetically.
pub(super) struct Symbols {
    letters: Vec<Letter>,
    numbers: HashMap<Letter, Symbol>,
}

impl Symbols {
    pub(super) fn new(alphabet: &Alphabet) -> Self {
        let mut symbols = Self { letters: Vec::new(), numbers: HashMap::new() };
        for key in Word::new("abcdefghijklmnopqrstuvwxyz", alphabet).keys() {
            symbols.learn(key);
        }
        symbols
    }

    pub(super) fn learn(&mut self, letter: &Letter) -> Symbol {
        *self.numbers.entry(letter.clone()).or_insert_with(|| {
            self.letters.push(letter.clone());
            self.letters.len() as Symbol - 1
        })
    }

    /// All letters that were never learned share a symbol, which no word has.
    pub(super) fn of(&self, letter: &Letter) -> Symbol {
        self.numbers.get(letter).copied().unwrap_or(Symbol::MAX)
    }

    pub(super) fn letter(&self, symbol: Symbol) -> &Letter {
        &self.letters[symbol as usize]
    }

    pub(super) fn len(&self) -> usize {
        self.letters.len()
    }
}

/// A hash of a sequence, the same on every machine. With 64 bits, a million different ones have
/// a collision once in 40 million runs.
pub(super) fn digest(numbers: impl IntoIterator<Item = impl Into<u64>>) -> u64 {
    numbers.into_iter().fold(0, |digest, number| {
        let spread = (digest ^ number.into()).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let mixed = (spread ^ spread >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93);
        mixed ^ mixed >> 32
    })
}
