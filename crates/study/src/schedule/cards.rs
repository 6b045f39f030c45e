//! A player's cards, and which of them a word is.

use std::collections::{HashMap, HashSet};
use std::ops::{Index, IndexMut};

use super::card::Card;
use super::identity::APART;
use crate::term::{Likeness, Term};

/// A card's place among the player's. It holds while the schedule is in memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct CardId(pub(super) usize);

#[derive(Debug, Default)]
pub(crate) struct Cards {
    pub(super) all: Vec<Card>,
    by_key: HashMap<String, CardId>,
    /// By every spelling that a card has had, and by its list's own text.
    by_text: HashMap<String, Vec<CardId>>,
    /// Those that were found to be another card.
    retired: HashSet<CardId>,
}

impl Cards {
    pub(super) fn ids(&self) -> impl Iterator<Item = CardId> + use<> {
        (0..self.all.len()).map(CardId)
    }

    /// `None` if the line that gave this key its term is lost.
    pub(super) fn keyed(&self, key: &str) -> Option<CardId> {
        self.by_key.get(key).copied()
    }

    /// The cards that are this word as some list has it now, each with how alike they are.
    pub(super) fn alike(&self, term: &Term) -> impl Iterator<Item = (Likeness, CardId)> {
        let likeness = |id: CardId| self[id].terms().filter_map(|own| own.likeness(term)).max();
        self.candidates(term).filter_map(move |id| Some((likeness(id)?, id)))
    }

    /// The card of a word that was played as hangman, perhaps before it was mended.
    pub(super) fn played(&self, term: &Term) -> Option<CardId> {
        let likeness = |id: CardId| {
            let terms = self[id].terms().chain(&self[id].logged_terms);
            terms.filter_map(|own| own.likeness(term)).max()
        };
        let ranked = self.candidates(term).filter_map(|id| Some((likeness(id)?, id)));
        ranked.max_by_key(|&(likeness, _)| likeness).map(|(_, id)| id)
    }

    /// A card of its own for this word, however like another it is.
    pub(super) fn add(&mut self, term: Term) -> CardId {
        let mut key = term.key();
        key.extend(self.played(&term).map(|_| APART));
        while self.by_key.contains_key(&key) {
            key.push(APART);
        }
        self.insert(Card::new(key.clone(), term), &[&key])
    }

    pub(super) fn insert(&mut self, card: Card, keys: &[&str]) -> CardId {
        let id = CardId(self.all.len());
        self.by_key.extend(keys.iter().map(|&key| (key.into(), id)));
        card.terms().chain(&card.logged_terms).for_each(|term| self.index_texts(id, term));
        self.all.push(card);
        id
    }

    /// Has a card asked as `term` has it, and remembers how any other list had it.
    pub(super) fn set_term(&mut self, id: CardId, term: Term) {
        if self[id].term.entry != term.entry {
            self.index_texts(id, &term);
        }
        let card = &mut self[id];
        let old = std::mem::replace(&mut card.term, term);
        card.shared.extend(Some(old).filter(|old| old.list_id.is_some()));
        card.shared.retain(|other| !other.shares_list_with(&card.term));
    }

    /// Leaves a card out of all that follows. Its key is left for `heir` to take.
    pub(super) fn retire(&mut self, id: CardId, heir: CardId) -> String {
        self.retired.insert(id);
        let key = std::mem::take(&mut self[id]).key;
        self.by_key.insert(key.clone(), heir);
        key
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
        let ids = texts(term).filter_map(|text| self.by_text.get(&text)).flatten();
        ids.rev().copied().filter(|id| !self.retired.contains(id))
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
