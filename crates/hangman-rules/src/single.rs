//! Rounds outside a game: one in a lesson, and those that the solver plays by itself.

use std::rc::Rc;

use gamekit::{Outcome, Round};
use lexicon::{Alphabet, Word};

use crate::board::Board;
use crate::library::Library;
use crate::options::RoundOptions;
use crate::round::Guessing;
use crate::secret::Secret;
use crate::setup::Setup;

/// A round that is not played for points.
pub fn lesson_round(secret: Secret, options: RoundOptions) -> Box<dyn Round> {
    let library = Rc::new(Library::of(Vec::new(), None, options));
    let setup = Setup::new(String::new(), &library, &secret.language, options);
    Box::new(Guessing::new(setup, secret, None))
}

/// The solver as a player. It sees the board, and never the word.
pub struct AutoPlayer {
    library: Library,
    alphabet: Rc<Alphabet>,
    lives: u32,
}

/// How the solver did on a word.
pub struct Solution {
    /// It found the word.
    pub is_won: bool,
    /// In the order guessed.
    pub letters: String,
}

impl AutoPlayer {
    /// One who knows the words of `library`.
    pub fn new(library: Library, options: RoundOptions) -> Self {
        Self { alphabet: library.alphabet(&library.language), library, lives: options.lives }
    }

    /// Plays a word that [`parse_word`](crate::parse_word) gave.
    pub fn play(&self, word: &str) -> Solution {
        let mut board = Board::new(Word::new(word, &self.alphabet), self.lives);
        self.library.solver(&self.alphabet).borrow_mut().play_out(&mut board);
        let letters = board.tried().map(ToString::to_string).collect();
        Solution { is_won: board.outcome() == Outcome::Won, letters }
    }
}
