//! A homework and its results, for tests.

use std::sync::Arc;

use gamekit::{Dice, Memory, Moment, World};
use jiff::civil::{DateTime, date};
use lexicon::{Entry, Language};
use study::{Attempt, LessonOptions, Mark};

use crate::format::{Homework, HomeworkError, Settings, Signature, Submission};

pub(super) const NOON: DateTime = date(2026, 3, 1).at(12, 0, 0, 0);

pub(super) fn entries() -> Vec<Entry> {
    let boy = Entry {
        also: vec!["el chico".into(), "el muchacho".into()],
        note: "m".into(),
        written: "el niño / el chico / el muchacho (m)".into(),
        ..Entry::new("el niño", "boy")
    };
    vec![Entry::new("gato", "cat"), boy, Entry::new("sí", ""), Entry::new("perro", "dog")]
}

/// Forms in the word, forms that are not, synonyms that look like forms, and a reading.
pub(super) fn entries_with_forms() -> Vec<Entry> {
    let parts = |text: &str| text.split(' ').map(String::from).collect();
    vec![
        Entry { forms: parts("go went gone"), ..Entry::new("go, went, gone", "gehen") },
        Entry { forms: parts("see saw seen"), ..Entry::new("see – saw – seen", "sehen") },
        Entry { also: parts("sing sang sung"), ..Entry::new("sing, sang, sung", "singen") },
        Entry { reading: "たべる".into(), ..Entry::new("食べる", "essen") },
    ]
}

pub(super) fn homework(title: &str, entries: &[Entry]) -> Result<Homework, HomeworkError> {
    Homework::new(title, None, false, LessonOptions::default(), entries)
}

pub(super) fn verbs() -> Homework {
    homework("Verbs", &entries_with_forms()).unwrap()
}

pub(super) fn week() -> Homework {
    Homework::new("Week 4", Language::parse("es").ok(), false, LessonOptions::default(), &entries())
        .unwrap()
}

/// `+` is right, what follows a `~` is nearly so, and anything else is wrong.
pub(super) fn attempts(answers: &[&str]) -> Vec<Attempt> {
    let attempt = |(index, answer): (usize, &&str)| {
        let (mark, typed) = match answer.strip_prefix('~') {
            Some(typed) => (Mark::Nearly, typed),
            None => (if *answer == "+" { Mark::Right } else { Mark::Wrong }, *answer),
        };
        Attempt { index, mark, typed: typed.into(), overruled: false }
    };
    answers.iter().enumerate().map(attempt).collect()
}

pub(super) fn signed(pupil: &str) -> Signature<'_> {
    Signature { pupil, tag: 1, go: 1, at: NOON }
}

pub(super) fn submission(pupil: &str, go: u16, answers: &[&str]) -> Submission {
    Submission::new(&week(), Signature { go, ..signed(pupil) }, &attempts(answers)).unwrap()
}

/// The words of `week`, under another number.
pub(super) fn week_of(number: i8) -> Homework {
    let settings = Settings { title: format!("Week {number}"), ..week().settings };
    Homework::of(settings, &entries()).unwrap()
}

/// A first go in a week, with so many of its first words right. A higher tag hands in later.
pub(super) fn handed_in(week: i8, pupil: &str, tag: u32, right: usize) -> Submission {
    let at = date(2026, 3, week).at(12, tag as i8, 0, 0);
    let answers: [_; 4] = std::array::from_fn(|index| if index < right { "+" } else { "x" });
    Submission::new(&week_of(week), Signature { pupil, tag, go: 1, at }, &attempts(&answers))
        .unwrap()
}

pub(super) fn world() -> World {
    let clock = || Moment { at: jiff::Timestamp::UNIX_EPOCH, local: NOON };
    World::new(Arc::new(Memory::default()), clock, Dice::seeded(1))
}
