//! Homework on its way: as a pupil's device has it, and in the teacher's markbook.

use gamekit::World;
use homework::screens::{
    AddedResults, HomeworkContents, MarkbookContents, PupilStanding, WaysToSend,
};
use homework::{Homework, Inbox, Markbook, PupilRecord};
use serde::Deserialize;
use ts_rs::TS;

use crate::{Error, Request};

fn open(link: &str) -> Result<Homework, Error> {
    Homework::open(link).map_err(Error::Link)
}

fn markbook(world: &World) -> Result<Markbook<'_>, Error> {
    Markbook::of(world).map_err(Error::Markbook)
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

/// How the player stands with a homework.
#[derive(Deserialize, TS)]
pub struct HomeworkStanding {
    link: String,
}

impl Request for HomeworkStanding {
    type Answer = PupilStanding;

    fn run(self, world: &World) -> Result<Self::Answer, Error> {
        Ok(PupilRecord::of(open(&self.link)?, world).standing())
    }
}

/// The same for each homework that the player has begun on this device.
#[derive(Deserialize, TS)]
pub struct HomeworkBegun {}

impl Request for HomeworkBegun {
    type Answer = Vec<PupilStanding>;

    fn run(self, world: &World) -> Result<Self::Answer, Error> {
        Ok(PupilRecord::all(world).iter().map(PupilRecord::standing).collect())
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

/// Keeps the results that were found, and says how many were new.
pub struct AddResults(pub Inbox);

impl Request for AddResults {
    type Answer = AddedResults;

    fn run(self, world: &World) -> Result<AddedResults, Error> {
        Ok(markbook(world)?.add_results(&self.0))
    }
}

/// The report on all that is kept, and the homework that was set here.
#[derive(Deserialize, TS)]
pub struct ShowResults {}

impl Request for ShowResults {
    type Answer = MarkbookContents;

    fn run(self, world: &World) -> Result<Self::Answer, Error> {
        Ok(markbook(world)?.contents())
    }
}

/// The results of one homework, or of all, for a spreadsheet.
#[derive(Deserialize, TS)]
pub struct ResultsCsv {
    homework: Option<u32>,
}

impl Request for ResultsCsv {
    type Answer = String;

    fn run(self, world: &World) -> Result<Self::Answer, Error> {
        Ok(markbook(world)?.report(self.homework).csv())
    }
}

/// Deletes a homework and its results.
#[derive(Deserialize, TS)]
pub struct DeleteResults {
    homework: u32,
}

impl Request for DeleteResults {
    type Answer = ();

    fn run(self, world: &World) -> Result<Self::Answer, Error> {
        markbook(world).map(|book| book.delete(self.homework))
    }
}
