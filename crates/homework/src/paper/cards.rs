//! Cards to cut out: a sheet of words, then one of their clues, mirrored so that each meets its own.

use gamekit::Line;
use maud::{Markup, html};

use super::heading::Subject;

const ACROSS: usize = 2;
const ON_A_SHEET: usize = 10;
/// The most columns of text that a card holds in each size of type, however the lines break.
const SIZES: [(usize, &str); 4] = [(15, "large"), (56, "medium"), (130, "small"), (300, "tiny")];

struct Face {
    text: Markup,
    size: &'static str,
}

impl Face {
    fn of(text: Markup, parts: &[&str]) -> Option<Self> {
        let width: usize = parts.iter().map(|part| Line::from(part).width()).sum();
        Some(Self { text, size: SIZES.iter().find(|(most, _)| width <= *most)?.1 })
    }
}

pub(super) fn sheets(subject: &Subject, notes: &mut Vec<String>) -> Markup {
    let has_backs = subject.entries.iter().any(|entry| !entry.clue.is_empty());
    let advice = "Print on both sides, flipping on the long edge, and cut along the lines.";
    notes.extend(has_backs.then(|| advice.into()));
    let mut cards = Vec::new();
    for entry in subject.entries {
        let word = html! { (subject.foreign(&entry.word)) @if !entry.note.is_empty() { small { bdi { (entry.note) } } } };
        let front = Face::of(word, &[&entry.word, &entry.note]);
        let clue = entry.question(&subject.language);
        match front.zip(Face::of(html! { bdi { (clue) } }, &[&clue])) {
            Some(card) => cards.push(card),
            None => {
                notes.push(format!("Left out: {}, whose text is too long for a card.", entry.word))
            }
        }
    }
    html! {
        @for cards in cards.chunks(ON_A_SHEET) {
            section.leaf.cards {
                (subject.heading("Cards"))
                (grid("fronts", cards.iter().map(|(front, _)| front)))
            }
            @if has_backs {
                section.leaf.cards {
                    (subject.head("Backs", html! {}))
                    (grid("backs", cards.iter().map(|(_, back)| back)))
                }
            }
        }
    }
}

/// The style sheet turns each row of the backs round.
fn grid<'a>(side: &str, faces: impl Iterator<Item = &'a Face>) -> Markup {
    html! {
        div.(side) {
            @for row in faces.collect::<Vec<_>>().chunks(ACROSS) {
                div.pair { @for face in row { div.face.(face.size) { p { (face.text) } } } }
            }
        }
    }
}
