//! Both sides of the liar's game, in values rather than the lengths of runs.

use super::position::Position;
use super::solver::LiarSolver;
use crate::range::search::{Answer, Search};

/// The two answers to a miss, in the order of [`Position::split`].
const DIRECTIONS: [Answer; 2] = [Answer::High, Answer::Low];

impl Search {
    pub(in crate::range) fn position(&self) -> Position {
        let [left, trusted, right] = self.runs().map(|run| run.end - run.start);
        Position { left, trusted, right, tries: self.tries_left() }
    }

    /// What each of the two directions would leave.
    pub(in crate::range) fn sides(&self, guess: u64) -> [Position; 2] {
        DIRECTIONS.map(|answer| self.after(guess, answer).position())
    }

    /// The value of the candidate in this place.
    fn candidate(&self, mut place: u128) -> u64 {
        for run in self.runs() {
            match place.checked_sub(run.end - run.start) {
                Some(further) => place = further,
                None => return (run.start + place) as u64,
            }
        }
        self.limits.top
    }

    pub(in crate::range) fn best_against_liar(&self, solver: &mut LiarSolver) -> u64 {
        self.candidate(solver.best(self.position()))
    }

    /// The cases that are won by playing `guess`, and the best from then on.
    pub(in crate::range) fn wins_against_liar(&self, guess: u64, solver: &mut LiarSolver) -> u128 {
        let hits = match self.is_trusted(guess) {
            true => self.tries_left(),
            false => self.is_possible(guess).into(),
        };
        u128::from(hits) + self.sides(guess).map(|side| solver.wins(side)).iter().sum::<u128>()
    }

    /// The least helpful answer, true or not, and a secret that makes it at most the first lie.
    /// `secret` stays if it will do, and settles a tie.
    pub(in crate::range) fn worst_answer(&self, guess: u64, secret: u64) -> (Answer, u64) {
        let mut solver = LiarSolver::default();
        let mut harm = |answer| {
            let left = self.after(guess, answer).position();
            (!solver.is_sure(left), left.cases(), answer == self.judge(guess, secret))
        };
        let [one, other] = DIRECTIONS;
        let answer = if harm(one) > harm(other) { one } else { other };
        let after = self.after(guess, answer);
        match after.position().count() {
            0 => (Answer::Right, guess),
            _ if after.is_possible(secret) => (answer, secret),
            count => (answer, after.candidate(u128::from(secret) % count)),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::Dice;
    use crate::range::Limits;

    fn fresh(top: u64, tries: u32) -> Search {
        Search::new(Limits { top, tries, hints: true }).with_liar(true)
    }

    fn fair(top: u64) -> Search {
        fresh(top, LiarSolver::default().fair_tries(top))
    }

    fn levels() -> impl Iterator<Item = u64> {
        let table = [100, 300, 1000, 3000, 7500, 20_000, 50_000, 100_000, 250_000];
        table.into_iter().chain((0..=45).map(|doublings| 500_000 << doublings))
    }

    /// Knows nothing of runs: it counts the answers against each value, and tries every guess.
    #[derive(Default)]
    struct BruteForce(HashMap<(Vec<u8>, u32), u128>);

    impl BruteForce {
        fn after(against: &[u8], guess: u64, answer: Answer) -> Vec<u8> {
            let count = |(value, &against): (u64, &u8)| match value == guess {
                true => 2,
                false => (against + u8::from((value > guess) != (answer == Answer::Low))).min(2),
            };
            (1..).zip(against).map(count).collect()
        }

        fn wins_with(&mut self, against: &[u8], tries: u32, guess: u64) -> u128 {
            let hits = [tries.into(), 1, 0][usize::from(against[guess as usize - 1])];
            let rest = DIRECTIONS.map(|to| self.wins(Self::after(against, guess, to), tries - 1));
            hits + rest[0] + rest[1]
        }

        fn wins(&mut self, against: Vec<u8>, tries: u32) -> u128 {
            let key = (against, tries);
            if let Some(&known) = self.0.get(&key) {
                return known;
            }
            let guesses = (1..=key.0.len() as u64).filter(|_| tries > 0);
            let wins = guesses.map(|guess| self.wins_with(&key.0, tries, guess)).max().unwrap_or(0);
            self.0.insert(key, wins);
            wins
        }
    }

    #[test]
    fn the_tries_are_the_fewest_that_brute_force_needs() {
        for top in 1..=14 {
            let mut brute = BruteForce::default();
            let always_wins =
                |&tries: &u32| brute.wins(vec![0; top], tries) == top as u128 * u128::from(tries);
            assert_eq!((1..).find(always_wins), Some(fair(top as u64).limits.tries), "{top}");
        }
    }

    #[test]
    fn runs_chances_and_best_guesses_match_brute_force() {
        let (mut dice, mut brute, mut solver) =
            (Dice::seeded(1), BruteForce::default(), LiarSolver::default());
        for _ in 0..300 {
            let top = dice.roll(11);
            let (mut search, mut against) =
                (fresh(top, dice.roll(7) as u32), vec![0; top as usize]);
            while search.tries_left() > 0 && search.position().count() > 0 {
                let tries = search.tries_left();
                for (guess, &count) in (1..).zip(&against) {
                    let state = (search.is_trusted(guess), search.is_possible(guess));
                    assert_eq!(state, (count == 0, count < 2), "{guess} in {search:?}");
                    let wins = search.wins_against_liar(guess, &mut solver);
                    assert_eq!(wins, brute.wins_with(&against, tries, guess), "{search:?}");
                }
                let best = search.best_against_liar(&mut solver);
                let most = brute.wins(against.clone(), tries);
                assert_eq!(brute.wins_with(&against, tries, best), most, "{search:?}");
                assert_eq!(solver.wins(search.position()), most, "{search:?}");

                let (guess, answer) = (dice.roll(top), DIRECTIONS[dice.index(2)]);
                against = BruteForce::after(&against, guess, answer);
                search.turns.push((guess, answer));
            }
        }
    }

    /// The cases that our guesses win, by following every answer that they can get.
    fn cases_won(search: &Search, solver: &mut LiarSolver) -> u128 {
        if search.tries_left() == 0 || search.position().count() == 0 {
            return 0;
        }
        let guess = search.best_against_liar(solver);
        let hits = if search.is_trusted(guess) { search.tries_left().into() } else { 1 };
        let rest = DIRECTIONS.map(|answer| cases_won(&search.after(guess, answer), solver));
        hits + rest[0] + rest[1]
    }

    #[test]
    fn best_play_wins_against_every_secret_and_every_lie() {
        let mut solver = LiarSolver::default();
        for search in (1..=64).chain([100, 300, 1000, 1001, 3000]).map(fair) {
            assert_eq!(cases_won(&search, &mut solver), search.position().cases(), "{search:?}");
        }
    }

    #[test]
    fn best_play_beats_the_worst_answers_at_every_level() {
        let mut solver = LiarSolver::default();
        for top in levels().chain([u64::MAX]) {
            let (mut search, mut secret) = (fair(top), top / 3);
            while !search.is_found() {
                assert!(search.tries_left() > 0, "{search:?}");
                let (guess, answer);
                guess = search.best_against_liar(&mut solver);
                (answer, secret) = search.worst_answer(guess, secret);
                search.turns.push((guess, answer));
            }
        }
    }

    #[test]
    fn the_worst_answers_beat_best_play_with_one_try_less() {
        let mut solver = LiarSolver::default();
        for top in (2..=120).chain([300, 1000]) {
            let mut search = fresh(top, fair(top).limits.tries - 1);
            while search.tries_left() > 0 {
                let guess = search.best_against_liar(&mut solver);
                search.turns.push((guess, search.worst_answer(guess, 1).0));
                assert!(!search.is_found(), "{search:?}");
            }
        }
    }

    #[test]
    fn the_worst_answer_leaves_the_most_and_a_tie_goes_to_the_truth() {
        let search = fresh(9, 9);
        assert_eq!(search.worst_answer(2, 1), (Answer::Low, 1));
        assert_eq!(search.worst_answer(8, 8), (Answer::High, 1));
        let tied = [2, 8].map(|secret| search.worst_answer(5, secret));
        assert_eq!(tied, [(Answer::High, 2), (Answer::Low, 8)]);
    }
}
