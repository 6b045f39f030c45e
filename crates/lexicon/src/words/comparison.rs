//! Where a typed answer differs from the nearest right one.

use serde::Serialize;
use similar::{Algorithm, DiffTag, capture_diff_slices};
use ts_rs::TS;
use unicode_segmentation::UnicodeSegmentation;

use super::entry::Entry;
use super::judge::Marking;
use super::language::Language;
use super::letters::tidy;
use super::writing::{is_punctuation, standard};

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
    /// `typed` lined up cluster by cluster with the word, or with another answer that it nearly is.
    pub fn compare(&self, typed: &str, language: &Language, marking: Marking) -> Comparison {
        let key = |cluster: &str| match marking {
            Marking::Ordinary => standard(&language.fold(cluster)),
            Marking::Strict => standard(cluster),
        };
        let typed = tidy(typed);
        let beside = |answer: &String| {
            let pairs = line_up(&typed, answer, key);
            let faults = pairs.iter().filter(|(fit, ..)| *fit != Fit::Right).count();
            (
                faults,
                Comparison {
                    answer: answer.clone(),
                    stretches: stretches(&pairs),
                    explanation: None,
                },
            )
        };
        let nearer = |one: (usize, _), other: (usize, _)| if other.0 < one.0 { other } else { one };
        let is_meant = |(faults, other): &(usize, Comparison)| {
            faults * 2 <= other.answer.graphemes(true).count()
        };
        self.also.iter().map(beside).filter(is_meant).fold(beside(&self.word), nearer).1
    }
}

/// A fit, a typed cluster and a cluster of the answer.
type Pair<'a> = (Fit, &'a str, &'a str);

fn line_up<'a>(typed: &'a str, answer: &'a str, key: impl Fn(&str) -> String) -> Vec<Pair<'a>> {
    let [typed, answer] = [typed, answer].map(|text| text.graphemes(true).collect::<Vec<_>>());
    let [typed_keys, answer_keys] = [&typed, &answer].map(|text| {
        text.iter().take(MOST_COMPARED).map(|cluster| key(cluster)).collect::<Vec<_>>()
    });
    let mut changes: Vec<_> = capture_diff_slices(Algorithm::Myers, &typed_keys, &answer_keys)
        .iter()
        .map(|change| change.as_tag_tuple())
        .collect();
    changes.push((
        DiffTag::Replace,
        typed_keys.len()..typed.len(),
        answer_keys.len()..answer.len(),
    ));

    let is_idle = |cluster: &&str| cluster.chars().all(is_punctuation);
    let mut pairs = Vec::new();
    for (tag, from, to) in changes {
        let (from, to) = (&typed[from], &answer[to]);
        if tag == DiffTag::Equal {
            pairs.extend(from.iter().zip(to).map(|(typed, answer)| (Fit::Right, *typed, *answer)));
            continue;
        }
        let unmatched = |fit, cluster| if is_idle(cluster) { Fit::Right } else { fit };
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
            ("der Hund", "die Hund", "d[Extra i>]e[Missing >r] Hund"),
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
