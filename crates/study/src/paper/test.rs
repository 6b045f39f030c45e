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
        section.leaf {
            (subject.heading("Test"))
            p.task { @if is_dictation { "Write each word that you hear." } @else { "Write the word for each clue." } }
            ol.questions {
                @for (entry, number) in entries.iter().zip(1..) {
                    li {
                        span.number { (number) "." }
                        @if !entry.clue.is_empty() {
                            span.clue { bdi { (entry.masked_clue(language)) } }
                        } @else if !is_dictation {
                            span.clue.aside { "Listen" }
                        }
                        span.line {}
                    }
                }
            }
            p.score { span.line {} " of " (entries.len()) }
        }
        section.leaf {
            (subject.head("Answer key", html! {}))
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
        }
    }
}
