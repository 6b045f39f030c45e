//! The plain files of this folder, embedded so that an installed game needs nothing beside it.
//!
//! `docs/architecture.md` describes their formats.

macro_rules! packs {
    ($($name:literal)*) => {
        &[$(($name, include_str!(concat!("../packs/", $name, ".tsv")))),*]
    };
}

/// The name and text of each word pack, in the order in which they are listed.
pub static PACKS: &[(&str, &str)] = packs![
    "animals" "food" "home" "body" "nature" "jobs" "sports" "travel" "music" "arts" "history"
    "countries" "cities" "geography" "phrases" "idioms" "science" "space" "maths" "computing"
    "advanced" "spanish" "french" "german"
];

/// The daily words, one for each day in turn. Changing this file would change past answers.
pub static DAILY_WORDS: &str = include_str!("../daily.tsv");

/// Common English words, one a line, from SCOWL.
pub static DICTIONARY: &str = include_str!("../dictionary/words.txt");

/// The credit and licence that go with [`DICTIONARY`].
pub static DICTIONARY_NOTICE: &str = include_str!("../dictionary/NOTICE");

/// The frames of the gallows.
pub static GALLOWS: &str = include_str!("../art/gallows.txt");

/// The frames of the balloons.
pub static BALLOONS: &str = include_str!("../art/balloons.txt");

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    #[test]
    fn every_pack_file_is_embedded() {
        let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/packs")).unwrap();
        assert_eq!(files.count(), super::PACKS.len());
    }

    #[test]
    fn the_dictionary_is_plain_words_and_has_none_of_those_excluded() {
        let words: HashSet<_> = super::DICTIONARY.lines().collect();
        let is_plain = |word: &&str| word.len() > 3 && word.bytes().all(|b| b.is_ascii_lowercase());
        assert!(words.len() > 38_000 && words.iter().all(is_plain));
        for line in include_str!("../dictionary/excluded.rot13").lines() {
            let word: String =
                line.bytes().map(|b| char::from((b - b'a' + 13) % 26 + b'a')).collect();
            assert!(!words.contains(word.as_str()), "{line}");
        }
    }
}
