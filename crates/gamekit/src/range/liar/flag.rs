//! How a game offers the liar.

use clap::Args;

use super::oracle::Oracle;
use crate::range::search::Limits;
use crate::{Choice, Pick, Session, Stop};

/// `--liar`, to be one of a game's flags. [`Session::is_liar`] tells whether it was given.
#[derive(Args, Debug)]
pub struct LiarFlag {
    /// One answer of each round may be a lie
    #[arg(id = "one-lie", long = "liar", help_heading = "Ways to play")]
    _is_given: bool,
}

impl LiarFlag {
    /// The modes that every game has, and the liar.
    pub fn modes() -> Choice {
        Choice::modes([Pick::new("Liar", "one answer may be a lie", "--liar")])
    }

    /// For a game that has no daily puzzle with the liar.
    pub fn refuse_daily(session: &Session) -> Result<(), Stop> {
        let pointer = "this game has no daily puzzle with --liar. Try level-guess --daily --liar";
        match session.is_liar() && session.daily().is_some() {
            true => Err(Stop::Usage(pointer.into())),
            false => Ok(()),
        }
    }
}

impl Limits {
    /// These limits or, with `--liar`, the same range with hints and just enough tries to be sure.
    #[must_use]
    pub fn made_fair(self, session: &Session) -> Self {
        match session.is_liar() {
            true => Self { tries: Oracle::default().fair_tries(self.top), hints: true, ..self },
            false => self,
        }
    }
}
