//! A list as it is read, before it is kept.

use std::io::Cursor;

use gamekit::wording::count;
use lexicon::list::{self, Column, Encoding, Separator};
use lexicon::{Language, List, ListSettings, Problem};
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::answer::{JsonResult, json, sentence};
use crate::wording::bare_question;

const SHOWN: usize = 200;

/// The start of the list with what `hangman check` says of it, or what must be settled first.
#[wasm_bindgen]
pub fn read_list(bytes: &[u8], flags: Vec<String>) -> JsonResult {
    json(&match read(bytes, &flags) {
        Ok(list) => {
            let more = list.len().checked_sub(SHOWN).filter(|&more| more > 0);
            json!({ "list": {
                "account": Vec::from_iter(list.account().into_iter().take(SHOWN)),
                "lang": list.language().map(ToString::to_string),
                "entries": Vec::from_iter(list.entries().take(SHOWN)),
                "more": more.map(|more| format!("And {}.", count(more, "more entry", "more entries"))),
            }})
        }
        Err(problem) => {
            let questions = problem.settled_by.iter().map(|asked| question(asked, &problem));
            json!({ "problem": {
                "message": cause(&problem.message, !problem.settled_by.is_empty()),
                "questions": Vec::from_iter(questions),
                "columns": problem.columns,
            }})
        }
    })
}

pub(crate) fn read(bytes: &[u8], flags: &[String]) -> Result<List, Problem> {
    let mut settings = ListSettings::default();
    for (flag, value) in flags.iter().filter_map(|flag| flag.split_once('=')) {
        let wrong = |why| format!("\"{}\" was not understood: {why}", gamekit::clean(value));
        apply(&mut settings, flag, value).map_err(wrong)?;
    }
    list::read(Cursor::new(bytes), &settings)
}

fn apply(settings: &mut ListSettings, flag: &str, value: &str) -> Result<(), &'static str> {
    match flag {
        "--separator" => settings.separator = Some(Separator::parse(value)?),
        "--word-column" => settings.word_column = Some(Column::parse(value)?),
        "--clue-column" => settings.clue_column = Some(Column::parse(value)?),
        "--lang" => settings.language = Some(Language::parse(value)?),
        "--sheet" => settings.sheets = vec![value.into()],
        "--header" => settings.header = Some(value == "yes"),
        "--flip" => settings.flip = true,
        "--as-written" => settings.as_written = true,
        "--encoding" => {
            let encoding = Encoding::for_label_no_replacement(value.as_bytes());
            settings.encoding = Some(encoding.ok_or("use a label such as windows-1252")?);
        }
        _ => return Err("there is no such setting"),
    }
    Ok(())
}

/// What settles `flag`, with the label and the value of each answer. With none, it is typed.
fn question(&(flag, question): &(&str, &str), problem: &Problem) -> Value {
    let columns =
        problem.columns.iter().map(|(at, _)| json!([format!("Column {at}"), at.to_string()]));
    let sheets = problem.names.iter().map(|name| json!([name, name]));
    let answers = match flag {
        "--word-column" => columns.collect(),
        "--clue-column" => columns.chain([json!(["No clues", "none"])]).collect(),
        "--sheet" => [json!(["All of them", "all"])].into_iter().chain(sheets).collect(),
        "--header" => json!([["Yes", "yes"], ["No", "no"]]),
        "--encoding" => json!([
            ["Western European", "windows-1252"],
            ["Central European", "windows-1250"],
            ["Cyrillic", "windows-1251"],
            ["Japanese", "shift_jis"],
        ]),
        _ => return json!({ "flag": flag, "question": question, "answers": [] }),
    };
    json!({ "flag": flag, "question": bare_question(question), "answers": answers })
}

/// A problem as a sentence. Where the page asks a question, the advice on flags is left out.
fn cause(message: &str, is_asked: bool) -> String {
    let first_line = message.lines().next().unwrap_or_default();
    let advice = first_line.rfind(". ").filter(|&at| is_asked && first_line[at..].contains(" --"));
    sentence(&first_line[..advice.unwrap_or(first_line.len())])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_question_comes_with_its_cause_and_names_no_flag() {
        let problem = read(b"caf\xe9\n", &[]).unwrap_err();
        assert!(problem.message.contains("--encoding"));
        assert_eq!(cause(&problem.message, true), "It is not UTF-8 text.");
        let asked = question(&problem.settled_by[0], &problem);
        assert_eq!(
            [&asked["question"], &asked["answers"][0][1]],
            ["Which encoding?", "windows-1252"]
        );
        let list = read(b"caf\xe9\n", &["--encoding=windows-1252".into()]).unwrap();
        assert_eq!(list.entry(0).word, "café");
    }
}
