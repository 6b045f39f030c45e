//! The end of a lesson: the score, the words missed, and when to come back.

use std::rc::Rc;

use gamekit::{Line, Tone};
use lexicon::{Marking, Verdict};
use text::{message, t};

use super::attempt::{Attempt, Mark};
use super::correction::{faults, verdict_line};
use super::state::LessonState;
use super::word::LessonWord;

impl LessonState {
    pub(super) fn summary(&self, words: &[Rc<LessonWord>]) -> Vec<Line> {
        let outlook = self.plan.outlook(&self.schedule);
        let waiting = if self.options.test { 0 } else { self.plan.waiting(&self.schedule).len() };
        if self.total == 0 {
            return vec![verdict_line(Tone::Strong, t!(lesson_nothing_due), outlook)];
        }
        let mut lines = vec![Line::default(), self.score_line()];
        if self.options.test {
            let verdict = |it: &Attempt| verdict(it, &words[it.index], self.options.marking());
            lines.extend(self.attempts.iter().map(verdict).map(indented));
        } else {
            lines.extend(self.learnt_and_missed(words));
        }
        match self.total - self.attempts.len() {
            0 if waiting == 0 => lines.push(outlook.into()),
            0 => {
                lines.push(t!(lesson_more_wait, count = waiting).into());
                lines.extend(self.plan.tomorrow(&self.schedule).map(Line::from));
            }
            count => lines.push(t!(lesson_words_left, count).into()),
        }
        lines
    }

    fn learnt_and_missed(&self, words: &[Rc<LessonWord>]) -> Vec<Line> {
        let card = |word: &LessonWord| &self.schedule.cards[word.card];
        // A word that was forgotten is new again.
        let is_asked = |word: &LessonWord| self.attempt_of(word).is_some() && !card(word).is_new();
        let learnt =
            words.iter().filter(|it| it.is_taught && is_asked(it) && !card(it).is_missed());
        let learnt = Vec::from_iter(learnt.map(|word| &word.term.entry.word));
        let missed = self.attempts.iter().filter(|attempt| attempt.mark != Mark::Right);
        let missed = Vec::from_iter(missed.map(|it| &*words[it.index]).filter(|it| is_asked(it)));

        let (count, words) = (learnt.len(), text::list(learnt));
        let mut lines = Vec::from_iter((count > 0).then(|| t!(lesson_learnt, count, words).into()));
        lines.extend(missed.first().map(|_| Line::from(t!(lesson_to_practise))));
        lines.extend(missed.into_iter().map(reminder).map(indented));
        lines
    }

    fn score_line(&self) -> Line {
        let marked = |mark| self.attempts.iter().filter(|attempt| attempt.mark == mark).count();
        match (marked(Mark::Right), self.attempts.len()) {
            (_, 0) => t!(lesson_score_none).into(),
            (right, asked) if right == self.total => {
                Tone::Good.line(t!(lesson_score_all, right, asked))
            }
            (right, asked) => {
                Tone::Strong.line(t!(lesson_score, right, asked, nearly = marked(Mark::Nearly)))
            }
        }
    }
}

fn indented(line: Line) -> Line {
    Line::from("  ").then(line)
}

fn reminder(word: &LessonWord) -> Line {
    match (word.answer(), word.term.entry.clue.as_str()) {
        (word, "") => Tone::Strong.line(word),
        (word, clue) => Tone::Plain.stressing(Tone::Strong, message!(lesson_reminder, word, clue)),
    }
}

/// What a test kept back.
fn verdict(Attempt { mark, typed, .. }: &Attempt, asked: &LessonWord, marking: Marking) -> Line {
    let word = asked.answer();
    let details = match (mark, asked.judge(typed, marking, [])) {
        (Mark::Right, _) => {
            return Tone::Good.stressing(Tone::Plain, message!(lesson_correct, word));
        }
        (Mark::Nearly, Verdict::Nearly(slip)) => {
            let details = t!(lesson_test_slip, typed, slip = slip.to_string());
            return verdict_line(Tone::Tip, t!(lesson_test_nearly, word), details);
        }
        _ if typed.is_empty() => String::new(),
        _ => text::sentences([t!(lesson_you_typed, typed), faults(&asked.compare(typed, marking))]),
    };
    verdict_line(Tone::Bad, t!(lesson_word_was, word), details)
}
