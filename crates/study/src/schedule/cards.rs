//! A player's cards, and which of them a word is.

use std::collections::{HashMap, HashSet};
use std::ops::{Deref, DerefMut};

use super::encounter::Encounter;
use lexicon::{Entry, Language, tidy};

use super::card::Card;
use crate::term::Term;

/// Cards keep their places, by which lessons know them.
#[derive(Debug, Default)]
pub(crate) struct Cards {
    all: Vec<Card>,
    by_id: HashMap<String, usize>,
    by_spelling: HashMap<String, Vec<usize>>,
    /// By the tags of rounds. Parsing one looks through every language.
    languages: HashMap<String, Language>,
}

impl Cards {
    /// The card of a line of the log. `None` if the line that gave its term is lost.
    pub(super) fn logged(&mut self, id: String, term: Option<Box<Term>>) -> Option<&mut Card> {
        let known = self.by_id.get(&id).copied();
        let Some(term) = term else { return known.map(|place| &mut self.all[place]) };
        let place = known.unwrap_or_else(|| self.add(id, Term::clone(&term)));
        let card = &mut self.all[place];
        (card.term, card.is_logged) = (*term, true);
        Some(card)
    }

    /// Takes a round of hangman. A word that is won at first sight needs no card.
    pub(super) fn meet(&mut self, round: &Encounter) {
        let word = &round.word;
        let parse = |tag: &String| Language::parse(tag).unwrap_or_default();
        let language = self.languages.entry(word.lang.clone()).or_insert_with_key(parse).clone();
        let term = Term {
            entry: Entry::new(tidy(&word.text), &word.clue),
            language,
            list: word.category.clone(),
            ..Term::default()
        };
        let place = match self.find(&term, &HashSet::new()) {
            Some(place) => place,
            None if round.is_clean_win => return,
            None => self.add(self.new_id(&term), term.clone()),
        };
        let card = &mut self.all[place];
        if !card.is_logged {
            card.term = term;
        }
        card.meet(round);
    }

    /// The card that is this word, apart from those that other words of its list have `taken`.
    pub(super) fn find(&self, term: &Term, taken: &HashSet<usize>) -> Option<usize> {
        let alike = self.by_spelling.get(&term.spelling())?.iter().rev();
        let ranked = alike
            .filter(|place| !taken.contains(place))
            .filter_map(|&place| Some((self.all[place].term.likeness(term)?, place)));
        ranked.max_by_key(|&(likeness, _)| likeness).map(|(_, place)| place)
    }

    /// Two devices give a word the same name, so that their logs merge.
    pub(super) fn new_id(&self, term: &Term) -> String {
        let (tag, spelling) = (term.language.to_string(), term.spelling());
        let mut id = format!("{}:{spelling}", tag.split('-').next().unwrap_or_default());
        if term.flipped {
            id = format!("{id}<{}", term.entry.clue.to_lowercase());
        }
        let mut number = self.by_spelling.get(&spelling).map_or(0, Vec::len);
        let mut unique = id.clone();
        while self.by_id.contains_key(&unique) {
            number += 1;
            unique = format!("{id}#{number}");
        }
        unique
    }

    pub(super) fn add(&mut self, id: String, term: Term) -> usize {
        let place = self.all.len();
        self.by_id.insert(id.clone(), place);
        self.by_spelling.entry(term.spelling()).or_default().push(place);
        self.all.push(Card::new(id, term));
        place
    }
}

impl Deref for Cards {
    type Target = [Card];

    fn deref(&self) -> &[Card] {
        &self.all
    }
}

impl DerefMut for Cards {
    fn deref_mut(&mut self) -> &mut [Card] {
        &mut self.all
    }
}
