//! Hangman's rules. [`open`] makes the game, of [`Source`]s that its caller has read.
//!
//! From the rules outward:
//!
//! - `board` is the rules, over `lexicon`'s words, with no input or output.
//! - The [`Library`] holds the sources in play, and the `deck` deals a [`Secret`] from them.
//! - `solver` guesses, coaches, and plays the adversary.
//! - `round` and `reverse` are the two kinds of round, and `view` shows either.
//! - `game` strings rounds together, and `single` has those that stand alone.

mod art;
mod board;
mod deck;
mod game;
mod greeting;
mod library;
mod options;
mod played_word;
mod recent;
mod reverse;
mod round;
mod scores;
mod secret;
mod setup;
mod single;
mod solver;
mod source;
mod view;

pub use art::Art;
pub use game::{DueWords, open};
pub use greeting::Welcome;
pub use library::Library;
pub use options::{GameOptions, RoundOptions};
pub use played_word::PlayedWord;
pub use secret::{Secret, WordOrigin, parse_word};
pub use single::{AutoPlayer, Solution, lesson_round};
pub use source::{Source, SourceKind};
pub use view::BoardView;
