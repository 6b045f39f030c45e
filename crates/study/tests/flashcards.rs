//! What the page is given to show, and the voice to say.

#![allow(clippy::unwrap_used, reason = "that is how tests fail")]

use std::rc::Rc;
use std::sync::Arc;

use gamekit::{Dice, Engine, Event, Input, Memory, Moment, PlayOptions, Session, World};
use jiff::Timestamp;
use jiff::civil::date;
use lexicon::{Entry, Language};
use serde_json::{Value, json};
use study::{Ask, Dealer, Lesson, LessonOptions, StudyList};

fn session(has_voice: bool) -> Session {
    let now = Moment { at: Timestamp::UNIX_EPOCH, local: date(1970, 1, 1).at(12, 0, 0, 0) };
    let world = World::new(Arc::new(Memory::default()), move || now, Dice::seeded(1));
    let world = if has_voice { world.with_voices(|_| true) } else { world };
    Session::new("study", PlayOptions::default(), world)
}

fn no_hints() -> Dealer {
    Rc::new(|_| Err("No hints here.".into()))
}

fn lesson(entry: Entry, ask: Ask, has_voice: bool) -> Engine {
    let mut session = session(has_voice);
    let list = StudyList::new("Light words", Some(Language::default()), vec![entry]);
    let options = LessonOptions { ask: Some(ask), ..LessonOptions::default() };
    Engine::quiz(
        Box::new(Lesson::whole_list(list, options, &[], no_hints(), &mut session)),
        session,
    )
}

fn said(lesson: &mut Engine) -> Vec<String> {
    let lines = lesson.events().into_iter().filter_map(|event| match event {
        Event::Say(line) => Some(line.text()),
        _ => None,
    });
    Vec::from_iter(lines)
}

fn card(lesson: &Engine) -> Value {
    json!(lesson.question().unwrap().view)
}

#[test]
fn a_word_that_is_asked_for_is_nowhere_on_its_card() {
    for clue in ["light", "a light", "Light; not dark"] {
        let entry = Entry {
            section: "Words like light".into(),
            note: "lights".into(),
            ..Entry::new("light", clue)
        };
        for (ask, has_voice) in [(Ask::Recall, false), (Ask::Spell, false), (Ask::Spell, true)] {
            let mut lesson = lesson(entry.clone(), ask, has_voice);
            if card(&lesson)["side"] == "shown" {
                lesson.feed(Input::Line("")).unwrap();
            }
            let asked = card(&lesson);
            assert!(!asked.to_string().to_lowercase().contains("light"), "{asked}");
            assert_eq!(asked["caption"], "*** words · Words like ***");
            lesson.feed(Input::Line("/new")).unwrap();
            assert_eq!(card(&lesson)["caption"], "Light words · Words like light");
        }
    }
}

#[test]
fn the_instruction_says_how_many_forms_until_the_answer_is_shown() {
    let forms = ["go", "went", "gone"].map(String::from).into();
    let entry = Entry { forms, ..Entry::new("go, went, gone", "gehen") };
    let heard = lesson(entry.clone(), Ask::Spell, true);
    assert_eq!(card(&heard)["instruction"], "Type the word that you hear. Give 3 forms, in order.");
    let mut recalled = lesson(entry, Ask::Recall, false);
    assert_eq!(card(&recalled)["instruction"], "Give 3 forms, in order.");
    recalled.feed(Input::Line("/new")).unwrap();
    assert_eq!(card(&recalled)["instruction"], "");
}

#[test]
fn the_voice_says_no_bracket_and_what_it_says_is_correct() {
    let mut lesson = lesson(Entry::parse("look (sth) up", &Language::default()), Ask::Spell, true);
    let spoken = lesson.events().into_iter().filter_map(|event| match event {
        Event::Speak { texts, .. } => Some(texts.concat()),
        _ => None,
    });
    assert_eq!(Vec::from_iter(spoken), ["look up"]);
    lesson.feed(Input::Line("look up")).unwrap();
    assert!(lesson.question().is_none());
}

#[test]
fn the_same_answers_get_the_same_verdicts_with_a_voice_and_without() {
    let verdicts = |has_voice| {
        let mut lesson = lesson(Entry::new("café", "a drink"), Ask::Spell, has_voice);
        for answer in ["cafe", "coffee", "café", "café"] {
            if card(&lesson)["side"] == "shown" {
                lesson.feed(Input::Line("")).unwrap();
            }
            lesson.feed(Input::Line(answer)).unwrap();
        }
        said(&mut lesson)
    };
    assert_eq!(verdicts(true), verdicts(false));
    assert!(verdicts(true).contains(&"0 of 1 right, and 1 nearly.".into()));
}

#[test]
fn a_command_that_help_lists_is_known_while_a_word_is_taught() {
    let mut session = session(false);
    let list = StudyList::new("Pets", None, vec![Entry::new("perro", "dog")]);
    let options = LessonOptions { teach: true, ..LessonOptions::default() };
    let lesson = Lesson::daily(vec![list], 1, options, no_hints(), &mut session);
    let mut lesson = Engine::quiz(Box::new(lesson), session);
    assert_eq!(card(&lesson)["side"], "meet");
    lesson.feed(Input::Line("/forget")).unwrap();
    assert!(said(&mut lesson).contains(&"perro is out of your schedule.".into()));
}
