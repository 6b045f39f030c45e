//! The review of a round: what each guess did to the chance of winning.

mod account;
mod chance;
mod layout;
mod move_name;
mod step;

pub use account::Review;
pub use chance::Chance;
pub use move_name::MoveName;
pub use step::Step;
