//! A class's names, and the other names that its pupils go by.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::fmt;
use std::io::Read;

use lexicon::{has_letter, tidy, unaccented};
use serde::{Deserialize, Serialize};
use text::t;

use crate::format::LONGEST_NAME;

const MOST_NAMES: usize = 2000;
const MOST_BYTES: usize = 1 << 20;

/// Why a register cannot be taken.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RegisterError {
    /// It has no name.
    Empty,
    /// It has too many, or too much text.
    TooLarge,
    /// This line is too long for a name.
    LongName(usize),
    /// Its file cannot be read, and the system says why.
    Unreadable(String),
    /// Its file is no text.
    NotText,
    /// The class's own name is empty, or too long.
    BadClassName,
    /// Another class has this name.
    NameTaken(String),
}

impl fmt::Display for RegisterError {
    fn fmt(&self, to: &mut fmt::Formatter) -> fmt::Result {
        to.write_str(&match self {
            Self::Empty => t!(report_register_empty),
            Self::TooLarge => t!(report_register_too_large, most = MOST_NAMES),
            Self::LongName(line) => t!(report_register_long_name, line, most = LONGEST_NAME),
            Self::Unreadable(cause) => t!(report_register_unreadable, cause),
            Self::NotText => t!(report_register_not_text),
            Self::BadClassName => t!(report_class_needs_name, most = LONGEST_NAME),
            Self::NameTaken(name) => t!(report_class_name_taken, name),
        })
    }
}

/// The teacher's word on whose results those of a name are.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Join {
    /// The name that was given, as a [`name_key`].
    pub(crate) name: String,
    /// Only the results with this tag, if there is one.
    pub(crate) tag: Option<u32>,
    pub(crate) pupil: String,
}

/// The pupils of a class. The default has none, and takes every name as it comes.
#[derive(Debug, Default)]
pub struct Register {
    /// The second of two who share a name has a number.
    names: Vec<String>,
    places: HashMap<String, usize>,
    /// By a first name, the places that have it, each with the rest of the name.
    first_names: BTreeMap<String, Vec<(usize, Vec<String>)>>,
    joins: BTreeMap<(String, Option<u32>), String>,
}

impl Register {
    /// Of two joins for one name and tag, the later holds.
    pub(crate) fn new(names: Vec<String>, joins: impl IntoIterator<Item = Join>) -> Self {
        let mut register = Self::default();
        for (place, name) in names.iter().enumerate() {
            register.places.insert(name_key(name), place);
            if let Some((first, rest)) = bare_words(name).split_first() {
                register.first_names.entry(first.clone()).or_default().push((place, rest.into()));
            }
        }
        register.joins.extend(joins.into_iter().map(|join| ((join.name, join.tag), join.pupil)));
        Self { names, ..register }
    }

    /// The register in a text file: UTF-8, or UTF-16 with its mark.
    pub fn of_file(file: impl Read) -> Result<Self, RegisterError> {
        let mut bytes = Vec::new();
        let read = file.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes);
        if read.map_err(|cause| RegisterError::Unreadable(cause.to_string()))? > MOST_BYTES {
            return Err(RegisterError::TooLarge);
        }
        let text = lexicon::list::decode(&bytes).filter(|text| !text.contains('\0'));
        Self::read(&text.ok_or(RegisterError::NotText)?)
    }

    /// A name a line. `Samuel = Sam, Sammy` also gives other names of that pupil.
    pub fn read(text: &str) -> Result<Self, RegisterError> {
        let (mut names, mut keys, mut joins) = (Vec::new(), HashSet::new(), Vec::new());
        for (line, number) in text.lines().zip(1..) {
            let (name, others) = line
                .split_once('=')
                .filter(|(name, _)| !name.trim().is_empty())
                .unwrap_or((line, ""));
            let name = tidy(&name.replace('\t', " ")).into_owned();
            let name = without_bullet(&name).trim_matches(['"', ',', ';', ' ']);
            match name.chars().count() {
                0 => continue,
                1..=LONGEST_NAME => {}
                _ => return Err(RegisterError::LongName(number)),
            }
            let mut labels = (1..).map(|number| numbered(name, number));
            let Some(pupil) = labels.find(|label| keys.insert(name_key(label))) else { continue };
            let others = others.split(',').map(name_key).filter(|name| !name.is_empty());
            joins.extend(others.map(|name| Join { name, tag: None, pupil: pupil.clone() }));
            names.push(pupil);
            if names.len() > MOST_NAMES {
                return Err(RegisterError::TooLarge);
            }
        }
        if names.is_empty() { Err(RegisterError::Empty) } else { Ok(Self::new(names, joins)) }
    }

    pub(crate) fn names(&self) -> &[String] {
        &self.names
    }

    pub(crate) fn joins(&self) -> impl Iterator<Item = Join> {
        let joins = self.joins.clone().into_iter();
        joins.map(|((name, tag), pupil)| Join { name, tag, pupil })
    }

    /// Whom the teacher has joined this name to: with one tag, or with any.
    pub(super) fn joined(&self, name: &str, tag: Option<u32>) -> Option<&str> {
        self.joins.get(&(name_key(name), tag)).map(String::as_str)
    }

    /// The one name that `given` can mean. It may lack accents, or all but the start of a surname.
    pub(super) fn find(&self, given: &str) -> Option<&str> {
        if let Some(&place) = self.places.get(&name_key(given)) {
            return Some(&self.names[place]);
        }
        let (words, candidates) = (bare_words(given), self.candidates(given));
        let with_words = |count: usize| -> Vec<_> {
            candidates
                .iter()
                .filter(|name| bare_words(name).iter().take(count).eq(words.iter().take(count)))
                .collect()
        };
        match (&*with_words(usize::MAX), &*with_words(1)) {
            ([same], _) => Some(same),
            (_, [only]) if candidates.len() == 1 => Some(only),
            _ => None,
        }
    }

    /// The names of which `given` could be a short form.
    pub(super) fn candidates(&self, given: &str) -> Vec<&str> {
        let words = bare_words(given);
        let Some((first, rest)) = words.split_first() else { return Vec::new() };
        let alike = self.first_names.range(first.clone()..);
        let alike = alike.take_while(|(name, _)| name.starts_with(first)).flat_map(|(_, all)| all);
        let fits = |full: &[String]| {
            rest.iter().all(|part| full.iter().any(|word| word.starts_with(part)))
        };
        alike.filter(|(_, full)| fits(full)).map(|(place, _)| &*self.names[*place]).collect()
    }
}

/// Names that have one key are one name.
pub(crate) fn name_key(name: &str) -> String {
    tidy(name).to_lowercase()
}

/// The label of the first, second or later pupil of one name.
pub(super) fn numbered(name: &str, number: usize) -> String {
    // Labels are saved in joins, so they are the same in every language.
    if number == 1 { name.into() } else { format!("{name} ({number})") }
}

pub(crate) fn class_name(text: &str) -> Result<String, RegisterError> {
    let name = tidy(text).into_owned();
    let fits = (1..=LONGEST_NAME).contains(&name.chars().count());
    fits.then_some(name).ok_or(RegisterError::BadClassName)
}

/// Without the `3.`, `•` or roll number of a pasted list. Unlike a word list's `a.`, an initial stays.
fn without_bullet(mut line: &str) -> &str {
    while let Some((_, name)) = line.split_once(' ').filter(|(start, _)| !has_letter(start)) {
        line = name;
    }
    line
}

/// In lower case, with no accents or signs, and the first name first.
fn bare_words(name: &str) -> Vec<String> {
    let (surname, first) = name.split_once(',').unwrap_or(("", name));
    // Only a whole text, and no single letter, gets Greek's final sigma in lower case.
    let bare = unaccented(&format!("{first} {surname}").to_lowercase()).replace(['\'', '’'], "");
    let words = bare.split(|c: char| c.is_whitespace() || c.is_ascii_punctuation());
    words.filter(|word| !word.is_empty()).map(Into::into).collect()
}
