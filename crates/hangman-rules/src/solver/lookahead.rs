//! The search for the letter that loses fewest of a family's words.

use hashbrown::HashMap;

use super::family::{Family, Member};
use super::symbols::{Symbol, digest};

/// The work after which only the commonest letter is tried, so that no move is waited for. The
/// dictionary's hardest move takes less. It is counted, not timed, so all machines play alike.
pub(super) const WORK_LIMIT: u64 = 20_000_000;
/// The work counted for each set of words that is looked at, on top of their letters.
const VISIT: u64 = 40;
/// With more lives in hand, only the commonest letter is tried: each life doubles the work.
const MOST_LIVES_SEARCHED: u32 = 8;
/// How many of the commonest letters are tried at each move. Eight save only 2% more of the losses.
const BREADTH: usize = 3;

pub(super) struct Lookahead {
    pub(super) family: Family,
    /// The letters looked at so far.
    pub(super) work: u64,
    /// See [`WORK_LIMIT`].
    pub(super) work_limit: u64,
    /// What is known of each set of words, by its fingerprint and the lives left.
    memo: HashMap<(u64, u32), Losses>,
}

#[derive(Clone, Copy)]
enum Losses {
    Exactly { losses: u32, best: Symbol },
    AtLeast(u32),
}

impl Lookahead {
    pub(super) fn new(family: Family) -> Self {
        Self { family, work: 0, work_limit: WORK_LIMIT, memo: HashMap::new() }
    }

    /// How many of `members` are lost, and the letter to play, unless none tells them apart.
    pub(super) fn best(&mut self, members: &[Member], lives: u32) -> (u32, Option<Symbol>) {
        self.solve(members, lives, u32::MAX)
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
        self.work += self.family.weight(members) + VISIT;
        let mut total = 0;
        for (group, cost) in self.family.split(members, symbol).groups() {
            total += self.losses(group, lives - cost, bound - total);
            if total >= bound {
                break;
            }
        }
        total
    }

    /// The losses, and the letter that leads to them if they are under `bound`.
    fn solve(&mut self, members: &[Member], lives: u32, bound: u32) -> (u32, Option<Symbol>) {
        let fingerprint = members.iter().map(|&member| digest([member])).fold(0, u64::wrapping_add);
        match self.memo.get(&(fingerprint, lives)) {
            Some(&Losses::Exactly { losses, best }) => return (losses, Some(best)),
            Some(&Losses::AtLeast(losses)) if losses >= bound => return (losses, None),
            _ => {}
        }
        self.work += self.family.weight(members) + VISIT;
        let letters = self.family.splitters(members, BREADTH);
        if letters.is_empty() {
            return (0, None);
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
            // A letter that all have cannot miss, so nothing is better.
            if having == members.len() || lives > MOST_LIVES_SEARCHED || self.work > self.work_limit
            {
                break;
            }
        }
        if self.work <= self.work_limit {
            let exactly = |best| Losses::Exactly { losses: fewest, best };
            self.memo.insert((fingerprint, lives), best.map_or(Losses::AtLeast(fewest), exactly));
        }
        (fewest, best)
    }
}

#[cfg(test)]
mod tests {
    use gamekit::Dice;

    use super::*;
    use crate::solver::family::tests::family;

    #[test]
    fn past_its_work_limit_it_plays_the_commonest_letter_and_soon_ends() {
        let mut dice = Dice::seeded(1);
        let mut word = |_| (0..4).map(|_| char::from(b'a' + dice.index(26) as u8)).collect();
        let words: Vec<String> = (0..500).map(&mut word).collect();
        let [hasty, patient, thorough] = [0, 100_000, WORK_LIMIT].map(|work_limit| {
            let family = family(words.iter().map(String::as_str));
            let mut search = Lookahead { work_limit, ..Lookahead::new(family) };
            (search.best(&search.family.everyone(), 7).0, search.work)
        });
        assert!(thorough.0 < hasty.0 && patient.0 <= hasty.0, "{thorough:?} {patient:?} {hasty:?}");
        assert!(patient.1 < 100_000 + 2 * hasty.1 && patient.1 * 3 < thorough.1);
    }
}
