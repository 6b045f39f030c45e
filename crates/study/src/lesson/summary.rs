//! The end of a lesson: the score, the words missed, and when to come back.

use gamekit::wording::count;
use gamekit::{Line, Tone};
use lexicon::Verdict;

use super::drill::{Attempt, Mark};
use super::plan::is_new;
use super::state::Lesson;

impl Lesson {
    pub(super) fn sum_up(&self) -> Vec<Line> {
        let outlook = self.plan.outlook(&self.schedule);
        if self.plan.words.is_empty() {
            return vec![Tone::Strong.line("Nothing is due. ").with(Tone::Plain, outlook)];
        }
        let mut lines = vec![Line::default(), self.score()];
        if self.drill.test {
            lines.extend(self.attempts.iter().map(|attempt| self.verdict(attempt)));
        } else {
            // A word that was forgotten is new again.
            let is_missed = |attempt: &&Attempt| {
                attempt.mark != Mark::Right && !is_new(self.card(attempt.index))
            };
            let missed = || self.attempts.iter().filter(is_missed);
            lines.extend(missed().next().map(|_| Line::from("Words to practise:")));
            lines.extend(missed().map(|attempt| self.reminder(attempt)));
        }
        lines.push(match self.plan.words.len() - self.attempts.len() {
            0 => outlook.into(),
            left => {
                format!("{} for next time.", count(left, "word is left", "words are left")).into()
            }
        });
        lines
    }

    fn score(&self) -> Line {
        let marked = |mark| self.attempts.iter().filter(|attempt| attempt.mark == mark).count();
        let (right, asked) = (marked(Mark::Right), self.attempts.len());
        let score = format!("{right} of {asked} right");
        match marked(Mark::Nearly) {
            _ if asked == 0 => "You answered no words.".into(),
            _ if right == self.plan.words.len() => Tone::Good.line(format!("{score}. Well done!")),
            0 => Tone::Strong.line(format!("{score}.")),
            nearly => Tone::Strong.line(format!("{score}, and {nearly} nearly.")),
        }
    }

    fn reminder(&self, attempt: &Attempt) -> Line {
        let entry = &self.card(attempt.index).term.entry;
        let colon = if entry.clue.is_empty() { "" } else { ": " };
        let word = Line::from("  ").with(Tone::Strong, &entry.word);
        word.with(Tone::Plain, format!("{colon}{}", entry.clue))
    }

    fn verdict(&self, Attempt { index, mark, typed, .. }: &Attempt) -> Line {
        let word = &self.card(*index).term.entry.word;
        let line = match (mark, self.judge(*index, typed)) {
            (Mark::Right, _) => return Tone::Good.line("  Correct: ").with(Tone::Plain, word),
            (Mark::Nearly, Verdict::Nearly(slip)) => {
                let line = Tone::Tip.line("  Nearly: ").with(Tone::Strong, word);
                return line.with(Tone::Plain, format!(". You typed {typed}: {slip}."));
            }
            _ => Tone::Bad.line("  The word was ").with(Tone::Strong, word),
        };
        match typed.as_str() {
            "" => line.with(Tone::Plain, "."),
            _ => line.with(
                Tone::Plain,
                format!(". You typed {typed}.{}", self.faults_in(*index, typed)),
            ),
        }
    }
}
