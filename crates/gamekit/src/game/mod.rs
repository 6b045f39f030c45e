//! What a game gives to the engine, and the session through which it reaches the player.

mod choice;
mod exchange;
mod options;
mod play_options;
mod quiz;
mod series;
mod session;
mod title;

pub use choice::{Choice, Offer, Pick};
pub use exchange::{Event, Question};
pub use options::{OptionSpec, Options, Setting};
pub use play_options::{COMMON_OPTIONS, PlayOptions};
pub(crate) use play_options::{ROUND_OPTIONS, SOLVER_OPTIONS};
pub use quiz::Quiz;
pub use series::{BeforeRound, Game, Next};
pub use session::{Guesser, Session};
pub use title::Title;
