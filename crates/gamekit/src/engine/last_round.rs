//! What can still be done with the round that has ended: review it, pass it on, or take the game's offer.

use text::t;

use crate::{Challenge, Event, Refusal, Report, Review, Session, Setting, Tone, View, World};

type Accept = Box<dyn FnOnce(&World) -> String>;

#[derive(Default)]
pub(crate) struct LastRound {
    /// A review can be slow, so it is made only when it is asked for.
    pub(super) review: Option<Box<dyn Fn() -> Option<Review>>>,
    challenge: Option<Challenge>,
    /// A command's name, and what it does.
    offer: Option<(&'static str, Accept)>,
    /// The next round has followed unasked, and has had no move yet.
    pub(super) is_in_view: bool,
}

impl Session {
    /// Offers a command about the round that has just ended. `accept` says what it did.
    pub fn offer(
        &mut self,
        command: &'static str,
        sentence: String,
        accept: impl FnOnce(&World) -> String + 'static,
    ) {
        self.say(Tone::Faint.line(sentence));
        self.last_round.offer = Some((command, Box::new(accept)));
    }

    /// Those that are worth a button now.
    pub(super) fn last_round_commands(&self, is_playing: bool) -> Vec<&'static str> {
        let LastRound { review, challenge, offer, is_in_view } = &self.last_round;
        let is_at_hand = !is_playing || *is_in_view;
        let why = review.as_ref().map(|_| "why");
        let challenge = challenge.as_ref().filter(|_| is_at_hand).map(|_| "challenge");
        let offer = offer.as_ref().filter(|_| is_at_hand).map(|(name, _)| *name);
        [why, challenge, offer].into_iter().flatten().collect()
    }

    /// `None` if the command is not about the last round.
    pub(super) fn follow_up(&mut self, command: &str) -> Option<Result<(), Refusal>> {
        Some(match command {
            "why" => self.review_last_round(),
            "challenge" => self.send_challenge(),
            _ => {
                let (_, accept) = self.last_round.offer.take_if(|(name, _)| *name == command)?;
                self.say(Tone::Good.line(accept(&self.world)));
                Ok(())
            }
        })
    }

    /// Takes note of a round that has ended.
    pub(super) fn note_round(&mut self, report: &Report) {
        let is_fixed = !self.is_evil() && !self.is_reverse() && !report.secret.is_empty();
        let challenge = self.program.as_ref().filter(|_| is_fixed).map(|(program, given)| {
            let secret = Setting::new("secret", &report.secret);
            let settings = [given, &report.settings[..], &[secret]].concat();
            let own_name = self.world.has_name().then(|| self.world.player());
            let sender = self.logbook.guest.as_deref().or(own_name);
            Challenge::new(program.name, &program.specs(), &settings, Some(report), sender)
        });
        (self.last_round.challenge, self.last_round.offer) = (challenge, None);
    }

    /// With `--coach`. Nobody has asked, so a round that has no review gets no refusal.
    pub(super) fn review_if_coached(&mut self) {
        if self.options.coach {
            let _ = self.review_last_round();
        }
    }

    fn review_last_round(&mut self) -> Result<(), Refusal> {
        let review = self.last_round.review.as_ref().ok_or_else(|| t!(engine_why_needs_round))?();
        let review = review.ok_or_else(|| t!(engine_why_no_review))?;
        self.show(t!(engine_coach_heading), View::of(review));
        Ok(())
    }

    pub(super) fn send_challenge(&mut self) -> Result<(), Refusal> {
        let both = self.last_round.challenge.as_ref().zip(self.program.as_ref());
        let (challenge, (program, _)) = both.ok_or_else(|| t!(challenge_needs_round))?;
        let invitation = challenge.invitation(&program.title.text(), &self.world);
        self.emit(Event::Invite(invitation));
        Ok(())
    }
}
