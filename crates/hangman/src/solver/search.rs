//! The search for the letter that loses fewest of the candidates.

use super::Symbol;
use super::family::{Family, Member};

/// A larger family than the dictionary's largest gets no look-ahead, so that no move is slow.
const LARGEST_SEARCHED: usize = 8_000;
/// Nor is there any with more lives in hand: on a dense list, each one doubles the work.
const MOST_LIVES_SEARCHED: u32 = 8;
/// How many of the commonest letters are tried at each move. Eight save only 2% more of the losses.
const BREADTH: usize = 3;

/// What is known of each set of candidates, by its fingerprint and the lives left.
pub(super) type Memo = hashbrown::HashMap<(u64, u32), Known>;

#[derive(Clone, Copy)]
pub(super) enum Known {
    Exactly { losses: u32, best: Symbol },
    AtLeast(u32),
}

impl Family {
    /// The letter to play. Of those that lose as few as the search's own, the first in `likely`.
    pub(super) fn choose(
        &mut self,
        members: &[Member],
        lives: u32,
        likely: &[Symbol],
    ) -> Option<Symbol> {
        let (fewest, best) = self.solve(members, lives, u32::MAX);
        let is_as_good = |&symbol: &Symbol| {
            let is_somewhere = members
                .iter()
                .any(|&member| self.letters(member).iter().any(|&(other, _)| other == symbol));
            is_somewhere && self.losses_with(members, lives, symbol, fewest + 1) == fewest
        };
        likely.iter().copied().find(is_as_good).or(best)
    }

    /// How many of `members` are lost. Exact if under `bound`; otherwise some number not under it.
    pub(super) fn losses(&mut self, members: &[Member], lives: u32, bound: u32) -> u32 {
        match members.len() as u32 {
            all if lives == 0 => all,
            // Every miss rules out at least one, and the last is never missed.
            few if few <= lives => 0,
            _ => self.solve(members, lives, bound).0,
        }
    }

    /// As [`Self::losses`], when the next guess is `symbol`.
    pub(super) fn losses_with(
        &mut self,
        members: &[Member],
        lives: u32,
        symbol: Symbol,
        bound: u32,
    ) -> u32 {
        let mut total = 0;
        for (group, cost) in self.split(members, symbol).groups() {
            total += self.losses(group, lives - cost, bound - total);
            if total >= bound {
                break;
            }
        }
        total
    }

    /// The losses, and the letter that leads to them if they are under `bound`.
    fn solve(&mut self, members: &[Member], lives: u32, bound: u32) -> (u32, Option<Symbol>) {
        let key = (fingerprint(members), lives);
        match self.memo.get(&key) {
            Some(&Known::Exactly { losses, best }) => return (losses, Some(best)),
            Some(&Known::AtLeast(losses)) if losses >= bound => return (losses, None),
            _ => {}
        }
        let mut letters = self.splitters(members);
        match letters.first() {
            None => return (0, None),
            // A letter that all have cannot miss, so nothing is better.
            Some(&(_, having)) if having == members.len() => letters.truncate(1),
            Some(_) if self.len() > LARGEST_SEARCHED || lives > MOST_LIVES_SEARCHED => {
                letters.truncate(1)
            }
            Some(_) => letters.truncate(BREADTH),
        }
        let (mut fewest, mut best) = (bound, None);
        for (symbol, having) in letters {
            let surely_lost = if lives == 1 { (members.len() - having) as u32 } else { 0 };
            if surely_lost >= fewest {
                break;
            }
            let losses = self.losses_with(members, lives, symbol, fewest);
            if losses < fewest {
                (fewest, best) = (losses, Some(symbol));
            }
        }
        self.memo.insert(
            key,
            best.map_or(Known::AtLeast(fewest), |best| Known::Exactly { losses: fewest, best }),
        );
        (fewest, best)
    }

    /// The most misses that any of `members` costs someone who always plays the commonest letter.
    pub(super) fn worst_case(&mut self, members: &[Member]) -> u32 {
        let Some(&(symbol, _)) = self.splitters(members).first() else { return 0 };
        let split = self.split(members, symbol);
        split.groups().map(|(group, cost)| cost + self.worst_case(group)).max().unwrap_or(0)
    }
}

/// Stands for a set in the memo. With 64 bits, a million sets collide once in 40 million runs.
fn fingerprint(members: &[Member]) -> u64 {
    let scatter = |&member: &Member| {
        let spread = (u64::from(member) + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let mixed = (spread ^ spread >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93);
        mixed ^ mixed >> 32
    };
    members.iter().map(scatter).fold(0, u64::wrapping_add)
}

#[cfg(test)]
mod tests {
    use gamekit::Outcome;

    use crate::solver::tests::{dictionary, play, solver};

    #[test]
    fn the_predicted_losses_are_those_of_real_play() {
        let words: Vec<_> = dictionary(5).step_by(7).collect();
        for lives in [1, 3, 5] {
            let mut solver = solver(words.clone());
            let lost = words
                .iter()
                .filter(|word| play(&mut solver, word, lives).outcome() == Outcome::Lost)
                .count();
            let family = solver.families.values_mut().next().unwrap();
            assert!(lost > 0);
            assert_eq!(family.losses(&family.everyone(), lives, u32::MAX) as usize, lost);
        }
    }

    #[test]
    fn a_letter_that_all_have_still_splits_them_by_its_place() {
        let mut solver = solver(["abz", "baz", "acz"]);
        let family = solver.families.values_mut().next().unwrap();
        assert_eq!(family.splitters(&family.everyone()), [(0, 3), (1, 2), (2, 1)]);
        assert_eq!(family.splitters(&[0, 2]), [(1, 1), (2, 1)]);
        assert_eq!(family.splitters(&[1, 2]), [(0, 2), (1, 1), (2, 1)]);
    }

    #[test]
    fn the_worst_case_counts_misses_down_the_longest_path() {
        let mut solver = solver(["bill", "fill", "hill", "kill", "tree"]);
        let family = solver.families.values_mut().next().unwrap();
        assert_eq!(
            [
                family.worst_case(&family.everyone()),
                family.worst_case(&[0, 4]),
                family.worst_case(&[4])
            ],
            [3, 1, 0]
        );
    }
}
