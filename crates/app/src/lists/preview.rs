//! A list as it is read, before it is kept.

use std::io::Cursor;

use gamekit::World;
use lexicon::{Entry, List, ListQuestion, ListSettings, Problem};
use serde::{Deserialize, Serialize};
use text::t;
use ts_rs::TS;

use crate::{Error, Request};

const SHOWN: usize = 200;

/// How a file would be read.
#[derive(Deserialize, TS)]
pub struct PreviewList {
    reading: ListSettings,
    /// Only the entries that have this text are shown.
    #[serde(default)]
    #[ts(as = "Option<String>", optional)]
    find: String,
    /// The file.
    #[serde(skip)]
    pub file: Vec<u8>,
}

/// The start of a list, or what must be settled first.
#[derive(Serialize, TS)]
#[serde(tag = "is", rename_all = "lowercase")]
pub enum Preview {
    /// It was understood.
    Read {
        /// What `hangman check` says of it.
        account: Vec<String>,
        lang: Option<String>,
        entries: Vec<Entry>,
        /// The place of each in the whole list.
        places: Vec<usize>,
        sections: Vec<String>,
        /// A sentence on the entries that are not shown.
        more: Option<String>,
    },
    /// It was not.
    Unclear {
        message: String,
        questions: Vec<ReadingQuestion>,
        /// The first cells of each column in question, after its number.
        columns: Vec<(usize, Vec<String>)>,
    },
}

/// A setting that would settle a problem.
#[derive(Serialize, TS)]
pub struct ReadingQuestion {
    option: ListQuestion,
    question: String,
    /// The label and the value of each. With none, the answer is typed.
    answers: Vec<(String, String)>,
}

impl Request for PreviewList {
    type Answer = Preview;

    fn run(self, _: &World) -> Result<Preview, Error> {
        Ok(match read(&self.file, &self.reading) {
            Ok(list) => shown(&list, &self.find.trim().to_lowercase()),
            Err(problem) => Preview::Unclear {
                message: problem.to_string(),
                questions: problem.questions().iter().map(|&it| question(it, &problem)).collect(),
                columns: problem.columns().into(),
            },
        })
    }
}

fn shown(list: &List, find: &str) -> Preview {
    let has = |text: &String| text.to_lowercase().contains(find);
    let is_wanted = |entry: &Entry| [&entry.word, &entry.clue, &entry.section].into_iter().any(has);
    let found = list.entries_by_section().enumerate().filter(|(_, entry)| is_wanted(entry));
    let (places, entries): (Vec<_>, _) = found.take(SHOWN).unzip();
    let count = list.len().saturating_sub(places.len());
    Preview::Read {
        account: list.account().into_iter().take(SHOWN).collect(),
        lang: list.language().map(ToString::to_string),
        sections: list.sections().into_iter().take(SHOWN).map(|(name, _)| name.into()).collect(),
        more: (count > 0).then(|| t!(app_more_entries, count)),
        entries,
        places,
    }
}

pub(crate) fn read(file: &[u8], settings: &ListSettings) -> Result<List, Problem> {
    lexicon::list::read(Cursor::new(file), settings)
}

fn question(option: ListQuestion, problem: &Problem) -> ReadingQuestion {
    let answer = |label, value: &str| (label, value.to_owned());
    let columns =
        problem.columns().iter().map(|(number, _)| (t!(app_column, number), number.to_string()));
    let names = problem.names().iter().map(|name| (name.clone(), name.clone()));
    let answers = match option {
        ListQuestion::WordColumn => columns.collect(),
        ListQuestion::ClueColumn => columns.chain([answer(t!(app_no_clues), "none")]).collect(),
        ListQuestion::Sheet => {
            [answer(t!(app_all_sheets), "all")].into_iter().chain(names).collect()
        }
        ListQuestion::Header => vec![answer(t!(app_yes), "yes"), answer(t!(app_no), "no")],
        ListQuestion::Encoding => vec![
            answer(t!(app_western), "windows-1252"),
            answer(t!(app_central), "windows-1250"),
            answer(t!(app_cyrillic), "windows-1251"),
            answer(t!(app_japanese), "shift_jis"),
        ],
        ListQuestion::Separator | ListQuestion::Section => Vec::new(),
    };
    ReadingQuestion { option, question: option.text(), answers }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_question_comes_with_answers_that_settle_it() {
        let problem = read(b"caf\xe9\n", &ListSettings::default()).unwrap_err();
        let ReadingQuestion { option, answers, .. } = question(problem.questions()[0], &problem);
        let settings = serde_json::from_value(serde_json::json!({ option.option(): answers[0].1 }));
        assert_eq!(read(b"caf\xe9\n", &settings.unwrap()).unwrap().entry(0).word, "café");
    }
}
