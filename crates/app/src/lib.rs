//! All that a person can ask of Guesswork. The terminal and the page are peers over it.
//!
//! To play, a front end starts one of the [`GAMES`], or [`STUDY`], with its [`options`], and feeds
//! its engine. Anything else is a [`Request`]: a plain type that is filled in at the edge, with an
//! answer of its own.
//!
//! | About | Requests |
//! |---|---|
//! | [`games`] | The list of games, today's puzzles, statistics, and the player's settings |
//! | [`words`] | Opening the packs and lists of a [`WordChoice`] |
//! | [`lists`] | Previewing, keeping, renaming and deleting lists, and those used lately |
//! | [`hangman`] | A challenge with a word of one's own, and the solver |
//! | [`lessons`] | Progress, and forgetting a word |
//! | [`handouts`] | Making homework and paper |
//! | [`class`] | Sending homework out, and doing it |
//! | [`markbook`] | A teacher's classes and their results |
//! | [`archive`] | Export and import |

pub mod archive;
pub mod class;
mod error;
pub mod games;
pub mod handouts;
pub mod hangman;
pub mod lessons;
pub mod lists;
pub mod markbook;
pub mod options;
pub mod words;

pub use error::Error;
use gamekit::World;
pub use games::GAMES;
pub use hangman::HANGMAN;
pub use lessons::STUDY;
pub use words::WordChoice;

/// Something that a person asks for.
pub trait Request {
    /// What they get.
    type Answer;

    /// Does it. Trouble that does not stop it is left among the world's warnings.
    fn run(self, world: &World) -> Result<Self::Answer, Error>;
}

#[cfg(test)]
fn empty_world() -> World {
    let now = gamekit::Moment::new(jiff::Timestamp::UNIX_EPOCH, &jiff::tz::TimeZone::UTC);
    World::new(
        std::sync::Arc::new(gamekit::Memory::default()),
        move || now,
        gamekit::Dice::seeded(1),
    )
}
