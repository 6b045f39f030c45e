//! Whether several words are forms of one.

use std::sync::LazyLock;

use hashbrown::HashMap;

use super::common_words::{Class, CommonWords};
use super::endings::with_each_ending;
use super::separable::is_particle_of;
use super::{headword, inflections};
use crate::strings::{common_start, ends_with_any, is_among};
use crate::words::language::{Language, unaccented};

/// A line has a word, and those of its forms that follow no rule. Most are English verbs.
const IRREGULAR: &str = include_str!("irregular.txt");
/// An English verb keeps its forms after these, as "understand" does.
const PREFIXES: &str = "a be broad for fore in inter mis off out over re un under up with";
const AUXILIARIES: &str =
    "ist hat sind haben is heeft hebben har er has have had a ai est ho ha è he";
const DEGREES: &str = "more most less am plus más più mais più самый более";
const PLURAL_ARTICLES: &str = "die des les los las unos unas i gli le os as els de οι τα";
const FEMININE_ARTICLES: &str = "la l' une una un' a uma η";
/// These have a second spelling that only looks like a form.
const TWO_SPELLINGS: &str = "math toward backward forward afterward upward downward gern allein \
    quizá anyway beside";

/// How sure it is that several words are forms of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Kinship {
    Unlike,
    /// They look alike, as synonyms may.
    Alike,
    /// Their endings differ as those of gender, number or person do.
    Endings,
    /// They are the principal parts of a verb, or the degrees of an adjective.
    Series,
}

/// One of the words, in lower case.
struct Part<'a> {
    /// Its article, `to` or reflexive.
    lead: &'a str,
    words: Vec<&'a str>,
}

/// How `texts` are related. There are two or more, in lower case, with no notes or alternatives.
pub(in crate::words) fn kinship(texts: &[String], language: &Language) -> Kinship {
    let parts: Vec<_> = texts.iter().map(|text| Part::of(text, language)).collect();
    let [first, later @ ..] = &parts[..] else { return Kinship::Unlike };
    if parts.iter().any(|part| part.words.is_empty()) {
        return Kinship::Unlike;
    }
    let heads: Vec<_> = parts.iter().map(Part::head).collect();
    let is_single = parts.iter().all(|part| part.words.len() == 1);
    let all = |is: &dyn Fn(&str, &str) -> bool| later.iter().all(|part| first.goes_to(part, is));
    let differ = later.iter().any(|part| !first.goes_to(part, &|_, _| false));
    let is_irregular = || irregular(heads[0]).is_some() && (differ || parts.len() > 2 || is_single);
    let is_english_form = |word: &str, form: &str| {
        is_irregular_form(word, form)
            || (common_start(word, form) > 0
                && inflections(word, &Language::default()).iter().any(|it| it == form))
    };
    if (all(&is_english_form) && (differ || is_irregular()))
        || later.iter().any(|part| part.is_tense_or_degree_of(first))
        || is_latin_verb(&heads, language)
        || (parts.len() > 2
            && later.iter().all(|part| part.words[1..] == first.words[1..])
            && is_strong_verb(&heads))
    {
        // A bare plural, as in "cat, cats", is no series.
        return if parts.len() > 2 { Kinship::Series } else { first.kinship_as_pair() };
    }
    let is_form =
        |word: &str, form: &str| is_english_form(word, form) || has_ending(word, form, language);
    let common = CommonWords::of(&texts.join(" "), language);
    let subjects = Vec::from_iter(texts.iter().filter_map(|text| {
        let (subject, verb) = text.split_once(' ')?;
        (common.is(Class::Subject, subject) && !verb.contains(' ')).then_some(subject)
    }));
    let is_declined = later.iter().all(|part| first.changes_article_to(part));
    if (all(&is_form) && (differ || is_declined))
        || (is_declined && all(&|word, form| share_stem(word, form, [3, 4])))
        || (parts.len() > 2 && is_single && are_one_stem(&heads))
        || (subjects.len() == texts.len() && !subjects[1..].contains(&subjects[0]))
    {
        return first.kinship_as_pair();
    }
    let looks_like = |head: &&&str| {
        let [one, other] = [heads[0], head.strip_prefix("ge").unwrap_or(head)].map(consonants);
        common_start(&one, &other) > usize::from(heads.len() == 2)
            || common_start(heads[0], head) > 1
    };
    if heads[1..].iter().filter(looks_like).count() * 3 >= later.len() * 2 {
        Kinship::Alike
    } else {
        Kinship::Unlike
    }
}

impl<'a> Part<'a> {
    fn of(text: &'a str, language: &Language) -> Self {
        let head = text.strip_prefix("des ").unwrap_or_else(|| headword(text, language));
        let lead = text[..text.len() - head.len()].trim_end();
        Self { lead, words: head.split_whitespace().collect() }
    }

    /// The word that changes: the first, unless that is an auxiliary.
    fn head(&self) -> &'a str {
        match self.words[..] {
            [first, second, ..] if is_among(first, AUXILIARIES) => second,
            _ => self.words[0],
        }
    }

    fn kinship_as_pair(&self) -> Kinship {
        if is_among(self.words[0], TWO_SPELLINGS) { Kinship::Unlike } else { Kinship::Endings }
    }

    /// Whether each word of `other` is this part's, or by `is_form` a form of it.
    fn goes_to(&self, other: &Self, is_form: &dyn Fn(&str, &str) -> bool) -> bool {
        let fits = |from: usize| {
            let mut pairs = self.words.iter().zip(&other.words[from..]);
            other.words.len() - from <= self.words.len()
                && pairs.all(|(word, form)| word == form || is_form(word, form))
        };
        fits(0) || (other.words.len() > 1 && is_among(other.words[0], AUXILIARIES) && fits(1))
    }

    /// Whether `other` has the article of a plural or a feminine, and this part has not.
    fn changes_article_to(&self, other: &Self) -> bool {
        let lead = other.lead.replace('’', "'");
        !self.lead.is_empty()
            && self.lead != other.lead
            && (is_among(&lead, PLURAL_ARTICLES) || is_among(&lead, FEMININE_ARTICLES))
    }

    /// As "ist gegangen" is of "gehen", "stand auf" of "aufstehen", and "more able" of "able".
    fn is_tense_or_degree_of(&self, first: &Self) -> bool {
        let (base, last) = (first.words[first.words.len() - 1], self.words[self.words.len() - 1]);
        let is_german_verb = base.ends_with('n') && !is_among(first.words[0], AUXILIARIES);
        match self.words[..] {
            [_] => false,
            [opener, ..] if is_among(opener, DEGREES) && first.words.len() == 1 => {
                last == base || (opener == "am" && last.ends_with("ten"))
            }
            [opener, ..] if is_among(opener, "ist hat sind haben is heeft hebben har") => {
                (is_german_verb || opener == "har")
                    && last.ends_with(['n', 't', 'd'])
                    && (last.contains("ge") || common_start(base, last) > 1)
            }
            _ => is_german_verb && is_particle_of(last, base),
        }
    }
}

/// The prefix of `word` and the listed forms of the rest, if it is irregular.
fn irregular(word: &str) -> Option<(&str, &'static str)> {
    static FORMS: LazyLock<HashMap<&str, &str>> = LazyLock::new(|| {
        IRREGULAR.lines().map(|line| line.split_once(' ').unwrap_or((line, ""))).collect()
    });
    let mut prefixes = [""].into_iter().chain(PREFIXES.split(' '));
    prefixes.find_map(|prefix| Some((prefix, *FORMS.get(word.strip_prefix(prefix)?)?)))
}

fn is_irregular_form(word: &str, form: &str) -> bool {
    irregular(word).is_some_and(|(prefix, forms)| {
        form.strip_prefix(prefix).is_some_and(|form| is_among(form, forms))
    })
}

/// Whether an ending, an umlaut or a verb's aspect makes `form` of `word`.
fn has_ending(word: &str, form: &str, language: &Language) -> bool {
    let without_umlauts = |text: &str| text.replace('ä', "a").replace('ö', "o").replace('ü', "u");
    let (plain_word, plain_form) = (unaccented(word), unaccented(form));
    if plain_word == plain_form {
        return without_umlauts(form) == word;
    }
    if common_start(&plain_word, &plain_form) == 0 && form.is_ascii() && !form.ends_with(word) {
        return false;
    }
    let mut known = with_each_ending(word, language).into_iter().chain(inflections(word, language));
    let is_slavic_verb = |verb| ends_with_any(verb, "ть ти ться ć");
    let is_aspect = is_slavic_verb(word)
        && is_slavic_verb(form)
        && (form.ends_with(word) || share_stem(word, form, [5, 4]));
    // Many English words differ only in their last letters, and many have two spellings.
    let may_guess = !language.is_english() || !word.is_ascii() || !form.is_ascii();
    let is_genitive = form.ends_with("is")
        && (language.code() == "la" || word.ends_with(['x', 'o']) || word.ends_with("us"))
        && (common_start(word, form) > 1 && !word.ends_with("is"));
    known.any(|known| unaccented(&known) == plain_form)
        || is_aspect
        || is_genitive
        || is_conjugated(word, form, language)
        || (may_guess && share_stem(word, form, [2, 3]) && !end_alike(word, form))
}

/// Whether `word` is an infinitive, and `form` starts like it and is none, as a synonym would be.
fn is_conjugated(word: &str, form: &str, language: &Language) -> bool {
    let [infinitives, others] = match language.code() {
        "fr" => ["er ir re", "u û is it rt nt é i"],
        "es" | "pt" | "gl" => ["ar er ir", "o e é í ó i"],
        "it" => ["are ere ire rre", "o"],
        "de" | "nl" => ["en", "t"],
        _ => return false,
    };
    common_start(word, form) > 0
        && form.len() <= word.len() + 2
        && ends_with_any(word, infinitives)
        && ends_with_any(form, others)
        && !ends_with_any(form, infinitives)
}

/// Whether they start alike, and have at most so many letters after that.
fn share_stem(word: &str, form: &str, most: [usize; 2]) -> bool {
    let [word, form] = [word, form].map(unaccented);
    let stem = common_start(&word, &form);
    stem > 2 && word.chars().count() - stem <= most[0] && form.chars().count() - stem <= most[1]
}

/// As in "parler, parle, parlé", but not in "aufhören, aufgeben, aufhalten".
fn are_one_stem(words: &[&str]) -> bool {
    words[1..].iter().all(|form| share_stem(words[0], form, [3, 5]))
        && !words[1..].iter().all(|form| end_alike(words[0], form))
}

/// As in "amo, amare, amavi, amatum" and "sequor, sequi, secutus sum".
fn is_latin_verb(words: &[&str], language: &Language) -> bool {
    let [present, infinitive, ..] = words else { return false };
    let is_active = present.ends_with(['o', 'ō']) && infinitive.ends_with("re");
    let is_deponent = present.ends_with("or") && infinitive.ends_with(['i', 'ī']);
    let infinitive = unaccented(infinitive);
    let stem = common_start(&unaccented(present), &infinitive);
    // Only the infinitive's ending may be written, as in "capiō, ere, cēpī".
    let is_shortened = words.len() > 2 && is_among(&infinitive, "are ere ire ari eri iri");
    (language.is_english() || language.code() == "la")
        && (is_active || is_deponent)
        && (stem > 0 && stem + 2 >= present.chars().count() || is_shortened)
}

/// Whether three or more words change as Germanic verbs do: "beginnen, begann, begonnen".
fn is_strong_verb(words: &[&str]) -> bool {
    let [base, middle @ .., last] = words else { return false };
    let is_infinitive = |word: &&str| ends_with_any(word, "en ern eln");
    let stem = consonants(base.strip_suffix("en").unwrap_or(base));
    let has_stem = |word: &&str| stem.chars().count() > 1 && consonants(word).starts_with(&stem);
    let is_participle = last.ends_with(['n', 't', 'd'])
        && [&**last, &last.replacen("ge", "", 1)].iter().any(|it| common_start(base, it) > 0);
    let is_past = |word: &&str| !is_infinitive(word) || word.ends_with("ien");
    let starts_alike = |word: &&str| common_start(base, word) > 0;
    let is_german = base.ends_with('n')
        && (is_infinitive(base) || last.starts_with("ge"))
        && is_participle
        && middle.iter().any(is_past)
        && (middle.iter().all(starts_alike) || last.contains("ge"));
    let changes_vowel = (base.ends_with(['a', 'e']) || is_infinitive(base))
        && words[1..].iter().all(|word| has_stem(word) && starts_alike(word))
        && middle.iter().any(|word| consonants(word) == stem && !end_alike(base, word));
    is_german
        || changes_vowel
        || (middle.last() == Some(last) && (last != base || middle.len() == 1))
}

fn consonants(word: &str) -> String {
    unaccented(word).replace(['a', 'e', 'i', 'o', 'u', 'y', 'ø', 'æ'], "")
}

fn end_alike(one: &str, other: &str) -> bool {
    one.chars().rev().take(2).eq(other.chars().rev().take(2))
}
