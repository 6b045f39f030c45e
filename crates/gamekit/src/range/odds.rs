//! Best play against true answers and its exact chances, for the solver, the coach and the adversary.

use std::ops::RangeInclusive;

use super::Search;
use crate::Chance;

impl Search {
    /// The most candidates that `tries` guesses can be sure to tell apart.
    fn reach(&self, tries: u32) -> u64 {
        match self.limits.hints {
            true => 1_u64.checked_shl(tries).map_or(u64::MAX, |power| power - 1),
            false => tries.into(),
        }
    }

    /// The chance to win from here with best play.
    pub(super) fn chance(&self) -> Chance {
        Chance { wins: self.candidates().min(self.reach(self.tries_left())), of: self.candidates() }
    }

    /// Of the present candidates, how many are found by playing `guess`, and the best from then on.
    pub(super) fn wins_with(&self, guess: u64) -> u64 {
        let reach = self.reach(self.tries_left().saturating_sub(1));
        let (low, high) = self.span();
        match (self.is_possible(guess), self.limits.hints) {
            (false, _) => self.candidates().min(reach),
            (true, false) => 1 + (self.candidates() - 1).min(reach),
            (true, true) => 1 + (guess - low).min(reach) + (high - guess).min(reach),
        }
    }

    /// With hints, the candidates that give no chance away.
    pub(super) fn best_guesses(&self) -> RangeInclusive<u64> {
        let (low, high) = self.span();
        let reach = self.reach(self.tries_left().saturating_sub(1)).min(high - low);
        (low + reach).min(high - reach)..=(low + reach).max(high - reach)
    }

    /// With hints, the middle. Without, any will do: the first from `start`, going round.
    pub(super) fn best_guess(&self, start: u64) -> u64 {
        let (low, high) = self.span();
        if self.limits.hints {
            return low.midpoint(high);
        }
        (start..=high).chain(low..start).find(|&value| self.is_possible(value)).unwrap_or(low)
    }

    /// The secret that makes the answer to `guess` least helpful: one in the larger part that it
    /// leaves. `secret` stays if it will do, so that ties fall by chance.
    pub(super) fn dodge(&self, guess: u64, secret: u64) -> u64 {
        let (low, high) = self.span();
        if !self.is_possible(guess) || low == high {
            return secret;
        }
        let (below, above) = (guess - low, high - guess);
        let go_below = below > above || (below == above && secret < guess);
        let (first, size) = if go_below { (low, below) } else { (guess + 1, above) };
        first + secret.abs_diff(first) % size
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Dice;
    use crate::range::search::tests::after;
    use crate::range::{Answer, Limits};

    /// The secrets won by trying every guess at every turn, with no formula.
    fn brute_force(limits: Limits, secrets: &[u64], tries: u32) -> u64 {
        let playable = secrets.iter().filter(|_| tries > 0);
        playable.map(|&guess| brute_force_with(limits, secrets, tries, guess)).max().unwrap_or(0)
    }

    fn brute_force_with(limits: Limits, secrets: &[u64], tries: u32, guess: u64) -> u64 {
        let wins = |answer| {
            let agrees = |secret: &u64| Search::new(limits).judge(guess, *secret) == answer;
            brute_force(limits, &Vec::from_iter(secrets.iter().copied().filter(agrees)), tries - 1)
        };
        let misses = [Answer::Low, Answer::High, Answer::Wrong].map(wins);
        u64::from(secrets.contains(&guess)) + misses.iter().sum::<u64>()
    }

    #[test]
    fn chances_and_best_guesses_match_brute_force() {
        for (top, tries, hints) in
            (2..=11).flat_map(|top| (2..=5).flat_map(move |t| [(top, t, true), (top, t, false)]))
        {
            let limits = Limits { top, tries, hints };
            // One miss first, so that some guesses are already ruled out.
            for search in [Search::new(limits), after(limits, top, &[top / 2])] {
                let secrets: Vec<_> =
                    (1..=top).filter(|&value| search.is_possible(value)).collect();
                let best = brute_force(limits, &secrets, search.tries_left());
                assert_eq!(search.chance(), Chance { wins: best, of: secrets.len() as u64 });
                assert_eq!(search.wins_with(search.best_guess(top / 2)), best);
                for guess in 1..=top {
                    let wins = brute_force_with(limits, &secrets, search.tries_left(), guess);
                    assert_eq!(search.wins_with(guess), wins, "{guess} in {search:?}");
                    if hints && search.is_possible(guess) {
                        assert_eq!(search.best_guesses().contains(&guess), wins == best);
                    }
                }
            }
        }
    }

    /// The secrets that halving finds, by following every answer that it can get.
    fn found_by_halving(search: &mut Search) -> u64 {
        let (guess, (low, high)) = (search.best_guess(1), search.span());
        let mut found = 1;
        for secret in [low, high].into_iter().filter(|&end| end != guess) {
            search.turns.push((guess, search.judge(guess, secret)));
            found += if search.tries_left() > 0 { found_by_halving(search) } else { 0 };
            search.turns.pop();
        }
        found
    }

    #[test]
    fn halving_finds_every_secret_of_the_first_ten_levels() {
        let found =
            |top, tries| found_by_halving(&mut Search::new(Limits { top, tries, hints: true }));
        let tops = [100, 300, 1000, 3000, 7500, 20_000, 50_000, 100_000, 250_000, 500_000];
        assert!(tops.into_iter().zip(10..).all(|(top, tries)| found(top, tries) == top));
        assert_eq!(found(20_000, 14), 16_383);
    }

    #[test]
    fn nothing_overflows_at_64_bits() {
        for top in [500_000 << 45, u64::MAX] {
            let search = Search::new(Limits { top, tries: 64, hints: true });
            assert_eq!(search.chance(), Chance { wins: top, of: top });
            assert_eq!(search.wins_with(search.best_guess(1)), top);
            assert_eq!(search.wins_with(top), 1 << 63);
            assert!(search.best_guesses().contains(&search.best_guess(1)));
        }
    }

    #[test]
    fn the_adversary_never_lies_and_always_keeps_the_larger_part() {
        let mut dice = Dice::seeded(3);
        for _ in 0..2000 {
            let top = dice.roll(60);
            let mut search = Search::new(Limits { top, tries: 9, hints: true });
            let mut secret = dice.roll(top);
            while !search.is_found() && search.tries_left() > 0 {
                let (guess, (low, high)) = (dice.roll(top), search.span());
                let larger = if search.is_possible(guess) {
                    (guess - low).max(high - guess)
                } else {
                    search.candidates()
                };
                secret = search.dodge(guess, secret);
                search.turns.push((guess, search.judge(guess, secret)));
                assert_eq!((search.candidates(), search.is_found()), (larger.max(1), larger == 0));
                assert_eq!(search.lie(secret), None);
            }
        }
    }

    #[test]
    fn the_adversary_breaks_a_tie_by_its_random_secret() {
        let search = Search::new(Limits { top: 9, tries: 4, hints: true });
        assert_eq!([2, 5, 8].map(|secret| search.dodge(5, secret)), [2, 7, 8]);
    }
}
