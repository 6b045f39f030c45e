//! Saved rounds and statistics.

use std::thread;

use guesswork_tests::{Dialogue, Home};
use serde_json::{Value, json};

/// Every guess of 1 wins a round.
const SURE_WIN: &str = "number-guess --max 1";

fn tally(home: &Home, game: &str) -> [u64; 2] {
    let stats = home.stats(game);
    ["played", "won"].map(|key| stats[key].as_u64().unwrap())
}

#[test]
fn the_version_1_files_open_whole() {
    let home = Home::default();
    home.write("data/history.jsonl", include_str!("../../fixtures/v1/history.jsonl"));
    home.write("data/settings.json", include_str!("../../fixtures/v1/settings.json"));
    let run = home.play("launcher stats --json", "");
    let stats: Value = serde_json::from_str(&run.out).unwrap();
    let figures = |game: &str, keys: &[&str]| -> Value {
        keys.iter().map(|key| stats[game].pointer(&format!("/{key}")).cloned()).collect()
    };
    assert_eq!(run.err, "");
    assert_eq!(
        figures("letter-guess", &["played", "won", "daily_streak", "modes/evil/played"]),
        json!([2, 1, 2, 1])
    );
    assert_eq!(
        figures("number-guess", &["played", "won", "fewest_guesses", "modes/reverse/won"]),
        json!([4, 3, 1, 1])
    );
    assert_eq!(
        figures("level-guess", &["played", "won", "best_level", "modes/coach/played"]),
        json!([2, 1, 1, 1])
    );
    assert_eq!(
        figures("hangman", &["played", "won", "points", "words_due", "modes/two_player/won"]),
        json!([2, 1, 60, 1, 1])
    );
    home.play("hangman --review", "y||n").says(&["Zoë", "Clue: year", "Lives: 6"]);
}

#[test]
fn twenty_processes_at_once_lose_no_round() {
    let home = Home::default();
    thread::scope(|scope| {
        for _ in 0..20 {
            scope.spawn(|| home.play(SURE_WIN, &"1|".repeat(25)));
        }
    });
    assert_eq!(tally(&home, "number-guess"), [500, 500]);
}

#[test]
fn a_lock_that_is_never_given_up_neither_stops_play_nor_loses_a_round() {
    let home = Home::default();
    home.play(SURE_WIN, "1");
    let backup = std::fs::File::open(home.path("data/history.jsonl")).unwrap();
    backup.lock().unwrap();
    let mut game = Dialogue::new(home.command(SURE_WIN));
    game.say("1").until(&["Congratulations"]);
    drop(backup);
    game.finish();
    assert_eq!(tally(&home, "number-guess"), [2, 2]);
}

#[test]
fn a_kill_loses_only_the_round_in_progress() {
    let home = Home::default();
    let mut game = Dialogue::new(home.command(SURE_WIN));
    game.say("1\n1\n/hint").until(&["Try 1"]);
    drop(game);
    assert_eq!(tally(&home, "number-guess"), [2, 2]);
}

#[test]
fn only_a_round_left_after_its_first_guess_is_a_loss() {
    let home = Home::default();
    home.write("one.txt", "fern");
    for answers in ["", "/quit", "/new|/quit", "e", "e|/quit", "e|/new"] {
        home.play("hangman --words one.txt --player Player", answers);
    }
    assert_eq!(tally(&home, "hangman"), [3, 0]);
}

#[test]
fn practice_counts_for_nothing_and_no_save_writes_nothing() {
    let home = Home::default();
    home.play(&format!("{SURE_WIN} --no-save"), "1");
    assert!(!home.path("data").exists());
    home.play(&format!("{SURE_WIN} --seed 1"), "1");
    home.play(&format!("{SURE_WIN} --secret 1"), "1");
    assert_eq!(tally(&home, "number-guess"), [0, 0]);
}

#[test]
fn bad_lines_are_kept_mentioned_and_skipped() {
    let home = Home::default();
    home.play(SURE_WIN, "1");
    let damaged = home.history() + "{\"v\":2,\"new\":1}\nnonsense\n{\"v\":1,\"at\":\"20";
    home.write("data/history.jsonl", &damaged);
    home.play(SURE_WIN, "1");
    assert!(home.history().starts_with(&damaged));
    assert_eq!(tally(&home, "number-guess"), [2, 2]);
    let note = home.play("launcher stats", "").err;
    assert!(note.contains("2 damaged lines and 1 line of a later version"), "{note}");
}

#[test]
fn a_folder_that_cannot_be_written_gives_one_warning() {
    let home = Home::default();
    // Permissions do not stop root, but a file in the folder's place stops anyone.
    home.write("data", "");
    let run = home.play(SURE_WIN, "1|1|1");
    assert!(run.err.lines().count() == 1 && run.err.contains("cannot save"), "{}", run.err);
    run.says(&["3 of 3 guesses"]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_gives_one_warning() {
    let home = Home::default();
    std::fs::create_dir(home.path("data")).unwrap();
    std::os::unix::fs::symlink("/dev/full", home.path("data/history.jsonl")).unwrap();
    let run = home.play(SURE_WIN, "1|1|1");
    assert!(run.err.lines().count() == 1 && run.err.contains("No space"), "{}", run.err);
    run.says(&["3 of 3 guesses"]);
}

#[test]
fn players_are_kept_apart_whatever_their_names() {
    let home = Home::default();
    for (name, answers) in
        [("Zoë", "1|1"), ("../a/b", "1"), ("\x1b[2J\"}\u{9b}", "1"), ("ZOË", "1")]
    {
        home.play(&format!("{SURE_WIN} --player {name}"), answers);
    }
    let stats = home.play("launcher stats --player zoë", "");
    stats.says(&[
        "Rounds: 3",
        "Wins in 1 guess: 3",
        "Zoë: 3 rounds",
        "\"}: 1 round",
        "../a/b: 1 round",
    ]);
    assert_eq!(std::fs::read_dir(home.path("")).unwrap().count(), 1);
}

#[test]
fn a_record_is_celebrated_when_it_is_set() {
    let home = Home::default();
    home.write("one.txt", "ox");
    let play = |answers| home.play("hangman --words one.txt --player A", answers);
    play("z|ox").never_says("New record");
    for flag in ["--no-save", "--seed 1"] {
        home.play(&format!("hangman --words one.txt --player A {flag}"), "ox")
            .never_says("New record");
    }
    play("ox").says(&["Congratulations", "New record: 70 points"]);
}

#[test]
fn other_limits_than_the_usual_set_no_record() {
    let home = Home::default();
    home.write("one.txt", "ox");
    home.play("hangman --words one.txt --player Player --lives 20", "ox");
    home.play(SURE_WIN, "1");
    let (hangman, number) = (home.stats("hangman"), home.stats("number-guess"));
    assert!(hangman["points"] == 200 && hangman["best_points"].is_null());
    assert!(number["won"] == 1 && number["fewest_guesses"].is_null());
}

#[test]
fn a_history_that_cannot_be_read_is_an_error_for_stats_but_does_not_stop_play() {
    let home = Home::default();
    home.write("data/history.jsonl/inside", "");
    home.run("launcher stats", "").fails(1, "history.jsonl");
    home.play(SURE_WIN, "1|1").says(&["2 of 2 guesses"]);
}

#[test]
fn solver_modes_keep_their_own_figures() {
    let home = Home::default();
    for (mode, answers) in [("--evil", "1"), ("--coach", "1|1"), ("--reverse", "y|y|y")] {
        home.play(&format!("{SURE_WIN} {mode}"), answers);
    }
    let stats = home.stats("number-guess");
    assert_eq!(["evil", "coach", "reverse"].map(|mode| &stats["modes"][mode]["won"]), [1, 2, 3]);
    assert_eq!(stats["played"], 0);
}

#[test]
fn an_export_carries_every_figure_to_another_computer_and_merges_once() {
    let (old, new) = (Home::default(), Home::default());
    old.write("data/history.jsonl", include_str!("../../fixtures/v1/history.jsonl"));
    old.write("data/settings.json", include_str!("../../fixtures/v1/settings.json"));
    let export = include_str!("../../fixtures/v1/export.json");
    let renewed = export.replacen("\"v\": 1,", "\"v\": 3,", 1);
    assert_eq!(old.play("launcher export", "").out, renewed);

    new.write("cut.json", &export[..export.len() - 9]);
    new.run("launcher import cut.json", "").fails(1, "cut short");
    new.write("all.json", export);
    new.run("launcher import all.json --no-save", "").fails(2, "--no-save");
    assert!(!new.path("data").exists());
    new.play("launcher import all.json", "").says(&["records and the settings"]);
    new.play("launcher import all.json", "").says(&["nothing new"]);
    assert_eq!(new.play("launcher stats", ""), old.play("launcher stats", ""));
    assert_eq!(new.play("launcher export", "").out, renewed);
}

#[test]
fn stats_refuses_a_flag_that_it_would_ignore() {
    let home = Home::default();
    home.run("hangman stats --pack animals", "").fails(2, "--pack cannot be used with stats");
    home.run("number-guess --evil stats", "").fails(2, "--evil");
    home.play("hangman --sound stats --player Bo --plain", "").says(&["Statistics for Bo"]);
}
