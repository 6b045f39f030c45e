//! A player's schedule: made from what is saved, and kept up as answers come.

use std::collections::HashMap;

use gamekit::{Logged, Session, World};
use jiff::civil::Date;
use lexicon::{Language, Marking, Verdict};
use text::t;

use super::card_state::days_between;
use super::cards::{CardId, Cards};
use super::hangman_round::{HangmanRound, hangman_rounds};
use super::log::{Event, LogLine, LoggedTerm};
use crate::list_id::ListId;
use crate::term::{ListKey, Term};

/// A line dated more days ahead than these was written under a wrong clock.
const MOST_AHEAD: i64 = 180;

/// One player's words, as they stand today.
pub struct Schedule {
    pub(crate) cards: Cards,
    pub(crate) today: Date,
    pub(super) v1_flags: HashMap<ListKey, Vec<String>>,
    rounds: usize,
    world: World,
    is_practice: bool,
}

impl Schedule {
    /// The player's schedule. A log that cannot be read gets a warning.
    pub fn of(world: &World) -> Self {
        Self::replay(world, &hangman_rounds(world))
    }

    /// The player's schedule; but practice has an empty one, and saves nothing to it.
    pub fn for_session(session: &Session) -> Self {
        match session.is_practice() {
            true => Self { is_practice: true, ..Self::empty(session.world()) },
            false => Self::of(session.world()),
        }
    }

    fn empty(world: &World) -> Self {
        let (cards, v1_flags) = Default::default();
        let (today, world) = (world.today(), world.clone());
        Self { cards, today, v1_flags, rounds: 0, world, is_practice: false }
    }

    pub(super) fn replay(world: &World, rounds: &[HangmanRound]) -> Self {
        let mut schedule = Self { rounds: rounds.len(), ..Self::empty(world) };
        let Self { cards, today, v1_flags, .. } = &mut schedule;
        let lines = world.read_log::<LogLine>().map_err(|why| world.warn(why));
        let (mut applied, mut credible_date) = (0, None);
        let (mut v1_ids, mut names) = (HashMap::new(), HashMap::new());
        for mut line in lines.into_iter().flatten().filter(|line| world.is_player(&line.player)) {
            while let Some(round) = rounds.get(applied)
                && (applied < line.rounds || round.at < line.at)
            {
                cards.apply_round(round);
                applied += 1;
            }
            if let Some(term) = line.term.as_mut().filter(|term| !term.origin.is_empty()) {
                let known = v1_ids.entry(term.origin.clone());
                let id = known.or_insert_with_key(|flags| ListId::from_v1_flags(flags, world));
                v1_flags.extend(id.clone().map(|id| ((id, term.flipped), term.origin.clone())));
                term.list_id = id.clone();
            }
            let has_term = line.term.is_some();
            let Some(card) = cards.of_line(&mut line).map(|id| &mut cards[id]) else { continue };
            if has_term {
                names.extend(card.term.list_key().map(|key| (key, card.term.list.clone())));
            }
            // Under a date far ahead, a line would keep its word away until that day came.
            if days_between(*today, line.date) <= MOST_AHEAD {
                credible_date = Some(line.date);
            }
            card.apply(line.did, line.typed, credible_date.unwrap_or(line.date));
        }
        rounds[applied..].iter().for_each(|round| cards.apply_round(round));
        // A list is called as its latest line calls it.
        for term in cards.all.iter_mut().map(|card| &mut card.term) {
            if let Some(name) = term.list_key().and_then(|key| names.get(&key)) {
                term.list.clone_from(name);
            }
        }
        schedule
    }

    /// The words to ask now, the longest due first.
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

    /// Takes `word` out, in any language or in this one, and gives each term that went.
    /// It need not have its article or accents, unless another word is spelled just so.
    pub fn forget(&mut self, word: &str, language: Option<&Language>) -> Vec<Term> {
        let distance =
            |term: &Term| match term.entry.judge(word, &term.language, Marking::Ordinary, []) {
                _ if language.is_some_and(|language| !language.is_like(&term.language)) => None,
                Verdict::Correct if term.spelling() == term.language.fold(word) => Some(0),
                Verdict::Correct => Some(1),
                Verdict::Nearly(_) => Some(2),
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

    /// Those that are due, the longest due first.
    pub(crate) fn due_among(&self, ids: impl IntoIterator<Item = CardId>) -> Vec<CardId> {
        let state = |id: &CardId| self.cards[*id].state;
        let mut due: Vec<_> = ids.into_iter().filter(|id| state(id).is_due(self.today)).collect();
        due.sort_by_key(|id| state(id).due(self.today));
        due
    }

    /// The first day after today on which one of these is due.
    pub(crate) fn next_among(&self, ids: impl IntoIterator<Item = CardId>) -> Option<Date> {
        let dates = ids.into_iter().filter_map(|id| self.cards[id].state.due(self.today));
        dates.filter(|&date| date > self.today).min()
    }

    /// Saves what happened to a card, at once.
    pub(crate) fn record(&mut self, id: CardId, did: Event, typed: &str) {
        let (now, card) = (self.world.now(), &mut self.cards[id]);
        self.today = now.local.date();
        let is_logged = std::mem::replace(&mut card.is_logged, true);
        let line = LogLine {
            v: LogLine::VERSION,
            at: now.at,
            date: self.today,
            player: self.world.player().into(),
            rounds: self.rounds,
            card: card.key.clone(),
            did,
            typed: typed.into(),
            term: (!is_logged).then(|| Box::new(LoggedTerm::of(card.term.clone()))),
        };
        if !self.is_practice {
            self.world.log(&line);
        }
        card.apply(did, line.typed, self.today);
    }
}
