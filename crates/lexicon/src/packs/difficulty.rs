//! The three grades of a pack's words.

use std::fmt;

use text::t;
use ts_rs::TS;

use crate::as_string::serde_as_string;

/// How hard a word of a pack is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, TS)]
#[ts(rename_all = "lowercase")]
pub enum Difficulty {
    /// For young children and beginners.
    Easy,
    /// For most players.
    Medium,
    /// For the well read.
    Hard,
}

impl Difficulty {
    /// From the easiest up.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// As packs and flags spell it.
    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }

    /// The difficulty of this name.
    pub fn parse(name: &str) -> Result<Self, String> {
        let is_meant = |level: &Self| level.name().eq_ignore_ascii_case(name.trim());
        Self::ALL.into_iter().find(is_meant).ok_or_else(|| t!(list_give_difficulty))
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

serde_as_string!(Difficulty, Difficulty::parse);
