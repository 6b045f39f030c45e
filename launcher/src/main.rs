//! One menu for all the games, and `launcher GAME` for any one of them.
//!
//! [`cli`] is the command line, [`menu`] the main menu, and [`options`] the menu that turns a game's
//! choices into its flags. Every menu asks and plays through a [`guide`].

mod cli;
mod guide;
mod menu;
mod options;
mod own_list;
mod study;
mod today;
mod write;

fn main() -> std::process::ExitCode {
    cli::main(std::env::args_os().skip(1).collect())
}
