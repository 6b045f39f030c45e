//! How a game offers the liar.

use text::t;

use super::LiarSolver;
use crate::range::search::Limits;
use crate::{Choice, OptionSpec, Pick, Session, Setting, Stop};

/// `--liar`, to be one of a game's options. [`Session::is_liar`] tells whether it was given.
pub const LIAR: OptionSpec =
    OptionSpec::switch("liar", "One answer of each round may be a lie").in_challenges('!');

/// The modes that every game has, and the liar.
pub fn modes_with_liar() -> Choice {
    Choice::modes([Pick::new(t!(option_liar), t!(option_liar_about), Setting::on(LIAR.name))])
}

/// For a game that has no daily puzzle with the liar.
pub fn refuse_daily_liar(session: &Session) -> Result<(), Stop> {
    match session.is_liar() && session.is_daily() {
        true => Err(Stop::Usage(t!(option_no_daily_liar))),
        false => Ok(()),
    }
}

impl Limits {
    /// These limits or, with `--liar`, the same range with hints and just enough tries to be sure.
    #[must_use]
    pub fn made_fair(self, session: &Session) -> Self {
        match session.is_liar() {
            true => Self { tries: LiarSolver::default().fair_tries(self.top), hints: true, ..self },
            false => self,
        }
    }
}
