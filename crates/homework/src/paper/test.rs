//! A test: each clue with a line to write on. A word with no clue is for the teacher to read out.

use maud::{Markup, html};
use text::{message, t};

use super::content::{Content, forms_wanted, reading};

pub(super) fn sheets(content: &Content, notes: &mut Vec<String>) -> Markup {
    let Content { language, entries, .. } = content;
    let unclued = entries.iter().filter(|entry| entry.clue.is_empty()).count();
    notes.extend((unclued > 0).then(|| t!(paper_test_read_out)));
    let is_dictation = unclued == entries.len();
    let task = if is_dictation { t!(paper_test_task_dictation) } else { t!(paper_test_task_clues) };
    let score = message!(paper_test_score, blank = "", total = entries.len());
    html! {
        (sheet(content.with_masked_title().pupil_heading(&t!(paper_test)), html! {
            p.task { (task) }
            ol.questions {
                @for (entry, number) in entries.iter().zip(1usize..) {
                    @let forms = html! { @if let Some(forms) = forms_wanted(entry) { " " span.aside { (forms) } } };
                    li {
                        span.number { (t!(paper_test_number, number)) }
                        @if !entry.clue.is_empty() {
                            span.clue { bdi { (entry.question(language)) } (forms) }
                        } @else if !is_dictation || !forms.0.is_empty() {
                            span.clue.aside { (t!(paper_test_listen)) (forms) }
                        }
                        span.line {}
                    }
                }
            }
            p.score { @for (part, is_blank) in score.parts() { @if is_blank { span.line {} } @else { (part) } } }
        }))
        (sheet(content.heading(&t!(paper_key), html! {}), html! {
            ol.answers {
                @for (entry, number) in entries.iter().zip(1usize..) {
                    li {
                        span.number { (t!(paper_test_number, number)) }
                        span {
                            strong { (content.foreign(&entry.word)) }
                            @for other in &entry.also { " / " (content.foreign(other)) }
                            @if let Some(reading) = reading(entry) { " " span.aside { "(" (content.foreign(reading)) ")" } }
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
fn sheet(head: Markup, body: Markup) -> Markup {
    html! {
        section.leaf {
            table.running role="presentation" {
                thead { tr { td { (head) } } }
                tbody { tr { td { (body) } } }
            }
        }
    }
}
