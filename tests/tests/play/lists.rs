//! Players' own word lists. `fixtures/word-lists/cases.json` has the right result for each example.

use std::fs;
use std::path::Path;

use guesswork_tests::Home;
use serde_json::{Value, json};

#[test]
fn each_example_file_gives_its_entries_or_its_error() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures/word-lists");
    let cases: Vec<Value> =
        serde_json::from_slice(&fs::read(folder.join("cases.json")).unwrap()).unwrap();
    assert!(cases.len() >= 16);
    for case in cases {
        let (home, file) = (Home::default(), case["file"].as_str().unwrap());
        home.write(file, fs::read(folder.join(file)).unwrap());
        let args: Vec<String> = serde_json::from_value(case["args"].clone()).unwrap();
        let check = home.run(&format!("hangman check {file} {}", args.join(" ")), "");
        let play = home.run(&format!("hangman --player A --words {file} {}", args.join(" ")), "");
        if let Some(cause) = case["error_mentions"].as_str() {
            check.fails(1, cause);
            play.fails(1, file);
        } else {
            let entries: Vec<_> = check.out.lines().map(|line| line.split_once('\t')).collect();
            assert_eq!(
                (check.status, json!(entries)),
                (Some(0), case["entries"].clone()),
                "{file}"
            );
            play.says(&["Word: _"]);
        }
    }
}

#[test]
fn skipped_lines_are_counted_in_play_and_explained_by_check() {
    let home = Home::default();
    home.write("week.txt", "fern\n42\nFERN\n");
    let play = home.play("hangman --player A --words week.txt", "fern");
    assert!(play.err.contains("Skipped 2 lines") && play.err.contains("hangman check"));
    play.says(&["week has 1 entry and 0 clues", "Category: week", "Congratulations"]);
    let check = home.play("hangman check week.txt", "").err;
    assert!(
        ["1 entry", "line 2: it has no letter", "line 3: it repeats"]
            .iter()
            .all(|note| check.contains(note))
    );
}

#[test]
fn a_file_that_cannot_be_used_is_named_with_the_cause() {
    let home = Home::default();
    home.write("folder/words.pdf", "%PDF-1.4");
    fs::File::create(home.path("huge.txt")).unwrap().set_len((64 << 20) + 1).unwrap();
    let causes = [
        ("gone.txt", "gone.txt: cannot read it"),
        ("folder", "folder: it is a folder"),
        ("folder/words.pdf", "words.pdf: it is a PDF"),
        ("huge.txt", "huge.txt: it is larger than the limit of 64 MiB"),
    ];
    for (file, cause) in causes.into_iter().chain(cfg!(unix).then_some(("/dev/zero", "64 MiB"))) {
        home.run(&format!("hangman --words {file}"), "").fails(1, cause);
    }
}

#[test]
fn a_file_can_declare_its_language_and_the_flag_outranks_it() {
    let home = Home::default();
    home.write("es.txt", "# lang: es\naño = year\n");
    home.play("hangman --player A --words es.txt", "n").says(&["Lives: 6"]);
    home.play("hangman --player A --words es.txt --lang en", "n").says(&["Word: _ ñ _"]);
}

#[test]
fn control_characters_in_a_list_never_reach_the_terminal() {
    let home = Home::default();
    home.write("odd.txt", "ca\x1b[2Jt\ta \x1b]0;title\x07pet\u{9b}\n");
    for line in ["hangman check odd.txt", "hangman --player A --words odd.txt"] {
        let run = home.play(line, "/new");
        assert!(!run.says(&["cat"]).out.contains(['\x1b', '\x07', '\u{9b}']));
    }
}
