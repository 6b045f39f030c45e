//! The usual hangman strategies, written apart from the game's own code.

use std::collections::BTreeMap;

const WORDS: &str = include_str!("../../../assets/dictionary/words.txt");
const EXCLUDED: &str = include_str!("../../../assets/dictionary/excluded.rot13");

/// The dictionary with its excluded words put back, as the targets were set on it.
pub(crate) fn dictionary() -> Vec<String> {
    let rot13 =
        |word: &str| word.bytes().map(|b| char::from((b - b'a' + 13) % 26 + b'a')).collect();
    let mut words: Vec<_> =
        WORDS.lines().map(String::from).chain(EXCLUDED.lines().map(rot13)).collect();
    words.sort_unstable();
    words
}

pub(crate) fn of_length(words: &[String], length: usize) -> Vec<&str> {
    words.iter().map(String::as_str).filter(|word| word.len() == length).collect()
}

/// The untried letter that is in most candidates; of equals, the first in the alphabet.
pub(crate) fn commonest(candidates: &[&str], tried: &str) -> char {
    let having = |letter: &char| candidates.iter().filter(|word| word.contains(*letter)).count();
    ('a'..='z').rev().filter(|&letter| !tried.contains(letter)).max_by_key(having).unwrap()
}

/// The candidates by where `letter` stands in them.
pub(crate) fn families<'a>(
    candidates: &[&'a str],
    letter: char,
) -> BTreeMap<Vec<usize>, Vec<&'a str>> {
    let mut families = BTreeMap::<_, Vec<_>>::new();
    for word in candidates {
        families.entry(places(word, letter)).or_default().push(*word);
    }
    families
}

pub(crate) fn places(word: &str, letter: char) -> Vec<usize> {
    word.match_indices(letter).map(|(place, _)| place).collect()
}

/// How many `secrets` are lost by always playing the commonest letter of the `known` words that
/// fit. Once none does, it goes by the letters' frequency in English.
pub(crate) fn losses(secrets: &[&str], known: &[&str], tried: &str, lives: u32) -> usize {
    let is_open = |word: &&str| word.chars().any(|letter| !tried.contains(letter));
    let open: Vec<_> = secrets.iter().copied().filter(is_open).collect();
    if open.is_empty() || lives == 0 {
        return open.len();
    }
    let letter = match known.iter().any(is_open) {
        true => commonest(known, tried),
        false => "esiarntolcdugpmhbyfvkwzxqj".chars().find(|&c| !tried.contains(c)).unwrap(),
    };
    let (mut known, tried) = (families(known, letter), format!("{tried}{letter}"));
    let lost = |(places, secrets): (Vec<usize>, Vec<&str>)| {
        let known = known.remove(&places).unwrap_or_default();
        losses(&secrets, &known, &tried, lives - u32::from(places.is_empty()))
    };
    families(&open, letter).into_iter().map(lost).sum()
}
