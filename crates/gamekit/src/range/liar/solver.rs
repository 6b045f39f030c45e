//! Best play against the liar: an exact search, where the position is small enough for one.

use std::collections::HashMap;

use super::position::{Position, reach};

/// Up to this many candidates, a sure win is found wherever there is one.
const MOST_SEARCHED: u128 = 1000;
/// With so few candidates, or so few tries, the chance of a win that is not sure is exact too.
const MOST_COUNTED: (u128, u32) = (30, 5);

/// The search, which remembers its results for each position.
#[derive(Default)]
pub(in crate::range) struct LiarSolver {
    sure: HashMap<Position, bool>,
    most_doubted: HashMap<(u32, u128), Option<u128>>,
    wins: HashMap<Position, u128>,
}

impl LiarSolver {
    /// The fewest tries with which a secret from 1 to `top` is always found.
    pub(super) fn fair_tries(&mut self, top: u64) -> u32 {
        (1..).find(|&tries| self.is_sure(Position::fresh(top, tries))).unwrap_or(u32::MAX)
    }

    /// Whether the secret can be found against any answers.
    pub(in crate::range) fn is_sure(&mut self, position: Position) -> bool {
        if position.is_within_reach() {
            return true;
        }
        if position.count() > reach(position.tries).min(MOST_SEARCHED) {
            return false;
        }
        if let Some(&known) = self.sure.get(&position) {
            return known;
        }
        let Position { left, trusted, right, tries } = position;
        let is_sure = self.most_doubted(tries, trusted) >= Some(left + right)
            && self.sure_guess(position).is_some();
        self.sure.insert(position, is_sure);
        is_sure
    }

    /// The most doubted values that could be found beside `trusted` ones, if they could be put on
    /// whichever side suits. No real position does better, which spares most of the search.
    fn most_doubted(&mut self, tries: u32, trusted: u128) -> Option<u128> {
        let reach = reach(tries);
        if trusted == 0 || trusted > reach {
            return reach.checked_sub(trusted);
        }
        if let Some(&known) = self.most_doubted.get(&(tries, trusted)) {
            return known;
        }
        let mut beside =
            |trusted, doubted| self.most_doubted(tries - 1, trusted)?.checked_sub(doubted);
        let mut room = beside(0, trusted).zip(beside(trusted, 0)).map(|(a, b)| a + b + 1);
        for (below, above) in (0..trusted.div_ceil(2)).map(|at| (at, trusted - 1 - at)).rev() {
            let Some(larger) = beside(above, below) else { break };
            room = room.max(beside(below, above).map(|smaller| smaller + larger));
        }
        self.most_doubted.insert((tries, trusted), room);
        room
    }

    /// A later guess makes what is below it harder and what is above easier, so this can bisect.
    fn sure_guess(&mut self, position: Position) -> Option<u128> {
        let (mut open, mut at) = (0..position.count(), position.middle());
        while !open.is_empty() {
            let [below, above] = position.split(at);
            // The harder side is the likelier to fail, and so to spare the other's search.
            let order = if below.cases() < above.cases() { [above, below] } else { [below, above] };
            match order.into_iter().find(|&side| !self.is_sure(side)) {
                None => return Some(at),
                Some(failed) if failed == below => open.end = at,
                Some(_) => open.start = at + 1,
            }
            at = open.start.midpoint(open.end);
        }
        None
    }

    /// The place of a best guess.
    pub(super) fn best(&mut self, position: Position) -> u128 {
        let middle = position.middle();
        if self.is_sure(position) {
            return self.sure_guess(position).unwrap_or(middle);
        }
        if !Self::is_exact(position) {
            return middle;
        }
        let merit = |&at: &u128| (self.wins_with(position, at), u128::MAX - at.abs_diff(middle));
        Self::worth_trying(position).max_by_key(merit).unwrap_or(middle)
    }

    /// Whether [`Self::wins`] is exact for what any guess leaves of these.
    pub(in crate::range) fn is_exact(position: Position) -> bool {
        position.count() <= MOST_COUNTED.0
            || position.tries <= MOST_COUNTED.1
            || position.trusted == 0
    }

    /// The cases that best play wins. Beyond an exact count, as many as are within reach.
    pub(super) fn wins(&mut self, position: Position) -> u128 {
        let reach = reach(position.tries);
        if position.trusted == 0 || position.tries <= 1 {
            return position.count().min(reach);
        }
        // No more of a run than this can ever be guessed, and a mirror image is as good.
        let [left, trusted, right] =
            [position.left, position.trusted, position.right].map(|run| run.min(reach));
        let position =
            Position { left: left.min(right), trusted, right: left.max(right), ..position };
        if let Some(&known) = self.wins.get(&position) {
            return known;
        }
        let wins = if self.is_sure(position) {
            position.cases()
        } else if Self::is_exact(position) {
            Self::worth_trying(position).map(|at| self.wins_with(position, at)).max().unwrap_or(0)
        } else if position.count() <= MOST_SEARCHED {
            self.wins_with(position, position.middle())
        } else {
            reach
        };
        self.wins.insert(position, wins);
        wins
    }

    fn wins_with(&mut self, position: Position, at: u128) -> u128 {
        let [below, above] = position.split(at).map(|side| self.wins(side));
        below + position.cases_at(at) + above
    }

    /// A guess is no better than its neighbour if that one still wins all on the guess's side.
    fn worth_trying(position: Position) -> impl Iterator<Item = u128> {
        let last = position.count() - 1;
        (0..=last).filter(move |&at| {
            !(at < last && position.split(at + 1)[0].is_within_reach()
                || at > 0 && position.split(at - 1)[1].is_within_reach())
        })
    }
}

#[cfg(test)]
mod tests {
    use super::super::position::tests::any;
    use super::*;
    use crate::Dice;

    #[test]
    fn the_tries_of_the_games_and_their_levels() {
        let tops = [10, 26, 100, 300, 1000, 3000, 7500, 20_000, 50_000, 500_000, 500_000 << 45];
        let tries = tops.map(|top| LiarSolver::default().fair_tries(top));
        assert_eq!(tries, [6, 8, 10, 12, 14, 16, 17, 19, 20, 24, 71]);
    }

    /// Tries every candidate at every turn, with no bound to spare it any.
    fn most_wins(position: Position, known: &mut HashMap<Position, u128>) -> u128 {
        if let Some(&wins) = known.get(&position) {
            return wins;
        }
        let with = |at| {
            let [below, above] = position.split(at).map(|side| most_wins(side, known));
            below + position.cases_at(at) + above
        };
        let wins = (0..position.count()).filter(|_| position.tries > 0).map(with).max();
        *known.entry(position).or_insert(wins.unwrap_or(0))
    }

    #[test]
    fn the_shortcuts_change_no_result_and_an_estimate_is_close_and_never_too_high() {
        let (mut dice, mut solver, mut known) =
            (Dice::seeded(1), LiarSolver::default(), HashMap::new());
        let mut estimates = 0;
        for _ in 0..3000 {
            let tries = dice.roll(8) as u32;
            let position = any(&mut dice, 21, tries);
            let (most, wins) = (most_wins(position, &mut known), solver.wins(position));
            assert_eq!(solver.is_sure(position), most == position.cases(), "{position:?}");
            let best = solver.best(position);
            if LiarSolver::is_exact(position) || most == position.cases() {
                assert_eq!([wins, solver.wins_with(position, best)], [most; 2], "{position:?}");
            } else {
                assert!(wins <= most && wins * 100 >= most * 90, "{wins} of {most}: {position:?}");
                estimates += 1;
            }
        }
        assert!(estimates > 100);
    }
}
