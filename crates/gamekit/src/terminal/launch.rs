//! Running a program in a terminal.

use std::ffi::OsString;
use std::process::ExitCode;

use clap::parser::ValueSource;
use clap::{Arg, ArgMatches, Args, Command, FromArgMatches};

use super::Host;
use crate::{HostFlags, Program, StatsCommand, Stop};

impl Program {
    /// Runs the game as a process of its own. `args` does not include the program's name.
    pub fn main(&self, args: impl IntoIterator<Item = OsString>) -> ExitCode {
        let result = self.parse(args).and_then(|matches| {
            Host::run(&HostFlags::from_arg_matches(&matches)?, |host| self.dispatch(&matches, host))
        });
        Stop::exit_code(self.name, result)
    }

    /// Runs the game on a host that is already open. Its summary is left for the next menu to show.
    pub fn run(
        &self,
        args: impl IntoIterator<Item = OsString>,
        host: &mut Host,
    ) -> Result<(), Stop> {
        // A menu on a screen shows who is playing, so there is no need to ask.
        host.world.is_named |= host.is_on_screen();
        self.dispatch(&self.parse(args)?, host)
    }

    /// Statistics that ignored a flag such as `--pack` would seem to answer for it.
    fn refuse_flags_for_play(&self, matches: &ArgMatches) -> Result<(), Stop> {
        let (all, common) = (self.command(), HostFlags::augment_args(Command::new("")));
        let is_given = |flag: &&Arg| {
            matches.value_source(flag.get_id().as_str()) == Some(ValueSource::CommandLine)
        };
        let is_for_play =
            |flag: &&Arg| common.get_arguments().all(|other| other.get_id() != flag.get_id());
        match all.get_arguments().filter(is_for_play).find(is_given).and_then(Arg::get_long) {
            Some(flag) => Err(Stop::Usage(format!(
                "--{flag} cannot be used with stats, which shows all of a player's rounds"
            ))),
            None => Ok(()),
        }
    }

    fn dispatch(&self, matches: &ArgMatches, host: &mut Host) -> Result<(), Stop> {
        if let Ok(StatsCommand::Stats { json }) = StatsCommand::from_arg_matches(matches) {
            self.refuse_flags_for_play(matches)?;
            return host.print_stats(&[*self], json);
        }
        host.play(self.start(matches, host.world.clone())?)
    }
}
