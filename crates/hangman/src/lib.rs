//! Hangman as a vocabulary trainer. [`PROGRAM`] is the whole game.
//!
//! Inside, from the rules outward:
//!
//! - `board` is the rules, over `lexicon`'s words, with no input or output.
//! - A list or a pack is a `source`; the `library` holds those in
//!   play, and the `deck` deals a `secret` from them.
//! - `solver` guesses, coaches, and plays the adversary.
//! - `round` and `reverse` are the two kinds of round, played at a `setup`; `sheet` shows either.
//! - `game` strings rounds together, and `tools` and `check` have the commands that play no game.
//! - `courses` hands the lists to the `study` crate, whose commands are in `lessons` and `homework`.

mod art;
mod board;
mod check;
mod courses;
mod deck;
mod flags;
mod game;
mod greeting;
mod homework;
mod lessons;
mod library;
mod list_flags;
mod recent;
mod recent_lists;
mod reverse;
mod round;
mod scores;
mod secret;
mod setup;
mod sheet;
mod solver;
mod source;
mod tools;

use clap::FromArgMatches;
use flags::Flags;
use gamekit::{Program, title};
pub use lessons::{STUDY, overview, words_due};
pub use recent_lists::{RecentList, recent_lists};
pub use sheet::BoardView;
use study::PlayedWord;

/// The game, for its own binary and for the launcher.
pub const PROGRAM: Program = Program::of(
    "hangman",
    title!("Hangman"),
    "Guess the word, and learn it",
    |matches, session| {
        let flags = Flags::from_arg_matches(matches)?;
        match tools::Tool::from_arg_matches(matches) {
            Ok(tool) => tool.run(&flags, matches, session),
            Err(_) => game::open(flags, matches, session),
        }
    },
)
.with_flags::<Flags>(flags::choices)
.with_further_choices(source::choices)
.with_quiz(|matches, session| match tools::Tool::from_arg_matches(matches) {
    Ok(tools::Tool::Study(study)) => study.open(matches, session).map(Some),
    _ => Ok(None),
})
.with_word_counts(study::word_counts)
.with_commands::<tools::Tool>();
