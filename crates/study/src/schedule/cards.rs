//! A player's cards, and which of them a word is.

use std::collections::{HashMap, HashSet};
use std::ops::{Index, IndexMut};

use lexicon::{Entry, Language, tidy};

use super::card::Card;
use super::hangman_round::HangmanRound;
use super::log::LogLine;
use crate::list_id::ListKind;
use crate::term::Term;

/// A card's place among the player's. It holds while the schedule is in memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct CardId(pub(super) usize);

#[derive(Debug, Default)]
pub(crate) struct Cards {
    pub(super) all: Vec<Card>,
    by_key: HashMap<String, CardId>,
    /// By every spelling that a card has had, and by its list's own text.
    by_text: HashMap<String, Vec<CardId>>,
    /// By their tags. Parsing one looks through every language.
    languages: HashMap<String, Language>,
}

impl Cards {
    pub(super) fn ids(&self) -> impl Iterator<Item = CardId> + use<> {
        (0..self.all.len()).map(CardId)
    }

    /// The card of a line of the log, with the term that the line gives, if any. `None` if the
    /// line that first gave it one is lost.
    pub(super) fn of_line(&mut self, line: &mut LogLine) -> Option<CardId> {
        let known = self.by_key.get(&line.card).copied();
        let Some(logged) = line.term.take() else { return known };
        let language = self.language(&logged.lang);
        let mut term = logged.into_term(language);
        let id = known.unwrap_or_else(|| self.insert(line.card.clone(), term.clone()));
        if line.v == 1 {
            let word = term.entry.word.clone();
            term.entry = term.entry.reread(&term.language);
            self[id].v1_word = Some(word).filter(|word| *word != term.entry.word);
        }
        let card = &mut self[id];
        if let Some(key) = card.term.list_key()
            && key.0.kind() == Some(ListKind::File)
            && term.list_id.as_ref().is_some_and(|id| *id != key.0)
            && !card.earlier_files.contains(&key)
        {
            card.earlier_files.push(key);
        }
        card.is_logged = true;
        self.set_term(id, term);
        Some(id)
    }

    /// Takes a round of hangman. A word that is won at first sight needs no card.
    pub(super) fn apply_round(&mut self, round: &HangmanRound) {
        let word = &round.word;
        let term = Term {
            entry: Entry::new(tidy(&word.text), &word.clue),
            language: self.language(&word.lang),
            list: word.category.clone(),
            ..Term::default()
        };
        let was_called_so = |id: &CardId| {
            let card = &self[*id];
            card.v1_word.as_ref() == Some(&term.entry.word) && card.term.entry.clue == word.clue
        };
        let reread = self.candidates(&term).find(was_called_so);
        let id = match reread.or_else(|| self.find(&term, &HashSet::new())) {
            Some(id) => id,
            None if round.is_clean_win => return,
            None => self.add(term.clone()),
        };
        if !self[id].is_logged {
            self[id].term = term;
        }
        self[id].apply_round(round);
    }

    /// The card that is this word, apart from those that other words of its list have `taken`.
    pub(super) fn find(&self, term: &Term, taken: &HashSet<CardId>) -> Option<CardId> {
        let free = self.candidates(term).filter(|id| !taken.contains(id));
        let ranked = free.filter_map(|id| Some((self[id].term.likeness(term)?, id)));
        ranked.max_by_key(|&(likeness, _)| likeness).map(|(_, id)| id)
    }

    /// Two devices give a word the same key, so that their logs merge.
    pub(super) fn add(&mut self, term: Term) -> CardId {
        let (tag, spelling) = (term.language.to_string(), term.spelling());
        let mut key = format!("{}:{spelling}", tag.split('-').next().unwrap_or_default());
        if term.flipped {
            key = format!("{key}<{}", term.entry.clue.to_lowercase());
        }
        let mut number = self.by_text.get(&spelling).map_or(0, Vec::len);
        let mut unique = key.clone();
        while self.by_key.contains_key(&unique) {
            number += 1;
            unique = format!("{key}#{number}");
        }
        self.insert(unique, term)
    }

    pub(super) fn set_term(&mut self, id: CardId, term: Term) {
        if self[id].term.entry != term.entry {
            self.index_texts(id, &term);
        }
        self[id].term = term;
    }

    fn insert(&mut self, key: String, term: Term) -> CardId {
        let id = CardId(self.all.len());
        self.by_key.insert(key.clone(), id);
        self.index_texts(id, &term);
        self.all.push(Card::new(key, term));
        id
    }

    fn index_texts(&mut self, id: CardId, term: &Term) {
        for text in texts(term) {
            let ids = self.by_text.entry(text).or_default();
            if !ids.contains(&id) {
                ids.push(id);
            }
        }
    }

    /// The cards that may be this word, the latest first.
    fn candidates(&self, term: &Term) -> impl Iterator<Item = CardId> {
        texts(term).filter_map(|text| self.by_text.get(&text)).flatten().rev().copied()
    }

    fn language(&mut self, tag: &str) -> Language {
        let parse = || Language::parse(tag).unwrap_or_default();
        self.languages.entry(tag.into()).or_insert_with(parse).clone()
    }
}

fn texts(term: &Term) -> impl DoubleEndedIterator<Item = String> {
    let texts = [&term.entry.word, &term.entry.written].into_iter();
    texts.filter(|text| !text.is_empty()).map(|text| term.language.fold(text).into())
}

impl Index<CardId> for Cards {
    type Output = Card;

    fn index(&self, id: CardId) -> &Card {
        &self.all[id.0]
    }
}

impl IndexMut<CardId> for Cards {
    fn index_mut(&mut self, id: CardId) -> &mut Card {
        &mut self.all[id.0]
    }
}
