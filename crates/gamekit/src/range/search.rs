//! What is known of a secret after some guesses.

use std::ops::Range;

use serde::Serialize;
use text::{Argument, Message};
use ts_rs::TS;

use super::{AnyScale, Numbers};

/// The size of a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// The range is 1 to this.
    pub top: u64,
    /// How many guesses there are.
    pub tries: u32,
    /// Whether a miss says which way the secret lies.
    pub hints: bool,
}

/// How a guess compares with the secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "RangeAnswer")]
pub enum Answer {
    /// It is the secret.
    Right,
    /// It is below the secret.
    Low,
    /// It is above the secret.
    High,
    /// It is not the secret, and no more is said.
    Wrong,
}

/// The key by which a message chooses its words.
impl Argument for Answer {
    fn write(&self, to: &mut Message) {
        ["right", "low", "high", "wrong"][*self as usize].write(to);
    }
}

#[derive(Clone, Debug)]
pub(super) struct Search {
    pub(super) scale: AnyScale,
    pub(super) limits: Limits,
    /// One of the answers may point the wrong way.
    pub(super) has_liar: bool,
    /// Each guess and its answer. At least one secret agrees with them all, a lie aside.
    pub(super) turns: Vec<(u64, Answer)>,
}

impl Search {
    pub(super) fn new(limits: Limits) -> Self {
        Self { scale: AnyScale::of::<Numbers>(), limits, has_liar: false, turns: Vec::new() }
    }

    pub(super) fn with_liar(self, has_liar: bool) -> Self {
        Self { has_liar, ..self }
    }

    pub(super) fn name(&self, value: u64) -> String {
        (self.scale.name)(value)
    }

    /// The search as it was after `turns` guesses.
    pub(super) fn rewound(&self, turns: usize) -> Self {
        Self { turns: self.turns[..turns].to_vec(), ..*self }
    }

    /// The search as one more turn would leave it.
    pub(super) fn after(&self, guess: u64, answer: Answer) -> Self {
        Self { turns: [&self.turns[..], &[(guess, answer)]].concat(), ..*self }
    }

    /// The true answer.
    pub(super) fn judge(&self, guess: u64, secret: u64) -> Answer {
        match guess.cmp(&secret) {
            std::cmp::Ordering::Equal => Answer::Right,
            _ if !self.limits.hints => Answer::Wrong,
            std::cmp::Ordering::Less => Answer::Low,
            std::cmp::Ordering::Greater => Answer::High,
        }
    }

    /// The place of the answer that is false, if `secret` is the secret.
    pub(super) fn lie(&self, secret: u64) -> Option<usize> {
        self.turns.iter().position(|&(guess, answer)| self.judge(guess, secret) != answer)
    }

    /// The values that the directions allow, as three runs in order: doubted, trusted, doubted.
    /// One answer is against a doubted value, so only a liar leaves any. No answer is against a
    /// trusted one. A value that was guessed is in none, since a right guess always wins.
    pub(super) fn runs(&self) -> [Range<u128>; 3] {
        // The two tightest bounds on each side: a second answer against a value rules it out.
        let (mut starts, mut ends) = ([1; 2], [u128::from(self.limits.top) + 1; 2]);
        for &(guess, answer) in &self.turns {
            let (at, past) = (u128::from(guess), u128::from(guess) + 1);
            match answer {
                Answer::Right => return [at..at, at..past, past..past],
                Answer::Low => starts = [starts[0].max(past), starts[1].max(starts[0].min(past))],
                Answer::High => ends = [ends[0].min(at), ends[1].min(ends[0].max(at))],
                Answer::Wrong => {}
            }
        }
        let ([start, _], [end, _]) = (starts, ends);
        let (first, last) = if self.has_liar { (starts[1], ends[1]) } else { (start, end) };
        let run = |from: u128, to: u128| from..to.max(from);
        [run(first, (start - 1).min(end)), run(start, end), run((end + 1).max(start), last)]
    }

    /// The least and the greatest value that the directions allow.
    pub(super) fn span(&self) -> (u64, u64) {
        let filled = self.runs().into_iter().filter(|run| !run.is_empty());
        let whole = filled.reduce(|first, last| first.start..last.end);
        whole.map_or((1, 1), |whole| (whole.start as u64, (whole.end - 1) as u64))
    }

    /// How many values could still be the secret.
    pub(super) fn candidates(&self) -> u64 {
        let runs = self.runs();
        let is_struck = |&&(guess, answer): &&(u64, Answer)| {
            answer == Answer::Wrong && runs[1].contains(&guess.into())
        };
        let allowed: u128 = runs.iter().map(|run| run.end - run.start).sum();
        allowed as u64 - self.turns.iter().filter(is_struck).count() as u64
    }

    pub(super) fn is_possible(&self, value: u64) -> bool {
        self.runs().iter().any(|run| run.contains(&value.into()))
            && !self.turns.contains(&(value, Answer::Wrong))
    }

    /// Whether the value is possible with no answer being a lie.
    pub(super) fn is_trusted(&self, value: u64) -> bool {
        self.runs()[1].contains(&value.into()) && self.is_possible(value)
    }

    pub(super) fn was_tried(&self, value: u64) -> bool {
        self.turns.iter().any(|&(guess, _)| guess == value)
    }

    pub(super) fn guesses(&self) -> u32 {
        self.turns.len() as u32
    }

    pub(super) fn tries_left(&self) -> u32 {
        self.limits.tries.saturating_sub(self.guesses())
    }

    pub(super) fn is_found(&self) -> bool {
        self.turns.last().is_some_and(|&(_, answer)| answer == Answer::Right)
    }
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;

    pub(in crate::range) fn after(limits: Limits, secret: u64, guesses: &[u64]) -> Search {
        let mut search = Search::new(limits);
        guesses.iter().for_each(|&guess| search.turns.push((guess, search.judge(guess, secret))));
        search
    }

    /// What a liar's answers leave.
    pub(in crate::range) fn told(top: u64, turns: &[(u64, Answer)]) -> Search {
        let search = Search::new(Limits { top, tries: 9, hints: true });
        Search { has_liar: true, turns: turns.into(), ..search }
    }

    #[test]
    fn directions_narrow_the_span_and_a_ruled_out_guess_does_not_widen_it() {
        let search = after(Limits { top: 26, tries: 5, hints: true }, 20, &[13, 24, 2, 26]);
        assert_eq!((search.span(), search.candidates(), search.tries_left()), ((14, 23), 10, 1));
        let possible = [13, 14, 23, 24].map(|value| search.is_possible(value));
        assert_eq!(possible, [false, true, true, false]);
    }

    #[test]
    fn without_hints_a_miss_rules_out_only_itself() {
        let limits = Limits { top: 10, tries: 5, hints: false };
        let search = after(limits, 7, &[3, 9]);
        assert_eq!((search.span(), search.candidates(), search.is_found()), ((1, 10), 8, false));
        assert!(!search.is_possible(3) && search.is_possible(4));
        assert_eq!(after(limits, 7, &[3, 7]).candidates(), 1);
    }
}
