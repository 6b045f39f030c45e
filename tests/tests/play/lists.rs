//! Players' own word lists. In `fixtures/word-lists`, `cases.json` and `real-shapes.json` have the
//! right result for each example.

use std::fs;
use std::path::Path;

use guesswork_tests::Home;
use serde_json::{Value, json};

fn fixture(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures/word-lists").join(name)).unwrap()
}

/// Each case of a file of examples, with a home that holds its list, and its flags.
fn examples(name: &str) -> Vec<(Value, Home, String)> {
    let prepared = |case: Value| {
        let (home, file) = (Home::default(), case["file"].as_str().unwrap());
        home.write(file, case["text"].as_str().map_or_else(|| fixture(file), Vec::from));
        let flags = case["args"].as_array().into_iter().flatten().filter_map(Value::as_str);
        let flags = flags.collect::<Vec<_>>().join(" ");
        (case, home, flags)
    };
    let cases: Vec<Value> = serde_json::from_slice(&fixture(name)).unwrap();
    assert!(cases.len() >= 15);
    cases.into_iter().map(prepared).collect()
}

#[test]
fn each_example_file_gives_its_entries_or_its_error() {
    for (case, home, flags) in examples("cases.json") {
        let file = case["file"].as_str().unwrap();
        let check = home.run(&format!("hangman check {file} {flags}"), "");
        let play = home.run(&format!("hangman --player A --seed 1 --words {file} {flags}"), "");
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
fn each_real_shape_is_read_rightly_and_its_json_is_the_same_list() {
    for (case, home, flags) in examples("real-shapes.json") {
        let (name, file) = (&case["name"], case["file"].as_str().unwrap());
        let check = home.run(&format!("hangman check {file} --json {flags}"), "");
        if let Some(cause) = case["error_mentions"].as_str() {
            check.fails(1, cause);
            continue;
        }
        let list: Value = serde_json::from_str(&check.out).expect(&check.err);
        let [found, expected] = [&list, &case].map(|list| list["entries"].as_array().unwrap());
        assert_eq!(found.len(), expected.len(), "{name}: {list}");
        assert!(case["lang"].is_null() || case["lang"] == list["lang"], "{name}: {list}");
        for (found, expected) in found.iter().zip(expected) {
            for (part, text) in expected.as_object().unwrap() {
                let [found, text] = [&found[part], text].map(|text| text.as_str().unwrap());
                assert!(found == text || part == "note" && found.contains(text), "{name}: {list}");
            }
        }
        home.write("again.json", &check.out);
        assert_eq!(home.play("hangman check again.json --json", "").out, check.out, "{name}");
    }
}

#[test]
fn a_course_printed_as_a_list_reads_back_whole() {
    let home = Home::default();
    for (pack, size) in
        [("spanish-500", 500), ("french-500", 500), ("german-500", 500), ("spelling", 300)]
    {
        let [plain, json] = ["", "--json"]
            .map(|flag| home.play(&format!("hangman check --pack {pack} {flag}"), ""));
        assert_eq!(plain.out.lines().count(), size);
        home.write("pack.json", &json.out);
        assert_eq!(home.play("hangman check pack.json --json", "").out, json.out);
        home.write("pack.txt", &plain.out);
        assert_eq!(home.play("hangman check pack.txt --as-written", "").out, plain.out);
    }
}

#[test]
fn check_shows_sections_notes_and_other_answers_and_a_section_can_be_played() {
    let home = Home::default();
    home.write("year.txt", "Week 3:\nel sofá / el diván - sofa\nWeek 4:\nla mano (f.) - hand\n");
    let said = home.play("hangman check year.txt", "").err;
    for part in ["Week 3: 1 entry", "Week 4: 1 entry", "also: el diván", "note: f."] {
        assert!(said.contains(part), "{said}");
    }
    let week = "hangman --player A --words year.txt --section week␣4";
    home.play(week, "/new|/new").says(&["was la mano", "was la mano"]).never_says("sofá");
    home.play(&format!("{week} --flip"), "/new").says(&["la mano", "was hand"]);
}

#[test]
fn a_word_in_two_sections_is_written_out_in_both() {
    let home = Home::default();
    home.write("a.txt", "One:\ncat\ndog\nTwo:\ncat\nhen\n");
    home.write("a.json", home.play("hangman check a.txt --json", "").out);
    assert_eq!(home.play("hangman check a.json --section two", "").out, "cat\t\nhen\t\n");
}

#[test]
fn a_list_and_a_picture_can_be_named_after_a_command() {
    let home = Home::default();
    home.write("a.txt", "cat - a pet\n");
    assert_eq!(home.play("hangman check --words a.txt --art balloons", "").out, "cat\ta pet\n");
}

#[test]
fn words_that_differ_in_case_or_note_each_have_their_turn() {
    let home = Home::default();
    home.write(
        "a.txt",
        "essen - to eat\nEssen - food\nBank (f.) - bench\nBank (pl. -en) - lender\n",
    );
    for seed in 1..=4 {
        let play =
            home.play(&format!("hangman --player A --words a.txt --seed {seed}"), "/new|/new|/new");
        for clue in ["to eat", "food", "bench", "lender"] {
            play.says(&[clue]);
        }
    }
}

#[test]
fn small_files_that_unpack_to_a_lot_are_read_or_refused() {
    let home = Home::default();
    let check = |file: &str| {
        home.write(file, fixture(&format!("slow/{file}")));
        home.run(&format!("hangman check {file}"), "")
    };
    check("notable.ods").fails(1, "no usable entry");
    check("samepart.xlsx").fails(1, "64 MiB once unpacked");
    assert_eq!(check("wide.xlsx").out.lines().count(), 2000);
}

#[test]
fn the_numbers_that_a_question_shows_are_those_that_the_flags_take() {
    let home = Home::default();
    home.write("a.csv", "1,die Tasse,cup,die Tassen\n2,das Glas,glass,die Gläser\n");
    home.run("hangman check a.csv", "").fails(1, "2: die Tasse | das Glas");
    home.run("hangman check a.csv", "").fails(1, "3: cup | glass");
    let check = home.play("hangman check a.csv --word-column 2 --clue-column 3", "");
    assert_eq!(check.out, "die Tasse\tcup\ndas Glas\tglass\n");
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
        ("folder", "folder: cannot read it: it is a folder"),
        ("folder/words.pdf", "words.pdf: it is damaged: it starts as a PDF"),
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

#[test]
fn check_says_what_commas_part_and_its_json_keeps_that() {
    let home = Home::default();
    home.write("a.txt", "go, went, gone\tir\nquick, fast\trápido\n食べる (たべる)\tcomer\n");
    let said = home.play("hangman check a.txt", "").err;
    for part in ["Forms: 1 entry", "--commas forms", "forms: go / went / gone", "reading: たべる"]
    {
        assert!(said.contains(part), "{said}");
    }
    let three = json!(["go", "went", "gone"]);
    for (flag, forms) in [
        ("", [three.clone(), Value::Null]),
        ("--commas forms", [three, json!(["quick", "fast"])]),
        ("--commas synonyms", [Value::Null, Value::Null]),
    ] {
        let out = home.play(&format!("hangman check a.txt --json {flag}"), "").out;
        let entries = serde_json::from_str::<Value>(&out).unwrap()["entries"].take();
        assert_eq!([0, 1].map(|at| entries[at]["forms"].clone()), forms, "{flag}");
        assert_eq!(entries[2]["reading"], "たべる");
        home.write("a.json", &out);
        assert_eq!(home.play("hangman check a.json --json", "").out, out);
    }
}

#[test]
fn solve_takes_no_answer_that_was_made_up() {
    let home = Home::default();
    home.write("a.txt", "# lang: fr\nbon/ne - good\n");
    let play = home.play("hangman --player A --words a.txt", "/solve bone|/solve bonne");
    play.says(&["Lives: 6", "Congratulations"]);
}
