//! The review of a round: what each guess did to the chance of winning.

mod chance;
mod layout;
mod move_name;
mod step;
mod summary;

pub use chance::Chance;
pub use move_name::MoveName;
pub use step::Step;
pub use summary::Review;
