//! Who is at a device that a class may share. A name alone opens nobody's work there: each pupil is
//! given a secret number, and their records are saved under a player whom nobody could guess.

use gamekit::{Refusal, World};
use serde::{Deserialize, Serialize};
use text::t;
use ts_rs::TS;

use crate::class::name_key;
use crate::pupil_record::Seat;
use crate::{Homework, PupilRecord};

/// Who a pupil says that they are.
#[derive(Deserialize, TS)]
pub struct Claim {
    name: String,
    /// `None` until they have been asked for it. Empty if they have none.
    number: Option<String>,
}

/// A pupil who has been let in.
#[derive(Debug, PartialEq, Eq, Serialize, TS)]
pub struct Entrance {
    name: String,
    /// Whose records are theirs.
    player: String,
    /// None is needed by the device's own player.
    number: Option<String>,
}

impl Claim {
    /// `None` asks for their number. With no `homework` they only look, and get no new seat.
    pub fn enter(
        self,
        homework: Option<Homework>,
        world: &World,
    ) -> Result<Option<Entrance>, Refusal> {
        let mut pupils = world.clone();
        pupils.set_player(&self.name)?;
        let name = pupils.player().to_owned();
        let is_theirs =
            |seat: &Seat| seat.number.is_some() && name_key(&seat.name) == name_key(&name);
        let seats = Vec::from_iter(Seat::all(world).filter(|(_, seat)| is_theirs(seat)));
        let find =
            |number: &str| seats.iter().find(|(_, seat)| seat.number.as_deref() == Some(number));
        let is_owner = world.has_name() && world.is_player(&name);
        let is_begun = |player: &str| {
            let mut theirs = world.clone();
            theirs.set_player(player).is_ok()
                && homework.clone().is_none_or(|it| PupilRecord::of(it, &theirs).is_begun)
        };
        match self.number.map(|typed| typed.replace(char::is_whitespace, "")).as_deref() {
            None if seats.iter().any(|(player, _)| !is_owner || is_begun(player)) => {
                return Ok(None);
            }
            None | Some("") => {}
            Some(typed) => {
                let (player, seat) = find(typed).cloned().ok_or(t!(homework_wrong_number, name))?;
                return Ok(Some(Entrance { name: seat.name, player, number: seat.number }));
            }
        }
        // Work that was begun with no number has none to ask for.
        if is_owner || is_begun(&name) {
            return Ok(Some(Entrance { player: name.clone(), name, number: None }));
        }
        let mut dice = world.fresh_dice();
        let player = format!("pupil-{:x}", dice.roll(u64::MAX));
        // The tries end, even if somebody has taken every number of this name.
        let mut numbers = (0..100).map(|_| (1000 + dice.index(9000)).to_string());
        let number = numbers.find(|number| find(number).is_none()).or(Some("0".into()));
        pupils.set_player(&player)?;
        Seat { number: number.clone(), ..Seat::new(&name, world) }.save(&pupils);
        Ok(Some(Entrance { name, player, number }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::samples::{attempts, week, world};

    fn enter(name: &str, number: Option<&str>, world: &World) -> Result<Option<Entrance>, Refusal> {
        Claim { name: name.into(), number: number.map(Into::into) }.enter(Some(week()), world)
    }

    fn record(player: &str, world: &World) -> PupilRecord {
        let mut world = world.clone();
        world.set_player(player).unwrap();
        PupilRecord::of(week(), &world)
    }

    #[test]
    fn a_name_alone_opens_nothing_and_its_number_opens_all() {
        let world = world();
        let ada = enter("Ada", None, &world).unwrap().unwrap();
        let mut own = record(&ada.player, &world);
        attempts(&["+"; 4]).into_iter().for_each(|attempt| own.save_answer(attempt));
        assert_eq!(own.finished[0].pupil, "Ada");

        assert_eq!(enter(" ada", None, &world), Ok(None));
        assert!(enter("Ada", Some("1"), &world).is_err() && !record("Ada", &world).is_begun);
        let other = record(&enter("Ada", Some(""), &world).unwrap().unwrap().player, &world);
        assert!(!other.is_begun && other.seat.unwrap().tag != own.finished[0].tag);
        assert_eq!(enter("ADA", ada.number.clone().as_deref(), &world), Ok(Some(ada)));
    }

    #[test]
    fn the_devices_own_player_and_older_work_need_no_number() {
        let mut world = world();
        record("Ben", &world).save_answer(attempts(&["+"]).remove(0));
        world.save_player("Ada").unwrap();
        for name in ["Ada", "Ben"] {
            let Entrance { player, number, .. } = enter(name, None, &world).unwrap().unwrap();
            assert_eq!((&*player, number), (name, None));
        }
    }

    #[test]
    fn version_2_of_the_log_opens() {
        let (world, saved) = (world(), include_bytes!("../../../tests/fixtures/v2/homework.jsonl"));
        world.storage().replace("homework.jsonl", saved).unwrap();
        assert_eq!(enter("Zoë", Some("4827"), &world).unwrap().unwrap().player, "pupil-5eed");
    }
}
