//! One move, and the verdict on it.

use super::chance::Chance;
use crate::{Line, Tone};

/// A move is wide if it leaves this many times the least, and one more: in a large range, a split
/// beyond 70 to 30.
const WIDE: f64 = 1.16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Narrowing {
    Most,
    Fair,
    Wide,
}

/// One move, judged before its answer was known.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The move.
    pub guess: String,
    /// The chance with best play, over the candidates then left.
    pub before: Chance,
    /// The chance over the same candidates with this move, and best play after it.
    pub after: Chance,
    /// What best play would have guessed.
    pub best: String,
    pub(super) candidates: u64,
    pub(super) is_rough: bool,
    pub(super) narrowing: Option<Narrowing>,
    pub(super) fitting: Vec<String>,
}

impl Step {
    /// A move that left `wins_after` of the cases of `before` winnable.
    pub fn new(
        guess: impl Into<String>,
        before: Chance,
        wins_after: u64,
        best: impl Into<String>,
    ) -> Self {
        Self {
            guess: guess.into(),
            before,
            after: Chance { wins: wins_after, ..before },
            best: best.into(),
            candidates: before.of,
            is_rough: false,
            narrowing: None,
            fitting: Vec::new(),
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

    /// A few other candidates that still fitted before this move.
    #[must_use]
    pub fn fitting(self, fitting: Vec<String>) -> Self {
        Self { fitting, ..self }
    }

    /// For a game in which a candidate is more than one case, and a chance may be an estimate.
    pub(crate) fn among(self, candidates: u64, is_rough: bool) -> Self {
        Self { candidates, is_rough, ..self }
    }

    pub(crate) fn is_slip(&self) -> bool {
        self.after.wins < self.before.wins
    }

    pub(crate) fn is_wide(&self) -> bool {
        self.narrowing == Some(Narrowing::Wide)
    }

    pub(crate) fn has_estimate(&self) -> bool {
        self.is_rough && (self.before.is_open() || self.after.is_open())
    }

    pub(super) fn is_praised(&self) -> bool {
        let is_best = self.narrowing.map_or(self.guess == self.best, |by| by == Narrowing::Most);
        is_best && !self.is_slip()
    }

    /// One of this move's chances, in words that claim no more than is known.
    pub(super) fn roughly(&self, chance: Chance) -> String {
        match chance.to_string() {
            plain if self.is_rough && chance.is_open() && !plain.contains(' ') => {
                format!("about {plain}")
            }
            shown => shown,
        }
    }

    /// The chance after the move, with the candidates spelled out where that adds something.
    pub(super) fn result(&self) -> String {
        let Chance { wins, of } = self.after;
        match self.after.is_open() && of == self.candidates && !self.is_rough {
            true => format!("{} ({wins} of {of})", self.after),
            false => self.roughly(self.after),
        }
    }

    /// The verdict in a word or two. A move that was as good as the best is never corrected.
    pub(super) fn remark(&self) -> Line {
        match self.narrowing {
            _ if self.is_slip() => Tone::Tip.line(format!("better: {}", self.best)),
            Some(Narrowing::Most) => Tone::Good.line("★ narrows most"),
            _ if self.is_praised() => Tone::Good.line("★ best"),
            _ => "sound".into(),
        }
    }

    pub(super) fn verdict(&self) -> Line {
        let Self { guess, best, .. } = self;
        let (before, after) = (self.roughly(self.before), self.result());
        if self.is_slip() {
            let drop = format!("{guess} drops your chance from {before} to {after}");
            return Tone::Tip.line(format!("{drop}, where {best} would have kept it."));
        }
        if self.after.wins > self.before.wins {
            return format!("{guess} lifts your chance from {before} to {after}, beating {best}.")
                .into();
        }
        let praise = match self.narrowing {
            Some(Narrowing::Most) => " It narrows things down the most!",
            _ if self.is_praised() => " A best guess!",
            _ => "",
        };
        format!("{guess} keeps your chance at {after}.{praise}").into()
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
            assert_eq!((step.verdict().text(), &*step.remark().text()), (verdict, remark));
        }
    }

    #[test]
    fn an_estimate_says_that_it_is_one_and_cases_are_not_passed_off_as_candidates() {
        let results = [step("s", 1).among(3, false), step("s", 1).among(4, true)];
        assert_eq!(results.map(|step| step.result()), ["25%", "about 25%"]);
        assert_eq!(step("s", 4).among(3, true).result(), "100%");
    }
}
