//! Matching a list's entries to the player's cards, as the list is today.

use std::collections::HashSet;

use super::cards::CardId;
use super::log::Event;
use super::replay::Schedule;
use crate::list_id::ListId;
use crate::term::{Selection, StudyList, Term};

/// A list that has a word in the schedule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StudiedList {
    /// Which list it is.
    pub id: ListId,
    /// Its words and clues had changed places.
    pub flipped: bool,
    /// The flags that last opened it in version 1 of the log. Empty if that never named it.
    pub v1_flags: Vec<String>,
}

/// The cards of a list.
pub(crate) struct ListCards {
    /// One for each entry, in order.
    pub(crate) cards: Vec<CardId>,
    /// Words in the schedule that this list once had.
    pub(crate) gone: Vec<CardId>,
}

impl Schedule {
    /// Each list that has a word in the schedule, once for each direction.
    pub fn lists(&self) -> Vec<StudiedList> {
        let cards = || self.scheduled().map(|id| &self.cards[id]);
        let earlier = cards().flat_map(|card| card.earlier_files.iter().cloned());
        let keys = earlier.chain(cards().filter_map(|card| card.term.list_key()));
        let mut seen = HashSet::new();
        let studied = |key| {
            let v1_flags = self.v1_flags.get(&key).cloned().unwrap_or_default();
            let (id, flipped) = key;
            StudiedList { id, flipped, v1_flags }
        };
        keys.filter(|key| seen.insert(key.clone())).map(studied).collect()
    }

    /// Brings the words up to date with these lists.
    pub fn refresh(&mut self, lists: Vec<StudyList>) {
        lists.iter().for_each(|list| drop(self.add_list(list)));
    }

    /// Gives each entry its card, which is from now on asked as this list has it.
    pub(crate) fn add_list(&mut self, list: &StudyList) -> ListCards {
        let key = list.key();
        let is_own = |id: &CardId| key.is_some() && self.cards[*id].term.list_key() == key;
        let mut own: Vec<_> = self.scheduled().filter(is_own).collect();
        self.rename(&own, &list.name);

        let (mut cards, mut taken) = (Vec::new(), HashSet::new());
        for term in list.terms() {
            let id = match self.cards.find(&term, &taken) {
                Some(id) => self.update(id, term),
                None => self.cards.add(term),
            };
            taken.insert(id);
            cards.push(id);
        }
        let term = |id: CardId| &self.cards[id].term;
        let sections: HashSet<_> = cards.iter().map(|&id| &term(id).entry.section).collect();
        let language = list.language.clone().unwrap_or_default();
        own.retain(|&id| {
            let was_chosen = match list.selection {
                Selection::Whole => true,
                Selection::Sections => sections.contains(&term(id).entry.section),
                Selection::Words => false,
            };
            // A word in another language came from another column of the same file.
            was_chosen && !taken.contains(&id) && term(id).language.is_like(&language)
        });
        ListCards { cards, gone: own }
    }

    /// Keeps a word that has left its list, as one that has none.
    pub(crate) fn keep(&mut self, id: CardId) {
        self.cards[id].term.list_id = None;
        self.log_term(id);
    }

    /// One line saves the name for all, since a list is called as its latest line calls it.
    fn rename(&mut self, cards: &[CardId], name: &str) {
        let renamed = cards.iter().copied().find(|&id| self.cards[id].term.list != name);
        if let Some(id) = renamed {
            cards.iter().for_each(|&id| self.cards[id].term.list = name.into());
            self.log_term(id);
        }
    }

    /// An edit to a word's own list is saved at once. A word that two lists share is saved only
    /// with an answer, or the lists would overwrite each other at every start.
    fn update(&mut self, id: CardId, mut term: Term) -> CardId {
        let card = &mut self.cards[id];
        let (old, new) = (&card.term.entry, &term.entry);
        let is_edited = card.is_logged
            && card.term.shares_list_with(&term)
            && (old.clue != new.clue || card.term.spelling() != term.spelling());
        // A homework cannot be opened again, so it leaves a word in the learner's own list.
        if term.list_id.is_none()
            && card.term.list_id.is_some()
            && term.flipped == card.term.flipped
        {
            let Term { list_id, list, entry, .. } = card.term.clone();
            (term.list_id, term.list, term.entry.section) = (list_id, list, entry.section);
        }
        card.is_logged &= card.term == term;
        self.cards.set_term(id, term);
        if is_edited {
            self.log_term(id);
        }
        id
    }

    fn log_term(&mut self, id: CardId) {
        self.cards[id].is_logged = false;
        self.record(id, Event::Edited, "");
    }
}
