//! The readings of kanji: in brackets within a word, as in `食[た]べる`, or beside it.

use std::borrow::Cow;

use unicode_script::{Script, UnicodeScript};

use crate::strings::is_among;

/// In brackets after a word, these say how it is used, as in 勉強(する) and 静か(な).
const PARTICLES: &str = "する します をする な の に を と が で だ です へ";

pub(super) fn is_han(c: char) -> bool {
    c >= '々' && c.script() == Script::Han
}

fn is_kana(c: char) -> bool {
    matches!(c, 'ぁ'..='ゖ' | 'ァ'..='ヺ' | 'ー')
}

/// `text` with hiragana for its katakana.
pub(super) fn in_hiragana(text: &str) -> String {
    let shifted = |c: char| char::from_u32(c as u32 - 0x60).unwrap_or(c);
    text.chars().map(|c| if matches!(c, 'ァ'..='ヶ') { shifted(c) } else { c }).collect()
}

/// Each of the readings that a list gives, as in "よん、し".
pub(super) fn each_reading(readings: &str) -> impl Iterator<Item = &str> {
    readings.split(['、', ',', '，', '/', '／', '・']).map(str::trim).filter(|it| !it.is_empty())
}

/// The parts of `note` that can be how `word` is read: kana, with the word's own in their places.
pub(super) fn readings_in(note: &str, word: &str) -> String {
    let letters = |text: &str| in_hiragana(text).replace(|c: char| !c.is_alphanumeric(), "");
    let fits = |reading: &&str| {
        let (word, reading) = (letters(word), letters(reading));
        let mut rest = reading.chars();
        // A kanji takes at least one kana, and the kana of the word follow in their order.
        let has_all = word.chars().all(|c| match is_kana(c) {
            true => rest.any(|own| own == c),
            false => rest.next().is_some(),
        });
        reading.chars().all(is_kana)
            && has_all
            && word.chars().last().is_none_or(|last| !is_kana(last) || reading.ends_with(last))
    };
    let is_usage =
        |part: &&str| is_among(part, PARTICLES) && !is_among(word, "名 菜 野 二 荷 戸 都 蛾");
    let parts = each_reading(note).take(8).filter(|part| word.contains(is_han) && !is_usage(part));
    Vec::from_iter(parts.filter(fits)).join("、")
}

/// `text` as it is written without the readings in it, and as it is read if they are kana. Unless
/// the text `is_anki`'s, a lone reading at its end stays, to be a note like any other.
pub(crate) fn split_readings(text: &str, is_anki: bool) -> (Cow<'_, str>, String) {
    const OPENING: [char; 4] = ['[', '(', '（', '【'];
    const CLOSING: [char; 4] = [']', ')', '）', '】'];
    if text.is_ascii() {
        return (text.into(), String::new());
    }
    let (mut bare, mut read, mut rest) = (String::new(), String::new(), text);
    // Where the text that the next reading may cover starts in `read`.
    let (mut covered_from, mut is_found) = (0, false);
    while let Some(at) = rest.find(OPENING) {
        let (before, bracket) = rest.split_at(at);
        bare += before;
        read += before;
        let inner = bracket.trim_start_matches(OPENING);
        let near = &inner[..inner.floor_char_boundary(200)];
        let reading = near.split_once(CLOSING).map(|(reading, _)| reading).filter(|reading| {
            let is_inside = is_found
                || inner[reading.len()..].chars().nth(1).is_some_and(|c| is_kana(c) || is_han(c));
            let is_square = bracket.starts_with('[')
                && (is_anki || is_inside || inner[reading.len()..].contains('['));
            let is_read = reading.chars().all(is_kana) && !is_among(reading, "する な の を");
            bare.ends_with(is_han) && (is_square || (is_inside && is_read))
        });
        let Some(reading) = reading else {
            let opening = &bracket[..bracket.len() - inner.len()];
            bare += opening;
            read += opening;
            rest = inner;
            continue;
        };
        let backwards = read[covered_from..].chars().rev().take(20);
        let kanji: usize = backwards.take_while(|&c| is_han(c)).map(char::len_utf8).sum();
        read.truncate(read.len() - kanji);
        // A space shows where the characters with a reading begin.
        let start = bare.len() - kanji;
        if bare[..start].strip_suffix(' ').is_some_and(|it| !it.ends_with(|c: char| c.is_ascii())) {
            bare.remove(start - 1);
            read.pop();
        }
        // Anki's reading covers all since the last space, as in ご飯[ごはん].
        let honorific = ["お", "ご"]
            .into_iter()
            .find(|it| read[covered_from.min(read.len())..] == **it && !before.contains(' '));
        read += honorific.and_then(|it| reading.strip_prefix(it)).unwrap_or(reading);
        rest = inner[reading.len()..].strip_prefix(CLOSING).unwrap_or_default();
        (covered_from, is_found) = (read.len(), true);
    }
    read += rest;
    read.truncate(read.find(OPENING).unwrap_or(read.len()));
    let is_read = is_found && read.contains(is_kana) && !read.contains(is_han);
    ((bare + rest).into(), if is_read { read.trim().into() } else { String::new() })
}
