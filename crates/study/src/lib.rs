//! Lessons, their schedule, homework and paper.
//!
//! A [`Course`] is a list of [`Term`]s. A [`Lesson`] asks for them and writes each answer to the
//! study log, from which the [`Schedule`] follows; an [`Overview`] shows how that stands. A lesson
//! gets its rounds of hangman from a [`Dealer`], and of that game knows only its commands.
//! A teacher sends a list out as [`homework`], or prints it on [`paper`].

pub mod homework;
mod lesson;
mod overview;
pub mod paper;
mod schedule;
mod term;

pub use lesson::{Ask, Attempt, Dealer, Drill, Lesson, Mark, TITLE};
pub use overview::Overview;
pub use schedule::{Schedule, word_counts};
pub use term::{Course, Extent, Term};
