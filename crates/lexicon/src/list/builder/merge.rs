//! Finding the entries that say a word again.

use std::hash::BuildHasher;

use hashbrown::{DefaultHashBuilder, HashTable};

use crate::Language;
use crate::list::packed::PackedEntry;

/// An entry that is stored, but may yet turn out to repeat another.
#[derive(Clone, Copy)]
pub(super) struct PendingEntry {
    pub(super) start: u32,
    pub(super) section: u32,
    pub(super) line: u32,
    /// Of its word in lower case, and its note.
    pub(super) hash: u32,
}

/// An entry whose word was said before. Both are given by their places among the pending entries.
pub(super) struct Repeat {
    pub(super) at: u32,
    pub(super) first: u32,
    /// It has a meaning or another answer to add.
    pub(super) adds: bool,
}

/// The repeats among `pending`. Words that differ in note, or in case and clue, are none.
pub(super) fn repeats<'a>(
    text: &'a str,
    pending: &[PendingEntry],
    language: &Language,
) -> Vec<Repeat> {
    let entry = |at: u32| PackedEntry::at(text, pending[at as usize].start);
    let spelling = |entry: PackedEntry<'a>| (entry.word, entry.note);
    let meaning = |entry: PackedEntry<'a>| (language.fold(entry.word), entry.note, entry.clue);
    let (hasher, mut repeats) = (DefaultHashBuilder::default(), Vec::new());
    let spelling_hash = |&at: &u32| hasher.hash_one(spelling(entry(at)));
    let meaning_hash = |&(at, _): &(u32, u32)| hasher.hash_one(meaning(entry(at)));
    // Beside each entry with a meaning of its own, the first entry with its word.
    let (mut meanings, mut spellings) = (HashTable::new(), HashTable::new());
    for group in suspects(pending).chunk_by(|one, other| one.0 == other.0) {
        if group.len() == 1 {
            continue;
        }
        meanings.clear();
        spellings.clear();
        meanings.shrink_to(group.len(), meaning_hash);
        spellings.shrink_to(group.len(), spelling_hash);
        meanings.reserve(group.len(), meaning_hash);
        for &(_, at) in group {
            let own @ PackedEntry { clue, also, .. } = entry(at);
            let (spelled, meant) = (spelling(own), meaning(own));
            let hash = hasher.hash_one(&meant);
            let means_the_same = |&(other, _): &(u32, u32)| meaning(entry(other)) == meant;
            if let Some(&(_, first)) = meanings.find(hash, means_the_same) {
                let adds = !also.is_empty() && also != entry(first).also;
                repeats.push(Repeat { at, first, adds });
                continue;
            }
            let is_alike = |&other: &u32| spelling(entry(other)) == spelled;
            let alike = spellings.entry(hasher.hash_one(spelled), is_alike, spelling_hash);
            let first = *alike.or_insert(at).get();
            meanings.insert_unique(hash, (at, first), meaning_hash);
            if first != at {
                repeats.push(Repeat { at, first, adds: !clue.is_empty() || !also.is_empty() });
            }
        }
    }
    repeats
}

/// The hash and place, sorted, of the few entries that may share their hash. A table of all would
/// be slow to fill.
fn suspects(pending: &[PendingEntry]) -> Vec<(u32, u32)> {
    // A hash has one bit for "seen" and one for "seen again", in two bit sets that are interleaved.
    let mut bits = vec![[0_u32; 2]; pending.len().next_power_of_two().div_ceil(2)];
    let mask = bits.len() - 1;
    let bit =
        move |entry: &PendingEntry| ((entry.hash >> 5) as usize & mask, 1 << (entry.hash & 31));
    for (slot, bit) in pending.iter().map(bit) {
        let [once, again] = &mut bits[slot];
        *again |= *once & bit;
        *once |= bit;
    }
    let crowded = (0..).zip(pending).filter(|(_, entry)| {
        let (slot, bit) = bit(entry);
        bits[slot][1] & bit != 0
    });
    let mut crowded: Vec<_> = crowded.map(|(at, entry)| (entry.hash, at)).collect();
    crowded.sort_unstable();
    crowded
}
