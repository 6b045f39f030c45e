//! What chance must not spell in front of a class.

use std::collections::HashMap;
use std::sync::LazyLock;

/// The dictionary has neither the shortest nor the worst, nor any but English ones.
const OWN: &str = include_str!("rude.rot13");

/// Every start of such a word, without accents, and whether it is a whole one.
static STARTS: LazyLock<HashMap<Vec<char>, bool>> = LazyLock::new(|| {
    let rotate = |c: char| match u8::try_from(c) {
        Ok(byte @ b'a'..=b'z') => char::from((byte - b'a' + 13) % 26 + b'a'),
        _ => c,
    };
    let lists = [OWN, guesswork_assets::UNSHOWN, guesswork_assets::EXCLUDED];
    let mut starts = HashMap::new();
    for word in lists.into_iter().flat_map(str::split_whitespace) {
        let word = Vec::from_iter(word.chars().map(rotate));
        for end in 1..=word.len() {
            *starts.entry(word[..end].to_vec()).or_default() |= end == word.len();
        }
    }
    starts
});

/// The lengths of the rude words with which `letters` begin.
pub(super) fn lengths_in(letters: &[char]) -> impl Iterator<Item = usize> {
    let starts = (1..=letters.len()).map_while(|end| Some((end, *STARTS.get(&letters[..end])?)));
    starts.filter_map(|(end, is_whole)| is_whole.then_some(end))
}
