//! The engine that is in play. A page has one at a time.

use std::cell::RefCell;

use app::{Error, Request, STUDY};
use gamekit::{Engine, HISTORY, Input, Setting, Stop, World};
use serde::Deserialize;
use text::t;
use ts_rs::TS;

use crate::address;
use crate::bookmark::Bookmark;
use crate::turn::Turn;

thread_local! {
    static PLAYING: RefCell<Option<Playing>> = const { RefCell::new(None) };
}

struct Playing {
    engine: Engine,
    /// Whose turn it is.
    player: String,
    bookmark: Option<Bookmark>,
}

impl Playing {
    /// Makes `engine` the one in play, and gives its first turn.
    fn begin(engine: Engine, bookmark: Option<Bookmark>, world: &World) -> Turn {
        let player = engine.current_player();
        let mut playing = Self { engine, player, bookmark };
        let turn = playing.turn(None, world);
        PLAYING.set(Some(playing));
        turn
    }

    fn turn(&mut self, line: Option<String>, world: &World) -> Turn {
        let mut turn = Turn::of(&mut self.engine, self.player.clone(), world.has_sound());
        self.player.clone_from(&turn.player);
        turn.bookmark = self.bookmark.as_mut().and_then(|it| it.after(line, &self.engine));
        turn
    }
}

/// Starts a game, and gives its first turn.
#[derive(Deserialize, TS)]
pub(crate) struct Play {
    game: String,
    settings: Vec<Setting>,
    /// That of its last turn, if the game is to be taken up again.
    #[ts(optional)]
    bookmark: Option<String>,
}

impl Request for Play {
    type Answer = Turn;

    fn run(self, world: &World) -> Result<Turn, Error> {
        let Self { game, settings, bookmark } = self;
        Leave { is_for_now: false }.run(world)?;
        let old = bookmark.as_deref().and_then(Bookmark::parse);
        if let Some(engine) = old.as_ref().and_then(|old| old.resume(&game, &settings)) {
            return Ok(Playing::begin(engine, old, world).without_effects());
        }
        let new = Bookmark::new(world);
        Ok(Playing::begin(new.start(&game, &settings)?, Some(new), world))
    }
}

/// Starts a lesson or a homework, which keeps its own place, and gives its first turn.
#[derive(Deserialize, TS)]
pub(crate) struct Study {
    settings: Vec<Setting>,
}

impl Request for Study {
    type Answer = Turn;

    fn run(self, world: &World) -> Result<Turn, Error> {
        Leave { is_for_now: false }.run(world)?;
        Ok(Playing::begin(address::start(STUDY.name, &self.settings, world)?, None, world))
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
        let feed = |playing: &mut Option<Playing>| {
            let playing = playing.as_mut().ok_or_else(|| Stop::Usage(t!(page_request_no_game)))?;
            playing.engine.feed(Input::Line(&self.line))?;
            Ok(playing.turn(Some(self.line), world))
        };
        PLAYING.with_borrow_mut(feed).map_err(Error::Engine)
    }
}

/// Walks away from the engine in play, if there is one.
#[derive(Deserialize, TS)]
pub(crate) struct Leave {
    /// Its bookmark is kept, so its round is not lost.
    is_for_now: bool,
}

impl Request for Leave {
    type Answer = ();

    fn run(self, world: &World) -> Result<(), Error> {
        match PLAYING.take() {
            Some(_) if self.is_for_now => world.storage().append_on_exit(HISTORY, &[]),
            Some(mut playing) => playing.engine.abandon(),
            None => {}
        }
        Ok(())
    }
}
