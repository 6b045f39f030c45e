//! A game's place, which outlives a reload. The same chance, history and lines give the same game.

use std::collections::BTreeMap;

use app::Error;
use gamekit::{Engine, Input, Setting, World};
use serde::{Deserialize, Serialize};

use crate::address;
use crate::storage::MIRROR;
use crate::world::world_with;

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
pub(crate) struct Bookmark {
    v: u32,
    entropy: u64,
    /// How long the logs were at the start.
    lengths: BTreeMap<String, usize>,
    /// All that was typed.
    lines: Vec<String>,
    /// The secret's fingerprint, which tells whether the lines lead to the same round again.
    secret: Option<u64>,
}

impl Bookmark {
    /// For a game that is about to start.
    pub(crate) fn new(world: &World) -> Self {
        let (entropy, lengths) = (world.fresh_dice().roll(u64::MAX), MIRROR.log_lengths());
        Self { v: VERSION, entropy, lengths, lines: Vec::new(), secret: None }
    }

    pub(crate) fn parse(json: &str) -> Option<Self> {
        serde_json::from_str(json).ok().filter(|it: &Self| it.v == VERSION)
    }

    pub(crate) fn start(&self, game: &str, settings: &[Setting]) -> Result<Engine, Error> {
        address::start(game, settings, &world_with(MIRROR.clone(), self.entropy))
    }

    /// The engine as it was, with the events of its last move. `None` if it cannot be had again.
    pub(crate) fn resume(&self, game: &str, settings: &[Setting]) -> Option<Engine> {
        MIRROR.replay(&self.lengths, || {
            let mut engine = self.start(game, settings).ok()?;
            for line in &self.lines {
                engine.events();
                engine.feed(Input::Line(line)).ok()?;
            }
            if engine.secret_fingerprint() == self.secret {
                return Some(engine);
            }
            // The round is gone through no fault of the player's, so it is no loss.
            engine.abandon();
            None
        })
    }

    /// Notes a line that was played, and gives the text to keep, if any is of use.
    pub(crate) fn after(&mut self, line: Option<String>, engine: &Engine) -> Option<String> {
        self.lines.extend(line);
        self.secret = engine.secret_fingerprint();
        self.secret.and_then(|_| serde_json::to_string(self).ok())
    }
}
