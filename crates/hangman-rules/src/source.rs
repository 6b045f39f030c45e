//! A pack or a list, as hangman deals from it.

use lexicon::{Language, List};
use text::t;

use crate::options::ClueRule;
use crate::secret::{Secret, WordOrigin};

/// A built-in pack or a player's list.
pub struct Source {
    pub(crate) name: String,
    pub(crate) language: Language,
    pub(crate) list: List,
    kind: SourceKind,
    origin: WordOrigin,
}

/// Whose words they are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SourceKind {
    /// The player's.
    Own,
    /// A built-in pack's.
    Pack,
    /// The picture course's. Each word's category is its section, and not the list's name.
    Pictures,
}

impl Source {
    /// A list that declares no language is taken to be English.
    pub fn new(name: String, list: List, kind: SourceKind, origin: WordOrigin) -> Self {
        Self { name, language: list.language().cloned().unwrap_or_default(), list, kind, origin }
    }

    /// Whether its words are among those that a player may expect under `category`.
    pub(crate) fn has_category(&self, category: &str) -> bool {
        self.name == category || self.kind == SourceKind::Pictures
    }

    /// A clue costs points where it would give the word away to one who knows the language.
    fn clue_rule(&self) -> ClueRule {
        let is_too_easy = match self.kind {
            SourceKind::Own => false,
            SourceKind::Pack => self.language == Language::default() && !self.origin.flipped,
            SourceKind::Pictures => {
                self.origin.casual && self.language.is_like(&Language::spoken())
            }
        };
        if is_too_easy { ClueRule::Hint } else { ClueRule::Always }
    }

    /// A sentence by which a misreading would show. `None` for a pack.
    pub(crate) fn summary(&self) -> Option<String> {
        (self.kind == SourceKind::Own).then(|| {
            let clues = self.list.pairs().filter(|(_, clue)| !clue.is_empty()).count();
            t!(hangman_list_summary, name = self.name, entries = self.list.len(), clues)
        })
    }

    pub(crate) fn secret(&self, index: usize) -> Secret {
        let mut entry = self.list.entry(index);
        entry.clue = entry.clue.chars().take(lexicon::LONGEST_CLUE).collect();
        let category = if self.kind == SourceKind::Pictures { &entry.section } else { &self.name };
        let (category, language) = (category.clone(), self.language.clone());
        Secret {
            entry,
            category,
            language,
            clue_rule: self.clue_rule(),
            origin: self.origin.clone(),
        }
    }
}
