//! Whether commas, dashes or slashes part an entry into forms or synonyms, or leave it a sentence.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use serde::{Deserialize, Serialize};
use text::t;
use ts_rs::TS;

use super::brackets::{outside_brackets, step};
use super::notes::ENDING_MARKS;
use super::slashes::by_slashes;
use crate::strings::{is_among, starts_with_any};
use crate::words::grammar::common_words::{Class, CommonWords};
use crate::words::grammar::headword;
use crate::words::grammar::kinship::{Kinship, kinship};
use crate::words::language::{Language, unaccented};
use crate::words::letters::has_letter;

/// What the parts of an entry are, if they are no sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Commas {
    /// Forms of one word, as in "go, went, gone". All are asked for, in order.
    Forms,
    /// Words of one meaning, as in "quick, fast". Each is a right answer.
    Synonyms,
}

impl Commas {
    /// `forms` or `synonyms`.
    pub fn parse(text: &str) -> Result<Self, String> {
        match text.trim().to_lowercase().as_str() {
            "forms" => Ok(Self::Forms),
            "synonyms" => Ok(Self::Synonyms),
            _ => Err(t!(list_give_commas)),
        }
    }

    /// What a header or a heading says that they are, as "Irregular verbs" and "Synonyms" do.
    pub(crate) fn named_in(heading: &str) -> Option<Self> {
        let heading = unaccented(heading);
        let words =
            Vec::from_iter(heading.split(|c: char| !c.is_alphabetic()).filter(|it| !it.is_empty()));
        let count = |starts| words.iter().filter(|word| starts_with_any(word, starts)).count();
        // "Forms of transport" names none.
        let is_just_forms = count("form") == 1 && words.len() == 1 + count("verb word all noun");
        if count("synonym sinonim синоним") > 0 {
            Some(Self::Synonyms)
        } else {
            let says_forms =
                count(SERIES) > 0 || count(FORM_NAMES) > 1 || heading.contains("principal parts");
            (says_forms || is_just_forms).then_some(Self::Forms)
        }
    }
}

/// How the words start that name a list of forms.
const SERIES: &str = "irregul irregol unregelm onregelm неправильн nieregular stammform verbform \
    plural pluriel comparativ komparativ conjug konjug paradigm";
/// How the names of single forms start.
const FORM_NAMES: &str = "infiniti present prasens past preterit prateritum perfe particip partizip \
    singul mascul maskul femin nominati geniti superlati positiv";
/// Words that make a sentence of the word beside them, as in "no, thanks".
const CIVILITIES: &str = "please thanks oh sir madam danke bitte merci monsieur madame gracias señor \
    señora grazie obrigado спасибо";
/// No word has more forms in one entry.
const MOST_PARTS: usize = 12;
/// No form or synonym has more words.
const LONGEST_PART: usize = 5;

/// An entry that commas, dashes or slashes part into words.
pub(super) struct Parted<'a> {
    pub(super) parts: Vec<&'a str>,
    /// `None` for a phrase that is right only whole.
    pub(super) commas: Option<Commas>,
    pub(super) evidence: Evidence,
}

/// What one entry shows, by which a list's other entries can be told.
#[derive(Clone, Copy)]
pub(crate) struct Evidence {
    pub(crate) kinship: Kinship,
    pub(crate) parts: usize,
    /// The same for entries whose first and last parts have the same articles. `None` where the
    /// forms of words would surely have been known.
    pub(crate) articles: Option<u64>,
}

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Comma,
    Dash,
    /// A slash or a hyphen, which as a rule mean something else.
    Other,
}

impl<'a> Parted<'a> {
    /// `None` for a single word or a sentence. `given` is what the list or its owner says of commas.
    pub(super) fn of(text: &'a str, language: &Language, given: Option<Commas>) -> Option<Self> {
        let (mark, parts) = split(text)?;
        let bare = |part: &&str| {
            let first = by_slashes(outside_brackets(part).trim(), language).swap_remove(0);
            language.fold(first.trim_matches(['.', '*', ' '])).into_owned()
        };
        let bare: Vec<_> = parts.iter().map(bare).collect();
        let heads: Vec<_> = bare.iter().map(|part| headword(part, language)).collect();
        let is_word = |head: &&str| {
            has_letter(head)
                && !head.starts_with(ENDING_MARKS)
                && head.split(' ').count() <= LONGEST_PART
        };
        let has_capital = text.starts_with(char::is_uppercase);
        let is_exclaimed = text.ends_with(['!', '?', '。', '！', '？', '؟']);
        if !heads.iter().all(is_word) || is_exclaimed || (has_capital && text.ends_with('.')) {
            return None;
        }
        let kinship = kinship(&bare, language);
        let is_forms =
            kinship >= if mark == Mark::Other { Kinship::Series } else { Kinship::Endings };
        let is_prose = text.ends_with('.')
            || text.starts_with("I ")
            || heads.iter().any(|head| is_among(head, CIVILITIES))
            || (has_capital
                && given.is_none()
                && parts.iter().any(|it| it.starts_with(char::is_lowercase)));
        let is_doubtful = mark == Mark::Other && kinship != Kinship::Alike;
        if !is_forms && (is_prose || is_doubtful) {
            return None;
        }
        let commas = match given {
            Some(Commas::Synonyms) if mark != Mark::Comma && !is_forms => None,
            Some(given) => Some(given),
            None if is_forms => Some(Commas::Forms),
            None => (mark == Mark::Comma && are_synonyms(&bare, &heads, language))
                .then_some(Commas::Synonyms),
        };
        let lead = |at: usize| &bare[at][..bare[at].len() - heads[at].len()];
        let leads = [lead(0), lead(parts.len() - 1)];
        let is_english =
            language.is_english() && text.is_ascii() && matches!(leads[1], "" | "to " | "the ");
        let articles =
            (!is_english).then(|| BuildHasherDefault::<DefaultHasher>::new().hash_one(leads));
        Some(Self { evidence: Evidence { kinship, parts: parts.len(), articles }, parts, commas })
    }
}

/// Whether each part could stand for the whole, as those of "first come, first served" cannot.
fn are_synonyms(parts: &[String], heads: &[&str], language: &Language) -> bool {
    let common = CommonWords::of(&parts.join(" "), language);
    let is_one_term = |(part, head): (&String, &&str)| match head.split_once(' ') {
        None => true,
        Some((_, particle)) => {
            part.starts_with("to ")
                || (common.is(Class::Preposition, particle) && !particle.contains(' '))
        }
    };
    let is_proverb = parts.iter().all(|part| part.starts_with("the "))
        && heads.iter().all(|head| {
            is_among(head, "more less sooner later better merrier bigger harder fewer")
        });
    parts.iter().zip(heads).all(is_one_term) && !is_proverb
}

/// The parts of `text`, at the kind of mark that comes first outside its brackets.
fn split(text: &str) -> Option<(Mark, Vec<&str>)> {
    const KINDS: [(Mark, &[&str]); 5] = [
        (Mark::Comma, &[",", ";", "，", "、", "،"]),
        (Mark::Dash, &[" - ", " – ", " — ", " → ", " > "]),
        (Mark::Other, &[" / "]),
        (Mark::Other, &["/"]),
        (Mark::Other, &["-", "–", "—"]),
    ];
    let parted = |&(mark, signs): &(Mark, &[&str])| {
        signs.iter().find(|sign| text.contains(**sign))?;
        let (mut parts, mut start, mut open) = (Vec::new(), 0, 0);
        for (at, c) in text.char_indices() {
            open += step(c);
            let sign = signs
                .iter()
                .find(|sign| open == 0 && at >= start && text[at..].starts_with(**sign));
            if let Some(sign) = sign {
                parts.push(text[start..at].trim());
                start = at + sign.len();
            }
        }
        parts.push(text[start..].trim());
        let fewest = if mark == Mark::Other { 3 } else { 2 };
        (fewest..=MOST_PARTS).contains(&parts.len()).then_some((mark, parts))
    };
    // A slash with no spaces may stand within the first part, as in "burn/t, burnt".
    let first = KINDS[..3].iter().filter_map(parted).min_by_key(|(_, parts)| parts[0].len());
    first.or_else(|| KINDS[3..].iter().find_map(parted))
}
