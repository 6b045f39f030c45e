//! The command line, and the completions and man pages that are made from it.

use std::ffi::OsString;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Args, Command, FromArgMatches, Subcommand};
use clap_complete::Shell;
use gamekit::{Host, HostFlags, Program, Stop};
use guesswork_catalog::{GAMES, STUDY, export, import};

use crate::{menu, today};

const NAME: &str = "launcher";

#[derive(Subcommand)]
enum Task {
    /// Show statistics for all the games
    Stats {
        /// Print JSON, for scripts
        #[arg(long)]
        json: bool,
    },
    /// Show how today's puzzles stand, with a card to share
    Today,
    /// Print all that is saved, as one file for `import` or the page
    Export,
    /// Merge in a file from `export` or the page
    Import { file: PathBuf },
    /// Print shell completions for the launcher or a game
    Completions {
        shell: Shell,
        /// The launcher, or a game's name
        #[arg(default_value = NAME)]
        program: String,
    },
    /// Write man pages for the launcher and the games into a folder
    Man { folder: PathBuf },
}

pub(crate) fn main(mut args: Vec<OsString>) -> ExitCode {
    match take_game(&mut args) {
        Some(game) => game.main(args),
        None => Stop::exit_code(NAME, run(args)),
    }
}

/// What `launcher NAME` starts.
fn playable() -> impl Iterator<Item = &'static Program> {
    GAMES.iter().chain([&STUDY])
}

/// Takes a game's name out of the arguments, if one follows the launcher's own flags.
fn take_game(args: &mut Vec<OsString>) -> Option<&'static Program> {
    let is_named = |game: &&Program| args.iter().any(|arg| arg == game.name);
    playable().find(is_named)?;
    // Whatever follows the name is the game's business, and is not parsed here.
    let outline = flags_alone().allow_external_subcommands(true).no_binary_name(true);
    let matches = outline.try_get_matches_from(&*args).ok()?;
    let (name, after) = matches.subcommand()?;
    let game = playable().find(|game| game.name == name)?;
    // Counted from the end, since a flag's value may be a game's name too.
    args.remove(args.len() - 1 - after.get_many::<OsString>("").map_or(0, Iterator::count));
    Some(game)
}

fn flags_alone() -> Command {
    HostFlags::augment_args(Command::new(NAME))
}

fn command() -> Command {
    Task::augment_subcommands(flags_alone().subcommands(playable().map(Program::command)))
        .about("Guesswork: terminal guessing games. With no command, this opens the menu")
        .long_about(None)
        .version(env!("CARGO_PKG_VERSION"))
        .after_help("Each game has flags of its own: see `launcher GAME --help`.")
}

fn run(args: Vec<OsString>) -> Result<(), Stop> {
    let parse = |command: Command| command.try_get_matches_from([NAME.into()].iter().chain(&args));
    // The menu does not wait for the commands to be built.
    let matches = parse(flags_alone()).or_else(|_| parse(command()))?;
    let with_host = |work: &dyn Fn(&mut Host) -> Result<(), Stop>| {
        Host::run(&HostFlags::from_arg_matches(&matches)?, work)
    };
    match Task::from_arg_matches(&matches) {
        Ok(Task::Stats { json }) => with_host(&|host| host.print_stats(GAMES, json)),
        Ok(Task::Today) => with_host(&|host| {
            today::print(host);
            Ok(())
        }),
        Ok(Task::Export) => {
            with_host(&|host| Ok(io::stdout().write_all(export(host.world())?.as_bytes())?))
        }
        Ok(Task::Import { file }) => with_host(&|host| {
            let unreadable =
                |cause| Stop::Unusable(format!("cannot read {}: {cause}", file.display()));
            let news = import(host.world(), &fs::read(&file).map_err(unreadable)?)?;
            host.console().say(news);
            Ok(())
        }),
        Ok(Task::Completions { shell, program }) => completions(shell, &program),
        Ok(Task::Man { folder }) => man_pages(&folder).map_err(|cause| {
            Stop::Unusable(format!("cannot write to {}: {cause}", folder.display()))
        }),
        Err(_) => with_host(&|host| menu::run(host, &args)),
    }
}

fn programs() -> impl Iterator<Item = Command> {
    [command()].into_iter().chain(GAMES.iter().map(Program::command))
}

fn completions(shell: Shell, name: &str) -> Result<(), Stop> {
    let unknown =
        || Stop::Usage(format!("there is no program '{name}'; `launcher --help` lists the games"));
    let mut command = programs().find(|command| command.get_name() == name).ok_or_else(unknown)?;
    // clap_complete panics if it cannot write, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, name, &mut script);
    Ok(io::stdout().write_all(&script)?)
}

fn man_pages(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    programs().try_for_each(|command| clap_mangen::generate_to(command, folder))
}
