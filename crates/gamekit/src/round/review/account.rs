//! What the coach makes of a whole round: what mattered most, the skill and the luck.

use super::step::{Narrowing, Step};
use crate::wording::{count, list};
use crate::{Line, Tone};

/// The coach's view of a finished round.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Review {
    /// Each move in turn.
    pub steps: Vec<Step>,
    noun: &'static str,
    won: bool,
    lesson: &'static str,
    notes: Vec<String>,
    is_estimated: bool,
}

impl Review {
    /// `noun` names one candidate, and takes an s for several. `lesson` closes the review, unless
    /// the steps' [`Step::narrowing`] shows that the player knows it.
    pub fn new(steps: Vec<Step>, won: bool, noun: &'static str, lesson: &'static str) -> Self {
        Self { steps, noun, won, lesson, notes: Vec::new(), is_estimated: false }
    }

    /// Adds a last sentence, on what the figures rest on.
    #[must_use]
    pub fn noting(mut self, note: impl Into<String>) -> Self {
        self.notes.push(note.into());
        self
    }

    /// The chances are a good player's rather than the best possible, so no play is called perfect.
    #[must_use]
    pub fn estimated(self) -> Self {
        Self { is_estimated: true, ..self }
    }

    /// The place in [`Self::steps`] of the move to learn from: the first of the costliest slips.
    pub fn turning_point(&self) -> Option<usize> {
        let cost = |step: &Step| step.before.points() - step.after.points();
        let slips = self.steps.iter().enumerate().filter(|(_, step)| step.is_slip());
        slips.rev().max_by(|a, b| cost(a.1).total_cmp(&cost(b.1))).map(|(at, _)| at)
    }

    /// The part of the chance that the choices kept, out of 100. The answers have no say in it.
    pub(crate) fn skill(&self) -> u32 {
        let slips = self.steps.iter().filter(|step| step.is_slip());
        let kept = slips.map(|step| step.after.wins as f64 / step.before.wins as f64);
        kept.reduce(|a, b| a * b).map_or(100, |kept| ((kept * 100.0).round() as u32).min(99))
    }

    pub(super) fn left(&self, step: &Step) -> String {
        count(step.candidates, self.noun, &format!("{}s", self.noun))
    }

    /// What mattered most, in one sentence.
    pub(super) fn opening(&self) -> Line {
        Tone::Strong.line(match (self.steps.as_slice(), self.turning_point()) {
            ([only], _) if self.won && only.candidates > 1 => {
                format!("A hit in one, out of {}: that was lucky!", self.left(only))
            }
            (steps, Some(at)) => {
                let step @ Step { guess, best, .. } = &steps[at];
                let (before, after) = (step.roughly(step.before), step.roughly(step.after));
                let drop = match before == after {
                    true => "a little".into(),
                    false => format!("from {before} to {after}"),
                };
                format!(
                    "Move {}, {guess}, mattered most: it dropped your chance {drop}, where {best} \
                    would have kept it.",
                    at + 1
                )
            }
            _ if !self.won => "An unlucky loss: no move lowered your chance.".into(),
            (steps, _) if !self.is_estimated && steps.iter().all(Step::is_praised) => {
                "Perfect play: every move was a best one.".into()
            }
            _ => format!("Well played: no move lowered your chance{}.", self.praise()),
        })
    }

    fn praise(&self) -> String {
        let sharpest = self.steps.iter().filter(|step| step.narrowing == Some(Narrowing::Most));
        let names: Vec<_> = sharpest.map(|step| step.guess.clone()).collect();
        match names.len() {
            0 => String::new(),
            1..=3 => format!(", and {} narrowed things down the most", list(names, "and")),
            many => format!(", and {many} of them narrowed things down the most"),
        }
    }

    pub(super) fn luck(&self) -> Option<Line> {
        let last = self.steps.last()?;
        let risks = self.steps.iter().filter(|step| step.after.is_open());
        let lowest = risks.min_by(|a, b| a.after.points().total_cmp(&b.after.points()));
        let luck = match (self.won, lowest) {
            (true, _) if last.candidates > 1 => {
                format!("good. You hit it with {} still possible", self.left(last))
            }
            (true, Some(step)) => {
                format!("good. You won from a chance of {}", step.roughly(step.after))
            }
            (true, None) => "none needed".into(),
            (false, _) if last.after.wins == 0 => format!("none could help after {}", last.guess),
            (false, _) => {
                format!("none came. Your last move had a chance of {}", last.roughly(last.after))
            }
        };
        Some(Tone::Accent.line("Luck: ").with(Tone::Plain, luck + "."))
    }

    pub(super) fn examples(&self) -> Option<Line> {
        let step = self.steps.iter().find(|step| !step.fitting.is_empty())?;
        let these = if step.fitting.len() == 1 { "this" } else { "these" };
        let (guess, words) = (&step.guess, step.fitting.join(", "));
        Some(format!("Before {guess}, {these} fitted too: {words}.").into())
    }

    /// The lesson, for a player who needs it, and the notes.
    pub(super) fn advice(&self) -> impl Iterator<Item = Line> {
        let mut judged = self.steps.iter().filter(|step| step.narrowing.is_some()).peekable();
        let is_needed =
            judged.peek().is_none() || judged.any(|step| step.is_slip() || step.is_wide());
        let lesson = (is_needed && !self.lesson.is_empty()).then(|| Tone::Tip.line(self.lesson));
        lesson.into_iter().chain(self.notes.iter().map(|note| Tone::Faint.line(note)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Chance;

    fn step(guess: &str, [of, wins, after]: [u64; 3]) -> Step {
        Step::new(guess, Chance { wins, of }, after, "t")
    }

    fn review(steps: &[Step], won: bool) -> Review {
        Review::new(steps.to_vec(), won, "letter", "Halve.")
    }

    #[test]
    fn the_costliest_slip_opens_the_review_and_every_slip_lowers_the_skill() {
        let steps = [("m", [26, 26, 26]), ("x", [13, 13, 10]), ("p", [10, 7, 6]), ("q", [7, 3, 2])];
        let steps = steps.map(|(guess, figures)| step(guess, figures));
        assert_eq!(
            review(&steps, false).opening().text(),
            "Move 2, x, mattered most: it dropped your chance from 100% to 77%, where t would \
            have kept it."
        );
        assert_eq!([true, false].map(|won| review(&steps, won).skill()), [44, 44]);
        let skills = [1000, 999, 0].map(|after| review(&[step("x", [1000, 1000, after])], true));
        assert_eq!(skills.map(|review| review.skill()), [100, 99, 0]);
    }

    #[test]
    fn a_round_with_no_slip_is_lucky_perfect_well_played_or_unlucky() {
        let (sharp, last) = (step("m", [3, 3, 3]).narrowing(1.0, 1.0), step("t", [1, 1, 1]));
        let (perfect, sound) = ([sharp.clone(), last.clone()], [step("a", [3, 3, 3]), last]);
        let cases = [
            (review(&perfect[..1], true), "A hit in one, out of 3 letters: that was lucky!"),
            (review(&perfect, true), "Perfect play"),
            (review(&perfect, true).estimated(), "chance, and m narrowed things down the most."),
            (review(&vec![sharp; 4], true).estimated(), "and 4 of them narrowed"),
            (review(&sound, true), "Well played: no move lowered your chance."),
            (review(&sound, false), "An unlucky loss"),
        ];
        for (review, words) in cases {
            assert!(review.opening().text().contains(words), "{:?}", review.opening());
        }
    }

    #[test]
    fn luck_is_what_the_answers_did() {
        let (risk, last) = (step("x", [4, 4, 3]), step("t", [1, 1, 1]));
        let cases = [
            (vec![step("m", [26, 26, 26])], true, "good. You hit it with 26 letters still"),
            (vec![risk.clone(), last.clone()], true, "good. You won from a chance of 75%"),
            (vec![last], true, "none needed"),
            (vec![risk], false, "none came. Your last move had a chance of 75%"),
            (vec![step("giving up", [4, 4, 0])], false, "none could help after giving up"),
        ];
        for (steps, won, words) in cases {
            let luck = review(&steps, won).luck().unwrap().text();
            assert!(luck.contains(words), "{luck}");
        }
    }

    #[test]
    fn the_lesson_is_not_repeated_to_someone_who_follows_it() {
        let advice = |step: Step| {
            let review = review(&[step], true).noting("Note.");
            review.advice().map(|line| line.text()).collect::<String>()
        };
        let kept = || step("m", [9, 9, 9]);
        assert_eq!(advice(kept().narrowing(117.0, 100.5)), "Note.");
        for needy in
            [kept().narrowing(118.0, 100.5), step("m", [9, 9, 8]).narrowing(117.0, 100.5), kept()]
        {
            assert_eq!(advice(needy), "Halve.Note.");
        }
    }
}
