//! Hangman's solver: its losses, and how long it keeps a player waiting.

use guesswork_tests::{Dialogue, Home, Profile};

use crate::baseline::{self, of_length};
use crate::{medians, timed};

const LENGTHS: std::ops::RangeInclusive<usize> = 4..=30;

pub(crate) fn beside_the_baseline() {
    let (home, all) = (Home::new(Profile::Release), baseline::dictionary());
    for lives in [6, 7] {
        compare(&home, "known words", &all, &all, lives);
    }
    let tenth = |held_out: bool| -> Vec<_> {
        let is_wanted = |(at, _): &(usize, _)| at.is_multiple_of(10) == held_out;
        all.iter().cloned().enumerate().filter(is_wanted).map(|(_, word)| word).collect()
    };
    for lives in [6, 7] {
        compare(&home, "a tenth held out", &tenth(true), &tenth(false), lives);
    }
    slowest_move(&home);
}

fn compare(home: &Home, label: &str, secrets: &[String], known: &[String], lives: u32) {
    home.write("known", known.join("\n"));
    let line = format!("hangman solve --dictionary known --lives {lives}");
    let (time, run) = timed(|| home.run(&line, secrets.join("\n")));
    assert_eq!(run.out.lines().count(), secrets.len());
    let lost = run.after("\tlost\t").len();
    let of_baseline = |length| {
        baseline::losses(&of_length(secrets, length), &of_length(known, length), "", lives)
    };
    let baseline: usize = LENGTHS.map(of_baseline).sum();
    let won = |lost: usize| 100.0 - 100.0 * lost as f64 / secrets.len() as f64;
    println!(
        "{label}, {lives} lives: wins {:.2}% of {} in {time:.1?}; \
         baseline {:.2}%; {:.3}x its losses",
        won(lost),
        secrets.len(),
        won(baseline),
        lost as f64 / baseline as f64,
    );
}

/// The first move is the slowest, as it searches with nothing remembered.
fn slowest_move(home: &Home) {
    let start = |lives: u32| {
        let mut game =
            Dialogue::new(home.command(&format!("hangman --reverse --player Ada --lives {lives}")));
        game.until(&["How many letters?"]);
        game
    };
    let loading = medians(11, &[7], |&lives| (timed(|| start(lives)).0, 0))[0].ms;
    println!("loading the dictionary, once a game: {loading:.0} ms");
    let first_move = |(length, lives): (usize, u32)| {
        let once = |_| {
            let mut game = start(lives);
            timed(|| game.say(length.to_string()).until(&["Any "])).0
        };
        let mut times = [0; 3].map(once);
        times.sort_unstable();
        (times[1], length, lives)
    };
    let cases = |lives: std::ops::RangeInclusive<u32>| {
        (3..=14).flat_map(move |length| lives.clone().map(move |lives| (length, lives)))
    };
    for lives in [7..=7, 1..=15] {
        let (time, length, lives) = cases(lives).map(first_move).max().unwrap();
        println!("slowest move: {time:.0?}, the first for {length} letters with {lives} lives");
    }
}
