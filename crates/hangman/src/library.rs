//! The packs and lists in play, and what is built from them when first needed.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use gamekit::Stop;
use guesswork_assets::DICTIONARY;
use lexicon::packs::Pack;
use lexicon::{Alphabet, Language};

use crate::flags::Flags;
use crate::secret::Secret;
use crate::solver::Solver;
use crate::source::Source;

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
    /// The sources that the flags name, or else the language's packs; and any warnings.
    pub(crate) fn open(flags: &Flags) -> Result<(Self, Vec<String>), Stop> {
        let mut packs = flags.pack.clone();
        if packs.is_empty() && flags.words.is_empty() {
            let language = flags.lang.clone().unwrap_or_default();
            packs.extend(Pack::all().filter(|pack| pack.language().is_like(&language)));
        }
        let mut sources: Vec<_> =
            packs.into_iter().map(|pack| Source::pack(pack, flags.difficulty)).collect();
        if flags.difficulty.is_some() && sources.iter().all(|source| source.len() == 0) {
            let cause = if sources.is_empty() {
                "only the built-in packs have one"
            } else {
                "those packs have no such words"
            };
            return Err(Stop::Usage(format!("--difficulty cannot be used here: {cause}")));
        }
        let mut notes = Vec::new();
        for path in &flags.words {
            let (source, note) = Source::file(path, flags)?;
            sources.push(source);
            notes.extend(note);
        }
        Ok((Self { has_dictionary: true, ..Self::of(sources, flags) }, notes))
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
        self.sources.iter().map(Source::len).sum()
    }

    /// A sentence on each of the player's lists, by which a misreading would show.
    pub(crate) fn own_lists(&self) -> impl Iterator<Item = String> {
        self.sources.iter().filter_map(Source::summary)
    }

    /// An entry by its place among all the sources' entries.
    pub(crate) fn entry(&self, mut index: usize) -> Option<Secret> {
        for source in &self.sources {
            match index.checked_sub(source.len()) {
                Some(beyond) => index = beyond,
                None => return Some(source.entry(index)),
            }
        }
        None
    }

    /// The entry that is spelled `text`, in any case.
    pub(crate) fn find(&self, text: &str) -> Option<Secret> {
        self.sources.iter().find_map(|source| {
            let wanted = source.language.fold(text);
            source
                .entries(0)
                .position(|(word, _)| source.language.fold(word) == wanted)
                .map(|index| source.entry(index))
        })
    }

    pub(crate) fn alphabet(&self, language: &Language) -> Result<Rc<Alphabet>, Stop> {
        Alphabet::new(language, self.strict_accents).map(Rc::new).map_err(Stop::Usage)
    }

    /// The solver for the alphabet's language. Most rounds are spared building one.
    pub(crate) fn solver(&self, alphabet: &Rc<Alphabet>) -> Rc<RefCell<Solver>> {
        let language = &alphabet.language;
        let build = || {
            let sources = self.sources.iter().filter(|source| source.language.is_like(language));
            let listed = sources.flat_map(|source| source.entries(0).map(|(word, _)| word));
            let dictionary =
                if self.has_dictionary && language.is_english() { DICTIONARY } else { "" };
            Rc::new(RefCell::new(Solver::new(
                Rc::clone(alphabet),
                dictionary.lines().chain(listed),
            )))
        };
        Rc::clone(self.solvers.borrow_mut().entry(language.clone()).or_insert_with(build))
    }
}

#[cfg(test)]
pub(crate) mod tests {
    use clap::FromArgMatches;

    use super::*;
    use crate::flags::ClueRule;

    pub(crate) fn alphabet(tag: &str) -> Alphabet {
        Alphabet::new(&Language::parse(tag).unwrap(), false).unwrap()
    }

    pub(crate) fn library(args: &[&str]) -> Library {
        let matches = crate::PROGRAM.command().get_matches_from([&["hangman"], args].concat());
        Library::open(&Flags::from_arg_matches(&matches).unwrap()).unwrap().0
    }

    #[test]
    fn language_packs_are_played_only_when_chosen() {
        assert!(library(&[]).find("año").is_none() && library(&[]).find("OTTER").is_some());
        let found = library(&["--lang", "es-MX"]).find("AÑO").unwrap();
        assert_eq!((found.category.as_str(), found.clue_rule), ("Spanish", ClueRule::Always));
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
