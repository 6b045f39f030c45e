//! What one round takes and gives. Nothing here reads, draws or saves.

mod commands;
mod cue;
mod play;
mod prompt;
mod report;
mod review;
mod view;
mod word_met;

pub(crate) use commands::COMMANDS;
pub use cue::Cue;
pub use play::{Move, Refusal, Reply, Round};
pub(crate) use prompt::Typing;
pub use prompt::{Prompt, Scene};
pub use report::{Outcome, Report};
pub use review::{Chance, Review, Step};
pub use view::{Look, Picture, Size, View};
pub use word_met::WordMet;
