//! The answers that a slash or a comma stands for.

use std::sync::LazyLock;

use super::grammar::{headword, is_among, is_article, is_placeholder};
use super::language::Language;
use super::letters::has_letter;

/// More answers than this in one entry are a table of forms, not a choice.
pub(super) const MOST_ANSWERS: usize = 16;

/// Endings that lists write after a slash, each after the end of the word that it replaces.
const ENDINGS: &str = "os>as o>a o>as o>os o>i o>e e>a e>i a>e a>o án>ana és>esa ón>ona tor>triz \
    tore>trice teur>trice eur>rice eur>euse eux>euse eur>se x>se if>ive f>ve ier>ière er>ère \
    en>enne e>in y>a y>e i>a ý>á ý>é ый>ая ий>ая ой>ая ый>ое ий>ое ой>ое ый>ые ος>η ος>α ος>ο \
    ός>ή ός>ό >a >as >e >es >s >n >r >in >innen n>ne l>le t>te s>se";
/// Words that make a sentence of the word beside them, as in "no, thanks".
const CIVILITIES: &str = "please thanks oh danke bitte merci gracias grazie obrigado спасибо";
/// What follows an adjective that is written with its other ending, as in "harto/a de".
const LINKS: &str = "a à ad al de del di da do en em in con com por per para que y e";
const PUNCTUATION: [char; 8] = ['.', ',', '!', '?', '¿', '¡', '…', ':'];

/// The answers that the slashes in `text` give, the one to be played first. Just `text`, if it has
/// none or their meaning is in doubt.
pub(super) fn by_slashes(text: &str, language: &Language) -> Vec<String> {
    let phrases: Vec<_> = text.split('/').collect();
    if phrases.windows(2).all(|pair| are_whole_phrases(pair[0], pair[1], language)) {
        return phrases.into_iter().map(String::from).collect();
    }
    if matches!(phrases[..], [before, after] if may_open_a_phrase(before, after, language)) {
        return vec![text.into()];
    }
    let choices: Vec<_> = text.split(' ').map(|word| choices(word, language)).collect();
    let counts = || choices.iter().map(Vec::len);
    // An article agrees with its noun: "el/la niño/a" does not give "el niña".
    let agrees = choices[0].len() > 1 && is_article(&choices[0][0], language);
    let count =
        if agrees { counts().fold(1, usize::max) } else { counts().fold(1, usize::saturating_mul) };
    let answer = |mut number: usize| {
        let words = choices.iter().map(|words| {
            let word = words[number % words.len()].as_str();
            number /= if agrees { 1 } else { words.len() };
            word
        });
        words.collect::<Vec<_>>().join(" ")
    };
    (0..count.min(MOST_ANSWERS)).map(answer).collect()
}

/// Whether the slash between these parts two phrases, and not only the two words beside it.
fn are_whole_phrases(before: &str, after: &str, language: &Language) -> bool {
    let is_led = |text| headword(text, language) != text;
    (is_led(before) && is_led(after))
        || ((before.contains(' ') || after.contains(' '))
            && (before.split(' ').next() == after.split(' ').next()
                || before.rsplit(' ').next() == after.rsplit(' ').next()))
}

/// Whether a letter after the slash may be a word, as in "siempre/a veces", rather than an ending.
fn may_open_a_phrase(before: &str, after: &str, language: &Language) -> bool {
    let [letter, next, ..] = after.split(' ').collect::<Vec<_>>()[..] else { return false };
    is_among(letter, LINKS)
        && !is_among(next, LINKS)
        && !is_sentence(before)
        && !before.rsplit(' ').next().is_some_and(|word| is_article(word, language))
}

/// `text` with " / " for the other ways of parting two phrases: a slash with one space, and " ; ".
pub(super) fn evenly_slashed(text: String) -> String {
    let parts = match text.split_once('/') {
        Some((before, after)) if before.ends_with(' ') != after.starts_with(' ') => (before, after),
        None if !is_sentence(&text) => return text.replace(" ; ", " / "),
        _ => return text,
    };
    let (before, after) = (parts.0.trim_end(), parts.1.trim_start());
    let beside = [before.rsplit(' ').next(), after.split(' ').next()];
    let parts_words = beside.into_iter().flatten().all(is_word) && !after.contains('/');
    if parts_words { format!("{before} / {after}") } else { text }
}

fn is_sentence(text: &str) -> bool {
    text.starts_with(['¿', '¡']) || (text.starts_with(char::is_uppercase) && text.contains(' '))
}

/// What one word with slashes in it may be.
fn choices(word: &str, language: &Language) -> Vec<String> {
    let start = word.trim_start_matches(PUNCTUATION);
    let core = start.trim_end_matches(PUNCTUATION);
    let (opening, closing) = (&word[..word.len() - start.len()], &start[core.len()..]);
    let Some((first, others)) = core.split_once('/') else { return vec![word.into()] };
    let other = |other: &str| {
        let are_articles = is_article(first, language) && is_article(other, language);
        let ended = || with_ending(first, other, language);
        let are_words = is_word(first) && is_word(other);
        are_articles.then(|| other.into()).or_else(ended).or(are_words.then(|| other.into()))
    };
    match [Some(first.into())].into_iter().chain(others.split('/').map(other)).collect() {
        Some::<Vec<String>>(all) if !is_placeholder(core, false) => {
            all.iter().map(|choice| format!("{opening}{choice}{closing}")).collect()
        }
        _ => vec![word.into()],
    }
}

/// `word` with another ending, if `ending` is one: "stanco" and "a" give "stanca".
pub(super) fn with_ending(word: &str, ending: &str, language: &Language) -> Option<String> {
    let bare = ending.trim_start_matches('-');
    let is_long_enough = word.chars().count() > 2 || is_article(word, language);
    // Only German nouns take "in", which is a word after any other.
    if !is_long_enough
        || bare.is_empty()
        || (ending == "in" && word.starts_with(char::is_lowercase))
    {
        return None;
    }
    static RULES: LazyLock<Vec<(&str, &str)>> =
        LazyLock::new(|| ENDINGS.split(' ').filter_map(|rule| rule.split_once('>')).collect());
    let mut rules = RULES.iter().filter(|(_, new)| *new == bare);
    let stem = rules.find_map(|(old, _)| word.strip_suffix(old));
    stem.or((bare != ending).then_some(word)).map(|stem| format!("{stem}{bare}"))
}

/// Whether `text` is a word, unlike the parts of km/h, TCP/IP and 24/7.
fn is_word(text: &str) -> bool {
    let is_symbol =
        text.is_ascii() && !text.to_lowercase().contains(['a', 'e', 'i', 'o', 'u', 'y']);
    let is_one_letter = text.chars().count() == 1 && text.starts_with(char::is_lowercase);
    let is_capitals = text.contains(char::is_uppercase) && !text.contains(char::is_lowercase);
    has_letter(text) && !(is_symbol || is_one_letter || is_capitals || text.ends_with(':'))
}

/// The single words that commas part in `text`, with their articles. None if it reads as a sentence.
pub(super) fn by_commas<'a>(text: &'a str, language: &Language) -> Vec<&'a str> {
    let words: Vec<_> = text.split([',', ';', '，', '、', '،']).map(str::trim).collect();
    let is_single = |word: &&str| {
        let head = headword(word, language);
        has_letter(head) && !head.contains(' ') && !is_among(&language.fold(head), CIVILITIES)
    };
    let is_prose = text.ends_with(['.', '!', '?', '。', '！', '？', '؟'])
        || (text.starts_with(char::is_uppercase)
            && words.iter().any(|word| word.starts_with(char::is_lowercase)));
    if words.len() > 1 && words.iter().all(is_single) && !is_prose { words } else { Vec::new() }
}
