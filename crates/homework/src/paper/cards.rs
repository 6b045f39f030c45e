//! Cards to cut out: a sheet of words, then one of their clues, mirrored so that each meets its own.

use gamekit::Line;
use maud::{Markup, html};
use text::t;

use super::content::{Content, forms_wanted, reading};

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

pub(super) fn sheets(content: &Content, notes: &mut Vec<String>) -> Markup {
    let has_backs = content.entries.iter().any(|entry| !entry.clue.is_empty());
    notes.extend(has_backs.then(|| t!(paper_cards_advice)));
    let mut cards = Vec::new();
    for entry in content.entries {
        let (reading, forms) = (reading(entry), forms_wanted(entry));
        let front = html! {
            (content.foreign(&entry.word))
            @if let Some(reading) = reading { small { (content.foreign(reading)) } }
            @if !entry.note.is_empty() { small { bdi { (entry.note) } } }
        };
        let front = Face::of(front, &[&entry.word, reading.unwrap_or_default(), &entry.note]);
        let clue = entry.question(&content.language);
        let back = html! { bdi { (clue) } @if let Some(forms) = &forms { small { (forms) } } };
        match front.zip(Face::of(back, &[&clue, &forms.unwrap_or_default()])) {
            Some(card) => cards.push(card),
            None => notes.push(t!(paper_cards_too_long, word = entry.word)),
        }
    }
    html! {
        @for cards in cards.chunks(ON_A_SHEET) {
            section.leaf.cards {
                (content.pupil_heading(&t!(paper_cards)))
                (grid("fronts", cards.iter().map(|(front, _)| front)))
            }
            @if has_backs {
                section.leaf.cards {
                    (content.heading(&t!(paper_cards_backs), html! {}))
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
