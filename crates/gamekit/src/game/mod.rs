//! What a game gives to the engine, and the session through which it reaches the player.

mod choice;
mod exchange;
mod flags;
mod quiz;
mod series;
mod session;
mod title;

pub use choice::{Choice, Pick};
pub use exchange::{Event, Question};
pub(crate) use flags::{Colour, ModeFlags};
pub use flags::{HostFlags, PlayOptions, StatsCommand};
pub use quiz::Quiz;
pub use series::{BeforeRound, Game, Next};
pub use session::{Guesser, Session};
pub use title::Title;
