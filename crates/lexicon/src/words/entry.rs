//! A word with all that a list says about it.

use serde::{Deserialize, Serialize};
use text::t;
use ts_rs::TS;

use super::cell::brackets::outside_brackets;
use super::grammar::{after_article, headword};
use super::language::Language;
use super::letters::{has_letter, tidy};
use super::writing::without_placeholders;
use crate::strings::eq_ignore_case;

/// One entry of a list. A part that the list does not give is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct Entry {
    /// What is guessed or asked for.
    pub word: String,
    /// Other right answers.
    pub also: Vec<String>,
    /// What the list says about the word, such as its plural. It is never guessed.
    pub note: String,
    /// Its meaning or translation.
    pub clue: String,
    /// The part of the list that it stands in.
    pub section: String,
    /// The word as the list wrote it, if that is not just `word`.
    #[serde(skip_serializing_if = "String::is_empty")]
    #[ts(as = "Option<String>", optional)]
    pub written: String,
    /// The forms that are all asked for, in order, if the word is several: go, went, gone.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<String>>", optional)]
    pub forms: Vec<String>,
    /// How a word in kanji is read, in kana.
    #[serde(skip_serializing_if = "String::is_empty")]
    #[ts(as = "Option<String>", optional)]
    pub reading: String,
    /// What the list calls each of the `forms`, such as "Past participle". There may be none.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<String>>", optional)]
    pub labels: Vec<String>,
    /// What stands in the list's column of examples. See [`Self::sentence`].
    #[serde(skip_serializing_if = "String::is_empty")]
    #[ts(as = "Option<String>", optional)]
    pub example: String,
}

impl Entry {
    /// A word and its clue, taken as they are.
    pub fn new(word: impl Into<String>, clue: impl Into<String>) -> Self {
        Self { word: word.into(), clue: clue.into(), ..Self::default() }
    }

    /// What a voice says: the word or its forms, with no brackets, notes or placeholders.
    pub fn spoken(&self, language: &Language) -> String {
        if !self.forms.is_empty() {
            let said =
                |form: &String| Self::new(Self::parse(form, language).word, "").spoken(language);
            return Vec::from_iter(self.forms.iter().map(said)).join(", ");
        }
        let bare = outside_brackets(&self.word)
            .replace("...", " ")
            .replace(['…', '~', '〜', '～', '_', '*'], " ");
        let said = without_placeholders(&tidy(&bare), false);
        if has_letter(&said) { said } else { self.word.clone() }
    }

    /// The word in two parts: its article, `to` or reflexive with the space after it, and the rest.
    ///
    /// ```
    /// # use lexicon::{Entry, Language};
    /// let french = Language::parse("fr")?;
    /// assert_eq!(Entry::new("le chat", "").leading_word(&french), ("le ", "chat"));
    /// assert_eq!(Entry::new("l’eau", "").leading_word(&french), ("l’", "eau"));
    /// assert_eq!(Entry::new("très bien", "").leading_word(&french), ("", "très bien"));
    /// # Ok::<(), String>(())
    /// ```
    pub fn leading_word(&self, language: &Language) -> (&str, &str) {
        self.word.split_at(self.word.len() - headword(&self.word, language).len())
    }

    /// Whether the word begins with an article.
    pub fn has_article(&self, language: &Language) -> bool {
        after_article(&self.word, language).is_some()
    }

    /// Its cell as the list has it, with any brackets and slashes.
    pub fn as_written(&self) -> &str {
        if self.written.is_empty() { &self.word } else { &self.written }
    }

    /// A sentence that holds the word, from the list's column of examples, the note or the clue.
    ///
    /// ```
    /// # use lexicon::{Entry, Language};
    /// let mut entry = Entry::new("mend", "to put right");
    /// entry.note = "v.; I mended the page.".into();
    /// assert_eq!(entry.sentence(&Language::default()), Some("I mended the page."));
    /// ```
    pub fn sentence(&self, language: &Language) -> Option<&str> {
        let size = |text: &str| text.split(' ').count();
        let is_closed = |text: &&str| {
            let text = text.trim_end_matches(['"', '”', '»', '“', '」', ' ']);
            text.ends_with(['。', '！', '？']) || text.ends_with(['.', '!', '?']) && size(text) > 2
        };
        let examples = [&*self.example].into_iter().chain(self.note.split("; ").filter(is_closed));
        let examples = examples.filter(|text| text.len() > self.word.len() + 2);
        // What is not plainly an example must have the very word, and not just a form of it.
        let word = language.fold(headword(&self.word, language));
        let has_word = |it: &&str| size(it) > size(&word) + 1 && language.fold(it).contains(&*word);
        let others = [&*self.clue, &self.note].into_iter().filter(has_word);
        examples.chain(others).find(|text| self.masked(text, language) != *text)
    }

    /// A line on what its word and clue do not show, if there is anything: for `hangman check`.
    pub fn details(&self) -> Option<String> {
        let (also, forms) = (self.also.join(" / "), self.forms.join(" / "));
        let parts =
            [("note", &self.note), ("also", &also), ("forms", &forms), ("reading", &self.reading)];
        let given = parts.into_iter().filter(|(_, text)| !text.is_empty());
        let said = given.map(|(kind, text)| t!(list_detail, kind, text));
        let details = said.reduce(|first, next| t!(list_details_joined, first, next))?;
        Some(t!(list_details, word = self.word, details))
    }

    /// Whether `clue` only says `word` again, and so is no clue. It allocates nothing.
    pub(crate) fn repeats(word: &str, clue: &str) -> bool {
        fn bare(text: &str) -> &str {
            text.strip_prefix("to ").unwrap_or(text).trim_end_matches(['.', '!', '?'])
        }
        // Nearly every entry of a long list is told by its first letters.
        match [word, clue].map(|text| text.bytes().next().map(|byte| byte.to_ascii_lowercase())) {
            [_, None] => return false,
            [Some(one @ ..0x80), Some(other)] if one != other && one != b't' && other != b't' => {
                return false;
            }
            _ => {}
        }
        let (word, clue) = (bare(word), bare(clue));
        word.len() == clue.len() && eq_ignore_case(word, clue)
    }
}
