//! A player's schedule: made from what is saved, and kept up as answers come.

use std::collections::HashMap;

use gamekit::{Logged, Session, World};
use hangman_rules::PlayedWord;
use jiff::civil::Date;

use super::cards::{CardId, Cards};
use super::clock::{Past, put_in_order, study_day};
use super::facts::{self, Languages};
use super::hangman_round::{HangmanRound, hangman_rounds};
use super::log::{Event, LogLine, LoggedTerm};
use super::replay::{replay, term_of};
use crate::term::ListKey;

/// One player's words, as they stand today.
pub struct Schedule {
    pub(crate) cards: Cards,
    /// The study day.
    pub(crate) today: Date,
    pub(super) v1_flags: HashMap<ListKey, Vec<String>>,
    pub(super) past: Past,
    rounds: usize,
    world: World,
    is_recorded: bool,
}

impl Schedule {
    /// The player's schedule. A log that cannot be read gets a warning.
    pub fn of(world: &World) -> Self {
        Self::with_rounds(world, hangman_rounds(world))
    }

    /// The player's schedule; but practice has an empty one, and saves nothing to it.
    pub fn for_session(session: &Session) -> Self {
        match session.is_practice() {
            true => Self::unrecorded(session.world()),
            false => Self::of(session.world()),
        }
    }

    /// An empty one, which saves nothing.
    fn unrecorded(world: &World) -> Self {
        let (cards, v1_flags, past) = Default::default();
        let (today, world) = (study_day(world.now()), world.clone());
        Self { cards, today, v1_flags, past, rounds: 0, world, is_recorded: false }
    }

    pub(super) fn with_rounds(world: &World, mut rounds: Vec<HangmanRound>) -> Self {
        let (now, mut languages) = (world.now(), Languages::default());
        let lines = world.read_log::<LogLine>().map_err(|why| world.warn(why));
        let mut lines = lines.unwrap_or_default();
        lines.retain(|line| world.was_player(&line.player, line.at));
        facts::date_old_lines(&mut lines, now);
        let past = put_in_order(&mut lines, &mut rounds, now);
        let v1_flags = facts::identify_old_lists(&mut lines, world);
        let cards = replay(facts::read(lines, &mut languages), &rounds, &mut languages);
        let empty = Self::unrecorded(world);
        Self { cards, v1_flags, past, rounds: rounds.len(), is_recorded: true, ..empty }
    }

    /// Saves what happened to a card, at once.
    pub(crate) fn record(&mut self, id: CardId, did: Event, typed: &str) {
        self.record_under(id, None, did, typed);
    }

    /// The same, for a card that `was` known by another key.
    pub(super) fn record_under(
        &mut self,
        id: CardId,
        was: Option<String>,
        did: Event,
        typed: &str,
    ) {
        let (now, card, past) = (self.world.now(), &mut self.cards[id], &mut self.past);
        self.today = study_day(now);
        // A clock that is set back an hour must not put this before the last line.
        let at = past.latest.map_or(now.at, |latest| latest.max(now.at));
        (past.highest_n, past.latest) = (past.highest_n.saturating_add(1), Some(at));
        let is_logged = std::mem::replace(&mut card.is_logged, true);
        card.logged_terms.extend((!is_logged).then(|| card.term.clone()));
        let line = LogLine {
            v: LogLine::VERSION,
            n: past.highest_n,
            at,
            date: self.today,
            player: self.world.player().into(),
            rounds: self.rounds,
            card: card.key.clone(),
            did,
            typed: typed.into(),
            was,
            disputes: past.dispute.filter(|dispute| dispute.last > now.at).map(Box::new),
            term: (!is_logged).then(|| Box::new(LoggedTerm::of(card.term.clone()))),
            misdated: None,
        };
        if self.is_recorded {
            self.world.log(&line);
        }
        card.apply(did, line.typed, Some(self.today));
    }
}

/// Puts the word of a casual round in the schedule, due at once.
pub fn take_up(world: &World, word: &PlayedWord) {
    let (mut schedule, term) = (Schedule::of(world), term_of(word, &mut Languages::default()));
    let id = schedule.cards.played(&term).unwrap_or_else(|| schedule.cards.add(term));
    schedule.record(id, Event::Added, "");
}
