//! The known entries of one shape, stored for quick counting and splitting.

use std::hash::BuildHasher;

use hashbrown::{HashMap, HashSet};

use super::Symbol;
use super::search::Memo;

/// An entry, by its place in its family.
pub(super) type Member = u32;
/// The places that a letter takes in an entry, numbered. Equal numbers mean equal places.
pub(super) type Pattern = u32;

/// Enough for an alphabet. Further symbols are looked for in the entries themselves.
const INDEXED: usize = 40;

#[derive(Default)]
pub(super) struct Family {
    pub(super) texts: Vec<Box<str>>,
    /// All entries' letters, end to end.
    spelled: Vec<Symbol>,
    /// All entries' different letters, and where each entry's end.
    distinct: Vec<(Symbol, Pattern)>,
    ends: Vec<u32>,
    /// For each 64 entries and each of the first symbols, a bit for each entry that has it.
    having: Vec<[u64; INDEXED]>,
    patterns: HashMap<u128, Pattern>,
    /// The hashes of the entries' spellings, which at 64 bits stand for them.
    spellings: HashSet<u64>,
    /// Scratch space for [`Self::splitters`], by symbol.
    tallies: Vec<Tally>,
    pub(super) memo: Memo,
}

/// How often a letter was seen. Its patterns were all alike if no bit was both set and clear.
#[derive(Clone, Copy, Default)]
struct Tally {
    count: u32,
    set: Pattern,
    clear: Pattern,
}

impl Family {
    /// Adds an entry, unless one is spelled with the same keys.
    pub(super) fn add(&mut self, letters: &[Symbol], text: &str) {
        if !self.spellings.insert(self.spellings.hasher().hash_one(letters)) {
            return;
        }
        let member = self.len();
        self.having.resize(member / 64 + 1, [0; INDEXED]);
        let mut done = 0;
        for (first, &symbol) in letters.iter().enumerate() {
            let place = |at: usize| u128::from(letters[at] == symbol) << (at % 128);
            if done & place(first) != 0 {
                continue;
            }
            let places = (first..letters.len()).fold(0, |places, at| places | place(at));
            done |= places;
            let next = self.patterns.len() as Pattern;
            self.distinct.push((symbol, *self.patterns.entry(places).or_insert(next)));
            self.tallies.resize(self.tallies.len().max(symbol as usize + 1), Tally::default());
            if let Some(bits) = self.having[member / 64].get_mut(symbol as usize) {
                *bits |= 1 << (member % 64);
            }
        }
        self.ends.push(self.distinct.len() as u32);
        self.spelled.extend(letters);
        self.texts.push(text.into());
    }

    pub(super) fn len(&self) -> usize {
        self.texts.len()
    }

    pub(super) fn everyone(&self) -> Vec<Member> {
        (0..self.len() as Member).collect()
    }

    pub(super) fn spelling(&self, member: Member) -> &[Symbol] {
        let length = self.spelled.len() / self.len();
        &self.spelled[member as usize * length..][..length]
    }

    /// An entry's different letters.
    pub(super) fn letters(&self, member: Member) -> &[(Symbol, Pattern)] {
        letters(&self.distinct, &self.ends, member)
    }

    /// The entries that have the `known` letters, and no `tried` one in any other place.
    pub(super) fn fitting(&self, known: &[Option<Symbol>], tried: &[Symbol]) -> Vec<Member> {
        // For each tried letter, what turns the bits of its row into "may fit".
        let indexed = tried.iter().filter(|&&symbol| (symbol as usize) < INDEXED);
        let flips: Vec<_> = indexed
            .map(|&symbol| {
                (symbol as usize, if known.contains(&Some(symbol)) { 0 } else { u64::MAX })
            })
            .collect();
        let fits = |member: Member| {
            let agrees = |(symbol, known): (&Symbol, &Option<Symbol>)| {
                known.map_or_else(|| !tried.contains(symbol), |known| known == *symbol)
            };
            (member as usize) < self.len() && self.spelling(member).iter().zip(known).all(agrees)
        };
        let mut members = Vec::new();
        for (rows, first) in self.having.iter().zip((0..).step_by(64)) {
            let mut bits =
                flips.iter().fold(u64::MAX, |bits, &(row, flip)| bits & (rows[row] ^ flip));
            while bits != 0 {
                members.extend(Some(first + bits.trailing_zeros()).filter(|&member| fits(member)));
                bits &= bits - 1;
            }
        }
        members
    }

    /// The letters that tell some of `members` from others, and how many have each, most first.
    pub(super) fn splitters(&mut self, members: &[Member]) -> Vec<(Symbol, usize)> {
        // The search spends much of its time here, so the inner loop has no branch.
        let (mut seen, mut different) = (vec![(0, 0); self.tallies.len() + 1], 0);
        for &member in members {
            for &(symbol, pattern) in letters(&self.distinct, &self.ends, member) {
                let Tally { count, set, clear } = &mut self.tallies[symbol as usize];
                seen[different].0 = symbol;
                different += usize::from(*count == 0);
                (*count, *set, *clear) = (*count + 1, *set | pattern, *clear | !pattern);
            }
        }
        seen.truncate(different);
        seen.retain_mut(|(symbol, having)| {
            let Tally { count, set, clear } = std::mem::take(&mut self.tallies[*symbol as usize]);
            *having = count as usize;
            *having < members.len() || set & clear != 0
        });
        seen.sort_unstable_by_key(|&(symbol, count)| (std::cmp::Reverse(count), symbol));
        seen
    }

    /// `members` sorted by the answer that each gives to `symbol`.
    pub(super) fn split(&self, members: &[Member], symbol: Symbol) -> Split {
        // A sum, because a search that stops early is slowed by the branches that it mispredicts.
        let answer = |member| -> u32 {
            let letters = self.letters(member).iter();
            letters.map(|&(other, pattern)| u32::from(other == symbol) * (pattern + 1)).sum()
        };
        // Misses fill the front, in order already, and only the hits at the back need sorting.
        let mut keyed = vec![0; members.len()];
        let (mut misses, mut hits_from) = (0, members.len());
        for &member in members {
            let answer = answer(member);
            let key = u64::from(answer) << 32 | u64::from(member);
            (keyed[misses], keyed[hits_from - 1]) = (key, key);
            misses += usize::from(answer == 0);
            hits_from -= usize::from(answer != 0);
        }
        keyed[hits_from..].sort_unstable();
        Split { members: keyed.iter().map(|&key| key as Member).collect(), keyed }
    }
}

/// A function of the fields, so that it can be used while another field is changed.
fn letters<'a>(
    distinct: &'a [(Symbol, Pattern)],
    ends: &[u32],
    member: Member,
) -> &'a [(Symbol, Pattern)] {
    let start = (member as usize).checked_sub(1).map_or(0, |before| ends[before]);
    &distinct[start as usize..ends[member as usize] as usize]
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
