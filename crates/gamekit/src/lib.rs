//! What the Guesswork games share.
//!
//! A game is a [`Program`]: a name, its own flags and a start function. That function builds a
//! [`Game`], which deals [`Round`]s, and hands it to [`Session::play`]. The session owns the loop,
//! the commands, leaving and saving, so a game never reads input, draws or touches a file.
//!
//! A round describes itself in [`Line`]s for a [`Look`]: a picture on a screen, sentences in plain
//! mode. Games that search an ordered range take their rounds ready-made from [`range`].
//!
//! The launcher uses a [`Host`] directly, to show menus between games.

mod choice;
mod coach;
mod console;
mod dice;
mod driver;
mod flags;
mod game;
mod history;
mod host;
mod program;
pub mod range;
mod session;
mod stop;
mod text;
pub mod wording;

pub use choice::{Choice, Pick};
pub use coach::{Chance, Review, Step};
pub use console::{Console, Cue, Item, Prompt, Scene, Title};
pub use dice::Dice;
pub use flags::HostFlags;
pub use game::{Game, Look, Move, Next, Outcome, Refusal, Reply, Report, Round, Size, WordMet};
#[doc(hidden)]
pub use guesswork_banner::banners;
pub use history::{Agenda, Recent};
pub use host::Host;
pub use program::Program;
pub use session::Session;
pub use stop::Stop;
pub use text::{Line, Tone, clean};
