//! Playing hangman well, at a cost that has a bound. From the bottom up:
//!
//! - `symbols` numbers letters, and `vocabulary` finds the known entries that fit a board.
//! - A `family` is some entries of one shape, and `lookahead` searches it for the letter that
//!   loses fewest. Where no entry fits, or several letters are as good, a `hunch` decides, by
//!   `spelling` and by the words that phrases and longer words are made of.
//! - `guesser` is the [`Solver`], and `adversary` is evil mode.
//! - `coach` reviews a round by a `replay` of it against a `lineup` of words.
//!
//! Neither the adversary nor the coach names a word that is `unshown`.

mod adversary;
mod coach;
mod family;
mod guesser;
mod hunch;
mod lineup;
mod lookahead;
mod replay;
mod spelling;
mod symbols;
mod unshown;
mod vocabulary;

pub(crate) use adversary::Adversary;
pub(crate) use coach::{Briefing, review};
pub(crate) use guesser::Solver;
