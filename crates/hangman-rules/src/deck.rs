//! Dealing entries so that none returns until all have been played.

use std::collections::{HashMap, HashSet};

use gamekit::Dice;

use crate::library::Library;
use crate::recent::Recent;
use crate::secret::Secret;

/// How many entries are looked at, at most, for one that the player has not met lately.
const PEEK: usize = 64;

/// A shuffle that is carried out one entry at a time, so a million entries cost nothing to start.
#[derive(Default)]
pub(crate) struct Deck {
    /// The entries at places below this are still to come.
    left: usize,
    /// The places that hold another entry than their own.
    moved: HashMap<usize, usize>,
    /// The words dealt since the last shuffle, each with its note.
    dealt: HashSet<(String, String)>,
    /// The same in lower case, each with the name of its list: two lists may share a word.
    lists: HashMap<String, String>,
    last: Option<String>,
}

impl Deck {
    pub(crate) fn new(library: &Library) -> Self {
        Self { left: library.len(), ..Self::default() }
    }

    /// Counts `secret` as dealt.
    pub(crate) fn mark(&mut self, secret: &Secret) {
        self.dealt.insert(exact_key(secret));
        self.lists.insert(key(secret), secret.category.clone());
        self.last = Some(key(secret));
    }

    /// `None` only if the library is empty.
    pub(crate) fn draw(
        &mut self,
        library: &Library,
        dice: &mut Dice,
        recent: &Recent,
    ) -> Option<Secret> {
        loop {
            if self.left == 0 {
                *self = Self { last: self.last.take(), ..Self::new(library) };
            }
            let place = self.pick(library, dice, recent)?;
            self.left -= 1;
            self.swap(place, self.left);
            let secret = library.entry(self.at(self.left))?;
            // Within one list, "essen" and "Essen" are different words.
            let is_shared =
                self.lists.get(&key(&secret)).is_some_and(|list| *list != secret.category);
            if !is_shared && !self.dealt.contains(&exact_key(&secret)) {
                self.mark(&secret);
                return Some(secret);
            }
        }
    }

    /// The place of a random entry that was not met lately, or else of one from the older half.
    fn pick(&mut self, library: &Library, dice: &mut Dice, recent: &Recent) -> Option<usize> {
        let mut met = Vec::new();
        for place in (0..self.left).rev().take(PEEK) {
            self.swap(place, dice.index(place + 1));
            let secret = library.entry(self.at(place))?;
            let just_played = (self.last == Some(key(&secret))).then_some(usize::MAX);
            match just_played.or_else(|| recent.last_met(&secret.entry.word)) {
                Some(when) => met.push((when, place)),
                None => return Some(place),
            }
        }
        met.sort_unstable();
        met.get(dice.index(met.len() / 2)).map(|&(_, place)| place)
    }

    fn at(&self, place: usize) -> usize {
        self.moved.get(&place).copied().unwrap_or(place)
    }

    fn swap(&mut self, one: usize, other: usize) {
        self.moved.extend([(one, self.at(other)), (other, self.at(one))]);
    }
}

fn exact_key(secret: &Secret) -> (String, String) {
    (secret.entry.word.clone(), secret.entry.note.clone())
}

fn key(secret: &Secret) -> String {
    secret.language.fold(&secret.entry.word).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::library::tests::library;

    const HARD: Option<lexicon::packs::Difficulty> = Some(lexicon::packs::Difficulty::Hard);

    fn draws(library: &Library, seed: u64, count: usize) -> Vec<String> {
        let (mut deck, mut dice) = (Deck::new(library), Dice::seeded(seed));
        (0..count)
            .map(|_| deck.draw(library, &mut dice, &Recent::default()).unwrap().entry.word)
            .collect()
    }

    #[test]
    fn each_word_comes_once_a_cycle_even_from_two_lists_and_never_twice_running() {
        let size = library(&["animals"], HARD).len();
        let doubled = library(&["animals", "animals"], HARD);
        let words = draws(&doubled, 1, size * 50);
        assert!(words.chunks(size).all(|cycle| cycle.iter().collect::<HashSet<_>>().len() == size));
        assert!(words.windows(2).all(|pair| pair[0] != pair[1]));
    }

    #[test]
    fn every_word_is_equally_likely_to_come_first_or_second() {
        let library = library(&["animals"], HARD);
        for turn in 0..2 {
            let mut seen = HashMap::<String, usize>::new();
            (0..library.len() as u64 * 1000).for_each(|seed| {
                *seen.entry(draws(&library, seed, 2).remove(turn)).or_default() += 1
            });
            assert!(
                seen.len() == library.len()
                    && seen.values().all(|times| (890..1110).contains(times)),
                "{seen:?}"
            );
        }
    }
}
