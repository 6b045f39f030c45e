//! What earlier releases did, and every later one must still do.

use std::fs;
use std::path::Path;

use guesswork_tests::Home;

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/fixtures");

/// Plays a transcript's commands again in one home. `@ DATE` sets the clock, and
/// `$ COMMAND < a|b` runs a command on those answers; all else is what they printed.
fn replayed(transcript: &str) -> String {
    let mut home = Home::default();
    home.write("week.csv", "# lang: es\naño,year\nsol,sun\nagua,water\n");
    let mut replayed = String::new();
    for line in transcript.lines() {
        if let Some(date) = line.strip_prefix("@ ") {
            home.set("GUESSWORK_NOW", format!("{date}T12:00:00Z"));
            replayed += &format!("{line}\n");
        } else if let Some(typed) = line.strip_prefix("$ ") {
            let (command, answers) = typed.split_once(" < ").unwrap_or((typed, ""));
            let run = home.play(command, answers);
            replayed += &format!("{line}\n{}{}\n", run.out, run.err);
        }
    }
    replayed
}

/// A line may be reworded on purpose: run this with `REWORD=1`, and read the diff.
#[test]
fn plain_mode_says_what_the_transcripts_say() {
    let files = fs::read_dir(Path::new(FIXTURES).join("transcripts")).unwrap();
    let paths: Vec<_> = files.map(|file| file.unwrap().path()).collect();
    assert!(paths.len() >= 5);
    for path in paths {
        let recorded = fs::read_to_string(&path).unwrap();
        let now = replayed(&recorded);
        if std::env::var_os("REWORD").is_some() {
            fs::write(&path, now).unwrap();
            continue;
        }
        for (number, (now, recorded)) in (1..).zip(now.lines().zip(recorded.lines())) {
            assert_eq!(now, recorded, "{}:{number}", path.display());
        }
        assert_eq!(now.len(), recorded.len(), "{}", path.display());
    }
}

/// Unlike the transcripts, this file is never written again.
#[test]
fn seeds_and_dailies_keep_their_secrets() {
    let pinned = include_str!("../../fixtures/v1/secrets.tsv");
    assert!(pinned.lines().count() > 50);
    for line in pinned.lines() {
        let [date, command, secrets @ ..] = &line.split('\t').collect::<Vec<_>>()[..] else {
            unreachable!("{line}")
        };
        let mut home = Home::default();
        home.set("GUESSWORK_NOW", format!("{date}T12:00:00Z"));
        let run = home.play(&format!("{command} --player A"), &"/new|".repeat(secrets.len()));
        let told =
            ["The letter was ", "The number was ", "The word was "].map(|lead| run.after(lead));
        assert_eq!(told.concat(), secrets, "{date} {command}");
    }
}
