//! The little that is known of each language's grammar: its small words and its plain endings.

pub(super) mod common_words;
pub(super) mod endings;
pub(super) mod kinship;
pub(super) mod labels;
pub(super) mod separable;

use std::sync::LazyLock;

use hashbrown::HashSet;

use crate::strings::is_among;
use crate::words::language::Language;

/// Languages, and their articles. One that ends in an apostrophe is joined to its noun.
const ARTICLES: [(&str, &str); 12] = [
    ("en", "the a an"),
    ("de gsw", "der die das ein eine"),
    ("fr", "le la les l' un une des"),
    ("es", "el la los las un una unos unas"),
    ("it", "il lo la i gli le l' un uno una un'"),
    ("pt gl", "o a os as um uma"),
    ("ca", "el la els les l' un una"),
    ("nl", "de het een"),
    ("sv", "en ett"),
    ("da no nb nn", "en et ei ein eit"),
    ("el grc", "ο η το οι τα ὁ ἡ τὸ τό"),
    ("hu", "a az"),
];
/// Foreign articles that can begin an English phrase too, as in "die out" and "en route".
const ALSO_ENGLISH: &str = "die i o as de en et um des los las";
/// What stands before a verb in its dictionary form.
const BEFORE_VERBS: &str = "to sich se s' zich att å";

const SHORT_PLACEHOLDERS: &str = "sb sth smb smth sb's s.o s.b s.th jd jdn jdm jds jmd jmdn jmdm \
    etw qn qqn qch qqch algn qc qcn qlcn qlco qlcu";
const LONG_PLACEHOLDERS: &str = "somebody someone something somebody's someone's jemand jemanden \
    jemandem jemandes etwas quelqu'un algo alguien qualcuno qualcosa";

/// Languages, and how their words change. Each rule is what a word ends with, a colon, and what
/// may take its place. Most clues of foreign words are English, so these rules stop short of
/// turning "rosa" into "rose".
const INFLECTIONS: [(&str, &str); 11] = [
    (
        "en",
        ": s es ed ing er ers est ly; e: ed er ers est ing; y: ies ied ier iest ily; ie: ying; \
         f: ves; fe: ves; man: men",
    ),
    ("de gsw", ": e en er ern es em n s nen; en: e t et st te ten"),
    ("nl", ": e en s je; en: t"),
    ("fr", ": s x e es; al: aux; er: ent ez ons ait"),
    ("es pt gl ca", ": s es; o: a as; z: ces; ar: amos ando ado; er: emos; ir: imos"),
    ("it", "o: a i; ca: che; ga: ghe; are: iamo ato; ere: iamo; ire: iamo ito"),
    ("sv da no nb nn", ": en et n t ar er or na ene arna erna; a: or ade"),
    ("pl cs sk sl hr", ": a y i u em ami ów; a: y i ę ą u ou ami; o: a u em; y: a e; ý: á é"),
    (
        "ru uk be bg",
        ": а ы и і у е ом ов ами; а: ы и і у е ой ами; я: и ю е ей; о: а у е ом; ь: и я ю ем; \
         ый: ая ое ые; ий: ая ое ие; ть: л ла ли ю ет ют",
    ),
    ("el", "ος: ο ου οι ους; α: ας ες; η: ης ες; ο: ου α; ω: ει εις ουμε ουν"),
    ("tr az", ": lar ler ı i u ü da de dan den ın in"),
];
/// Languages, and the small words that they write as the start of the next.
const PREFIXES: [(&str, &str); 2] = [("ar", "ال و ب ل لل وال بال"), ("he", "ה ו ב ל מ ש וה")];

/// What a table of languages has for `language`, or nothing.
pub(super) fn row_for(language: &Language, table: &[(&str, &'static str)]) -> &'static str {
    table.iter().find(|(codes, _)| is_among(language.code(), codes)).map_or("", |(_, row)| row)
}

/// Whether `word` is an article. A list that names no language counts as English, so there those
/// of every language count.
pub(crate) fn is_article(word: &str, language: &Language) -> bool {
    static ALL: LazyLock<HashSet<&str>> =
        LazyLock::new(|| ARTICLES.iter().flat_map(|(_, articles)| articles.split(' ')).collect());
    let word = language.fold(word);
    ALL.contains(&*word) && (language.is_english() || is_among(&word, row_for(language, &ARTICLES)))
}

/// Whether `word` is an article, or what stands before a verb.
pub(super) fn is_leading_word(word: &str, language: &Language) -> bool {
    is_article(word, language) || is_among(&language.fold(word), BEFORE_VERBS)
}

/// `text` without its article, if it has one.
pub(super) fn after_article<'a>(text: &'a str, language: &Language) -> Option<&'a str> {
    let (first, rest) = first_word(text)?;
    let may_be_english = language.is_english()
        && is_among(&first.to_lowercase(), ALSO_ENGLISH)
        && !(first.starts_with(char::is_lowercase) && rest.starts_with(char::is_uppercase));
    (is_article(&first, language) && !may_be_english).then_some(rest)
}

/// `text` without its article, `to` or reflexive.
pub(super) fn headword<'a>(text: &'a str, language: &Language) -> &'a str {
    let first = first_word(text).filter(|(first, _)| is_leading_word(first, language));
    first.map_or(text, |(_, rest)| rest)
}

/// The first of several words, with its apostrophe if it ends in one, and the rest.
pub(super) fn first_word(text: &str) -> Option<(String, &str)> {
    let (first, rest) = text.split_once([' ', '\'', '’', 'ʼ'])?;
    let apostrophe = if text[first.len()..].starts_with(' ') { "" } else { "'" };
    (!rest.is_empty()).then(|| (format!("{first}{apostrophe}"), rest.trim_start()))
}

/// Whether `word` is `sb`, `sb/sth` or their like; with `in_full`, `somebody` is one too.
pub(super) fn is_placeholder(word: &str, in_full: bool) -> bool {
    word.split('/').map(|part| part.trim_end_matches('.')).all(|part| {
        is_among(part, SHORT_PLACEHOLDERS) || (in_full && is_among(part, LONG_PLACEHOLDERS))
    })
}

/// The plain inflections of a lower-case word, and some that look like them.
pub(super) fn inflections(word: &str, language: &Language) -> Vec<String> {
    let prefixes = row_for(language, &PREFIXES).split_whitespace();
    let mut forms: Vec<_> = prefixes.map(|prefix| format!("{prefix}{word}")).collect();
    for rule in row_for(language, &INFLECTIONS).split("; ") {
        let Some((old, endings)) = rule.split_once(": ") else { continue };
        let Some(stem) = word.strip_suffix(old).filter(|stem| !stem.is_empty()) else { continue };
        for ending in endings.split(' ') {
            // "bed" is no form of "be", while "goes" is one of "go".
            if word.chars().count() < 3 && !(word.len() == 2 && is_among(ending, "es ing")) {
                continue;
            }
            let may_double = language.is_english() && old.is_empty() && ending.len() > 1;
            let doubled = doubled_consonant(word).filter(|_| may_double);
            forms.extend(doubled.map(|last| format!("{stem}{last}{ending}")));
            // "visited" does not double, but a word of one syllable must: "cater" is no "cat".
            if doubled.is_none() || word.matches(is_vowel).count() > 1 || is_among(ending, "ly es")
            {
                forms.push(format!("{stem}{ending}"));
            }
        }
    }
    forms
}

/// The last letter of an English word, if it may be doubled before an ending.
fn doubled_consonant(word: &str) -> Option<char> {
    let mut letters = word.chars().rev();
    let (last, vowel, before) = (letters.next()?, letters.next()?, letters.next()?);
    (!is_vowel(before) && is_vowel(vowel) && !"aeiouwxy".contains(last)).then_some(last)
}

fn is_vowel(c: char) -> bool {
    "aeiou".contains(c)
}
