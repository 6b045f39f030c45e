//! The launcher's command line, and the completions and man pages that are made from it.

use std::ffi::OsString;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use app::archive::Export;
use app::{GAMES, HANGMAN};
use clap::{Command, FromArgMatches, Subcommand};
use clap_complete::Shell;
use gamekit::{COMMON_OPTIONS, Options, Program, Stop};
use terminal::{Exit, Host, flags};
use text::t;

use crate::commands::{self, print};
use crate::import::import;
use crate::{ask, hangman, menu};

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

/// The whole binary. `args` does not include the program's name.
pub fn launcher(mut args: Vec<OsString>) -> ExitCode {
    let (place, name) = command_in(&args).unwrap_or_default();
    match GAMES.iter().find(|game| game.name == name) {
        Some(game) => {
            args.remove(place);
            if game.name == HANGMAN.name {
                crate::hangman(args)
            } else {
                terminal::main(game, args)
            }
        }
        None if commands::Task::has_subcommand(&name) => crate::hangman(args),
        None => Exit::status(NAME, run(&args)),
    }
}

/// The place and the name of what follows the launcher's own flags.
fn command_in(args: &[OsString]) -> Option<(usize, String)> {
    args.first()?;
    // Whatever follows the name is the game's business, and is not parsed here.
    let outline = flags_alone().allow_external_subcommands(true).no_binary_name(true);
    let matches = outline.try_get_matches_from(args).ok()?;
    let (name, after) = matches.subcommand()?;
    // Counted from the end, since a flag's value may be a game's name too.
    Some((args.len() - 1 - after.get_many::<OsString>("").map_or(0, Iterator::count), name.into()))
}

fn flags_alone() -> Command {
    Command::new(NAME).args(COMMON_OPTIONS.iter().map(|spec| flags::flag("Common options", spec)))
}

fn command_of(game: &Program) -> Command {
    if game.name == HANGMAN.name {
        hangman::command()
    } else {
        flags::finished(game, flags::of(game))
    }
}

fn command() -> Command {
    let hangman = hangman::command();
    let shared: Vec<_> = hangman.get_arguments().filter(|flag| flag.is_global_set()).collect();
    let tasks =
        hangman.get_subcommands().filter(|task| commands::Task::has_subcommand(task.get_name()));
    let tasks = tasks.map(|task| task.clone().args(shared.iter().copied()));
    Task::augment_subcommands(flags_alone().subcommands(GAMES.iter().map(command_of).chain(tasks)))
        .about("Guesswork: terminal guessing games. With no command, this opens the menu")
        .long_about(None)
        .version(env!("CARGO_PKG_VERSION"))
        .after_help("Each game has flags of its own: see `launcher GAME --help`.")
}

fn run(args: &[OsString]) -> Result<(), Exit> {
    let matches = flags::parse(flags_alone(), command, args)?;
    let common = flags::settings(COMMON_OPTIONS, &matches);
    let task = Task::from_arg_matches(&matches).ok();
    Host::run(&Options::read(COMMON_OPTIONS, &common)?, |host| match task {
        None => menu::run(host, &common),
        Some(Task::Stats { json }) => host.print_stats(GAMES, json),
        Some(Task::Today) => {
            menu::print_today(host);
            Ok(())
        }
        Some(Task::Export) => print(&ask(Export {}, host.world())?.text),
        Some(Task::Import { file }) => import(&file, host),
        Some(Task::Completions { shell, program }) => completions(shell, &program),
        Some(Task::Man { folder }) => man_pages(&folder).map_err(|cause| {
            let (folder, cause) = (folder.to_string_lossy(), cause.to_string());
            Stop::Unusable(t!(cli_cannot_write, folder, cause)).into()
        }),
    })
}

fn programs() -> impl Iterator<Item = Command> {
    [command()].into_iter().chain(GAMES.iter().map(command_of))
}

fn completions(shell: Shell, name: &str) -> Result<(), Exit> {
    let unknown = || Stop::Usage(t!(cli_no_such_program, name));
    let mut command = programs().find(|command| command.get_name() == name).ok_or_else(unknown)?;
    // clap_complete panics if it cannot write, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, name, &mut script);
    print(&String::from_utf8_lossy(&script))
}

fn man_pages(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    programs().try_for_each(|command| clap_mangen::generate_to(command, folder))
}
