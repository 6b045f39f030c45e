use serde_json::{json, to_value};

use crate::samples::{attempts, entries, homework, submission, week, world};
use crate::{Homework, Inbox, LinkWarning, Markbook, PupilRecord};

#[test]
fn a_pupil_never_gets_a_word_in_the_title() {
    let homework = homework("Gato y perro", &entries()).unwrap();
    let contents = to_value(homework.contents()).unwrap();
    assert_eq!([&contents["title"], &contents["fullTitle"]], ["*** y ***", "Gato y perro"]);
    assert_eq!(homework.study_list().name, "*** y ***");
    assert_eq!(
        to_value(PupilRecord::of(homework, &world()).standing(None)).unwrap()["title"],
        "*** y ***"
    );
}

#[test]
fn a_pupil_sees_the_progress_and_then_a_receipt() {
    let (mut record, mut answers) =
        (PupilRecord::of(week(), &world()), attempts(&["+", "+", "+", "pero"]));
    let last = answers.remove(3);
    answers.into_iter().for_each(|attempt| record.save_answer(attempt));
    assert_eq!(to_value(record.standing(None)).unwrap()["progress"], "3 of 4 words done");
    record.save_answer(last);
    let code = record.finished[0].code();
    let receipt = json!({
        "score": "3 of 4 right",
        "share": 0.75,
        "summary": "3 of 4 right on 2026-03-01",
        "misses": [["perro", "dog", "pero"]],
        "code": code,
        "qr": null,
        "letter": format!("Week 4, Player: 3 of 4 right on 2026-03-01.\n\n{code}\n"),
    });
    let standing = json!({ "title": "Week 4", "packed": week().packed(), "progress": null, "goes": [receipt] });
    assert_eq!(to_value(record.standing(None)).unwrap(), standing);
}

#[test]
fn a_page_on_a_disk_has_no_link_to_send() {
    let ways = |page| to_value(week().ways_to_send(page)).unwrap();
    let (hosted, local) = (ways("https://a.example/"), ways("file:///index.html"));
    assert_eq!(hosted["link"], week().link("https://a.example/"));
    assert_eq!(
        [hosted.get("advice"), hosted.get("noQr"), local.get("link")],
        [Some(&json!(null)); 3]
    );
    assert_eq!(local["advice"], LinkWarning::NotOnTheWeb.to_string());
}

#[test]
fn a_teacher_is_told_what_was_added() {
    let (world, mut inbox) = (world(), Inbox::default());
    let mut book = Markbook::of(&world).unwrap();
    // The same homework, as two releases wrote it.
    book.keep_homework(&week());
    book.keep_homework(&Homework::open(&week().packed().replace("GWH2", "GWH1")).unwrap());
    let done = submission("Ada", 2, &["+", "+", "+", "pero"]);
    inbox.search("a", done.code().as_bytes()).unwrap();
    assert_eq!(to_value(book.add_results(&inbox)).unwrap()["news"], "Added 1 result.");
    let mut inbox = Inbox::default();
    inbox.search("a", done.brief_code().as_bytes()).unwrap();
    inbox.search("b", &b"Hello"[..]).unwrap();
    let added = to_value(book.add_results(&inbox)).unwrap();
    assert_eq!(added["news"], "Added 0 results. 1 was here already.");
    assert_eq!(
        added["troubles"],
        json!(["There is no result code in b. A code starts with GW1-."])
    );

    let contents = to_value(book.contents("", &[])).unwrap();
    let (sheet, cards) = (&contents["sheets"][0], contents["homeworks"].as_array().unwrap());
    assert_eq!((cards.len(), &cards[0]["has_misses"]), (1, &json!(true)));
    let row = json!({
        "pupil": "Ada", "go": "go 2", "date": "2026-03-01", "right": 3, "total": 4,
        "misses": { "3": { "typed": "pero", "near": false } },
    });
    assert_eq!(
        (&sheet["goes"][0], &sheet["words"][0]["tally"]),
        (&row, &json!("missed by 1 of 1"))
    );
}
