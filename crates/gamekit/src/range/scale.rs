//! The names of a range's values.

use super::search::Answer;
use crate::{Line, Refusal};

/// How the values of a range are typed, shown and talked about.
pub trait Scale: 'static {
    /// What one value is called; it takes an s for several.
    const NOUN: &'static str;
    /// What a player may say of a secret below, and above, the computer's guess.
    /// The first word of each is the one offered.
    const DIRECTIONS: [&'static [&'static str]; 2];

    /// Reads a value from 1 to `top`.
    fn parse(text: &str, top: u64) -> Result<u64, Refusal>;
    /// Writes a value.
    fn name(value: u64) -> String;
    /// What to say of a player's guess. For a right one, the congratulations follow by themselves.
    fn respond(guess: u64, answer: Answer) -> Line;
}

/// The direction word at `side`: 0 for below, 1 for above.
pub(super) fn direction<S: Scale>(side: usize) -> &'static str {
    S::DIRECTIONS[side].first().copied().unwrap_or_default()
}

/// An answer as a fact about the secret, such as "higher than 5".
pub(super) fn claim<S: Scale>(guess: u64, answer: Answer) -> String {
    let guess = S::name(guess);
    match answer {
        Answer::Right => guess,
        Answer::High => format!("{} than {guess}", direction::<S>(0)),
        Answer::Low => format!("{} than {guess}", direction::<S>(1)),
        Answer::Wrong => format!("not {guess}"),
    }
}

/// "1 letter" or "13 letters".
pub(super) fn amount<S: Scale>(n: u64) -> String {
    crate::wording::count(n, S::NOUN, &format!("{}s", S::NOUN))
}
