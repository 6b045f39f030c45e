//! The review of a round: what each guess did to the chance of winning.

mod account;
mod chance;
mod layout;
mod step;

pub use account::Review;
pub use chance::Chance;
pub use step::Step;
