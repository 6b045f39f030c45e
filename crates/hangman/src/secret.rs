//! A secret, wherever it came from.

use gamekit::Refusal;
use guesswork_assets::DAILY_WORDS;
use lexicon::list::playable;
use lexicon::packs::fields;
use lexicon::{Entry, Language, tidy};
use study::Term;

use crate::flags::ClueRule;

/// A secret with all that goes with it.
#[derive(Clone, Debug)]
pub(crate) struct Secret {
    pub(crate) entry: Entry,
    pub(crate) category: String,
    pub(crate) language: Language,
    /// When its clue is shown, unless `--clue` says otherwise.
    pub(crate) clue_rule: ClueRule,
}

impl Secret {
    /// A word that someone typed, with no clue.
    pub(crate) fn bare(text: &str, language: Language) -> Self {
        Self {
            entry: Entry::new(text, ""),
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
            entry: Entry::new(text, clue),
            category: category.into(),
            language: Language::default(),
            clue_rule: ClueRule::Hint,
        }
    }

    /// A word from the logs, which a player may have edited: `None` if it cannot be played.
    pub(crate) fn studied(term: &Term) -> Option<Self> {
        Some(Self {
            entry: Entry { word: parse_word(&term.entry.word).ok()?, ..term.entry.clone() },
            category: term.list.clone(),
            language: term.language.clone(),
            clue_rule: ClueRule::Always,
        })
    }
}

pub(crate) fn parse_word(text: &str) -> Result<String, Refusal> {
    let word = tidy(text);
    playable(&word).map_err(|why| format!("That cannot be played, as {why}."))?;
    Ok(word.into_owned())
}
