//! What counts as a letter, and when two letters are the same guess.

use std::borrow::Cow;
use std::cell::RefCell;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::rc::Rc;

use hashbrown::HashMap;
use icu_normalizer::{ComposingNormalizerBorrowed, DecomposingNormalizerBorrowed};
use text::{clean, visible};
use unicode_segmentation::UnicodeSegmentation;

use super::collation::{Collator, Strength};
use super::language::Language;

/// `text` as the games keep it: composed, with single spaces and no control characters.
pub fn tidy(text: &str) -> Cow<'_, str> {
    // Most entries are in order already, and a million of them should not be copied to find out.
    let mut previous = b' ';
    let is_in_order = |byte: u8| {
        byte.is_ascii_graphic() | (std::mem::replace(&mut previous, byte) != b' ' && byte == b' ')
    };
    if text.bytes().all(is_in_order) && !text.ends_with(' ') {
        return text.into();
    }
    let nfc = ComposingNormalizerBorrowed::new_nfc();
    let is_spaced_well = !text.starts_with(' ') && !text.ends_with(' ') && !text.contains("  ");
    match is_spaced_well && text.chars().all(|c| visible(c) == Some(c)) {
        true => nfc.normalize(text),
        false => nfc.normalize(&clean(text)).into_owned().into(),
    }
}

/// Whether `text` has anything to guess.
pub fn has_letter(text: &str) -> bool {
    text.starts_with(is_common_letter) || text.graphemes(true).any(is_letter)
}

/// Most letters are among these, and so are told without Unicode's tables.
fn is_common_letter(c: char) -> bool {
    let is_european = matches!(c, 'À'..='Ö' | 'Ø'..='ö' | 'ø'..='ʸ' | 'α'..='ω' | 'Ѐ'..='џ');
    c.is_ascii_alphabetic() || is_european || matches!(c, 'ぁ'..='ゖ' | '一'..='鿿' | '가'..='힣')
}

/// Whether a grapheme cluster is to be guessed, and not filled in from the start.
pub(super) fn is_letter(cluster: &str) -> bool {
    match cluster.chars().next() {
        Some(c) if is_common_letter(c) => true,
        Some(c) if c.is_ascii() => false,
        // Unicode calls these alphabetic, but they are apostrophes, a filler and emoji.
        None | Some('\u{2b9}'..='\u{2ff}' | '\u{640}' | 'ℹ' | 'Ⓜ' | '\u{1f130}'..='\u{1f189}') => {
            false
        }
        // It also calls some marks so, which are told by their joining a letter before them.
        Some(c) => c.is_alphabetic() && format!("a{c}").graphemes(true).count() == 2,
    }
}

/// A guess. Two are equal when the language sorts them as the same letter.
#[derive(Clone, Debug)]
pub struct Letter {
    pub(super) text: Rc<str>,
    key: Rc<str>,
}

impl PartialEq for Letter {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl Eq for Letter {}

impl Hash for Letter {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key.hash(state);
    }
}

impl fmt::Display for Letter {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.text)
    }
}

/// One grapheme cluster of a word.
#[derive(Debug)]
pub struct Tile {
    /// As the word spells it.
    pub text: String,
    /// The guesses that reveal it, the plainest last. None if it is not a letter.
    answers_to: Vec<Letter>,
}

impl Tile {
    /// Whether `guess` reveals it.
    pub fn answers_to(&self, guess: &Letter) -> bool {
        self.answers_to.contains(guess)
    }

    /// The guesses that reveal it, the plainest last. One may come more than once.
    pub fn guesses(&self) -> impl DoubleEndedIterator<Item = &Letter> {
        self.answers_to.iter()
    }

    /// The simplest key that reveals it: e for é, s for ß. `None` if it is not a letter.
    pub fn key(&self) -> Option<&Letter> {
        self.answers_to.last()
    }
}

/// The letters of one language.
pub struct Alphabet {
    /// Whose letters they are.
    pub language: Language,
    pub(super) strict_accents: bool,
    /// Ignores accents, as far as the language does.
    loose: Collator,
    /// Decides what is the same guess: `loose`, or with `--strict-accents` one that sees accents.
    deciding: Collator,
    tiles: RefCell<HashMap<String, Rc<Tile>>>,
}

impl Alphabet {
    /// With `strict_accents`, é is another letter than e.
    pub fn new(language: &Language, strict_accents: bool) -> Self {
        let deciding = if strict_accents { Strength::Accents } else { Strength::Letters };
        Self {
            language: language.clone(),
            strict_accents,
            loose: Collator::new(language, Strength::Letters),
            deciding: Collator::new(language, deciding),
            tiles: RefCell::default(),
        }
    }

    /// The tiles of a tidy text.
    pub fn tiles(&self, text: &str) -> Vec<Rc<Tile>> {
        let mut known = self.tiles.borrow_mut();
        let tile = |cluster: &str| {
            Rc::clone(known.entry_ref(cluster).or_insert_with(|| Rc::new(self.tile(cluster))))
        };
        text.graphemes(true).map(tile).collect()
    }

    /// The guess that a tidy text is, if it is one letter.
    pub fn letter(&self, text: &str) -> Option<Letter> {
        match self.tiles(text).as_slice() {
            [only] => only.answers_to.first().cloned(),
            _ => None,
        }
    }

    fn tile(&self, cluster: &str) -> Tile {
        let first = cluster.chars().next().filter(|_| is_letter(cluster)).map(String::from);
        let spellings = first
            .into_iter()
            .flat_map(|first| [cluster.to_owned(), first.clone(), self.plainest(first)]);
        let letter = |text: String| Letter {
            key: self.deciding.key(&text).into(),
            text: self.language.fold(&text).into(),
        };
        Tile { text: cluster.to_owned(), answers_to: spellings.map(letter).collect() }
    }

    /// A simpler letter that is the same guess as `letter`, or the first of two that it sorts as.
    fn plainest(&self, letter: String) -> String {
        if letter.is_ascii() {
            return letter;
        }
        let whole = self.loose.key(&letter);
        let decomposed = DecomposingNormalizerBorrowed::new_nfkd().normalize(&letter);
        let stands_for = |plain: &String| match self.loose.key(plain) {
            part if part == whole => self.deciding.key(plain) == self.deciding.key(&letter),
            part => !part.is_empty() && whole.starts_with(&part),
        };
        let firsts = [whole.chars().next().filter(char::is_ascii), decomposed.chars().next()];
        let mut plain = firsts.into_iter().flatten().map(String::from).filter(|it| is_letter(it));
        plain.find(stands_for).unwrap_or_else(|| letter.clone())
    }
}

#[cfg(test)]
pub(crate) mod tests {
    use super::*;

    pub(crate) fn alphabet(tag: &str) -> Alphabet {
        Alphabet::new(&Language::parse(tag).unwrap(), false)
    }

    /// The word with the tiles that `guesses` reveal, and `_` for other letters.
    fn revealed(alphabet: &Alphabet, word: &str, guesses: &str) -> String {
        let guesses: Vec<_> =
            guesses.split(' ').map(|text| alphabet.letter(&tidy(text)).unwrap()).collect();
        let is_shown = |tile: &Tile| {
            tile.key().is_none() || guesses.iter().any(|guess| tile.answers_to(guess))
        };
        alphabet
            .tiles(&tidy(word))
            .iter()
            .map(|tile| if is_shown(tile) { &tile.text } else { "_" })
            .collect()
    }

    #[test]
    fn each_language_has_its_own_idea_of_the_same_letter() {
        let cases = [
            ("fr", "mère", "m e r", "mère"),
            ("fr", "me\u{300}re", "m e r", "mère"),
            ("fr", "mère", "e\u{301}", "_è_e"),
            ("fr", "cœur", "o", "_œ__"),
            ("fr", "cœur", "e", "____"),
            ("en", "año", "n", "_ñ_"),
            ("es", "año", "n", "___"),
            ("es", "año", "Ñ", "_ñ_"),
            ("de", "Straße", "s", "S___ß_"),
            ("de", "Straße", "ß", "____ß_"),
            ("en", "İzmir", "i", "İ__i_"),
            ("tr", "ayı", "I", "__ı"),
            ("tr", "ayı", "i", "___"),
            ("tr", "İzmir", "i", "İ__i_"),
            ("ru", "мой", "и", "___"),
            ("en", "мой", "и", "___"),
            ("ru", "ёж", "е", "ё_"),
            ("el", "Σοφός", "σ ο", "Σο_ός"),
            ("sv", "båt", "a", "___"),
            ("en", "Łódź, Ærø", "l o a", "Łó__, Æ_ø"),
            ("hi", "किताब", "क त ब", "किताब"),
            ("hi", "नमस्ते", "न म स", "नमस्ते"),
            ("ja", "がっコウ", "か つ こ う", "がっコウ"),
            ("ko", "한글", "ㅎ", "한_"),
            ("en", "R2-D2's Hawaiʻi 🙂", "x", "_2-_2'_ _____ʻ_ 🙂"),
        ];
        for (tag, word, guesses, expected) in cases {
            assert_eq!(revealed(&alphabet(tag), word, guesses), expected, "{guesses} in {tag}");
        }
    }

    #[test]
    fn strict_accents_count_but_case_and_ligatures_still_do_not() {
        let strict = Alphabet::new(&Language::parse("fr").unwrap(), true);
        assert_eq!(revealed(&strict, "Élève", "e"), "____e");
        assert_eq!(revealed(&strict, "Élève", "é"), "É____");
        assert_eq!(revealed(&strict, "Œuf", "o"), "Œ__");
    }

    #[test]
    fn only_one_letter_is_a_guess() {
        for text in ["", "ab", "7", "🙂", "-", "\u{93f}", "ℹ️"] {
            assert_eq!(alphabet("en").letter(text), None, "{text}");
        }
        assert_eq!(alphabet("tr").letter("I").unwrap().to_string(), "ı");
    }

    #[test]
    fn tidying_mends_spaces_and_leaves_a_clean_word_alone() {
        assert_eq!(["a b", " a", "a ", "a  b", "a\tb"].map(tidy), ["a b", "a", "a", "a b", "a b"]);
    }
}
