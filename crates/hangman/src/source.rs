//! The packs and files that the flags choose, opened.

use std::path::{Path, PathBuf};

use clap::{ArgMatches, FromArgMatches};
use gamekit::wording::count;
use gamekit::{Choice, Pick, Stop, World};
use lexicon::packs::Pack;
use lexicon::{Language, List, ListQuestion, Problem, list};

use crate::flags::{ClueRule, Flags};
use crate::secret::Secret;

/// A built-in pack or a player's list.
pub(crate) struct Source {
    /// A pack's title, or a file's stem.
    pub(crate) name: String,
    /// What a flag calls it: a pack's name, or a file's path.
    pub(crate) given_as: String,
    pub(crate) language: Language,
    pub(crate) list: List,
    is_own: bool,
    clue_rule: ClueRule,
}

/// The packs that the flags name and the `files`, or else the language's packs; in both cases
/// only the sections that are asked for.
pub(crate) fn chosen(flags: &Flags, files: &[PathBuf], world: &World) -> Result<Vec<Source>, Stop> {
    let mut packs = flags.pack.clone();
    if packs.is_empty() && files.is_empty() {
        let language = flags.lang.clone().unwrap_or_default();
        packs.extend(Pack::usual().filter(|pack| pack.language().is_like(&language)));
    }
    let packs = packs.into_iter().map(|pack| Source::pack(pack, flags));
    let mut sources = packs.collect::<Result<Vec<_>, _>>()?;
    if flags.difficulty.is_some() && sources.iter().all(|source| source.list.is_empty()) {
        let cause = match sources.is_empty() {
            true => "only the built-in packs have one",
            false => "those packs have no such words",
        };
        return Err(Stop::Usage(format!("--difficulty cannot be used here: {cause}")));
    }
    for path in files {
        sources.push(Source::file(path, flags, world)?);
    }
    let named = sources.iter().filter(|source| source.is_own || !flags.pack.is_empty());
    let named = named.map(|source| format!("{}: ", source.given_as)).collect::<String>();
    let mut lists: Vec<_> = sources.iter_mut().map(|source| &mut source.list).collect();
    list::keep_sections(&mut lists, &flags.list.section).map_err(|why| stop(&named, why))?;
    Ok(sources)
}

/// What a menu can offer for the packs and lists chosen so far: their sections, and a flip.
pub(crate) fn choices(matches: &ArgMatches, world: &World) -> Vec<Choice> {
    // No menu has room for more; `--section` still takes any.
    const MOST_SECTIONS: usize = 500;
    let Ok(mut flags) = Flags::from_arg_matches(matches) else { return Vec::new() };
    flags.list.take_everything();
    let sources = chosen(&flags, &flags.words, world).unwrap_or_default();
    let mut sections = Vec::<(&str, usize)>::new();
    for (name, size) in sources.iter().flat_map(|source| source.list.sections()).take(MOST_SECTIONS)
    {
        match sections.iter_mut().find(|(known, _)| *known == name) {
            Some((_, total)) => *total += size,
            None => sections.push((name, size)),
        }
    }
    let pick =
        |label: &str, size, flag: &str| Pick::new(label, &count(size, "word", "words"), flag);
    let all = pick("All", sources.iter().map(|source| source.list.len()).sum(), "");
    let each = sections.iter().map(|&(name, size)| pick(name, size, &format!("--section={name}")));
    let by_section = Choice::AnyOf("Sections", [all].into_iter().chain(each).collect());
    let ways = [["As listed", "guess the words", ""], ["Flipped", "guess their clues", "--flip"]];
    let can_flip = !sources.is_empty() && sources.iter().all(Source::can_flip);
    let direction = can_flip.then(|| Choice::one_of("Direction", &ways));
    (!sections.is_empty()).then_some(by_section).into_iter().chain(direction).collect()
}

impl Source {
    fn pack(pack: Pack, flags: &Flags) -> Result<Self, Stop> {
        let list = match flags.list.flip {
            true => pack.flipped(flags.difficulty).ok_or_else(|| {
                Stop::Usage("--flip needs a language pack, or a list of your own".into())
            })?,
            false => pack.list(flags.difficulty),
        };
        let language = list.language().cloned().unwrap_or_default();
        let is_quiz = language == Language::default() && !flags.list.flip;
        Ok(Self {
            name: pack.title().into(),
            given_as: pack.name.into(),
            language,
            list,
            is_own: false,
            clue_rule: if is_quiz { ClueRule::Hint } else { ClueRule::Always },
        })
    }

    pub(crate) fn file(path: &Path, flags: &Flags, world: &World) -> Result<Self, Stop> {
        let given_as = path.display().to_string();
        let list = (world.storage().open(path))
            .map_err(Problem::unreadable)
            .and_then(|file| list::read(file, &flags.list.settings(flags.lang.clone())))
            .map_err(|why| stop(&format!("{given_as}: "), why))?;
        Ok(Self {
            name: gamekit::clean(&path.file_stem().unwrap_or_default().to_string_lossy()),
            given_as,
            language: list.language().cloned().unwrap_or_default(),
            list,
            is_own: true,
            clue_rule: ClueRule::Always,
        })
    }

    /// A sentence on the lines that were skipped, if any were.
    pub(crate) fn warning(&self) -> Option<String> {
        let skipped = Some(self.list.skipped_count()).filter(|&skipped| skipped > 0)?;
        let file = Path::new(&self.given_as).file_name().unwrap_or_default().display();
        let lines = count(skipped, "line", "lines");
        Some(format!("Skipped {lines} of {file}; `hangman check` tells why."))
    }

    /// The clues of an English pack are no words to guess.
    fn can_flip(&self) -> bool {
        (self.is_own || !self.language.is_english())
            && self.list.pairs().any(|(_, clue)| !clue.is_empty())
    }

    /// `None` for a pack.
    pub(crate) fn summary(&self) -> Option<String> {
        self.is_own.then(|| {
            let words = count(self.list.len(), "entry", "entries");
            let clues = self.list.pairs().filter(|(_, clue)| !clue.is_empty()).count();
            format!("{} has {words} and {}.", self.name, count(clues, "clue", "clues"))
        })
    }

    pub(crate) fn secret(&self, index: usize) -> Secret {
        let mut entry = self.list.entry(index);
        entry.clue = entry.clue.chars().take(lexicon::LONGEST_CLUE).collect();
        let (category, language) = (self.name.clone(), self.language.clone());
        Secret { entry, category, language, clue_rule: self.clue_rule }
    }
}

fn stop(opening: &str, problem: Problem) -> Stop {
    let message = format!("{opening}{problem}");
    let asked = |question: &ListQuestion| {
        (&*format!("--{}", question.option()).leak(), &*question.text().leak())
    };
    match problem.questions() {
        [] => Stop::Unusable(message),
        all => Stop::Unclear { message, settled_by: Vec::from_iter(all.iter().map(asked)).leak() },
    }
}
