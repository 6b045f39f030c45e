//! How someone did in a round, as a challenge carries it.

use std::cmp::{Ordering, Reverse};

use text::t;

use crate::{Outcome, Report};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Score {
    is_won: bool,
    is_assisted: bool,
    guesses: u32,
    points: Option<u32>,
}

impl Score {
    pub(super) fn of(&Report { outcome, assisted, guesses, points, .. }: &Report) -> Self {
        Self { is_won: outcome == Outcome::Won, is_assisted: assisted, guesses, points }
    }

    /// Won, won with a hint, or lost, with the guesses and any points: `w4`, `h3`, `l5` or `w9 50`.
    pub(super) fn write(self) -> String {
        let kind = match (self.is_won, self.is_assisted) {
            (false, _) => 'l',
            (true, false) => 'w',
            (true, true) => 'h',
        };
        let points = self.points.map(|points| format!(" {points}")).unwrap_or_default();
        format!("{kind}{}{points}", self.guesses)
    }

    pub(super) fn read(text: &str) -> Option<Self> {
        let (kind, numbers) = text.split_at_checked(1)?;
        let mut numbers = numbers.split(' ').map_while(|number| number.parse().ok());
        let (guesses, points) = (numbers.next()?, numbers.next());
        Some(Self { is_won: kind != "l", is_assisted: kind == "h", guesses, points })
    }

    /// Such as "Ada: found in 4 guesses."
    pub(super) fn sentence(self, name: &str) -> String {
        match self.points {
            _ if !self.is_won => t!(challenge_lost, name),
            Some(points) => t!(challenge_won_points, name, points),
            None => t!(challenge_won, name, count = self.guesses, hint = self.is_assisted),
        }
    }

    /// The better is the greater. Two losses are equal.
    pub(super) fn compare(self, other: Self) -> Ordering {
        let rank = |Self { is_won, is_assisted, guesses, points }| {
            is_won.then(|| (!is_assisted, points, Reverse(points.is_none().then_some(guesses))))
        };
        rank(self).cmp(&rank(other))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_win_beats_a_loss_and_then_no_hint_points_and_fewer_guesses_count() {
        let score = |text| Score::read(text).inspect(|it| assert_eq!(it.write(), text)).unwrap();
        for rising in [&["l2", "h1", "w5", "w4"][..], &["l9 0", "w3 30", "w9 40"]] {
            assert!(rising.is_sorted_by(|one, other| score(one).compare(score(other)).is_lt()));
        }
        for (one, other) in [("l2", "l5"), ("w3 30", "w9 30")] {
            assert!(score(one).compare(score(other)).is_eq());
        }
    }
}
