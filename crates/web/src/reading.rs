//! A list as it is read, before it is kept.

use std::io::Cursor;

use gamekit::wording::count;
use lexicon::list::{self, Column, Encoding, Separator};
use lexicon::{Commas, Language, List, ListQuestion, ListSettings, Problem};
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::answer::{JsonResult, json};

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
            let questions = problem.questions().iter().map(|&asked| question(asked, &problem));
            json!({ "problem": {
                "message": problem.to_string(),
                "questions": Vec::from_iter(questions),
                "columns": problem.columns(),
            }})
        }
    })
}

pub(crate) fn read(bytes: &[u8], flags: &[String]) -> Result<List, Problem> {
    let mut settings = ListSettings::default();
    for (flag, value) in flags.iter().filter_map(|flag| flag.split_once('=')) {
        let wrong = |why| format!("\"{}\" was not understood: {why}", gamekit::clean(value));
        apply(&mut settings, flag, value).map_err(wrong).map_err(Problem::unreadable)?;
    }
    list::read(Cursor::new(bytes), &settings)
}

fn apply(settings: &mut ListSettings, flag: &str, value: &str) -> Result<(), String> {
    match flag {
        "--separator" => settings.separator = Some(Separator::parse(value)?),
        "--word-column" => settings.word_column = Some(Column::parse(value)?),
        "--clue-column" => settings.clue_column = Some(Column::parse(value)?),
        "--lang" => settings.language = Some(Language::parse(value)?),
        "--sheet" => settings.sheets = vec![value.into()],
        "--header" => settings.header = Some(value == "yes"),
        "--flip" => settings.flip = true,
        "--as-written" => settings.as_written = true,
        "--commas" => settings.commas = Some(Commas::parse(value)?),
        "--encoding" => settings.encoding = Some(Encoding::parse(value)?),
        _ => return Err("there is no such setting".into()),
    }
    Ok(())
}

/// What settles `flag`, with the label and the value of each answer. With none, it is typed.
fn question(asked: ListQuestion, problem: &Problem) -> Value {
    let (flag, question) = (format!("--{}", asked.option()), asked.text());
    let columns =
        problem.columns().iter().map(|(at, _)| json!([format!("Column {at}"), at.to_string()]));
    let sheets = problem.names().iter().map(|name| json!([name, name]));
    let answers = match flag.as_str() {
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
    json!({ "flag": flag, "question": question, "answers": answers })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_question_comes_with_answers_that_settle_it() {
        let problem = read(b"caf\xe9\n", &[]).unwrap_err();
        let asked = question(problem.questions()[0], &problem);
        assert_eq!([&asked["flag"], &asked["answers"][0][1]], ["--encoding", "windows-1252"]);
        let list = read(b"caf\xe9\n", &["--encoding=windows-1252".into()]).unwrap();
        assert_eq!(list.entry(0).word, "café");
    }
}
