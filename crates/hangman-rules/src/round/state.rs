//! How a round stands: its board, its points, and how much of the clue may be seen.

use gamekit::Outcome;
use lexicon::Word;

use crate::board::Board;
use crate::options::ClueRule;
use crate::secret::Secret;
use crate::setup::Setup;
use crate::solver::Adversary;

const POINTS_A_LIFE: u32 = 10;

pub(crate) struct Guessing {
    pub(super) setup: Setup,
    pub(super) secret: Secret,
    pub(super) board: Board,
    /// In evil mode, who decides on the board's word before each turn.
    pub(super) adversary: Option<Adversary>,
    pub(super) points_before: Option<u32>,
    pub(super) clue_bought: bool,
    pub(super) given_up: bool,
}

impl Guessing {
    /// With `None` for `points_before`, as in a lesson, the round is not played for points.
    pub(crate) fn new(setup: Setup, secret: Secret, points_before: impl Into<Option<u32>>) -> Self {
        let board = Board::new(Word::new(&secret.entry.word, &setup.alphabet), setup.lives);
        let (points_before, adversary) = (points_before.into(), None);
        Self { setup, secret, board, adversary, points_before, clue_bought: false, given_up: false }
    }

    pub(crate) fn evil(setup: Setup, adversary: Adversary, points_before: u32) -> Self {
        let secret = Secret::bare(&adversary.word().text(), setup.alphabet.language.clone());
        Self { adversary: Some(adversary), ..Self::new(setup, secret, points_before) }
    }

    pub(super) fn outcome(&self) -> Outcome {
        let outcome = match self.board.outcome() {
            Outcome::Fresh if self.clue_bought => Outcome::Begun,
            outcome => outcome,
        };
        if self.given_up { outcome.given_up() } else { outcome }
    }

    /// What the round has earned, if it is played for points.
    pub(super) fn points(&self) -> Option<u32> {
        let lives = if self.outcome() == Outcome::Won { self.board.lives_left() } else { 0 };
        let full = lives * POINTS_A_LIFE;
        self.points_before.map(|_| if self.clue_bought { full / 2 } else { full })
    }

    /// The clue as far as it may be seen now; empty if not at all.
    pub(super) fn clue(&self) -> String {
        match self.outcome().is_over() {
            true => self.secret.entry.clue.clone(),
            false if self.shows_clue() => self.secret.entry.masked_clue(&self.secret.language),
            false => String::new(),
        }
    }

    pub(super) fn note(&self) -> &str {
        match self.outcome().is_over() {
            true => &self.secret.entry.note,
            false if self.shows_clue() => self.secret.entry.early_note(&self.secret.language),
            false => "",
        }
    }

    pub(super) fn shows_clue(&self) -> bool {
        self.secret.clue_rule == ClueRule::Always || self.clue_bought
    }

    pub(super) fn has_clue_for_sale(&self) -> bool {
        self.secret.clue_rule == ClueRule::Hint
            && !self.secret.entry.clue.is_empty()
            && !self.clue_bought
    }
}
