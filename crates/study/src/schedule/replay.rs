//! Making the cards from all that is saved.

use std::collections::{HashMap, HashSet};

use hangman_rules::PlayedWord;
use lexicon::{Entry, tidy};

use super::cards::Cards;
use super::facts::{Fact, Languages};
use super::hangman_round::HangmanRound;
use super::identity::cards_of;
use super::log::Event;
use crate::list_id::ListId;
use crate::term::Term;

/// `facts` and `rounds` are each in the order in which they happened.
pub(super) fn replay(
    facts: Vec<Fact>,
    rounds: &[HangmanRound],
    languages: &mut Languages,
) -> Cards {
    let (mut cards, mut applied) = (cards_of(&facts), 0);
    let (mut names, mut mended_keys) = (HashMap::new(), HashSet::new());
    for fact in facts {
        while let Some(round) = rounds.get(applied)
            && (applied < fact.rounds || round.is_misdated || round.at < fact.at)
        {
            apply_round(&mut cards, round, languages);
            applied += 1;
        }
        let Some(id) = cards.keyed(&fact.key) else { continue };
        let is_mend = fact.was.is_some();
        if let Some(was) = fact.was {
            mended_keys.remove(&fact.key);
            mended_keys.insert(was);
        }
        // A device that has not heard of a mend yet must not undo it.
        if let Some(term) = fact.term.filter(|_| !mended_keys.contains(&fact.key)) {
            names.extend(term.list_key().map(|key| (key, term.list.clone())));
            cards.set_term(id, *term);
            cards[id].key = fact.key;
            if is_mend {
                cards[id].shared.clear();
                cards[id].is_removed = false;
            }
        }
        cards[id].apply(fact.did, fact.typed, fact.date);
        if fact.omits_recovery && fact.did == Event::Wrong {
            cards[id].apply(Event::Recovered, String::new(), fact.date);
        }
    }
    rounds[applied..].iter().for_each(|round| apply_round(&mut cards, round, languages));
    // A list is called as its latest line calls it.
    for term in cards.all.iter_mut().map(|card| &mut card.term) {
        if let Some(name) = term.list_key().and_then(|key| names.get(&key)) {
            term.list.clone_from(name);
        }
    }
    cards
}

/// A word that is won at first sight needs no card, and nor does one of a casual round.
fn apply_round(cards: &mut Cards, round: &HangmanRound, languages: &mut Languages) {
    let term = term_of(&round.word, languages);
    let joins = !round.is_clean_win && !round.word.casual;
    let Some(id) = cards.played(&term).or_else(|| joins.then(|| cards.add(term.clone()))) else {
        return;
    };
    // Until a lesson has asked a word, it is as its latest round had it. A review names no list.
    if cards[id].logged_terms.is_empty() && term.list_id.is_some() {
        cards.set_term(id, term);
    }
    cards[id].apply_round(round);
}

pub(super) fn term_of(word: &PlayedWord, languages: &mut Languages) -> Term {
    Term {
        entry: Entry::new(tidy(&word.text), &word.clue),
        language: languages.get(&word.lang),
        list: word.category.clone(),
        list_id: word.list.clone().map(ListId::from),
        flipped: word.flipped,
        mute: false,
    }
}
