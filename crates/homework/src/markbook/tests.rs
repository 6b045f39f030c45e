use super::*;
use crate::samples::{handed_in, week_of, world};

fn grid(world: &World, class: &str) -> Vec<String> {
    Markbook::of(world).unwrap().report(class).term_csv().lines().skip(1).map(Into::into).collect()
}

fn lines(world: &World) -> Vec<String> {
    world.log_lines(MarkbookLine::FILE).unwrap()
}

#[test]
fn a_join_holds_for_the_term_and_can_be_undone() {
    let world = world();
    let mut book = Markbook::of(&world).unwrap();
    book.keep_class("", "7B", "Samuel Tan\nAda").unwrap();
    book.keep_submissions(&[handed_in(1, "Ada", 1, 4), handed_in(1, "Tigger", 2, 2)]);
    book.join("7B", "Tigger", "Samuel Tan");
    book.keep_submissions(&[handed_in(2, "tigger", 3, 1)]);
    assert_eq!(grid(&world, "7B"), ["Ada,100,", "Samuel Tan,50,25"]);
    book.part("7B", "tigger", 3);
    assert_eq!(grid(&world, "7B"), ["Ada,100,", "Samuel Tan,50,", "tigger,,25"]);
}

#[test]
fn a_deleted_class_leaves_no_name_and_no_export_brings_it_back() {
    let world = world();
    let mut book = Markbook::of(&world).unwrap();
    book.keep_class("", "7B", "Ada").unwrap();
    book.keep_class("", "8C", "Cleo").unwrap();
    assert!(book.keep_class("", "8C", "Dev").is_err());
    book.keep_homework(&week_of(1));
    let adas = handed_in(1, "Ada", 1, 4);
    book.keep_submissions(&[adas.clone(), handed_in(2, "Cleo", 2, 2)]);
    let before = lines(&world);
    book.delete_class("7B");
    let after = lines(&world);
    assert!(["Ada", "7B", adas.code(), "GWH"].iter().all(|it| !after.concat().contains(it)));
    assert_eq!(grid(&world, "8C"), ["Cleo,50"]);
    for merged in [[&before[..], &after].concat(), [&after[..], &before, &after].concat()] {
        assert_eq!(standing_lines(merged), after);
    }
    Markbook::of(&world).unwrap().keep_submissions(&[adas]);
    assert_eq!(Markbook::of(&world).unwrap().submissions().len(), 2);
}

#[test]
fn version_2_opens() {
    let (world, saved) = (world(), include_bytes!("../../../../tests/fixtures/v2/markbook.jsonl"));
    world.storage().replace(MarkbookLine::FILE, saved).unwrap();
    assert_eq!(grid(&world, "7B"), ["Ada,", "Zoë Ng,25"]);
}
