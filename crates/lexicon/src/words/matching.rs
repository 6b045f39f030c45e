//! Whether a typed text is one of an entry's answers, or nearly so.

use std::fmt;

use serde::{Deserialize, Serialize};
use text::t;

use super::cell::endings_after_slashes;
use super::collation::{Collator, Strength};
use super::entry::Entry;
use super::furigana::{each_reading, in_hiragana};
use super::grammar::after_article;
use super::language::Language;
use super::script::has_no_accents;
use super::writing::{
    Leniency, has_placeholder, is_final_form, standard, unpunctuated, without_placeholders,
};
use crate::strings::is_among;

/// What keeps an answer from being correct. It is shown as advice, such as "check the accents".
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Slip {
    /// Only accents differ.
    Accents,
    /// Hiragana stand for katakana, or the other way round.
    Kana,
    /// The article is missing.
    Article,
    /// The article is missing, and accents differ.
    Both,
    /// Some of the forms are missing.
    Forms,
}

impl fmt::Display for Slip {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Accents => t!(marking_slip_accents),
            Self::Kana => t!(marking_slip_kana),
            Self::Article => t!(marking_slip_article),
            Self::Both => t!(marking_slip_article_and_accents),
            Self::Forms => t!(marking_slip_forms),
        })
    }
}

/// How well a typed text fits, the best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Match {
    Exact,
    Near(Slip),
}

#[derive(Clone, Copy)]
pub(super) struct Rules<'a> {
    pub(super) language: &'a Language,
    pub(super) is_strict: bool,
    /// Whether spaces and hyphens must be in their places.
    pub(super) gaps_count: bool,
}

/// A typed text, to be held against answers.
pub(super) struct Matcher<'a> {
    typed: String,
    rules: Rules<'a>,
}

impl<'a> Matcher<'a> {
    pub(super) fn new(typed: &str, rules: Rules<'a>) -> Self {
        Self { typed: standard(typed, rules.language), rules }
    }

    /// The best fit with the word, another answer, the reading, or the text as the list wrote it.
    pub(super) fn best_for(&self, entry: &Entry) -> Option<Match> {
        let readings = each_reading(&entry.reading).filter(|_| !self.rules.is_strict);
        let answers = [&entry.word].into_iter().chain(&entry.also).map(String::as_str);
        let fits = answers.chain(readings).filter_map(|answer| self.fit(answer));
        fits.chain(self.fit_as_written(&entry.written)).min()
    }

    /// The brackets of an ending count: without them, "heureux(se)" is a word that nobody wrote.
    fn fit_as_written(&self, written: &str) -> Option<Match> {
        if written.is_empty() {
            return None;
        }
        let slashed = |text| endings_after_slashes(text, self.rules.language);
        Self { typed: slashed(&self.typed), rules: self.rules }.fit(&slashed(written))
    }

    pub(super) fn fit(&self, answer: &str) -> Option<Match> {
        let answer = standard(answer, self.rules.language);
        let leniency = Leniency::between(&self.typed, &answer, self.rules.language);
        let spellings = |text: &str| self.spellings(text, has_placeholder(&answer), leniency);
        let (whole, typed) = (spellings(&answer), spellings(&self.typed));
        let is_typed = |answers: &[String]| answers.iter().any(|answer| typed.contains(answer));
        if is_typed(&whole) {
            return Some(Match::Exact);
        }
        let noun = after_article(&answer, self.rules.language).map(spellings).unwrap_or_default();
        let has_other_kana = |own: &String| {
            !own.is_ascii() && typed.iter().any(|typed| in_hiragana(typed) == in_hiragana(own))
        };
        Some(Match::Near(match () {
            _ if self.differ_in_accents(&whole, &typed) => Slip::Accents,
            _ if whole.iter().any(has_other_kana) => Slip::Kana,
            _ if is_typed(&noun) => Slip::Article,
            _ if self.differ_in_accents(&noun, &typed) => Slip::Both,
            _ => return None,
        }))
    }

    /// What is left of a standard text when all that does not count is gone. Two texts are the
    /// same answer if they have a spelling in common.
    fn spellings(&self, text: &str, placeholders_in_full: bool, leniency: Leniency) -> Vec<String> {
        let Rules { language, is_strict, gaps_count } = self.rules;
        let mut text = leniency.apply(without_placeholders(text, placeholders_in_full));
        if !is_strict {
            text = language.fold(&text).into();
        }
        let mut all = [true, false].map(|parts| unpunctuated(&text, parts)).to_vec();
        if language.is_english() {
            let verb = |text: &String| Some(text.strip_prefix("to ")?.to_owned());
            all.extend(all.iter().filter_map(verb).collect::<Vec<_>>());
        }
        if !gaps_count {
            let closed =
                |text: &String| [text.replace([' ', '-', '״'], ""), text.replace('\'', " ")];
            all.extend(all.iter().flat_map(closed).collect::<Vec<_>>());
        }
        all.retain(|text| !text.is_empty());
        // Most are alike, and evil mode has thousands of words judged in one move.
        all.sort_unstable();
        all.dedup();
        all
    }

    fn differ_in_accents(&self, answers: &[String], typed: &[String]) -> bool {
        if answers.is_empty() {
            return false;
        }
        let language = self.rules.language;
        let loose = Collator::new(language, Strength::Letters);
        let key = |text: &str| {
            let exact = text.matches(|c| has_no_accents(c) || is_final_form(c)).collect::<String>();
            (loose.key(&text.replace(['أ', 'إ', 'آ'], "ا")), exact)
        };
        let typed: Vec<_> = typed.iter().map(|text| key(text)).collect();
        // These write two letters for one where a keyboard lacks it.
        let may_spell_out = is_among(language.code(), "en de gsw da no nb nn sv");
        answers.iter().any(|answer| {
            let is_spelled_out =
                || !answer.is_ascii() && typed.contains(&key(&spelled_out(answer)));
            typed.contains(&key(answer)) || (may_spell_out && is_spelled_out())
        })
    }
}

fn spelled_out(text: &str) -> String {
    let pairs = [('ä', "ae"), ('æ', "ae"), ('ö', "oe"), ('ø', "oe"), ('ü', "ue"), ('å', "aa")];
    pairs.into_iter().fold(text.into(), |text, (letter, pair)| text.replace(letter, pair))
}
