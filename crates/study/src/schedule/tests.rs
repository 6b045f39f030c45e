//! The schedule as it follows from what is saved.

use std::sync::Arc;

use gamekit::{Dice, Memory, Moment, WordCounts, World};
use jiff::ToSpan;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use lexicon::{Entry, Language};
use serde_json::json;

use super::Event::{Accepted, Forgotten, Overruled, Recovered, Right, Wrong};
use super::{CardId, Event, Schedule, days_between, word_counts};
use crate::{ListId, Selection, StudyList};

const FIRST_DAY: Date = Date::constant(2026, 3, 1);
const PETS: [(&str, &str); 2] = [("el perro", "dog"), ("el búho", "owl")];

#[derive(Default)]
struct Device(Arc<Memory>);

impl Device {
    fn at(&self, day: i64, hour: i8) -> World {
        let local = (FIRST_DAY + day.days()).at(hour, 0, 0, 0);
        let now = Moment { at: TimeZone::UTC.to_timestamp(local).unwrap(), local };
        World::new(self.0.clone(), move || now, Dice::seeded(1))
    }

    fn on(&self, day: i64) -> Schedule {
        Schedule::of(&self.at(day, 12))
    }

    /// Opens a list, and does each event to the entry at its place.
    fn answer(&self, day: i64, list: StudyList, events: &[(usize, Event)]) {
        let mut schedule = self.on(day);
        let cards = schedule.open(&[list]).remove(0);
        events.iter().for_each(|&(at, event)| schedule.record(cards[at], event, "typed"));
    }

    fn play(&self, day: i64, hour: i8, (text, clue): (&str, &str), outcome: &str) {
        let world = self.at(day, hour);
        let word =
            json!({ "text": text, "clue": clue, "lang": "es", "category": "Pets", "misses": 0 });
        let line = json!({
            "v": 1, "at": world.now().at, "date": world.today(), "player": "Player",
            "game": "hangman", "mode": "classic",
            "round": { "outcome": outcome, "guesses": 1, "word": word },
        });
        world.storage().append("history.jsonl", format!("{line}\n").as_bytes()).unwrap();
    }

    /// The day on which each word of the schedule is due.
    fn dues(&self, day: i64) -> Vec<i64> {
        let schedule = self.on(day);
        let due = |id: CardId| schedule.cards[id].due(schedule.today).unwrap();
        schedule.scheduled().map(|id: CardId| days_between(FIRST_DAY, due(id))).collect()
    }

    fn asked(&self, day: i64) -> Vec<String> {
        self.on(day).due().map(|term| format!("{}={}", term.entry.word, term.entry.clue)).collect()
    }

    fn counts(&self, day: i64) -> Option<[usize; 3]> {
        let counts = word_counts(&self.at(day, 12));
        counts.map(|WordCounts { due, resting, learned }| [due, resting, learned])
    }

    fn lists(&self) -> Vec<String> {
        self.on(0).lists().iter().map(|list| list.id.to_string()).collect()
    }

    fn log(&self) -> Vec<String> {
        self.at(0, 0).log_lines("study.jsonl").unwrap()
    }
}

fn list(name: &str, tag: &str, pairs: &[(&str, &str)]) -> StudyList {
    let entry =
        |&(word, clue): &(&str, &str)| Entry { section: clue.into(), ..Entry::new(word, clue) };
    let list = StudyList::new(name, Language::parse(tag).ok(), pairs.iter().map(entry).collect());
    StudyList { id: Some(ListId::kept(name)), ..list }
}

fn pets() -> StudyList {
    list("pets", "es", &PETS)
}

#[test]
fn the_likeliest_to_be_forgotten_comes_first_and_the_next_day_is_told() {
    let device = Device::default();
    assert_eq!(device.counts(0), None);
    assert!(device.on(0).review_outlook().contains("Words that you miss"));
    device.answer(0, pets(), &[(0, Right), (1, Wrong), (1, Recovered)]);
    let next = [0, 1, 2].map(|day| device.on(day).review_outlook());
    let told = ["on 2026-03-02", "1 word is still due", "2 words are still due"];
    assert!(next.iter().zip(told).all(|(outlook, told)| outlook.contains(told)), "{next:?}");
    assert_eq!(device.asked(2), ["el búho=owl", "el perro=dog"]);
    assert_eq!(device.lists(), ["kept:pets"]);
    assert_eq!(device.log().concat().matches("\"term\"").count(), 2);
    [2, 13].into_iter().for_each(|day| device.answer(day, pets(), &[(0, Right)]));
    assert_eq!(device.log().concat().matches("\"term\"").count(), 2);
    let counts = [13, 59].map(|day| device.counts(day).unwrap());
    assert_eq!(counts, [[1, 0, 1], [2, 0, 0]]);
}

#[test]
fn an_overruled_miss_is_a_right_answer_and_a_forgotten_word_is_new() {
    let device = Device::default();
    device.answer(0, pets(), &[(0, Wrong), (0, Overruled), (0, Accepted), (1, Wrong)]);
    let [dog, owl] = &device.on(0).cards.all[..] else { panic!() };
    assert_eq!(
        (dog.progress.misses.len(), &dog.progress.accepted[..]),
        (0, &["typed".to_owned()][..])
    );
    assert_eq!(
        (owl.progress.misses.len(), owl.progress.begun, device.dues(0)),
        (1, Some(FIRST_DAY), vec![2, 0])
    );
    device.answer(2, pets(), &[(0, Right), (0, Overruled), (1, Forgotten), (1, Event::Edited)]);
    let [dog, owl] = &device.on(2).cards.all[..] else { panic!() };
    assert_eq!((dog.progress.begun, device.dues(2)), (Some(FIRST_DAY), vec![13]));
    assert!(
        owl.progress.was_forgotten && owl.progress.misses.is_empty() && !dog.progress.was_forgotten
    );
    assert_eq!(device.log().concat().matches("\"term\"").count(), 2);
}

#[test]
fn rounds_and_answers_count_in_the_order_in_which_they_came() {
    let due_after = |steps: &[Option<(i8, &str)>]| {
        let device = Device::default();
        for step in steps {
            match step {
                Some((hour, outcome)) => device.play(0, *hour, PETS[0], outcome),
                None => device.answer(0, pets(), &[(0, Right)]),
            }
        }
        device.dues(0)
    };
    assert_eq!(due_after(&[Some((9, "won"))]), [0; 0]);
    assert_eq!(due_after(&[Some((9, "lost")), Some((9, "won"))]), [1]);
    for hour in [12, 15] {
        assert_eq!(due_after(&[Some((hour, "lost")), None]), [2]);
        assert_eq!(due_after(&[None, Some((hour, "lost"))]), [0]);
    }
    // An earlier round that arrives later is from another device.
    assert_eq!(due_after(&[None, Some((9, "lost"))]), [2]);
}

#[test]
fn rounds_of_one_word_and_meaning_share_a_card_whose_clue_a_list_then_gives() {
    let device = Device::default();
    device.play(0, 9, PETS[1], "won");
    assert_eq!(device.counts(0), Some([0; 3]));
    device.play(0, 9, ("el perro", "a dog"), "lost");
    device.play(0, 9, ("El Perro", "Dog; hound"), "lost");
    let card = &device.on(0).cards.all[0];
    assert_eq!((card.progress.misses.len(), card.term.list.as_str()), (2, "Pets"));
    assert_eq!((device.asked(1), device.lists()), (vec!["el perro=a dog".into()], vec![]));
    device.answer(0, pets(), &[(0, Right)]);
    device.play(1, 9, ("el perro", "dog, cur"), "lost");
    assert_eq!(device.asked(1), ["el perro=dog"]);
}

#[test]
fn words_are_told_apart_by_language_direction_and_sense() {
    let device = Device::default();
    let flipped = |name, clue| StudyList { flipped: true, ..list(name, "en", &[("dog", clue)]) };
    let senses = [("Sie", "you"), ("sie", "she"), ("sie", "they")];
    let lists = [
        list("a", "es", &[("pan", "bread")]),
        list("b", "es-MX", &[("Pan", "loaf, bread")]),
        list("c", "en", &[("pan", "bread")]),
        flipped("d", "perro"),
        flipped("e", "chien"),
        flipped("f", "Perro"),
        list("g", "en", &[("dog", "perro")]),
    ];
    let sizes = lists.map(|list| {
        device.answer(0, list, &[(0, Right)]);
        device.dues(0).len()
    });
    assert_eq!(sizes, [1, 1, 2, 3, 4, 4, 5]);

    let device = Device::default();
    device.answer(0, list("h", "de", &senses), &[(0, Right), (1, Wrong), (2, Right)]);
    let reordered = list("h", "de", &[senses[2], senses[0], senses[1]]);
    assert_eq!(device.on(0).open(&[reordered])[0], [2, 0, 1].map(CardId));
    assert_eq!(device.asked(1), ["sie=she"]);
}

#[test]
fn two_devices_give_a_word_one_name() {
    let devices = [Device::default(), Device::default()];
    let flipped = |clue| StudyList { flipped: true, ..list("a", "en", &[("dog", clue)]) };
    for (device, clue) in devices.iter().zip(["perro", "chien"]) {
        device.answer(0, pets(), &[(0, Right)]);
        device.answer(0, flipped(clue), &[(0, Right)]);
    }
    devices[1].answer(2, pets(), &[(0, Right)]);
    devices[0].at(2, 12).merge_log("study.jsonl", &devices[1].log()).unwrap();
    assert_eq!(devices[0].dues(2), [13, 2, 2]);
}

#[test]
fn a_mended_clue_is_saved_at_once_and_another_lists_only_with_an_answer() {
    let device = Device::default();
    device.answer(0, pets(), &[(0, Wrong)]);
    device.on(0).refresh(vec![pets(), list("other", "es", &[("el perro", "cur")])]);
    assert_eq!(device.log().len(), 1);
    device.on(0).refresh(vec![list("pets", "es", &[("el perro", "hound"), ("el búho", "x")])]);
    assert_eq!((device.asked(1), device.log().len()), (vec!["el perro=hound".into()], 2));
}

#[test]
fn a_word_is_gone_only_if_its_own_list_or_section_lacks_it() {
    let gone_after = |list: StudyList| {
        let device = Device::default();
        device.answer(0, pets(), &[(0, Right), (1, Right)]);
        device.on(0).refresh(vec![list]);
        Vec::from_iter(device.on(0).removed().map(|id| id.0))
    };
    let changed = || list("pets", "es", &[("la lechuza", "owl")]);
    assert_eq!((gone_after(pets()), gone_after(list("other", "es", &[]))), (vec![], vec![]));
    let selections = [Selection::Whole, Selection::Sections, Selection::Words];
    assert_eq!(
        selections.map(|selection| gone_after(StudyList { selection, ..changed() })),
        [&[0, 1][..], &[1], &[]]
    );
    assert_eq!(gone_after(list("pets", "fr", &[("le chien", "dog")])), [0; 0]);
    assert_eq!(gone_after(StudyList { id: None, ..changed() }), [0; 0]);
}

#[test]
fn a_removed_word_is_not_asked_until_it_is_kept_or_put_back() {
    let device = Device::default();
    device.answer(0, pets(), &[(0, Wrong), (1, Wrong)]);
    let other = || list("pets", "es", &[("la vaca", "cow")]);
    device.on(0).refresh(vec![other()]);
    assert_eq!((device.asked(9).len(), device.counts(9)), (0, None));
    device.on(0).keep(CardId(1));
    device.on(0).refresh(vec![other()]);
    assert_eq!(device.asked(9), ["el búho=owl"]);
    device.on(0).refresh(vec![pets()]);
    assert_eq!(device.asked(9).len(), 2);
}

#[test]
fn a_mended_word_takes_the_old_ones_place_however_that_was_met() {
    let typo = || list("pets", "es", &[("el pero", "dog")]);
    let renamed = || StudyList { name: "Animals".into(), ..pets() };
    let [studied, played] = [Device::default(), Device::default()];
    studied.answer(0, typo(), &[(0, Wrong)]);
    studied.on(0).refresh(vec![renamed()]);
    played.play(0, 9, ("el pero", "dog"), "lost");
    played.on(0).refresh(vec![StudyList { name: "Pets".into(), ..pets() }]);
    for device in [studied, played] {
        assert_eq!(device.asked(1), ["el perro=dog"]);
        let schedule = device.on(1);
        let misses = schedule.scheduled().map(|id| schedule.cards[id].progress.misses.len());
        assert_eq!((misses.collect::<Vec<_>>(), schedule.removed().count()), (vec![1], 0));
    }
}

#[test]
fn a_device_that_has_not_heard_of_a_mend_does_not_undo_it() {
    let (phone, laptop) = (Device::default(), Device::default());
    let typo = || list("pets", "es", &[("el pero", "dog")]);
    laptop.answer(0, typo(), &[(0, Right)]);
    phone.at(0, 12).merge_log("study.jsonl", &laptop.log()).unwrap();
    laptop.on(1).refresh(vec![pets()]);
    phone.answer(2, typo(), &[(0, Right)]);
    laptop.at(2, 12).merge_log("study.jsonl", &phone.log()).unwrap();
    assert_eq!((laptop.asked(13), laptop.dues(2)), (vec!["el perro=dog".into()], vec![13]));
}

#[test]
fn progress_belongs_to_a_word_with_its_meaning() {
    let device = Device::default();
    let untagged = |name, clue| list(name, "", &[("pain", clue)]);
    let banks = [("a", "bank"), ("b", "bench"), ("c", "the bank")];
    let lists = banks.map(|(name, clue)| list(name, "es", &[("el banco", clue)]));
    let lists = lists.into_iter().chain([untagged("d", "bread"), untagged("e", "ache")]);
    lists.for_each(|list| device.answer(0, list, &[(0, Right)]));
    assert_eq!(device.dues(0).len(), 4);
}

#[test]
fn merging_keeps_apart_words_that_differ_in_case_and_so_does_forgetting() {
    let (phone, laptop) = (Device::default(), Device::default());
    let senses = || list("h", "de", &[("sie", "she"), ("Sie", "you")]);
    phone.answer(0, senses(), &[(0, Right)]);
    laptop.answer(0, senses(), &[(1, Right)]);
    laptop.at(0, 12).merge_log("study.jsonl", &phone.log()).unwrap();
    assert_eq!(laptop.asked(2).len(), 2);
    laptop.on(0).forget("Sie", None, None);
    assert_eq!(laptop.asked(2), ["sie=she"]);
}

#[test]
fn the_study_day_turns_at_four_and_a_miss_stays_due_until_it_is_right() {
    let device = Device::default();
    let answer = |day, hour, event| {
        let mut schedule = Schedule::of(&device.at(day, hour));
        let card = schedule.open(&[pets()])[0][0];
        schedule.record(card, event, "");
    };
    answer(0, 23, Wrong);
    assert_eq!(Schedule::of(&device.at(0, 23)).due().count(), 1);
    answer(1, 0, Right);
    let due_at = |hour| Schedule::of(&device.at(1, hour)).due().count();
    assert_eq!([3, 4].map(due_at), [0, 1]);
}

#[test]
fn a_homework_leaves_a_word_in_the_list_that_it_came_from() {
    let device = Device::default();
    let homework = |title| StudyList { id: None, ..list(title, "es", &PETS) };
    let lists = [homework("a"), homework("b"), list("c", "es", &PETS), pets(), homework("d")];
    let lists = lists.map(|list| {
        device.answer(0, list, &[(0, Right)]);
        device.on(0).cards.all[0].term.list.clone()
    });
    assert_eq!(lists, ["a", "b", "c", "pets", "pets"]);
    assert_eq!(device.lists(), ["kept:c", "kept:pets"]);
}

#[test]
fn a_near_answer_is_a_miss_and_a_won_round_of_hangman_is_none() {
    let mut schedule = Device::default().on(0);
    let cards = schedule.open(&[pets()]).remove(0);
    schedule.record(cards[0], Event::Nearly, "perro");
    schedule.record(cards[1], Event::Nearly, "");
    assert_eq!([0, 1].map(|at| schedule.cards.all[at].progress.misses.len()), [1, 0]);
}

#[test]
fn forgetting_takes_the_nearest_spelling() {
    let forgotten = |typed, tag| {
        let device = Device::default();
        let words = [("sí", "yes"), ("si", "if"), ("el búho", "owl"), ("¡si!", "B")];
        device.answer(0, list("a", "es", &words), &[0, 1, 2, 3].map(|at| (at, Right)));
        let gone = device.on(0).forget(typed, None, Language::parse(tag).ok().as_ref());
        assert_eq!(device.dues(0).len() + gone.len(), 4);
        gone.into_iter().map(|term| term.entry.clue).collect::<Vec<_>>().join(" ")
    };
    let cases = [("SI", ""), ("sí", "es"), ("buho", ""), ("si?", ""), ("si", "fr"), ("no", "")];
    assert_eq!(
        cases.map(|(typed, tag)| forgotten(typed, tag)),
        ["if", "yes", "owl", "if B", "", ""]
    );
}

#[test]
fn a_clock_that_was_ahead_makes_no_word_known_and_hides_no_miss() {
    let device = Device::default();
    device.answer(0, pets(), &[(0, Right)]);
    device.answer(90, pets(), &[(0, Right), (1, Right)]);
    assert_eq!((device.dues(1), device.counts(1)), (vec![2, 1], Some([1, 1, 0])));
    device.answer(2, pets(), &[(0, Wrong), (0, Recovered), (1, Right)]);
    // When that day really comes, its answers still rate nothing.
    assert_eq!([2, 89, 91].map(|day| device.dues(day)), [[3, 4]; 3]);
}

#[test]
fn a_clock_that_was_behind_costs_nothing_once_it_is_right() {
    let device = Device::default();
    [0, 2].into_iter().for_each(|day| device.answer(day, pets(), &[(0, Right)]));
    device.answer(-400, pets(), &[(0, Right)]);
    assert_eq!(device.dues(3), [13]);
}

#[test]
fn the_counts_of_a_long_log_follow_the_day_and_the_rounds() {
    let device = Device::default();
    device.answer(0, pets(), &[(0, Right); 200]);
    assert_eq!([0, 2].map(|day| device.counts(day).unwrap()), [[0, 1, 0], [1, 0, 0]]);
    device.play(0, 15, PETS[1], "lost");
    assert_eq!([0, -5].map(|day| device.counts(day).unwrap()), [[1, 1, 0], [2, 0, 0]]);
}

#[test]
fn a_lost_line_harms_no_other_word() {
    let (device, damaged) = (Device::default(), Device::default());
    device.answer(0, pets(), &[(0, Right), (1, Right), (0, Right)]);
    damaged.at(0, 12).merge_log("study.jsonl", &device.log()[1..]).unwrap();
    assert_eq!(damaged.asked(2), ["el búho=owl"]);
}

#[test]
fn imported_answers_take_their_cards_by_time_and_a_later_version_none() {
    let (phone, laptop) = (Device::default(), Device::default());
    phone.answer(0, pets(), &[(0, Right), (1, Right)]);
    laptop.answer(2, pets(), &[(0, Right)]);
    let mut log = phone.log();
    log[1] = log[1].replace(r#""v":3"#, r#""v":4"#);
    laptop.at(2, 12).merge_log("study.jsonl", &log).unwrap();
    assert_eq!(laptop.dues(2), [13]);
}

#[test]
fn a_renamed_list_keeps_its_progress_and_takes_its_new_name_for_good() {
    let device = Device::default();
    device.answer(0, pets(), &[(0, Right), (1, Wrong)]);
    let renamed = || StudyList { name: "Animals".into(), ..list("pets", "es", &PETS[..1]) };
    let overview = json!(crate::Overview::of(device.on(0), vec![renamed()], true));
    let [shown] = &overview["lists"].as_array().unwrap()[..] else { panic!("{overview}") };
    assert_eq!(
        json!([shown["name"], shown["id"], shown["flipped"], shown["learning"]]),
        json!(["Animals", "kept:pets", false, 2])
    );
    device.on(0).refresh(vec![renamed()]);
    assert!(device.on(0).cards.all.iter().all(|card| card.term.list == "Animals"));
    assert_eq!((device.asked(2), device.log().len()), (vec!["el perro=dog".into()], 4));
}

fn v1_line(device: &Device, entry: serde_json::Value, origin: &[&str]) {
    let world = device.at(0, 10);
    let line = json!({
        "v": 1, "at": world.now().at, "date": world.today(), "player": "Player", "rounds": 0,
        "card": format!("es:{}", entry["word"].as_str().unwrap()), "did": "right",
        "term": { "entry": entry, "lang": "es", "list": "pets", "origin": origin },
    });
    world.storage().append("study.jsonl", format!("{line}\n").as_bytes()).unwrap();
}

#[test]
fn the_flags_of_version_1_become_ids_and_are_never_written_again() {
    let device = Device::default();
    let file = ["--words=/home/ada/lists/pets", "--lang=es"];
    let origins = [&["--pack=spanish-500"][..], &["--words=lists/Unit 3.1"], &file, &[]];
    for (word, origin) in ["a", "b", "c", "d"].into_iter().zip(origins) {
        v1_line(&device, json!({ "word": word }), origin);
    }
    let id = ListId::file("/home/ada/lists/pets");
    assert_eq!(device.lists(), ["pack:spanish-500", "kept:Unit 3.1", &id.to_string()]);
    device.answer(2, StudyList { id: Some(id), ..list("", "es", &[("c", "see")]) }, &[(0, Right)]);
    assert_eq!(device.on(2).lists()[2].v1_flags, file);
    assert_eq!(device.dues(2), [2, 2, 13, 2]);
    assert!(device.log()[4..].iter().all(|line| !line.contains("--") && line.contains(r#""v":3"#)));
}

#[test]
fn a_word_that_is_now_read_otherwise_keeps_its_progress_and_its_rounds() {
    let device = Device::default();
    let stored = json!({ "word": "el", "clue": "dog", "written": "el perro (m)" });
    v1_line(&device, stored, &["--words=lists/pets"]);
    v1_line(&device, json!({ "word": "el búho (m)", "clue": "owl" }), &["--words=lists/pets"]);
    device.play(0, 11, ("el", "dog"), "lost");
    assert_eq!(device.asked(0), ["el perro=dog"]);

    let mut today = pets();
    for entry in &mut today.entries {
        (entry.written, entry.note) = (format!("{} (m)", entry.word), "m".into());
    }
    assert_eq!(device.on(0).open(&[today]), [[0, 1].map(CardId)]);
    assert_eq!(device.asked(2), ["el perro=dog", "el búho=owl"]);
}

#[test]
fn a_devices_own_file_stays_listed_after_an_import_from_another() {
    let (phone, laptop) = (Device::default(), Device::default());
    let [there, here] = ["/phone/pets", "/laptop/pets"].map(ListId::file);
    laptop.answer(0, StudyList { id: Some(here.clone()), ..pets() }, &[(0, Right)]);
    phone.answer(2, StudyList { id: Some(there.clone()), ..pets() }, &[(0, Right)]);
    laptop.at(2, 12).merge_log("study.jsonl", &phone.log()).unwrap();
    assert_eq!(laptop.lists(), [here.to_string(), there.to_string()]);
}
