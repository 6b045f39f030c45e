//! The language of a word, which decides its letters and its case.

use std::borrow::Cow;
use std::fmt;
use std::sync::LazyLock;

use hashbrown::HashMap;
use icu_locale_core::subtags::script;
use icu_locale_core::{LanguageIdentifier, langid};
use icu_normalizer::DecomposingNormalizerBorrowed;
use text::t;
use ts_rs::TS;

use crate::as_string::serde_as_string;
use crate::strings::is_among;

const NAMES: &str = include_str!("language-names.tsv");
const CODES: &str = include_str!("language-codes.txt");
/// The codes that a header may use.
const HEADER_CODES: &str = "ar bg ca cs cy da de el en eo es et eu fa fi fr ga gl he hi hr hu is \
    it ja ko la lt lv nb nl nn pl pt ro ru sk sl sq sr sv sw th tr uk ur vi zh ara ces chi cze dan \
    deu dut ell eng fra fre ger gre heb hin hun ita jpn kor lat nld nor pol por ron rus spa swe \
    tha tur ukr vie zho";

/// A language tag, such as `es` or `pt-BR`. The default is English.
#[derive(Clone, Debug, PartialEq, Eq, Hash, TS)]
pub struct Language(#[ts(type = "string")] pub(crate) LanguageIdentifier);

serde_as_string!(Language, Language::parse);

impl Default for Language {
    fn default() -> Self {
        Self(langid!("en"))
    }
}

impl Language {
    /// The language of a name (`Spanish`, `español`), a code (`es`, `spa`, `es-MX`) or a locale
    /// (`es_ES.UTF-8`, `sr@latin`). The error says what to write instead.
    pub fn parse(text: &str) -> Result<Self, String> {
        Self::of_locale(text.trim())
            .or_else(|| Self::of_name(text))
            .or_else(|| Self::of_translated_name(text))
            .ok_or_else(|| t!(list_give_language))
    }

    /// The language that a column's header may name: by name, or by the code of a much-taught
    /// language. Codes that headers use otherwise, such as `id`, `no`, `to` and `cat`, name none.
    ///
    /// `it` and `Polish` are still words, so the caller must see that two cells of the row name
    /// different languages, and that the rows below do not go on naming languages.
    pub(crate) fn named(header: &str) -> Option<Self> {
        let code = header.trim().split(['-', '_']).next()?.to_ascii_lowercase();
        let is_code = is_among(&code, HEADER_CODES);
        // What follows `de` in `de_plural` or `en-route` is no region.
        let by_code = is_code.then(|| Self::of_locale(header.trim())).flatten();
        by_code.filter(|language| language.0.variants.is_empty()).or_else(|| Self::of_name(header))
    }

    /// Its name for the player. A rarer one has its English name, or just its code.
    pub fn name(&self) -> String {
        let english = known(self.code()).and_then(|(_, names)| names.split('\t').next());
        t!(pack_language_name, code = self.code(), name = english.unwrap_or(self.code()))
    }

    /// The language that the interface speaks.
    pub fn spoken() -> Self {
        text::locale().tag.parse().map(Self).unwrap_or_default()
    }

    /// By the name that [`Self::name`] gives it.
    fn of_translated_name(text: &str) -> Option<Self> {
        let wanted = unaccented(text.trim());
        let mut codes = languages().filter_map(|(codes, _)| codes.split(' ').next());
        let is_meant =
            |code: &&str| unaccented(&t!(pack_language_name, code, name = "?")) == wanted;
        codes.find(is_meant).filter(|_| wanted != "?")?.parse().ok().map(Self)
    }

    /// Its code, without region or script.
    pub(crate) fn code(&self) -> &str {
        self.0.language.as_str()
    }

    fn of_locale(text: &str) -> Option<Self> {
        let (text, modifier) = text.split_once('@').unwrap_or((text, ""));
        let (tag, _encoding) = text.split_once('.').unwrap_or((text, ""));
        let mut id: LanguageIdentifier = tag.replace('_', "-").parse().ok()?;
        // The packs' languages are parsed at every start, where searching the table would be felt.
        if !["de", "en", "es", "fr"].contains(&id.language.as_str()) {
            match known(id.language.as_str()) {
                Some((shortest, _)) => id.language = shortest.parse().ok()?,
                None if is_assigned(id.language.as_str()) => {}
                None => return None,
            }
        }
        match modifier.to_ascii_lowercase().as_str() {
            "latin" => id.script = Some(script!("Latn")),
            "cyrillic" => id.script = Some(script!("Cyrl")),
            _ => {}
        }
        Some(Self(id))
    }

    /// A country in brackets, as in `Spanish (Mexico)`, changes no letter.
    fn of_name(text: &str) -> Option<Self> {
        static BY_NAME: LazyLock<HashMap<String, &str>> = LazyLock::new(|| {
            let named = |(codes, names): (_, &'static str)| {
                names.split('\t').map(move |name| (unaccented(name), codes))
            };
            // Of two languages with one name, the first is to stay.
            languages().rev().flat_map(named).collect()
        });
        let codes = BY_NAME.get(&unaccented(text.split('(').next()?.trim()))?;
        codes.split(' ').next()?.parse().ok().map(Self)
    }

    /// Whether the two differ at most by region or script.
    pub fn is_like(&self, other: &Self) -> bool {
        self.0.language == other.0.language
    }

    /// Whether it is any kind of English.
    pub fn is_english(&self) -> bool {
        self.is_like(&Self::default())
    }

    /// `text` in lower case, by this language's rules.
    pub fn fold<'a>(&self, text: &'a str) -> Cow<'a, str> {
        if text.bytes().all(|byte| byte.is_ascii() && !byte.is_ascii_uppercase()) {
            return text.into();
        }
        match self.code() {
            "tr" | "az" => text.replace('I', "ı").replace('İ', "i").to_lowercase().into(),
            _ => text.to_lowercase().into(),
        }
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The codes and the names of each language that has a name here.
pub(super) fn languages() -> impl DoubleEndedIterator<Item = (&'static str, &'static str)> {
    NAMES.lines().filter_map(|line| line.split_once('\t'))
}

/// The shortest code and the names of the language that has `code`.
fn known(code: &str) -> Option<(&'static str, &'static str)> {
    let (codes, names) = languages().find(|(codes, _)| is_among(code, codes))?;
    Some((codes.split(' ').next()?, names))
}

/// Whether some language has this three-letter code.
fn is_assigned(code: &str) -> bool {
    let &[first, second, third] = code.as_bytes() else { return false };
    let mut groups = CODES.lines().skip(1).flat_map(|line| line.split(' '));
    let thirds = groups.find_map(|group| group.as_bytes().strip_prefix(&[first, second, b':']));
    let spans = |range: &[u8]| range[1] == b'-' && (range[0]..range[2]).contains(&third);
    thirds.is_some_and(|thirds| thirds.contains(&third) || thirds.windows(3).any(spans))
}

/// `text` in lower case, without accents.
pub fn unaccented(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    DecomposingNormalizerBorrowed::new_nfd()
        .normalize_iter(text.chars().flat_map(char::to_lowercase))
        .filter(|c| !('\u{300}'..='\u{36f}').contains(c))
        .collect()
}

#[cfg(test)]
pub(crate) mod tests {
    use super::*;

    pub(crate) fn language(text: &str) -> Language {
        Language::parse(text).unwrap()
    }

    #[test]
    fn names_codes_and_locales_are_understood() {
        let cases: [(&str, &[&str]); 9] = [
            ("es", &["es", " ES ", "spa", "Spanish", "español", "ESPANOL", "Spanish (Mexico)"]),
            ("es-ES", &["es_ES.UTF-8", "es_ES@euro", "spa-ES"]),
            ("sr-Latn", &["sr@latin", "sr-Latn"]),
            ("sr-Latn-RS", &["sr_RS.UTF-8@latin"]),
            ("de", &["ger", "deu", "Deutsch", "allemand"]),
            ("he", &["iw", "עברית"]),
            ("ja", &["日本語"]),
            ("tr", &["Türkçe", "TÜRKÇE"]),
            ("tlh", &["tlh"]),
        ];
        for (tag, spellings) in cases {
            spellings.iter().for_each(|text| assert_eq!(language(text).to_string(), tag, "{text}"));
        }
    }

    #[test]
    fn anything_else_is_an_error() {
        for text in ["", "xx", "sp", "xyz", "aaj", "und", "C", "Spanglish", "not a language"] {
            assert!(Language::parse(text).is_err(), "{text}");
        }
        assert!(["aai", "aab", "aak", "zza"].iter().all(|code| is_assigned(code)));
    }

    #[test]
    fn every_listed_name_and_code_leads_to_its_own_language() {
        for (codes, names) in languages() {
            for text in codes.split(' ').chain(names.split('\t')) {
                assert_eq!(Some(&*language(text).name()), names.split('\t').next(), "{text}");
            }
        }
        assert_eq!([language("pt-BR").name(), language("tlh").name()], ["Portuguese", "tlh"]);
    }

    #[test]
    fn a_header_names_a_language_only_if_it_can_hardly_mean_anything_else() {
        for (header, tag) in [("dutch", "nl"), ("DE", "de"), ("pt_BR", "pt-BR"), ("eng", "en")] {
            assert_eq!(Language::named(header), Some(language(tag)), "{header}");
        }
        for header in ["id", "no", "No.", "Nr", "to", "word", "cat", "pos", "sg", "de_plural", ""] {
            assert_eq!(Language::named(header), None, "{header}");
        }
        assert!(HEADER_CODES.split(' ').all(|code| known(code).is_some()));
    }
}
