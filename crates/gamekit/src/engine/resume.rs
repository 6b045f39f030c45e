//! Taking up a daily puzzle that was left, or that went on in another window.

use text::t;

use super::commands::TypedMove;
use super::flow::{Flow, Phase};
use crate::history::Earlier;
use crate::{Event, Stop, Tone};

impl Flow<'_> {
    pub(super) fn start(&mut self) -> Result<Phase, Stop> {
        self.deal().and_then(|phase| self.resume(phase))
    }

    /// Takes the player's move, unless another window has moved first.
    pub(super) fn step(&mut self, phase: Phase, typed: &TypedMove) -> Result<Phase, Stop> {
        let missed = match phase {
            Phase::Playing(_) => self.session.logbook.moves_elsewhere(&self.session.world),
            _ => Vec::new(),
        };
        if missed.is_empty() {
            return self.advance(phase, typed).and_then(|phase| self.resume(phase));
        }
        self.replay(phase, &missed, t!(engine_daily_moved_elsewhere))
    }

    fn resume(&mut self, phase: Phase) -> Result<Phase, Stop> {
        match self.session.logbook.earlier.take() {
            None => Ok(phase),
            Some(Earlier::Left(moves)) => self.replay(phase, &moves, t!(engine_daily_resumed)),
            Some(Earlier::Over(moves)) => self.revisit(phase, &moves),
        }
    }

    /// Plays a finished puzzle again unseen, so that it can still be reviewed and passed on.
    fn revisit(&mut self, phase: Phase, moves: &[String]) -> Result<Phase, Stop> {
        let mut events = self.session.take_events();
        self.replay(phase, moves, String::new())?;
        let said = self.session.take_events().into_iter();
        events.extend(said.filter(|event| matches!(event, Event::Warn(_))).chain([Event::Clear]));
        events.into_iter().for_each(|event| self.session.emit(event));
        self.session.say(t!(engine_daily_had));
        self.session.review_if_coached();
        Ok(Phase::Over)
    }

    /// Plays moves that are already saved. Plain mode, with no picture, hears the round so far.
    fn replay(&mut self, mut phase: Phase, moves: &[String], news: String) -> Result<Phase, Stop> {
        let mut events = self.session.take_events();
        events.push(Event::Clear);
        if let Phase::Playing(round) = &phase {
            events.extend(round.borrow().introduction().into_iter().map(Event::Narrate));
        }
        self.session.logbook.is_replaying = true;
        for line in moves {
            phase = self.advance(phase, &TypedMove::from_line(line))?;
        }
        self.session.logbook.is_replaying = false;
        events.extend(self.session.take_events().into_iter().filter_map(|event| match event {
            Event::Say(line) | Event::Narrate(line) => Some(Event::Narrate(line)),
            _ => None,
        }));
        events.into_iter().for_each(|event| self.session.emit(event));
        self.session.say(Tone::Tip.line(news));
        Ok(phase)
    }
}
