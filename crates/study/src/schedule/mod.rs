//! The one schedule. It is never stored. The study `log` and hangman's rounds are put in order by
//! the `clock`, read as `facts`, given their `identity`, and `replay`ed onto `cards`, each of which
//! has a `card_state`. `lists` and `mends` then bring the cards up to date.

mod card;
mod card_state;
mod cards;
mod clock;
mod counts;
mod facts;
mod hangman_round;
mod identity;
mod lists;
mod log;
mod mends;
mod portable;
mod queries;
mod replay;
mod saved;
#[cfg(test)]
mod tests;

pub(crate) use card::Card;
pub(crate) use card_state::{Rating, Stage, days_between};
pub(crate) use cards::CardId;
pub use counts::word_counts;
pub use lists::StudiedList;
pub(crate) use log::Event;
pub use log::LOG;
pub use mends::is_respelling;
pub use portable::{line_identity, without_paths};
pub use saved::{Schedule, take_up};
