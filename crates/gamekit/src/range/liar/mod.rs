//! Ulam's game: at most one answer points the wrong way.

mod flag;
mod play;
mod position;
mod solver;
mod oracle {
    pub(super) use super::LiarSolver as Oracle;
}

pub use flag::LiarFlag;
pub(super) use solver::LiarSolver;
