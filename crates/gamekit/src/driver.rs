//! The loop that plays every game.

use std::rc::Rc;

use crate::session::bare_command;
use crate::{
    Game, Line, Look, Move, Next, Outcome, Prompt, Refusal, Reply, Round, Scene, Session, Stop,
    Tone,
};

impl Session<'_> {
    /// Plays `game` from the welcome to the summary.
    pub fn play(&mut self, game: &mut dyn Game) -> Result<(), Stop> {
        self.host.console.set_title(self.title);
        self.rules = game.rules(self);
        self.welcome();
        match self.play_rounds(game) {
            Ok(()) | Err(Stop::Left) => {}
            Err(other) => return Err(other),
        }
        self.host.console.set_player(&self.host.player);
        let share = self.logbook.share(self.host, self.title.text);
        // A second visit to today's puzzle has nothing of its own to sum up.
        let summary = if share.is_empty() || self.logbook.daily_is_begun() {
            game.summary(self)
        } else {
            vec![]
        };
        summary.into_iter().chain(share).for_each(|line| self.say(line));
        self.say(Tone::Accent.line(format!("Thanks for playing, {}!", self.player())));
        Ok(())
    }

    fn welcome(&mut self) {
        let mut lines = self.rules.clone();
        if self.host.console.look() == Look::Plain {
            lines.insert(0, Tone::Accent.line(format!("Welcome to {}!", self.title.text)));
            lines.push("Type /help for the commands, or /quit to leave.".into());
        } else {
            lines.truncate(1);
        }
        lines.into_iter().for_each(|line| self.say(line));
    }

    fn play_rounds(&mut self, game: &mut dyn Game) -> Result<(), Stop> {
        // Dealing may ask who is playing, which decides whose daily puzzle this is.
        let mut round = game.deal(self)?;
        if self.logbook.daily_is_taken(self.host) {
            self.host.console.clear_messages();
            self.say("You have had today's puzzle. There is another tomorrow.");
            return Ok(());
        }
        let guesser = self.logbook.guest.as_ref().unwrap_or(&self.host.player);
        self.host.console.narrate(format!("Good luck, {guesser}.").into());
        loop {
            let played = self.play_round(round.as_mut());
            if played.is_err() && !self.abandon(round.as_mut()) {
                return played.map(|_| ());
            }
            let mut report = round.report();
            if self.daily().is_some() && report.outcome == Outcome::Skipped {
                report.outcome = Outcome::Lost;
            }
            let record = self.logbook.save(self.host, &report);
            let next = game.finish(&report, self);
            record.iter().for_each(|record| self.say(Tone::Good.line(record)));
            let finished = Rc::<dyn Round>::from(round);
            let given_up = played?;
            if report.guesses > 0 {
                self.last_round = Some(Rc::clone(&finished));
                if self.flags.coach {
                    self.review_last_round()?;
                }
            }
            if !self.goes_on(finished.as_ref(), next, given_up)? {
                return Ok(());
            }
            round = game.deal(self)?;
        }
    }

    /// Plays a round to its end, and tells whether that was `/new`.
    fn play_round(&mut self, round: &mut dyn Round) -> Result<bool, Stop> {
        self.host.console.narrate(Line::default());
        self.host.console.narrate(Tone::Accent.line(round.heading()));
        let mut given_up = false;
        loop {
            let report = round.report();
            if report.outcome.is_over() {
                round
                    .show(Look::Plain)
                    .into_iter()
                    .for_each(|line| self.host.console.narrate(line));
                return Ok(given_up);
            }
            self.logbook.note_progress(self.host, report);
            let show = |look| round.show(look);
            let line =
                self.host.console.ask(&Scene::new(round.heading(), &show), &round.prompt())?;
            let reply = self.interpret(&line, |action| {
                given_up = action == Move::GiveUp;
                play_move(round, action)
            })?;
            reply.into_iter().for_each(|reply| self.announce(reply));
        }
    }

    /// Ends a round that the player walked away from, if anything was at stake.
    fn abandon(&mut self, round: &mut dyn Round) -> bool {
        self.host.console.clear_messages();
        if round.report().outcome == Outcome::Fresh && !self.logbook.daily_is_begun() {
            return false;
        }
        let reply = round.play(Move::GiveUp).unwrap_or_default();
        reply.lines.into_iter().for_each(|line| self.say(line));
        true
    }

    fn announce(&mut self, reply: Reply) {
        reply.cue.into_iter().for_each(|cue| self.host.console.sound(cue));
        reply.lines.into_iter().for_each(|line| self.say(line));
        reply.narration.into_iter().for_each(|line| self.host.console.narrate(line));
    }

    fn goes_on(&mut self, round: &dyn Round, next: Next, given_up: bool) -> Result<bool, Stop> {
        let show = |look| if look == Look::Plain { Vec::new() } else { round.show(look) };
        let scene = Scene::new(round.heading(), &show);
        match next {
            Next::StraightOn => Ok(true),
            Next::Ask(question) if self.daily().is_none() => {
                Ok(given_up || self.confirm(&scene, &question)?)
            }
            Next::Ask(_) | Next::End => self.linger(&scene).map(|()| false),
        }
    }

    /// Keeps the last picture on the screen until the player has seen it.
    fn linger(&mut self, scene: &Scene) -> Result<(), Stop> {
        match self.host.console.look() {
            Look::Plain => Ok(()),
            Look::Screen(_) => self.ask(scene, &Prompt::line("Press Enter to finish"), |_| Ok(())),
        }
    }
}

fn play_move(round: &mut dyn Round, action: Move) -> Result<Reply, Refusal> {
    let Move::Guess(text) = action else { return round.play(action) };
    if text.chars().any(|c| c.is_control() && c != '\t') {
        return Err("Arrow, function and control keys are not guesses.".into());
    }
    // These two must not be taken for a word of four letters, which would cost a life.
    let leaving = ["quit", "help"].iter().any(|name| name.eq_ignore_ascii_case(text));
    match bare_command(text) {
        Some(refusal) if leaving => Err(refusal),
        pointer => round.play(action).map_err(|refusal| pointer.unwrap_or(refusal)),
    }
}
