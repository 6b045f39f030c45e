//! One move, and the verdict on it.

use text::t;

use super::{Chance, MoveName};
use crate::{Line, Tone};

/// A move is wide if it leaves more than this many times what the best move leaves, plus one.
/// In a large range, that is a split more uneven than 70 to 30.
const WIDE: f64 = 1.16;

/// How well a move narrows the candidates down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Narrowing {
    Most,
    Fair,
    Wide,
}

/// One move, judged before its answer was known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// The move.
    pub guess: MoveName,
    /// The chance with best play, over the candidates then left.
    pub before: Chance,
    /// The chance over the same candidates with this move, and best play after it.
    pub after: Chance,
    /// What best play would have guessed.
    pub best: MoveName,
    pub(super) candidates: u64,
    pub(super) is_estimate: bool,
    pub(super) narrowing: Option<Narrowing>,
    /// A few other candidates that still fitted before this move.
    pub fitting: Vec<String>,
    /// What it was told, where that may have been false.
    pub(crate) answer: Option<String>,
    pub(crate) is_lie: bool,
}

impl Step {
    /// A move that left `wins_after` of the cases of `before` winnable.
    pub fn new(
        guess: impl Into<MoveName>,
        before: Chance,
        wins_after: u64,
        best: impl Into<MoveName>,
    ) -> Self {
        Self {
            guess: guess.into(),
            before,
            after: Chance { wins: wins_after, ..before },
            best: best.into(),
            candidates: before.of,
            is_estimate: false,
            narrowing: None,
            fitting: Vec::new(),
            answer: None,
            is_lie: false,
        }
    }

    /// The candidates that this move can expect to leave, and the `least` that any good move can.
    #[must_use]
    pub fn narrowing(self, left: f64, least: f64) -> Self {
        let narrowing = match left {
            _ if left <= least => Narrowing::Most,
            _ if left > least * WIDE + 1.0 => Narrowing::Wide,
            _ => Narrowing::Fair,
        };
        Self { narrowing: Some(narrowing), ..self }
    }

    /// For a game in which a candidate is more than one case, and a chance may be an estimate.
    pub(crate) fn among(self, candidates: u64, is_estimate: bool) -> Self {
        Self { candidates, is_estimate, ..self }
    }

    /// Whether the move lowered the chance.
    pub(crate) fn is_slip(&self) -> bool {
        self.after.wins < self.before.wins
    }

    pub(crate) fn is_wide(&self) -> bool {
        self.narrowing == Some(Narrowing::Wide)
    }

    pub(crate) fn has_estimate(&self) -> bool {
        self.is_estimate && (self.before.is_open() || self.after.is_open())
    }

    pub(super) fn is_praised(&self) -> bool {
        let is_best = self.narrowing.map_or(self.guess == self.best, |by| by == Narrowing::Most);
        is_best && !self.is_slip()
    }

    /// The guess that was lied about narrowed nothing down, however good it was.
    pub(super) fn is_sharpest(&self) -> bool {
        self.narrowing == Some(Narrowing::Most) && !self.is_lie
    }

    /// The answer, with whether it was the lie.
    pub(super) fn told(&self) -> Line {
        let answer = self.answer.as_deref().unwrap_or_default();
        if self.is_lie { Tone::Bad.line(t!(coach_answer_lie, answer)) } else { answer.into() }
    }

    /// The chances before and after the move.
    pub(super) fn percents(&self) -> [String; 2] {
        [self.before, self.after].map(|chance| chance.percent(self.is_estimate))
    }

    /// The chance after the move, with the candidates spelled out where that adds something.
    pub(super) fn result(&self) -> String {
        let (Chance { wins, of }, [_, chance]) = (self.after, self.percents());
        match self.after.is_open() && of == self.candidates && !self.is_estimate {
            true => t!(coach_chance_with_cases, chance, wins, of),
            false => chance,
        }
    }

    /// The verdict in a word or two. A move that was as good as the best is never corrected.
    pub(super) fn remark(&self) -> Line {
        match self.narrowing {
            _ if self.is_slip() => {
                Tone::Tip.line(t!(coach_remark_better, best = self.best.to_string()))
            }
            _ if self.is_lie => t!(coach_remark_sound).into(),
            Some(Narrowing::Most) => Tone::Good.line(t!(coach_remark_narrows_most)),
            _ if self.is_praised() => Tone::Good.line(t!(coach_remark_best)),
            _ => t!(coach_remark_sound).into(),
        }
    }

    /// The verdict as a sentence, which `with_count` opens with how many candidates were left.
    pub(super) fn verdict(&self, noun: &str, with_count: bool) -> Line {
        let Self { guess, best, candidates: count, .. } = self;
        let ([before, _], after, last) = (self.percents(), self.result(), best.parts().2);
        let (tone, change, praise) = match self.narrowing {
            _ if self.is_slip() => (Tone::Tip, "drops", None),
            _ if self.after.wins > self.before.wins => (Tone::Plain, "lifts", None),
            _ if self.is_lie => (Tone::Plain, "keeps", None),
            Some(Narrowing::Most) => (Tone::Plain, "keeps", Some(t!(coach_narrows_most))),
            _ => (Tone::Plain, "keeps", self.is_praised().then(|| t!(coach_best_guess))),
        };
        let verdict =
            t!(coach_verdict, with_count, count, noun, guess, change, before, after, best, last);
        let told = self.answer.as_ref().map(|answer| t!(coach_told, answer, lie = self.is_lie));
        tone.line(text::sentences([verdict].into_iter().chain(praise).chain(told)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn step(guess: &str, wins: u64) -> Step {
        Step::new(guess, Chance { wins: 2, of: 4 }, wins, "t")
    }

    #[test]
    fn each_kind_of_move_has_its_own_verdict_and_only_a_slip_is_corrected() {
        let keeps = "keeps your chance at 50% (2 of 4).";
        let drops = "s drops your chance from 50% to 0%, where t would have kept it.";
        let cases = [
            (step("t", 2), format!("t {keeps} A best guess!"), "★ best"),
            (step("s", 2), format!("s {keeps}"), "sound"),
            (step("t", 2).narrowing(3.0, 1.0), format!("t {keeps}"), "sound"),
            (
                step("s", 2).narrowing(1.0, 1.0),
                format!("s {keeps} It narrows things down the most!"),
                "★ narrows most",
            ),
            (step("s", 4), "s lifts your chance from 50% to 100%, beating t.".into(), "sound"),
            (step("s", 0).narrowing(1.0, 1.0), drops.into(), "better: t"),
        ];
        for (step, verdict, remark) in cases {
            assert_eq!(
                (step.verdict("letter", false).text(), &*step.remark().text()),
                (verdict, remark)
            );
        }
    }

    #[test]
    fn an_estimate_says_that_it_is_one_and_cases_are_not_passed_off_as_candidates() {
        let results = [step("s", 1).among(3, false), step("s", 1).among(4, true)];
        assert_eq!(results.map(|step| step.result()), ["25%", "about 25%"]);
        assert_eq!(step("s", 4).among(3, true).result(), "100%");
    }
}
