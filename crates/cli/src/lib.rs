//! The terminal's edge of `app`: the two programs that have more than a game.
//!
//! - [`hangman()`] has `commands` for lists, lessons and homework.
//! - [`launcher()`] has those too, every game, and the `menu`s.

mod commands;
mod hangman;
mod import;
mod launcher;
mod menu;

use app::Request;
use gamekit::{Stop, World};
pub use hangman::hangman;
pub use launcher::launcher;

/// Makes a request, with its failure as a terminal reports one.
fn ask<R: Request>(request: R, world: &World) -> Result<R::Answer, Stop> {
    Ok(request.run(world)?)
}
