use gamekit::{Line, Look, Picture, Size};

use super::*;
use crate::format::Signature;
use crate::samples::{
    NOON, attempts, entries, handed_in, homework, signed, submission, week, week_of,
};
use study::LessonOptions;

fn class() -> Vec<Submission> {
    vec![
        submission("Zoe", 1, &["+", "~nino", "+", "pero"]),
        submission("ada", 2, &["+", "+", "+", "pero"]),
        submission("Émile", 3, &["+"; 4]),
        submission("Ada", 1, &["+", "+", "", "parro"]),
    ]
}

fn drawn(submissions: &[Submission], look: Look) -> Vec<String> {
    let lines = report(submissions).picture().draw(look);
    lines.iter().map(|line| line.text().trim_end().into()).collect()
}

#[test]
fn plain_mode_tells_the_class_by_pupil_and_by_word() {
    let expected = [
        "Week 4",
        "4 words: Spanish, practice. 3 pupils, with 67% right at their first go.",
        "",
        "By pupil:",
        "Ada, go 1: 2 of 4 right on 2026-03-01. Missed: sí; perro (typed parro).",
        "Ada, go 2: 3 of 4 right on 2026-03-01. Missed: perro (typed pero).",
        "Émile, go 3: 4 of 4 right on 2026-03-01.",
        "Zoe: 2 of 4 right on 2026-03-01. Missed: el niño (typed nino); perro (typed pero).",
        "",
        "By word, the most missed first:",
        "perro: missed by 2 of 3. Typed: pero (2 times); parro.",
        "el niño: missed by 1 of 3. Typed: nino.",
        "sí: missed by 1 of 3.",
        "Nobody missed: gato.",
    ];
    let mut class = class();
    for _ in 0..class.len() {
        class.rotate_left(1);
        assert_eq!(drawn(&class, Look::Plain), expected);
    }
}

#[test]
fn a_screen_has_a_grid_that_fits_it() {
    let on = |width| drawn(&class(), Look::Screen(Size { width, height: 24 }));
    let grid = [
        "                     1  2  3  4",
        "Ada, go 1    2 of 4  ✗  ·  ✗  ·",
        "Ada, go 2    3 of 4  ✗  ·  ·  ·",
        "Émile, go 3  4 of 4  ·  ·  ·  ·",
        "Zoe          2 of 4  ✗  ~  ·  ·",
    ];
    assert_eq!(on(80)[3..8], grid);
    assert_eq!(on(26)[4], "Ada, go 1    2 of 4  ✗  ·");
}

#[test]
fn two_homeworks_of_one_title_are_kept_apart() {
    let test = LessonOptions { test: true, ..LessonOptions::default() };
    let other = Homework::new("Week 4", None, false, test, &entries()).unwrap();
    let later = NOON.tomorrow().unwrap();
    let results = [
        Submission::new(&other, Signature { at: later, ..signed("Ada") }, &attempts(&["+"; 4]))
            .unwrap(),
        class().remove(3),
    ];
    let rows =
        "Ada,Week 4,2026-03-01,2,4,sí; perro (parro),1\r\nAda,Week 4 (2),2026-03-02,4,4,,1\r\n";
    assert!(report(&results).csv(None).replace('"', "").ends_with(rows));
}

fn report(results: &[Submission]) -> ClassReport {
    ClassReport::of(results.into(), Register::default())
}

#[test]
fn the_missed_words_are_set_again_as_they_were() {
    let again = report(&class()).follow_up(week().id()).unwrap().unwrap();
    assert_eq!((&*again.title(), again.entries()), ("Week 4, again", &entries()[1..]));
    assert_eq!(again.about(), "3 words: Spanish, practice");
    assert!(report(&class()[2..3]).follow_up(week().id()).is_none());
}

#[test]
fn a_brief_code_gets_its_clues_from_the_link() {
    let brief = [Submission::of_code(&class()[0].brief_code()).unwrap()];
    let clue = |report: ClassReport| report.revision().unwrap().unwrap().entries()[0].clue.clone();
    assert_eq!([report(&brief), report(&brief).with_links(vec![week()])].map(clue), ["", "boy"]);
}

#[test]
fn each_follow_up_has_a_title_of_its_own_and_its_link_holds_no_sentence() {
    let follow_up = |homework: &Homework| {
        let done = Submission::new(homework, signed("Ada"), &attempts(&["x"; 4])).unwrap();
        report(&[done]).follow_up(homework.id()).unwrap().unwrap()
    };
    let first = follow_up(&week());
    let second = follow_up(&first);
    assert_eq!([first.title(), second.title()], ["Week 4, again", "Week 4, again (2)"]);
    assert_eq!((&*second.settings.title, second.settings.follow_ups), ("Week 4", 2));
    let long = homework(&"é".repeat(100), &entries());
    assert_eq!(follow_up(&long.unwrap()).title(), "é".repeat(100) + ", again");
}

fn term() -> ClassReport {
    let results = vec![
        handed_in(1, "Ada", 1, 4),
        handed_in(1, "ben", 2, 1),
        handed_in(2, "Ben", 2, 2),
        handed_in(2, "=Eve", 3, 3),
    ];
    ClassReport::of(results, Register::read("Ada Byron\nBen Okri\nCleo").unwrap())
}

#[test]
fn the_term_has_a_row_for_each_pupil_and_a_column_for_each_homework() {
    let rows =
        ["\u{feff}pupil,Week 1,Week 2", "'=Eve,,75", "Ada Byron,100,", "Ben Okri,25,50", "Cleo,,"];
    assert_eq!(Vec::from_iter(term().term_csv().lines()), rows);
}

#[test]
fn homeworks_that_are_handed_in_within_one_second_are_in_the_order_of_their_titles() {
    let done = |week| Submission::new(&week_of(week), signed("Ada"), &attempts(&["+"; 4])).unwrap();
    let term = report(&[3, 6, 1, 5, 2, 4].map(done)).term();
    assert_eq!(term.homeworks, [1, 2, 3, 4, 5, 6].map(|week| format!("Week {week}")));
}

#[test]
fn a_terminal_names_who_is_missing_and_puts_the_weakest_first() {
    let lines = Vec::from_iter(term().picture().draw(Look::Plain).iter().map(Line::text));
    for line in ["Not handed in: Ada Byron; Cleo.", "Not on the register: =Eve."] {
        assert!(lines.contains(&line.into()), "{lines:#?}");
    }
    let pupils = [
        "Cleo: Nothing handed in.",
        "Ben Okri: 38% right at the first go, in 2 of 2 homeworks. Keeps missing: perro; sí.",
        "=Eve: 75% right at the first go, in 1 of 2 homeworks.",
        "Ada Byron: 100% right at the first go, in 1 of 2 homeworks.",
    ];
    assert_eq!(lines[lines.len() - 4..], pupils);
    let sheet = serde_json::to_value(term().marksheet(week_of(1).id())).unwrap();
    assert_eq!(sheet["reminder"], "Please hand in Week 1: Cleo.");
}

#[test]
fn revision_has_each_hard_word_once_and_the_hardest_first() {
    let revision = term().revision().unwrap().unwrap();
    let words = Vec::from_iter(revision.entries().iter().map(|entry| &*entry.word));
    assert_eq!((&*revision.title(), words), ("Revision", vec!["perro", "sí", "el niño"]));
}
