//! Exports and imports between worlds in memory.

use gamekit::World;

use super::file::{MOST_LISTS, SETTINGS, read as open};
use super::*;
use crate::{Error, Request};

fn export(world: &World) -> Result<String, Error> {
    Export {}.run(world).map(|file| file.text)
}

fn import(world: &World, file: &[u8]) -> Result<String, Error> {
    Import { file: file.into() }.run(world).map(|imported| imported.account)
}

fn world(files: &[(&str, &str)]) -> World {
    let world = crate::empty_world();
    files.iter().for_each(|(name, text)| world.storage().replace(name, text.as_bytes()).unwrap());
    world
}

fn contents(world: &World) -> Vec<String> {
    let text =
        |name: &str| String::from_utf8(world.storage().read(name, u64::MAX).unwrap()).unwrap();
    world
        .storage()
        .names()
        .unwrap()
        .iter()
        .filter(|name| !name.starts_with("list-versions/"))
        .map(|name| format!("{name}: {}", text(name)))
        .collect()
}

fn send(from: &World, to: &World) -> String {
    import(to, export(from).unwrap().as_bytes()).unwrap()
}

#[test]
fn two_devices_merge_both_ways_and_then_nothing_changes() {
    let (twice, other) = ("{\"v\":1,\"a\":\"🙂é\"}\n".repeat(2), "{\"v\":2}\n");
    let phone = world(&[
        ("history.jsonl", &(twice.clone() + "torn")),
        ("lists/Week", "ox\n"),
        (SETTINGS, "{}"),
        ("diary", "x"),
    ]);
    let laptop = world(&[
        ("history.jsonl", &(twice[..twice.len() / 2].to_owned() + other)),
        ("lists/Week", "elm"),
    ]);
    assert!(export(&phone).unwrap().is_ascii());
    assert_eq!(send(&phone, &laptop), "Imported 1 record, 1 list and the settings.");
    phone.storage().append("history.jsonl", b"\n").unwrap();
    assert_eq!(send(&laptop, &phone), "Imported 1 record and 1 list.");
    assert_eq!(contents(&laptop)[1..], contents(&phone)[2..]);
    assert_eq!(contents(&laptop)[1], "lists/Week: ox\nelm\n");
    let before = contents(&phone);
    assert_eq!(send(&laptop, &phone), "There was nothing new to import.");
    assert_eq!(contents(&phone), before);
}

#[test]
fn a_file_that_is_cut_or_altered_anywhere_is_refused_whole_or_gives_the_same() {
    let source = world(&[("history.jsonl", "{\"v\":1}\n"), ("lists/Week", "ox")]);
    let (file, whole) = (export(&source).unwrap().into_bytes(), world(&[]));
    send(&source, &whole);
    for at in 0..file.len() - 1 {
        let mut altered = file.clone();
        altered[at] ^= 1;
        for bytes in [&altered, &file[..at]] {
            let target = world(&[]);
            let expected =
                if import(&target, bytes).is_ok() { contents(&whole) } else { Vec::new() };
            assert_eq!(contents(&target), expected);
        }
    }
}

#[test]
fn a_refusal_names_its_cause() {
    let file = export(&world(&[(SETTINGS, "{}")])).unwrap();
    let cause = |text: &str| open(text.as_bytes()).unwrap_err().to_string();
    assert!(
        cause("fern").contains("not a Guesswork export")
            && cause(&file[..60]).contains("cut short")
    );
    assert!(cause(&file.replace("\"v\": 3", "\"v\": 4")).contains("later version"));
    let lists = (0..=MOST_LISTS).map(|number| (format!("lists/{number}"), vec!["ox".into()]));
    assert!(cause(&file::write(lists.collect())).contains("10000 lists"));
    let utf16: Vec<_> = format!("\u{feff}{}", file.replace('\n', "\r\n"))
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    assert_eq!(open(&utf16).unwrap(), open(file.as_bytes()).unwrap());
}

#[test]
fn a_list_that_is_not_text_is_named_and_not_mangled() {
    let source = world(&[]);
    source.storage().replace("lists/book.xlsx", b"PK\xff").unwrap();
    assert_eq!(send(&source, &world(&[])), "There was nothing new to import.");
    assert!(source.take_warnings()[0].contains("lists/book.xlsx is not UTF-8"));
}

#[test]
fn a_lists_name_cannot_lead_out_of_its_folder() {
    let target = world(&[]);
    send(&world(&[("lists/../../x", "ox"), ("lists/..", "elm")]), &target);
    assert_eq!(contents(&target), ["lists/-..-x: ox", "lists/List: elm"]);
}

#[test]
fn records_that_are_all_other_players_are_said_to_be_theirs() {
    let line =
        |name| format!("{{\"v\":1,\"at\":\"2026-03-01T12:00:00Z\",\"player\":\"{name}\"}}\n");
    let file = export(&world(&[("history.jsonl", &["Bo", "Ada", "ada"].map(line).concat())]));
    let file = file.unwrap().into_bytes();
    let imported = Import { file: file.clone() }.run(&world(&[])).unwrap();
    assert_eq!(imported.others, ["Ada", "Bo"]);
    assert!(imported.account.contains("Ada and Bo"), "{imported:?}");
    let own = world(&[]).overridden(Some("bo"), false).unwrap();
    assert_eq!(Import { file }.run(&own).unwrap().others, [""; 0]);
}
