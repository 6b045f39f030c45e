//! Where a typed answer differs from the nearest right one.

use serde::Serialize;
use similar::{Algorithm, DiffOp, DiffTag, capture_diff_slices};
use text::t;
use ts_rs::TS;
use unicode_segmentation::UnicodeSegmentation;

use super::entry::Entry;
use super::forms;
use super::grammar::common_words::{Class, CommonWords};
use super::grammar::{after_article, first_word, is_article};
use super::judge::Marking;
use super::language::Language;
use super::letters::tidy;
use super::matching::{Match, Matcher, Rules};
use super::writing::{Leniency, is_punctuation, standard, without_final_forms};

/// Clusters beyond these are not lined up, which takes time by the square of their number.
const MOST_COMPARED: usize = 200;

/// A typed answer beside the right answer that is nearest to it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Comparison {
    /// That right answer.
    pub answer: String,
    /// Both texts, cut where their fit changes.
    pub stretches: Vec<Stretch>,
    /// A sentence to tell in place of the faults letter by letter, as for a wrong article.
    pub explanation: Option<String>,
}

/// A part of what was typed, and the part of the answer that it stands for. Either may be empty.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Stretch {
    /// How the two compare.
    pub fit: Fit,
    /// What was typed.
    pub typed: String,
    /// What the answer has.
    pub answer: String,
}

/// How a part of a typed answer compares with the right one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Fit {
    /// The same, as far as counts.
    Right,
    /// Other letters were typed.
    Wrong,
    /// Nothing was typed for it.
    Missing,
    /// The answer has nothing here.
    Extra,
    /// Two letters were typed in the wrong order.
    Swapped,
}

impl Entry {
    /// `typed` lined up with the word, or with another answer that it nearly is. An article or a
    /// form is right or wrong as a whole; other text is lined up cluster by cluster.
    pub fn compare(&self, typed: &str, language: &Language, marking: Marking) -> Comparison {
        let rules = Rules { language, is_strict: marking == Marking::Strict, gaps_count: true };
        let typed = tidy(typed);
        if let Some(comparison) = self.by_forms(&typed, rules) {
            return comparison;
        }
        let beside = |answer: &String| beside(&typed, answer, rules);
        let nearer = |one: (usize, _), other: (usize, _)| if other.0 < one.0 { other } else { one };
        let is_meant = |(faults, other): &(usize, Comparison)| {
            faults * 2 <= other.answer.graphemes(true).count()
        };
        let reading = Some(&self.reading).filter(|it| !it.is_empty() && !rules.is_strict);
        let others = self.also.iter().chain(reading).map(beside).filter(is_meant);
        others.fold(beside(&self.word), nearer).1
    }

    /// `None` if the word has no forms that can be found in it.
    fn by_forms(&self, typed: &str, rules: Rules) -> Option<Comparison> {
        let (answer, count) = (self.word.clone(), self.forms.len());
        let places = forms::places_in(&answer, &self.forms)
            .filter(|_| (1..=forms::MOST_FORMS).contains(&count))?;
        let Some(given) = forms::typed_places(typed, &self.forms) else {
            let stretches = vec![Stretch::of(Fit::Wrong, typed, &answer)];
            let explanation = Some(t!(marking_all_forms, count));
            return Some(Comparison { answer, stretches, explanation });
        };
        let is_form =
            |typed: &str, at| forms::fit_one(self, at, typed, rules) == Some(Match::Exact);
        let (mut stretches, mut faults, mut ends) = (Vec::new(), Vec::new(), (0, 0));
        for (at, (own, place)) in given.iter().zip(places).enumerate() {
            let (text, form) = (&typed[own.clone()], &self.forms[at]);
            let is_right = is_form(text, at);
            let (typed_gap, gap) = (&typed[ends.0..own.start], &answer[ends.1..place.start]);
            stretches.push(Stretch::of(Fit::Right, typed_gap, gap));
            stretches.push(Stretch::of(if is_right { Fit::Right } else { Fit::Wrong }, text, form));
            if !is_right {
                faults.push(t!(marking_wrong_form, number = at + 1, form, typed = text));
            }
            ends = (own.end, place.end);
        }
        stretches.push(Stretch::of(Fit::Right, &typed[ends.0..], &answer[ends.1..]));
        stretches.retain(|stretch| !(stretch.typed.is_empty() && stretch.answer.is_empty()));
        let is_given = |at| given.iter().any(|own| is_form(&typed[own.clone()], at));
        let explanation = match faults.len() {
            2.. if (0..count).all(is_given) => Some(t!(marking_forms_order)),
            wrong if wrong == 0 || wrong == count => None,
            _ => Some(text::sentences(faults)),
        };
        Some(Comparison { answer, stretches, explanation })
    }
}

impl Stretch {
    fn of(fit: Fit, typed: &str, answer: &str) -> Self {
        Self { fit, typed: typed.into(), answer: answer.into() }
    }
}

/// `typed` beside one answer, and the number of its faults.
fn beside(typed: &str, answer: &str, rules: Rules) -> (usize, Comparison) {
    let language = rules.language;
    let leniency = Leniency::between(typed, answer, language);
    let key = |text: &str| {
        let text = leniency.apply(standard(text, language));
        if rules.is_strict { text } else { language.fold(&text).into() }
    };
    let articles = wrong_article(typed, answer, language);
    let [own, right] = articles.unwrap_or_default();
    let (rest, noun) = (&typed[own.len()..], &answer[right.len()..]);
    let pairs = line_up(rest, noun, key);
    let faults = pairs.iter().filter(|(fit, ..)| *fit != Fit::Right).count();
    let mut stretches = stretches(&pairs);
    stretches.splice(..0, articles.map(|_| Stretch::of(Fit::Wrong, own, right)));
    let is_noun =
        |typed: &str, noun: &str| Matcher::new(typed, rules).fit(noun) == Some(Match::Exact);
    let [plain_typed, plain_answer] = [typed, answer].map(|text| without_final_forms(&key(text)));
    let explanation = if articles.is_some() {
        is_noun(rest, noun).then(|| t!(marking_wrong_article, article = right, typed = own))
    } else {
        let (typed, answer) = (key(typed), key(answer));
        let mut letters = typed.chars().zip(answer.chars());
        let wrong =
            letters.find(|(own, right)| own != right).filter(|_| plain_typed == plain_answer);
        wrong.map(|(typed, letter)| {
            t!(marking_final_letter, is_final = letter < typed, letter, typed)
        })
    };
    let comparison = Comparison { answer: answer.into(), stretches, explanation };
    (faults + usize::from(articles.is_some()), comparison)
}

/// The articles that `typed` and `answer` start with, if both have one and they differ.
fn wrong_article<'a>(typed: &'a str, answer: &'a str, language: &Language) -> Option<[&'a str; 2]> {
    let right = answer[..answer.len() - after_article(answer, language)?.len()].trim_end();
    let (own, rest) = first_word(typed)?;
    let is_determiner =
        is_article(&own, language) || CommonWords::of(answer, language).is(Class::Determiner, &own);
    let differs = language.fold(&own) != language.fold(&standard(right, language));
    (is_determiner && differs).then(|| [typed[..typed.len() - rest.len()].trim_end(), right])
}

/// A fit, a typed cluster and a cluster of the answer.
type Pair<'a> = (Fit, &'a str, &'a str);

fn line_up<'a>(typed: &'a str, answer: &'a str, key: impl Fn(&str) -> String) -> Vec<Pair<'a>> {
    let [typed, answer] = [typed, answer].map(|text| text.graphemes(true).collect::<Vec<_>>());
    let [typed_keys, answer_keys] = [&typed, &answer].map(|text| {
        text.iter().take(MOST_COMPARED).map(|cluster| key(cluster)).collect::<Vec<_>>()
    });
    let changes = capture_diff_slices(Algorithm::Myers, &typed_keys, &answer_keys);
    let rest = (DiffTag::Replace, typed_keys.len()..typed.len(), answer_keys.len()..answer.len());

    let is_ignored = |cluster: &&str| cluster.chars().all(is_punctuation);
    let mut pairs = Vec::new();
    for (tag, from, to) in changes.iter().map(DiffOp::as_tag_tuple).chain([rest]) {
        let (from, to) = (&typed[from], &answer[to]);
        if tag == DiffTag::Equal {
            pairs.extend(from.iter().zip(to).map(|(typed, answer)| (Fit::Right, *typed, *answer)));
            continue;
        }
        let unmatched = |fit, cluster| if is_ignored(cluster) { Fit::Right } else { fit };
        pairs.extend(from.iter().map(|typed| (unmatched(Fit::Extra, typed), *typed, "")));
        pairs.extend(to.iter().map(|answer| (unmatched(Fit::Missing, answer), "", *answer)));
    }
    for at in 2..pairs.len() {
        if let [first, (Fit::Right, ..), last] = pairs[at - 2..=at]
            && matches!((first.0, last.0), (Fit::Extra, Fit::Missing) | (Fit::Missing, Fit::Extra))
            && key(first.1) + &key(first.2) == key(last.1) + &key(last.2)
        {
            pairs[at - 2..=at].iter_mut().for_each(|pair| pair.0 = Fit::Swapped);
        }
    }
    pairs
}

fn stretches(pairs: &[Pair]) -> Vec<Stretch> {
    let is_unmatched = |pair: &Pair| matches!(pair.0, Fit::Extra | Fit::Missing);
    let stretch = |pairs: &[Pair]| Stretch {
        fit: if pairs.iter().all(|pair| pair.0 == pairs[0].0) { pairs[0].0 } else { Fit::Wrong },
        typed: pairs.iter().map(|pair| pair.1).collect(),
        answer: pairs.iter().map(|pair| pair.2).collect(),
    };
    // What quite another word has in common with the answer is chance, and teaches nothing.
    let shared = pairs.iter().filter(|pair| !is_unmatched(pair)).count();
    let [typed, answer] = [Fit::Missing, Fit::Extra]
        .map(|lacking| pairs.iter().filter(|pair| pair.0 != lacking).count());
    if shared * 2 < typed.min(answer) {
        return vec![stretch(pairs)];
    }
    pairs.chunk_by(|a, b| a.0 == b.0 || (is_unmatched(a) && is_unmatched(b))).map(stretch).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn compared(cell: &str, typed: &str, marking: Marking) -> Comparison {
        Entry::parse(cell, &Language::default()).compare(typed, &Language::default(), marking)
    }

    fn marked(cell: &str, typed: &str, marking: Marking) -> String {
        let mark = |Stretch { fit, typed, answer }| match fit {
            Fit::Right => answer,
            fit => format!("[{fit:?} {typed}>{answer}]"),
        };
        compared(cell, typed, marking).stretches.into_iter().map(mark).collect()
    }

    #[test]
    fn each_kind_of_fault_is_marked() {
        let cases = [
            ("friend", "freind", "fr[Swapped ei>ie]nd"),
            ("receive", "recieve", "rec[Swapped ie>ei]ve"),
            ("the", "teh", "t[Swapped eh>he]"),
            ("friend", "frend", "fr[Missing >i]end"),
            ("friend", "Friends", "friend[Extra s>]"),
            ("separate", "seperate", "sep[Wrong e>a]rate"),
            ("der Hund", "die Hund", "[Wrong die>der] Hund"),
            ("der Hund", "das Hunt", "[Wrong das>der] Hun[Wrong t>d]"),
            ("go, went, gone", "go goed gone", "go, [Wrong goed>went], gone"),
            ("¿Qué tal?", "qué tel", "¿Qué t[Wrong e>a]l?"),
            ("किताब", "कीताब", "[Wrong की>कि]ताब"),
            ("big / large", "larg", "larg[Missing >e]"),
            ("kitchen", "bathroom", "[Wrong bathroom>kitchen]"),
            ("plant", "plums", "[Wrong plums>plant]"),
            ("garden", "garlic", "gar[Wrong lic>den]"),
            ("bat / cat", "hat", "[Wrong h>b]at"),
            ("large / larga", "larg", "larg[Missing >e]"),
            ("big / large", "la", "[Wrong la>big]"),
            ("adiós / chao", "hola", "[Wrong hola>adiós]"),
            ("cat", "", "[Missing >cat]"),
        ];
        for (cell, typed, expected) in cases {
            assert_eq!(marked(cell, typed, Marking::Ordinary), expected);
        }
        assert_eq!(marked("Hund", "hund", Marking::Strict), "[Wrong h>H]und");
    }

    #[test]
    fn a_wrong_article_form_or_final_letter_is_explained_as_that() {
        for (cell, typed, expected) in [
            ("der Hund", "die Hund", r#"The article is "der", not "die"."#),
            ("l’eau", "la eau", r#"The article is "l’", not "la"."#),
            ("go, went, gone", "go - goed - gone", r#"Form 2 is "went", not "goed"."#),
            ("go, went, gone", "go, gone, went", "The forms are in the wrong order."),
            ("go, went, gone", "goed", "All 3 forms are asked for, in order."),
            (
                "der Hund, die Hunde",
                "der Hund die Hunden",
                r#"Form 2 is "die Hunde", not "die Hunden"."#,
            ),
            ("שלום", "שלומ", r#"A word ends with the final form "ם", not "מ"."#),
            ("καλός", "καλόσ", r#"A word ends with the final form "ς", not "σ"."#),
            ("מים", "םים", r#"Only the end of a word has "ם". Here it is "מ"."#),
            ("der Hund", "die Katze", ""),
        ] {
            let explanation = compared(cell, typed, Marking::Ordinary).explanation;
            assert_eq!(explanation.unwrap_or_default(), expected);
        }
    }

    #[test]
    fn the_stretches_join_to_both_texts_however_long() {
        let mut dice = fastrand::Rng::with_seed(1);
        for length in (0..300).map(|round| round % 9).chain([250, 4_096]) {
            let mut text = |length| {
                (0..length).flat_map(|_| dice.choice(['a', 'b', 'é', '.'])).collect::<String>()
            };
            let (word, typed) = (text(length.min(300) + 1), text(length));
            let parts = compared(&word, &typed, Marking::Ordinary).stretches.into_iter();
            assert_eq!(
                parts.map(|part| (part.typed, part.answer)).collect::<(String, String)>(),
                (typed, word)
            );
        }
    }
}
