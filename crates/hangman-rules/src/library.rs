//! The packs and lists in play, and what is built from them when first needed.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use guesswork_assets::dictionary;
use lexicon::{Alphabet, Language};

use crate::options::RoundOptions;
use crate::secret::Secret;
use crate::solver::Solver;
use crate::source::Source;

/// The words that are dealt, and that the solver knows.
pub struct Library {
    sources: Vec<Source>,
    /// The language of words that come from no source.
    pub(crate) language: Language,
    strict_accents: bool,
    /// Whether the solver knows the English dictionary as well as the sources.
    has_dictionary: bool,
    solvers: RefCell<HashMap<Language, Rc<RefCell<Solver>>>>,
}

impl Library {
    /// These sources and nothing else. `language` is that of words that come from none of them.
    pub fn of(sources: Vec<Source>, language: Option<Language>, options: RoundOptions) -> Self {
        let first = sources.first().map(|source| source.language.clone());
        let language = language.or(first).unwrap_or_default();
        Self {
            sources,
            language,
            strict_accents: options.strict_accents,
            has_dictionary: false,
            solvers: RefCell::default(),
        }
    }

    /// Lets the solver know the English dictionary too.
    #[must_use]
    pub fn with_dictionary(self) -> Self {
        Self { has_dictionary: true, ..self }
    }

    pub(crate) fn len(&self) -> usize {
        self.sources.iter().map(|source| source.list.len()).sum()
    }

    /// A sentence on each of the player's lists, by which a misreading would show.
    pub(crate) fn summaries(&self) -> impl Iterator<Item = String> {
        self.sources.iter().filter_map(Source::summary)
    }

    /// An entry by its place among all the sources' entries.
    pub(crate) fn entry(&self, mut index: usize) -> Option<Secret> {
        for source in &self.sources {
            match index.checked_sub(source.list.len()) {
                Some(beyond) => index = beyond,
                None => return Some(source.secret(index)),
            }
        }
        None
    }

    /// The entry that is spelled `text`, in any case.
    pub(crate) fn find(&self, text: &str) -> Option<Secret> {
        self.sources.iter().find_map(|source| {
            let wanted = source.language.fold(text);
            let index =
                source.list.pairs().position(|(it, _)| source.language.fold(it) == wanted)?;
            Some(source.secret(index))
        })
    }

    pub(crate) fn alphabet(&self, language: &Language) -> Rc<Alphabet> {
        Rc::new(Alphabet::new(language, self.strict_accents))
    }

    /// The words of the sources in `language`: all of them, or those of a `category`.
    pub(crate) fn listed(
        &self,
        language: &Language,
        category: Option<&str>,
    ) -> impl Iterator<Item = &str> + Clone {
        let is_wanted = move |source: &&Source| {
            source.language.is_like(language) && category.is_none_or(|it| source.has_category(it))
        };
        let sources = self.sources.iter().filter(is_wanted);
        sources.flat_map(|source| source.list.pairs().map(|(word, _)| word))
    }

    /// The words that the solver knows beside those listed, one a line.
    pub(crate) fn dictionary(&self, language: &Language) -> &'static str {
        if self.has_dictionary && language.is_english() { dictionary() } else { "" }
    }

    /// The solver for the alphabet's language. Most rounds are spared building one.
    pub(crate) fn solver(&self, alphabet: &Rc<Alphabet>) -> Rc<RefCell<Solver>> {
        let language = &alphabet.language;
        let build = || {
            let (dictionary, listed) = (self.dictionary(language), self.listed(language, None));
            Rc::new(RefCell::new(Solver::new(Rc::clone(alphabet), dictionary, listed)))
        };
        Rc::clone(self.solvers.borrow_mut().entry(language.clone()).or_insert_with(build))
    }
}

#[cfg(test)]
pub(crate) mod tests {
    use lexicon::packs::{Difficulty, Pack};

    use super::*;
    use crate::options::ClueRule;
    use crate::source::SourceKind;

    pub(crate) fn alphabet(tag: &str) -> Alphabet {
        Alphabet::new(&Language::parse(tag).unwrap(), false)
    }

    pub(crate) fn library(packs: &[&str], difficulty: Option<Difficulty>) -> Library {
        let packs = packs.iter().map(|name| Pack::named(name).unwrap());
        let sources = packs.map(|pack| {
            Source::new(pack.title(), pack.list(difficulty), SourceKind::Pack, Default::default())
        });
        Library::of(sources.collect(), None, RoundOptions::default()).with_dictionary()
    }

    #[test]
    fn a_word_is_found_in_any_case_with_the_clue_rule_of_its_pack() {
        let library = library(&["animals", "spanish"], None);
        let rule = |word| library.find(word).map(|found| found.clue_rule);
        let [hint, always] = [ClueRule::Hint, ClueRule::Always].map(Some);
        assert_eq!(["OTTER", "AÑO", "zzz"].map(rule), [hint, always, None]);
    }

    #[test]
    fn entries_are_numbered_across_their_sources() {
        let library = library(&["french", "german"], None);
        let category = |index| library.entry(index).map(|entry| entry.category);
        assert_eq!(
            [99, 100, 200].map(category),
            [Some("French".into()), Some("German".into()), None]
        );
    }
}
