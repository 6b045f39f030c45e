//! A clean folder and environment for each test.

use std::ffi::OsString;
use std::fs;
use std::io::{Seek, Write};
use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

use crate::{Profile, binary};

/// A scratch folder in which programs run, with the data folder inside it.
pub struct Home {
    folder: TempDir,
    profile: Profile,
    variables: Vec<(&'static str, OsString)>,
}

impl Default for Home {
    fn default() -> Self {
        Self::new(Profile::Dev)
    }
}

impl Home {
    /// A home with nothing saved, at noon on 2026-03-01 in UTC.
    pub fn new(profile: Profile) -> Self {
        let mut home = Self { folder: TempDir::new().unwrap(), profile, variables: Vec::new() };
        let data = home.path("data");
        home.set("GUESSWORK_HOME", data).set("GUESSWORK_NOW", "2026-03-01T12:00:00Z");
        home.set("TZ", "UTC0").set("TERM", "xterm-256color");
        home
    }

    /// Sets an environment variable for later programs. They inherit none.
    pub fn set(&mut self, name: &'static str, value: impl Into<OsString>) -> &mut Self {
        self.variables.push((name, value.into()));
        self
    }

    /// The path of a file in this home.
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Writes a file, and any folder that it needs.
    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    /// The history file; empty if there is none.
    pub fn history(&self) -> String {
        fs::read_to_string(self.path("data/history.jsonl")).unwrap_or_default()
    }

    /// What `GAME stats --json` says of that game.
    pub fn stats(&self, game: &str) -> Value {
        let json = self.play(&format!("{game} stats --json"), "").out;
        serde_json::from_str::<Value>(&json).unwrap()[game].take()
    }

    /// A command from a line that is split at spaces; a `␣` is a space inside an argument.
    pub fn command(&self, line: &str) -> Command {
        let mut words = line.split_whitespace().map(|word| word.replace('␣', " "));
        let mut command = Command::new(binary(self.profile, &words.next().unwrap()));
        command.args(words).current_dir(self.folder.path());
        command.env_clear().envs(self.variables.iter().cloned());
        command
    }

    /// Bash with these arguments, and with the programs on its path.
    pub fn shell(&self, args: &[&str]) -> Command {
        let programs = binary(self.profile, "launcher").parent().unwrap();
        let mut command = Command::new("/bin/bash");
        command.arg("--norc").args(args).current_dir(self.folder.path());
        command.env_clear().env("PATH", format!("{}:/usr/bin:/bin", programs.display()));
        command.env("HISTFILE", "").envs(self.variables.iter().cloned());
        command
    }

    /// Puts a stand-in for another program on the path, where it is then found before any other.
    #[cfg(unix)]
    pub fn install(&mut self, name: &str, script: &str) -> &mut Self {
        let folder = self.path("bin");
        self.write("bin/script", format!("#!/bin/sh\nPATH=/bin:/usr/bin\n{script}\n"));
        // A file that we wrote may still be open in a child that another test is just starting,
        // and could then not be run. One that `install` wrote cannot be.
        let mut install = Command::new("install");
        assert!(install.args(["script", name]).current_dir(&folder).status().unwrap().success());
        self.set("PATH", folder)
    }

    /// Runs a command to its end on `input`.
    pub fn run(&self, line: &str, input: impl AsRef<[u8]>) -> Run {
        let mut stdin = tempfile::tempfile().unwrap();
        stdin.write_all(input.as_ref()).and_then(|()| stdin.rewind()).unwrap();
        let output = self.command(line).stdin(stdin).output().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
        Run { status: output.status.code(), out, err }
    }

    /// Runs a command that must succeed, on answers that are written as `first|second|third`.
    #[track_caller]
    pub fn play(&self, line: &str, answers: &str) -> Run {
        let run = self.run(line, answers.replace('|', "\n"));
        assert_eq!(run.status, Some(0), "{line}: {run:?}");
        run
    }
}

/// What a program left behind.
#[derive(Debug, PartialEq, Eq)]
pub struct Run {
    /// `None` if a signal ended it.
    pub status: Option<i32>,
    /// Standard output.
    pub out: String,
    /// Standard error.
    pub err: String,
}

impl Run {
    /// Asserts that standard output has these phrases, in this order.
    #[track_caller]
    pub fn says(&self, phrases: &[&str]) -> &Self {
        let mut rest = self.out.as_str();
        for phrase in phrases {
            let found = rest.split_once(phrase);
            rest =
                found.unwrap_or_else(|| panic!("no {phrase:?} in its place in:\n{}", self.out)).1;
        }
        self
    }

    /// Asserts that standard output lacks a phrase.
    #[track_caller]
    pub fn never_says(&self, phrase: &str) -> &Self {
        assert!(!self.out.contains(phrase), "{phrase:?} is in:\n{}", self.out);
        self
    }

    /// Asserts an exit status, and a cause on standard error.
    #[track_caller]
    pub fn fails(&self, status: i32, cause: &str) {
        assert!(self.status == Some(status) && self.err.contains(cause), "{cause:?}: {self:?}");
    }

    /// What follows `lead` on each line that has it.
    pub fn after(&self, lead: &str) -> Vec<&str> {
        self.out.lines().filter_map(|line| Some(line.split_once(lead)?.1)).collect()
    }
}
