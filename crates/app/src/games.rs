//! The only place that names the games, and what is about all of them.

use gamekit::{Challenge, Cue, DailyPuzzle, Program, Stats, Today, World};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Error, HANGMAN, Request, STUDY};

/// The games, in the order of every menu.
pub const GAMES: &[Program] =
    &[letter_guess::PROGRAM, number_guess::PROGRAM, level_guess::PROGRAM, HANGMAN];

/// The game with this name, or Study.
pub fn named(name: &str) -> Result<&'static Program, Error> {
    let found = GAMES.iter().chain([&STUDY]).find(|game| game.name == name);
    found.ok_or_else(|| Error::NoSuchGame(name.into()))
}

/// A game as a menu shows it.
#[derive(Serialize, TS)]
pub struct GameSummary {
    name: &'static str,
    title: String,
    about: String,
}

impl From<&Program> for GameSummary {
    fn from(game: &Program) -> Self {
        Self { name: game.name, title: game.title.text(), about: game.about() }
    }
}

/// All the games.
#[derive(Deserialize, TS)]
pub struct ListGames {}

impl Request for ListGames {
    type Answer = Vec<GameSummary>;

    fn run(self, _: &World) -> Result<Self::Answer, Error> {
        Ok(GAMES.iter().map(Into::into).collect())
    }
}

/// One game, or Study.
#[derive(Deserialize, TS)]
pub struct FindGame {
    name: String,
}

impl Request for FindGame {
    type Answer = GameSummary;

    fn run(self, _: &World) -> Result<GameSummary, Error> {
        named(&self.name).map(Into::into)
    }
}

/// The game that a challenge is for.
#[derive(Deserialize, TS)]
pub struct FindChallenge {
    /// A link, or any text that has one.
    pub link: String,
}

impl Request for FindChallenge {
    type Answer = GameSummary;

    fn run(self, _: &World) -> Result<GameSummary, Error> {
        named(&Challenge::open(&self.link).map_err(Error::Engine)?.game).map(Into::into)
    }
}

/// Each game's daily puzzle and then the liar's, as they stand for the player.
pub fn today(world: &World) -> Today {
    let own = |game: &Program| match DailyPuzzle::of(*game) {
        word if game.name == HANGMAN.name => word.featured(),
        other => other,
    };
    let liar = DailyPuzzle::liar(level_guess::PROGRAM).featured();
    Today::of(world, &Vec::from_iter(GAMES.iter().map(own).chain([liar])))
}

/// The player's statistics in all the games.
#[derive(Deserialize, TS)]
pub struct Statistics {}

impl Request for Statistics {
    type Answer = Stats;

    fn run(self, world: &World) -> Result<Stats, Error> {
        Stats::of(world, GAMES).map_err(Error::Engine)
    }
}

/// Changes those of the player's settings that are given, and tells all of them.
#[derive(Deserialize, TS)]
#[ts(optional_fields)]
pub struct ChangeSettings {
    player: Option<String>,
    /// Another name for the present player, who keeps all their records.
    rename: Option<String>,
    sound: Option<bool>,
}

/// Who is playing, and whether with sound.
#[derive(Serialize, TS)]
pub struct PlayerSettings {
    player: String,
    sound: bool,
    /// A tune to try the sound with.
    sample: Vec<(f32, u32)>,
}

impl Request for ChangeSettings {
    type Answer = PlayerSettings;

    fn run(self, world: &World) -> Result<PlayerSettings, Error> {
        let mut world = world.clone();
        if let Some(name) = self.player {
            world.save_player(&name).map_err(Error::Refused)?;
        }
        if let Some(name) = self.rename {
            world.rename_player(&name).map_err(Error::Refused)?;
        }
        if let Some(on) = self.sound {
            world.save_sound(on);
        }
        let (player, sample) = (gamekit::shown_name(world.player()), Cue::Hit.notes().into());
        Ok(PlayerSettings { player, sound: world.has_sound(), sample })
    }
}
