//! Hangman's command line.

use std::ffi::OsString;
use std::process::ExitCode;

use app::HANGMAN;
use app::hangman::ROUND_OPTIONS;
use app::words::{READING_OPTIONS, WORD_OPTIONS};
use clap::{Command, FromArgMatches, Subcommand};
use terminal::{Exit, flags};

use crate::commands::Task;

/// The flags that `-h` has room for on one screen.
const MAIN_FLAGS: [&str; 11] = [
    "pack",
    "difficulty",
    "words",
    "review",
    "two-player",
    "daily",
    "coach",
    "evil",
    "reverse",
    "player",
    "plain",
];

/// The whole binary. `args` does not include the program's name.
pub fn hangman(args: Vec<OsString>) -> ExitCode {
    let whole = || if args == ["-h"] { brief() } else { command() };
    let result =
        flags::parse(flags_alone(), whole, &args).and_then(|matches| match Task::from_arg_matches(
            &matches,
        ) {
            Ok(task) => task.run(&matches),
            Err(_) => terminal::run(&HANGMAN, &matches),
        });
    Exit::status(HANGMAN.name, result)
}

/// The flags that choose words go with any command.
fn flags_alone() -> Command {
    let shared = || WORD_OPTIONS.iter().chain(ROUND_OPTIONS).chain(READING_OPTIONS);
    flags::of(&HANGMAN).mut_args(|flag| match flag.get_id().as_str() {
        "header" => (flag.global(true).action(clap::ArgAction::Set).value_name("yes|no"))
            .num_args(0..=1)
            .require_equals(true)
            .default_missing_value("yes"),
        id if shared().any(|spec| spec.name == id) => flag.global(true),
        _ => flag,
    })
}

pub(crate) fn command() -> Command {
    flags::finished(&HANGMAN, Task::augment_subcommands(flags_alone()))
}

fn brief() -> Command {
    let command = command();
    let names: Vec<_> = command.get_subcommands().map(Command::get_name).collect();
    let rest = format!(
        "Commands: {}\nFor those, and for all the flags, see `hangman --help`.",
        names.join(", ")
    );
    let is_main = |flag: &clap::Arg| MAIN_FLAGS.contains(&flag.get_id().as_str());
    let flags = command.get_arguments().filter(|flag| is_main(flag)).cloned();
    Command::new(HANGMAN.name)
        .about(HANGMAN.about())
        .override_usage("hangman [OPTIONS] [COMMAND]")
        .args(flags.map(|flag| flag.help_heading(None).hide_possible_values(true)))
        .after_help(rest)
}
