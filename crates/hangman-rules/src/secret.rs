//! A secret, wherever it came from.

use gamekit::Refusal;
use guesswork_assets::DAILY_WORDS;
use lexicon::list::playable;
use lexicon::packs::{Pack, fields};
use lexicon::{Entry, Language, tidy};
use text::t;

use crate::options::ClueRule;

/// A secret with all that goes with it.
#[derive(Clone, Debug)]
pub struct Secret {
    pub(crate) entry: Entry,
    pub(crate) category: String,
    pub(crate) language: Language,
    /// When its clue is shown, unless `--clue` says otherwise.
    pub(crate) clue_rule: ClueRule,
    pub(crate) origin: WordOrigin,
}

/// What the schedule needs to know of where a word came from.
#[derive(Clone, Debug, Default)]
pub struct WordOrigin {
    /// Its list's id, if that has one.
    pub list: Option<String>,
    /// Word and clue were swapped.
    pub flipped: bool,
    /// Nobody chose its list.
    pub casual: bool,
}

impl Secret {
    /// A word that someone typed, with no clue.
    pub(crate) fn bare(text: &str, language: Language) -> Self {
        Self {
            entry: Entry::new(text, ""),
            category: String::new(),
            language,
            clue_rule: ClueRule::Never,
            origin: WordOrigin::default(),
        }
    }

    /// The word for a day, counted from 1970.
    pub(crate) fn daily(day: i64, language: Language) -> Self {
        let pictures = Pack::first_words_in(&language).ok().filter(|_| !language.is_english());
        let (entry, language) = match pictures.map(|pack| pack.list(None)) {
            // The stride leaves each day's section far from the last's, and reaches every word.
            Some(list) => {
                (list.entry((day * 113).rem_euclid(list.len() as i64) as usize), language)
            }
            None => {
                let lines: Vec<_> = DAILY_WORDS.lines().collect();
                let [text, section, clue] =
                    fields(lines[day.rem_euclid(lines.len() as i64) as usize]);
                (Entry { section: section.into(), ..Entry::new(text, clue) }, Language::default())
            }
        };
        Self {
            category: entry.section.clone(),
            entry: Entry { section: String::new(), ..entry },
            language,
            clue_rule: ClueRule::Hint,
            origin: WordOrigin { casual: true, ..WordOrigin::default() },
        }
    }

    /// A word from the logs, which a player may have edited: `None` if it cannot be played.
    pub fn studied(entry: &Entry, language: &Language, list: &str) -> Option<Self> {
        Some(Self {
            entry: Entry { word: parse_word(&entry.word).ok()?, ..entry.clone() },
            category: list.into(),
            language: language.clone(),
            clue_rule: ClueRule::Always,
            origin: WordOrigin::default(),
        })
    }
}

/// A word or phrase that someone typed, if it can be a secret.
pub fn parse_word(text: &str) -> Result<String, Refusal> {
    let word = tidy(text);
    playable(&word).map_err(|why| t!(hangman_unplayable, why = why.to_string()))?;
    Ok(word.into_owned())
}
