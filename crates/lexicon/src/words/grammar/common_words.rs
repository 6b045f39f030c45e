//! The commonest words of each language, by which the parts of a phrase can be told.

use std::sync::LazyLock;

use hashbrown::HashMap;

use crate::strings::is_among;
use crate::words::language::Language;
use crate::words::writing::is_punctuation;

/// A line has languages, a class and its words. English comes first.
const TABLE: &str = include_str!("common-words.tsv");

/// In the order of each language's lines in the table.
#[derive(Clone, Copy)]
pub(in crate::words) enum Class {
    /// An article, or a word such as "my" or "this".
    Determiner,
    Preposition,
    /// What opens a sentence: "I", "she", "where".
    Subject,
    /// Any other small word: "is", "not", "very".
    Helper,
    Verb,
    /// One that goes with many nouns: "good", "next".
    Adjective,
}

const CLASSES: usize = Class::Adjective as usize + 1;

/// For each word, a bit for each line that has it.
fn lines_with(word: &str) -> u128 {
    static LINES: LazyLock<HashMap<&str, u128>> = LazyLock::new(|| {
        let mut lines = HashMap::new();
        for (at, line) in TABLE.lines().enumerate() {
            for word in line.rsplit('\t').take(1).flat_map(|words| words.split(' ')) {
                *lines.entry(word).or_default() |= 1 << at;
            }
        }
        lines
    });
    let bare = word.trim_matches(|c| is_punctuation(c) || c == '\0');
    let found = match bare.bytes().all(|byte| byte.is_ascii_lowercase()) {
        true => LINES.get(bare),
        false => LINES.get(&*bare.to_lowercase().replace('’', "'")),
    };
    found.copied().unwrap_or(0)
}

/// The common words of one language, if it has any here.
#[derive(Clone, Copy)]
pub(in crate::words) struct CommonWords(Option<usize>);

impl CommonWords {
    /// Those of `language`. A list that names none counts as English, so there it is the language
    /// that knows the most words of `text`.
    pub(in crate::words) fn of(text: &str, language: &Language) -> Self {
        static CODES: LazyLock<Vec<&str>> = LazyLock::new(|| {
            TABLE.lines().step_by(CLASSES).flat_map(|line| line.split('\t').next()).collect()
        });
        if !language.is_english() {
            return Self(CODES.iter().position(|codes| is_among(language.code(), codes)));
        }
        let words: Vec<_> = text.split([' ', '/']).map(lines_with).collect();
        let known = |&at: &usize| words.iter().filter(|&&it| Self(Some(at)).own(it) != 0).count();
        Self((0..CODES.len()).rev().max_by_key(known))
    }

    pub(in crate::words) fn is_english(self) -> bool {
        self.0 == Some(0)
    }

    /// A bit for each class.
    fn own(self, lines: u128) -> u128 {
        self.0.map_or(0, |at| lines >> (at * CLASSES) & ((1 << CLASSES) - 1))
    }

    pub(in crate::words) fn is(self, class: Class, word: &str) -> bool {
        self.own(lines_with(word)) & 1 << class as usize != 0
    }

    /// Whether it is of any class.
    pub(in crate::words) fn knows(self, word: &str) -> bool {
        self.own(lines_with(word)) != 0
    }

    /// Whether it is a word of grammar, which no verb or adjective is.
    pub(in crate::words) fn is_small(self, word: &str) -> bool {
        self.own(lines_with(word)) & ((1 << Class::Verb as usize) - 1) != 0
    }

    /// Whether both are determiners, prepositions or subjects.
    pub(in crate::words) fn are_alike(self, one: &str, other: &str) -> bool {
        self.own(lines_with(one) & lines_with(other)) & ((1 << Class::Helper as usize) - 1) != 0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_language_has_a_line_for_each_class_in_order() {
        let classes = ["determiner", "preposition", "subject", "helper", "verb", "adjective"];
        let named = TABLE.lines().map(|line| line.split('\t').nth(1).unwrap());
        assert!(named.eq(classes.into_iter().cycle().take(TABLE.lines().count())));
        assert!(TABLE.lines().count() <= 128 && TABLE.lines().count().is_multiple_of(CLASSES));
    }
}
