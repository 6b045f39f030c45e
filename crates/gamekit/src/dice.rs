//! Randomness that is even, and the same on every platform for the same seed.

use jiff::civil::Date;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

/// The source of every secret.
#[derive(Debug)]
pub struct Dice(ChaCha8Rng);

impl Dice {
    /// Dice that give the same rolls for the same seed.
    pub fn seeded(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    /// Dice that start from these bytes, which a front end takes from its system.
    pub fn from_entropy(bytes: [u8; 32]) -> Self {
        Self(ChaCha8Rng::from_seed(bytes))
    }

    /// Other dice, whose rolls tell nothing of these.
    pub(crate) fn split(&mut self) -> Self {
        Self(ChaCha8Rng::from_rng(&mut self.0))
    }

    /// The same for everyone on `date`, and different for each game.
    pub(crate) fn daily(date: Date, game: &str) -> Self {
        let mut seed = [0; 32];
        seed.iter_mut().zip(format!("{date} {game}").bytes()).for_each(|(to, byte)| *to = byte);
        Self::from_entropy(seed)
    }

    /// A number from 1 to `sides`, each equally likely.
    pub fn roll(&mut self, sides: u64) -> u64 {
        self.0.random_range(1..=sides.max(1))
    }

    /// Puts `items` in an order of chance.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        (1..items.len()).rev().for_each(|last| items.swap(last, self.index(last + 1)));
    }

    /// An index into `len` items. It rolls 64 bits, so the width of `usize` makes no difference.
    pub fn index(&mut self, len: usize) -> usize {
        (self.roll(len as u64) - 1) as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_side_is_equally_likely() {
        let mut dice = Dice::seeded(1);
        let mut seen = [0.0_f64; 26];
        (0..260_000).for_each(|_| seen[dice.index(26)] += 1.0);
        let chi_squared: f64 = seen.iter().map(|n| (n - 10_000.0).powi(2) / 10_000.0).sum();
        assert!(chi_squared < 52.6, "{chi_squared} fails at p = 0.001");
    }

    #[test]
    fn a_range_near_64_bits_has_no_modulo_bias() {
        let (mut dice, sides) = (Dice::seeded(2), u64::MAX / 3 * 2);
        let low = (0..10_000).filter(|_| dice.roll(sides) <= sides / 2).count();
        assert!((4_800..5_200).contains(&low), "{low}");
    }
}
