use super::*;
use crate::Submission;
use crate::samples::handed_in;

/// Each pupil's name, with the places of their results.
fn roll_call(results: &[Submission], register: &str) -> Vec<String> {
    let roll = Roll::of(results, Register::read(register).unwrap_or_default());
    let told = |pupil: &roll::Pupil| {
        let mut own = Vec::from_iter(pupil.senders.iter().flat_map(|sender| &sender.results));
        own.sort();
        format!("{} {own:?}", pupil.name)
    };
    roll.pupils.iter().map(told).collect()
}

#[test]
fn two_who_give_one_name_are_two_pupils_all_term() {
    let results =
        [(1, 1), (1, 2), (2, 2), (2, 1)].map(|(week, tag)| handed_in(week, "Sam", tag, 2));
    assert_eq!(roll_call(&results, ""), ["Sam [0, 3]", "Sam (2) [1, 2]"]);
    assert_eq!(roll_call(&results, "Sam\nSam"), ["Sam [0, 3]", "Sam (2) [1, 2]"]);
}

#[test]
fn one_who_changes_device_stays_one_pupil() {
    let results = [handed_in(1, "Ada", 1, 2), handed_in(2, "ada ", 2, 2)];
    assert_eq!(roll_call(&results, ""), ["Ada [0, 1]"]);
}

#[test]
fn a_name_finds_the_register_only_where_it_can_mean_one_pupil() {
    let results =
        ["zoe", "Sam", "Sam T", "Benny", "Okri, Ben"].map(|name| handed_in(1, name, 1, 2));
    let register = "1. Zoë Ng\r\n2. Sam Tan\r\n3. Sam Bell\r\n\r\nBen Okri\nBenedict = Benny";
    let expected =
        ["Ben Okri [4]", "Benedict [3]", "Sam [1]", "Sam Bell []", "Sam Tan [2]", "Zoë Ng [0]"];
    assert_eq!(roll_call(&results, register), expected);
}

#[test]
fn a_register_loses_its_bullets_and_keeps_its_initials() {
    let pasted = "◦ Ada\n(2) Ben\n3 - Cleo\n20261234\tDev\nA. Smith\nΝΙΚΟΣ";
    let register = Register::read(pasted).unwrap();
    assert_eq!(register.names(), ["Ada", "Ben", "Cleo", "Dev", "A. Smith", "ΝΙΚΟΣ"]);
    assert_eq!(register.find("Νίκος"), Some("ΝΙΚΟΣ"));
}

#[test]
fn a_register_that_cannot_be_taken_says_why() {
    let refusal = |bytes: &[u8]| Register::of_file(bytes).unwrap_err();
    assert_eq!(refusal(b" \n\n"), RegisterError::Empty);
    assert_eq!(refusal(b"PK\x03\x04\0\0"), RegisterError::NotText);
    assert_eq!(refusal(format!("Ada\n{}", "a".repeat(61)).as_bytes()), RegisterError::LongName(2));
    assert_eq!(Register::of_file(std::io::repeat(b'a')).unwrap_err(), RegisterError::TooLarge);
    assert_eq!(Register::of_file(&b"\xff\xfeZ\0o\0\xeb\0"[..]).unwrap().names(), ["Zoë"]);
}

#[test]
fn each_result_goes_to_the_class_of_its_names() {
    let registers = ["Ada\nBen", "Cleo\nDev"].map(|names| Register::read(names).unwrap());
    let results = [(1, "Ada"), (1, "Eve"), (2, "Dev"), (3, "Nobody")];
    let results = results.map(|(week, name)| handed_in(week, name, 1, 2));
    assert_eq!(classes_of(&results, &registers), [Some(0), Some(0), Some(1), None]);
}
