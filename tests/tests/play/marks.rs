//! Verdicts through the real binary: in lessons, in tests and in homework, on any device.

use guesswork_tests::{Home, Run};
use serde_json::Value;

const ANSWERS: &str = include_str!("../../../crates/lexicon/tests/answers.json");
/// What a line starts with, for each verdict.
const VERDICTS: [(&str, &str); 4] = [
    ("Correct: ", "right"),
    ("Nearly: ", "nearly"),
    ("Another word: ", "another"),
    ("The word was ", "wrong"),
];

fn home_with(list: &str) -> Home {
    let home = Home::default();
    home.write("list.tsv", list);
    home
}

/// The command with which a pupil opens a homework over the home's list.
fn set_homework(teacher: &Home, flags: &str) -> String {
    let set = format!("hangman homework --words list.tsv --page https://school.example/ {flags}");
    format!("hangman study --player Ada --homework {}", teacher.play(&set, "").out.trim())
}

/// The commands for a lesson and for a homework over the home's list. Neither saves anything.
fn both_ways(home: &Home, flags: &str) -> [String; 2] {
    [format!("hangman study --ask recall --words list.tsv {flags}"), set_homework(home, flags)]
        .map(|command| command + " --no-save")
}

fn verdicts(run: &Run) -> Vec<&'static str> {
    let verdict = |line: &str| VERDICTS.into_iter().find(|(lead, _)| line.contains(lead));
    run.out.lines().filter_map(verdict).map(|(_, name)| name).collect()
}

fn texts(array: &Value) -> impl Iterator<Item = &str> {
    array.as_array().into_iter().flatten().filter_map(Value::as_str)
}

#[test]
fn every_answer_gets_its_verdict_in_a_lesson_and_in_a_homework() {
    let mut faults = Vec::new();
    for case in serde_json::from_str::<Vec<Value>>(ANSWERS).unwrap() {
        let [word, lang] = ["word", "lang"].map(|key| case[key].as_str().unwrap());
        let home = home_with(&format!("word\tclue\n{word}\tzzz\n"));
        let flags = format!("--lang {lang} {}", Vec::from_iter(texts(&case["args"])).join(" "));
        for command in both_ways(&home, &flags) {
            for expected in ["right", "nearly", "wrong", "not_right"] {
                // Each answer has a process of its own, since only a word's first one is marked.
                for typed in texts(&case[expected]) {
                    let run = home.play(&command, typed);
                    let holds = match verdicts(&run)[..] {
                        [verdict] if expected == "not_right" => verdict != "right",
                        [verdict] => verdict == expected,
                        _ => false,
                    };
                    if !holds || run.out.contains("1 of 1 right") != (expected == "right") {
                        faults.push(format!("{typed} for {word} is {expected}:\n{}", run.out));
                    }
                }
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_homework_is_asked_and_marked_alike_whatever_the_pupil_has_studied() {
    let teacher = home_with("el auto\tcar\nla casa\thouse\nsí\tyes\nel sol\tsun\n");
    let own = "# lang: es\nword\tclue\tunit\nel coche\tcar\tMine\nla casa / el hogar (f)\thome\tMine\n\
               si\tyes\tMine\nel sol\tsun\tMine\n";
    let answers = "el coche|el auto|el hogar|la casa|si|sí|la estrella|el sol";
    for flags in ["--lang es", "--lang es --strict", "--lang es --ask spell", ""] {
        let (homework, keen) = (set_homework(&teacher, flags), home_with(own));
        keen.play(
            "hangman study --ask recall --words list.tsv",
            "el coche|el hogar|si|la estrella|/right",
        )
        .says(&["4 of 4 right"]);
        let [fresh, keen] = [Home::default(), keen].map(|home| home.play(&homework, answers));
        // Only the advice on when to come back is the pupil's own.
        let asked = |run: &Run| run.out.split_once("Words to practise").unwrap().0.to_owned();
        assert_eq!(asked(&keen), asked(&fresh), "{flags}");
        keen.says(&["The word was el auto", "The word was la casa", "0 of 4 right"]);
        keen.never_says("Another word");
    }
}

#[test]
fn another_word_is_an_entry_of_the_lists_in_play() {
    let mut home = home_with("el auto\tcar\n");
    home.write("own.tsv", "el coche\tcar\n");
    home.play("hangman study --ask recall --words own.tsv --lang es", "el coche");
    let study = |home: &Home, flags: &str| {
        verdicts(&home.play(&format!("hangman study --ask recall --no-save {flags}"), "el coche"))
    };
    assert_eq!(study(&home, "--words list.tsv --lang es"), ["wrong"]);
    assert_eq!(study(&home, "--words list.tsv --words own.tsv --lang es"), ["another"]);

    // A review has every studied list in play, even one whose file is gone.
    home.play("hangman study --ask recall --words list.tsv --lang es", "/new");
    std::fs::remove_file(home.path("own.tsv")).unwrap();
    assert_eq!(study(home.set("GUESSWORK_NOW", "2026-03-02T12:00:00Z"), ""), ["another"]);

    let teacher = home_with("el auto\tcar\nel coche\tcar\n");
    let homework = home.play(&set_homework(&teacher, "--lang es"), "el coche|el auto|el coche");
    assert_eq!(verdicts(&homework), ["another", "right", "right"]);
}

#[test]
fn the_question_says_how_many_forms_are_asked_for() {
    let home = home_with("word\tclue\ngo, went, gone\tgehen\n");
    for flags in ["", "--test", "--ask spell"] {
        for command in both_ways(&home, &format!("--lang en {flags}")) {
            home.play(&command, "go")
                .says(&["Clue: gehen", "3 forms", "Nearly"])
                .says(&["0 of 1 right"]);
        }
    }
    home_with("word\tclue\nquick, fast\tschnell\n")
        .play("hangman study --ask recall --words list.tsv", "fast")
        .never_says("forms");
}

#[cfg(unix)]
#[test]
fn a_small_screen_keeps_the_number_of_forms_and_hides_a_covered_word() {
    let clue = format!("to go, {}", "or to move along on foot, ".repeat(12));
    let mut home = home_with(&format!("word\tclue\tunit\ngo, went, gone\t{clue}\tLike went\n"));
    home.set("PATH", "");
    for (columns, rows) in [(80, 24), (40, 12)] {
        let start = |flags: &str| {
            let study =
                format!("hangman study --ask recall --words list.tsv --lang en --no-save {flags}");
            guesswork_tests::Terminal::new(&home.command(&study), columns, rows)
        };
        start("--test").wait_for("Your answer").wait_for("3 forms");
        let mut terminal = start("--ask spell");
        terminal.wait_for("go, went, gone").answer("\r", "Your answer").wait_for("3 forms");
        let screen = terminal.text();
        assert!(!screen.contains("went") && !screen.contains("to go"), "{screen}");
    }
}

#[test]
fn a_clue_that_is_its_word_is_no_clue() {
    for (word, clue) in [("because", "because"), ("to run", "Run"), ("hotel", "the hotel")] {
        let home = home_with(&format!("word\tclue\n{word}\t{clue}\n"));
        for command in both_ways(&home, "--lang en") {
            home.play(&command, word).says(&["Spell: ", "Correct"]).never_says("Clue");
        }
    }
    let cognate = home_with("el hotel\thotel\n");
    cognate
        .play("hangman study --ask recall --words list.tsv --lang es", "")
        .says(&["Clue: hotel"]);
}

#[test]
fn a_hint_does_not_name_the_word_in_its_category() {
    let home = Home::default();
    home.write("Like light.tsv", "light\tnot dark\n");
    let hinted = home.play("hangman study --ask recall --words Like␣light.tsv", "/hint");
    assert_eq!(hinted.after("Category: "), ["Like ***"]);
}

#[test]
fn a_wrong_article_is_explained_as_that() {
    let home = home_with("der Hund\tdog\n");
    for flags in ["--lang de", "--lang de --test"] {
        for command in both_ways(&home, flags) {
            let run = home.play(&command, "die Hund");
            assert!(run.after("The word was der Hund.")[0].contains("article"), "{}", run.out);
            run.never_says("Extra").never_says("Missing");
        }
    }
}

#[test]
fn a_reading_is_shown_with_the_answer_and_not_before() {
    let home = home_with("word\tclue\n食べる (たべる)\tto eat\n");
    for flags in ["--lang ja", "--lang ja --test"] {
        for command in both_ways(&home, flags) {
            home.play(&command, "").never_says("たべる");
            home.play(&command, "食べる").says(&["Correct: 食べる (たべる)\n"]);
            home.play(&command, "/new").says(&["The word was 食べる (たべる)."]);
        }
    }
}
