//! Homework on its way: as it goes out, and as a pupil's device has it.

use gamekit::World;
use homework::screens::{HomeworkContents, PupilStanding, WaysToSend};
use homework::{Claim, Entrance, Homework, PupilRecord};
use serde::Deserialize;
use ts_rs::TS;

use crate::markbook::markbook;
use crate::{Error, Request};

fn open(link: &str) -> Result<Homework, Error> {
    Homework::open(link).map_err(Error::Link)
}

/// What a link holds.
#[derive(Deserialize, TS)]
pub struct OpenHomework {
    link: String,
}

impl Request for OpenHomework {
    type Answer = HomeworkContents;

    fn run(self, _: &World) -> Result<Self::Answer, Error> {
        Ok(open(&self.link)?.contents())
    }
}

/// Lets a pupil in, or asks for their secret number.
#[derive(Deserialize, TS)]
pub struct Enter {
    claim: Claim,
    /// With none, they only look for their work.
    link: Option<String>,
}

impl Request for Enter {
    type Answer = Option<Entrance>;

    fn run(self, world: &World) -> Result<Self::Answer, Error> {
        let homework = self.link.as_deref().map(open).transpose()?;
        self.claim.enter(homework, world).map_err(Error::Refused)
    }
}

/// How the player stands with a homework.
#[derive(Deserialize, TS)]
pub struct HomeworkStanding {
    link: String,
}

impl Request for HomeworkStanding {
    type Answer = PupilStanding;

    fn run(self, world: &World) -> Result<Self::Answer, Error> {
        Ok(PupilRecord::of(open(&self.link)?, world).standing(world.page()))
    }
}

/// The same for each homework that the player has begun on this device.
#[derive(Deserialize, TS)]
pub struct HomeworkBegun {}

impl Request for HomeworkBegun {
    type Answer = Vec<PupilStanding>;

    fn run(self, world: &World) -> Result<Self::Answer, Error> {
        Ok(PupilRecord::all(world).iter().map(|record| record.standing(None)).collect())
    }
}

/// The ways in which a homework can go out from the page at an address.
#[derive(Deserialize, TS)]
pub struct SendHomework {
    link: String,
    page: String,
}

impl Request for SendHomework {
    type Answer = WaysToSend;

    fn run(self, _: &World) -> Result<Self::Answer, Error> {
        Ok(open(&self.link)?.ways_to_send(&self.page))
    }
}

/// Keeps a homework that has gone out, so that it can be sent again.
#[derive(Deserialize, TS)]
pub struct KeepHomework {
    link: String,
}

impl Request for KeepHomework {
    type Answer = ();

    fn run(self, world: &World) -> Result<Self::Answer, Error> {
        let homework = open(&self.link)?;
        markbook(world).map(|mut book| book.keep_homework(&homework))
    }
}
