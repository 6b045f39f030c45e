//! The only place that names the games. The launcher and the page show whatever is listed here.

mod archive;
mod kept;

pub use archive::{export, import};
use gamekit::{DailyPuzzle, Program, Today, World};
pub use hangman::{RecentList, STUDY, overview, recent_lists, words_due};
pub use kept::{KEPT_LISTS, kept_lists, list_name};

/// The games, in the order of every menu.
pub const GAMES: &[Program] =
    &[letter_guess::PROGRAM, number_guess::PROGRAM, level_guess::PROGRAM, hangman::PROGRAM];

/// Each game's daily puzzle and then the liar's, as they stand for the world's player.
pub fn today(world: &World) -> Today {
    let liar = DailyPuzzle::liar(level_guess::PROGRAM);
    Today::of(world, &Vec::from_iter(GAMES.iter().copied().map(DailyPuzzle::of).chain([liar])))
}
