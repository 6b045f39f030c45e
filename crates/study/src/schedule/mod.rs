//! The one schedule. It is never stored: it is a `replay` of the `journal` and of hangman's rounds,
//! which gives each of the `cards` its `strength`.

mod card;
mod cards;
mod encounter;
mod journal;
mod replay;
mod strength;
mod tally;
#[cfg(test)]
mod tests;

pub(crate) use card::Card;
pub(crate) use journal::Deed;
pub use replay::Schedule;
pub(crate) use strength::{Grasp, Rating, days_between};
pub use tally::word_counts;
