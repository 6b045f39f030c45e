//! The terminal's sentences, as a page with buttons says them.

use serde::Serialize;
use serde_json::{Value, json};

/// Each phrase that names something to type, and the page's.
const REWORDINGS: [(&str, &str); 10] = [
    ("Type /solve and the whole word to risk a life on it", "Solve risks a life on the whole word"),
    ("; /clue repeats the clue", ""),
    ("or /solve WORD", "or press Solve"),
    ("Type /undo", "Press Undo"),
    ("or /undo", "or press Undo"),
    ("Type /continue", "Press Continue"),
    ("or /new to skip it", "or press Skip"),
    ("or /new to pass", "or press Pass"),
    (" Have another go, or /quit to see that code again.", " Here is another go."),
    ("`hangman check`", "its preview in Word lists"),
];

/// Lines or a view as JSON, in the page's words.
pub(crate) fn reworded(said: impl Serialize) -> Value {
    let mut said = json!(said);
    reword(&mut said);
    said
}

fn reword(value: &mut Value) {
    match value {
        Value::String(text) => {
            REWORDINGS.iter().for_each(|(typed, pressed)| *text = text.replace(typed, pressed));
        }
        Value::Array(items) => items.iter_mut().for_each(reword),
        Value::Object(fields) => fields.values_mut().for_each(reword),
        _ => {}
    }
}

/// A question without its advice on what to type, for where its answers are buttons.
pub(crate) fn bare_question(question: &str) -> String {
    let cut = [" (", ", such as"].iter().filter_map(|advice| question.find(advice)).min();
    format!("{}?", question[..cut.unwrap_or(question.len())].trim_end_matches('?'))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_question_loses_its_advice_wherever_that_stands() {
        for (question, bare) in [
            ("Is it m? (earlier, later, yes)", "Is it m?"),
            ("Which sheet (name, number or all)?", "Which sheet?"),
            ("Which encoding, such as windows-1252?", "Which encoding?"),
            ("Which section?", "Which section?"),
        ] {
            assert_eq!(bare_question(question), bare);
        }
    }
}
