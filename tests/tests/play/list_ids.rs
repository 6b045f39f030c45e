//! A list is known by its id: through a new name, a new path, an export, and an upgrade.

use std::fs;

use guesswork_tests::Home;

use crate::fixture;

const FOOD: &str = "# lang: es\nFruit:\nla pera - pear\nla uva - grape\nDrinks:\nel agua - water\n";

#[test]
fn a_file_that_is_renamed_keeps_its_progress_and_is_shown_once() {
    let home = Home::default();
    home.write("food.txt", FOOD);
    home.play("hangman study --ask recall --words food.txt", "la pera|la uva|/quit");
    fs::remove_file(home.path("food.txt")).unwrap();
    home.write("Unit 3.1.txt", FOOD.replace("water", "still water"));
    home.play("hangman study --ask recall --words Unit␣3.1.txt", "").says(&["Clue: still water"]);
    home.play("launcher progress", "").says(&["Unit 3.1: 1 new, 2 learning"]).never_says("food");

    home.write("food.txt", "el pan - bread\nel queso - cheese\n");
    home.play("hangman study --ask recall --words food.txt", "el pan|/quit")
        .never_says("no longer");
    home.play("launcher progress", "").says(&["Unit 3.1: 1 new, 2 learning", "food: 1 new"]);
}

#[test]
fn a_kept_list_is_found_by_its_id_after_an_import() {
    let (home, other) = (Home::default(), Home::default());
    home.write("data/lists/Food", FOOD);
    home.write("data/list-names.jsonl", fixture("v1/list-names.jsonl"));
    home.play("hangman study --ask recall --list kept:Food", "la pera|/quit");
    let export = home.play("launcher export", "").out;
    for export in [export, fixture("v2/export.json")] {
        other.write("export.json", export);
        other.play("launcher import export.json", "");
        other.play("hangman progress", "").says(&[
            "Unit 2: Food: 2 new, 1 learning",
            "Section Fruit",
            "Section Drinks",
        ]);
    }
}

/// The fixtures have `/lists` and `/data` for the folders in which they were written.
#[cfg(unix)]
#[test]
fn a_data_folder_of_version_1_opens_whole() {
    let home = Home::default();
    let [lists, data] = ["", "data"].map(|name| home.path(name));
    fs::create_dir_all(data.join("lists")).unwrap();
    let [lists, data] = [lists, data].map(|folder| folder.canonicalize().unwrap());
    for name in ["history.jsonl", "study.jsonl", "recent-lists.json", "lists/Unit 3.1"] {
        let text = fixture(&format!("v1/data/{name}"))
            .replace("=/lists/", &format!("={}/", lists.display()))
            .replace("=/data/", &format!("={}/", data.display()));
        home.write(&format!("data/{name}"), text);
    }
    home.write("verbs.csv", fixture("v1/data/verbs.csv"));
    let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    let before = json(&fixture("v1/data/progress.json"));
    for _ in 0..2 {
        assert_eq!(json(&home.play("hangman progress --json", "").out), before);
        home.play("hangman progress", "").says(&["verbs: 1 new, 2 learning", "Unit 3.1: 2 new"]);
        home.play("launcher", "study")
            .says(&["Spanish 500, flipped", "Unit 3.1: Fruit"])
            .says(&["verbs (Go on"]);
        // This writes the newer versions, which must give the same.
        home.play(
            "launcher --player Player hangman --words verbs.csv --word-column 2 --clue-column 3",
            "",
        );
    }
    let stats = json(&fixture("v1/data/stats.json"));
    assert_eq!(home.stats("hangman"), stats["hangman"]);
}

#[test]
fn version_2_of_the_recent_lists_opens() {
    let home = Home::default();
    let path = serde_json::to_string(&home.path("verbs.csv")).unwrap();
    home.write(
        "data/recent-lists.json",
        fixture("v2/recent-lists.json").replace("\"/lists/verbs.csv\"", &path),
    );
    home.write("verbs.csv", fixture("v1/data/verbs.csv"));
    home.play("launcher", "study|verbs").says(&["1. verbs", "Meaning: ir"]);
}

#[test]
fn each_column_and_direction_of_a_file_is_read_again_as_it_was_studied() {
    let mut home = Home::default();
    home.write("three.csv", "der Hund,le chien,dog\ndie Katze,le chat,cat\n");
    let study = |home: &Home, flags: &str, answers| {
        home.play(
            &format!("hangman study --ask recall --words three.csv --clue-column 3 {flags}"),
            answers,
        )
    };
    study(&home, "--word-column 1 --lang de", "der Hund|/quit");
    study(&home, "--word-column 2 --lang fr", "le chien|/quit").never_says("no longer");
    study(&home, "--word-column 1 --flip", "dog|/quit").never_says("no longer");
    home.set("GUESSWORK_NOW", "2026-03-05T12:00:00Z");
    home.play("hangman study", "der Hund|le chien|dog").says(&["3 of 3 right"]);
    home.play("hangman forget Hund --lang de", "").says(&["der Hund (dog) is out"]);
}
