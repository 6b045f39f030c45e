//! Matching the entries of lists to the player's cards, as the lists are today.

use std::collections::{HashMap, HashSet};

use super::cards::CardId;
use super::log::Event;
use super::mends;
use super::saved::Schedule;
use crate::list_id::ListId;
use crate::term::{ListKey, Selection, StudyList, Term};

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

/// The cards that each list had, before any list was looked at.
#[derive(Default)]
struct Owners {
    by_list: HashMap<ListKey, Vec<CardId>>,
    /// Rounds of hangman used to give only the name of a list.
    by_name: HashMap<String, Vec<CardId>>,
}

impl Schedule {
    /// Each list that has a word in the schedule, once for each direction.
    pub fn lists(&self) -> Vec<StudiedList> {
        let cards = || self.begun().map(|id| &self.cards[id]);
        // The list that a word was last asked from is opened later, so its wording is kept.
        let terms = cards().flat_map(|card| &card.shared).chain(cards().map(|card| &card.term));
        let mut seen = HashSet::new();
        let studied = |key| {
            let v1_flags = self.v1_flags.get(&key).cloned().unwrap_or_default();
            let (id, flipped) = key;
            StudiedList { id, flipped, v1_flags }
        };
        terms
            .filter_map(Term::list_key)
            .filter(|key| seen.insert(key.clone()))
            .map(studied)
            .collect()
    }

    /// Brings the words up to date with these lists.
    pub fn refresh(&mut self, lists: Vec<StudyList>) {
        self.open(&lists);
    }

    /// Gives each entry of each list its card, which is from now on asked as that list has it.
    /// A word that was mended keeps its card, and one that has left is marked as removed.
    pub(crate) fn open(&mut self, lists: &[StudyList]) -> Vec<Vec<CardId>> {
        let (owners, mut left) = (self.owners(), Vec::new());
        let all: Vec<_> =
            lists.iter().map(|list| self.open_one(list, &owners, &mut left)).collect();
        let listed: HashSet<_> = all.iter().flatten().copied().collect();
        for id in left.into_iter().filter(|id| !listed.contains(id)) {
            if !self.cards[id].is_removed && !self.cards[id].is_new() {
                self.record(id, Event::Removed, "");
            }
        }
        // A homework that has the word does not put it back in the learner's list.
        let own = lists.iter().zip(&all).filter(|(list, _)| list.id.is_some());
        for &id in own.flat_map(|(_, cards)| cards) {
            if self.cards[id].is_removed {
                self.record(id, Event::Kept, "");
            }
        }
        all
    }

    /// Keeps a word that has left its list, as one that has none.
    pub(crate) fn keep(&mut self, id: CardId) {
        (self.cards[id].term.list_id, self.cards[id].is_logged) = (None, false);
        self.record(id, Event::Kept, "");
    }

    fn owners(&self) -> Owners {
        let mut owners = Owners::default();
        for id in self.begun() {
            let card = &self.cards[id];
            for key in card.terms().filter_map(Term::list_key) {
                owners.by_list.entry(key).or_default().push(id);
            }
            if card.is_only_played() && card.term.list_id.is_none() {
                owners.by_name.entry(card.term.list.clone()).or_default().push(id);
            }
        }
        owners
    }

    fn open_one(
        &mut self,
        list: &StudyList,
        owners: &Owners,
        left: &mut Vec<CardId>,
    ) -> Vec<CardId> {
        let key = list.key();
        let own =
            key.as_ref().and_then(|key| owners.by_list.get(key)).map_or(&[][..], Vec::as_slice);
        let is_from_here = |schedule: &Self, id: CardId| schedule.cards[id].term.list_key() == key;
        let named: Vec<_> = own.iter().copied().filter(|&id| is_from_here(self, id)).collect();
        self.rename(&named, &list.name);
        let studied = own.iter().copied().filter(|&id| !self.cards[id].is_only_played());
        let studied: HashSet<_> = studied.collect();

        let mut cards = self.match_entries(list);
        let taken: HashSet<_> = cards.iter().copied().collect();
        let term = |id: CardId| &self.cards[id].term;
        let sections: HashSet<_> = cards.iter().map(|&id| term(id).entry.section.clone()).collect();
        let language = list.language.clone().unwrap_or_default();
        let by_name =
            owners.by_name.get(&list.name).filter(|_| key.is_some()).into_iter().flatten();
        // A word in another language came from another column of the same file.
        let is_missing = |id: &CardId| !taken.contains(id) && term(*id).language.is_like(&language);
        let mut missing: Vec<_> = own.iter().chain(by_name).copied().filter(is_missing).collect();
        missing.retain(|&id| match list.selection {
            Selection::Whole => true,
            Selection::Sections => sections.contains(&term(id).entry.section),
            Selection::Words => false,
        });

        // A word that a lesson has asked was not mended into another that it has asked too.
        let (played, asked): (Vec<_>, Vec<_>) =
            missing.iter().partition(|id| !studied.contains(id));
        let unasked = (0..cards.len()).filter(|&at| !studied.contains(&cards[at])).collect();
        self.mend(&asked, unasked, &mut cards);
        self.mend(&played, (0..cards.len()).collect(), &mut cards);
        left.extend(missing.into_iter().filter(|&id| is_from_here(self, id)));
        cards
    }

    /// Entries that are written just as a card has them choose first: "sie" must not take "Sie".
    fn match_entries(&mut self, list: &StudyList) -> Vec<CardId> {
        let (terms, mut taken) = (Vec::from_iter(list.terms()), HashSet::new());
        let mut found = vec![None; terms.len()];
        for must_be_exact in [true, false] {
            for (term, found) in terms.iter().zip(&mut found).filter(|(_, found)| found.is_none()) {
                let free = self.cards.alike(term).filter(|(_, id)| !taken.contains(id));
                let best = free.max_by_key(|&(likeness, id)| (likeness, !self.cards[id].is_new()));
                let best = best.filter(|(it, _)| !must_be_exact || it.same_clue && it.same_text);
                *found = best.map(|(_, id)| id);
                taken.extend(*found);
            }
        }
        let card = |(term, found)| match found {
            Some(id) => self.update(id, term),
            None => self.cards.add(term),
        };
        terms.into_iter().zip(found).map(card).collect()
    }

    /// Joins those of `missing` that were mended to their entries, which are among the `places`.
    fn mend(&mut self, missing: &[CardId], places: Vec<usize>, cards: &mut [CardId]) {
        let old: Vec<_> = missing.iter().map(|&id| &self.cards[id].term).collect();
        let new: Vec<_> = places.iter().map(|&at| &self.cards[cards[at]].term).collect();
        for (from, to) in mends::pair(&old, &new) {
            let (old, place) = (missing[from], &mut cards[places[to]]);
            if !self.cards[old].is_logged {
                self.record(old, Event::Edited, "");
            }
            let was = match self.cards[*place].logged_terms.is_empty() {
                true => {
                    let term = self.cards[*place].term.clone();
                    let key = self.cards.retire(std::mem::replace(place, old), old);
                    self.cards.set_term(old, term);
                    std::mem::replace(&mut self.cards[old].key, key)
                }
                false => self.cards.retire(old, *place),
            };
            let card = &mut self.cards[*place];
            (card.is_logged, card.is_removed, card.shared) = (false, false, Vec::new());
            self.record_under(*place, Some(was), Event::Edited, "");
        }
    }

    /// One line saves the name for all, since a list is called as its latest line calls it.
    fn rename(&mut self, cards: &[CardId], name: &str) {
        let is_renamed =
            |id: &CardId| self.cards[*id].is_logged && self.cards[*id].term.list != name;
        let renamed = cards.iter().copied().find(is_renamed);
        cards.iter().for_each(|&id| self.cards[id].term.list = name.into());
        if let Some(id) = renamed {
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
            && (old.clue != new.clue || old.word != new.word);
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
