//! The one schedule. It is never stored: it is a `replay` of the study `log` and of hangman's
//! rounds, which gives each of the `cards` its `card_state`.

mod card;
mod card_state;
mod cards;
mod counts;
mod hangman_round;
mod lists;
mod log;
mod replay;
#[cfg(test)]
mod tests;

pub(crate) use card::Card;
pub(crate) use card_state::{Rating, Stage, days_between};
pub(crate) use cards::CardId;
pub use counts::word_counts;
pub use lists::StudiedList;
pub(crate) use log::Event;
pub use replay::Schedule;
