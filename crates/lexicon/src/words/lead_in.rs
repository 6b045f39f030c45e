//! The small word that an entry may begin with.

use super::entry::Entry;
use super::grammar::{after_article, headword};
use super::language::Language;

impl Entry {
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
}
