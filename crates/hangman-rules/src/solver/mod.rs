//! Playing hangman well, at a cost that has a bound. From the bottom up:
//!
//! - `symbols` numbers letters, and `vocabulary` finds the known entries that fit a board.
//! - A `family` is some entries of one shape, and `lookahead` searches it for the letter that
//!   loses fewest. Where no entry fits, or several letters are as good, `letter_odds` decides, by
//!   `spelling` and by the words that phrases and longer words are made of.
//! - `guesser` is the [`Solver`], and `adversary` is evil mode.
//! - `coach` reviews a round by a `replay` of it against the `possible_words`.
//!
//! Neither the adversary nor the coach names a word that is `unshown`.

mod adversary;
mod coach;
mod family;
mod guesser;
mod letter_odds;
mod lookahead;
mod possible_words;
mod replay;
mod spelling;
mod symbols;
mod unshown;
mod vocabulary;

pub(crate) use adversary::Adversary;
pub(crate) use coach::{PlayerKnowledge, review};
pub(crate) use guesser::Solver;
