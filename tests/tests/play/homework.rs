//! Homework from a teacher's file to a class and back, and paper.

use guesswork_tests::{Home, Run};

use crate::fixture;

const LIST: &str = "# lang: es\nword\tclue\tunit\nel gato\tcat\tWeek 1\nel niño (m)\tboy\tWeek 1\n\
    perro\tdog\tWeek 1\nla casa\thouse\tWeek 2\n";
const SET: &str = "hangman homework --words words.tsv --page https://school.example/gw/";

fn teacher() -> Home {
    let home = Home::default();
    home.write("words.tsv", LIST);
    home
}

fn link(flags: &str) -> String {
    teacher().play(&format!("{SET} --section Week␣1 --title Año␣7 {flags}"), "").out.trim().into()
}

fn study(home: &Home, link: &str, answers: &str) -> Run {
    home.play(&format!("hangman study --homework {link}"), answers)
}

fn code(run: &Run) -> &str {
    run.out.lines().rfind(|line| line.starts_with("GW1-")).unwrap()
}

#[test]
fn homework_goes_to_a_class_and_comes_back() {
    let (teacher, link, school) = (teacher(), link(""), Home::default());
    assert!(link.starts_with("https://school.example/gw/#homework?") && !link.contains("gato"));
    let ada = study(&school, &link, "|Ada|el gato|el nino|el niño|pero|perro|perro");
    ada.says(&[
        "Welcome to Homework",
        "Año 7",
        "Type your name",
        "Word 1 of 3",
        "1 of 3 right",
        "Hand in",
    ]);
    let ben = study(&school, &link, "=Ben|el gato|el niño|pero|/right|/quit");
    ben.never_says("Ada").says(&["2 of 3 right"]);
    let again = study(&school, &link, "ada|el gato|el niño|perro");
    again.says(&["You had 1 of 3 right", "3 of 3 right"]);

    let (start, end) = code(&ben).split_at(50);
    teacher.write("a.txt", format!("Hi!\n{}\n> {start}\n> {end}\nBye", code(&again)));
    teacher.write("b.txt", format!("{0} {0}\n{1}", code(&ada), &code(&ada)[..80]));
    let report = teacher.play("hangman report a.txt b.txt", "");
    report.says(&[
        "2 pupils",
        "Ada, go 1: 1 of 3",
        "Ada, go 2: 3 of 3",
        "perro: missed by 2 of 2. Typed: pero (2 times)",
    ]);
    assert!(report.err.contains("b.txt, line 2 is damaged"), "{}", report.err);
    let rows = "\u{feff}pupil,homework,date,right,total,missed,go\r\n\
        '=Ben,Año 7,2026-03-01,2,3,perro (pero),1\r\n\
        Ada,Año 7,2026-03-01,1,3,\"el niño (el nino); perro (pero)\",1\r\n\
        Ada,Año 7,2026-03-01,3,3,,2\r\n";
    assert_eq!(teacher.play("hangman report --csv b.txt a.txt", "").out, rows);

    let next = teacher.play("hangman report - --again https://school.example/", code(&ada)).out;
    study(&school, &next, "Ada|el niño|perro").says(&["Año 7, again", "Clue: boy", "2 of 2 right"]);
}

#[test]
fn a_test_is_taken_up_where_it_was_left_and_its_code_is_found_again() {
    let (link, home) = (link("--test"), Home::default());
    study(&home, &link, "Ada|wrong")
        .says(&["1 of 3 words done"])
        .never_says("The word was")
        .never_says("GW1-");
    let rest = study(&home, &link, "Ada|wrong|wrong");
    rest.says(&["Welcome back", "Word 2 of 3", "0 of 3 right"]);
    assert_eq!(code(&study(&home, &link, "Ada|/quit")), code(&rest));
}

#[cfg(unix)]
#[test]
fn a_screen_tells_the_next_pupil_what_to_do_and_not_who_came_before() {
    let (link, home) = (link("--test"), Home::default());
    study(&home, &link, "Ada|wrong");
    study(&home, &link, "").says(&["Thanks for playing!"]).never_says("Ada");
    let command = home.command(&format!("hangman study --homework {link}"));
    let mut terminal = guesswork_tests::Terminal::new(&command, 80, 24);
    let welcome = terminal.wait_for("Your name").text();
    assert!(welcome.contains("This is a test") && !welcome.contains("Ada"), "{welcome}");
    terminal.resize(40, 12).answer("Ben\r", "Homework Word 1 of 3");
}

#[test]
fn leaving_a_round_of_hangman_gives_no_life_back() {
    let set = format!("{SET} --only PERRO --ask hangman --test");
    let (link, home) = (teacher().play(&set, "").out, Home::default());
    study(&home, &link, "Ada|r|x|/solve gatos");
    study(&home, &link, "Ada|p|e|o").says(&["Word: _ _ r r _", "Lives: 5", "1 of 1 right", "GW1-"]);
    study(&home, &link, "Ada").says(&["Word: _ _ _ _ _", "Lives: 7"]);
}

#[test]
fn its_words_join_that_pupils_schedule_unless_it_is_only_tried() {
    let (link, home) = (link(""), Home::default());
    home.play(&format!("hangman study --no-save --homework {link}"), "Eve|el gato|el niño|perro")
        .says(&["GW1-"]);
    assert!(!home.path("data").exists());
    study(&home, &link, "Ada|el gato|el niño|perro");
    home.play("hangman progress --json --player Ada", "").says(&["el gato", "2026-03-03"]);
    home.play("hangman progress --json --player Ben", "").never_says("el gato");
}

#[test]
fn the_first_version_of_a_link_a_code_and_their_logs_still_opens() {
    let home = Home::default();
    let run =
        study(&home, fixture("v1/homework-link.txt").trim(), "Zoë|el gato|el nino|el niño|pero");
    run.says(&["Año 7 (3 words: Spanish, from clues, practice)", "1 of 3 right"]);
    let rows = |code: &str| home.play("hangman report --csv -", code).out;
    let expected = "Zoë,Año 7,2026-03-01,1,3,\"el niño (el nino); perro (pero)\",1\r\n";
    assert!(rows(&fixture("v1/result-code.txt")).ends_with(expected));
    // An old code and a new one are of one homework.
    assert!(!rows(&(fixture("v1/result-code.txt") + code(&run))).contains("Año 7 (2)"));

    let home = Home::default();
    home.write("data/homework.jsonl", fixture("v1/homework.jsonl"));
    let found = study(&home, fixture("v1/homework-link.txt").trim(), "Zoë|/quit");
    assert_eq!(code(found.says(&["1 of 3 words done"])), fixture("v1/result-code.txt").trim());
}

/// The list was `der Hund, die Hunde`, `auf/stehen` and `die Katze`.
#[test]
fn an_old_link_is_marked_by_todays_rules_and_old_marks_stand() {
    let [link, old_code, log] = ["link.txt", "code.txt", "homework.jsonl"]
        .map(|name| fixture(&format!("v1/homework-read-anew/{name}")));
    let home = Home::default();
    home.write("data/homework.jsonl", log);
    let run = study(&home, link.trim(), "Zoë|auf|aufstehen|die Katze|aufstehen");
    run.says(&["Welcome back", "The word was aufstehen", "2 of 3 right"]);

    home.play("hangman report -", &format!("{old_code} {}", code(&run)))
        .says(&[
            "2 pupils",
            "Ben: 1 of 3 right",
            "Zoë: 2 of 3 right",
            "aufstehen: missed by 2 of 2",
        ])
        .never_says("(2)");
    let next = home.play("hangman report - --again https://school.example/", &old_code).out;
    study(&home, &next, "Ben|der Hund|der Hund, die Hunde|aufstehen|der Hund, die Hunde").says(&[
        "Nearly",
        "Correct: aufstehen",
        "1 of 2 right",
    ]);
}

#[test]
fn a_teachers_choice_on_commas_holds_for_the_pupil_and_in_a_follow_up() {
    let home = Home::default();
    home.write("words.tsv", "go, went, gone\tgehen\n");
    for (flags, score) in [("", "0 of 1 right"), ("--commas synonyms", "1 of 1 right")] {
        let link = home.play(&format!("{SET} --test --strict {flags}"), "").out;
        let missed = study(&Home::default(), &link, "Ada|wrong");
        let next = home.play("hangman report - --again https://school.example/", code(&missed)).out;
        for link in [link, next] {
            study(&Home::default(), &link, "Ada|go").says(&[score]);
        }
    }
}

#[test]
fn a_title_gives_no_word_away_and_the_report_has_it_whole() {
    let home = Home::default();
    home.write(
        "words.tsv",
        "word\tclue\tunit\nnight\tdark\tWords like light\nlight\tlamp\tWords like light\n",
    );
    let link = home.play(&format!("{SET} --section Words␣like␣light"), "").out;
    study(&home, &link, "Ada|/help|/hint").says(&["Words like ***"]).never_says("light");
    let run = study(&home, &link, "Ben|night|light");
    home.play("hangman report -", code(&run)).says(&["Words like light"]);
}

#[test]
fn words_that_are_alike_each_get_an_answer() {
    let home = Home::default();
    home.write("a.tsv", "bank\tfor money\n");
    home.write("b.tsv", "bank\tof a river\n");
    let link =
        home.play("hangman homework --words a.tsv --words b.tsv --page https://a.example/", "").out;
    study(&home, &link, "Ada|bank|bank").says(&["2 of 2 right", "GW1-"]);
}

#[test]
fn a_teacher_is_told_what_to_trust_and_when_a_link_is_too_long() {
    let told = |flags: &str| {
        teacher().play(&format!("hangman homework --page https://a.example/ {flags}"), "").err
    };
    let short = told("--words words.tsv");
    assert!(
        short.contains("can be forged")
            && short.contains("sends nothing")
            && !short.contains("too long")
    );
    assert!(told("--pack spanish-500").contains("too long for some e-mail"));
}

#[test]
fn what_cannot_be_done_gets_its_cause() {
    let (home, link) = (teacher(), link(""));
    for (line, status, cause) in [
        (
            format!("hangman study --homework {}", &link[..link.len() - 9]),
            1,
            "cut short. Ask your teacher",
        ),
        (format!("hangman study --homework {}", link.replace("GWH2", "GWH7")), 1, "later version"),
        (format!("hangman study --homework {link} --test"), 2, "--test"),
        (format!("{SET} --only lobo"), 2, "'lobo' is not in the list"),
        (format!("{SET} --pack french"), 2, "French and Spanish"),
        (format!("{SET} --pack spanish-500 --as qr"), 2, "2953"),
        (format!("{SET} --as file"), 1, "index.html"),
        ("hangman homework --page https://a.example/".into(), 2, "--words"),
        ("hangman report words.tsv".into(), 1, "no result code in words.tsv"),
        ("hangman report missing.txt".into(), 1, "missing.txt"),
    ] {
        home.run(&line, "").fails(status, cause);
    }
}

#[test]
fn each_paper_is_a_page_and_only_a_seed_changes_a_word_search() {
    let print =
        |flags: &str| teacher().play(&format!("hangman print --words words.tsv {flags}"), "");
    print("--as test --title Quiz").says(&[
        "<!DOCTYPE html>",
        "Quiz",
        "Name",
        "Date",
        "cat",
        "Answer key",
        "el gato",
    ]);
    assert!(print("--as cards").says(&["el gato", "Backs", "cat"]).err.contains("long edge"));
    assert_eq!(
        print("--as search --seed 1").says(&["<td>ñ</td>", "Answer key"]),
        &print("--as search --seed 1")
    );
    assert_ne!(print("--as search --seed 1"), print("--as search --seed 2"));
    assert_ne!(print("--as search --seed 1"), print("--as search"));
    assert_eq!(print("--as search"), print("--as search"));
}

#[test]
fn a_register_shows_who_is_missing_and_two_of_one_name_stay_two() {
    let (teacher, first, second) = (teacher(), link(""), link("--only perro"));
    let mut homes = [(); 3].map(|()| Home::default());
    let runs = [
        study(&homes[0], &first, "Sam|el gato|el niño|perro"),
        study(&homes[1], &first, "sam|el gato|el niño|pero"),
        study(&homes[2], &first, "Zoe|el gato|el niño|pero"),
        study(homes[2].set("GUESSWORK_NOW", "2026-03-08T12:00:00Z"), &second, "Zoe|pero"),
    ];
    teacher.write("in.txt", runs.each_ref().map(code).join("\n"));
    teacher.write("7b.txt", "\u{feff}Zoë Ng\r\nSam\r\nSam\r\nAda\r\n");
    let report =
        |flags: &str| teacher.play(&format!("hangman report in.txt --class 7b.txt {flags}"), "");
    report("")
        .says(&["Not handed in: Ada.", "Zoë Ng: 50% right", "Keeps missing: perro"])
        .never_says("go 2");
    let term = report("--term").out;
    assert!(term.contains("\r\nAda,,\r\n") && term.ends_with("Zoë Ng,67,0\r\n"), "{term}");
    assert_eq!(term.lines().filter(|row| row.starts_with("Sam")).count(), 2);
    let revision = report("--term --again school.example").out;
    study(&homes[0], revision.trim(), "Sam|perro").says(&["Revision", "Clue: dog", "1 of 1 right"]);
    teacher.run("hangman report in.txt --class gone.txt", "").fails(1, "register cannot be read");
}

#[test]
fn a_homework_that_teaches_first_marks_only_the_recall() {
    let run = study(&Home::default(), &link("--learn --only perro"), "Ada||pero||perro|perro");
    run.says(&["New word: perro", "Build the word", "No harm done", "Clue: dog", "1 of 1 right"]);
    teacher().run(&format!("{SET} --learn --test"), "").fails(2, "--test");
}

#[test]
fn a_teacher_is_told_of_a_test_word_with_no_clue() {
    let home = Home::default();
    home.write("words.tsv", "moon\nstar\nsun = sol\nsky\n");
    let set = home.play(&format!("{SET} --test"), "");
    assert!(set.err.contains("3 words have no clue, such as moon"), "{}", set.err);
    home.play("hangman check words.tsv", "").says(&["sun\tsol"]);
}
