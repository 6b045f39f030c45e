//! What the screens of `page/homework` call: for choosing `words`, for the `teacher` and the
//! `pupil`, and for the `guide`.

pub mod guide;
pub mod pupil;
pub mod teacher;
pub mod words;
