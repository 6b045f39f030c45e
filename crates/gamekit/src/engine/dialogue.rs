//! What is said in any game or quiz: the welcome, the reply to a move, and the goodbye.

use text::t;

use crate::{Command, Event, Line, Refusal, Reply, Session, Title, Tone, View};

impl Session {
    pub(super) fn welcome(&mut self, title: Title, rules: Vec<Line>, commands: Vec<Command>) {
        self.narrate(Tone::Accent.line(t!(engine_welcome, title = title.text())));
        rules.iter().take(1).for_each(|line| self.say(line.clone()));
        rules.iter().skip(1).for_each(|line| self.narrate(line.clone()));
        self.narrate(t!(engine_welcome_commands));
        (self.rules, self.commands) = (rules, commands);
    }

    /// Says a reply or a refusal, and tells whether the move was taken.
    pub(super) fn respond(&mut self, response: Result<Reply, Refusal>) -> bool {
        let Ok(reply) = response.map_err(|why| self.refuse(why)) else { return false };
        reply.cue.into_iter().for_each(|cue| self.emit(Event::Sound(cue)));
        reply.lines.into_iter().for_each(|line| self.say(line));
        reply.narration.into_iter().for_each(|line| self.narrate(line));
        true
    }

    pub(super) fn goodbye(&mut self, title: Title, summary: impl FnOnce(&Self) -> Vec<Line>) {
        self.emit(Event::Player(self.player()));
        let card = self.logbook.card(&self.world, &title.text());
        let summary = match (self.logbook.daily_is_begun(), &card) {
            (true, None) => vec![t!(engine_daily_saved).into()],
            // A second visit to today's puzzle has nothing of its own to sum up.
            (false, Some(_)) => Vec::new(),
            _ => summary(self),
        };
        summary.into_iter().for_each(|line| self.say(line));
        card.into_iter().for_each(|card| self.emit(Event::Share(View::of(card))));
        self.say(Tone::Accent.line(self.thanks()));
    }
}
