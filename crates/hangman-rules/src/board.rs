//! The rules of one round: a word, some lives, and the turns taken.

use gamekit::Outcome;
use lexicon::{Letter, Tile, Word};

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

#[derive(Clone, Debug)]
pub(crate) enum Turn {
    Letter(Letter),
    /// A letter bought with a life.
    Hint(Letter),
    WrongWord(Word),
    RightWord,
}

/// Why no letter can be bought.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum NoHint {
    LastLife,
    LastLetter,
}

/// A round's word, lives and turns. The rest is worked out from them.
#[derive(Clone, Debug)]
pub(crate) struct Board {
    pub(crate) word: Word,
    pub(crate) lives: u32,
    pub(crate) turns: Vec<Turn>,
}

impl Board {
    pub(crate) fn new(word: Word, lives: u32) -> Self {
        Self { word, lives, turns: Vec::new() }
    }

    /// The letters guessed or bought, in order.
    pub(crate) fn tried(&self) -> impl Iterator<Item = &Letter> {
        self.turns.iter().filter_map(|turn| match turn {
            Turn::Letter(letter) | Turn::Hint(letter) => Some(letter),
            Turn::WrongWord(_) | Turn::RightWord => None,
        })
    }

    pub(crate) fn wrong_words(&self) -> impl Iterator<Item = &Word> {
        self.turns
            .iter()
            .filter_map(|turn| if let Turn::WrongWord(word) = turn { Some(word) } else { None })
    }

    pub(crate) fn hints(&self) -> usize {
        self.turns.iter().filter(|turn| matches!(turn, Turn::Hint(_))).count()
    }

    pub(crate) fn is_hit(&self, letter: &Letter) -> bool {
        self.word.revealed_by(letter).next().is_some()
    }

    pub(crate) fn is_shown(&self, tile: &Tile) -> bool {
        tile.key().is_none()
            || matches!(self.turns.last(), Some(Turn::RightWord))
            || self.tried().any(|letter| tile.answers_to(letter))
    }

    pub(crate) fn costs_a_life(&self, turn: &Turn) -> bool {
        match turn {
            Turn::Letter(letter) => !self.is_hit(letter),
            Turn::Hint(_) | Turn::WrongWord(_) => true,
            Turn::RightWord => false,
        }
    }

    pub(crate) fn lives_left(&self) -> u32 {
        let lost = self.turns.iter().filter(|turn| self.costs_a_life(turn)).count();
        self.lives.saturating_sub(lost as u32)
    }

    pub(crate) fn outcome(&self) -> Outcome {
        match self.lives_left() {
            0 => Outcome::Lost,
            _ if self.word.letters().all(|tile| self.is_shown(tile)) => Outcome::Won,
            _ if self.turns.is_empty() => Outcome::Fresh,
            _ => Outcome::Begun,
        }
    }

    /// The letter that a life would buy: the first still hidden.
    pub(crate) fn hint(&self) -> Result<Letter, NoHint> {
        let mut hidden = self.word.letters().filter(|tile| !self.is_shown(tile));
        let letter = hidden.next().and_then(Tile::key).ok_or(NoHint::LastLetter)?;
        match self.lives_left() {
            0 | 1 => Err(NoHint::LastLife),
            _ if hidden.all(|tile| tile.answers_to(letter)) => Err(NoHint::LastLetter),
            _ => Ok(letter.clone()),
        }
    }

    /// All that the guesser can see. This is all that the solver gets.
    pub(crate) fn position(&self) -> Position {
        let known =
            self.word.letters().map(|tile| tile.key().filter(|_| self.is_shown(tile)).cloned());
        Position {
            shape: self.word.shape(),
            known: known.collect(),
            tried: self.tried().cloned().collect(),
            lives: self.lives_left(),
        }
    }
}

/// Places in a word as a player counts them, from 1: "2 and 5".
pub(crate) fn positions(places: &[usize]) -> String {
    text::list_and(places.iter().map(|place| place + 1))
}

#[cfg(test)]
pub(crate) mod tests {
    use super::*;
    use crate::library::tests::alphabet;

    pub(crate) fn board(word: &str, lives: u32, guesses: &str) -> Board {
        let english = alphabet("en");
        let turns = guesses.chars().map(|c| Turn::Letter(english.letter(&c.to_string()).unwrap()));
        Board { word: Word::new(word, &english), lives, turns: turns.collect() }
    }

    #[test]
    fn punctuation_is_free_and_a_hit_reveals_every_place() {
        assert_eq!(board("doki-doki", 7, "").outcome(), Outcome::Fresh);
        assert_eq!(board("doki-doki", 7, "dok").outcome(), Outcome::Begun);
        let won = board("doki-doki", 7, "doki");
        assert_eq!((won.outcome(), won.lives_left()), (Outcome::Won, 7));
    }

    #[test]
    fn misses_hints_and_wrong_words_each_cost_a_life() {
        let mut played = board("fern", 3, "ez");
        played.turns.push(Turn::Hint(played.hint().unwrap()));
        assert_eq!(played.lives_left(), 1);
        played.turns.push(Turn::WrongWord(board("feet", 1, "").word));
        assert_eq!(played.outcome(), Outcome::Lost);
    }

    #[test]
    fn a_hint_takes_neither_the_last_life_nor_the_last_letter() {
        assert_eq!(board("fern", 2, "f").hint().unwrap().to_string(), "e");
        assert_eq!(board("fern", 2, "z").hint(), Err(NoHint::LastLife));
        assert_eq!(board("moon", 7, "mn").hint(), Err(NoHint::LastLetter));
    }

    #[test]
    fn the_position_hides_the_word() {
        assert_eq!(board("fern", 7, "ez").position(), board("bead", 7, "ez").position());
    }
}
