//! Moves as a review names them.

use std::fmt;

use text::{Argument, Message, t};

/// A move that was played, or that the coach advises. Each message has its own words for each kind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MoveName {
    /// A guess, or a list of guesses that are as good as each other.
    Guess(String),
    /// Taking a hint.
    Hint,
    /// Giving the round up.
    GivingUp,
    /// Any guess from the first to the second.
    AnyBetween(String, String),
    /// Any "letter" or "number" that has not been tried.
    AnyUntried(&'static str),
}

impl MoveName {
    /// The key by which a message chooses its words, and the first and last guess that it may show.
    pub(super) fn parts(&self) -> (&str, &str, &str) {
        match self {
            Self::Guess(guess) => ("guess", guess, guess),
            Self::Hint => ("hint", "", ""),
            Self::GivingUp => ("giving_up", "", ""),
            Self::AnyBetween(first, last) => ("between", first, last),
            Self::AnyUntried(noun) => (noun, "", ""),
        }
    }
}

impl<T: AsRef<str>> From<T> for MoveName {
    fn from(guess: T) -> Self {
        Self::Guess(guess.as_ref().into())
    }
}

impl Argument for MoveName {
    fn write(&self, to: &mut Message) {
        self.parts().1.write(to);
    }

    fn selects(&self, key: &str) -> bool {
        self.parts().0 == key
    }
}

/// The name by itself, as in a table.
impl fmt::Display for MoveName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&t!(coach_move, name = self, last = self.parts().2))
    }
}
