//! The packs and lists in play, and what is built from them when first needed.

use std::cell::RefCell;
use std::collections::HashMap;
use std::path::Path;
use std::rc::Rc;

use gamekit::wording::count;
use gamekit::{Stop, WordMet};
use guesswork_assets::{DAILY_WORDS, DICTIONARY};

use crate::flags::{ClueRule, Flags};
use crate::letters::{Alphabet, Language};
use crate::list::{self, Entries};
use crate::packs::{Difficulty, Pack, fields};
use crate::solver::Solver;

/// A secret with all that goes with it.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub(crate) text: String,
    pub(crate) clue: String,
    pub(crate) category: String,
    pub(crate) language: Language,
    /// When its clue is shown, unless `--clue` says otherwise.
    pub(crate) clue_rule: ClueRule,
}

impl Entry {
    /// A word that someone typed, with no clue.
    pub(crate) fn bare(text: &str, language: Language) -> Self {
        Self {
            text: text.into(),
            clue: String::new(),
            category: String::new(),
            language,
            clue_rule: ClueRule::Never,
        }
    }

    /// The word for a day, counted from 1970.
    pub(crate) fn daily(day: i64) -> Self {
        let lines: Vec<_> = DAILY_WORDS.lines().collect();
        let [text, category, clue] = fields(lines[day.rem_euclid(lines.len() as i64) as usize]);
        Self {
            clue: clue.into(),
            category: category.into(),
            clue_rule: ClueRule::Hint,
            ..Self::bare(text, Language::default())
        }
    }

    /// A word from the history, which a player may have edited: `None` if it cannot be played.
    pub(crate) fn remembered(word: &WordMet) -> Option<Self> {
        let text = crate::letters::tidy(&word.text);
        list::playable(&text).ok()?;
        let bare = Self::bare(&text, Language::parse(&word.lang).unwrap_or_default());
        Some(Self {
            clue: word.clue.clone(),
            category: word.category.clone(),
            clue_rule: ClueRule::Always,
            ..bare
        })
    }
}

/// One pack or list.
pub(crate) struct Source {
    category: String,
    language: Language,
    clue_rule: ClueRule,
    words: Words,
}

enum Words {
    Pack { pack: Pack, difficulty: Option<Difficulty>, len: usize },
    Own(Entries),
}

impl Source {
    pub(crate) fn pack(pack: Pack, difficulty: Option<Difficulty>) -> Self {
        let language = pack.language();
        let clue_rule =
            if language == Language::default() { ClueRule::Hint } else { ClueRule::Always };
        Self {
            category: pack.title().into(),
            language,
            clue_rule,
            words: Words::Pack { pack, difficulty, len: pack.len(difficulty) },
        }
    }

    /// A player's list, and a note if lines of it were skipped.
    pub(crate) fn file(path: &Path, flags: &Flags) -> Result<(Self, Option<String>), Stop> {
        let list = list::read(path, &flags.list, flags.lang.as_ref())?;
        let name = path.file_name().unwrap_or_default().display();
        let note = Some(list.entries.skipped_count).filter(|&skipped| skipped > 0).map(|skipped| {
            format!(
                "Skipped {} of {name}; `hangman check` tells why.",
                count(skipped, "line", "lines")
            )
        });
        let category = gamekit::clean(&path.file_stem().unwrap_or_default().to_string_lossy());
        let language = list.language.unwrap_or_default();
        Ok((
            Self {
                category,
                language,
                clue_rule: ClueRule::Always,
                words: Words::Own(list.entries),
            },
            note,
        ))
    }

    pub(crate) fn len(&self) -> usize {
        match &self.words {
            Words::Pack { len, .. } => *len,
            Words::Own(entries) => entries.len(),
        }
    }

    /// Each word and its clue, from the one at `first`.
    pub(crate) fn entries(&self, first: usize) -> Box<dyn Iterator<Item = (&str, &str)> + '_> {
        match &self.words {
            Words::Pack { pack, difficulty, .. } => {
                let lines = pack.lines(*difficulty).skip(first);
                Box::new(lines.map(fields).map(|[word, _, clue]| (word, clue)))
            }
            Words::Own(entries) => Box::new((first..entries.len()).map(|index| entries.get(index))),
        }
    }

    fn entry(&self, index: usize) -> Entry {
        // No screen has room for more, and every saved round would carry it.
        const LONGEST_CLUE: usize = 1000;
        let (text, clue) = self.entries(index).next().unwrap_or_default();
        let clue = clue.chars().take(LONGEST_CLUE).collect();
        Entry {
            clue,
            category: self.category.clone(),
            clue_rule: self.clue_rule,
            ..Entry::bare(text, self.language.clone())
        }
    }
}

pub(crate) struct Library {
    sources: Vec<Source>,
    /// The language of words that come from no source.
    pub(crate) language: Language,
    strict_accents: bool,
    /// Whether the solver knows the English dictionary as well as the sources.
    has_dictionary: bool,
    solvers: RefCell<HashMap<Language, Rc<RefCell<Solver>>>>,
}

impl Library {
    /// The sources that the flags name, or else the packs of the language; and notes for the player.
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

    /// An entry by its place among all the sources' entries.
    pub(crate) fn entry(&self, mut index: usize) -> Option<Entry> {
        for source in &self.sources {
            match index.checked_sub(source.len()) {
                Some(beyond) => index = beyond,
                None => return Some(source.entry(index)),
            }
        }
        None
    }

    /// The entry that is spelled `text`, in any case.
    pub(crate) fn find(&self, text: &str) -> Option<Entry> {
        self.sources.iter().find_map(|source| {
            let wanted = source.language.fold(text);
            source
                .entries(0)
                .position(|(word, _)| source.language.fold(word) == wanted)
                .map(|index| source.entry(index))
        })
    }

    pub(crate) fn alphabet(&self, language: &Language) -> Result<Rc<Alphabet>, Stop> {
        Alphabet::new(language, self.strict_accents).map(Rc::new)
    }

    /// The solver for the alphabet's language. Building one takes a moment that most rounds are spared.
    pub(crate) fn solver(&self, alphabet: &Rc<Alphabet>) -> Rc<RefCell<Solver>> {
        let language = &alphabet.language;
        let build = || {
            let sources = self.sources.iter().filter(|source| source.language.is_like(language));
            let listed = sources.flat_map(|source| source.entries(0).map(|(word, _)| word));
            let dictionary = if self.has_dictionary && language.is_like(&Language::default()) {
                DICTIONARY
            } else {
                ""
            };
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
