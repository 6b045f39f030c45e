//! Running a game as a process of its own.

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{ArgMatches, FromArgMatches};
use gamekit::{COMMON_OPTIONS, Program, Stop};
use text::t;

use crate::flags::{self, StatsCommand};
use crate::{Exit, Host};

/// A game's whole binary. `args` does not include the program's name.
pub fn main(program: &Program, args: impl IntoIterator<Item = OsString>) -> ExitCode {
    let whole = || flags::finished(program, flags::of(program));
    let args = Vec::from_iter(args);
    let matches = flags::parse(flags::named_in(&args, program), whole, &args);
    Exit::status(program.name, matches.and_then(|matches| run(program, &matches)))
}

/// Plays a game, or shows its statistics.
pub fn run(program: &Program, matches: &ArgMatches) -> Result<(), Exit> {
    let settings = flags::settings(&program.specs(), matches);
    let options = program.read_options(&settings)?;
    let Ok(StatsCommand::Stats { json }) = StatsCommand::from_arg_matches(matches) else {
        return Host::run(&options, |host| host.play(program, &options));
    };
    // Statistics that ignored a flag such as `--pack` would seem to answer for it.
    let is_common = |option: &str| COMMON_OPTIONS.iter().any(|common| common.name == option);
    match settings.iter().find(|setting| !is_common(&setting.option)) {
        Some(other) => Err(Stop::Usage(t!(terminal_not_for_stats, option = other.option)).into()),
        None => Host::run(&options, |host| host.print_stats(&[*program], json)),
    }
}
