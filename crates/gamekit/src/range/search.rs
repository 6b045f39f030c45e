//! What is known of a secret after some guesses.

use serde::Serialize;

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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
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

#[derive(Clone, Debug)]
pub(super) struct Search {
    pub(super) limits: Limits,
    /// Some secret always agrees with all of these.
    pub(super) turns: Vec<(u64, Answer)>,
}

impl Search {
    pub(super) fn new(limits: Limits) -> Self {
        Self { limits, turns: Vec::new() }
    }

    /// The search as it was after `turns` guesses.
    pub(super) fn rewound(&self, turns: usize) -> Self {
        Self { limits: self.limits, turns: self.turns[..turns].to_vec() }
    }

    pub(super) fn judge(&self, guess: u64, secret: u64) -> Answer {
        match guess.cmp(&secret) {
            std::cmp::Ordering::Equal => Answer::Right,
            _ if !self.limits.hints => Answer::Wrong,
            std::cmp::Ordering::Less => Answer::Low,
            std::cmp::Ordering::Greater => Answer::High,
        }
    }

    /// The least and the greatest value that the directions given so far allow.
    pub(super) fn span(&self) -> (u64, u64) {
        self.turns.iter().fold((1, self.limits.top), |(low, high), &(guess, answer)| match answer {
            Answer::Right => (guess, guess),
            Answer::Low => (low.max(guess + 1), high),
            Answer::High => (low, high.min(guess - 1)),
            Answer::Wrong => (low, high),
        })
    }

    /// How many values could still be the secret.
    pub(super) fn candidates(&self) -> u64 {
        let (low, high) = self.span();
        let struck = self
            .turns
            .iter()
            .filter(|(guess, answer)| *answer == Answer::Wrong && (low..=high).contains(guess));
        high - low + 1 - struck.count() as u64
    }

    pub(super) fn is_possible(&self, value: u64) -> bool {
        let (low, high) = self.span();
        (low..=high).contains(&value) && !self.turns.contains(&(value, Answer::Wrong))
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

    #[test]
    fn directions_narrow_the_span_and_a_ruled_out_guess_does_not_widen_it() {
        let search = after(Limits { top: 26, tries: 5, hints: true }, 20, &[13, 24, 2, 26]);
        assert_eq!((search.span(), search.candidates(), search.tries_left()), ((14, 23), 10, 1));
        assert_eq!(
            [13, 14, 23, 24].map(|value| search.is_possible(value)),
            [false, true, true, false]
        );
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
