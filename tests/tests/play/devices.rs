//! Two devices, and the files that pass between them.

use std::fs::{self, File};

use guesswork_tests::Home;

const EXPORT: &str = include_str!("../../fixtures/v3/export.json");

#[test]
fn version_3_of_the_export_opens_whole() {
    let home = Home::default();
    home.write("data/lists/Old", "la vaca = cow\n");
    home.write("all.json", EXPORT);
    home.play("launcher import all.json", "").says(&["1 list, the deletion of 1 list"]);
    home.play("hangman progress", "").says(&["Pets", "2 learning"]).never_says("Old");
    home.play("hangman progress --json", "").says(&["el perro"]).never_says("el pero");
    assert_eq!(home.stats("hangman")["played"], 1);
}

#[test]
fn imports_at_once_double_nothing() {
    for _ in 0..5 {
        let home = Home::default();
        home.write("all.json", EXPORT);
        std::thread::scope(|scope| {
            (0..4).for_each(|_| drop(scope.spawn(|| home.play("launcher import all.json", ""))));
        });
        assert_eq!(home.history().lines().count(), 1);
    }
}

#[test]
fn an_export_holds_no_path_even_from_version_1() {
    let (home, log) = (Home::default(), include_str!("../../fixtures/v1/data/study.jsonl"));
    assert!(log.contains("/lists/"));
    home.write("data/study.jsonl", log);
    home.write("all.json", &home.play("launcher export", "").never_says("/lists/").out);
    home.play("launcher import all.json", "").says(&["nothing new"]);
}

#[test]
fn records_of_another_player_are_said_to_be_theirs() {
    let home = Home::default();
    home.write("all.json", EXPORT);
    home.play("launcher --player Bo import all.json", "").says(&["those of Ada", "--player"]);
}

#[test]
fn a_file_past_the_limit_is_refused_unread() {
    let home = Home::default();
    File::create(home.path("big.json")).unwrap().set_len(1500 << 20).unwrap();
    home.run("launcher import big.json", "").fails(1, "256 MiB");
}

#[test]
fn json_escapes_what_could_steer_a_terminal() {
    let home = Home::default();
    home.write("list", "búho = owl\n");
    home.play("hangman study --ask recall --words list", "búho");
    let log = fs::read_to_string(home.path("data/study.jsonl")).unwrap();
    home.write("data/study.jsonl", log.replace("búho", "bú\u{9b}\u{202e}ho"));
    fs::remove_file(home.path("list")).unwrap();
    home.play("hangman progress --json", "").says(&["bú\\u009b\\u202eho"]);
}
