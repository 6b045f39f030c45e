//! Ulam's game: at most one answer points the wrong way.

mod option;
mod play;
mod position;
mod solver;

pub use option::{LIAR, modes_with_liar, refuse_daily_liar};
pub(super) use solver::LiarSolver;
