//! From exec to the first prompt, in a pty.

use std::fs::{self, File};
use std::io::Read;
use std::process::Command;
use std::time::Duration;

use guesswork_tests::{Home, Profile, peak_memory};
use nix::pty::{Winsize, openpty};

use crate::{medians, timed};

const BSD_HANGMAN: &str = "/usr/games/hangman";
const ROUNDS: usize = 301;
/// Each command, and the end of its first screen.
const PROGRAMS: [(&str, &str); 5] = [
    ("letter-guess", "/quit"),
    ("number-guess", "/quit"),
    ("level-guess", "/quit"),
    ("hangman --player Ada", "/quit"),
    ("launcher", "Quit"),
];

/// This spawns more cheaply than the tests' terminal, whose fixed cost would flatter a ratio.
fn first_prompt(mut command: Command, prompt: &str) -> (Duration, u64) {
    let pty =
        openpty(&Winsize { ws_row: 24, ws_col: 80, ws_xpixel: 0, ws_ypixel: 0 }, None).unwrap();
    let stream = || pty.slave.try_clone().unwrap();
    command.stdin(stream()).stdout(stream()).stderr(stream());
    let mut master = File::from(pty.master);
    let (time, mut child) = timed(move || {
        let child = command.spawn().unwrap();
        drop((command, pty.slave));
        let (mut seen, mut bytes) = (Vec::new(), [0; 8192]);
        while !String::from_utf8_lossy(&seen).contains(prompt) {
            let length = master.read(&mut bytes).unwrap();
            seen.extend(&bytes[..length]);
        }
        (child, master)
    });
    let memory = peak_memory(child.0.id()).unwrap();
    child.0.kill().and_then(|()| child.0.wait()).unwrap();
    (time, memory)
}

pub(crate) fn beside_bsd_hangman() {
    if !fs::exists(BSD_HANGMAN).unwrap() {
        return println!("The baseline is missing: install Debian's bsdgames and wamerican.");
    }
    let home = Home::new(Profile::Release);
    let command = |line: &str| match line {
        BSD_HANGMAN => {
            let mut command = Command::new(line);
            command.env_clear().env("TERM", "xterm-256color");
            command
        }
        _ => home.command(line),
    };
    let cases = [&[(BSD_HANGMAN, "Guess:")][..], &PROGRAMS].concat();
    let costs = medians(ROUNDS, &cases, |(line, prompt)| first_prompt(command(line), prompt));
    for ((line, _), cost) in cases.iter().zip(&costs) {
        let size = fs::metadata(command(line).get_program()).unwrap().len() as f64 / 1e6;
        let (time, memory) = (cost.ms / costs[0].ms, cost.mb / costs[0].mb);
        println!(
            "{line:21} {:.2} ms ({time:.2}x)  {:.1} MB ({memory:.2}x)  binary {size:.2} MB",
            cost.ms, cost.mb
        );
    }
}

pub(crate) fn with_a_long_history() {
    let seed = Home::new(Profile::Release);
    seed.play("hangman --player Ada", &"z|/new|".repeat(500));
    seed.play("number-guess --player Ada --max 1", &"1|".repeat(500));
    let [none, some, many] = [0, 10, 100].map(|thousands| {
        let home = Home::new(Profile::Release);
        home.write("data/history.jsonl", seed.history().repeat(thousands));
        home
    });
    assert_eq!(many.history().lines().count(), 100_000);

    for (line, prompt) in PROGRAMS {
        let costs =
            medians(ROUNDS, &[&none, &many], |home| first_prompt(home.command(line), prompt));
        println!(
            "{line:21} with 100,000 rounds: {:.2}x its time with none",
            costs[1].ms / costs[0].ms
        );
    }
    let stats = |home: &&Home| (timed(|| home.play("launcher stats --player Ada", "")).0, 0);
    let costs = medians(11, &[&some, &many], stats);
    println!(
        "stats on 100,000 rounds: {:.0} ms, {:.1}x its time on 10,000",
        costs[1].ms,
        costs[1].ms / costs[0].ms
    );
}
