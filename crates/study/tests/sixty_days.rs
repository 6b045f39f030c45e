//! A learner who forgets takes lessons on most of sixty days.

#![allow(clippy::unwrap_used, reason = "that is how tests fail")]

mod learner;

use learner::{Learner, NEW_A_DAY};
use study::LessonOptions;

#[test]
fn every_word_is_shown_before_it_is_asked_and_none_drops_out() {
    let mut learner = Learner::new(100, LessonOptions { teach: true, ..LessonOptions::default() });
    // Every Sunday is missed, and so are three weeks. Every fifth day's work is left half-way.
    for day in (0..60).filter(|day| day % 7 != 6 && !(14..35).contains(day)) {
        let work = learner.study(day, if day % 5 == 2 { 25 } else { 9999 });
        assert!(work.new <= NEW_A_DAY && work.longest <= 15 && work.unseen == 0, "day {day}");
    }
    let known = learner.standing(59).iter().filter(|word| word["state"] == "known").count();
    assert_eq!(learner.waiting(59), 0);
    assert!(known > 30 && learner.remembered(60) > 85.0, "{known} are known");
}
