//! The words of the dictionary that are not for a class of eight-year-olds.

use std::sync::LazyLock;

use guesswork_assets::UNSHOWN;
use hashbrown::HashSet;

/// Whether the computer keeps `word` to itself. A player may still set it, and the solver find it.
pub(super) fn is_unshown(word: &str) -> bool {
    static WORDS: LazyLock<HashSet<String>> = LazyLock::new(|| {
        let rot13 = |byte: u8| char::from((byte - b'a' + 13) % 26 + b'a');
        UNSHOWN.lines().map(|line| line.bytes().map(rot13).collect()).collect()
    });
    WORDS.contains(word)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_knows_the_grim_words_of_the_dictionary() {
        assert!(["suicide", "heroin", "abortion"].into_iter().all(is_unshown));
        assert!(!["heroine", "otter"].into_iter().any(is_unshown));
    }
}
