//! What a game gives to the engine, and the session through which it reaches the player.

mod choice;
mod exchange;
mod flags;
mod series;
mod session;
mod title;

pub use choice::{Choice, Pick};
pub(crate) use exchange::Blocking;
pub use exchange::{Event, Question};
pub(crate) use flags::{Colour, ModeFlags};
pub use flags::{HostFlags, StatsCommand};
pub use series::{Game, Next};
pub use session::Session;
pub use title::Title;
