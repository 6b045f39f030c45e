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

/// How alike two terms of one word are. The greater is the better match.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Likeness {
    pub(crate) same_clue: bool,
    /// The word and its note.
    pub(crate) same_text: bool,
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
    fn written(&self) -> &str {
        if self.entry.written.is_empty() { &self.entry.word } else { &self.entry.written }
    }

    /// Whether both are from one list, read in one direction.
    pub(crate) fn shares_list_with(&self, other: &Self) -> bool {
        self.list_id.is_some() && self.list_id == other.list_id && self.flipped == other.flipped
    }

    /// What the log calls a word that is written just so. It is the same on every device.
    pub(crate) fn key(&self) -> String {
        let Entry { word, note, clue, .. } = &self.entry;
        let text = format!("{word}\n{note}\n{clue}\n{}", self.flipped);
        let (tag, sum) = (self.language.to_string(), crc32fast::hash(text.as_bytes()));
        format!("{}:{}#{sum:08x}", tag.split('-').next().unwrap_or_default(), self.spelling())
    }

    /// Each meaning of the clue, bare of all that two lists may put differently.
    pub(crate) fn meanings(&self) -> Vec<String> {
        meanings(&self.entry.clue)
    }

    pub(crate) fn shares_meaning_with(&self, other: &Self) -> bool {
        self.entry.clue == other.entry.clue || {
            let theirs = other.meanings();
            self.meanings().iter().any(|meaning| theirs.contains(meaning))
        }
    }

    pub(crate) fn has_text_of(&self, other: &Self) -> bool {
        self.entry.word == other.entry.word && self.entry.note == other.entry.note
    }

    /// `None` if these are different words.
    pub(crate) fn likeness(&self, other: &Self) -> Option<Likeness> {
        let same_clue = self.entry.clue.to_lowercase() == other.entry.clue.to_lowercase();
        let (same_text, same_list) = (self.has_text_of(other), self.shares_list_with(other));
        let likeness = Likeness { same_clue, same_text };
        if same_list && !same_text && self.written() == other.written() {
            // One text, read by older rules and by newer.
            return (same_clue || !self.entry.written.is_empty()).then_some(likeness);
        }
        // A homework has no direction, and nor had a round of hangman.
        let lacks_direction = |term: &Self| term.list_id.is_none() && !term.flipped;
        let is_comparable = match (self.flipped, other.flipped) {
            _ if same_list => true,
            (false, false) => self.language.is_like(&other.language),
            (true, true) => true,
            _ => lacks_direction(self) || lacks_direction(other),
        };
        (is_comparable && self.spelling() == other.spelling() && self.shares_meaning_with(other))
            .then_some(likeness)
    }

    /// Whether they are alike, and not two entries: one list may have both "Sie" and "sie" for "you".
    pub(crate) fn is_same_word(&self, other: &Self) -> bool {
        let is_other_entry = self.shares_list_with(other)
            && !self.has_text_of(other)
            && self.written() != other.written();
        !is_other_entry && self.likeness(other).is_some()
    }
}

pub(crate) fn meanings(clue: &str) -> Vec<String> {
    let bare = |meaning: &str| {
        let entry = Entry::new(meaning.trim().trim_end_matches(['.', '!', '?']), "");
        entry.leading_word(&Language::default()).1.to_lowercase()
    };
    clue.split([';', ',', '/']).map(bare).filter(|meaning| !meaning.is_empty()).collect()
}
