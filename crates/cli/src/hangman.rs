//! Hangman's command line.

use std::ffi::OsString;
use std::process::ExitCode;

use app::HANGMAN;
use app::options::{READING_OPTIONS, ROUND_OPTIONS, WORD_OPTIONS};
use clap::{ArgMatches, Command, FromArgMatches, Subcommand};
use terminal::{Exit, flags};

use crate::commands::Task;

/// What `-h` prints. It fits one screen, and leaves the rest to `--help`.
const SHORT_HELP: &str = "\
{about}

Usage: hangman [OPTIONS] [COMMAND]

  --pack <NAME>      Play a built-in pack; `hangman packs` lists them
  --difficulty easy  Only the packs' easy words; or medium, or hard
  --words <FILE>     Play your own list; `hangman check` shows how it is read
  --review           Play the words that you missed before, as they come due
  --two-player       Take turns to set the word
  --daily            Today's puzzle
  --coach            Review every guess; also try --evil and --reverse
  --plain            Whole sentences and no art

To learn:  study, progress, forget
To teach:  homework, report, print
Also:      challenge, packs, check, solve, stats, credits

For the commands and all the flags, see `hangman --help`.
";

/// The whole binary. `args` does not include the program's name.
pub fn hangman(args: Vec<OsString>) -> ExitCode {
    let whole = || if args == ["-h"] { command().help_template(SHORT_HELP) } else { command() };
    let run = |matches: ArgMatches| match Task::from_arg_matches(&matches) {
        Ok(task) => task.run(&matches),
        Err(_) => terminal::run(&HANGMAN, &matches),
    };
    let named = shared_with_commands(flags::named_in(&args, &HANGMAN));
    Exit::status(HANGMAN.name, flags::parse(named, whole, &args).and_then(run))
}

/// The flags that choose words go with any command.
fn shared_with_commands(flags: Command) -> Command {
    let shared = || WORD_OPTIONS.iter().chain(ROUND_OPTIONS).chain(READING_OPTIONS);
    flags.mut_args(|flag| match flag.get_id().as_str() {
        "header" => (flag.global(true).action(clap::ArgAction::Set).value_name("yes|no"))
            .num_args(0..=1)
            .require_equals(true)
            .default_missing_value("yes"),
        id if shared().any(|spec| spec.name == id) => flag.global(true),
        _ => flag,
    })
}

pub(crate) fn command() -> Command {
    flags::finished(&HANGMAN, Task::augment_subcommands(shared_with_commands(flags::of(&HANGMAN))))
}
