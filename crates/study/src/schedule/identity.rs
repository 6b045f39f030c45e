//! Which keys of the log are one word: two devices may each have begun it, and it may have been
//! mended. This is settled before any answer is replayed, so that none is left on a card of its own.

use std::collections::HashMap;

use lexicon::Entry;

use super::card::Card;
use super::cards::Cards;
use super::facts::Fact;
use crate::term::Term;

/// What a key ends with when its word was told apart from another that is like it.
pub(super) const APART: char = '+';

/// Keys, and the terms that they were given.
#[derive(Default)]
struct Word<'a> {
    keys: Vec<&'a str>,
    terms: Vec<Term>,
    /// An earlier word that turned out to be this one.
    same_as: Option<usize>,
}

/// A card for each word of the log, with nothing done to it yet.
pub(super) fn cards_of(facts: &[Fact]) -> Cards {
    let (mut words, mut by_key) = (Vec::<Word>::new(), HashMap::new());
    let mut by_spelling = HashMap::<String, Vec<usize>>::new();
    for fact in facts {
        let Some(term) = fact.term.as_deref() else { continue };
        let spelt_alike = by_spelling.entry(term.spelling()).or_default();
        let index = *by_key.entry(fact.key.as_str()).or_insert_with(|| {
            let is_same =
                |index: &usize| words[*index].terms.iter().any(|it| it.is_same_word(term));
            let known = spelt_alike.iter().copied().find(is_same);
            let index = known.filter(|_| !fact.key.ends_with(APART)).unwrap_or(words.len());
            words.resize_with(words.len().max(index + 1), Word::default);
            words[index].keys.push(&fact.key);
            index
        });
        spelt_alike.extend((!spelt_alike.contains(&index)).then_some(index));
        let terms = &mut words[index].terms;
        if !terms.contains(term) {
            terms.push(term.clone());
            let spelt = |word| Term { entry: Entry { word, ..term.entry.clone() }, ..term.clone() };
            terms.extend(fact.v1_word.clone().map(spelt));
        }
    }
    for fact in facts {
        let Some(was) = fact.was.as_deref() else { continue };
        let ends = [fact.key.as_str(), was].map(|key| by_key.get(key).map(|&at| root(&words, at)));
        if let [Some(one), Some(other)] = ends
            && one != other
        {
            let (earlier, later) = (one.min(other), one.max(other));
            let joined = Word { same_as: Some(earlier), ..Word::default() };
            let Word { keys, terms, .. } = std::mem::replace(&mut words[later], joined);
            words[earlier].keys.extend(keys);
            words[earlier].terms.extend(terms);
        }
    }
    let mut cards = Cards::default();
    for Word { keys, terms, .. } in words {
        if let (Some(key), Some(term)) = (keys.first(), terms.first().cloned()) {
            cards.insert(Card::logged((*key).into(), term, terms), &keys);
        }
    }
    cards
}

fn root(words: &[Word], mut index: usize) -> usize {
    while let Some(earlier) = words[index].same_as {
        index = earlier;
    }
    index
}
