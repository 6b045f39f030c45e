//! Homework, from a teacher's list to a class and back, with no account and no server.
//!
//! 1. A [`Homework`] goes out as a link, which holds all of it, or as that link's [`QrPicture`].
//! 2. A pupil does it as an [`Assignment`], which keeps its answers in a [`Diary`].
//! 3. The [`Submission`] comes back as a result code, which holds all that a report needs.
//! 4. An [`Inbox`] finds the codes in what the teacher was sent, and a [`ClassReport`] tallies
//!    them. The page keeps them in a [`Markbook`].
//!
//! `docs/homework-reference.md` has the formats and the limits.

mod assignment;
mod diary;
mod format;
mod inbox;
mod kept_round;
mod markbook;
pub mod paper;
mod qr;
mod report;
#[cfg(test)]
mod samples;

pub use assignment::Assignment;
pub use diary::Diary;
pub use format::{Homework, Miss, Submission, advice_on, inside, link_in};
pub use inbox::Inbox;
pub use markbook::Markbook;
pub use qr::QrPicture;
pub use report::ClassReport;

/// What a teacher should know before relying on a score.
pub const TRUST: &str = "The answers are in the link, and a code can be forged: Guesswork \
    finds damage to a code, but not cheating.";

/// What travels, and where.
pub const PRIVACY: &str = "A link holds the title, words, clues and settings. A code holds those \
    words, the pupil's name, the date, and what was typed for each miss. Guesswork sends nothing \
    anywhere.";
