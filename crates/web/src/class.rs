//! What homework needs of a page: a pupil who is not its player, a trial, and files in turn.

use std::cell::RefCell;
use std::sync::Arc;

use app::markbook::AddResults;
use app::{Error, Request};
use gamekit::{Memory, World};
use homework::Inbox;
use homework::screens::AddedResults;
use serde::Deserialize;
use ts_rs::TS;

use crate::world::world_on;

thread_local! {
    /// What a teacher's trial saves, in place of the browser's files.
    static TRIAL: RefCell<Arc<Memory>> = RefCell::default();
    /// What has been searched and not yet added.
    static SEARCHED: RefCell<Inbox> = RefCell::default();
}

/// A request that is made for a pupil, or for a teacher who is trying a homework.
#[derive(Deserialize, TS)]
pub(crate) struct ForPupil<R> {
    pupil: String,
    is_trial: bool,
    request: R,
}

impl<R: Request> Request for ForPupil<R> {
    type Answer = R::Answer;

    fn run(self, world: &World) -> Result<R::Answer, Error> {
        let trial = self.is_trial.then(|| world_on(TRIAL.with_borrow(Arc::clone)));
        let mut pupils = trial.as_ref().unwrap_or(world).clone();
        pupils.set_player(&self.pupil).map_err(Error::Refused)?;
        let answer = self.request.run(&pupils);
        trial.iter().flat_map(World::take_warnings).for_each(|warning| world.warn(warning));
        answer
    }
}

/// Forgets the last trial.
#[derive(Deserialize, TS)]
pub(crate) struct NewTrial {}

impl Request for NewTrial {
    type Answer = ();

    fn run(self, _: &World) -> Result<(), Error> {
        TRIAL.take();
        Ok(())
    }
}

/// Searches a file or a pasted text for results, which wait for [`AddFoundResults`].
#[derive(Deserialize, TS)]
pub(crate) struct SearchForResults {
    name: String,
    #[serde(skip)]
    pub(crate) file: Vec<u8>,
}

impl Request for SearchForResults {
    type Answer = ();

    fn run(self, _: &World) -> Result<(), Error> {
        // The inbox keeps a failure among its problems.
        let _ = SEARCHED.with_borrow_mut(|inbox| inbox.search(&self.name, &*self.file));
        Ok(())
    }
}

/// Keeps the results that were found, and says how many were new, and what was amiss.
#[derive(Deserialize, TS)]
pub(crate) struct AddFoundResults {}

impl Request for AddFoundResults {
    type Answer = AddedResults;

    fn run(self, world: &World) -> Result<AddedResults, Error> {
        AddResults(SEARCHED.take()).run(world)
    }
}
