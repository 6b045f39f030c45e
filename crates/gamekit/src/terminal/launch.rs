//! Running a program in a terminal.

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{ArgMatches, FromArgMatches};

use super::Host;
use crate::program::Start;
use crate::{HostFlags, Program, Session, StatsCommand, Stop};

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
        self.dispatch(&self.parse(args)?, host)
    }

    fn dispatch(&self, matches: &ArgMatches, host: &mut Host) -> Result<(), Stop> {
        if let Ok(StatsCommand::Stats { json }) = StatsCommand::from_arg_matches(matches) {
            return host.print_stats(&[*self], json);
        }
        let mut session = Session::new(self.name, self.title, matches, host.world.clone())?;
        session.terminal = Some(&mut host.console);
        let result = match self.start {
            Start::InTerminal(run) => run(matches, &mut session),
            Start::Anywhere(open) => match open(matches, &mut session) {
                Ok(mut game) => session.play(game.as_mut()),
                Err(Stop::Left) => Ok(()),
                Err(other) => Err(other),
            },
        };
        let shown = session.show_events();
        // The game may have asked who is playing.
        host.world = session.world;
        result.and(shown)
    }
}
