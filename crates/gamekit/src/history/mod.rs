//! What is saved, and all that is derived from it. Nothing here knows where files or time come from.

mod attempt;
mod cache;
mod card;
mod figures;
mod log;
mod logbook;
mod moment;
mod names;
mod record;
#[cfg(test)]
pub(crate) mod samples;
mod settings;
mod storage;
mod world;

pub use card::ShareCard;
pub(crate) use card::ShareRow;
pub(crate) use figures::{Figures, daily_streak};
pub use log::{Logged, fingerprint};
pub(crate) use logbook::{Earlier, Logbook};
pub use moment::Moment;
pub(crate) use names::{LONGEST_PLAYER_NAME, player_key};
pub use names::{RENAMINGS, shown_name};
pub use record::{HISTORY, SavedRound};
pub(crate) use record::{Mode, Record};
pub use storage::{ListFile, Memory, Storage};
pub use world::World;
