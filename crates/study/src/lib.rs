//! Lessons, their schedule, homework and paper.
