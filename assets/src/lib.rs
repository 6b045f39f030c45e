//! The plain files of this folder, embedded so that an installed game needs nothing beside it.
//!
//! `docs/architecture.md` describes their formats.

use std::sync::OnceLock;

macro_rules! packs {
    ($folder:literal: $($name:literal)*) => {
        &[$(PackFile::new($name, include_str!(concat!("../", $folder, "/", $name, ".tsv")))),*]
    };
}

/// A word pack: a line for its language, and one for each entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PackFile {
    /// The file's stem.
    pub name: &'static str,
    /// All its lines.
    pub text: &'static str,
    /// Counted as it is compiled, so that a start need not read every pack.
    pub entries: usize,
}

impl PackFile {
    const fn new(name: &'static str, text: &'static str) -> Self {
        let (mut rest, mut entries) = (text.trim_ascii_end().as_bytes(), 0);
        while let [byte, after @ ..] = rest {
            (rest, entries) = (after, entries + (*byte == b'\n') as usize);
        }
        Self { name, text, entries }
    }
}

/// The usual packs. Changing these would change the words that a seed deals.
pub static PACKS: &[PackFile] = packs!["packs":
    "animals" "food" "home" "body" "nature" "jobs" "sports" "travel" "music" "arts" "history"
    "countries" "cities" "geography" "phrases" "idioms" "science" "space" "maths" "computing"
    "advanced" "spanish" "french" "german"
];

/// The packs that have sections, and are played only when they are named.
pub static COURSES: &[PackFile] =
    packs!["courses": "spanish-500" "french-500" "german-500" "spelling"];

/// A table of pictures and their words in ten languages. No row may move, or past daily words would.
pub static FIRST_WORDS: &str = include_str!("../first-words/words.tsv");

/// The daily words, one for each day in turn. Changing this file would change past answers.
pub static DAILY_WORDS: &str = include_str!("../daily.tsv");

/// Common English words, one a line, from SCOWL.
#[inline(never)]
pub fn dictionary() -> &'static str {
    static PACKED: &str = include_str!(concat!(env!("OUT_DIR"), "/words"));
    static WORDS: OnceLock<String> = OnceLock::new();
    WORDS.get_or_init(|| {
        let (mut words, mut word) = (String::new(), String::new());
        let endings = PACKED.split(|c: char| c.is_ascii_uppercase()).skip(1);
        for (dropped, ending) in PACKED.bytes().filter(u8::is_ascii_uppercase).zip(endings) {
            word.truncate(word.len().saturating_sub(usize::from(dropped - b'A')));
            word += ending;
            words.extend([&word, "\n"]);
        }
        words
    })
}

/// Words of [`dictionary`] that the computer does not show unasked, in ROT13.
pub const UNSHOWN: &str = include_str!("../dictionary/unshown.rot13");

/// Words that were left out of [`dictionary`] as offensive, in ROT13.
pub const EXCLUDED: &str = include_str!("../dictionary/excluded.rot13");

/// The credit and licence that go with [`dictionary`].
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
        let files = |folder| std::fs::read_dir([env!("CARGO_MANIFEST_DIR"), folder].concat());
        let counts = ["/packs", "/courses"].map(|folder| files(folder).unwrap().count());
        assert_eq!(counts, [super::PACKS.len(), super::COURSES.len()]);
    }

    #[test]
    fn the_dictionary_is_plain_words_and_has_none_of_those_excluded() {
        assert!(super::dictionary() == include_str!("../dictionary/words.txt"));
        let words: HashSet<_> = super::dictionary().lines().collect();
        let is_plain = |word: &&str| word.len() > 3 && word.bytes().all(|b| b.is_ascii_lowercase());
        assert!(words.len() > 38_000 && words.iter().all(is_plain));
        for line in include_str!("../dictionary/excluded.rot13").lines() {
            let word: String =
                line.bytes().map(|b| char::from((b - b'a' + 13) % 26 + b'a')).collect();
            assert!(!words.contains(word.as_str()), "{line}");
        }
    }
}
