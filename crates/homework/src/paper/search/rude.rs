//! What chance must not spell in front of a class.

use std::collections::HashSet;
use std::sync::LazyLock;

/// The dictionary has neither the shortest nor the worst, nor any but English ones.
const OWN: &str = include_str!("rude.rot13");

/// Every start of such a word, and then the whole words. All are without accents.
static STARTS: LazyLock<[HashSet<Vec<char>>; 2]> = LazyLock::new(|| {
    let rotate = |c: char| match u8::try_from(c) {
        Ok(byte @ b'a'..=b'z') => char::from((byte - b'a' + 13) % 26 + b'a'),
        _ => c,
    };
    let lists = [OWN, guesswork_assets::UNSHOWN, guesswork_assets::EXCLUDED];
    let words: HashSet<Vec<_>> = lists
        .iter()
        .flat_map(|list| list.split_whitespace())
        .map(|word| word.chars().map(rotate).collect())
        .collect();
    [
        words.iter().flat_map(|word| (1..=word.len()).map(|end| word[..end].to_vec())).collect(),
        words,
    ]
});

/// The lengths of the rude words with which `letters` begin.
pub(super) fn lengths_in(letters: &[char]) -> impl Iterator<Item = usize> {
    let [starts, words] = &*STARTS;
    let lengths = (1..=letters.len()).take_while(|&end| starts.contains(&letters[..end]));
    lengths.filter(|&end| words.contains(&letters[..end]))
}
