//! A title that is shown while its words are covered.

use lexicon::{Entry, Language};

/// `title` with each of the words masked, since "Words like light" would give one away.
pub(crate) fn masked_title(title: &str, entries: &[Entry], language: &Language) -> String {
    entries.iter().fold(title.into(), |title, entry| entry.masked(&title, language))
}
