//! A built-in pack or a player's list, behind one face.

use std::fs::File;
use std::path::Path;

use gamekit::Stop;
use gamekit::wording::count;
use lexicon::Language;
use lexicon::list::{self, Entries, List, Problem};
use lexicon::packs::{Difficulty, Pack, fields};

use crate::flags::{ClueRule, Flags};
use crate::secret::Secret;

pub(crate) struct Source {
    category: String,
    pub(crate) language: Language,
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
        let list = read(path, flags)?;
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

    /// `None` for a pack.
    pub(crate) fn summary(&self) -> Option<String> {
        let Words::Own(entries) = &self.words else { return None };
        let clues = entries.starting_at(0).filter(|(_, clue)| !clue.is_empty()).count();
        let (words, clues) =
            (count(entries.len(), "entry", "entries"), count(clues, "clue", "clues"));
        Some(format!("{} has {words} and {clues}.", self.category))
    }

    /// Each word and its clue, from the one at `first`.
    pub(crate) fn entries(&self, first: usize) -> Box<dyn Iterator<Item = (&str, &str)> + '_> {
        match &self.words {
            Words::Pack { pack, difficulty, .. } => {
                let lines = pack.lines(*difficulty).skip(first);
                Box::new(lines.map(fields).map(|[word, _, clue]| (word, clue)))
            }
            Words::Own(entries) => Box::new(entries.starting_at(first)),
        }
    }

    pub(crate) fn entry(&self, index: usize) -> Secret {
        // No screen has room for more, and every saved round would carry it.
        const LONGEST_CLUE: usize = 1000;
        let (text, clue) = self.entries(index).next().unwrap_or_default();
        let clue = clue.chars().take(LONGEST_CLUE).collect();
        Secret {
            clue,
            category: self.category.clone(),
            clue_rule: self.clue_rule,
            ..Secret::bare(text, self.language.clone())
        }
    }
}

/// The list in a file. Every complaint names the file.
pub(crate) fn read(path: &Path, flags: &Flags) -> Result<List, Stop> {
    let file = match path.is_dir() {
        true => Err("it is a folder; name a file inside it".into()),
        false => {
            File::open(path).map_err(|cause| Problem::from(format!("cannot read it: {cause}")))
        }
    };
    let list = file.and_then(|file| list::read(file, &flags.list.settings(), flags.lang.as_ref()));
    list.map_err(|problem| {
        let message = format!("{}: {}", path.display(), problem.message);
        match problem.settled_by {
            [] => Stop::Unusable(message),
            settled_by => Stop::Unclear { message, settled_by },
        }
    })
}
