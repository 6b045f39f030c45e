//! One round, as a game describes it.

use super::Limits;

/// One round to be played.
#[derive(Clone, Debug)]
pub struct Puzzle {
    /// Such as "Round 1".
    pub heading: String,
    /// The range and the tries.
    pub limits: Limits,
    /// A chosen secret. Without one it is random, or in reverse mode the player's own.
    pub secret: Option<u64>,
    /// The level, in a game that has them.
    pub level: Option<u32>,
    /// The limits are not the game's usual ones.
    pub custom: bool,
}

impl Puzzle {
    /// A puzzle with usual limits and no level.
    pub fn new(heading: String, limits: Limits, secret: Option<u64>) -> Self {
        Self { heading, limits, secret, level: None, custom: false }
    }
}
