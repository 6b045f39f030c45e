//! Hangman as a vocabulary trainer. [`PROGRAM`] is the whole game.
//!
//! Inside, from the rules outward:
//!
//! - `language`, `letters`, `word` and `board` are the rules, with no input or output.
//! - `list` reads files. A list or one of the `packs` is a `source`; the `library` holds those in
//!   play, and the `deck` deals an `entry` from them.
//! - `solver` guesses, coaches, and plays the adversary.
//! - `round` and `reverse` are the two kinds of round, played at a `table`; `sheet` shows either.
//! - `game` strings rounds together, and `tools` has the commands that play no game.

mod art;
mod board;
mod deck;
mod entry;
mod flags;
mod game;
mod language;
mod letters;
mod library;
mod list;
mod packs;
mod reverse;
mod round;
mod sheet;
mod solver;
mod source;
mod table;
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
