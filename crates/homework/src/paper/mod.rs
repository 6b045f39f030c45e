//! A list on paper: a `test`, `cards` or a word `search`, as HTML that fits A4 and Letter alike.

mod cards;
mod content;
mod search;
mod test;

use std::fmt;

use gamekit::Dice;
use lexicon::{Entry, Language};
use maud::{DOCTYPE, PreEscaped, html};
use serde::{Deserialize, Serialize};
use text::t;
use ts_rs::TS;

use content::Content;

const STYLE: &str = include_str!("paper.css");
const MOST_WORDS: usize = 1000;

/// Why there is nothing to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PaperError {
    /// There is no word.
    NoWords,
    /// There are too many.
    TooManyWords,
    /// No word has a length that suits a word search.
    NothingFits,
}

impl fmt::Display for PaperError {
    fn fmt(&self, to: &mut fmt::Formatter) -> fmt::Result {
        to.write_str(&match self {
            Self::NoWords => t!(homework_no_words),
            Self::TooManyWords => t!(paper_too_many_words, most = MOST_WORDS),
            Self::NothingFits => t!(paper_search_nothing_fits, most = search::LONGEST),
        })
    }
}

/// What to make of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum PaperKind {
    /// Clues with lines to write on, and a key
    Test,
    /// Two-sided cards to cut out
    Cards,
    /// A word search, and a key
    Search,
}

/// Sheets that are ready to print.
#[derive(Debug, Serialize, TS)]
pub struct Paper {
    title: String,
    /// HTML, in which all of the list's text is escaped.
    body: String,
    style: &'static str,
    /// Sentences for the teacher: how to print it, and each word that is left out.
    pub notes: Vec<String>,
}

impl Paper {
    /// `dice` lay out a word search.
    pub fn new(
        kind: PaperKind,
        title: &str,
        language: Option<&Language>,
        entries: &[Entry],
        dice: &mut Dice,
    ) -> Result<Self, PaperError> {
        match entries.len() {
            0 => return Err(PaperError::NoWords),
            1..=MOST_WORDS => {}
            _ => return Err(PaperError::TooManyWords),
        }
        let (content, mut notes) = (Content::new(title, language, entries), Vec::new());
        let body = match kind {
            PaperKind::Test => test::sheets(&content, &mut notes),
            PaperKind::Cards => cards::sheets(&content, &mut notes),
            PaperKind::Search => {
                search::sheets(&content, dice, &mut notes).ok_or(PaperError::NothingFits)?
            }
        };
        // A browser prints the document's title on every sheet.
        let title =
            if kind == PaperKind::Test { content.with_masked_title().title } else { content.title };
        Ok(Self { title, body: body.into_string(), style: STYLE, notes })
    }

    /// A whole page, which shows the notes on a screen only.
    pub fn document(&self) -> String {
        let page = html! {
            (DOCTYPE)
            html lang=(text::locale().tag) dir=[text::locale().is_right_to_left.then_some("rtl")] {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { (self.title) }
                    style { (PreEscaped(self.style)) }
                }
                body translate="no" {
                    @for note in &self.notes { p.notice { (note) } }
                    (PreEscaped(&self.body))
                }
            }
        };
        page.into_string() + "\n"
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::samples::entries_with_forms;

    fn paper(kind: PaperKind, title: &str, entries: &[Entry]) -> Paper {
        Paper::new(kind, title, None, entries, &mut Dice::seeded(1)).unwrap()
    }

    #[test]
    fn a_lists_text_stays_text() {
        let evil = "<script>\"&x";
        let entries =
            [Entry { note: evil.into(), also: vec![evil.into()], ..Entry::new(evil, "<b>") }];
        for kind in [PaperKind::Test, PaperKind::Cards, PaperKind::Search] {
            let page = paper(kind, "</title><script>", &entries).document();
            assert!(page.contains("&lt;script&gt;&quot;&amp;x") && page.contains("Name"));
            assert!(!page.contains("<script") && !page.contains("<b>"));
        }
    }

    #[test]
    fn a_test_has_its_answers_on_the_key_alone() {
        let entries = [Entry::new("gato", "a gato purrs"), Entry::new("perro", "")];
        let test = paper(PaperKind::Test, "Week 4", &entries);
        let (questions, key) = test.body.split_once("Answer key").unwrap();
        assert!(
            questions.contains("a *** purrs")
                && !questions.contains("gato")
                && !questions.contains("perro")
        );
        assert!(key.contains("gato") && key.contains("perro") && test.notes[0].contains("Read"));
    }

    #[test]
    fn a_word_that_does_not_fit_is_named() {
        let entries = [Entry::new("ox", "beast"), Entry::new("elm".repeat(9), "tree ".repeat(200))];
        for kind in [PaperKind::Cards, PaperKind::Search] {
            let notes = paper(kind, "T", &entries).notes;
            assert_eq!(notes.iter().filter(|note| note.starts_with("Left out: elmelm")).count(), 1);
        }
    }

    #[test]
    fn a_tests_title_is_whole_on_the_key_alone() {
        let entries = [Entry::new("night", "dark"), Entry::new("light", "not dark")];
        let page = paper(PaperKind::Test, "Words like light", &entries).document();
        let (_, body) = page.split_once("</style>").unwrap();
        let (questions, key) = body.rsplit_once("<section").unwrap();
        assert!(page.contains("<title>Words like ***<") && key.contains("Words like light"));
        assert!(questions.contains("Words like ***") && !questions.contains("light"));
    }

    #[test]
    fn a_question_counts_its_forms_and_an_answer_has_its_reading() {
        let [test, cards] = [PaperKind::Test, PaperKind::Cards]
            .map(|kind| paper(kind, "T", &entries_with_forms()).body);
        let (questions, key) = test.split_once("Answer key").unwrap();
        let (fronts, backs) = cards.split_once("Backs").unwrap();
        for (asked, answered) in [(questions, key), (backs, fronts)] {
            assert_eq!(asked.matches("(3 forms)").count(), 2);
            assert!(answered.contains("たべる") && !asked.contains("たべる"));
        }
    }
}
