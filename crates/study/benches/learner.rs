//! What lessons cost and teach, for a simulated learner: `cargo bench -p study`.

#![allow(clippy::print_stdout, clippy::unwrap_used, reason = "it prints its figures or fails")]

#[path = "../tests/learner/mod.rs"]
mod learner;

use learner::Learner;
use study::{Ask, LessonOptions};

fn main() {
    // `cargo test --all-targets` runs this too, without the flag.
    if !std::env::args().any(|arg| arg == "--bench") {
        return;
    }
    let taught = LessonOptions { teach: true, ..LessonOptions::default() };
    let drilled = LessonOptions { ask: Some(Ask::Recall), ..LessonOptions::default() };
    for (name, options) in [("taught", taught), ("--ask recall", drilled)] {
        let mut learner = Learner::new(500, options);
        let days = (0..90).filter(|day| !(20..41).contains(day));
        let days = Vec::from_iter(days.map(|day| learner.study(day, usize::MAX)));
        let answers = days.iter().map(|day| day.answers);
        println!(
            "{name}: {} answers a day, {} at most; at most {} words a lesson; {} met, {} asked unseen; \
             {} known, {:.0} remembered, {} left waiting",
            answers.clone().sum::<usize>() / days.len(),
            answers.max().unwrap(),
            days.iter().map(|day| day.longest).max().unwrap(),
            days.iter().map(|day| day.new).sum::<usize>(),
            days.iter().map(|day| day.unseen).sum::<usize>(),
            learner.standing(89).iter().filter(|word| word["state"] == "known").count(),
            learner.remembered(90),
            learner.waiting(89),
        );
    }
}
