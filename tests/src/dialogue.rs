//! Playing over pipes, when the next answer depends on the last reply.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};
use std::{fs, thread};

/// Only so that a hung program fails its test. Nothing is timed against it.
pub(crate) const PATIENCE: Duration = Duration::from_secs(120);

/// Tries again and again, until `attempt` gives something.
#[track_caller]
pub fn eventually<T>(mut attempt: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = attempt() {
            return found;
        }
        assert!(start.elapsed() < PATIENCE, "it never happened");
        thread::sleep(Duration::from_millis(5));
    }
}

/// A running program in plain mode. Dropping it kills the program.
pub struct Dialogue {
    child: Child,
    input: Option<ChildStdin>,
    lines: Receiver<String>,
}

impl Dialogue {
    /// Starts `command`.
    pub fn new(mut command: Command) -> Self {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (sender, lines) = mpsc::channel();
        let output = BufReader::new(child.stdout.take().unwrap());
        thread::spawn(move || {
            output.lines().map_while(Result::ok).try_for_each(|l| sender.send(l))
        });
        Self { input: child.stdin.take(), child, lines }
    }

    /// Types a line.
    pub fn say(&mut self, line: impl AsRef<str>) -> &mut Self {
        let line = format!("{}\n", line.as_ref());
        self.input.as_ref().unwrap().write_all(line.as_bytes()).unwrap();
        self
    }

    /// The output up to the end of the first line that has any of `phrases`.
    #[track_caller]
    pub fn until(&mut self, phrases: &[&str]) -> String {
        let mut text = String::new();
        while let Ok(line) = self.lines.recv_timeout(PATIENCE) {
            text += &format!("{line}\n");
            if phrases.iter().any(|phrase| line.contains(phrase)) {
                return text;
            }
        }
        panic!("none of {phrases:?} came after:\n{text}")
    }

    /// Plays a round of a range game by halving 1 to `top`, and gives the secret if it won.
    pub fn halve(&mut self, top: u64, name: fn(u64) -> String) -> Option<u64> {
        let (mut low, mut high) = (1, top);
        while self.until(&["tries left.", "try left."]).contains("Still possible") {
            let guess = u64::midpoint(low, high);
            match self.say(name(guess)).until(&["Congratulations", "Too ", "It comes"]) {
                reply if reply.contains("Congratulations") => return Some(guess),
                reply if reply.contains("Too low!") || reply.contains("comes before") => {
                    low = guess + 1;
                }
                _ => high = guess - 1,
            }
        }
        None
    }

    /// The program's process id.
    pub fn id(&self) -> u32 {
        self.child.id()
    }

    /// Ends the input, and gives the rest of the output once the program has ended.
    pub fn finish(mut self) -> String {
        self.input = None;
        let rest = std::iter::from_fn(|| self.lines.recv_timeout(PATIENCE).ok());
        rest.map(|line| line + "\n").collect()
    }
}

impl Drop for Dialogue {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// The most memory that a running process has held, in bytes. Only Linux tells.
pub fn peak_memory(process: u32) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let kibibytes = status.split_once("VmHWM:")?.1.split_whitespace().next()?;
    Some(kibibytes.parse::<u64>().ok()? * 1024)
}
