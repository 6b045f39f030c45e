//! A pack or a list, as hangman deals from it.

use lexicon::{Language, List};
use text::t;

use crate::options::ClueRule;
use crate::secret::{Origin, Secret};

/// A built-in pack or a player's list.
pub struct Source {
    pub(crate) name: String,
    pub(crate) language: Language,
    pub(crate) list: List,
    is_own: bool,
    /// Each word's category is its section, and not the list's name.
    pub(crate) is_by_sections: bool,
    clue_rule: ClueRule,
    origin: Origin,
}

impl Source {
    /// A built-in pack. The clues of an English one would make it too easy, and so cost points.
    pub fn pack(name: String, list: List, is_flipped: bool) -> Self {
        let own = Self::own(name, list);
        let is_quiz = own.language == Language::default() && !is_flipped;
        Self {
            is_own: false,
            clue_rule: if is_quiz { ClueRule::Hint } else { own.clue_rule },
            ..own
        }
    }

    /// The picture course.
    pub fn pictures(name: String, list: List) -> Self {
        Self { is_own: false, is_by_sections: true, ..Self::own(name, list) }
    }

    /// A list of the player's.
    pub fn own(name: String, list: List) -> Self {
        let language = list.language().cloned().unwrap_or_default();
        let origin = Origin::default();
        Self {
            name,
            language,
            list,
            is_own: true,
            is_by_sections: false,
            clue_rule: ClueRule::Always,
            origin,
        }
    }

    /// Has the history name its list by this id and direction.
    #[must_use]
    pub fn known_as(self, list: Option<String>, flipped: bool) -> Self {
        Self { origin: Origin { list, flipped, ..self.origin }, ..self }
    }

    /// For a pack that is in play only because none was chosen.
    #[must_use]
    pub fn casual(self) -> Self {
        // To one who knows the language, a picture gives the word away.
        let is_quiz = self.is_by_sections && self.language.is_like(&Language::spoken());
        let clue_rule = if is_quiz { ClueRule::Hint } else { self.clue_rule };
        Self { clue_rule, origin: Origin { casual: true, ..self.origin }, ..self }
    }

    /// A sentence by which a misreading would show. `None` for a pack.
    pub(crate) fn summary(&self) -> Option<String> {
        self.is_own.then(|| {
            let clues = self.list.pairs().filter(|(_, clue)| !clue.is_empty()).count();
            t!(hangman_list_summary, name = self.name, entries = self.list.len(), clues)
        })
    }

    pub(crate) fn secret(&self, index: usize) -> Secret {
        let mut entry = self.list.entry(index);
        entry.clue = entry.clue.chars().take(lexicon::LONGEST_CLUE).collect();
        let category = if self.is_by_sections { &entry.section } else { &self.name };
        let (category, language) = (category.clone(), self.language.clone());
        Secret { entry, category, language, clue_rule: self.clue_rule, origin: self.origin.clone() }
    }
}
