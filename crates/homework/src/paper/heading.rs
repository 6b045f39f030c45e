//! What all the papers are made from, and how each of their sheets begins.

use gamekit::{Line, clean};
use lexicon::{Entry, Language};
use maud::{Markup, html};

/// What fits two lines of a heading.
const WIDEST_TITLE: usize = 100;

pub(super) struct Subject<'a> {
    pub(super) title: String,
    pub(super) language: Language,
    pub(super) entries: &'a [Entry],
}

impl<'a> Subject<'a> {
    pub(super) fn new(title: &str, language: Option<&Language>, entries: &'a [Entry]) -> Self {
        let title = Line::from(clean(title)).clipped(WIDEST_TITLE).text();
        Self { title, language: language.cloned().unwrap_or_default(), entries }
    }

    /// For a sheet that a pupil gets.
    pub(super) fn heading(&self, kind: &str) -> Markup {
        self.head(kind, html! { p.blanks { span.name { "Name" } span { "Date" } } })
    }

    /// For a sheet that needs no name.
    pub(super) fn head(&self, kind: &str, below: Markup) -> Markup {
        let is_long = Line::from(&self.title).width() > 32;
        html! { header { div { h2.long[is_long] dir="auto" { (self.title) } p.kind { (kind) } } (below) } }
    }

    /// Text in the list's language, which decides its font and direction.
    pub(super) fn foreign(&self, text: &str) -> Markup {
        html! { bdi lang=(self.language) { (text) } }
    }
}
