//! The order of a lesson's exercises.

use std::collections::VecDeque;
use std::rc::Rc;

use gamekit::Dice;

use super::exercise::{Exercise, Next};
use super::state::LessonState;
use super::teaching::Step;
use super::word::LessonWord;

/// So many words are taught at a time.
const BATCH: usize = 5;
/// How many other exercises come before a word's next.
const GAP: usize = 5;

#[derive(Default)]
pub(super) struct Queue {
    /// The first is being asked.
    exercises: VecDeque<Exercise>,
    /// Words to be taught, once those before them have each been asked.
    to_teach: VecDeque<Rc<LessonWord>>,
}

impl Queue {
    pub(super) fn add(&mut self, word: &Rc<LessonWord>, lesson: &mut LessonState, dice: &mut Dice) {
        if !word.is_taught {
            return self.exercises.push_back(lesson.exercise(word, [], dice));
        }
        let first =
            Step::after(lesson.schedule.cards[word.card].step_passed(lesson.schedule.today));
        lesson.steps_passed.insert(word.index, first as usize);
        self.to_teach.push_back(Rc::clone(word));
    }

    pub(super) fn is_empty(&self) -> bool {
        self.exercises.is_empty() && self.to_teach.is_empty()
    }

    pub(super) fn current(&mut self) -> Option<&mut Exercise> {
        self.exercises.front_mut()
    }

    /// Begins the next words, if all that is left are misses. Those come between their steps.
    pub(super) fn refill(&mut self, lesson: &LessonState, dice: &mut Dice) {
        if self.exercises.iter().all(|exercise| exercise.is_repeat) {
            // A lesson that was left goes on with the step that had come next.
            let mut batch: Vec<_> = self.to_teach.drain(..BATCH.min(self.to_teach.len())).collect();
            let passed =
                |word: &LessonWord| lesson.steps_passed.get(&word.index).copied().unwrap_or(0);
            batch.sort_by_key(|word| passed(word));
            let begin =
                |word| lesson.exercise(word, Step::ALL.into_iter().skip(passed(word)), dice);
            self.exercises.extend(batch.iter().map(begin));
        }
    }

    /// Moves on from the exercise that has been answered.
    pub(super) fn advance(&mut self, next: Next, lesson: &LessonState, dice: &mut Dice) {
        let Some(Exercise { word, kind, .. }) = self.exercises.pop_front_if(|_| next != Next::Stay)
        else {
            return;
        };
        let (steps, step) = (Step::ALL.into_iter(), kind.step());
        let exercise = match next {
            Next::Forward => lesson.exercise(&word, steps.filter(|it| *it > step), dice),
            Next::Back => lesson.exercise(&word, steps.filter(|it| *it < step).rev(), dice),
            Next::Stay | Next::Done => return,
        };
        self.exercises.insert(GAP.min(self.exercises.len()), exercise);
    }
}
