//! A visit to a game: the welcome, each step, and the goodbye.

use super::flow::{Flow, Phase};
use crate::{Event, Stop, Tone, View};

impl Flow<'_, '_> {
    pub(crate) fn start(&mut self) -> Result<Phase, Stop> {
        self.session.rules = self.game.rules(self.session);
        let mut rules = self.session.rules.clone().into_iter();
        self.session.narrate(Tone::Accent.line(format!("Welcome to {}!", self.session.title.text)));
        rules.next().into_iter().for_each(|line| self.session.say(line));
        rules.for_each(|line| self.session.narrate(line));
        self.session.narrate("Type /help for the commands, or /quit to leave.");
        self.deal().and_then(|phase| self.resume(phase)).map_err(|stop| self.close(stop))
    }

    /// Takes the player's line, or the reason why none will come.
    pub(crate) fn step(&mut self, phase: Phase, line: Result<&str, Stop>) -> Result<Phase, Stop> {
        let missed = match (&phase, &line) {
            (Phase::Playing(_), Ok(_)) => self.session.logbook.moves_elsewhere(&self.session.world),
            _ => Vec::new(),
        };
        let next = match missed.is_empty() {
            true => self.advance(phase, line).and_then(|phase| self.resume(phase)),
            false => self.replay(phase, &missed).inspect(|_| {
                let news = "This puzzle went on in another window. Here is how it stands.";
                self.session.say(Tone::Tip.line(news));
            }),
        };
        next.map_err(|stop| self.close(stop))
    }

    fn resume(&mut self, phase: Phase) -> Result<Phase, Stop> {
        let moves = std::mem::take(&mut self.session.logbook.moves_to_resume);
        if moves.is_empty() {
            return Ok(phase);
        }
        let phase = self.replay(phase, &moves)?;
        self.session.say(Tone::Tip.line("Welcome back! The puzzle is as you left it."));
        Ok(phase)
    }

    /// Says goodbye, if `stop` is an ordinary end.
    fn close(&mut self, stop: Stop) -> Stop {
        if stop != Stop::Left {
            return stop;
        }
        let session = &mut *self.session;
        session.emit(Event::Player(session.player().into()));
        let card = session.logbook.card(&session.world, session.title.text);
        let summary = match (session.logbook.daily_is_begun(), &card) {
            (true, None) => vec!["Your puzzle is saved. Come back today to finish it.".into()],
            // A second visit to today's puzzle has nothing of its own to sum up.
            (false, Some(_)) => Vec::new(),
            _ => self.game.summary(session),
        };
        summary.into_iter().for_each(|line| session.say(line));
        card.into_iter().for_each(|card| session.emit(Event::Share(View::of(card))));
        session.say(Tone::Accent.line(session.thanks()));
        stop
    }
}
