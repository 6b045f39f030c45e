//! The languages of the interface, and the one that this process speaks.

use std::sync::{PoisonError, RwLock};

use crate::signs::{NEXT, PLURAL_FORMS};

/// A language of the interface: a folder of `locales`.
#[derive(Clone, Copy, Debug)]
pub struct Locale {
    /// Such as `uk`.
    pub tag: &'static str,
    /// In its own words.
    pub name: &'static str,
    /// As Arabic is.
    pub is_right_to_left: bool,
    catalogue: &'static str,
}

/// English is the first.
pub static LOCALES: &[Locale] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));

/// What has been chosen. Until something is, messages are English and isolate nothing.
#[derive(Clone, Copy)]
pub(crate) struct Chosen {
    pub(crate) locale: &'static Locale,
    language: &'static str,
    /// Empty for English, whose templates are in the code.
    catalogue: &'static [&'static str],
}

static CHOSEN: RwLock<Option<Chosen>> = RwLock::new(None);

impl Chosen {
    pub(crate) fn get() -> Option<Self> {
        *CHOSEN.read().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn template(self, number: usize) -> Option<&'static str> {
        self.catalogue.get(number + 1).copied().filter(|template| !template.is_empty())
    }
}

/// The plural form that a number takes, by its name in CLDR.
pub(crate) fn plural_form(number: u128) -> &'static str {
    let place = if number < 200 { number } else { 100 + number % 100 } as usize;
    let digit = Chosen::get().and_then(|chosen| chosen.catalogue.first()?.as_bytes().get(place));
    let form = digit.and_then(|digit| PLURAL_FORMS.get(usize::from(digit % 16)));
    form.copied().unwrap_or(if number == 1 { "one" } else { "other" })
}

/// Speaks the language of a tag such as `pt-BR` or `uk_UA.UTF-8` from now on, or else English.
pub fn speak(tag: &str) {
    speak_from(tag, None);
}

/// The same, with the catalogue that the page has unpacked.
pub fn speak_from(tag: &str, catalogue: Option<String>) {
    let language =
        tag.trim().split(['-', '_', '.', '@']).next().unwrap_or_default().to_ascii_lowercase();
    let locale = LOCALES.iter().find(|it| it.tag == language).unwrap_or(&LOCALES[0]);
    // A language is chosen a few times in a run at most.
    let catalogue = catalogue.map_or(locale.catalogue, |text| text.leak());
    let catalogue = Vec::from_iter(catalogue.split_terminator(NEXT)).leak();
    let chosen = Chosen { locale, language: language.leak(), catalogue };
    *CHOSEN.write().unwrap_or_else(PoisonError::into_inner) = Some(chosen);
}

/// The language that is spoken.
pub fn locale() -> &'static Locale {
    Chosen::get().map_or(&LOCALES[0], |chosen| chosen.locale)
}

/// The code of the language that was asked for, which the interface may lack.
pub fn players_language() -> &'static str {
    Chosen::get().map_or(locale().tag, |chosen| chosen.language)
}
