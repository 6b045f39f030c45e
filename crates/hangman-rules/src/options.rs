//! What hangman can be asked for, apart from its words.

use serde::Deserialize;

use crate::art::Art;

pub(crate) const USUAL_LIVES: u32 = 7;

/// How any round is played.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct RoundOptions {
    /// Lives at the start.
    pub lives: u32,
    /// The picture.
    pub art: Art,
    /// An e does not reveal an é.
    pub strict_accents: bool,
}

impl Default for RoundOptions {
    fn default() -> Self {
        Self { lives: USUAL_LIVES, art: Art::Gallows, strict_accents: false }
    }
}

impl RoundOptions {
    /// Whether a round has the usual number of lives.
    pub fn has_usual_lives(self) -> bool {
        self.lives == USUAL_LIVES
    }
}

/// How a series of rounds is played.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct GameOptions {
    /// For each round.
    #[serde(flatten)]
    pub round: RoundOptions,
    /// In place of each list's own rule.
    pub clue: Option<ClueRule>,
    /// The words are those that are due.
    pub review: bool,
    /// Two players take turns to set the word.
    pub two_player: bool,
    /// The name of the second.
    pub opponent: Option<String>,
    /// The clue of a challenge's word.
    pub meaning: String,
    /// Its category.
    pub category: String,
}

/// When a clue is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ClueRule {
    /// From the start, at no cost.
    Always,
    /// For half the points.
    Hint,
    /// Not until the round is over.
    Never,
}
