//! The solver, which sees a position and never the word.

use std::cell::OnceCell;
use std::ops::Range;
use std::rc::Rc;

use hashbrown::HashMap;
use lexicon::{Alphabet, BLANK, Letter, Word};

use super::family::Family;
use super::letter_odds::LetterOdds;
use super::lookahead::Lookahead;
use super::symbols::{Symbol, Symbols};
use super::vocabulary::{Evidence, Vocabulary};
use crate::board::{Board, Position, Turn};

/// With no more candidates than this, the word may well be an unknown one.
const FEW: usize = 4;

/// It guesses only keys, such as s and never ß, and a key reveals just the tiles that have it.
pub(crate) struct Solver {
    pub(super) alphabet: Rc<Alphabet>,
    pub(super) vocabulary: Vocabulary,
    /// Whether it knows words that nobody asked for.
    pub(super) has_dictionary: bool,
    /// For each number of lives, the entries of the shapes that evil mode deals from.
    pub(super) evil_shapes: HashMap<u32, Vec<Range<usize>>>,
    symbols: Symbols,
    /// Learned when first needed, which spares the first move, already the slowest.
    letter_odds: OnceCell<LetterOdds>,
    /// The guess for each position with many candidates. All words start in a few of these.
    openings: HashMap<Position, Letter>,
}

impl Solver {
    /// It knows the lines of `dictionary`, and the `listed` entries.
    pub(crate) fn new<'a>(
        alphabet: Rc<Alphabet>,
        dictionary: &'a str,
        listed: impl Iterator<Item = &'a str>,
    ) -> Self {
        let mut symbols = Symbols::new(&alphabet);
        // Most entries are ASCII, and a player should not wait while those are cut into tiles.
        let ascii: Vec<_> = (0..128)
            .map(|byte| alphabet.letter(&char::from(byte).to_string()).map(|it| symbols.learn(&it)))
            .collect();
        let (mut vocabulary, mut shape, mut keys) = (Vocabulary::default(), String::new(), vec![]);
        for text in dictionary.lines().chain(listed) {
            keys.clear();
            if text.is_ascii() {
                let key = |byte: u8| ascii[usize::from(byte)];
                keys.extend(text.bytes().filter_map(key));
                shape.clear();
                shape.extend(text.bytes().map(|byte| key(byte).map_or(byte.into(), |_| BLANK)));
            } else {
                let word = Word::new(text, &alphabet);
                keys.extend(word.keys().map(|key| symbols.learn(key)));
                shape = word.shape();
            }
            vocabulary.add(&shape, &keys, text);
        }
        Self {
            alphabet,
            vocabulary: vocabulary.indexed(),
            has_dictionary: !dictionary.is_empty(),
            evil_shapes: HashMap::new(),
            symbols,
            letter_odds: OnceCell::new(),
            openings: HashMap::new(),
        }
    }

    /// The best letter to try; `None` when every letter that the solver knows has been.
    pub(crate) fn guess(&mut self, position: &Position) -> Option<Letter> {
        if let Some(letter) = self.openings.get(position) {
            return Some(letter.clone());
        }
        let (known, tried) = self.read(position);
        let evidence = Evidence { known: &known, tried: &tried };
        let fitting = self.vocabulary.fitting(&position.shape, evidence);
        let family = Family::of(fitting.iter().map(|&entry| self.vocabulary.keys(entry)));
        let (members, mut search) = (family.everyone(), Lookahead::new(family));
        let (fewest, best) = search.best(&members, position.lives);
        if let Some(symbol) = best.filter(|_| members.len() > FEW) {
            let letter = self.symbols.letter(symbol);
            self.openings.insert(position.clone(), letter.clone());
            return Some(letter.clone());
        }

        // Of the letters that are as good for the known words, the likeliest in an unknown one.
        let is_as_good = |&symbol: &Symbol| {
            members.is_empty()
                || (members.iter().any(|&member| search.family.answer(member, symbol) != 0)
                    && search.losses_with(&members, position.lives, symbol, fewest + 1) == fewest)
        };
        let learn = || LetterOdds::learn(&self.vocabulary, &self.alphabet, self.symbols.len());
        let likely = self.letter_odds.get_or_init(learn).letters(
            &self.vocabulary,
            &position.shape,
            evidence,
        );
        Some(self.symbols.letter(likely.into_iter().find(is_as_good).or(best)?).clone())
    }

    /// Guesses until the round is over, or no letter is left to try.
    pub(crate) fn play_out(&mut self, board: &mut Board) {
        while !board.outcome().is_over()
            && let Some(letter) = self.guess(&board.position())
        {
            board.turns.push(Turn::Letter(letter));
        }
    }

    /// How many known entries fit `position`, up to some thousands.
    pub(crate) fn candidates(&self, position: &Position) -> usize {
        let (known, tried) = self.read(position);
        self.vocabulary.fitting(&position.shape, Evidence { known: &known, tried: &tried }).len()
    }

    /// The known letters and the tried ones. This learns no letter, so no game changes the next.
    fn read(&self, position: &Position) -> (Vec<Option<Symbol>>, Vec<Symbol>) {
        let symbol = |letter| self.symbols.of(letter);
        let known = position.known.iter().map(|letter| letter.as_ref().map(symbol));
        (known.collect(), position.tried.iter().map(symbol).collect())
    }
}

#[cfg(test)]
pub(super) mod tests {
    use gamekit::Outcome;

    use super::*;
    use crate::board::tests::board;
    use crate::library::tests::alphabet;
    use crate::solver::family::tests::family;

    pub(crate) fn solver<'a>(words: impl IntoIterator<Item = &'a str>) -> Solver {
        Solver::new(Rc::new(alphabet("en")), "", words.into_iter())
    }

    fn dictionary(length: usize) -> impl Iterator<Item = &'static str> {
        guesswork_assets::dictionary().lines().filter(move |word| word.len() == length)
    }

    fn play(solver: &mut Solver, word: &str, lives: u32) -> Board {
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
    fn the_predicted_losses_are_those_of_real_play() {
        let words: Vec<_> = dictionary(5).step_by(7).collect();
        let (mut solver, mut search) =
            (solver(words.clone()), Lookahead::new(family(words.clone())));
        for lives in [1, 3, 5] {
            let is_lost = |word: &&&str| play(&mut solver, word, lives).outcome() == Outcome::Lost;
            let lost = words.iter().filter(is_lost).count();
            assert!(lost > 0);
            assert_eq!(search.best(&search.family.everyone(), lives).0 as usize, lost);
        }
    }

    #[test]
    fn a_word_that_it_knows_fits_the_board_after_each_of_its_guesses() {
        let lists = [
            ("de", "Fuß Fluss Maße Masse müßig Öl"),
            ("fr", "œuf cœur mère mer-e Ève"),
            ("tr", "Irmak ılık ilik İzmir"),
            ("hi", "किताब कातिब कताब नमस्ते"),
            ("ko", "한글 하구 학교 까치"),
        ];
        for (tag, list) in lists {
            let alphabet = Rc::new(alphabet(tag));
            let mut solver = Solver::new(Rc::clone(&alphabet), "", list.split(' '));
            for word in list.split(' ') {
                let mut board = Board::new(Word::new(word, &alphabet), 4);
                while !board.outcome().is_over() {
                    board.turns.push(Turn::Letter(solver.guess(&board.position()).unwrap()));
                    assert!(solver.candidates(&board.position()) > 0, "{word}");
                }
                assert_eq!(board.outcome(), Outcome::Won, "{word}");
            }
        }
    }

    #[test]
    fn its_guesses_do_not_depend_on_what_it_solved_before() {
        let words: Vec<_> = dictionary(4).step_by(3).collect();
        let (mut forward, mut backward) = (solver(words.clone()), solver(words.clone()));
        let first = Vec::from_iter(words.iter().map(|it| letters(&play(&mut forward, it, 5))));
        let second = words.iter().rev().map(|it| letters(&play(&mut backward, it, 5)));
        assert!(first.into_iter().rev().eq(second));
    }

    #[test]
    fn unknown_words_and_phrases_are_won_by_spelling_and_word_by_word() {
        let mut solver = solver(guesswork_assets::dictionary().lines().chain(["in the end"]));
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
        let words = || guesswork_assets::dictionary().lines().zip((0..100).cycle());
        let mut solver = solver(words().filter(|&(_, turn)| turn > 0).map(|(word, _)| word));
        let unknown: Vec<_> = words().filter(|&(_, turn)| turn == 0).collect();
        let boards = unknown.iter().map(|(word, _)| play(&mut solver, word, 7));
        let won = boards.filter(|board| board.outcome() == Outcome::Won).count();
        assert!(won * 100 > unknown.len() * 70, "{won} of {}", unknown.len());
    }

    #[test]
    fn it_stops_when_it_knows_no_more_letters() {
        let board = play(&mut solver([]), "мой", 99);
        assert_eq!((board.turns.len(), board.outcome()), (26, Outcome::Begun));
    }
}
