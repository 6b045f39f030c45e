//! One menu for all the games, and `launcher GAME` for any one of them.
//!
//! [`GAMES`] is the only place that names a game. [`cli`] is the command line, [`menu`] the main
//! menu, and [`options`] the menu that turns a game's choices into its flags.

mod cli;
mod menu;
mod options;

use std::process::ExitCode;

use gamekit::Program;

const GAMES: &[Program] =
    &[letter_guess::PROGRAM, number_guess::PROGRAM, level_guess::PROGRAM, hangman::PROGRAM];

fn main() -> ExitCode {
    cli::main(std::env::args_os().skip(1).collect())
}
