//! The flags that every game has.

use std::env;

use clap::{Args, Subcommand, ValueEnum};

use crate::history::Mode;
use crate::{Refusal, Stop, clean};

const LONGEST_NAME: usize = 60;

/// The flags that the launcher shares with the games.
#[derive(Args, Debug)]
#[command(next_help_heading = "Common options")]
pub struct HostFlags {
    /// Who is playing [env: GUESSWORK_PLAYER]
    #[arg(long, global = true, value_name = "NAME")]
    player: Option<String>,
    /// Whole sentences and no art, for screen readers and scripts
    #[arg(long, global = true)]
    pub(crate) plain: bool,
    /// When to use colour
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto")]
    color: Colour,
    /// Play sounds [env: GUESSWORK_SOUND]
    #[arg(long)]
    sound: bool,
    /// The same secrets every time, as practice that counts toward no figure
    #[arg(long, value_name = "N")]
    pub(crate) seed: Option<u64>,
    /// Write nothing to disk
    #[arg(long, global = true)]
    pub(crate) no_save: bool,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Colour {
    Auto,
    Always,
    Never,
}

impl HostFlags {
    /// The name given by flag or environment.
    pub(crate) fn player(&self) -> Result<Option<String>, Stop> {
        let given = self.player.clone().or_else(|| variable("GUESSWORK_PLAYER"));
        let name = given.as_deref().map(parse_name).transpose();
        name.map_err(|Refusal(cause)| Stop::Usage(format!("invalid --player. {cause}")))
    }

    /// `None` leaves the choice to the saved settings.
    pub(crate) fn sound(&self) -> Option<bool> {
        let on = |value: String| !["0", "no", "off", "false"].contains(&&*value.to_lowercase());
        self.sound.then_some(true).or_else(|| variable("GUESSWORK_SOUND").map(on))
    }

    pub(crate) fn colour(&self, usually: bool) -> bool {
        match self.color {
            Colour::Always => true,
            Colour::Never => false,
            Colour::Auto if variable("NO_COLOR").is_some() => false,
            Colour::Auto => usually || variable("CLICOLOR_FORCE").is_some_and(|value| value != "0"),
        }
    }
}

#[derive(Args, Debug)]
#[command(next_help_heading = "Ways to play")]
pub(crate) struct ModeFlags {
    /// Today's puzzle: the same for everyone, one try a day
    #[arg(long, conflicts_with_all = ["seed", "secret", "no_save", "evil", "reverse"])]
    pub(crate) daily: bool,
    /// After each round, review every guess with the solver
    #[arg(long)]
    pub(crate) coach: bool,
    /// The computer keeps changing its secret, but never lies
    #[arg(long, conflicts_with = "secret")]
    pub(crate) evil: bool,
    /// You think of the secret and the computer guesses
    #[arg(long, conflicts_with_all = ["coach", "evil"])]
    pub(crate) reverse: bool,
    /// The secret of the next round, as practice; repeat it for further rounds
    #[arg(long, value_name = "X", allow_negative_numbers = true)]
    pub(crate) secret: Vec<String>,
}

impl ModeFlags {
    /// The mode under which rounds are saved.
    pub(crate) fn mode(&self) -> Mode {
        match self {
            Self { daily: true, .. } => Mode::Daily,
            Self { evil: true, .. } => Mode::Evil,
            Self { reverse: true, .. } => Mode::Reverse,
            Self { coach: true, .. } => Mode::Coach,
            _ => Mode::Classic,
        }
    }
}

#[derive(Debug, Subcommand)]
pub(crate) enum SharedCommand {
    /// Show statistics
    Stats {
        /// Print JSON, for scripts
        #[arg(long)]
        json: bool,
    },
}

/// An environment variable; an empty one counts as unset.
pub(crate) fn variable(name: &str) -> Option<String> {
    let value = env::var_os(name).filter(|value| !value.is_empty())?;
    Some(value.to_string_lossy().into_owned())
}

pub(crate) fn parse_name(text: &str) -> Result<String, Refusal> {
    let name = clean(text);
    match name.chars().count() {
        0 => Err("A name cannot be empty.".into()),
        1..=LONGEST_NAME => Ok(name),
        _ => Err(format!("A name can have at most {LONGEST_NAME} characters.").into()),
    }
}
