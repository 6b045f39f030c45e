//! The names of a range's values.

use super::Answer;
use crate::{Line, Refusal};

/// How the values of a range are typed, shown and talked about.
pub trait Scale: 'static {
    /// What the values are, "letter" or "number". It is never shown: messages choose words by it.
    const NOUN: &'static str;

    /// Reads a value from 1 to `top`.
    fn parse(text: &str, top: u64) -> Result<u64, Refusal>;
    /// Writes a value.
    fn name(value: u64) -> String;
    /// What to say of a player's guess. For a right one, the congratulations follow by themselves.
    fn respond(guess: u64, answer: Answer) -> Line;
}

/// A [`Scale`] as a value, so that rounds and views need no type parameter.
#[derive(Clone, Copy, Debug)]
pub(super) struct AnyScale {
    pub(super) noun: &'static str,
    pub(super) parse: fn(&str, u64) -> Result<u64, Refusal>,
    pub(super) name: fn(u64) -> String,
    pub(super) respond: fn(u64, Answer) -> Line,
}

impl AnyScale {
    pub(super) fn of<S: Scale>() -> Self {
        Self { noun: S::NOUN, parse: S::parse, name: S::name, respond: S::respond }
    }
}
