//! A chance, and how it is rounded.

use text::t;

/// A chance, as so many winning cases out of so many.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chance {
    /// The cases that are won.
    pub wins: u64,
    /// All cases; at least one.
    pub of: u64,
}

impl Chance {
    /// From counts that may not fit 64 bits. Scaling never makes a chance 0% or 100% that was not.
    pub(crate) fn scaled(wins: u128, cases: u128) -> Self {
        let unit = cases.div_ceil(u64::MAX.into()).max(1);
        let of = cases / unit;
        let wins = if wins >= cases { of } else { wins.div_ceil(unit).min(of - 1) };
        Self { wins: wins as u64, of: of as u64 }
    }

    pub(super) fn points(self) -> f64 {
        self.wins as f64 / self.of.max(1) as f64 * 100.0
    }

    /// Neither certain nor hopeless.
    pub(super) fn is_open(self) -> bool {
        self.wins > 0 && self.wins < self.of
    }

    /// Only a certain win is shown as 100%, and only a certain loss as 0%.
    pub(super) fn percent(self, is_estimate: bool) -> String {
        match self.points().round() as u32 {
            100 if self.wins < self.of => t!(coach_over_99),
            0 if self.wins > 0 => t!(coach_under_1),
            percent if is_estimate && self.is_open() => t!(coach_about_percent, percent),
            percent => t!(coach_percent, percent),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn more_cases_than_fit_are_scaled_down() {
        assert_eq!(Chance::scaled(3, 4), Chance { wins: 3, of: 4 });
        let all = 1 << 70;
        let shown =
            [0, 1, all / 4, all - 1, all].map(|wins| Chance::scaled(wins, all).percent(false));
        assert_eq!(shown, ["0%", "under 1%", "25%", "over 99%", "100%"]);
    }

    #[test]
    fn percentages_are_rounded_but_never_to_a_false_certainty() {
        let shown = |(wins, of)| Chance { wins, of }.percent(false);
        let cases = [(10, 13), (5, 5), (0, 5), (u64::MAX - 1, u64::MAX), (1, 1000)];
        assert_eq!(cases.map(shown), ["77%", "100%", "0%", "over 99%", "under 1%"]);
    }
}
