//! What all the papers are made from, and how each of their sheets begins.

use gamekit::Line;
use lexicon::{Entry, Language};
use maud::{Markup, html};
use text::{clean, t};

use crate::title::masked_title;

/// What fits two lines of a heading.
const WIDEST_TITLE: usize = 100;

pub(super) struct Content<'a> {
    pub(super) title: String,
    pub(super) language: Language,
    pub(super) entries: &'a [Entry],
}

impl<'a> Content<'a> {
    pub(super) fn new(title: &str, language: Option<&Language>, entries: &'a [Entry]) -> Self {
        let title = Line::from(clean(title)).clipped(WIDEST_TITLE).text();
        Self { title, language: language.cloned().unwrap_or_default(), entries }
    }

    /// For a sheet on which the words are covered.
    pub(super) fn with_masked_title(&self) -> Self {
        let title = masked_title(&self.title, self.entries, &self.language);
        Self::new(&title, Some(&self.language), self.entries)
    }

    /// A heading with lines for a name and a date.
    pub(super) fn pupil_heading(&self, kind: &str) -> Markup {
        self.heading(
            kind,
            html! { p.blanks { span.name { (t!(paper_name)) } span { (t!(paper_date)) } } },
        )
    }

    pub(super) fn heading(&self, kind: &str, below: Markup) -> Markup {
        let is_long = Line::from(&self.title).width() > 32;
        html! { header { div { h2.long[is_long] dir="auto" { (self.title) } p.kind { (kind) } } (below) } }
    }

    /// Text in the list's language, which decides its font and direction.
    pub(super) fn foreign(&self, text: &str) -> Markup {
        html! { bdi lang=(self.language) { (text) } }
    }
}

/// How many forms are asked for, if the word is several.
pub(super) fn forms_wanted(entry: &Entry) -> Option<String> {
    (entry.forms.len() > 1).then(|| t!(paper_forms, count = entry.forms.len()))
}

/// The word's reading, unless its note shows that already.
pub(super) fn reading(entry: &Entry) -> Option<&str> {
    Some(&*entry.reading).filter(|reading| !entry.note.contains(reading))
}
