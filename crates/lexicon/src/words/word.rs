//! A secret word or phrase.

use std::rc::Rc;

use super::letters::{Alphabet, Letter, Tile};
use super::script::{are_mixed, script_of};

/// Stands for a letter in a [`Word::shape`]. No word can hold it.
pub const BLANK: char = '\0';

/// The shape of a word of `length` letters.
pub fn blanks(length: usize) -> String {
    "\0".repeat(length)
}

/// A text as the tiles of a board.
#[derive(Clone, Debug)]
pub struct Word {
    /// One for each grapheme cluster.
    pub tiles: Vec<Rc<Tile>>,
}

impl Word {
    /// The word that a tidy text spells.
    pub fn new(text: &str, alphabet: &Alphabet) -> Self {
        Self { tiles: alphabet.tiles(text) }
    }

    /// As it is written.
    pub fn text(&self) -> String {
        self.tiles.iter().map(|tile| tile.text.as_str()).collect()
    }

    /// The tiles that have to be guessed.
    pub fn letters(&self) -> impl Iterator<Item = &Tile> {
        self.tiles.iter().map(Rc::as_ref).filter(|tile| tile.key().is_some())
    }

    /// The plainest guess for each letter.
    pub fn keys(&self) -> impl Iterator<Item = &Letter> {
        self.tiles.iter().filter_map(|tile| tile.key())
    }

    /// What is seen before any guess: spaces and punctuation, with [`BLANK`] for each letter.
    pub fn shape(&self) -> String {
        self.tiles.iter().map(|tile| if tile.key().is_some() { "\0" } else { &tile.text }).collect()
    }

    /// The tiles that `guess` reveals, each with its place among the letters, counting from 0.
    pub fn revealed_by(&self, guess: &Letter) -> impl Iterator<Item = (usize, &Tile)> {
        self.letters().enumerate().filter(|(_, tile)| tile.answers_to(guess))
    }

    /// Where `guess` is, counting letters from 0.
    pub fn places(&self, guess: &Letter) -> Vec<usize> {
        self.revealed_by(guess).map(|(place, _)| place).collect()
    }

    /// Whether `guess` is in a script that this word is written in. Any other is to be refused.
    pub fn shares_script_with(&self, guess: &Letter) -> bool {
        let Some(script) = script_of(&guess.text) else { return true };
        let mut own = self.letters().filter_map(|tile| script_of(&tile.text)).peekable();
        own.peek().is_none()
            || own.any(|own| are_mixed(own, script))
            || !self.places(guess).is_empty()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::letters::tests::alphabet;

    #[test]
    fn a_letter_of_another_script_is_told_apart() {
        let english = alphabet("en");
        let shares = |(word, guess)| {
            Word::new(word, &english).shares_script_with(&english.letter(guess).unwrap())
        };
        let mixed = [("食べる", "カ"), ("猫", "ね"), ("ねこ", "ー"), ("Tシャツ", "z"), ("µm", "μ")];
        assert!([("cat", "ñ"), ("кот", "я"), ("한글", "ㅂ")].into_iter().chain(mixed).all(shares));
        assert!(![("cat", "с"), ("кот", "o"), ("猫", "n"), ("한글", "ね")].into_iter().any(shares));
    }
}
