//! A chance, and how it is rounded.

use std::fmt;

/// A chance, as so many winning cases out of so many.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chance {
    /// The cases that are won.
    pub wins: u64,
    /// All cases; at least one.
    pub of: u64,
}

impl Chance {
    /// So many of more cases than 64 bits may hold. A risk stays a risk, and a hope a hope.
    pub(crate) fn scaled(wins: u128, cases: u128) -> Self {
        let unit = cases.div_ceil(u64::MAX.into()).max(1);
        let of = cases / unit;
        let wins = if wins >= cases { of } else { wins.div_ceil(unit).min(of - 1) };
        Self { wins: wins as u64, of: of as u64 }
    }

    pub(super) fn points(self) -> f64 {
        self.wins as f64 / self.of.max(1) as f64 * 100.0
    }

    pub(super) fn is_open(self) -> bool {
        self.wins > 0 && self.wins < self.of
    }
}

/// Rounding never turns a risk into a certainty, or a hope into none.
impl fmt::Display for Chance {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.points().round() as u32 {
            100 if self.wins < self.of => f.write_str("over 99%"),
            0 if self.wins > 0 => f.write_str("under 1%"),
            percent => write!(f, "{percent}%"),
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
        let shown = [0, 1, all / 4, all - 1, all].map(|wins| Chance::scaled(wins, all).to_string());
        assert_eq!(shown, ["0%", "under 1%", "25%", "over 99%", "100%"]);
    }

    #[test]
    fn percentages_are_rounded_but_never_to_a_false_certainty() {
        let shown = |(wins, of)| Chance { wins, of }.to_string();
        let cases = [(10, 13), (5, 5), (0, 5), (u64::MAX - 1, u64::MAX), (1, 1000)];
        assert_eq!(cases.map(shown), ["77%", "100%", "0%", "over 99%", "under 1%"]);
    }
}
