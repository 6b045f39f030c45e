//! The edge at which a command line ends: options become clap's flags, and those become settings.

use std::ffi::OsString;

use clap::builder::PossibleValuesParser;
use clap::parser::ValueSource;
use clap::{Arg, ArgAction, ArgMatches, Command, Subcommand};
use gamekit::{COMMON_OPTIONS, OptionSpec, Program, Setting};

use crate::Exit;
use crate::environment::choose_locale;

/// The command that every program has.
#[derive(Debug, Subcommand)]
pub enum StatsCommand {
    /// Show statistics
    Stats {
        /// Print JSON, for scripts
        #[arg(long)]
        json: bool,
    },
}

/// An option as a flag. One with no help is for menus, and is not shown.
pub fn flag(heading: &'static str, spec: &OptionSpec) -> Arg {
    let is_common = COMMON_OPTIONS.iter().any(|common| common.name == spec.name);
    // clap has this heading already, and would show it twice.
    let heading = Some(heading).filter(|heading| *heading != "Options");
    let flag = Arg::new(spec.name).long(spec.name).help(spec.help).help_heading(heading);
    let flag = flag.hide(spec.help.is_empty()).global(is_common);
    let Some(value_name) = spec.value_name else { return flag.action(ArgAction::SetTrue) };
    let flag = (flag.value_name(value_name).default_value(spec.default))
        .action(if spec.is_repeated { ArgAction::Append } else { ArgAction::Set })
        .allow_negative_numbers(true);
    match spec.values {
        [] => flag,
        values => flag.value_parser(PossibleValuesParser::new(values)).ignore_case(true),
    }
}

/// A program's flags, without any command.
pub fn of(program: &Program) -> Command {
    some_of(program, |_| true)
}

/// Only those of them that `args` name, which are all that a round needs.
pub fn named_in(args: &[OsString], program: &Program) -> Command {
    let names = Vec::from_iter(args.iter().filter_map(|arg| arg.to_str()?.strip_prefix("--")));
    some_of(program, |spec| names.iter().any(|name| name.starts_with(spec.name)))
}

fn some_of(program: &Program, is_wanted: impl Fn(&&OptionSpec) -> bool + Copy) -> Command {
    let flags = program.option_groups().into_iter().flat_map(|(heading, specs)| {
        specs.iter().filter(is_wanted).map(move |spec| flag(heading, spec))
    });
    Command::new(program.name).args(flags).args_override_self(true)
}

/// Adds `stats` and what `--help` and `--version` print.
pub fn finished(program: &Program, command: Command) -> Command {
    StatsCommand::augment_subcommands(command)
        .about(program.about())
        .long_about(None)
        .version(env!("CARGO_PKG_VERSION"))
        .after_help("While playing, type /help, /hint, /new or /quit.")
}

/// Parses `args` as flags alone if it can, since building the whole is a quarter of hangman's start.
pub fn parse(
    flags: Command,
    whole: impl FnOnce() -> Command,
    args: &[OsString],
) -> Result<ArgMatches, Exit> {
    let name = OsString::from(flags.get_name());
    let parse = |command: Command| command.try_get_matches_from([&name].into_iter().chain(args));
    let matches = parse(flags).or_else(|_| parse(whole()))?;
    choose_locale(matches.try_get_one("locale").unwrap_or_default());
    Ok(matches)
}

/// Those of `specs` that the command line gave.
pub fn settings(specs: &[OptionSpec], matches: &ArgMatches) -> Vec<Setting> {
    let is_given = |spec: &&OptionSpec| {
        matches.ids().any(|id| id == spec.name)
            && matches.value_source(spec.name) == Some(ValueSource::CommandLine)
    };
    let values = |spec: &OptionSpec| {
        let values = matches.get_raw(spec.name).into_iter().flatten();
        Vec::from_iter(values.map(|value| Setting::new(spec.name, &value.to_string_lossy())))
    };
    specs.iter().filter(is_given).flat_map(values).collect()
}
