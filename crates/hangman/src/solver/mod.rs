//! Playing hangman well.
//!
//! A [`Solver`] sees a [`Position`], never the word. It keeps the words that it knows in a
//! [`Family`] for each shape, and searches the one that fits for the letter that loses fewest of
//! them. Where no known word fits, or several letters are as good, [`Spelling`] decides.

mod adversary;
mod coach;
mod family;
mod search;
mod spelling;

use std::cell::LazyCell;
use std::rc::Rc;

pub(crate) use adversary::Adversary;
use family::Family;
use hashbrown::HashMap;
use lexicon::{Alphabet, BLANK, Letter, Word, blanks};
use spelling::Spelling;

use crate::board::{Board, Turn};

/// With no more candidates than this, the word may well be an unknown one.
const FEW: usize = 4;
/// How many candidates the guess that the word is unknown weighs as.
const DOUBT: f32 = 0.5;

/// A letter, by its place in the solver's alphabet.
type Symbol = u32;

/// What the guesser can see.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Position {
    /// See [`Word::shape`].
    pub(crate) shape: String,
    /// For each letter of the word, its key if it is revealed.
    pub(crate) known: Vec<Option<Letter>>,
    pub(crate) tried: Vec<Letter>,
    pub(crate) lives: u32,
}

/// Letters and their symbols. The letters a to z come first, so ties fall alphabetically.
#[derive(Clone, Default)]
struct Symbols {
    letters: Vec<Letter>,
    numbers: HashMap<Letter, Symbol>,
}

impl Symbols {
    fn of(&mut self, letter: &Letter) -> Symbol {
        *self.numbers.entry(letter.clone()).or_insert_with(|| {
            self.letters.push(letter.clone());
            self.letters.len() as Symbol - 1
        })
    }

    fn spell(&mut self, word: &Word) -> Vec<Symbol> {
        word.keys().map(|key| self.of(key)).collect()
    }

    /// The known letters and the tried ones. This learns no letter, so no game changes the next.
    fn read(&self, position: &Position) -> (Vec<Option<Symbol>>, Vec<Symbol>) {
        let symbol = |letter: &Letter| self.numbers.get(letter).copied().unwrap_or(Symbol::MAX);
        let known = position.known.iter().map(|letter| letter.as_ref().map(symbol));
        (known.collect(), position.tried.iter().map(symbol).collect())
    }
}

pub(crate) struct Solver {
    alphabet: Rc<Alphabet>,
    symbols: Symbols,
    /// Whole entries, by shape.
    families: HashMap<String, Family>,
    /// The words of which phrases are made, by length.
    parts: HashMap<usize, Family>,
    /// Learned when first needed, which spares the first move, already the slowest.
    spelling: LazyCell<Spelling, Box<dyn FnOnce() -> Spelling>>,
    /// The guess for each position with many candidates. All words start in a few of these.
    openings: HashMap<Position, Letter>,
}

impl Solver {
    pub(crate) fn new<'a>(alphabet: Rc<Alphabet>, words: impl Iterator<Item = &'a str>) -> Self {
        let mut symbols = Symbols::default();
        let a_to_z = symbols.spell(&Word::new("abcdefghijklmnopqrstuvwxyz", &alphabet));
        let (mut families, mut parts) = (HashMap::<_, Family>::new(), HashMap::<_, Family>::new());
        let mut spelled = Vec::new();
        for text in words {
            // Nearly all words are plain, and a player should not wait while they are collated.
            let plain =
                text.bytes().map(|byte| a_to_z.get(byte.wrapping_sub(b'a') as usize).copied());
            let (shape, letters) = match plain.collect::<Option<Vec<_>>>() {
                Some(letters) => (blanks(letters.len()), letters),
                None => {
                    let word = Word::new(text, &alphabet);
                    (word.shape(), symbols.spell(&word))
                }
            };
            for part in word_spans(&shape).map(|span| &letters[span]) {
                spelled.extend(part.iter().copied().map(Some).chain([None]));
                if part.len() < letters.len() {
                    parts.entry(part.len()).or_default().add(part, "");
                }
            }
            families.entry(shape).or_default().add(&letters, text);
        }
        let count = symbols.letters.len();
        let spelling = LazyCell::new(Box::new(move || Spelling::learn(&spelled, count)) as _);
        Self { alphabet, symbols, families, parts, spelling, openings: HashMap::new() }
    }

    /// The best letter to try; `None` when every letter that the solver knows has been.
    pub(crate) fn guess(&mut self, position: &Position) -> Option<Letter> {
        if let Some(letter) = self.openings.get(position) {
            return Some(letter.clone());
        }
        let (known, tried) = self.symbols.read(position);
        let fitting = self
            .families
            .get(&position.shape)
            .map(|family| family.fitting(&known, &tried))
            .unwrap_or_default();
        let likely = if fitting.len() > FEW {
            Vec::new()
        } else {
            self.likely_letters(&position.shape, &known, &tried)
        };
        let symbol = match self.families.get_mut(&position.shape).filter(|_| !fitting.is_empty()) {
            Some(family) => family.choose(&fitting, position.lives, &likely),
            None => likely.first().copied(),
        };
        let letter = self.symbols.letters.get(symbol? as usize)?.clone();
        if fitting.len() > FEW {
            self.openings.insert(position.clone(), letter.clone());
        }
        Some(letter)
    }

    /// Guesses until the round is over, or no letter is left to try.
    pub(crate) fn play_out(&mut self, board: &mut Board) {
        while let Some(letter) =
            (!board.outcome().is_over()).then(|| self.guess(&board.position())).flatten()
        {
            board.turns.push(Turn::Letter(letter));
        }
    }

    /// How many known entries fit `position`.
    pub(crate) fn candidates(&self, position: &Position) -> usize {
        let (known, tried) = self.symbols.read(position);
        self.families.get(&position.shape).map_or(0, |family| family.fitting(&known, &tried).len())
    }

    /// The untried letters, likeliest first, judged word by word from candidates and spelling.
    fn likely_letters(
        &self,
        shape: &str,
        known: &[Option<Symbol>],
        tried: &[Symbol],
    ) -> Vec<Symbol> {
        let mut absent = vec![1.0_f32; self.symbols.letters.len()];
        for known in
            word_spans(shape).map(|span| &known[span]).filter(|known| known.contains(&None))
        {
            let mut weight: Vec<f32> =
                self.spelling.presence(known, tried).iter().map(|chance| chance * DOUBT).collect();
            let mut total = DOUBT;
            let whole = self.families.get(&blanks(known.len()));
            for family in whole.into_iter().chain(self.parts.get(&known.len())) {
                for word in family.fitting(known, tried) {
                    family
                        .letters(word)
                        .iter()
                        .for_each(|&(symbol, _)| weight[symbol as usize] += 1.0);
                    total += 1.0;
                }
            }
            absent
                .iter_mut()
                .zip(weight)
                .for_each(|(absent, weight)| *absent *= 1.0 - weight / total);
        }
        let mut likely: Vec<_> =
            (0..absent.len() as Symbol).filter(|symbol| !tried.contains(symbol)).collect();
        likely.sort_by(|&a, &b| absent[a as usize].total_cmp(&absent[b as usize]));
        likely
    }
}

/// The words of a shape, as ranges of its letters.
fn word_spans(shape: &str) -> impl Iterator<Item = std::ops::Range<usize>> {
    shape.split(|c| c != BLANK).filter(|run| !run.is_empty()).scan(0, |start, run| {
        *start += run.len();
        Some(*start - run.len()..*start)
    })
}

#[cfg(test)]
pub(crate) mod tests {
    use gamekit::Outcome;

    use super::*;
    use crate::board::tests::board;
    use crate::library::tests::alphabet;

    pub(crate) fn solver<'a>(words: impl IntoIterator<Item = &'a str>) -> Solver {
        Solver::new(Rc::new(alphabet("en")), words.into_iter())
    }

    pub(crate) fn dictionary(length: usize) -> impl Iterator<Item = &'static str> {
        guesswork_assets::DICTIONARY.lines().filter(move |word| word.len() == length)
    }

    pub(crate) fn play(solver: &mut Solver, word: &str, lives: u32) -> Board {
        let mut board = board(word, lives, "");
        solver.play_out(&mut board);
        board
    }

    fn letters(board: &Board) -> String {
        board.tried().map(ToString::to_string).collect()
    }

    #[test]
    fn it_looks_past_how_common_a_letter_is() {
        // As many have an a as a b, but those with an a cost a life each to tell apart.
        let words = ["bat", "cat", "hat", "bib", "bob", "chi"];
        let lost = |lives| {
            let is_lost =
                |word: &&&str| play(&mut solver(words), word, lives).outcome() == Outcome::Lost;
            words.iter().filter(is_lost).count()
        };
        assert_eq!([lost(1), lost(2), lost(3)], [4, 1, 0]);
    }

    #[test]
    fn its_guesses_do_not_depend_on_what_it_solved_before() {
        let words: Vec<_> = dictionary(4).step_by(3).collect();
        let mut forward = solver(words.clone());
        let mut backward = solver(words.clone());
        let first: Vec<_> =
            words.iter().map(|word| letters(&play(&mut forward, word, 5))).collect();
        let mut second: Vec<_> =
            words.iter().rev().map(|word| letters(&play(&mut backward, word, 5))).collect();
        second.reverse();
        assert_eq!(first, second);
    }

    #[test]
    fn unknown_words_and_phrases_are_won_by_spelling_and_word_by_word() {
        let mut solver = solver(guesswork_assets::DICTIONARY.lines().chain(["in the end"]));
        for secret in ["unfrobnicated", "the quiet harbour lights"] {
            let board = play(&mut solver, secret, 7);
            assert_eq!(solver.candidates(&board.position()), 0);
            assert_eq!(board.outcome(), Outcome::Won, "{secret}: {}", letters(&board));
        }
        assert_eq!(play(&mut solver, "in the end", 1).outcome(), Outcome::Won);
    }

    #[test]
    fn a_new_phrase_of_known_words_is_found_without_a_miss() {
        // By spelling alone, the letters of the long words would come first.
        let mut solver = solver(["jazz", "to fix", "eeriness", "serenest", "tennessee"]);
        assert_eq!(play(&mut solver, "fix jazz", 1).outcome(), Outcome::Won);
        assert_eq!(solver.candidates(&board("eeriness", 1, "").position()), 2);
    }

    #[test]
    fn most_words_that_it_does_not_know_are_won() {
        let words = || guesswork_assets::DICTIONARY.lines().zip((0..100).cycle());
        let mut solver = solver(words().filter(|&(_, turn)| turn > 0).map(|(word, _)| word));
        let unknown: Vec<_> = words().filter(|&(_, turn)| turn == 0).collect();
        let won = unknown
            .iter()
            .filter(|(word, _)| play(&mut solver, word, 7).outcome() == Outcome::Won)
            .count();
        assert!(won * 100 > unknown.len() * 70, "{won} of {}", unknown.len());
    }

    #[test]
    fn it_stops_when_it_knows_no_more_letters() {
        let board = play(&mut solver([]), "мой", 99);
        assert_eq!((board.turns.len(), board.outcome()), (26, Outcome::Begun));
        assert!(matches!(board.turns[0], Turn::Letter(_)));
    }
}
