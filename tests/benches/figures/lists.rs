//! From exec to the first prompt, with a long list.

use std::fs;
use std::process::{Command, Stdio};

use gamekit::Dice;
use guesswork_tests::{Dialogue, Home, Profile, peak_memory};

use crate::{baseline, medians, timed};

/// Different lines in random order: dictionary words, most of them with a letter added.
fn shuffled(lines: usize) -> String {
    let words = baseline::dictionary();
    let endings = || std::iter::once(String::new()).chain(('a'..='z').map(String::from));
    let mut all: Vec<_> =
        words.iter().flat_map(|word| endings().map(move |end| format!("{word}{end}\n"))).collect();
    all.sort_unstable();
    all.dedup();
    let mut dice = Dice::seeded(1);
    (0..lines).map(|_| all.swap_remove(dice.index(all.len()))).collect()
}

pub(crate) fn beside_sort() {
    let home = Home::new(Profile::Release);
    home.write("million", shuffled(1_000_000));
    home.write("tenth", shuffled(100_000));
    let costs = medians(11, &["sort", "million", "tenth"], |&case| {
        if case == "sort" {
            let mut sort = Command::new("sort");
            sort.args(["-u", "--parallel=1"]).arg(home.path("million")).env("LC_ALL", "C");
            return (
                timed(|| assert!(sort.stdout(Stdio::null()).status().unwrap().success())).0,
                0,
            );
        }
        let command = home.command(&format!("hangman --player Ada --words {case}"));
        let (time, game) = timed(|| {
            let mut game = Dialogue::new(command);
            game.until(&["Your letter"]);
            game
        });
        (time, peak_memory(game.id()).unwrap_or(0))
    });
    let (sort, million, tenth) = (costs[0], costs[1], costs[2]);
    let size = fs::metadata(home.path("million")).unwrap().len() as f64 / 1e6;
    println!(
        "1,000,000 lines: {:.0} ms, {:.2}x sort ({:.0} ms)",
        million.ms,
        million.ms / sort.ms,
        sort.ms
    );
    println!("                 {:.1}x the time of 100,000 lines", million.ms / tenth.ms);
    println!("                 {:.0} MB, {:.1}x the file", million.mb, million.mb / size);
}
