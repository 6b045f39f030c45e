//! What the script of a letter decides.

use unicode_script::{Script, UnicodeScript};

/// Whether `text` is read from the right, as its first letter tells.
pub fn is_right_to_left(text: &str) -> bool {
    text.chars().find(|c| c.is_alphabetic()).is_some_and(text::runs_right_to_left)
}

/// The script of the first character in `text` that belongs to just one.
pub(super) fn script_of(text: &str) -> Option<Script> {
    text.chars()
        .map(|c| c.script())
        .find(|script| !matches!(script, Script::Common | Script::Inherited | Script::Unknown))
}

/// The script of a letter. Those that East Asian words mix count as one.
pub(crate) fn writing_system(c: char) -> Option<Script> {
    if c.is_ascii() {
        return c.is_ascii_alphabetic().then_some(Script::Latin);
    }
    match c.script() {
        Script::Common | Script::Inherited | Script::Unknown => None,
        Script::Hiragana | Script::Katakana | Script::Hangul | Script::Bopomofo => {
            Some(Script::Han)
        }
        script => Some(script),
    }
}

/// Whether `c` is a sign of the phonetic alphabet that few ordinary ones have.
pub(crate) fn is_phonetic(c: char) -> bool {
    ('\u{250}'..='\u{2d0}').contains(&c)
}

/// Whether a word may have letters of both: the same script, or any two of Japanese.
pub(super) fn are_mixed(one: Script, other: Script) -> bool {
    let is_japanese = |script| matches!(script, Script::Han | Script::Hiragana | Script::Katakana);
    one == other || (is_japanese(one) && is_japanese(other))
}

/// Whether `c` is of a script that does not part its words with spaces.
pub(super) fn is_unspaced(c: char) -> bool {
    use Script::{Han, Hiragana, Katakana, Khmer, Lao, Myanmar, Thai, Tibetan};
    let scripts = [Han, Hiragana, Katakana, Thai, Lao, Khmer, Myanmar, Tibetan];
    c >= '\u{e00}' && (c == 'ー' || scripts.contains(&c.script()))
}

/// Whether `c` is of a script in which a mark is no accent, but makes another word: a Thai tone,
/// or the voicing of kana.
pub(super) fn has_no_accents(c: char) -> bool {
    use Script::{Arabic, Common, Cyrillic, Greek, Hebrew, Inherited, Latin};
    !matches!(c.script(), Latin | Greek | Cyrillic | Hebrew | Arabic | Common | Inherited)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_letter_gives_the_direction() {
        assert!(["שלום", "«كتاب»", "3 ספרים", "ދިވެހި"].into_iter().all(is_right_to_left));
        assert!(!["", "12", "shalom שלום", "猫"].into_iter().any(is_right_to_left));
    }
}
