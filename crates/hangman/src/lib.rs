//! Hangman as a vocabulary trainer. [`PROGRAM`] is the whole game.
//!
//! Inside, from the rules outward:
//!
//! - `letters`, `word` and `board` are the rules, with no input or output.
//! - `list` reads files, `library` holds the packs and lists in play, and `deck` deals from them.
//! - `solver` guesses, coaches, and plays the adversary.
//! - `round` and `reverse` are the two kinds of round, and `sheet` shows either.
//! - `game` strings rounds together, and `tools` has the commands that play no game.

mod art;
mod board;
mod deck;
mod flags;
mod game;
mod letters;
mod library;
mod list;
mod packs;
mod reverse;
mod round;
mod sheet;
mod solver;
mod tools;
mod word;

use clap::FromArgMatches;
use flags::Flags;
use gamekit::{Program, title};

/// The game, for its own binary and for the launcher.
pub const PROGRAM: Program = Program::new(
    "hangman",
    title!("Hangman"),
    "Guess the word, and learn it",
    |matches, session| {
        let flags = Flags::from_arg_matches(matches)?;
        match tools::Tool::from_arg_matches(matches) {
            Ok(tool) => tool.run(&flags),
            Err(_) => game::play(flags, session),
        }
    },
)
.with_flags::<Flags>(flags::choices)
.with_commands::<tools::Tool>();
