//! What one round takes and gives. Nothing here reads, draws or saves.

mod commands;
mod cue;
mod play;
mod prompt;
mod report;
mod review;
mod view;

pub use cue::Cue;
pub use play::{Move, Refusal, Reply, Round};
pub use prompt::{Command, Prompt, Typing};
pub use report::{Details, Outcome, Report};
pub use review::{Chance, MoveName, Review, Step};
pub use view::{Look, Picture, Size, View};
