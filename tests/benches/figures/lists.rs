//! From exec to the first prompt, with a long list.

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

/// The same words, each with a clue, and every other one with a note.
fn with_clues(words: &str) -> String {
    let notes = ["", " (v.)", "", " [nur Sg.]"].iter().cycle();
    let line = |((word, note), clue)| format!("{word}{note} - like {clue}\n");
    words.lines().zip(notes).zip(words.lines().rev()).map(line).collect()
}

pub(crate) fn beside_sort() {
    let (million, tenth) = (shuffled(1_000_000), shuffled(100_000));
    compare("plain lines", &million, &tenth);
    compare("lines with clues and notes", &with_clues(&million), &with_clues(&tenth));
}

fn compare(kind: &str, million: &str, tenth: &str) {
    let (home, size) = (Home::new(Profile::Release), million.len() as f64 / 1e6);
    home.write("million", million);
    home.write("tenth", tenth);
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
    println!("1,000,000 {kind}");
    println!("  {:.0} ms, {:.2}x sort ({:.0} ms)", million.ms, million.ms / sort.ms, sort.ms);
    println!("  {:.1}x the time of 100,000 lines", million.ms / tenth.ms);
    println!("  {:.0} MB, {:.1}x the file", million.mb, million.mb / size);
}
