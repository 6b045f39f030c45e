//! The only place that names the games. The launcher and the page show whatever is listed here.

use gamekit::Program;

/// The games, in the order of every menu.
pub const GAMES: &[Program] =
    &[letter_guess::PROGRAM, number_guess::PROGRAM, level_guess::PROGRAM, hangman::PROGRAM];
