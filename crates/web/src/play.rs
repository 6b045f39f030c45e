//! The engine that is in play. A page has one at a time.

use std::cell::RefCell;

use app::{Error, Request};
use gamekit::{Engine, Input, Setting, Stop, World};
use serde::Deserialize;
use text::t;
use ts_rs::TS;

use crate::address;
use crate::turn::Turn;

thread_local! {
    /// The engine, and whose turn it is.
    static PLAYING: RefCell<Option<(Engine, String)>> = const { RefCell::new(None) };
}

/// Starts a game or a lesson, and gives its first turn.
#[derive(Deserialize, TS)]
pub(crate) struct Play {
    game: String,
    settings: Vec<Setting>,
}

impl Request for Play {
    type Answer = Turn;

    fn run(self, world: &World) -> Result<Turn, Error> {
        let mut engine = address::start(&self.game, &self.settings, world)?;
        Leave {}.run(world)?;
        let player = engine.world().player().to_owned();
        let turn = Turn::of(&mut engine, player, world.has_sound());
        PLAYING.set(Some((engine, turn.player.clone())));
        Ok(turn)
    }
}

/// Plays an answer or a command.
#[derive(Deserialize, TS)]
pub(crate) struct Feed {
    line: String,
}

impl Request for Feed {
    type Answer = Turn;

    fn run(self, world: &World) -> Result<Turn, Error> {
        let feed = |playing: &mut Option<(Engine, String)>| {
            let (engine, player) =
                playing.as_mut().ok_or_else(|| Stop::Usage(t!(page_request_no_game)))?;
            engine.feed(Input::Line(&self.line))?;
            let turn = Turn::of(engine, player.clone(), world.has_sound());
            player.clone_from(&turn.player);
            Ok(turn)
        };
        PLAYING.with_borrow_mut(feed).map_err(Error::Engine)
    }
}

/// Walks away from the engine in play, if there is one.
#[derive(Deserialize, TS)]
pub(crate) struct Leave {}

impl Request for Leave {
    type Answer = ();

    fn run(self, _: &World) -> Result<(), Error> {
        PLAYING.take().iter_mut().for_each(|(engine, _)| engine.abandon());
        Ok(())
    }
}
