//! A position against the liar, and the strategy that wins at any size.
//!
//! A *case* is a secret together with the try on which the lie comes, the last try standing for
//! no lie. A doubted value is one case, since its lie has been told, and a trusted value is one for
//! each try left. Some guess always leaves at most half of the cases whatever its answer, so
//! `t` tries are enough for 2^t − 1 cases.

/// The most cases that so many tries can tell apart.
pub(super) fn reach(tries: u32) -> u128 {
    1_u128.checked_shl(tries).map_or(u128::MAX, |power| power - 1)
}

/// The values that could be the secret, as the lengths of three runs in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::range) struct Position {
    /// Doubted: one answer is against them.
    pub(super) left: u128,
    /// No answer is against them.
    pub(super) trusted: u128,
    /// Doubted too.
    pub(super) right: u128,
    pub(super) tries: u32,
}

impl Position {
    pub(super) fn fresh(top: u64, tries: u32) -> Self {
        Self { left: 0, trusted: top.into(), right: 0, tries }
    }

    pub(in crate::range) fn count(self) -> u128 {
        self.left + self.trusted + self.right
    }

    pub(in crate::range) fn cases(self) -> u128 {
        self.left + self.trusted * u128::from(self.tries.max(1)) + self.right
    }

    /// The cases of the candidate in place `at`.
    pub(super) fn cases_at(self, at: u128) -> u128 {
        if (self.left..self.left + self.trusted).contains(&at) { self.tries.into() } else { 1 }
    }

    /// Whether [`Self::middle`] is sure to win from here.
    pub(super) fn is_within_reach(self) -> bool {
        self.cases() <= reach(self.tries)
    }

    /// What is left if a guess at the candidate in place `at` is called too high, and too low.
    pub(super) fn split(self, at: u128) -> [Self; 2] {
        let Self { left, trusted, right, tries } = self;
        let of = |left, trusted, right| Self { left, trusted, right, tries: tries - 1 };
        let beyond = self.count() - 1 - at;
        if at < left {
            [of(at + trusted, 0, 0), of(left - 1 - at, trusted, right)]
        } else if beyond < right {
            [of(left, trusted, right - 1 - beyond), of(0, 0, trusted + beyond)]
        } else {
            [of(left, at - left, beyond - right), of(at - left, beyond - right, right)]
        }
    }

    /// The place of the guess whose worse answer leaves the fewest cases.
    pub(super) fn middle(self) -> u128 {
        let cases = |at| self.split(at).map(Self::cases);
        let (mut first, mut last) = (0, self.count() - 1);
        while first < last {
            let at = first.midpoint(last);
            let [below, above] = cases(at);
            if below < above { first = at + 1 } else { last = at }
        }
        let worst = |&at: &u128| (cases(at).into_iter().max(), cases(at).iter().sum::<u128>());
        (first.saturating_sub(1)..=first).min_by_key(worst).unwrap_or(first)
    }
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;
    use crate::Dice;

    /// A position with runs shorter than `longest`.
    pub(in crate::range::liar) fn any(dice: &mut Dice, longest: u64, tries: u32) -> Position {
        let [left, trusted, right] = [(); 3].map(|()| u128::from(dice.roll(longest) - 1));
        Position { left, trusted, right: right.max((left + trusted == 0).into()), tries }
    }

    /// This is the step by which `t` tries are enough for 2^t − 1 cases.
    #[test]
    fn the_middle_leaves_at_most_half_of_the_cases_at_any_size() {
        let mut dice = Dice::seeded(1);
        for _ in 0..20_000 {
            let (longest, tries) = (u64::MAX >> (dice.roll(62)), dice.roll(70) as u32 + 1);
            let position = any(&mut dice, longest, tries);
            let at = position.middle();
            let [below, above] = position.split(at).map(Position::cases);
            assert_eq!(below + position.cases_at(at) + above, position.cases());
            assert!(below.max(above) <= position.cases() / 2, "{position:?}");
        }
    }
}
