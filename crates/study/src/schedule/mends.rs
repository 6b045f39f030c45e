//! Telling a word that was mended in its list from one that was taken out and one that was put in.

use std::collections::{HashMap, HashSet};

use crate::term::Term;

/// With no more pairs than these, each is tried. With more, the word or a meaning must be the same.
const MOST_PAIRS: usize = 50_000;

/// Whether one text may be the other with a slip of the keys put right.
pub fn is_respelling(one: &str, other: &str) -> bool {
    distance(&one.to_lowercase(), &other.to_lowercase()).is_some()
}

/// For those of the words that have `left` a list which are among its `entries` in mended form, the
/// places of both.
pub(super) fn pair(left: &[&Term], entries: &[&Term]) -> Vec<(usize, usize)> {
    if left.is_empty() {
        return Vec::new();
    }
    // Only terms that share a key are compared, and with few enough all have the same one.
    let keys = |term: &Term| match left.len().saturating_mul(entries.len()) {
        ..=MOST_PAIRS => vec![String::new()],
        _ => [vec![term.spelling()], term.meanings()].concat(),
    };
    let mut by_key = HashMap::<_, Vec<_>>::new();
    for (place, entry) in entries.iter().enumerate() {
        keys(entry).into_iter().for_each(|key| by_key.entry(key).or_default().push(place));
    }
    let mut pairs = Vec::new();
    for (from, old) in left.iter().enumerate() {
        let places = keys(old).into_iter().filter_map(|key| by_key.get(&key)).flatten();
        let places = places.take(MOST_PAIRS.div_ceil(left.len()).max(8));
        pairs.extend(places.filter_map(|&to| Some((change(old, entries[to])?, from, to))));
    }
    pairs.sort_unstable();
    let (mut paired_old, mut paired_new) = (HashSet::new(), HashSet::new());
    pairs.retain(|&(_, from, to)| {
        !paired_old.contains(&from) && paired_new.insert(to) && paired_old.insert(from)
    });
    pairs.into_iter().map(|(_, from, to)| (from, to)).collect()
}

/// How much has changed, if `new` is `old` mended.
fn change(old: &Term, new: &Term) -> Option<usize> {
    if old.has_text_of(new) {
        return Some(0);
    }
    let spellings = [old, new].map(Term::spelling);
    let [one, other] = [old, new].map(|term| term.entry.leading_word(&term.language).1);
    let slips = distance(&spellings[0], &spellings[1])
        .or_else(|| distance(&one.to_lowercase(), &other.to_lowercase()).map(|slips| slips + 1))?;
    let [clue, new_clue] = [old, new].map(|term| &term.entry.clue);
    let is_same_word = match (clue.is_empty(), new_clue.is_empty()) {
        (false, false) => old.shares_meaning_with(new) || is_respelling(clue, new_clue),
        // With no meaning to go by, "light" is no mended "night".
        _ => spellings[0].chars().count() > 3 && one.chars().next() == other.chars().next(),
    };
    is_same_word.then_some(1 + slips)
}

/// The slips that part two texts, if they are few for their length.
fn distance(one: &str, other: &str) -> Option<usize> {
    let lengths = [one, other].map(|text| text.chars().count());
    let most = (lengths[0].max(lengths[1]) / 3).clamp(1, 4);
    let slips = (lengths[0].abs_diff(lengths[1]) <= most).then(|| strsim::osa_distance(one, other));
    slips.filter(|&slips| slips <= most)
}

#[cfg(test)]
mod tests {
    use lexicon::Entry;

    use super::*;

    fn is_mend(old: &str, new: &str) -> bool {
        let [old, new] = [old, new].map(|line| {
            let (word, clue) = line.split_once(" = ").unwrap_or((line, ""));
            Term { entry: Entry::new(word, clue), ..Term::default() }
        });
        pair(&[&old], &[&new]) == [(0, 0)]
    }

    #[test]
    fn a_slip_in_the_word_or_any_change_to_its_clue_is_a_mend() {
        assert!(is_mend("el pero = dog", "el perro = dog"));
        assert!(is_mend("perro = dog", "el perro = the dog"));
        assert!(is_mend("el pero = dgo", "el perro = dog"));
        assert!(is_mend("el perro = cat", "el perro = dog"));
        assert!(is_mend("freind", "friend") && is_mend("freind", "friend = a pal"));
    }

    #[test]
    fn another_word_in_its_place_is_none() {
        assert!(!is_mend("el búho = owl", "la lechuza = owl"));
        assert!(!is_mend("el gato = cat", "el pato = duck"));
        assert!(!is_mend("sie = she", "Sie = you"));
        assert!(!is_mend("night", "light") && !is_mend("cat", "cap"));
    }
}
