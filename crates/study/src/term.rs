//! What is studied: lists, and their words with all that is needed to ask them again.

use std::ops::Not;

use lexicon::{Entry, LONGEST_CLUE, Language};
use serde::{Deserialize, Serialize};

/// A list to study.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct StudyList {
    /// What the learner calls it.
    pub name: String,
    /// The flags that open it again, the one that names it first. Empty if none do.
    pub origin: Vec<String>,
    /// Its words and clues have changed places.
    pub flipped: bool,
    /// How much of its list it is.
    pub extent: Extent,
    pub(crate) language: Option<Language>,
    pub(crate) entries: Vec<Entry>,
}

/// How much of a list was chosen, which tells what a missing word means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    /// All of it.
    Whole,
    /// All the words of some sections.
    Sections,
    /// Any words.
    Words,
}

impl StudyList {
    /// These entries, in the language that their list declares, if it does.
    pub fn new(name: &str, language: Option<Language>, entries: Vec<Entry>) -> Self {
        let name = name.into();
        Self { name, origin: Vec::new(), flipped: false, extent: Extent::Whole, language, entries }
    }

    pub(crate) fn into_terms(self) -> impl Iterator<Item = Term> {
        // A list that declares no language passes for English only while it looks like English.
        let is_foreign = |c: char| c.is_alphabetic() && !c.is_ascii();
        let mute = self.language.is_none()
            && self.entries.iter().any(|entry| entry.word.contains(is_foreign));
        let language = self.language.unwrap_or_default();
        self.entries.into_iter().map(move |mut entry| {
            entry.clue = entry.clue.chars().take(LONGEST_CLUE).collect();
            let (list, origin) = (self.name.clone(), self.origin.clone());
            Term { entry, language: language.clone(), list, origin, flipped: self.flipped, mute }
        })
    }
}

/// A word as it is asked. It outlives its list.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Term {
    /// All that the list says of it.
    pub entry: Entry,
    /// The language of the word.
    #[serde(rename = "lang", with = "tag")]
    pub language: Language,
    /// The name of its list.
    pub list: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) origin: Vec<String>,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(crate) flipped: bool,
    /// Its language is in doubt, so no voice may say it.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(crate) mute: bool,
}

impl Term {
    /// The word in lower case, under which those spelled alike are found.
    pub(crate) fn spelling(&self) -> String {
        self.language.fold(&self.entry.word).into()
    }

    /// The note, if it gives nothing away. A sentence beside an English word is as a rule a tip on
    /// its spelling.
    pub(crate) fn early_note(&self) -> &str {
        let is_tip = self.language.is_english() && self.entry.note.split(' ').count() > 2;
        if is_tip { "" } else { self.entry.early_note(&self.language) }
    }

    /// Whether both are from one file or pack, read in one direction.
    pub(crate) fn shares_list_with(&self, other: &Self) -> bool {
        !self.origin.is_empty()
            && (self.origin.first(), self.flipped) == (other.origin.first(), other.flipped)
    }

    /// For two terms of one spelling: `None` if they are different words, else how much they share.
    pub(crate) fn likeness(&self, other: &Self) -> Option<(bool, bool)> {
        let (one, another) = (&self.entry, &other.entry);
        let same_clue = one.clue.to_lowercase() == another.clue.to_lowercase();
        let same_form = one.word == another.word && one.note == another.note;
        let is_same = if self.shares_list_with(other) {
            // One of the two was mended. "Sie" and "sie" differ in both.
            same_clue || same_form
        } else if self.flipped || other.flipped {
            // The "dog" of perro is not that of chien. A round of hangman does not tell its direction.
            let is_untold = self.origin.is_empty() || other.origin.is_empty();
            same_clue && (self.flipped == other.flipped || is_untold)
        } else {
            self.language.is_like(&other.language)
        };
        is_same.then_some((same_clue, same_form))
    }
}

mod tag {
    use lexicon::Language;
    use serde::{Deserialize, Deserializer, Serializer};

    pub(super) fn serialize<S: Serializer>(language: &Language, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(language)
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Language, D::Error> {
        String::deserialize(from).map(|tag| Language::parse(&tag).unwrap_or_default())
    }
}
