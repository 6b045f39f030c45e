//! The known entries of one shape, stored for quick counting and splitting.

use hashbrown::{HashMap, HashSet};

use super::Symbol;
use super::search::Memo;

/// An entry, by its place in its family.
pub(super) type Member = u32;
/// The places that a letter takes in an entry, numbered. Equal numbers mean equal places.
pub(super) type Pattern = u32;

#[derive(Default)]
pub(super) struct Family {
    pub(super) texts: Vec<Box<str>>,
    /// All entries' letters, end to end.
    spelled: Vec<Symbol>,
    /// All entries' different letters, and where each entry's end.
    distinct: Vec<(Symbol, Pattern)>,
    ends: Vec<u32>,
    /// For each entry, a bit for each of the first 64 symbols that it has.
    signatures: Vec<u64>,
    patterns: HashMap<u128, Pattern>,
    members: HashSet<Box<[Symbol]>>,
    /// Scratch space for [`Self::splitters`]: for each symbol, a count and the one pattern seen.
    tallies: Vec<(u32, Option<Pattern>)>,
    pub(super) memo: Memo,
}

fn bit(symbol: Symbol) -> u64 {
    1_u64.checked_shl(symbol).unwrap_or(0)
}

impl Family {
    /// Adds an entry, unless one is spelled with the same keys.
    pub(super) fn add(&mut self, letters: &[Symbol], text: &str) {
        if !self.members.insert(letters.into()) {
            return;
        }
        for (first, &symbol) in
            letters.iter().enumerate().filter(|&(at, symbol)| !letters[..at].contains(symbol))
        {
            let places = (first..letters.len())
                .filter(|&at| letters[at] == symbol)
                .fold(0_u128, |places, at| places | 1 << (at % 128));
            let next = self.patterns.len() as Pattern;
            self.distinct.push((symbol, *self.patterns.entry(places).or_insert(next)));
            self.tallies.resize(self.tallies.len().max(symbol as usize + 1), (0, None));
        }
        self.ends.push(self.distinct.len() as u32);
        self.signatures.push(letters.iter().fold(0, |bits, &symbol| bits | bit(symbol)));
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
        let wanted = known.iter().flatten().fold(0, |bits, &symbol| bits | bit(symbol));
        let settled = tried.iter().fold(wanted, |bits, &symbol| bits | bit(symbol));
        let fits = |&member: &Member| {
            let agrees = |(symbol, known): (&Symbol, &Option<Symbol>)| {
                known.map_or_else(|| !tried.contains(symbol), |known| known == *symbol)
            };
            self.spelling(member).iter().zip(known).all(agrees)
        };
        let possible =
            self.signatures.iter().zip(0..).filter(|&(signature, _)| signature & settled == wanted);
        possible.map(|(_, member)| member).filter(fits).collect()
    }

    /// The letters that tell some of `members` from others, with how many have each; commonest first.
    pub(super) fn splitters(&mut self, members: &[Member]) -> Vec<(Symbol, usize)> {
        let mut seen = Vec::with_capacity(32);
        for &member in members {
            for &(symbol, pattern) in letters(&self.distinct, &self.ends, member) {
                let (count, only) = &mut self.tallies[symbol as usize];
                if *count == 0 {
                    seen.push((symbol, 0));
                    *only = Some(pattern);
                }
                *count += 1;
                *only = only.filter(|&only| only == pattern);
            }
        }
        seen.retain_mut(|(symbol, having)| {
            let (count, only) = std::mem::take(&mut self.tallies[*symbol as usize]);
            *having = count as usize;
            *having < members.len() || only.is_none()
        });
        seen.sort_unstable_by_key(|&(symbol, count)| (std::cmp::Reverse(count), symbol));
        seen
    }

    /// `members` sorted by the answer that each gives to `symbol`.
    pub(super) fn split(&self, members: &[Member], symbol: Symbol) -> Split {
        let answer = |member| {
            self.letters(member)
                .iter()
                .find(|&&(other, _)| other == symbol)
                .map_or(0, |&(_, pattern)| pattern + 1)
        };
        let mut keyed: Vec<u64> = members
            .iter()
            .map(|&member| u64::from(answer(member)) << 32 | u64::from(member))
            .collect();
        keyed.sort_unstable();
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
