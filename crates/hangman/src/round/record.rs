//! What is kept of a round: its report, with a result to share.

use gamekit::wording::count;
use gamekit::{Details, Outcome, Report};

use super::state::Guessing;
use crate::PlayedWord;
use crate::board::Turn;
use crate::flags::USUAL_LIVES;
use crate::secret::Secret;

impl Guessing {
    pub(super) fn record(&self) -> Report {
        let Secret { entry, language, category, .. } = &self.secret;
        let word = PlayedWord {
            text: self.board.word.text(),
            clue: entry.clue.clone(),
            lang: language.to_string(),
            category: category.clone(),
            hinted: self.hints() > 0,
            misses: Some(self.board.lives - self.board.lives_left()),
        };
        let guesses = self.board.turns.iter().filter(|turn| !matches!(turn, Turn::Hint(_))).count();
        let mut report = Report::new(self.outcome(), guesses as u32);
        report.custom = self.board.lives != USUAL_LIVES;
        report.points = self.points();
        report.share = self.share();
        report.grid = self.grid();
        report.details = Details::of(&word);
        report.secret = word.text;
        report
    }

    fn share(&self) -> String {
        let hints = self.hints();
        let help = if hints > 0 {
            format!(", with {}", count(hints, "hint", "hints"))
        } else {
            String::new()
        };
        match (self.outcome(), self.board.lives_left()) {
            (Outcome::Won, left) => {
                format!("Won with {left} of {} lives left{help}", self.board.lives)
            }
            (_, 0) => {
                format!("Lost after {}{help}", count(self.board.turns.len(), "turn", "turns"))
            }
            _ => "Left unfinished".into(),
        }
    }

    /// A symbol for each turn, with no word of which letter it was or how many places it filled.
    fn grid(&self) -> String {
        let symbol = |turn: &Turn| match turn {
            Turn::Letter(letter) if self.board.is_hit(letter) => '🟩',
            Turn::Letter(_) | Turn::WrongWord(_) => '❌',
            Turn::Hint(_) => '💡',
            Turn::RightWord => '🎯',
        };
        self.clue_bought
            .then_some('💡')
            .into_iter()
            .chain(self.board.turns.iter().map(symbol))
            .collect()
    }

    fn hints(&self) -> usize {
        usize::from(self.clue_bought)
            + self.board.turns.iter().filter(|turn| matches!(turn, Turn::Hint(_))).count()
    }
}
