//! Measures the release binaries, each figure beside a baseline from the same run.
//!
//! `cargo bench -p guesswork-tests -- [startup] [lists] [history] [study] [import] [homework] ...`

#![allow(clippy::print_stdout, clippy::unwrap_used, reason = "it prints its figures or fails")]

mod baseline;
mod documents;
mod evil;
mod homework;
mod import;
mod lists;
mod solver;
#[cfg(target_os = "linux")]
mod startup;
#[cfg(target_os = "linux")]
mod study;

use std::time::{Duration, Instant};

const PARTS: &[(&str, fn())] = &[
    #[cfg(target_os = "linux")]
    ("startup", startup::beside_bsd_hangman),
    #[cfg(target_os = "linux")]
    ("history", startup::with_a_long_history),
    #[cfg(target_os = "linux")]
    ("study", study::beside_stats),
    ("lists", lists::beside_sort),
    ("documents", documents::beside_pdftotext),
    ("import", import::by_size),
    ("homework", homework::by_the_number_of_codes),
    ("solver", solver::beside_the_baseline),
    ("evil", evil::beside_the_largest_family),
];

fn main() {
    let (flags, names): (Vec<_>, Vec<_>) =
        std::env::args().skip(1).partition(|arg| arg.starts_with('-'));
    // `cargo test --all-targets` runs this too, without the flag.
    if !flags.contains(&"--bench".into()) {
        return;
    }
    for (name, measure) in
        PARTS.iter().filter(|(name, _)| names.is_empty() || names.contains(&name.to_string()))
    {
        println!("\n== {name}");
        measure();
    }
}

fn timed<T>(work: impl FnOnce() -> T) -> (Duration, T) {
    let start = Instant::now();
    let result = work();
    (start.elapsed(), result)
}

/// The median time and memory of each case. They take turns, so that noise falls on all alike.
fn medians<C>(rounds: usize, cases: &[C], measure: impl Fn(&C) -> (Duration, u64)) -> Vec<Cost> {
    let mut samples = vec![(Vec::new(), Vec::new()); cases.len()];
    for _ in 0..rounds {
        samples.iter_mut().zip(cases).for_each(|(both, case)| both.extend([measure(case)]));
    }
    let median = |(mut times, mut bytes): (Vec<Duration>, Vec<u64>)| {
        times.sort_unstable();
        bytes.sort_unstable();
        let [quick_ms, ms] = [rounds / 10, rounds / 2].map(|at| times[at].as_secs_f64() * 1e3);
        Cost { quick_ms, ms, mb: bytes[rounds / 2] as f64 / 1e6 }
    };
    samples.into_iter().map(median).collect()
}

#[derive(Clone, Copy)]
struct Cost {
    /// A tenth of the runs took less. Other work on the machine sways this least.
    #[cfg_attr(not(target_os = "linux"), allow(dead_code))]
    quick_ms: f64,
    ms: f64,
    mb: f64,
}
