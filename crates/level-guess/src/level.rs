//! The table of levels.

use gamekit::range::Limits;

const TOPS: [u64; 10] = [100, 300, 1000, 3000, 7500, 20_000, 50_000, 100_000, 250_000, 500_000];

/// A level that exists: from 1 to the last whose range fits 64 bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Level(u32);

impl Level {
    pub(crate) const FIRST: Self = Self(1);
    pub(crate) const LAST_OF_DAILY: Self = Self(5);
    pub(crate) const MASTERY: Self = Self(10);
    pub(crate) const LAST: Self = Self(55);

    pub(crate) fn new(number: u32) -> Option<Self> {
        (1..=Self::LAST.0).contains(&number).then_some(Self(number))
    }

    pub(crate) fn number(self) -> u32 {
        self.0
    }

    pub(crate) fn next(self) -> Option<Self> {
        Self::new(self.0 + 1)
    }

    /// Past the table, each level doubles the range, which its one more try just pays for.
    pub(crate) fn limits(self) -> Limits {
        let in_table = self.min(Self::MASTERY).0;
        Limits {
            top: TOPS[in_table as usize - 1] << (self.0 - in_table),
            tries: self.0 + 9,
            hints: true,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spare_tries_fall_from_three_to_none_and_never_below() {
        let spare = |level: Level| level.limits().tries - (level.limits().top.ilog2() + 1);
        let spare: Vec<_> =
            std::iter::successors(Level::new(1), |level| level.next()).map(spare).collect();
        assert_eq!(spare[..10], [3, 2, 2, 1, 1, 0, 0, 0, 0, 0]);
        assert_eq!(spare[10..], [0; 45]);
    }

    #[test]
    fn the_last_level_is_the_last_that_fits() {
        assert_eq!(Level::LAST.limits().top, 17_592_186_044_416_000_000);
        assert_eq!((Level::LAST.limits().top.checked_mul(2), Level::LAST.next()), (None, None));
        assert!(Level::new(0).is_none() && Level::new(56).is_none());
    }
}
