//! What is due, and finding a word that is to be forgotten.

use jiff::civil::Date;
use lexicon::{Language, Marking, Verdict};
use text::t;

use super::card_state::days_between;
use super::cards::CardId;
use super::log::Event;
use super::saved::Schedule;
use crate::term::Term;

impl Schedule {
    /// The words to ask now, the likeliest to be forgotten first.
    pub fn due(&self) -> impl Iterator<Item = &Term> {
        self.due_among(self.cards.ids()).into_iter().map(|id| &self.cards[id].term)
    }

    /// What a review holds from here on: how many words are still due, or when the next is.
    pub fn review_outlook(&self) -> String {
        match (self.due().count(), self.next_among(self.cards.ids())) {
            (0, None) => t!(progress_review_empty),
            (0, Some(date)) => {
                t!(progress_review_next, days = days_between(self.today, date), date)
            }
            (count, _) => t!(progress_review_due, count),
        }
    }

    /// Takes `word` out, in any meaning and language or in these, and gives each term that went. It
    /// need not have its capitals, article or accents, unless another word is spelled just so.
    pub fn forget(&mut self, word: &str, clue: Option<&str>, lang: Option<&Language>) -> Vec<Term> {
        let distance =
            |term: &Term| match term.entry.judge(word, &term.language, Marking::Ordinary, []) {
                _ if lang.is_some_and(|language| !language.is_like(&term.language)) => None,
                _ if clue.is_some_and(|clue| clue != term.entry.clue) => None,
                Verdict::Correct if term.entry.word == word => Some(0),
                Verdict::Correct if term.spelling() == term.language.fold(word) => Some(1),
                Verdict::Correct => Some(2),
                Verdict::Nearly(_) => Some(3),
                _ => None,
            };
        let near = self.scheduled().filter_map(|id| Some((distance(&self.cards[id].term)?, id)));
        let near: Vec<_> = near.collect();
        let least = near.iter().map(|&(distance, _)| distance).min();
        let nearest = near.into_iter().filter(|&(distance, _)| Some(distance) == least);
        let forget = |(_, id)| {
            self.record(id, Event::Forgotten, "");
            self.cards[id].term.clone()
        };
        nearest.map(forget).collect()
    }

    /// The cards that are not new.
    pub(crate) fn scheduled(&self) -> impl Iterator<Item = CardId> {
        self.cards.ids().filter(|&id| !self.cards[id].is_new())
    }

    /// Those of them that their lists no longer have.
    pub(crate) fn removed(&self) -> impl Iterator<Item = CardId> {
        self.scheduled().filter(|&id| self.cards[id].is_removed)
    }

    /// The cards that are not new, and the new ones that a lesson began to teach today.
    pub(crate) fn begun(&self) -> impl Iterator<Item = CardId> {
        let is_begun =
            |card: &super::Card| !card.is_new() || card.step_passed(self.today).is_some();
        self.cards.ids().filter(move |&id| is_begun(&self.cards[id]))
    }

    /// Those that are due, the likeliest to be forgotten first.
    pub(crate) fn due_among(&self, ids: impl IntoIterator<Item = CardId>) -> Vec<CardId> {
        let risk = |id: &CardId| self.cards[*id].progress.state.risk(self.today);
        let mut due: Vec<_> =
            ids.into_iter().filter(|&id| self.cards[id].is_due(self.today)).collect();
        due.sort_by(|one, other| risk(other).total_cmp(&risk(one)));
        due
    }

    /// The first day after today on which one of these is due.
    pub(crate) fn next_among(&self, ids: impl IntoIterator<Item = CardId>) -> Option<Date> {
        let dates = ids.into_iter().filter_map(|id| self.cards[id].due(self.today));
        dates.filter(|&date| date > self.today).min()
    }
}
