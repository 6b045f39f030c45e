//! Lessons and their schedule.
//!
//! A [`StudyList`] is a list of [`Term`]s. A [`Lesson`] asks for them and writes each answer to the
//! study log, from which the [`Schedule`] follows; an [`Overview`] shows how that stands. A lesson
//! gets its rounds of hangman from a [`Dealer`], and of that game knows only its commands.

mod lesson;
mod list_id;
mod overview;
mod schedule;
mod term;

pub use lesson::{Ask, Attempt, Dealer, Flashcard, Lesson, LessonOptions, Mark, TITLE};
pub use list_id::{ListId, ListKind};
pub use overview::Overview;
pub use schedule::{
    LOG, Schedule, StudiedList, is_respelling, line_identity, take_up, without_paths, word_counts,
};
pub use term::{Selection, StudyList, Term};
