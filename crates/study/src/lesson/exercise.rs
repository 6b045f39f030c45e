//! One thing to do with one word. `asking` has each kind's question, `marking` takes its answers,
//! and `commands` the rest.

use std::rc::Rc;

use gamekit::{Refusal, Reply, Round};
use lexicon::tidy;
use text::t;

use super::options::Ask;
use super::teaching::Step;
use super::tiles::Tiles;
use super::word::LessonWord;

/// No entry is nearly this long, in bytes, so the rest of such an answer is not kept.
const LONGEST_ANSWER: usize = 500;

pub(super) type Response = Result<(Reply, Next), Refusal>;

pub(super) struct Exercise {
    pub(super) word: Rc<LessonWord>,
    pub(super) kind: Kind,
    /// The word was missed earlier in this lesson, and has come back.
    pub(super) is_repeat: bool,
}

/// An answer can turn one kind into another: a miss is copied, and a hint is hangman.
pub(super) enum Kind {
    /// See the word with its meaning.
    Meet,
    /// Find it among these.
    Choose(Vec<String>),
    /// Put its pieces in order.
    Build(Tiles),
    /// Type the word from its clue. `nearly` is the answer that has earned one more try.
    Recall { nearly: Option<String> },
    /// Type the word from its sound; or, with no voice, once it has been shown and covered.
    Spell { nearly: Option<String>, is_covered: bool },
    /// Find the word letter by letter. Its round is dealt when it is first asked.
    Hangman(Option<Box<dyn Round>>),
    /// Type the word while it is on show, after this wrong answer.
    Copy { typed: String },
}

/// What becomes of an exercise after an answer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Next {
    /// It goes on.
    Stay,
    Done,
    /// Its word comes back later in the lesson, at its next step.
    Forward,
    /// The same, a step back. A word that is not being taught has only its recall.
    Back,
}

impl Kind {
    pub(super) fn new(ask: Ask) -> Self {
        match ask {
            Ask::Recall => Self::Recall { nearly: None },
            Ask::Spell => Self::Spell { nearly: None, is_covered: false },
            Ask::Hangman => Self::Hangman(None),
        }
    }

    pub(super) fn step(&self) -> Step {
        match self {
            Self::Meet => Step::Meet,
            Self::Choose(_) => Step::Choose,
            Self::Build(_) => Step::Build,
            _ => Step::Recall,
        }
    }

    /// The answer that has just been marked down, if one was typed.
    pub(super) fn missed_answer(&self) -> Option<&str> {
        match self {
            Self::Recall { nearly } | Self::Spell { nearly, .. } => nearly.as_deref(),
            Self::Copy { typed } => Some(typed.as_str()).filter(|typed| !typed.is_empty()),
            Self::Meet | Self::Choose(_) | Self::Build(_) | Self::Hangman(_) => None,
        }
    }
}

pub(super) fn typed_answer(text: &str) -> Result<String, Refusal> {
    match text.chars().any(|c| c.is_control() && c != '\t') {
        true => Err(t!(lesson_control_keys).into()),
        false => Ok(tidy(&text[..text.floor_char_boundary(LONGEST_ANSWER)]).into()),
    }
}
