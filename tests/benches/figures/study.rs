//! Lessons and first screens with years of answers saved.

use guesswork_tests::{Home, Profile};
use serde_json::{Value, json};

use crate::startup::{PROGRAMS, first_screen};
use crate::{medians, timed};

const ANSWERS_A_WORD: usize = 20;
const LESSON: &str = "hangman study --player Ada --words list.txt";

/// A list whose every word was answered on twenty days, as the program itself logs it.
fn studied(words: usize) -> Home {
    let mut home = Home::new(Profile::Release);
    home.write("list.txt", (0..words).map(|n| format!("word{n}\tclue{n}\n")).collect::<String>());
    home.play(&format!("{LESSON} --test"), &"/new|".repeat(words));
    let mut log = std::fs::read_to_string(home.path("data/study.jsonl")).unwrap();
    let mut lines: Vec<Value> = log.lines().map(|line| line.parse().unwrap()).collect();
    for turn in 1..ANSWERS_A_WORD {
        for (place, line) in lines.iter_mut().enumerate() {
            line.as_object_mut().unwrap().remove("term");
            line["date"] = json!(format!("2026-{:02}-{:02}", 3 + turn / 2, 1 + turn % 2 * 14));
            line["did"] = json!(if (place + turn) % 7 == 0 { "wrong" } else { "right" });
            log += &format!("{line}\n");
        }
    }
    home.write("data/study.jsonl", log);
    home.set("GUESSWORK_NOW", "2027-01-01T12:00:00Z");
    home
}

pub(crate) fn beside_stats() {
    let ([few, many], [none, played]) =
        ([1_000, 10_000].map(studied), [(); 2].map(|()| Home::new(Profile::Release)));
    played.play("hangman --player Ada", &"z|/new|".repeat(500));
    played.write("data/history.jsonl", played.history().repeat(400));
    assert_eq!(played.history().lines().count(), 200_000);

    let costs = medians(11, &[Some(&few), Some(&many), None], |home| match home {
        Some(home) => first_screen(home.command(LESSON), "/quit"),
        None => (timed(|| played.play("hangman stats --player Ada", "")).0, 0),
    });
    println!(
        "first question with 10,000 words and 200,000 answers: {:.0} ms, {:.0} MB; {:.2}x stats on \
         200,000 rounds, {:.1}x its time with a tenth of both",
        costs[1].ms,
        costs[1].mb,
        costs[1].ms / costs[2].ms,
        costs[1].ms / costs[0].ms
    );
    for (line, prompt) in &PROGRAMS[1..] {
        let start = |home: &&Home| {
            let mut command = home.command(line);
            command.env("GUESSWORK_PLAYER", "Ada");
            first_screen(command, prompt)
        };
        let costs = medians(301, &[&none, &many], start);
        println!(
            "{line:21} with those answers: {:.2}x its time with none",
            costs[1].ms / costs[0].ms
        );
    }
}
