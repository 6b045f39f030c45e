//! The flags that every game has.

use clap::{Args, Subcommand, ValueEnum};

use crate::history::Mode;

/// The flags that the launcher shares with the games.
#[derive(Args, Debug)]
#[command(next_help_heading = "Common options")]
pub struct HostFlags {
    /// Who is playing [env: GUESSWORK_PLAYER]
    #[arg(long, global = true, value_name = "NAME")]
    pub(crate) player: Option<String>,
    /// Whole sentences and no art, for screen readers and scripts
    #[arg(long, global = true)]
    pub(crate) plain: bool,
    /// When to use colour
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto")]
    pub(crate) color: Colour,
    /// Play sounds [env: GUESSWORK_SOUND]
    #[arg(long, global = true)]
    pub(crate) sound: bool,
    /// The same secrets every time, as practice that counts toward no figure
    #[arg(long, global = true, value_name = "N")]
    pub(crate) seed: Option<u64>,
    /// Write nothing to disk
    #[arg(long, global = true)]
    pub(crate) no_save: bool,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub(crate) enum Colour {
    Auto,
    Always,
    Never,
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

impl PlayOptions {
    /// The mode under which rounds are saved.
    pub(crate) fn mode(&self) -> Mode {
        match self {
            Self { daily: true, liar: true, .. } => Mode::DailyLiar,
            Self { reverse: false, liar: true, .. } => Mode::Liar,
            Self { daily: true, .. } => Mode::Daily,
            Self { evil: true, .. } => Mode::Evil,
            Self { reverse: true, .. } => Mode::Reverse,
            Self { coach: true, .. } => Mode::Coach,
            _ => Mode::Classic,
        }
    }
}

/// The ways to play that every game has.
#[derive(Clone, Debug, Default, serde::Deserialize)]
#[serde(default)]
pub struct PlayOptions {
    /// The same secrets every time, as practice.
    pub seed: Option<u64>,
    /// The secrets of the next rounds, as practice.
    pub secret: Vec<String>,
    /// Today's puzzle.
    pub daily: bool,
    /// Each round is reviewed.
    pub coach: bool,
    /// The secret keeps changing.
    pub evil: bool,
    /// The computer guesses.
    pub reverse: bool,
    /// One answer may be false.
    pub liar: bool,
}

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
