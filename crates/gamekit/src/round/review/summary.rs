//! What the coach makes of a whole round: what mattered most, the skill and the luck.

use serde::Serialize;
use text::{message, t};
use ts_rs::TS;

use super::step::Step;
use crate::{Line, Tone};

/// The coach's view of a finished round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(into = "ReviewFields")]
#[ts(as = "ReviewFields")]
pub struct Review {
    /// Each move in turn.
    pub steps: Vec<Step>,
    pub(super) noun: &'static str,
    won: bool,
    tip: String,
    notes: Vec<String>,
    is_estimated: bool,
    secret: String,
}

impl Review {
    /// `noun` is "letter", "number" or "word": messages choose their words by it. The `tip` closes
    /// the review, unless each step's [`Step::narrowing`] shows that the player follows it.
    pub fn new(steps: Vec<Step>, won: bool, noun: &'static str, tip: impl Into<String>) -> Self {
        let (notes, secret) = Default::default();
        Self { steps, noun, won, tip: tip.into(), notes, is_estimated: false, secret }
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

    pub(crate) fn of_secret(self, secret: &str) -> Self {
        Self { secret: secret.into(), ..self }
    }

    /// The place in [`Self::steps`] of the move to learn from: the first of the costliest slips.
    pub fn turning_point(&self) -> Option<usize> {
        let cost = |step: &Step| step.before.points() - step.after.points();
        let slips = self.steps.iter().enumerate().filter(|(_, step)| step.is_slip());
        slips.rev().max_by(|a, b| cost(a.1).total_cmp(&cost(b.1))).map(|(at, _)| at)
    }

    /// How much of the chance the moves kept, out of 100. Luck does not count toward it.
    pub(crate) fn skill(&self) -> u32 {
        let slips = self.steps.iter().filter(|step| step.is_slip());
        let kept = slips.map(|step| step.after.wins as f64 / step.before.wins as f64);
        kept.reduce(|a, b| a * b).map_or(100, |kept| ((kept * 100.0).round() as u32).min(99))
    }

    /// What mattered most, in one sentence.
    pub(super) fn opening(&self) -> Line {
        Tone::Strong.line(match (self.steps.as_slice(), self.turning_point()) {
            ([only], _) if self.won && only.candidates > 1 => {
                t!(coach_hit_in_one, noun = self.noun, count = only.candidates)
            }
            (steps, Some(at)) => {
                let (Step { guess, best, .. }, [before, after]) =
                    (&steps[at], steps[at].percents());
                let (number, slight, last) = (at + 1, before == after, best.parts().2);
                t!(coach_turning_point, number, guess, slight, before, after, best, last)
            }
            _ if !self.won => t!(coach_unlucky),
            (steps, _) if !self.is_estimated && steps.iter().all(Step::is_praised) => {
                t!(coach_perfect)
            }
            _ => self.praise(),
        })
    }

    fn praise(&self) -> String {
        let sharpest = self.steps.iter().filter(|step| step.is_sharpest());
        let names: Vec<_> = sharpest.map(|step| &step.guess).collect();
        match names.len() {
            0 => t!(coach_well_played),
            1..=3 => t!(coach_well_played_by, guesses = text::list_and(names)),
            count => t!(coach_well_played_often, count),
        }
    }

    pub(super) fn luck(&self) -> Option<Line> {
        let last = self.steps.last()?;
        let risks = self.steps.iter().filter(|step| step.after.is_open());
        let lowest = risks.min_by(|a, b| a.after.points().total_cmp(&b.after.points()));
        let luck = match (self.won, lowest) {
            (true, _) if last.candidates > 1 => {
                t!(coach_luck_early_hit, noun = self.noun, count = last.candidates)
            }
            (true, Some(step)) => t!(coach_luck_good, chance = step.percents()[1]),
            (true, None) => t!(coach_luck_not_needed),
            (false, _) if last.after.wins == 0 => t!(coach_luck_no_help, guess = last.guess),
            (false, _) => t!(coach_luck_none, chance = last.percents()[1]),
        };
        let label = t!(coach_luck_label);
        Some(Tone::Plain.stressing(Tone::Accent, message!(coach_luck, label, luck)))
    }

    pub(super) fn has_answers(&self) -> bool {
        self.steps.iter().any(|step| step.answer.is_some())
    }

    /// The secret, and where answers may have been false, which one was.
    pub(super) fn truth(&self) -> Line {
        let lie = match self.steps.iter().position(|step| step.is_lie) {
            Some(at) => t!(coach_lie_was, number = at + 1),
            None if self.has_answers() => t!(coach_no_lie),
            None => String::new(),
        };
        text::sentences([t!(coach_secret, secret = self.secret), lie]).into()
    }

    pub(super) fn examples(&self) -> Option<Line> {
        let Step { guess, fitting, .. } = self.steps.iter().find(|it| !it.fitting.is_empty())?;
        let (count, words) = (fitting.len(), text::list(fitting));
        Some(t!(coach_also_fitted, guess, count, words).into())
    }

    /// The tip, for a player who needs it, and the notes.
    pub(super) fn advice(&self) -> impl Iterator<Item = Line> {
        let mut judged = self.steps.iter().filter(|step| step.narrowing.is_some()).peekable();
        let is_needed =
            judged.peek().is_none() || judged.any(|step| step.is_slip() || step.is_wide());
        let tip = (is_needed && !self.tip.is_empty()).then(|| Tone::Tip.line(&self.tip));
        tip.into_iter().chain(self.notes.iter().map(|note| Tone::Faint.line(note)))
    }
}

/// A review as the page gets it.
#[derive(Serialize, TS)]
struct ReviewFields {
    opening: Line,
    truth: Line,
    skill: u32,
    steps: Vec<ReviewRow>,
    closing: Vec<Line>,
}

#[derive(Serialize, TS)]
struct ReviewRow {
    guess: String,
    answer: Option<Line>,
    left: String,
    before: String,
    after: String,
    best: String,
    slip: bool,
    praised: bool,
}

impl From<Review> for ReviewFields {
    fn from(review: Review) -> Self {
        let row = |step: &Step| ReviewRow {
            guess: step.guess.to_string(),
            answer: step.answer.as_ref().map(|_| step.told()),
            left: t!(coach_count, noun = review.noun, count = step.candidates),
            before: step.before.percent(step.is_estimate),
            after: step.result(),
            best: step.remark().text(),
            slip: step.is_slip(),
            praised: step.is_praised() && !step.is_lie,
        };
        let closing = review.examples().into_iter().chain(review.luck()).chain(review.advice());
        let steps = review.steps.iter().map(row).collect();
        Self {
            opening: review.opening(),
            truth: review.truth(),
            skill: review.skill(),
            steps,
            closing: closing.collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Chance, MoveName};

    fn step(guess: impl Into<MoveName>, [of, wins, after]: [u64; 3]) -> Step {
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
            (vec![step(MoveName::GivingUp, [4, 4, 0])], false, "none could help after giving up"),
        ];
        for (steps, won, words) in cases {
            let luck = review(&steps, won).luck().unwrap().text();
            assert!(luck.contains(words), "{luck}");
        }
    }

    #[test]
    fn the_tip_is_not_repeated_to_someone_who_follows_it() {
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
