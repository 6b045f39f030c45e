//! Hangman's solver: its losses, and how long it keeps a player waiting.

use std::time::Duration;

use gamekit::Dice;
use guesswork_tests::{Dialogue, Home, Profile, peak_memory};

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
    on_hard_lists(&home, slowest_move(&home));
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
fn slowest_move(home: &Home) -> Duration {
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
    let [_, slowest] = [7..=7, 1..=15].map(|lives| {
        let (time, length, lives) = cases(lives).map(first_move).max().unwrap();
        println!("slowest move: {time:.0?}, the first for {length} letters with {lives} lives");
        time
    });
    slowest
}

/// Lists that are hard on the solver: many shapes, many letters, or words that are much alike.
fn hard_lists() -> [(&'static str, &'static str, Vec<String>); 4] {
    let (words, mut dice) = (baseline::dictionary(), Dice::seeded(1));
    let mut phrase = |_| [0; 5].map(|_| words[dice.index(words.len())].as_str()).join(" ");
    let phrases = (0..300_000).map(&mut phrase).collect();
    let mut random = |count, length, first: char, letters| -> Vec<String> {
        let mut letter = |_| (first..).nth(dice.index(letters)).unwrap();
        (0..count).map(|_| (0..length).map(&mut letter).collect()).collect()
    };
    [
        ("300,000 phrases", "it", phrases),
        ("8,000 Chinese words", "zh", random(8_000, 4, '一', 20_000)),
        ("8,000 dense words", "it", random(8_000, 4, 'a', 26)),
        ("1,000,000 dense words", "it", random(1_000_000, 7, 'a', 26)),
    ]
}

/// The slowest move and the memory of each mode, beside a round that needs no solver.
fn on_hard_lists(home: &Home, dictionary_move: Duration) {
    for (name, lang, words) in hard_lists() {
        home.write("hard", words.join("\n"));
        let lengths = words[0].split(' ').map(|word| word.chars().count().to_string());
        let (shape, letter) = (lengths.collect::<Vec<_>>().join(" "), words[0].chars().next());
        let letter = letter.unwrap().to_string();
        let guess = (letter.as_str(), "Your letter");
        let cost = |mode: &str, first: &str, moves: &[(&str, &str)]| {
            let line = format!("hangman --player Ada --seed 1 --words hard --lang {lang} {mode}");
            let mut game = Dialogue::new(home.command(line.trim_end()));
            game.until(&[first]);
            let time = |(say, next): &(&str, &str)| timed(|| game.say(say).until(&[next])).0;
            let slowest = moves.iter().map(time).max().unwrap();
            (slowest, peak_memory(game.id()).unwrap_or(0) as f64)
        };
        let (_, plain) = cost("", guess.1, &[guess]);
        println!("{name}: {:.0} MB with no solver", plain / 1e6);
        let modes: [(_, _, &[_]); 3] = [
            ("--coach", guess.1, &[guess, ("/new", "win rate")]),
            ("--evil", guess.1, &[guess, ("/solve nothing", guess.1)]),
            ("--reverse", "How many", &[(&shape, "Any "), ("no", "Any ")]),
        ];
        for (mode, first, moves) in modes {
            let (time, memory) = cost(mode, first, moves);
            let (slower, larger) = (time.div_duration_f64(dictionary_move), memory / plain);
            println!(
                "  {mode}: {time:.0?}, {slower:.1}x the dictionary's move; {larger:.1}x the memory"
            );
        }
    }
}
