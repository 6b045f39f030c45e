//! The steps by which a word is taught before it is asked. None of them is marked.

use std::rc::Rc;

use gamekit::{Cue, Dice, Move, Refusal, Reply, Tone};
use lexicon::{Entry, Marking, Verdict};
use text::{message, t};

use super::choices;
use super::exercise::{Exercise, Kind, Next, Response, typed_answer};
use super::options::Ask;
use super::state::LessonState;
use super::tiles::Tiles;
use super::word::LessonWord;
use crate::schedule::Event;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Step {
    Meet,
    Choose,
    Build,
    Recall,
}

impl Step {
    pub(super) const ALL: [Self; 4] = [Self::Meet, Self::Choose, Self::Build, Self::Recall];

    /// The one that follows the step which the log says was `passed`.
    pub(super) fn after(passed: Option<Event>) -> Self {
        match passed {
            Some(Event::Met) => Self::Choose,
            Some(Event::Chose) => Self::Build,
            Some(Event::Built) => Self::Recall,
            _ => Self::Meet,
        }
    }
}

impl LessonState {
    /// The first of `steps` that suits the word, or else its recall.
    pub(super) fn exercise(
        &self,
        word: &Rc<LessonWord>,
        steps: impl IntoIterator<Item = Step>,
        dice: &mut Dice,
    ) -> Exercise {
        let suited = |step| match step {
            Step::Meet => Some(Kind::Meet),
            Step::Choose if word.question().is_empty() => None,
            Step::Choose => {
                let neighbours = self.plan.neighbours(&word.term, &self.schedule);
                choices::deal(&word.term, neighbours, dice).map(Kind::Choose)
            }
            Step::Build => Tiles::of(&word.term, dice).map(Kind::Build),
            Step::Recall => None,
        };
        let kind = steps.into_iter().filter(|_| word.is_taught).find_map(suited);
        let kind = kind.unwrap_or_else(|| self.recall());
        Exercise { word: Rc::clone(word), kind, is_repeat: self.attempt_of(word).is_some() }
    }

    /// The last step, in the way that this lesson asks.
    pub(super) fn recall(&self) -> Kind {
        Kind::new(self.options.ask.unwrap_or(Ask::Recall))
    }
}

impl Exercise {
    pub(super) fn take_step(&mut self, action: Move, lesson: &mut LessonState) -> Response {
        let (word, marking) = (&self.word, lesson.options.marking());
        let is_right = match (&self.kind, action) {
            (Kind::Meet, Move::Hint) => return Err(t!(lesson_hint_when_met).into()),
            (Kind::Meet, _) => {
                lesson.pass(word, Event::Met);
                return Ok((Reply::default(), Next::Forward));
            }
            (_, Move::Hint | Move::GiveUp | Move::Command(..)) => false,
            (Kind::Choose(words), Move::Guess(text)) => {
                *chosen(words, &typed_answer(text)?, word)? == word.term.entry.word
            }
            (_, Move::Guess("")) => return Err(t!(lesson_typed_nothing).into()),
            (_, Move::Guess(text)) => {
                let (typed, lead) =
                    (typed_answer(text)?, word.term.entry.leading_word(&word.term.language).0);
                // The article stood in place.
                match [format!("{lead}{typed}"), typed].map(|it| word.judge(&it, marking, [])) {
                    [Verdict::Correct, _] | [_, Verdict::Correct] => true,
                    [Verdict::Nearly(slip), _] | [_, Verdict::Nearly(slip)] => {
                        return Err(t!(lesson_copy_nearly, slip = slip.to_string()).into());
                    }
                    _ => false,
                }
            }
        };
        if !is_right {
            let comfort = message!(lesson_step_missed, word = word.answer());
            let comfort = Tone::Tip.stressing(Tone::Strong, comfort);
            return Ok((Reply::default().say(comfort), Next::Back));
        }
        let step = if self.kind.step() == Step::Choose { Event::Chose } else { Event::Built };
        lesson.pass(word, step);
        lesson.pronounce(word);
        let praise = message!(lesson_step_passed, word = word.answer());
        let praise = Tone::Good.stressing(Tone::Strong, praise);
        Ok((Reply::default().say(praise).sound(Cue::Hit), Next::Forward))
    }
}

/// The one of `words` that is meant, by its number or by itself.
fn chosen<'a>(words: &'a [String], typed: &str, asked: &LessonWord) -> Result<&'a String, Refusal> {
    let language = &asked.term.language;
    let verdict =
        |word: &String| Entry::new(word, "").judge(typed, language, Marking::Ordinary, []);
    let number = typed.trim_end_matches('.').parse::<usize>().ok();
    (number.and_then(|number| words.get(number.checked_sub(1)?)))
        .or_else(|| words.iter().find(|word| verdict(word) == Verdict::Correct))
        .or_else(|| words.iter().find(|word| matches!(verdict(word), Verdict::Nearly(_))))
        .ok_or_else(|| t!(lesson_choose_one, count = words.len()).into())
}
