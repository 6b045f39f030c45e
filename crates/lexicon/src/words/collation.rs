//! Which texts a language sorts as the same, by Unicode's collation.
//!
//! ICU's own tables would be a sixth of the page. `collation.tsv` has only where they differ from
//! plain decomposed lower case; the test in `collation_table.rs` writes it, and holds it to ICU.

use std::cell::OnceCell;
use std::sync::{LazyLock, OnceLock};

use hashbrown::HashMap;
use icu_normalizer::DecomposingNormalizerBorrowed;

use super::language::Language;

/// Each line has a name, and then texts that are each followed by their key.
const TABLE: &str = include_str!("collation.tsv");
/// A line's rules are read once, since one move of evil mode may judge thousands of words.
static LINES: LazyLock<HashMap<&str, (&str, OnceLock<KeyRules>)>> = LazyLock::new(|| {
    let named = TABLE.lines().filter_map(|line| line.split_once('\t'));
    named.map(|(name, line)| (name, (line, OnceLock::new()))).collect()
});
/// No rule is for more characters than these.
const LONGEST_RULE: usize = 3;

/// What tells two letters apart. Case never does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Strength {
    Letters,
    Accents,
}

/// The key of each text that has a rule.
pub(super) type KeyRules<'a> = HashMap<&'a str, &'a str>;

/// Gives texts their keys.
pub(super) struct Collator {
    language: Language,
    strength: Strength,
    /// The language's own, and then those of all.
    rules: OnceCell<Vec<&'static KeyRules<'static>>>,
}

impl Collator {
    pub(super) fn new(language: &Language, strength: Strength) -> Self {
        Self { language: language.clone(), strength, rules: OnceCell::new() }
    }

    /// The same for texts that sort as the same. That of `ß` starts with that of `s`.
    pub(super) fn key(&self, text: &str) -> String {
        if text.is_ascii() && self.language.is_english() {
            return text.to_ascii_lowercase();
        }
        let rules = self.rules.get_or_init(|| {
            let (code, script) = (self.language.code(), self.language.0.script);
            let rules_for = |tag: &str| rules(&line_name(tag, self.strength));
            let own = script.and_then(|script| rules_for(&format!("{code}-{script}")));
            own.or_else(|| rules_for(code)).into_iter().chain(rules_for("und")).collect()
        });
        key_by(rules, &decomposed(text, &self.language))
    }
}

/// What puts texts in alphabetical order, whatever their case and accents.
pub fn alphabetical(text: &str) -> Vec<usize> {
    let order = LINES.get("order").map_or("", |(line, _)| line);
    let place = |c: char| match c.is_alphabetic() {
        true => 0x11_0000 + order.find(c).unwrap_or(order.len() + c as usize),
        false => c as usize,
    };
    Collator::new(&Language::default(), Strength::Letters).key(text).chars().map(place).collect()
}

pub(super) fn line_name(tag: &str, strength: Strength) -> String {
    format!("{tag}{}", if strength == Strength::Accents { " accents" } else { "" })
}

fn rules(name: &str) -> Option<&'static KeyRules<'static>> {
    let (line, rules) = LINES.get(name)?;
    Some(rules.get_or_init(|| rules_in(line).collect()))
}

fn rules_in(line: &str) -> impl Iterator<Item = (&str, &str)> {
    let mut fields = line.split('\t');
    std::iter::from_fn(move || Some((fields.next()?, fields.next()?)))
}

pub(super) fn decomposed(text: &str, language: &Language) -> String {
    DecomposingNormalizerBorrowed::new_nfkd().normalize(&language.fold(text)).to_lowercase()
}

/// The longest rule that fits is taken, from the first of `rules` that has it. A character with
/// none is its own key.
pub(super) fn key_by(rules: &[&KeyRules], mut text: &str) -> String {
    let mut key = String::new();
    while let Some(first) = text.chars().next() {
        let ends = text.char_indices().take(LONGEST_RULE).map(|(at, c)| at + c.len_utf8());
        let key_of = |part| rules.iter().find_map(|rules| rules.get(part).copied());
        let ruled = ends.filter_map(|end| Some((key_of(&text[..end])?, end))).last();
        let (part, end) = ruled.unwrap_or((&text[..first.len_utf8()], first.len_utf8()));
        key += part;
        text = &text[end..];
    }
    key
}
