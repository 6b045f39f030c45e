//! Rounds and the questions between them, as steps from one wait for the player to the next.

use std::cell::RefCell;
use std::rc::Rc;

use text::t;

use super::commands::TypedMove;
use crate::history::Earlier;
use crate::{
    BeforeRound, Event, Game, Line, Look, Move, Next, Outcome, Prompt, Question, Report, Round,
    Session, Stop, Tone, View,
};

/// A round is shared with its review, and with its view if it only has text.
type SharedRound = Rc<RefCell<Box<dyn Round>>>;

/// What the loop is waiting for.
pub(super) enum Phase {
    /// The answer to a game's own question.
    Asking(Question),
    /// A move.
    Playing(SharedRound),
    /// Whether to play on.
    Between(Question),
    /// Enter, once the last picture has been seen.
    Closing(Question),
    /// Nothing: the game is over.
    Over,
}

impl Phase {
    pub(super) fn question(&self) -> Option<Question> {
        match self {
            Self::Playing(round) => {
                let prompt = round.borrow().prompt().in_round();
                Some(Question::new(round.borrow().heading(), view_of(round), prompt))
            }
            Self::Asking(question) | Self::Between(question) | Self::Closing(question) => {
                Some(question.clone())
            }
            Self::Over => None,
        }
    }
}

fn view_of(round: &SharedRound) -> View {
    let shared = Rc::clone(round);
    round.borrow().view().unwrap_or_else(|| View::text(move |look| shared.borrow().show(look)))
}

/// The steps. Each gives the next phase.
pub(super) struct Flow<'a> {
    pub(super) game: &'a mut dyn Game,
    pub(super) session: &'a mut Session,
}

impl Flow<'_> {
    /// Takes the player's line. After a refusal the phase is the same.
    pub(super) fn advance(&mut self, phase: Phase, typed: &TypedMove) -> Result<Phase, Stop> {
        let goes_on = match &phase {
            Phase::Playing(round) => return self.play(round, typed),
            Phase::Asking(_) => {
                let reply = self.game.take_answer(typed.action(), self.session);
                return if self.session.respond(reply) { self.deal() } else { Ok(phase) };
            }
            Phase::Between(_) => typed.action().agreement(),
            Phase::Closing(_) | Phase::Over => typed.action().text().map(|_| false),
        };
        match goes_on.map_err(|why| self.session.refuse(why)) {
            Ok(true) if self.session.challenge.is_some() => {
                self.session.send_challenge().unwrap_or_else(|why| self.session.refuse(why));
                Ok(Phase::Over)
            }
            Ok(true) => self.deal(),
            Ok(false) => Ok(Phase::Over),
            Err(()) => Ok(phase),
        }
    }

    pub(super) fn deal(&mut self) -> Result<Phase, Stop> {
        let round = match self.game.before_round(self.session) {
            BeforeRound::Deal => self.game.deal(self.session)?,
            BeforeRound::Ask(question) => return Ok(Phase::Asking(question)),
            BeforeRound::End => return Ok(Phase::Over),
        };
        // Only now is it known who is playing, and so whose daily puzzle this is.
        if !std::mem::replace(&mut self.session.has_dealt, true) {
            self.session.logbook.find_daily(&self.session.world);
            if matches!(self.session.logbook.earlier, Some(Earlier::Over(_))) {
                return Ok(Phase::Playing(Rc::new(RefCell::new(round))));
            }
            self.session.narrate(t!(engine_good_luck, name = self.session.current_player()));
        }
        self.session.narrate(Line::default());
        self.session.narrate(Tone::Accent.line(round.heading()));
        self.continue_round(&Rc::new(RefCell::new(round)), false)
    }

    fn play(&mut self, round: &SharedRound, typed: &TypedMove) -> Result<Phase, Stop> {
        let state = || (round.borrow().report(), round.borrow().show(Look::Plain));
        let before = self.session.is_daily().then(state);
        let reply = typed.action().play_in(round.borrow_mut().as_mut());
        // Asking for the same hint again is no move to keep.
        if !self.session.respond(reply) || before.is_some_and(|before| before == state()) {
            return Ok(Phase::Playing(Rc::clone(round)));
        }
        self.session.last_round.is_in_view = false;
        if let Some(attempt) = &mut self.session.logbook.attempt {
            attempt.moves.push(typed.line.into());
        }
        self.continue_round(round, typed.action() == Move::GiveUp)
    }

    /// Waits for the round's next move, or if it is over, goes on to what follows it.
    fn continue_round(&mut self, round: &SharedRound, given_up: bool) -> Result<Phase, Stop> {
        let report = round.borrow().report();
        if !report.outcome.is_over() {
            self.session.logbook.note_progress(&self.session.world, report);
            return Ok(Phase::Playing(Rc::clone(round)));
        }
        round.borrow().show(Look::Plain).into_iter().for_each(|line| self.session.narrate(line));
        self.session.emit(Event::Finished { view: view_of(round), secret: report.secret.clone() });
        let has_guesses = report.guesses > 0 && !self.session.is_reverse();
        let (secret, challenge) = (report.secret.clone(), self.session.challenge.as_ref());
        let verdict = challenge.map(|challenge| challenge.verdict(&report));
        self.session.note_round(&report);
        let next = self.finish(report);
        self.session.last_round.is_in_view = given_up || next == Next::StraightOn;
        if has_guesses {
            let finished = Rc::clone(round);
            let review = move || finished.borrow().review().map(|it| it.of_secret(&secret));
            self.session.last_round.review = Some(Box::new(review));
            self.session.review_if_coached();
        }
        let ask =
            |prompt| Question::new(round.borrow().heading(), view_of(round).unspoken(), prompt);
        if let Some(verdict) = verdict {
            verdict.into_iter().for_each(|line| self.session.say(line));
            return Ok(Phase::Between(ask(Prompt::yes_or_no(t!(challenge_send_back)))));
        }
        match next {
            Next::StraightOn => self.deal(),
            Next::Ask(question) if !self.session.is_daily() => match given_up {
                true => self.deal(),
                false => Ok(Phase::Between(ask(Prompt::yes_or_no(question)))),
            },
            Next::Ask(_) | Next::End => Ok(Phase::Closing(ask(Prompt::pause(t!(engine_finish))))),
        }
    }

    fn finish(&mut self, mut report: Report) -> Next {
        if self.session.is_daily() && report.outcome == Outcome::Skipped {
            report.outcome = Outcome::Lost;
        }
        let record = self.session.logbook.save(&self.session.world, &report);
        let next = self.game.finish(&report, self.session);
        record.iter().for_each(|record| self.session.say(Tone::Good.line(record)));
        next
    }

    /// Ends a round that the player walked away from, if it was at stake. A daily one can wait.
    pub(super) fn abandon(&mut self, phase: &Phase) {
        let Phase::Playing(round) = phase else { return };
        self.session.emit(Event::Clear);
        let mut round = round.borrow_mut();
        if round.report().outcome != Outcome::Fresh && !self.session.is_daily() {
            let reply = round.play(Move::GiveUp).unwrap_or_default();
            reply.lines.into_iter().for_each(|line| self.session.say(line));
            self.finish(round.report());
        }
    }
}
