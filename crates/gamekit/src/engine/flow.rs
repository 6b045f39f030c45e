//! Rounds and the questions between them, as steps from one wait for the player to the next.

use std::cell::RefCell;
use std::rc::Rc;

use crate::{
    Event, Game, Line, Look, Move, Next, Outcome, Prompt, Question, Reply, Report, Round, Session,
    Stop, Tone, View,
};

/// A round is shared with its review, and with its view if it only has text.
type SharedRound = Rc<RefCell<Box<dyn Round>>>;

/// What the loop is waiting for.
#[derive(Clone)]
pub(crate) enum Phase {
    /// The answer to a game's own question.
    Asking(Question),
    /// A move.
    Playing(SharedRound),
    /// Whether to play on.
    Between(Question),
    /// Enter, once the last picture has been seen.
    Lingering(Question),
}

impl Phase {
    pub(crate) fn question(&self) -> Question {
        match self {
            Self::Playing(round) => Question::new(
                round.borrow().heading(),
                view_of(round),
                round.borrow().prompt().in_round(),
            ),
            Self::Asking(question) | Self::Between(question) | Self::Lingering(question) => {
                question.clone()
            }
        }
    }
}

fn view_of(round: &SharedRound) -> View {
    let shared = Rc::clone(round);
    round.borrow().view().unwrap_or_else(|| View::text(move |look| shared.borrow().show(look)))
}

/// The steps. Each gives the next phase, or why there is none: [`Stop::Left`] is the usual end.
pub(crate) struct Flow<'f, 's> {
    pub(crate) game: &'f mut dyn Game,
    pub(crate) session: &'f mut Session<'s>,
}

impl Flow<'_, '_> {
    /// Takes the player's line, or the reason why none will come.
    pub(super) fn advance(
        &mut self,
        phase: Phase,
        line: Result<&str, Stop>,
    ) -> Result<Phase, Stop> {
        let next = match &phase {
            Phase::Asking(_) => line.and_then(|line| self.answer(line)),
            Phase::Playing(round) => self.play(round, line),
            Phase::Between(_) => line.and_then(|line| self.go_on(line)),
            Phase::Lingering(_) => line.and_then(|line| self.linger(line)),
        };
        next.map(|next| next.unwrap_or(phase))
    }

    pub(super) fn deal(&mut self) -> Result<Phase, Stop> {
        if let Some(question) = self.game.question(self.session) {
            return Ok(Phase::Asking(question));
        }
        let round = self.game.deal(self.session)?;
        // Only now is it known who is playing, and so whose daily puzzle this is.
        if !std::mem::replace(&mut self.session.has_dealt, true) {
            if self.session.logbook.daily_is_over(&self.session.world) {
                self.session.emit(Event::Clear);
                self.session.say("You have had today's puzzle. There is another tomorrow.");
                return Err(Stop::Left);
            }
            let guesser = self.session.logbook.guest.as_deref().unwrap_or(self.session.player());
            self.session.narrate(format!("Good luck, {guesser}."));
        }
        self.session.narrate(Line::default());
        self.session.narrate(Tone::Accent.line(round.heading()));
        self.take_stock(&Rc::new(RefCell::new(round)), false)
    }

    fn answer(&mut self, line: &str) -> Result<Option<Phase>, Stop> {
        let reply = self
            .session
            .interpret(line, |action, session| self.game.take_answer(action, session))?;
        let Some(reply) = reply else { return Ok(None) };
        self.announce(reply);
        self.deal().map(Some)
    }

    fn play(
        &mut self,
        round: &SharedRound,
        line: Result<&str, Stop>,
    ) -> Result<Option<Phase>, Stop> {
        let state = || (round.borrow().report(), round.borrow().show(Look::Plain));
        let before = self.session.daily().map(|_| state());
        let played = line.and_then(|line| {
            self.session.interpret(line, |action, _| {
                Ok((line, action.play_in(round.borrow_mut().as_mut())?, action == Move::GiveUp))
            })
        });
        let Some((line, reply, given_up)) = played.inspect_err(|_| self.abandon(round))? else {
            return Ok(None);
        };
        self.announce(reply);
        if let Some(attempt) = &mut self.session.logbook.attempt {
            // Asking for the same hint again is no move to keep.
            if before == Some(state()) {
                return Ok(None);
            }
            attempt.moves.push(line.trim().into());
        }
        self.take_stock(round, given_up).map(Some)
    }

    fn announce(&mut self, reply: Reply) {
        reply.cue.into_iter().for_each(|cue| self.session.emit(Event::Sound(cue)));
        reply.lines.into_iter().for_each(|line| self.session.say(line));
        reply.narration.into_iter().for_each(|line| self.session.narrate(line));
    }

    /// Waits for the round's next move, or if it is over, goes on to what follows it.
    fn take_stock(&mut self, round: &SharedRound, given_up: bool) -> Result<Phase, Stop> {
        let report = round.borrow().report();
        if !report.outcome.is_over() {
            self.session.logbook.note_progress(&self.session.world, report);
            return Ok(Phase::Playing(Rc::clone(round)));
        }
        round.borrow().show(Look::Plain).into_iter().for_each(|line| self.session.narrate(line));
        self.session.emit(Event::Finished(view_of(round)));
        let has_guesses = report.guesses > 0 && !self.session.is_reverse();
        let next = self.finish(report);
        if has_guesses {
            let finished = Rc::clone(round);
            self.session.last_review = Some(Rc::new(move || finished.borrow().review()));
            // Not every round has a review, and nobody asked for this one.
            let _ = self.session.flags.coach.then(|| self.session.review_last_round());
        }
        let ask =
            |prompt| Question::new(round.borrow().heading(), view_of(round).unspoken(), prompt);
        match next {
            Next::StraightOn => self.deal(),
            Next::Ask(question) if self.session.daily().is_none() => match given_up {
                true => self.deal(),
                false => Ok(Phase::Between(ask(Prompt::yes_or_no(question)))),
            },
            Next::Ask(_) | Next::End => {
                Ok(Phase::Lingering(ask(Prompt::pause("Press Enter to finish"))))
            }
        }
    }

    fn finish(&mut self, mut report: Report) -> Next {
        if self.session.daily().is_some() && report.outcome == Outcome::Skipped {
            report.outcome = Outcome::Lost;
        }
        let record = self.session.logbook.save(&self.session.world, &report);
        let next = self.game.finish(&report, self.session);
        record.iter().for_each(|record| self.session.say(Tone::Good.line(record)));
        next
    }

    /// Ends a round that the player walked away from, if it was at stake. A daily one can wait.
    fn abandon(&mut self, round: &SharedRound) {
        self.session.emit(Event::Clear);
        let mut round = round.borrow_mut();
        if round.report().outcome != Outcome::Fresh && self.session.daily().is_none() {
            let reply = round.play(Move::GiveUp).unwrap_or_default();
            reply.lines.into_iter().for_each(|line| self.session.say(line));
            self.finish(round.report());
        }
    }

    fn go_on(&mut self, line: &str) -> Result<Option<Phase>, Stop> {
        let agreed = self.session.interpret(line, |action, _| action.agreement())?;
        agreed.map(|agreed| if agreed { self.deal() } else { Err(Stop::Left) }).transpose()
    }

    fn linger(&mut self, line: &str) -> Result<Option<Phase>, Stop> {
        let seen = self.session.interpret(line, |action, _| action.text().map(drop))?;
        seen.map_or(Ok(None), |()| Err(Stop::Left))
    }
}
