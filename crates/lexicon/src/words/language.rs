//! The language of a word, which decides its letters and its case.

use std::borrow::Cow;
use std::fmt;

use icu_locale_core::{LanguageIdentifier, langid};

/// A language tag, such as `es` or `pt-BR`. The default is English.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Language(pub(crate) LanguageIdentifier);

impl Default for Language {
    fn default() -> Self {
        Self(langid!("en"))
    }
}

impl Language {
    /// The language of a tag, or what to write instead.
    pub fn parse(tag: &str) -> Result<Self, &'static str> {
        tag.trim()
            .replace('_', "-")
            .parse()
            .map(Self)
            .map_err(|_| "use a language code such as es, de or pt-BR")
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
        match self.0.language.as_str() {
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
