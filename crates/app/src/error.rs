//! Why a request cannot be met.

use std::{fmt, io};

use gamekit::{Refusal, Stop, clean};
use homework::paper::PaperError;
use homework::{HomeworkError, LinkError, MarkbookError, RegisterError};
use lexicon::{Language, Problem};
use text::t;

/// Why a request cannot be met. `Display` says it in the front end's words.
#[derive(Debug)]
#[expect(missing_docs, reason = "app.ftl says each in words")]
pub enum Error {
    Engine(Stop),
    Refused(Refusal),
    /// `list` is empty where the person has the list in front of them.
    List {
        list: String,
        problem: Problem,
    },
    Homework(HomeworkError),
    Link(LinkError),
    Paper(PaperError),
    Markbook(MarkbookError),
    Register(RegisterError),
    Storage(io::Error),
    NoSuchGame(String),
    NoSuchList(String),
    NoListName,
    LongListName {
        most: usize,
    },
    ListNameTaken(String),
    ListIsNotText(String),
    NotSaving,
    NoWordsChosen,
    NoPackInLanguage,
    NoDifficulty {
        has_packs: bool,
    },
    PackCannotFlip,
    NothingToFlip,
    TwoLanguages(Language, Language),
    NotInList(String),
    NotForDaily {
        option: &'static str,
    },
    NotForHomework,
    NotAnExport,
    LaterExport,
    DamagedExport,
    LargeExport {
        most_bytes: u64,
    },
    ManyLists {
        most: usize,
    },
    ImportStopped(io::Error),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let quoted = |name: &str| String::from_iter(clean(name).chars().take(60));
        f.write_str(&match self {
            Self::Engine(cause) => cause.to_string(),
            Self::Refused(Refusal(cause)) => cause.clone(),
            Self::List { list, problem } if list.is_empty() => problem.to_string(),
            Self::List { list, problem } => t!(app_in_list, list, problem = problem.to_string()),
            Self::Homework(cause) => cause.to_string(),
            Self::Link(cause) => cause.to_string(),
            Self::Paper(cause) => cause.to_string(),
            Self::Markbook(cause) => cause.to_string(),
            Self::Register(cause) => cause.to_string(),
            Self::Storage(cause) => t!(app_storage, cause = cause.to_string()),
            Self::NoSuchGame(name) => t!(app_no_such_game, name = quoted(name)),
            Self::NoSuchList(name) => t!(app_no_such_list, name = quoted(name)),
            Self::NoListName => t!(app_no_list_name),
            Self::LongListName { most } => t!(saved_name_too_long, most),
            Self::ListNameTaken(name) => t!(app_list_name_taken, name),
            Self::ListIsNotText(name) => t!(app_list_is_not_text, name),
            Self::NotSaving => t!(app_not_saving),
            Self::NoWordsChosen => t!(app_no_words_chosen),
            Self::NoPackInLanguage => t!(app_no_pack_in_language),
            Self::NoDifficulty { has_packs } => t!(app_no_difficulty, has_packs),
            Self::PackCannotFlip => t!(app_pack_cannot_flip),
            Self::NothingToFlip => t!(app_nothing_to_flip),
            Self::TwoLanguages(one, other) => {
                t!(app_two_languages, one = one.name(), other = other.name())
            }
            Self::NotInList(word) => t!(app_not_in_list, word),
            Self::NotForDaily { option } => t!(app_not_for_daily, option),
            Self::NotForHomework => t!(app_not_for_homework),
            Self::NotAnExport => t!(app_not_an_export),
            Self::LaterExport => t!(app_later_export),
            Self::DamagedExport => t!(app_damaged_export),
            Self::LargeExport { most_bytes } => t!(app_large_export, most = most_bytes >> 20),
            Self::ManyLists { most } => t!(app_many_lists, most),
            Self::ImportStopped(cause) => t!(app_import_stopped, cause = cause.to_string()),
        })
    }
}

/// Tells what was asked wrongly from a file that cannot be used, as exit statuses do.
impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        let message = error.to_string();
        match error {
            Error::Engine(stop) => stop,
            Error::List { problem, .. } if !problem.questions().is_empty() => {
                let questions = problem.questions().iter().map(|it| (it.option(), it.text()));
                Self::Unclear { message, questions: questions.collect() }
            }
            Error::List { .. }
            | Error::Link(_)
            | Error::Markbook(_)
            | Error::Register(_)
            | Error::Storage(_)
            | Error::NoSuchList(_)
            | Error::NotAnExport
            | Error::LaterExport
            | Error::DamagedExport
            | Error::LargeExport { .. }
            | Error::ManyLists { .. }
            | Error::ImportStopped(_) => Self::Unusable(message),
            _ => Self::Usage(message),
        }
    }
}

impl From<Problem> for Error {
    fn from(problem: Problem) -> Self {
        Self::List { list: String::new(), problem }
    }
}
