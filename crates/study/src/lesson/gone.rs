//! The offer to forget the words that their lists no longer have.

use gamekit::{Line, Prompt, Question, View};
use text::t;

use super::state::LessonState;
use crate::schedule::{CardId, Event};

/// Of many such words, only so many are named.
const MOST_NAMED: usize = 8;

impl LessonState {
    pub(super) fn offer_to_forget(&self) -> Question {
        let quoted = |&id| t!(lesson_gone_word, word = self.schedule.cards[id].term.entry.word);
        let (count, named) =
            (self.plan.gone.len(), self.plan.gone.iter().take(MOST_NAMED).map(quoted));
        let news = Line::from(match count.saturating_sub(MOST_NAMED) {
            0 => t!(lesson_gone, count, words = text::list_and(named)),
            more => t!(lesson_gone_and_more, more, words = text::list(named)),
        });
        let view = View::wrapped(vec![news]);
        // At a yes-or-no prompt, a stray Enter would be a yes.
        let answers = [t!(app_yes), t!(app_no)];
        let prompt = Prompt::line(t!(lesson_gone_prompt, count)).with_answers(answers);
        Question::new(t!(lesson_gone_heading), view, prompt)
    }

    /// Forgets those words or keeps them, and gives those that are now to be asked.
    pub(super) fn settle_gone(&mut self, should_forget: bool) -> Vec<CardId> {
        let mut gone = std::mem::take(&mut self.plan.gone);
        for &id in &gone {
            match should_forget {
                true => self.schedule.record(id, Event::Forgotten, ""),
                false => self.schedule.keep(id),
            }
        }
        gone.retain(|_| !should_forget);
        self.plan.cards.extend(&gone);
        self.schedule.due_among(gone)
    }
}
