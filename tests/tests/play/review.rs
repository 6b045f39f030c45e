//! Missed words coming back.

use guesswork_tests::Home;
use serde_json::{Value, json};

const REVIEW: &str = "hangman --review --player Ada";

#[test]
fn a_missed_word_returns_with_its_clue_and_language_after_its_list_is_gone() {
    let mut home = Home::default();
    home.play(REVIEW, "").says(&["Nothing is due"]);
    home.write("es.txt", "año\tyear\n");
    let lost = home.play("hangman --player Ada --words es.txt --lang es --lives 1", "z|n");
    lost.says(&["Words to remember", "año: year"]);
    std::fs::remove_file(home.path("es.txt")).unwrap();

    home.play("hangman --review --player Bo", "").says(&["Nothing is due"]);
    let review = home.play(REVIEW, "n|año");
    review.says(&["Review 1 of 1", "Clue: year", "No n", "Congratulations", "due tomorrow"]);
    for (day, next) in
        [("03-02", "03-05"), ("03-05", "03-12"), ("03-12", "03-24"), ("03-24", "04-11")]
    {
        home.play(REVIEW, "año").never_says("Word:");
        home.set("GUESSWORK_NOW", format!("2026-{day}T08:00:00Z"));
        home.play(REVIEW, "año").says(&["Congratulations", &format!("on 2026-{next}")]);
    }
    home.set("GUESSWORK_NOW", "2026-04-11T08:00:00Z").play(REVIEW, "año");
    home.play("hangman stats --player Ada", "").says(&["Words due: 0", "Words learned: 1"]);
}

#[test]
fn a_built_in_word_that_needed_a_hint_is_due_at_once() {
    let home = Home::default();
    // A y after the win would start another round, so it goes first.
    let alphabet: String =
        "yabcdefghijklmnopqrstuvwxz".chars().map(|key| format!("|{key}")).collect();
    let won = home.play("hangman --player Ada --pack food --lives 30", &format!("/hint{alphabet}"));
    let clue = won.says(&["Congratulations"]).after("Clue: ")[0];
    home.play(REVIEW, "").says(&["Category: Food", clue]);
}

#[test]
fn unseeded_play_prefers_words_not_met_lately() {
    let home = Home::default();
    home.write("ten.txt", "ant\nbee\ncat\ndog\neel\nfox\ngnu\nhen\nibis\njay\n");
    let first_word =
        |_| home.play("hangman --player Ada --words ten.txt", "z").after(" was ").concat();
    assert_eq!((0..10).map(first_word).collect::<std::collections::HashSet<_>>().len(), 10);
}

#[test]
fn the_first_releases_due_words_are_due_and_its_learned_words_known() {
    let history = include_str!("../../fixtures/v1/history.jsonl");
    let lost = history.lines().find(|line| line.contains("año")).unwrap().replace("año", "gato");
    let round =
        |day: &str, outcome| lost.replace("2026-02-28", day).replace("lost", outcome) + "\n";
    let wins = ["01-01", "01-02", "01-05", "01-12", "01-28", "03-04"];
    let wins = wins.map(|day| round(&format!("2025-{day}"), "won")).concat();
    let home = Home::default();
    home.write("data/history.jsonl", round("2025-01-01", "lost") + &wins + history);

    let words = home.play("hangman progress --json --player Zoë", "").out;
    let expected = json!([
        { "word": "gato", "state": "known", "due": null },
        { "word": "año", "state": "learning", "due": "2026-03-01" },
    ]);
    assert_eq!(serde_json::from_str::<Value>(&words).unwrap(), expected);
    home.play("hangman study --player Zoë", "año").says(&["Word 1 of 1", "Clue: year", "Correct"]);
}
