//! From exec to the last byte of the first screen, in a pty.

use std::fs::{self, File};
use std::io::Read;
use std::os::fd::AsFd;
use std::process::Command;
use std::time::{Duration, Instant};

use guesswork_tests::{Home, Profile, peak_memory};
use nix::poll::{PollFd, PollFlags, poll};
use nix::pty::{Winsize, openpty};

use crate::{medians, timed};

const BSD_HANGMAN: &str = "/usr/games/hangman";
const ROUNDS: usize = 301;
/// A screen is complete once its prompt is there and nothing has come for this long.
const QUIET_MS: u8 = 5;
/// Each command, and something near the end of its first screen.
pub(crate) const PROGRAMS: [(&str, &str); 6] = [
    (BSD_HANGMAN, "Guess:"),
    ("letter-guess", "/quit"),
    ("number-guess", "/quit"),
    ("level-guess", "/quit"),
    ("hangman --player Ada", "/quit"),
    ("launcher --player Ada", "Quit"),
];

/// As a player starts it: the tests' fixed time zone and clock would spare it some work.
fn command(home: &Home, line: &str) -> Command {
    if line == BSD_HANGMAN {
        let mut command = Command::new(line);
        command.env_clear().env("TERM", "xterm-256color");
        return command;
    }
    let mut command = home.command(line);
    command.env_remove("TZ").env_remove("GUESSWORK_NOW");
    command
}

/// This spawns more cheaply than the tests' terminal, whose fixed cost would flatter a ratio.
pub(crate) fn first_screen(mut command: Command, prompt: &str) -> (Duration, u64) {
    let size = Winsize { ws_row: 24, ws_col: 80, ws_xpixel: 0, ws_ypixel: 0 };
    let pty = openpty(&size, None).unwrap();
    let stream = || pty.slave.try_clone().unwrap();
    command.stdin(stream()).stdout(stream()).stderr(stream());
    let (mut master, mut seen, mut bytes) = (File::from(pty.master), Vec::new(), [0; 8192]);
    let has_more = |master: &File| {
        poll(&mut [PollFd::new(master.as_fd(), PollFlags::POLLIN)], QUIET_MS).unwrap() > 0
    };

    let (start, mut time) = (Instant::now(), Duration::ZERO);
    let mut child = command.spawn().unwrap();
    drop((command, pty.slave));
    while !String::from_utf8_lossy(&seen).contains(prompt) || has_more(&master) {
        let length = master.read(&mut bytes).unwrap();
        time = start.elapsed();
        seen.extend(&bytes[..length]);
    }
    let memory = peak_memory(child.id()).unwrap();
    child.kill().and_then(|()| child.wait()).unwrap();
    (time, memory)
}

/// A home with so many thousands of saved rounds, half of them hangman's.
fn home_with(thousands: usize) -> Home {
    let home = Home::new(Profile::Release);
    home.play("hangman --player Ada", &"z|/new|".repeat(500));
    home.play("number-guess --player Ada --max 1", &"1|".repeat(500));
    home.write("data/history.jsonl", home.history().repeat(thousands));
    assert_eq!(home.history().lines().count(), thousands * 1000);
    home
}

pub(crate) fn beside_bsd_hangman() {
    if !fs::exists(BSD_HANGMAN).unwrap() {
        return println!("The baseline is missing: install Debian's bsdgames and wamerican.");
    }
    for thousands in [0, 100] {
        println!("With {} saved rounds; the quickest tenth, then the median:", thousands * 1000);
        let home = home_with(thousands);
        let costs =
            medians(ROUNDS, &PROGRAMS, |(line, prompt)| first_screen(command(&home, line), prompt));
        for ((line, _), cost) in PROGRAMS.iter().zip(&costs) {
            let size = fs::metadata(command(&home, line).get_program()).unwrap().len() as f64 / 1e6;
            let beside = |own: f64, baseline: f64| format!("{own:.2} ({:.2}x)", own / baseline);
            println!(
                "  {line:22} {} ms  {} ms  {} MB  binary {size:.2} MB",
                beside(cost.quick_ms, costs[0].quick_ms),
                beside(cost.ms, costs[0].ms),
                beside(cost.mb, costs[0].mb),
            );
        }
    }
}

/// What does read the whole history.
pub(crate) fn with_a_long_history() {
    let homes = [10, 100].map(home_with);
    let report = |what: &str, measure: &dyn Fn(&Home) -> (Duration, u64)| {
        let costs = medians(11, &homes, measure);
        let (some, many) = (costs[0].ms, costs[1].ms);
        println!("{what} on 100,000 rounds: {many:.0} ms, {:.1}x its time on 10,000", many / some);
    };
    report("stats", &|home| (timed(|| home.play("launcher stats --player Ada", "")).0, 0));
    report("the menu with nothing cached", &|home| {
        let _ = fs::remove_dir_all(home.path("data/cache"));
        first_screen(command(home, "launcher --player Ada"), "Quit")
    });
}
