//! The sounds, as notes that any front end can play.

use serde::Serialize;
use ts_rs::TS;

/// What a sound stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Cue {
    /// A right guess that does not end the round.
    Hit,
    /// A wrong guess that does not end the round.
    Miss,
    /// Input that was not accepted.
    Refusal,
    /// A round won.
    Win,
    /// A round lost.
    Loss,
}

impl Cue {
    /// Pitch in hertz and length in milliseconds. Good news rises and bad news falls.
    pub fn notes(self) -> &'static [(f32, u32)] {
        match self {
            Self::Hit => &[(659.3, 60), (880.0, 130)],
            Self::Miss => &[(293.7, 80), (233.1, 150)],
            Self::Refusal => &[(174.6, 60), (174.6, 60)],
            Self::Win => &[(523.3, 100), (659.3, 100), (784.0, 100), (1046.5, 380)],
            Self::Loss => &[(392.0, 190), (329.6, 190), (261.6, 420)],
        }
    }
}
