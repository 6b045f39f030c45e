//! Lessons, their schedule and their progress, through the real binary.

use guesswork_tests::{Dialogue, Home};
use serde_json::{Value, json};

const STUDY: &str = "hangman study --ask recall --words de.txt --lang de";
const GERMAN: &str = "der Löffel\tspoon\ndie Gabel\tfork\ndas Messer\tknife\n";
const LOG_2: &str = include_str!("../../fixtures/v2/study.jsonl");
const ALL_RIGHT: &str = "der Löffel|die Gabel|das Messer";

fn home_with(list: &str) -> Home {
    let home = Home::default();
    home.write("de.txt", list);
    home
}

fn on<'a>(home: &'a mut Home, day: &str) -> &'a Home {
    home.set("GUESSWORK_NOW", format!("{day}T12:00:00Z"))
}

fn progress(home: &Home, flags: &str) -> Value {
    serde_json::from_str(&home.play(&format!("hangman progress --json {flags}"), "").out).unwrap()
}

fn dues(home: &Home) -> Vec<String> {
    let words = progress(home, "");
    words
        .as_array()
        .unwrap()
        .iter()
        .map(|word| word["due"].as_str().unwrap_or("-").into())
        .collect()
}

#[test]
fn a_lesson_judges_corrects_and_brings_a_miss_back() {
    let home = home_with(GERMAN);
    home.play(STUDY, "Löffel|der löffel|die Gable|die Gable|die Gabel|das Messer|die Gabel").says(
        &[
            "Word 1 of 3\nClue: spoon",
            "Nearly: the article is missing",
            "Correct: der Löffel",
            "The word was die Gabel. Swapped: \"le\" should be \"el\".",
            "Not yet",
            "Word 3 of 3",
            "Word 2 of 3, again\nClue: fork",
            "1 of 3 right",
            "der Löffel: spoon",
            "die Gabel: fork",
            "Come back tomorrow, on 2026-03-02, for 2 words.",
            "Thanks for playing",
        ],
    );
    home.play(STUDY, "").says(&["Nothing is due", "tomorrow"]);
    assert_eq!(dues(&home), ["2026-03-02", "2026-03-02", "2026-03-03"]);
    home.play("hangman progress", "").says(&[
        "de: 0 new, 3 learning, 0 known.",
        "Today 0, Monday 2, Tuesday 1",
        "die Gabel, 1 miss; you typed die Gable.",
    ]);
}

#[test]
fn right_on_each_due_day_a_word_rests_for_longer_and_outlives_its_list() {
    let mut home = home_with("der Löffel\tspoon\n");
    home.play(STUDY, "der Löffel");
    std::fs::remove_file(home.path("de.txt")).unwrap();
    for (day, rest, state) in
        [("2026-03-03", 11, "learning"), ("2026-03-14", 46, "known"), ("2026-04-29", 163, "known")]
    {
        let lesson = on(&mut home, day).play("hangman study", "der Löffel");
        lesson.says(&["Clue: spoon", "1 of 1 right", &format!("in {rest} days")]);
        assert_eq!(progress(&home, "")[0]["state"], state);
    }
    assert_eq!(home.stats("hangman")["words_learned"], 1);
    home.play("hangman study --player Bo", "").says(&["Nothing is due"]);
}

#[test]
fn due_words_come_first_and_new_ones_are_rationed_by_the_day() {
    let (mut home, two) = (home_with(GERMAN), format!("{STUDY} --new 2"));
    home.play(&two, "/new").says(&["Word 1 of 2", "The word was der Löffel", "1 word is left"]);
    home.play(&two, "der Löffel|die Gabel").says(&["Word 1 of 2", "Clue: spoon", "Clue: fork"]);
    home.play(&two, "").says(&["Nothing is due"]);
    let listed = progress(&home, "--words de.txt --lang de");
    assert_eq!(listed[2], json!({ "word": "das Messer", "state": "new", "due": null }));
    let lesson = on(&mut home, "2026-03-02").play(&two, "der Löffel|das Messer");
    assert_eq!(lesson.after("Clue: "), ["spoon", "knife"]);
}

#[test]
fn a_hint_is_a_round_of_hangman_and_a_miss() {
    let home = home_with("das Ei\tegg\nhelp\tHilfe\n");
    home.play(STUDY, "/hint|d|/solve das Ei|help|das Ei").says(&[
        "Word: _ _ _ / _ _",
        "Word: d _ _ / _ _",
        "Congratulations",
        "Correct: help",
        "again",
        "1 of 2 right",
    ]);
    assert_eq!(home.history(), "");
}

#[test]
fn a_lesson_of_hangman_is_as_strict_and_as_careful_as_the_game() {
    let home = home_with("café\tcoffee\n");
    let lesson = home.play(&format!("{STUDY} --ask hangman --strict"), "help|quit|c|a|f|e|é");
    lesson.says(&["one letter at a time", "type /help", "type /quit", "No e", "1 of 1 right"]);
    assert_eq!(lesson.after("Lives: ").last(), Some(&"6"));
    home.play("hangman progress", "").never_says("Hard word");
}

#[test]
fn a_test_keeps_its_verdicts_to_the_end_and_a_seed_repeats_it_whatever_is_saved() {
    let (home, test) = (home_with(GERMAN), format!("{STUDY} --test --seed 3"));
    let taken = home.play(&test, "/hint|/right|Gabel|Gabel|Gabel");
    taken.says(&["no hints", "There is no /right", "Word 3 of 3", "0 of 3 right", "The word was"]);
    let (during, after) = taken.out.split_once("0 of 3").unwrap();
    assert!(!during.contains("The word was") && after.contains("Nearly: die Gabel"));
    assert_eq!(progress(&home, ""), json!([]));
    home.play(STUDY, ALL_RIGHT);
    assert_eq!(home.play(&test, "/hint|/right|Gabel|Gabel|Gabel"), taken);
}

#[test]
fn strict_marking_synonyms_and_spelling() {
    let home = home_with("das Auto\tcar\nder Wagen\tcar\n");
    let strict = home.play(&format!("{STUDY} --strict --no-save"), "der Wagen|das auto");
    strict.says(&["Another word", "The word was das Auto", "0 of 1 right"]);
    home.play(&format!("{STUDY} --ask spell --no-save"), "das Auto")
        .says(&["Spell: das Auto", "Correct"]);
    home.write("bare.txt", "rhythm\n");
    home.play("hangman study --ask recall --words bare.txt --no-save", "rhythm")
        .says(&["Spell: rhythm", "1 of 1"]);
    assert!(!home.path("data").exists());
}

#[test]
fn a_tip_on_spelling_is_not_shown_before_the_answer() {
    let (home, tip) = (Home::default(), "sounds like e");
    home.play("hangman study --ask recall --pack spelling --no-save", "/hint|z").never_says(tip);
    home.play("hangman study --ask recall --pack spelling", "sed")
        .says(&["The word was said", tip]);
}

#[test]
fn an_overruled_miss_leaves_no_trace_and_a_right_answer_is_kept() {
    let mut home = home_with(GERMAN);
    let lesson = home.play(STUDY, "/right|der Esslöffel|/right|die Gabek|/typo|x|/forget");
    lesson.says(&["just after an answer", "From now on", "out of your schedule", "2 of 3 right"]);
    assert_eq!(dues(&home), ["2026-03-03", "2026-03-03", "-"]);
    home.play("hangman progress", "").never_says("Hard word");
    let later = on(&mut home, "2026-03-03").play("hangman study", "der Esslöffel|die Gabek");
    later.says(&["Correct: der Löffel", "The word was die Gabel"]);
}

#[test]
fn a_word_is_one_in_two_lists_and_two_in_two_directions() {
    let home = home_with(GERMAN);
    home.write("more.txt", "Die Gabel\ta fork\nder Teller\tplate\n");
    home.play(STUDY, ALL_RIGHT);
    let more = home.play("hangman study --ask recall --words more.txt --lang de", "");
    assert_eq!(more.after("Clue: "), ["plate"]);
    home.play(&format!("{STUDY} --flip"), "spoon").says(&[
        "Word 1 of 3",
        "Clue: der Löffel",
        "Correct",
    ]);
}

#[test]
fn a_mended_word_is_asked_and_a_word_that_left_its_list_can_be_forgotten_or_kept() {
    let mut home = home_with("der Löfel\tspoon\ndie Gabel\tfrok\n");
    home.play(STUDY, "der Löfel|die Gabel");
    home.write("de.txt", "der Löffel\tspoon\ndie Gabel\tfork\n");
    let mended =
        on(&mut home, "2026-03-03").play("hangman study --ask recall --no-save", "der Löffel");
    mended.says(&["Word 1 of 2", "Correct: der Löffel", "Clue: fork"]).never_says("no longer");
    home.write("de.txt", "die Gabel\tfork\n");
    home.play("hangman --review --player Player --no-save", "/new").says(&["1 of 1", "Clue: fork"]);
    let kept = home.play("hangman study --ask recall --no-save", "n");
    kept.says(&["\"der Löfel\" is no longer in your list", "Kept", "Word 1 of 2"]);
    let gone = home.play("hangman study --ask recall --no-save", "y");
    gone.says(&["Forgotten", "Word 1 of 1", "Clue: fork"]);
    home.play(STUDY, "n");
    home.play(STUDY, "").never_says("no longer");
    home.play("hangman forget löfel", "").says(&["der Löfel (spoon) is out of your schedule"]);
    home.play("hangman forget löfel", "").says(&["There is no"]);
}

#[test]
fn a_section_is_not_taken_for_the_whole_list() {
    let home = Home::default();
    home.play("hangman study --ask recall --pack spanish-500", "hola");
    home.play("hangman study --ask recall --pack spanish-500 --section colours", "")
        .never_says("no longer");
    home.play("hangman progress", "").says(&[
        "Spanish 500: 499 new",
        "Section First words:",
        "1 learning",
    ]);
}

#[test]
fn a_clock_set_back_or_another_zone_harms_nothing() {
    let mut home = home_with(GERMAN);
    home.play(STUDY, ALL_RIGHT);
    on(&mut home, "2026-03-03").play(STUDY, ALL_RIGHT);
    let before = dues(&home);
    for day in ["2025-01-01", "2026-02-27", "2026-03-03"] {
        home.set("TZ", "WEST+11");
        on(&mut home, day).play(STUDY, ALL_RIGHT);
        on(&mut home, "2026-03-04");
        assert_eq!(dues(&home), before, "{day}");
    }
}

#[test]
fn a_killed_lesson_keeps_its_answers_beside_those_of_another_window() {
    let home = home_with(GERMAN);
    let mut first = Dialogue::new(home.command(STUDY));
    first.say("der Löffel").until(&["Correct"]);
    home.play(STUDY, "die Gabel|das Messer").says(&["2 of 2 right"]);
    first.say("x").until(&["The word was"]);
    drop(first);
    assert_eq!(dues(&home), ["2026-03-03", "2026-03-01", "2026-03-03"]);
}

#[test]
fn answers_move_with_an_export_and_merge_once() {
    let (phone, laptop) = (home_with(GERMAN), home_with(GERMAN));
    phone.play(STUDY, "der Löffel|/new");
    laptop.play(STUDY, "der Löffel");
    laptop.write("all.json", phone.play("launcher export", "").out);
    laptop.play("launcher import all.json", "").says(&["Imported 2 records"]);
    laptop.play("launcher import all.json", "").says(&["nothing new"]);
    assert_eq!(dues(&laptop), ["2026-03-03", "2026-03-01", "-"]);
}

#[test]
fn flags_that_a_lesson_would_ignore_are_refused() {
    let home = Home::default();
    home.run("hangman --evil study", "").fails(2, "--evil is for playing");
    home.run("hangman study --flip", "").fails(2, "--flip needs a list");
    home.run("hangman study --lang ja", "").fails(2, "no pack");
    home.run("hangman progress --words gone.txt", "").fails(1, "gone.txt");
}

#[test]
fn a_log_of_any_version_opens_whole() {
    for log in [include_str!("../../fixtures/v1/study.jsonl"), LOG_2] {
        let mut home = Home::default();
        home.write("data/study.jsonl", log);
        assert_eq!(dues(&home), ["2026-03-02", "2026-03-03", "2026-03-02"]);
        let lesson =
            on(&mut home, "2026-03-03").play("hangman study", "spoon|der Löffel|die Forke");
        assert!(lesson.says(&["Clue: a spoon", "3 of 3 right"]).err.is_empty());
    }
}

#[test]
fn the_log_is_written_with_no_path() {
    let home = home_with(GERMAN);
    home.write("data/lists/Kitchen", GERMAN);
    let kept = "hangman study --ask recall --words data/lists/Kitchen --lang de";
    home.play(kept, "Löffel|der Löffel|die Forke|/right|x|/forget");
    home.play(STUDY, "das Messer");
    let log = std::fs::read_to_string(home.path("data/study.jsonl")).unwrap();
    let did = |line: &str| line.parse::<Value>().unwrap()["did"].as_str().unwrap().to_owned();
    let events = Vec::from_iter(log.lines().map(did)).join(" ");
    assert_eq!(events, "nearly wrong overruled accepted wrong forgotten right");
    assert!(log.contains(r#""list_id":"file:"#) && !log.contains("de.txt"), "{log}");
}

#[test]
fn a_kept_list_that_version_1_knew_by_its_place_is_found_and_shown_once() {
    for is_from_the_page in [true, false] {
        let home = Home::default();
        home.write("data/lists/Kitchen", format!("# lang: de\n{GERMAN}der Teller\tplate\n"));
        let whole = home.path("data/lists/Kitchen").canonicalize().unwrap();
        let path = if is_from_the_page { "lists/Kitchen" } else { whole.to_str().unwrap() };
        let old = include_str!("../../fixtures/v1/study.jsonl");
        let flag = json!(format!("--words={path}")).to_string();
        home.write("data/study.jsonl", old.replace(r#""--words=/lists/Kitchen.txt""#, &flag));
        assert_eq!(
            home.play("hangman progress", "").after("Kitchen: "),
            ["2 new, 2 learning, 0 known."]
        );
    }
}

#[cfg(unix)]
#[test]
fn a_word_with_no_voice_is_off_the_screen_before_typing_starts() {
    let mut home = home_with(GERMAN);
    home.set("PATH", "");
    for (columns, rows) in [(80, 24), (40, 12)] {
        let command = home.command(&format!("{STUDY} --ask spell --no-save"));
        let mut terminal = guesswork_tests::Terminal::new(&command, columns, rows);
        terminal.wait_for("der Löffel").answer("\r", "Your answer");
        assert!(!terminal.text().contains("Löffel"));
        terminal.answer("der Löfel\r", "Type it to go on").wait_for("der Löf el").wait_for("^");
    }
}

#[test]
fn help_in_a_lesson_of_hangman_lists_the_commands_that_work_there() {
    let home = home_with(GERMAN);
    for (flags, hint) in [("", &["/hint"][..]), ("--test", &[])] {
        let help = home.play(&format!("{STUDY} --ask hangman --no-save {flags}"), "/help");
        let names = help.out.lines().filter_map(|line| line.split(' ').next());
        let names = Vec::from_iter(names.filter(|name| name.starts_with('/')));
        assert_eq!(names, [&["/solve", "/clue"], hint, &["/new", "/help", "/quit"]].concat());
    }
}

#[test]
fn a_word_that_version_1_read_otherwise_keeps_its_progress() {
    let mut home = home_with("auf/stehen\tto get up\n");
    let origin = format!("--words={}", home.path("de.txt").canonicalize().unwrap().display());
    let entry =
        json!({ "word": "auf", "also": ["stehen"], "clue": "to get up", "written": "auf/stehen" });
    let line = json!({
        "v": 1, "at": "2026-02-27T12:00:00Z", "date": "2026-02-27", "player": "Player", "rounds": 0,
        "card": "de:auf", "did": "right",
        "term": { "entry": entry, "lang": "de", "list": "de", "origin": [origin, "--lang=de"] },
    });
    home.write("data/study.jsonl", format!("{line}\n"));
    let words = json!([{ "word": "aufstehen", "state": "learning", "due": "2026-03-01" }]);
    assert_eq!(progress(&home, ""), words);
    home.play("hangman study", "aufstehen")
        .says(&["Correct", "in 11 days"])
        .never_says("no longer");
    std::fs::remove_file(home.path("de.txt")).unwrap();
    on(&mut home, "2026-03-12").play("hangman study", "stehen").says(&["The word was aufstehen"]);
}

#[test]
fn a_typo_that_was_met_in_hangman_is_mended_with_its_file_renamed() {
    let mut home = home_with("el pero\tdog\n");
    home.play("hangman --player Player --words de.txt --lang es", "z|/new|/quit");
    std::fs::remove_file(home.path("de.txt")).unwrap();
    home.write("es.txt", "el perro\tdog\n");
    on(&mut home, "2026-03-02").play("hangman progress --words es.txt --lang es", "");
    let review = home.play("hangman --player Player --review", "/solve el perro");
    review.says(&["Review 1 of 1", "Congratulations"]);
}
