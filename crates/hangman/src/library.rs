//! The packs and lists in play, and what is built from them when first needed.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use gamekit::{Stop, World};
use guesswork_assets::DICTIONARY;
use lexicon::{Alphabet, Language};

use crate::flags::Flags;
use crate::secret::Secret;
use crate::solver::Solver;
use crate::source::{self, Source};

pub(crate) struct Library {
    sources: Vec<Source>,
    /// The language of words that come from no source.
    pub(crate) language: Language,
    strict_accents: bool,
    /// Whether the solver knows the English dictionary as well as the sources.
    pub(crate) has_dictionary: bool,
    solvers: RefCell<HashMap<Language, Rc<RefCell<Solver>>>>,
}

impl Library {
    /// The sources that the flags name, or else the language's packs.
    pub(crate) fn open(flags: &Flags, world: &World) -> Result<Self, Stop> {
        let sources = source::chosen(flags, &flags.words, world)?;
        Ok(Self { has_dictionary: true, ..Self::of(sources, flags) })
    }

    /// These sources and nothing else.
    pub(crate) fn of(sources: Vec<Source>, flags: &Flags) -> Self {
        let language = flags
            .lang
            .clone()
            .or(sources.first().map(|source| source.language.clone()))
            .unwrap_or_default();
        Self {
            sources,
            language,
            strict_accents: flags.strict_accents,
            has_dictionary: false,
            solvers: RefCell::default(),
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.sources.iter().map(|source| source.list.len()).sum()
    }

    pub(crate) fn sources(&self) -> &[Source] {
        &self.sources
    }

    /// A sentence on each list of which lines were skipped.
    pub(crate) fn warnings(&self) -> impl Iterator<Item = String> {
        self.sources.iter().filter_map(Source::warning)
    }

    /// A sentence on each of the player's lists, by which a misreading would show.
    pub(crate) fn own_lists(&self) -> impl Iterator<Item = String> {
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
            source
                .list
                .pairs()
                .position(|(word, _)| source.language.fold(word) == wanted)
                .map(|index| source.secret(index))
        })
    }

    pub(crate) fn alphabet(&self, language: &Language) -> Result<Rc<Alphabet>, Stop> {
        Alphabet::new(language, self.strict_accents).map(Rc::new).map_err(Stop::Usage)
    }

    /// The words of the sources in `language`: of all, or of those with this `name`.
    pub(crate) fn listed(
        &self,
        language: &Language,
        name: Option<&str>,
    ) -> impl Iterator<Item = &str> + Clone {
        let is_wanted = move |source: &&Source| {
            source.language.is_like(language) && name.is_none_or(|name| source.name == name)
        };
        let sources = self.sources.iter().filter(is_wanted);
        sources.flat_map(|source| source.list.pairs().map(|(word, _)| word))
    }

    /// The words that the solver knows beside those listed, one a line.
    pub(crate) fn dictionary(&self, language: &Language) -> &'static str {
        if self.has_dictionary && language.is_english() { DICTIONARY } else { "" }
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
    use std::sync::Arc;

    use clap::{ArgMatches, FromArgMatches};
    use gamekit::{Choice, Dice, Memory};

    use super::*;
    use crate::flags::ClueRule;

    pub(crate) fn alphabet(tag: &str) -> Alphabet {
        Alphabet::new(&Language::parse(tag).unwrap(), false).unwrap()
    }

    fn started(args: &[&str]) -> (ArgMatches, World) {
        let matches = crate::PROGRAM.command().get_matches_from([&["hangman"], args].concat());
        let clock = || unreachable!("a library needs no clock");
        (matches, World::new(Arc::new(Memory::default()), clock, Dice::seeded(1)))
    }

    pub(crate) fn library(args: &[&str]) -> Library {
        let (matches, world) = started(args);
        Library::open(&Flags::from_arg_matches(&matches).unwrap(), &world).unwrap()
    }

    #[test]
    fn language_packs_are_played_only_when_chosen() {
        assert!(library(&[]).find("año").is_none() && library(&[]).find("OTTER").is_some());
        let found = library(&["--lang", "es-MX"]).find("AÑO").unwrap();
        assert_eq!((found.category.as_str(), found.clue_rule), ("Spanish", ClueRule::Always));
    }

    #[test]
    fn a_course_is_played_only_when_named_and_offers_its_sections() {
        assert_eq!(library(&["--lang", "es"]).len(), 100);
        let chosen = library(&["--pack", "spanish-500", "--section", "first words"]);
        let lists: Vec<_> =
            chosen.sources.iter().map(|source| (&*source.name, source.list.sections())).collect();
        assert_eq!(lists, [("Spanish 500", vec![("First words", chosen.len())])]);
    }

    #[test]
    fn the_menu_offers_all_sections_and_a_flip_where_there_are_any() {
        let offered = |args: &[&str]| {
            let (matches, world) = started(args);
            source::choices(&matches, &world)
        };
        assert!(offered(&[]).is_empty() && offered(&["--words=gone.txt"]).is_empty());
        let chosen = offered(&["--pack=german-500", "--section=First words", "--flip"]);
        let [Choice::AnyOf("Sections", picks), Choice::OneOf("Direction", _)] = &chosen[..] else {
            panic!("{chosen:?}")
        };
        assert!(picks.len() > 10 && picks[0].about == "500 words");
        for pick in &picks[1..] {
            let size = library(&["--pack=german-500", &pick.flag]).len();
            assert_eq!(pick.about, format!("{size} words"));
        }
    }

    #[test]
    fn entries_are_numbered_across_their_sources() {
        let library = library(&["--pack", "french", "--pack", "german"]);
        let category = |index| library.entry(index).map(|entry| entry.category);
        assert_eq!(
            [99, 100, 200].map(category),
            [Some("French".into()), Some("German".into()), None]
        );
    }
}
