//! What the page's homework screens show, as data: for `sending` it out, for the `pupil` who does
//! it, and for the teacher's `results`.

mod pupil;
mod results;
mod sending;
#[cfg(test)]
mod tests;

pub use pupil::PupilStanding;
pub use results::{AddedResults, MarkbookContents};
pub use sending::{HomeworkContents, WaysToSend};
