//! A secret, wherever it came from.

use gamekit::WordMet;
use guesswork_assets::DAILY_WORDS;
use lexicon::list;
use lexicon::packs::fields;
use lexicon::{Language, tidy};

use crate::flags::ClueRule;

/// A secret with all that goes with it.
#[derive(Clone, Debug)]
pub(crate) struct Secret {
    pub(crate) text: String,
    pub(crate) clue: String,
    pub(crate) category: String,
    pub(crate) language: Language,
    /// When its clue is shown, unless `--clue` says otherwise.
    pub(crate) clue_rule: ClueRule,
}

impl Secret {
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
        let text = tidy(&word.text);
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
