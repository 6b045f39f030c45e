//! Players' names over time. No saved line is rewritten: a log says what each name became.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use text::{clean, t};

use super::settings::Settings;
use super::{Logged, World};
use crate::Refusal;

/// The name of the log of changed names.
pub const RENAMINGS: &str = "players.jsonl";
/// Who plays until a name is given.
pub(super) const UNNAMED: &str = "Player";
/// In characters.
pub(crate) const LONGEST_PLAYER_NAME: usize = 60;

/// A player's name as it is shown. That of the unnamed one is saved in English, whatever is spoken.
pub fn shown_name(name: &str) -> String {
    if name == UNNAMED { t!(engine_unnamed_player) } else { name.into() }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Renaming {
    v: u32,
    at: Timestamp,
    /// Without one, a new player has taken a name that another gave up.
    #[serde(skip_serializing_if = "Option::is_none")]
    from: Option<String>,
    to: String,
}

impl Logged for Renaming {
    const FILE: &'static str = RENAMINGS;
    const VERSION: u32 = 1;

    fn version(&self) -> u32 {
        self.v
    }

    fn at(&self) -> Timestamp {
        self.at
    }
}

/// Ada and ada are the same player.
pub(crate) fn player_key(name: &str) -> String {
    name.to_lowercase()
}

/// Reads a name that was typed. The unnamed player's may be typed as it is shown.
pub(super) fn parse_name(text: &str) -> Result<String, Refusal> {
    let name = clean(text);
    match name.chars().count() {
        _ if name == t!(engine_unnamed_player) => Ok(UNNAMED.into()),
        0 => Err(t!(saved_name_empty).into()),
        1..=LONGEST_PLAYER_NAME => Ok(name),
        _ => Err(t!(saved_name_too_long, most = LONGEST_PLAYER_NAME).into()),
    }
}

/// Checks a name that was saved. It means the same player whatever language is spoken now.
pub(super) fn is_valid_name(name: &str) -> bool {
    (1..=LONGEST_PLAYER_NAME).contains(&name.chars().count()) && clean(name) == name
}

fn is_same(one: &str, other: &str) -> bool {
    one == other || player_key(one) == player_key(other)
}

impl World {
    /// Today's name of whoever was called `name` at that time. A name that was given up stays
    /// its owner's until someone else takes it, as another device may not have heard of the change.
    pub fn name_today<'a>(&'a self, name: &'a str, at: Timestamp) -> &'a str {
        let taken = self.renamings.iter().rposition(|it| it.at <= at && is_same(&it.to, name));
        // Every device has had its own unnamed player, who took the first name to be given later.
        let is_first_name = |it: &Renaming| it.at >= at && it.from.as_deref() == Some(UNNAMED);
        let named = self.renamings.iter().position(is_first_name).filter(|_| name == UNNAMED);
        self.renamings[named.or(taken).unwrap_or(0)..].iter().fold(name, |name, it| {
            match &it.from {
                Some(from) if is_same(from, name) => &it.to,
                _ => name,
            }
        })
    }

    /// Whether a line that was saved under `name` at that time is the player's.
    pub fn was_player(&self, name: &str, at: Timestamp) -> bool {
        is_same(self.name_today(name, at), self.name_today(self.player(), Timestamp::MAX))
    }

    /// The same for a line whose time is not at hand.
    pub fn is_player(&self, name: &str) -> bool {
        self.was_player(name, Timestamp::MAX)
    }

    /// Whether the player has a name of their own.
    pub fn has_name(&self) -> bool {
        !is_same(self.player(), UNNAMED)
    }

    /// Changes the player for this run alone.
    pub fn set_player(&mut self, name: &str) -> Result<(), Refusal> {
        parse_name(name).map(|name| self.player = name)
    }

    /// Changes the player, now and for later runs. The first name that is given takes over the
    /// unnamed player's rounds, and one that was given up starts afresh.
    pub fn save_player(&mut self, name: &str) -> Result<(), Refusal> {
        let name = parse_name(name)?;
        let is_first = Settings::load(self.storage()).is_ok_and(|saved| saved.player.is_none());
        if is_first && !self.has_name() && !self.is_player(&name) {
            self.note_renaming(Some(UNNAMED.into()), name.clone());
        } else if !is_same(self.name_today(&name, Timestamp::MAX), &name) {
            self.note_renaming(None, name.clone());
        }
        self.player.clone_from(&name);
        self.save(|storage| Settings::update(storage, |settings| settings.player = Some(name)));
        Ok(())
    }

    /// Gives the player another name, with all that they have saved.
    pub fn rename_player(&mut self, name: &str) -> Result<(), Refusal> {
        let name = parse_name(name)?;
        // Two records that became one could never be parted again.
        let is_theirs = |player: &str| is_same(player, &name) && !self.is_player(player);
        if self.has_name() && self.rounds()?.iter().any(|round| is_theirs(&round.player)) {
            return Err(t!(engine_name_taken, name).into());
        }
        if name != self.player() {
            self.note_renaming(Some(self.player().into()), name.clone());
        }
        self.save_player(&name)
    }

    fn note_renaming(&mut self, from: Option<String>, to: String) {
        // A clock that was set back must not put this before a change that it follows.
        let at = self.renamings.iter().map(|it| it.at).fold(self.now().at, Timestamp::max);
        let renaming = Renaming { v: Renaming::VERSION, at, from, to };
        self.log(&renaming);
        self.renamings.push(renaming);
    }

    pub(super) fn read_renamings(&self) -> Vec<Renaming> {
        let mut all: Vec<Renaming> =
            self.read_log().map_err(|why| self.warn(why)).unwrap_or_default();
        all.retain(|it| is_valid_name(&it.to));
        all.sort_by_key(|it| it.at);
        all
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::history::Record;
    use crate::history::samples::record;
    use crate::{Dice, HISTORY, Memory, Moment, Outcome};

    fn at(device: &Arc<Memory>, second: i64) -> World {
        let now = Moment::new(Timestamp::constant(second, 0), &jiff::tz::TimeZone::UTC);
        World::new(device.clone(), move || now, Dice::seeded(1))
    }

    fn play(world: &World) {
        let (at, player) = (world.now().at, world.player().into());
        world.log(&Record { at, player, ..record(1, Outcome::Won) });
    }

    fn standing(world: &World) -> (&str, usize) {
        (world.player(), world.own_rounds().len())
    }

    #[test]
    fn only_the_first_name_takes_over_the_unnamed_record() {
        let device = Arc::default();
        play(&at(&device, 1));
        at(&device, 2).save_player("Ada").unwrap();
        assert_eq!(standing(&at(&device, 3)), ("Ada", 1));
        at(&device, 4).save_player("Bo").unwrap();
        assert_eq!(standing(&at(&device, 5)), ("Bo", 0));
        assert!(at(&device, 6).rename_player("ADA").is_err());
    }

    #[test]
    fn a_name_that_was_given_up_is_free_for_a_new_player() {
        let device = Arc::default();
        at(&device, 1).save_player("Sam").unwrap();
        play(&at(&device, 2));
        at(&device, 3).rename_player("Sam B").unwrap();
        at(&device, 4).save_player("Sam").unwrap();
        [5, 6].iter().for_each(|&second| play(&at(&device, second)));
        assert_eq!(standing(&at(&device, 7)), ("Sam", 2));
        at(&device, 8).save_player("Sam B").unwrap();
        assert_eq!(standing(&at(&device, 9)), ("Sam B", 1));
    }

    #[test]
    fn two_people_who_began_unnamed_keep_their_own_rounds() {
        let [hers, his]: [Arc<Memory>; 2] = Default::default();
        for (device, second, name) in [(&hers, 1, "Ada"), (&his, 3, "Bo")] {
            play(&at(device, second));
            at(device, second + 1).save_player(name).unwrap();
        }
        for log in [HISTORY, RENAMINGS] {
            at(&his, 5).merge_log(log, &at(&hers, 5).log_lines(log).unwrap()).unwrap();
        }
        assert_eq!(standing(&at(&his, 6)), ("Bo", 1));
    }

    #[test]
    fn devices_agree_whichever_hears_of_a_change_first() {
        let [phone, laptop]: [Arc<Memory>; 2] = Default::default();
        at(&phone, 1).save_player("Ad").unwrap();
        at(&laptop, 1).save_player("Ad").unwrap();
        play(&at(&phone, 2));
        at(&phone, 3).rename_player("Ada").unwrap();
        play(&at(&laptop, 4));
        for (from, to) in [(&laptop, &phone), (&phone, &laptop)] {
            for log in [HISTORY, RENAMINGS] {
                at(to, 5).merge_log(log, &at(from, 5).log_lines(log).unwrap()).unwrap();
            }
            assert_eq!(standing(&at(to, 6)), ("Ada", 2));
        }
    }
}
