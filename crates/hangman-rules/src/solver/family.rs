//! Entries of one shape as the answers that they give, stored for quick counting and splitting.

use std::cmp::Reverse;

use super::symbols::{Symbol, digest};

/// An entry, by its place in its family.
pub(super) type Member = u32;
/// A hash of all that a guess reveals of an entry. It is odd, or else 0 for a miss.
pub(super) type Pattern = u32;

#[derive(Default)]
pub(super) struct Family {
    /// The guesses that hit each entry, end to end, and where each entry's end.
    hits: Vec<(Symbol, Pattern)>,
    ends: Vec<u32>,
    /// Scratch space for [`Self::splitters`]: by symbol, and the symbols met.
    counts: Vec<LetterCount>,
    met: Vec<(Symbol, usize)>,
}

/// How often a letter was seen. Its patterns were all alike if no bit was both set and clear.
#[derive(Clone, Copy, Default)]
struct LetterCount {
    count: u32,
    set: Pattern,
    clear: Pattern,
}

impl Family {
    pub(super) fn of<'a>(entries: impl Iterator<Item = &'a [Symbol]>) -> Self {
        let mut family = Self::default();
        entries.for_each(|keys| family.add_keys(keys));
        family
    }

    /// Adds an entry of which only the keys count.
    pub(super) fn add_keys(&mut self, keys: &[Symbol]) {
        self.add(keys.iter().copied().zip(0..));
    }

    /// Adds an entry: each guess with a number for what it reveals, once for each tile that it does.
    pub(super) fn add(&mut self, reveals: impl Iterator<Item = (Symbol, u64)>) {
        let start = self.hits.len();
        for (symbol, revealed) in reveals {
            let mark = (digest([revealed]) as Pattern) << 1;
            match self.hits[start..].iter_mut().find(|(other, _)| *other == symbol) {
                Some((_, pattern)) => *pattern = pattern.wrapping_add(mark),
                None => self.hits.push((symbol, mark | 1)),
            }
            if symbol as usize >= self.counts.len() {
                self.counts.resize(symbol as usize + 1, LetterCount::default());
            }
        }
        self.ends.push(self.hits.len() as u32);
    }

    pub(super) fn everyone(&self) -> Vec<Member> {
        (0..self.ends.len() as Member).collect()
    }

    /// About how many hits a pass over `members` looks at.
    pub(super) fn weight(&self, members: &[Member]) -> u64 {
        members.first().map_or(0, |&first| hits(&self.hits, &self.ends, first).len()) as u64
            * members.len() as u64
    }

    pub(super) fn answer(&self, member: Member, guess: Symbol) -> Pattern {
        // A sum, because a search that stops early is slowed by the branches that it mispredicts.
        let hits = hits(&self.hits, &self.ends, member).iter();
        hits.map(|&(symbol, pattern)| u32::from(symbol == guess) * pattern).sum()
    }

    /// The `most` commonest letters that tell some of `members` from others, and how many have each.
    pub(super) fn splitters(&mut self, members: &[Member], most: usize) -> Vec<(Symbol, usize)> {
        self.met.resize(self.counts.len() + 1, (0, 0));
        // The search spends much of its time here, so the inner loop has no branch.
        let mut different = 0;
        for &member in members {
            for &(symbol, pattern) in hits(&self.hits, &self.ends, member) {
                let LetterCount { count, set, clear } = &mut self.counts[symbol as usize];
                self.met[different].0 = symbol;
                different += usize::from(*count == 0);
                (*count, *set, *clear) = (*count + 1, *set | pattern, *clear | !pattern);
            }
        }
        let order = |&(symbol, having): &(Symbol, usize)| (Reverse(having), symbol);
        let mut commonest = Vec::with_capacity(most + 1);
        for &(symbol, _) in &self.met[..different] {
            let LetterCount { count, set, clear } =
                std::mem::take(&mut self.counts[symbol as usize]);
            let letter = (symbol, count as usize);
            let is_among = commonest.get(most - 1).is_none_or(|last| order(&letter) < order(last));
            if is_among && (letter.1 < members.len() || set & clear != 0) {
                commonest
                    .insert(commonest.partition_point(|it| order(it) < order(&letter)), letter);
                commonest.truncate(most);
            }
        }
        commonest
    }

    /// `members` sorted by the answer that each gives to `guess`.
    pub(super) fn split(&self, members: &[Member], guess: Symbol) -> Split {
        // Misses fill the front, in order already, and only the hits at the back need sorting.
        let mut keyed = vec![0; members.len()];
        let (mut misses, mut hits_from) = (0, members.len());
        for &member in members {
            let answer = self.answer(member, guess);
            let key = u64::from(answer) << 32 | u64::from(member);
            (keyed[misses], keyed[hits_from - 1]) = (key, key);
            misses += usize::from(answer == 0);
            hits_from -= usize::from(answer != 0);
        }
        keyed[hits_from..].sort_unstable();
        Split { members: keyed.iter().map(|&key| key as Member).collect(), keyed }
    }

    /// The most misses that any of `members` costs, within so many `moves`, someone who always
    /// plays the commonest letter.
    pub(super) fn worst_case(&mut self, members: &[Member], moves: u32) -> u32 {
        if moves == 0 || members.len() == 1 {
            return 0;
        }
        let Some(&(symbol, _)) = self.splitters(members, 1).first() else { return 0 };
        let split = self.split(members, symbol);
        let misses = split.groups().map(|(group, cost)| cost + self.worst_case(group, moves - 1));
        misses.fold(0, u32::max)
    }
}

/// A function of the fields, so that it can be used while another field is changed.
fn hits<'a>(all: &'a [(Symbol, Pattern)], ends: &[u32], member: Member) -> &'a [(Symbol, Pattern)] {
    let start = (member as usize).checked_sub(1).map_or(0, |before| ends[before]);
    &all[start as usize..ends[member as usize] as usize]
}

/// Entries grouped by their answer to one letter.
pub(super) struct Split {
    /// The answer in the upper half of each, and the member in the lower.
    keyed: Vec<u64>,
    members: Vec<Member>,
}

impl Split {
    /// Each group, with the lives that its answer costs. The misses come first.
    pub(super) fn groups(&self) -> impl Iterator<Item = (&[Member], u32)> {
        self.keyed.chunk_by(|a, b| a >> 32 == b >> 32).scan(0, |start, group| {
            *start += group.len();
            Some((&self.members[*start - group.len()..*start], u32::from(group[0] >> 32 == 0)))
        })
    }
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;

    pub(crate) fn family<'a>(words: impl IntoIterator<Item = &'a str>) -> Family {
        let keys = |word: &str| word.bytes().map(|byte| Symbol::from(byte - b'a')).collect();
        let words: Vec<Vec<_>> = words.into_iter().map(keys).collect();
        Family::of(words.iter().map(Vec::as_slice))
    }

    #[test]
    fn a_letter_that_all_have_still_splits_them_by_its_place() {
        let mut family = family(["abz", "baz", "acz"]);
        assert_eq!(family.splitters(&[0, 1, 2], 9), [(0, 3), (1, 2), (2, 1)]);
        assert_eq!(family.splitters(&[0, 2], 9), [(1, 1), (2, 1)]);
        assert_eq!(family.splitters(&[2, 1], 2), [(0, 2), (1, 1)]);
    }

    #[test]
    fn the_worst_case_counts_misses_down_the_longest_path() {
        let mut family = family(["bill", "fill", "hill", "kill", "tree"]);
        let all = family.everyone();
        let cases: [(&[_], _); 4] = [(&all, 9), (&all, 3), (&[0, 4], 9), (&[4], 9)];
        assert_eq!(cases.map(|(members, moves)| family.worst_case(members, moves)), [3, 2, 1, 0]);
    }
}
