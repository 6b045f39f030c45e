//! The ways of writing that make no difference to an answer.

use icu_normalizer::{ComposingNormalizerBorrowed, DecomposingNormalizerBorrowed};
use unicode_script::{Script, UnicodeScript};

use super::grammar::is_placeholder;
use super::language::Language;
use super::letters::tidy;
use super::script::is_unspaced;
use crate::strings::is_among;

/// With ё, each of these is another Russian word.
const WITHOUT_YO: &str = "все всем небо осел мел берет чем падеж узнаем совершенный слез";

/// Whether `c` belongs to a sentence, and not to a word in it. Persian's half-space counts, since
/// people type a space or nothing for it.
pub(super) fn is_punctuation(c: char) -> bool {
    !c.is_ascii_alphanumeric()
        && ".,;:!?¿¡…\"“”„«»‹›()[]{}。、，！？「」『』【】・،؛؟।॥։\u{200c}".contains(c)
}

/// `text` in one Unicode form, with one style of apostrophe and dash, and with none of the marks
/// that only help a reader: vowel points, and the stress of a Cyrillic word. Letters that keyboards
/// swap are one letter.
pub(super) fn standard(text: &str, language: &Language) -> String {
    let tidy = tidy(text);
    let is_turkic = is_among(language.code(), "tr az");
    let styled = tidy.chars().map(|c| match c {
        '’' | '‘' | 'ʼ' | 'ʻ' | '´' | '`' | '′' | '׳' => '\'',
        '\u{2010}'..='\u{2015}' | '−' | '־' => '-',
        'ş' | 'Ş' if is_turkic => c,
        'ş' => 'ș',
        'Ş' => 'Ș',
        'ţ' => 'ț',
        'Ţ' => 'Ț',
        'ك' => 'ک',
        'ۀ' | 'ہ' => 'ه',
        '۰'..='۹' => char::from_u32(c as u32 - 0x90).unwrap_or(c),
        c => c,
    });
    let ends_in = |text: &str, script| text.ends_with(|c: char| c.script() == script);
    let mut standard = String::with_capacity(text.len());
    let mut chars = ComposingNormalizerBorrowed::new_nfkc().normalize_iter(styled).peekable();
    while let Some(c) = chars.next() {
        match c {
            '\u{591}'..='\u{5c7}' | '\u{640}' | '\u{64b}'..='\u{652}' | '\u{654}' | '\u{670}' => {}
            '\u{200d}' => {}
            '\u{301}' if ends_in(&standard, Script::Cyrillic) => {}
            // Within a Hebrew word, a quote or two apostrophes stand for the mark of an abbreviation.
            '"' | '”' | '“' | '\'' if ends_in(&standard, Script::Hebrew) => {
                let is_double = c != '\'' || chars.next_if_eq(&c).is_some();
                let is_within = chars.peek().is_some_and(|next| next.script() == Script::Hebrew);
                standard.push(if is_double && is_within { '״' } else { c });
            }
            'œ' => standard += "oe",
            'Œ' => standard += "Oe",
            c => standard.push(c),
        }
    }
    // Only textbooks mark the length or the stress of a vowel in these.
    match is_among(language.code(), "la sl hr bs sr") {
        true => without_marks_on(&standard, |c| "aeiouyAEIOUY".contains(c)),
        false => standard,
    }
}

/// `text` without the accents of the letters that are `chosen`.
pub(super) fn without_marks_on(text: &str, chosen: impl Fn(char) -> bool) -> String {
    let mut is_chosen = false;
    let kept = DecomposingNormalizerBorrowed::new_nfd().normalize_iter(text.chars()).filter(|&c| {
        let is_mark = matches!(c, '\u{300}'..='\u{36f}');
        is_chosen = if is_mark { is_chosen } else { chosen(c) };
        !(is_mark && is_chosen)
    });
    ComposingNormalizerBorrowed::new_nfc().normalize_iter(kept).collect()
}

/// The letters that do not count when one standard text is typed for another.
#[derive(Clone, Copy)]
pub(super) struct Leniency {
    /// Capitals have SS for ß, and in Greek no accent.
    capitals: bool,
    /// Russian is as a rule written with е for ё.
    yo: bool,
    /// Persian has one letter, and its keyboard one key, for Arabic's ي and ى.
    yeh: bool,
}

impl Leniency {
    pub(super) fn between(typed: &str, answer: &str, language: &Language) -> Self {
        let is_other_word = |word: &str| is_among(&word.to_lowercase(), WITHOUT_YO);
        let has_other_word = || answer.split(|c: char| !c.is_alphabetic()).any(is_other_word);
        let has_yo = |text: &str| text.contains(['ё', 'Ё']);
        let yo = if has_yo(typed) { !has_other_word() } else { has_yo(answer) };
        Self {
            capitals: !typed.contains(char::is_lowercase),
            yo: yo && language.code() != "be",
            yeh: language.code() != "ps"
                && (language.code() == "fa" || typed.contains('ی') || answer.contains('ی')),
        }
    }

    pub(super) fn apply(self, mut text: String) -> String {
        if self.capitals && !text.is_ascii() {
            text = without_marks_on(&text.replace(['ß', 'ẞ'], "ss"), |c| {
                c.script() == Script::Greek
            });
        }
        if self.yo {
            text = text.replace('ё', "е").replace('Ё', "Е");
        }
        if self.yeh { text.replace(['ي', 'ى'], "ی") } else { text }
    }
}

/// `text` without the forms that Hebrew and Greek letters take at the end of a word.
pub(super) fn without_final_forms(text: &str) -> String {
    // Each comes just before its ordinary letter.
    let ordinary = |c: char| char::from_u32(c as u32 + 1).filter(|_| is_final_form(c)).unwrap_or(c);
    text.chars().map(ordinary).collect()
}

pub(super) fn is_final_form(c: char) -> bool {
    matches!(c, 'ך' | 'ם' | 'ן' | 'ף' | 'ץ' | 'ς')
}

/// Whether `somebody` and its like stand for an object in this standard text, as they do in
/// "nudge somebody", and are not its own words, as in "something else" or "I saw someone".
pub(super) fn has_placeholder(text: &str) -> bool {
    let words = text.split(' ').map(|word| word.trim_matches(is_punctuation));
    words.clone().any(|word| is_placeholder(word, false))
        || (text.starts_with(char::is_lowercase)
            && words.skip(1).any(|word| is_placeholder(word, true)))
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
    let needs_no_space = |c: char| "'-/+".contains(c) || is_unspaced(c);
    let (mut bare, mut is_parted) = (String::new(), false);
    let mut chars = text.chars().peekable();
    while let Some(c) = chars.next() {
        let is_decimal = !is_parted
            && bare.ends_with(|c: char| c.is_ascii_digit())
            && chars.peek().is_some_and(char::is_ascii_digit);
        if c == ' ' || (is_punctuation(c) && !is_decimal) {
            is_parted |= parts || matches!(c, ' ' | ',');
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
