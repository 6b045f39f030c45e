//! The commands that a learner can give at any exercise but a round of hangman.

use gamekit::{Cue, Refusal, Reply, Session, Tone};
use text::t;

use super::attempt::Mark;
use super::exercise::{Exercise, Kind, Next, Response};
use super::state::LessonState;
use super::teaching::Step;
use crate::schedule::Event;

impl Exercise {
    pub(super) fn take_command(
        &mut self,
        name: &str,
        lesson: &mut LessonState,
        session: &Session,
    ) -> Response {
        let has_voice = lesson.has_voice(&self.word, session);
        let may_be_heard = matches!(self.kind, Kind::Spell { nearly: None, .. } | Kind::Build(_));
        let tell = |news: String, next| Ok((Reply::default().say(news), next));
        match name {
            "know" if self.kind.step() < Step::Recall => {
                self.kind = lesson.recall();
                Ok((Reply::default(), Next::Stay))
            }
            "know" if lesson.options.teach => Err(t!(lesson_know_refused).into()),
            "mute" if !lesson.options.test => {
                lesson.voice.is_muted = !lesson.voice.is_muted;
                session.world().save_muted(lesson.voice.is_muted);
                tell(t!(lesson_muted, is_muted = lesson.voice.is_muted), Next::Stay)
            }
            "say" => self.say_again(has_voice, lesson),
            "look" if has_voice && may_be_heard => {
                lesson.voice.is_looking = true;
                tell(t!(lesson_look), Next::Stay)
            }
            "look" => Err(t!(lesson_look_refused).into()),
            "right" | "typo" if lesson.can_overrule => self.overrule(name == "right", lesson),
            "forget" if lesson.can_overrule => {
                lesson.score(&self.word, Mark::Wrong, Event::Wrong, "");
                lesson.schedule.record(self.word.card, Event::Forgotten, "");
                tell(t!(lesson_forgotten, word = self.word.term.entry.word), Next::Done)
            }
            _ => Err(Refusal::unknown_command(name)),
        }
    }

    pub(super) fn say_again(&self, has_voice: bool, lesson: &mut LessonState) -> Response {
        match self.kind {
            Kind::Recall { .. } | Kind::Choose(_) | Kind::Hangman(_) => {
                return Err(t!(lesson_say_refused).into());
            }
            _ if !has_voice => return Err(t!(lesson_say_no_voice).into()),
            _ => lesson.dictate(&self.word),
        }
        Ok((Reply::default(), Next::Stay))
    }

    /// Counts the last answer as right; and if it `is_accepted`, from now on too.
    fn overrule(&self, is_accepted: bool, lesson: &mut LessonState) -> Response {
        let typed = self.kind.missed_answer().ok_or_else(|| t!(lesson_overrule_refused))?;
        if let Some(first) = lesson.attempts.last_mut().filter(|_| !self.is_repeat) {
            (first.mark, first.overruled) = (Mark::Right, true);
            lesson.schedule.record(self.word.card, Event::Overruled, "");
        }
        lesson.score(&self.word, Mark::Right, Event::Right, typed);
        if is_accepted {
            lesson.schedule.record(self.word.card, Event::Accepted, typed);
        }
        let news = if is_accepted { t!(lesson_accepted, typed) } else { t!(lesson_overruled) };
        Ok((Reply::default().say(Tone::Good.line(news)).sound(Cue::Hit), Next::Done))
    }
}
