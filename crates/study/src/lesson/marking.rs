//! How each exercise takes an answer.

use gamekit::{Cue, Move, Outcome, Reply, Round, Session, Tone};
use hangman_rules::PlayedWord;
use lexicon::Verdict;
use text::{message, t};

use super::attempt::Mark;
use super::correction::{faults, verdict_line};
use super::exercise::{Exercise, Kind, Next, Response, typed_answer};
use super::options::Ask;
use super::state::LessonState;
use super::word::LessonWord;
use crate::schedule::{Event, Rating};

impl Exercise {
    pub(super) fn take_answer(
        &mut self,
        action: Move,
        lesson: &mut LessonState,
        session: &mut Session,
    ) -> Response {
        let has_voice = lesson.has_voice(&self.word, session);
        match (&mut self.kind, action) {
            (Kind::Hangman(Some(round)), _) => {
                play_round(round.as_mut(), &self.word, action, lesson)
            }
            (_, Move::Command(name, _)) => self.take_command(name, lesson, session),
            (Kind::Meet | Kind::Choose(_) | Kind::Build(_), _) => self.take_step(action, lesson),
            // A second Enter may have covered it unseen.
            (Kind::Spell { is_covered: is_covered @ true, nearly: None }, Move::Guess("")) => {
                *is_covered = false;
                Ok((Reply::default(), Next::Stay))
            }
            (Kind::Spell { is_covered: is_covered @ false, .. }, Move::Guess(_)) if !has_voice => {
                *is_covered = true;
                Ok((Reply::default(), Next::Stay))
            }
            (_, Move::Guess("")) => {
                self.say_again(has_voice, lesson).map_err(|_| t!(lesson_typed_nothing).into())
            }
            (Kind::Copy { .. }, Move::Guess(text)) => self.take_copy(&typed_answer(text)?, lesson),
            (Kind::Copy { .. }, Move::GiveUp) => Ok((Reply::default(), Next::Back)),
            (Kind::Copy { .. }, Move::Hint) => Err(t!(lesson_hint_on_show).into()),
            (_, Move::Guess(text)) => self.take_typed(&typed_answer(text)?, lesson),
            (_, Move::GiveUp) => self.miss("", lesson),
            (_, Move::Hint) => self.hint(lesson),
        }
    }

    fn take_typed(&mut self, typed: &str, lesson: &mut LessonState) -> Response {
        // Only a clue can be taken for another word's: a word that was heard or seen cannot.
        let is_from_clue = matches!(self.kind, Kind::Recall { .. });
        let others = lesson.plan.entries(&self.word.term.language, &lesson.schedule);
        let others = is_from_clue.then_some(others).into_iter().flatten();
        let verdict = self.word.judge(typed, lesson.options.marking(), others);
        let (reply, next) = match (verdict, &mut self.kind) {
            (Verdict::AnotherWord, _) => {
                let advice = Tone::Tip.line(t!(lesson_another_word, typed));
                return Ok((Reply::default().say(advice), Next::Stay));
            }
            (Verdict::Correct, _) => {
                lesson.score(&self.word, Mark::Right, Event::Right, typed);
                if is_from_clue {
                    lesson.pronounce(&self.word);
                }
                let praise = match (self.word.answer(), &self.word.term.entry) {
                    (word, entry) if entry.note.is_empty() || entry.note == entry.reading => {
                        message!(lesson_correct, word)
                    }
                    (word, entry) => message!(lesson_correct_with_note, word, note = entry.note),
                };
                let praise = Tone::Good.stressing(Tone::Strong, praise);
                (Reply::default().say(praise).sound(Cue::Hit), Next::Done)
            }
            (
                Verdict::Nearly(slip),
                Kind::Recall { nearly: nearly @ None } | Kind::Spell { nearly: nearly @ None, .. },
            ) => {
                lesson.score(&self.word, Mark::Nearly, Event::Nearly, typed);
                *nearly = Some(typed.into());
                let verdict = t!(lesson_nearly, slip = slip.to_string());
                let advice = verdict_line(Tone::Tip, verdict, t!(lesson_you_typed, typed));
                (Reply::default().say(advice), Next::Stay)
            }
            (Verdict::Nearly(_) | Verdict::Wrong, _) => return self.miss(typed, lesson),
        };
        Ok(if lesson.options.test { (Reply::default(), Next::Done) } else { (reply, next) })
    }

    fn miss(&mut self, typed: &str, lesson: &mut LessonState) -> Response {
        lesson.score(&self.word, Mark::Wrong, Event::Wrong, typed);
        if lesson.options.test {
            return Ok((Reply::default(), Next::Done));
        }
        self.kind = Kind::Copy { typed: typed.into() };
        let faults = faults(&self.word.compare(typed, lesson.options.marking()));
        let verdict =
            verdict_line(Tone::Strong, t!(lesson_word_was, word = self.word.answer()), faults);
        let mut reply = Reply::default().say(verdict).sound(Cue::Miss);
        if !typed.is_empty() {
            let offer = if lesson.can_overrule { t!(lesson_if_you_knew) } else { String::new() };
            reply = reply.narrate(text::sentences([t!(lesson_you_typed, typed), offer]));
        }
        Ok((reply, Next::Stay))
    }

    fn take_copy(&self, typed: &str, lesson: &LessonState) -> Response {
        match self.word.judge(typed, lesson.options.marking(), []) {
            Verdict::Correct => Ok((Reply::default().say(t!(lesson_copied)), Next::Back)),
            Verdict::Nearly(slip) => Err(t!(lesson_copy_nearly, slip = slip.to_string()).into()),
            _ => Err(t!(lesson_copy_wrong, word = self.word.term.entry.word).into()),
        }
    }

    fn hint(&mut self, lesson: &mut LessonState) -> Response {
        if lesson.options.test {
            return Err(t!(lesson_hint_in_test).into());
        }
        self.kind = Kind::Hangman(Some((lesson.dealer)(&self.word.for_hangman())?));
        lesson.score(&self.word, Mark::Wrong, Event::Wrong, "");
        Ok((Reply::default().say(t!(lesson_hint)), Next::Stay))
    }
}

/// A round that is over stays on show until one more answer.
fn play_round(
    round: &mut dyn Round,
    word: &LessonWord,
    action: Move,
    lesson: &mut LessonState,
) -> Response {
    let (options, was_over) = (lesson.options, round.report().outcome.is_over());
    let reply = match action {
        _ if was_over => Reply::default(),
        Move::Hint | Move::Guess("?") if options.test => return Err(t!(lesson_hint_in_test).into()),
        _ => action.play_in(round)?,
    };
    let report = round.report();
    let PlayedWord { hinted, misses, .. } = PlayedWord::of(&report).unwrap_or_default();
    // In any other lesson, the round is itself a hint.
    let is_right = options.ask == Some(Ask::Hangman) && report.outcome == Outcome::Won && !hinted;
    if was_over {
        return Ok((reply, if is_right { Next::Done } else { Next::Back }));
    }
    if report.outcome.is_over() {
        let is_hard = Rating::of_round(is_right, misses.unwrap_or(0)) == Rating::Hard;
        let mark = if is_right { Mark::Right } else { Mark::Wrong };
        lesson.score(word, mark, if is_hard { Event::Nearly } else { Event::Wrong }, "");
        // A test keeps its verdicts, and so the word, to the end.
        if options.test {
            return Ok((Reply::default(), Next::Done));
        }
    }
    Ok((reply, Next::Stay))
}
