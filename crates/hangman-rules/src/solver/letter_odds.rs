//! Which letters are likely in a word that the solver may not know.

use std::ops::Range;

use lexicon::{Alphabet, BLANK, Word, blanks};

use super::spelling::Spelling;
use super::symbols::Symbol;
use super::vocabulary::{Evidence, Vocabulary};

/// How many letters are learned from. The dictionary and all packs have fewer.
const MOST_LEARNED: usize = 400_000;
/// The weight given to the word being an unknown one, where each known word that fits has 1.
const UNKNOWN_WEIGHT: f32 = 0.5;
/// The weight of a known word that fits but for an ending of one, two or three letters.
const STEM_WEIGHTS: [f32; 3] = [0.5, 0.25, 0.125];
const SHORTEST_STEM: usize = 4;

pub(super) struct LetterOdds {
    spelling: Spelling,
    /// The words of which phrases are made.
    parts: Vocabulary,
    symbols: usize,
}

impl LetterOdds {
    pub(super) fn learn(vocabulary: &Vocabulary, alphabet: &Alphabet, symbols: usize) -> Self {
        let (mut spelled, mut parts) = (Vec::new(), Vocabulary::default());
        for entry in vocabulary.sample(MOST_LEARNED) {
            let (keys, text) = (vocabulary.keys(entry), vocabulary.text(entry));
            let is_plain = text.len() == keys.len();
            let shape =
                if is_plain { blanks(keys.len()) } else { Word::new(text, alphabet).shape() };
            for part in word_spans(&shape).map(|span| &keys[span]) {
                spelled.extend(part.iter().copied().map(Some).chain([None]));
                if part.len() < keys.len() {
                    parts.add(&blanks(part.len()), part, "");
                }
            }
        }
        Self { spelling: Spelling::learn(&spelled, symbols), parts: parts.indexed(), symbols }
    }

    /// The untried letters, likeliest first, judged word by word.
    pub(super) fn letters(&self, known: &Vocabulary, shape: &str, board: Evidence) -> Vec<Symbol> {
        let mut absent = vec![1.0_f32; self.symbols];
        for word in word_spans(shape).map(|span| &board.known[span]) {
            if word.contains(&None) {
                let presence = self.presence(known, Evidence { known: word, ..board });
                absent.iter_mut().zip(presence).for_each(|(absent, it)| *absent *= 1.0 - it);
            }
        }
        let mut likely: Vec<_> =
            (0..self.symbols as Symbol).filter(|symbol| !board.tried.contains(symbol)).collect();
        likely.sort_by(|&a, &b| absent[a as usize].total_cmp(&absent[b as usize]));
        likely
    }

    /// For each symbol, the chance that it is in a blank of this word: by spelling and the known
    /// words that fit; or, if none does, those that fit it but for an ending.
    fn presence(&self, vocabulary: &Vocabulary, word: Evidence) -> Vec<f32> {
        let by_spelling = self.spelling.presence(word.known, word.tried);
        let mut votes: Vec<_> = by_spelling.iter().map(|chance| chance * UNKNOWN_WEIGHT).collect();
        let mut count = |length: usize, weight: f32| {
            let (stem, mut cast) = (Evidence { known: &word.known[..length], ..word }, 0.0);
            for words in [vocabulary, &self.parts] {
                for entry in words.fitting(&blanks(length), stem) {
                    let keys = words.keys(entry);
                    let firsts = (0..length).filter(|&at| !keys[..at].contains(&keys[at]));
                    firsts.for_each(|at| votes[keys[at] as usize] += weight);
                    cast += weight;
                }
            }
            cast
        };
        let mut cast = count(word.known.len(), 1.0);
        if cast == 0.0 {
            let stems = (SHORTEST_STEM..word.known.len()).rev().zip(STEM_WEIGHTS);
            let open = stems.filter(|&(length, _)| word.known[..length].contains(&None));
            cast = open.map(|(length, weight)| count(length, weight)).sum();
        }
        votes.iter().map(|votes| votes / (UNKNOWN_WEIGHT + cast)).collect()
    }
}

/// The words of a shape, as ranges of its letters.
fn word_spans(shape: &str) -> impl Iterator<Item = Range<usize>> {
    shape.split(|c| c != BLANK).filter(|run| !run.is_empty()).scan(0, |start, run| {
        *start += run.len();
        Some(*start - run.len()..*start)
    })
}
