//! What is kept of a round: its report, with a result to share.

use gamekit::{Details, Outcome, Report, Setting};
use lexicon::Language;
use text::t;

use super::state::Guessing;
use crate::PlayedWord;
use crate::board::Turn;
use crate::options::{ClueRule, USUAL_LIVES};
use crate::secret::Secret;

impl Guessing {
    pub(super) fn record(&self) -> Report {
        let Secret { entry, language, category, origin, .. } = &self.secret;
        let word = PlayedWord {
            text: self.board.word.text(),
            clue: entry.clue.clone(),
            lang: language.to_string(),
            category: category.clone(),
            list: origin.list.clone(),
            flipped: origin.flipped,
            casual: origin.casual,
            hinted: self.hints() > 0,
            misses: Some(self.board.lives - self.board.lives_left()),
        };
        Report {
            custom: self.board.lives != USUAL_LIVES,
            points: self.points(),
            share: self.share(),
            grid: self.grid(),
            details: Details::of(&word),
            secret: word.text,
            settings: self.settings(),
            ..Report::new(self.outcome(), (self.board.turns.len() - self.board.hints()) as u32)
        }
    }

    /// What a bare secret lacks of this one.
    fn settings(&self) -> Vec<Setting> {
        let Secret { entry, language, category, clue_rule, .. } = &self.secret;
        let has_clue = *clue_rule != ClueRule::Never && !entry.clue.is_empty();
        let all = [
            ("lang", language.to_string(), *language != Language::default()),
            ("category", category.clone(), !category.is_empty()),
            ("meaning", entry.clue.clone(), has_clue),
            ("clue", "hint".into(), has_clue && *clue_rule == ClueRule::Hint),
        ];
        all.iter().filter(|it| it.2).map(|(option, value, _)| Setting::new(option, value)).collect()
    }

    fn share(&self) -> String {
        let (hints, lives, turns) = (self.hints(), self.board.lives, self.board.turns.len());
        match (self.outcome(), self.board.lives_left()) {
            (Outcome::Won, left) => t!(hangman_round_share_won, left, lives, hints),
            (_, 0) => t!(hangman_round_share_lost, turns, hints),
            _ if self.given_up => t!(hangman_round_share_given_up),
            _ => t!(hangman_round_share_unfinished),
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
        let clue = self.clue_bought.then_some('💡');
        clue.into_iter().chain(self.board.turns.iter().map(symbol)).collect()
    }

    fn hints(&self) -> usize {
        usize::from(self.clue_bought) + self.board.hints()
    }
}
