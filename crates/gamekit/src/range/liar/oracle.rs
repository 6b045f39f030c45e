//! Best play against the liar: an exact search, where the position is small enough for one.

use std::collections::HashMap;

use super::suspects::{Suspects, reach};

/// Up to this many suspects, a sure win is found wherever there is one.
const MOST_SEARCHED: u128 = 1000;
/// With so few suspects, or so few tries, the chance of a win that is not sure is exact too.
const MOST_COUNTED: (u128, u32) = (30, 5);

/// The search, with what it has found so far.
#[derive(Default)]
pub(in crate::range) struct Oracle {
    sure: HashMap<Suspects, bool>,
    room: HashMap<(u32, u128), Option<u128>>,
    wins: HashMap<Suspects, u128>,
}

impl Oracle {
    /// The fewest tries with which a secret from 1 to `top` is always found.
    pub(super) fn fair_tries(&mut self, top: u64) -> u32 {
        (1..).find(|&tries| self.is_sure(Suspects::fresh(top, tries))).unwrap_or(u32::MAX)
    }

    /// Whether the secret can be found against any answers.
    pub(in crate::range) fn is_sure(&mut self, suspects: Suspects) -> bool {
        if suspects.is_within_reach() {
            return true;
        }
        if suspects.count() > reach(suspects.tries).min(MOST_SEARCHED) {
            return false;
        }
        if let Some(&known) = self.sure.get(&suspects) {
            return known;
        }
        let Suspects { left, trusted, right, tries } = suspects;
        let is_sure =
            self.room(tries, trusted) >= Some(left + right) && self.sure_guess(suspects).is_some();
        self.sure.insert(suspects, is_sure);
        is_sure
    }

    /// The most doubted values that could be found beside `trusted` ones, if they could be put on
    /// whichever side suits. No real position does better, which spares most of the search.
    fn room(&mut self, tries: u32, trusted: u128) -> Option<u128> {
        let reach = reach(tries);
        if trusted == 0 || trusted > reach {
            return reach.checked_sub(trusted);
        }
        if let Some(&known) = self.room.get(&(tries, trusted)) {
            return known;
        }
        let mut beside = |trusted, doubted| self.room(tries - 1, trusted)?.checked_sub(doubted);
        let mut room = beside(0, trusted).zip(beside(trusted, 0)).map(|(a, b)| a + b + 1);
        for (below, above) in (0..trusted.div_ceil(2)).map(|at| (at, trusted - 1 - at)).rev() {
            let Some(larger) = beside(above, below) else { break };
            room = room.max(beside(below, above).map(|smaller| smaller + larger));
        }
        self.room.insert((tries, trusted), room);
        room
    }

    /// A later guess makes what is below it harder and what is above easier, so this can bisect.
    fn sure_guess(&mut self, suspects: Suspects) -> Option<u128> {
        let (mut open, mut at) = (0..suspects.count(), suspects.middle());
        while !open.is_empty() {
            let [below, above] = suspects.split(at);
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
    pub(super) fn best(&mut self, suspects: Suspects) -> u128 {
        let middle = suspects.middle();
        if self.is_sure(suspects) {
            return self.sure_guess(suspects).unwrap_or(middle);
        }
        if !Self::is_exact(suspects) {
            return middle;
        }
        let merit = |&at: &u128| (self.wins_with(suspects, at), u128::MAX - at.abs_diff(middle));
        Self::worth_trying(suspects).max_by_key(merit).unwrap_or(middle)
    }

    /// Whether [`Self::wins`] is exact for what any guess leaves of these.
    pub(in crate::range) fn is_exact(suspects: Suspects) -> bool {
        suspects.count() <= MOST_COUNTED.0
            || suspects.tries <= MOST_COUNTED.1
            || suspects.trusted == 0
    }

    /// The cases that best play wins. Beyond an exact count, as many as are within reach.
    pub(super) fn wins(&mut self, suspects: Suspects) -> u128 {
        let reach = reach(suspects.tries);
        if suspects.trusted == 0 || suspects.tries <= 1 {
            return suspects.count().min(reach);
        }
        // No more of a run than this can ever be guessed, and a mirror image is as good.
        let [left, trusted, right] =
            [suspects.left, suspects.trusted, suspects.right].map(|run| run.min(reach));
        let suspects =
            Suspects { left: left.min(right), trusted, right: left.max(right), ..suspects };
        if let Some(&known) = self.wins.get(&suspects) {
            return known;
        }
        let wins = if self.is_sure(suspects) {
            suspects.cases()
        } else if Self::is_exact(suspects) {
            Self::worth_trying(suspects).map(|at| self.wins_with(suspects, at)).max().unwrap_or(0)
        } else if suspects.count() <= MOST_SEARCHED {
            self.wins_with(suspects, suspects.middle())
        } else {
            reach
        };
        self.wins.insert(suspects, wins);
        wins
    }

    fn wins_with(&mut self, suspects: Suspects, at: u128) -> u128 {
        let [below, above] = suspects.split(at).map(|side| self.wins(side));
        below + suspects.cases_at(at) + above
    }

    /// A guess is no better than its neighbour if that one still wins all on the guess's side.
    fn worth_trying(suspects: Suspects) -> impl Iterator<Item = u128> {
        let last = suspects.count() - 1;
        (0..=last).filter(move |&at| {
            !(at < last && suspects.split(at + 1)[0].is_within_reach()
                || at > 0 && suspects.split(at - 1)[1].is_within_reach())
        })
    }
}

#[cfg(test)]
mod tests {
    use super::super::suspects::tests::any;
    use super::*;
    use crate::Dice;

    #[test]
    fn the_tries_of_the_games_and_their_levels() {
        let tops = [10, 26, 100, 300, 1000, 3000, 7500, 20_000, 50_000, 500_000, 500_000 << 45];
        let tries = tops.map(|top| Oracle::default().fair_tries(top));
        assert_eq!(tries, [6, 8, 10, 12, 14, 16, 17, 19, 20, 24, 71]);
    }

    /// Tries every suspect at every turn, with no bound to spare it any.
    fn most_wins(suspects: Suspects, known: &mut HashMap<Suspects, u128>) -> u128 {
        if let Some(&wins) = known.get(&suspects) {
            return wins;
        }
        let with = |at| {
            let [below, above] = suspects.split(at).map(|side| most_wins(side, known));
            below + suspects.cases_at(at) + above
        };
        let wins = (0..suspects.count()).filter(|_| suspects.tries > 0).map(with).max();
        *known.entry(suspects).or_insert(wins.unwrap_or(0))
    }

    #[test]
    fn the_shortcuts_change_no_result_and_an_estimate_is_close_and_never_too_high() {
        let (mut dice, mut oracle, mut known) =
            (Dice::seeded(1), Oracle::default(), HashMap::new());
        let mut estimates = 0;
        for _ in 0..3000 {
            let tries = dice.roll(8) as u32;
            let suspects = any(&mut dice, 21, tries);
            let (most, wins) = (most_wins(suspects, &mut known), oracle.wins(suspects));
            assert_eq!(oracle.is_sure(suspects), most == suspects.cases(), "{suspects:?}");
            let best = oracle.best(suspects);
            if Oracle::is_exact(suspects) || most == suspects.cases() {
                assert_eq!([wins, oracle.wins_with(suspects, best)], [most; 2], "{suspects:?}");
            } else {
                assert!(wins <= most && wins * 100 >= most * 90, "{wins} of {most}: {suspects:?}");
                estimates += 1;
            }
        }
        assert!(estimates > 100);
    }
}
