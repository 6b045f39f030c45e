//! The ways of writing that make no difference to an answer.

use icu_normalizer::ComposingNormalizerBorrowed;
use unicode_script::{Script, UnicodeScript};

use super::grammar::is_placeholder;
use super::letters::tidy;
use super::script::is_unspaced;

/// Whether `c` belongs to a sentence, and not to a word in it.
pub(super) fn is_punctuation(c: char) -> bool {
    ".,;:!?¿¡…\"“”„«»‹›()[]{}。、，！？「」『』【】・،؛؟।॥։".contains(c)
}

/// `text` in one Unicode form, with one style of apostrophe and dash, and with none of the marks
/// that only help a reader: vowel points, and the stress of a Cyrillic word.
pub(super) fn standard(text: &str) -> String {
    let tidy = tidy(text);
    let styled = tidy.chars().map(|c| match c {
        '’' | '‘' | 'ʼ' | 'ʻ' | '´' | '`' | '′' | '׳' => '\'',
        '\u{2010}'..='\u{2015}' | '−' | '־' => '-',
        c => c,
    });
    let mut standard = String::with_capacity(text.len());
    for c in ComposingNormalizerBorrowed::new_nfkc().normalize_iter(styled) {
        match c {
            '\u{591}'..='\u{5c7}' | '\u{640}' | '\u{64b}'..='\u{652}' | '\u{670}' => {}
            '\u{301}' if standard.ends_with(|c: char| c.script() == Script::Cyrillic) => {}
            'œ' => standard += "oe",
            'Œ' => standard += "Oe",
            c => standard.push(c),
        }
    }
    standard
}

/// Whether `somebody` and its like stand for an object in this standard text, as they do in
/// "nudge somebody", and are not its own words, as in "something else" or "I saw someone".
pub(super) fn has_placeholder(text: &str) -> bool {
    let mut words = text.split(' ').map(|word| word.trim_matches(is_punctuation));
    words.clone().any(|word| is_placeholder(word, false))
        || (text.starts_with(char::is_lowercase)
            && words.by_ref().skip(1).any(|word| is_placeholder(word, true)))
}

/// A standard text without its placeholders, unless it has nothing else.
pub(super) fn without_placeholders(text: &str, in_full: bool) -> String {
    let is_kept =
        |word: &&str| !is_placeholder(&word.trim_matches(is_punctuation).to_lowercase(), in_full);
    let kept = text.split(' ').filter(is_kept).collect::<Vec<_>>().join(" ");
    if kept.contains(char::is_alphabetic) { kept } else { text.into() }
}

/// A standard text with only the spaces that part two words. Punctuation becomes such a space if
/// it `parts` words, as in "no,thanks", and else is dropped, as in "U.S.A.".
pub(super) fn unpunctuated(text: &str, parts: bool) -> String {
    let needs_no_space = |c: char| "'-/".contains(c) || is_unspaced(c);
    let (mut bare, mut is_parted) = (String::new(), false);
    let mut chars = text.chars().peekable();
    while let Some(c) = chars.next() {
        let is_decimal = !is_parted
            && bare.ends_with(|c: char| c.is_ascii_digit())
            && chars.peek().is_some_and(char::is_ascii_digit);
        if c == ' ' || (is_punctuation(c) && !is_decimal) {
            is_parted |= c == ' ' || parts;
            continue;
        }
        if is_parted && !needs_no_space(c) && bare.ends_with(|last| !needs_no_space(last)) {
            bare.push(' ');
        }
        bare.push(c);
        is_parted = false;
    }
    bare
}
