//! A test: each clue with a line to write on. A word with no clue is for the teacher to read out.

use maud::{Markup, html};

use super::heading::Subject;

pub(super) fn sheets(subject: &Subject, notes: &mut Vec<String>) -> Markup {
    let Subject { language, entries, .. } = subject;
    let unclued = entries.iter().filter(|entry| entry.clue.is_empty()).count();
    notes
        .extend((unclued > 0).then(|| "Read out each word that has no clue, from the key.".into()));
    let is_dictation = unclued == entries.len();
    html! {
        (leaf(subject.heading("Test"), html! {
            p.task { @if is_dictation { "Write each word that you hear." } @else { "Write the word for each clue." } }
            ol.questions {
                @for (entry, number) in entries.iter().zip(1..) {
                    li {
                        span.number { (number) "." }
                        @if !entry.clue.is_empty() {
                            span.clue { bdi { (entry.question(language)) } }
                        } @else if !is_dictation {
                            span.clue.aside { "Listen" }
                        }
                        span.line {}
                    }
                }
            }
            p.score { span.line {} " of " (entries.len()) }
        }))
        (leaf(subject.head("Answer key", html! {}), html! {
            ol.answers {
                @for (entry, number) in entries.iter().zip(1..) {
                    li {
                        span.number { (number) "." }
                        span {
                            strong { (subject.foreign(&entry.word)) }
                            @for other in &entry.also { " / " (subject.foreign(other)) }
                            @if !entry.note.is_empty() { " " span.aside { "(" bdi { (entry.note) } ")" } }
                        }
                        span.aside { bdi { (entry.clue) } }
                    }
                }
            }
        }))
    }
}

/// As the head of a table, `head` is printed again on each further sheet that `body` takes.
fn leaf(head: Markup, body: Markup) -> Markup {
    html! {
        section.leaf {
            table.running role="presentation" {
                thead { tr { td { (head) } } }
                tbody { tr { td { (body) } } }
            }
        }
    }
}
