//! One append-only file of rounds, and all that is derived from it.

mod agenda;
mod clock;
mod figures;
mod logbook;
mod recent;
mod record;
mod settings;
mod stats;
mod store;

pub use agenda::Agenda;
pub(crate) use clock::Clock;
pub(crate) use logbook::Logbook;
pub use recent::Recent;
pub(crate) use record::{Mode, Record, daily_rounds};
pub(crate) use settings::Settings;
pub(crate) use stats::Stats;
pub(crate) use store::Store;
