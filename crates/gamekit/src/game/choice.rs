//! A game's flags, described so that a menu can offer them.

use serde::Serialize;

/// One line of a game's options in the launcher.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Choice {
    /// A label, and picks of which exactly one holds. The first is the default.
    OneOf(&'static str, Vec<Pick>),
    /// A label, and picks that can be combined. The first stands for none of the others.
    AnyOf(&'static str, Vec<Pick>),
    /// A value that is typed.
    Typed {
        /// Its name in the menu.
        label: &'static str,
        /// How to ask for it.
        question: &'static str,
        /// The flag that takes it.
        flag: &'static str,
    },
}

/// One possibility of a [`Choice`].
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Pick {
    /// Its name in the menu.
    pub label: String,
    /// A few words about it.
    pub about: String,
    /// The argument that it stands for, such as `--pack=animals`. Empty for a default.
    pub flag: String,
}

impl Pick {
    /// A pick that stands for the argument `flag`.
    pub fn new(label: &str, about: &str, flag: &str) -> Self {
        Self { label: label.into(), about: about.into(), flag: flag.into() }
    }
}

impl Choice {
    /// Its name in the menu.
    pub fn label(&self) -> &'static str {
        match self {
            Self::OneOf(label, _) | Self::AnyOf(label, _) | Self::Typed { label, .. } => label,
        }
    }

    /// One of `picks`, each of which is a label, a few words about it and its flag.
    pub fn one_of(label: &'static str, picks: &[[&str; 3]]) -> Self {
        let pick = |[label, about, flag]: &[&str; 3]| Pick::new(label, about, flag);
        Self::OneOf(label, picks.iter().map(pick).collect())
    }

    /// The modes that every game has, followed by `more` of its own.
    pub fn modes(more: impl IntoIterator<Item = Pick>) -> Self {
        let shared = [
            Pick::new("Classic", "the ordinary game", ""),
            Pick::new("Coach", "see how good each guess was", "--coach"),
            Pick::new("Evil", "the secret keeps dodging you", "--evil"),
            Pick::new("Reverse", "the computer guesses your secret", "--reverse"),
        ];
        Self::OneOf("Mode", shared.into_iter().chain(more).collect())
    }
}
