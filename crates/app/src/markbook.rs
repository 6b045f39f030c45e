//! A teacher's results. A class is known by its name, and the empty one has what belongs to none.

use gamekit::World;
use homework::screens::{AddedResults, MarkbookContents};
use homework::{Inbox, Markbook, Marksheet, PupilReport};
use serde::Deserialize;
use ts_rs::TS;

use crate::{Error, Request};

pub(crate) fn markbook(world: &World) -> Result<Markbook<'_>, Error> {
    Markbook::of(world).map_err(Error::Markbook)
}

/// Keeps the results that were found, and says how many were new.
pub struct AddResults(pub Inbox);

impl Request for AddResults {
    type Answer = AddedResults;

    fn run(self, world: &World) -> Result<AddedResults, Error> {
        Ok(markbook(world)?.add_results(&self.0))
    }
}

/// A class: its homeworks, its term, and the marks of the homeworks that are open.
#[derive(Deserialize, TS)]
pub struct ShowResults {
    class: String,
    open: Vec<u32>,
}

impl Request for ShowResults {
    type Answer = MarkbookContents;

    fn run(self, world: &World) -> Result<Self::Answer, Error> {
        Ok(markbook(world)?.contents(&self.class, &self.open))
    }
}

/// One homework's marks, if it has any.
#[derive(Deserialize, TS)]
pub struct ShowMarks {
    class: String,
    homework: u32,
}

impl Request for ShowMarks {
    type Answer = Option<Marksheet>;

    fn run(self, world: &World) -> Result<Self::Answer, Error> {
        Ok(markbook(world)?.report(&self.class).marksheet(self.homework))
    }
}

/// One pupil over the term.
#[derive(Deserialize, TS)]
pub struct ShowPupil {
    class: String,
    pupil: String,
}

impl Request for ShowPupil {
    type Answer = Option<PupilReport>;

    fn run(self, world: &World) -> Result<Self::Answer, Error> {
        Ok(markbook(world)?.report(&self.class).pupil(&self.pupil))
    }
}

/// The missed words of one homework, or the hardest of the term, as they stand in a link.
#[derive(Deserialize, TS)]
pub struct SetAgain {
    class: String,
    homework: Option<u32>,
}

impl Request for SetAgain {
    type Answer = Option<String>;

    fn run(self, world: &World) -> Result<Self::Answer, Error> {
        let report = markbook(world)?.report(&self.class);
        let again = self.homework.map_or_else(|| report.revision(), |id| report.follow_up(id));
        Ok(again.transpose().map_err(Error::Homework)?.map(|again| again.packed().into()))
    }
}

/// The results of one homework, or of all, for a spreadsheet.
#[derive(Deserialize, TS)]
pub struct ResultsCsv {
    class: String,
    homework: Option<u32>,
}

impl Request for ResultsCsv {
    type Answer = String;

    fn run(self, world: &World) -> Result<Self::Answer, Error> {
        Ok(markbook(world)?.report(&self.class).csv(self.homework))
    }
}

/// The grid of pupils by homework, for a spreadsheet.
#[derive(Deserialize, TS)]
pub struct TermCsv {
    class: String,
}

impl Request for TermCsv {
    type Answer = String;

    fn run(self, world: &World) -> Result<Self::Answer, Error> {
        Ok(markbook(world)?.report(&self.class).term_csv())
    }
}

/// A class's result codes, to be sent on to another device.
#[derive(Deserialize, TS)]
pub struct ResultCodes {
    class: String,
}

impl Request for ResultCodes {
    type Answer = Vec<String>;

    fn run(self, world: &World) -> Result<Self::Answer, Error> {
        Ok(markbook(world)?.report(&self.class).codes().map(Into::into).collect())
    }
}

/// Keeps a class's register, and gives the class's name. For a new one, `class` is empty.
#[derive(Deserialize, TS)]
pub struct KeepClass {
    class: String,
    name: String,
    register: String,
}

impl Request for KeepClass {
    type Answer = String;

    fn run(self, world: &World) -> Result<Self::Answer, Error> {
        markbook(world)?
            .keep_class(&self.class, &self.name, &self.register)
            .map_err(Error::Register)
    }
}

/// Counts one pupil's results as another's.
#[derive(Deserialize, TS)]
pub struct JoinPupils {
    class: String,
    pupil: String,
    other: String,
}

impl Request for JoinPupils {
    type Answer = ();

    fn run(self, world: &World) -> Result<Self::Answer, Error> {
        markbook(world).map(|mut book| book.join(&self.class, &self.pupil, &self.other))
    }
}

/// Makes what came under one name from one device the results of a pupil of their own.
#[derive(Deserialize, TS)]
pub struct PartPupil {
    class: String,
    name: String,
    tag: u32,
}

impl Request for PartPupil {
    type Answer = ();

    fn run(self, world: &World) -> Result<Self::Answer, Error> {
        markbook(world).map(|mut book| book.part(&self.class, &self.name, self.tag))
    }
}

/// Deletes a class's results for one homework, or the whole class.
#[derive(Deserialize, TS)]
pub struct DeleteResults {
    class: String,
    homework: Option<u32>,
}

impl Request for DeleteResults {
    type Answer = ();

    fn run(self, world: &World) -> Result<Self::Answer, Error> {
        markbook(world).map(|book| match self.homework {
            Some(id) => book.delete_from(&self.class, id),
            None => book.delete_class(&self.class),
        })
    }
}
