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
    fn percentages_are_rounded_but_never_to_a_false_certainty() {
        let shown = |(wins, of)| Chance { wins, of }.to_string();
        let cases = [(10, 13), (5, 5), (0, 5), (u64::MAX - 1, u64::MAX), (1, 1000)];
        assert_eq!(cases.map(shown), ["77%", "100%", "0%", "over 99%", "under 1%"]);
    }
}
