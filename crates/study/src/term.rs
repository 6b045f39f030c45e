//! What is studied: lists, and their words with all that is needed to ask them again.

use lexicon::{Entry, LONGEST_CLUE, Language};

use crate::list_id::ListId;

/// A list and its direction. Two lists are the same if these agree.
pub(crate) type ListKey = (ListId, bool);

/// A list to study.
#[derive(Clone, Debug)]
pub struct StudyList {
    /// `None` if it cannot be opened again, like a pipe or a homework.
    pub id: Option<ListId>,
    /// What the learner calls it now.
    pub name: String,
    /// Its words and clues have changed places.
    pub flipped: bool,
    /// How much of the list these entries are.
    pub selection: Selection,
    pub(crate) language: Option<Language>,
    pub(crate) entries: Vec<Entry>,
}

/// How much of a list was chosen, which tells whether a missing word has left it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Selection {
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
        let (name, selection) = (name.into(), Selection::Whole);
        Self { id: None, name, flipped: false, selection, language, entries }
    }

    pub(crate) fn key(&self) -> Option<ListKey> {
        Some((self.id.clone()?, self.flipped))
    }

    pub(crate) fn terms(&self) -> impl Iterator<Item = Term> {
        // A list that declares no language passes for English only while it looks like English.
        let is_foreign = |c: char| c.is_alphabetic() && !c.is_ascii();
        let mute = self.language.is_none()
            && self.entries.iter().any(|entry| entry.word.contains(is_foreign));
        self.entries.iter().map(move |entry| Term {
            entry: Entry { clue: entry.clue.chars().take(LONGEST_CLUE).collect(), ..entry.clone() },
            language: self.language.clone().unwrap_or_default(),
            list: self.name.clone(),
            list_id: self.id.clone(),
            flipped: self.flipped,
            mute,
        })
    }
}

/// A word as it is asked. It outlives its list.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Term {
    /// All that the list says of it.
    pub entry: Entry,
    /// The language of the word.
    pub language: Language,
    /// The name of its list.
    pub list: String,
    pub(crate) list_id: Option<ListId>,
    pub(crate) flipped: bool,
    /// Its language is in doubt, so no voice may say it.
    pub(crate) mute: bool,
}

impl Term {
    pub(crate) fn list_key(&self) -> Option<ListKey> {
        Some((self.list_id.clone()?, self.flipped))
    }

    /// The word in lower case, under which those spelled alike are found.
    pub(crate) fn spelling(&self) -> String {
        self.language.fold(&self.entry.word).into()
    }

    /// The list's own text, which stays the same when the rules for reading it change.
    pub(crate) fn written(&self) -> &str {
        if self.entry.written.is_empty() { &self.entry.word } else { &self.entry.written }
    }

    /// Whether both are from one list, read in one direction.
    pub(crate) fn shares_list_with(&self, other: &Self) -> bool {
        self.list_id.is_some() && self.list_id == other.list_id && self.flipped == other.flipped
    }

    /// `None` if these are different words; else whether their clues agree, and their texts.
    pub(crate) fn likeness(&self, other: &Self) -> Option<(bool, bool)> {
        let (one, another) = (&self.entry, &other.entry);
        let same_clue = one.clue.to_lowercase() == another.clue.to_lowercase();
        let same_text = one.word == another.word && one.note == another.note;
        if self.shares_list_with(other) && !same_text && self.written() == other.written() {
            // One text, read by older rules and by newer.
            return (same_clue || !one.written.is_empty()).then_some((same_clue, false));
        }
        let is_same = if self.spelling() != other.spelling() {
            false
        } else if self.shares_list_with(other) {
            // One of the two was edited. "Sie" and "sie" differ in both.
            same_clue || same_text
        } else if self.flipped || other.flipped {
            // The "dog" of perro is not that of chien. A round of hangman has no direction.
            let has_no_direction = self.list_id.is_none() || other.list_id.is_none();
            same_clue && (self.flipped == other.flipped || has_no_direction)
        } else {
            self.language.is_like(&other.language)
        };
        is_same.then_some((same_clue, same_text))
    }
}
