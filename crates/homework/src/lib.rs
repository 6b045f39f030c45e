//! Homework, from a teacher's list to a class and back, with no account and no server.
//!
//! 1. A [`Homework`] goes out as a link, which holds all of it, or as that link's [`QrPicture`].
//! 2. A pupil does it as an [`Assignment`], which saves its answers in a [`PupilRecord`].
//! 3. The [`Submission`] comes back as a result code, which holds all that a report needs.
//! 4. An [`Inbox`] finds the codes in what the teacher was sent, and a [`ClassReport`] tallies
//!    them against a [`Register`]. The page keeps them in a [`Markbook`].
//!
//! [`screens`] has what the page shows of all that, and [`paper`] prints a list.
//! `docs/homework-reference.md` has the formats and the limits.

mod assignment;
mod class;
mod entrance;
mod format;
mod inbox;
mod markbook;
pub mod paper;
mod pupil_record;
mod qr;
mod recorded_round;
mod report;
#[cfg(test)]
mod samples;
pub mod screens;
mod title;

pub use assignment::Assignment;
pub use class::{Register, RegisterError};
pub use entrance::{Claim, Entrance};
pub use format::{DecodeError, Homework, HomeworkError, LinkError, LinkWarning, Submission};
pub use inbox::{Inbox, InboxProblem};
pub use markbook::{Markbook, MarkbookError, standing_lines};
pub use pupil_record::PupilRecord;
pub use qr::{QrError, QrPicture};
pub use report::{ClassReport, Marksheet, PupilReport};
