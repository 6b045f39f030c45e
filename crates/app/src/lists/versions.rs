//! The versions of one kept list that no other has followed. There is one, until two devices have
//! both edited it. Its text follows from that set alone, so merging is commutative, associative and
//! idempotent.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use gamekit::fingerprint;
use jiff::{SignedDuration, Timestamp};
use lexicon::{Entry, List, ListSettings};
use serde::{Deserialize, Serialize};

use super::preview::read;
use super::text_form::text_of;

const FORMAT: u32 = 1;

type VersionId = u64;
type EntryId = u64;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Versions {
    v: u32,
    /// The latest first.
    versions: Vec<Version>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Version {
    at: Timestamp,
    id: VersionId,
    /// All that it follows.
    after: BTreeSet<VersionId>,
    /// The entries that were taken out on the way to it, and by which version.
    dropped: BTreeMap<EntryId, VersionId>,
    /// Empty for a deletion.
    text: String,
}

impl Versions {
    /// Of a list whose past is unknown. Two devices that have this text agree on its version.
    pub(crate) fn starting_with(text: &str) -> Self {
        let mut versions = Self { v: FORMAT, versions: Vec::new() };
        versions.edit(text, Timestamp::UNIX_EPOCH);
        versions
    }

    pub(crate) fn parse(json: &[u8]) -> Option<Self> {
        serde_json::from_slice(json).ok().filter(|it: &Self| it.v == FORMAT)
    }

    pub(crate) fn json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    /// Makes `text` a version that follows all the others, unless it is the text already.
    pub(crate) fn edit(&mut self, text: &str, now: Timestamp) {
        let before = self.text();
        if before == text {
            return;
        }
        let (mut at, mut after, mut dropped) = (now, BTreeSet::new(), BTreeMap::new());
        for old in self.versions.drain(..).rev() {
            // A clock that was set back must not put an edit before the one that it follows.
            at = at.max(old.at.checked_add(SignedDuration::from_millis(1)).unwrap_or(old.at));
            after.extend(old.after.into_iter().chain([old.id]));
            dropped.extend(old.dropped);
        }
        let past = after.iter().fold(0, |all, id| all ^ id);
        let id = fingerprint(&format!("{past}\n{at}\n{text}"));
        if !after.is_empty() {
            let kept = entry_ids(text);
            dropped.extend(entry_ids(&before).into_iter().map(|entry| (entry, id)));
            dropped.retain(|entry, _| !kept.contains(entry));
        }
        self.versions.push(Version { at, id, after, dropped, text: text.into() });
    }

    pub(crate) fn merge(&mut self, other: Self) {
        let all = &mut self.versions;
        all.extend(other.versions);
        let followed: HashSet<_> = all.iter().flat_map(|it| &it.after).copied().collect();
        all.retain(|it| !followed.contains(&it.id));
        all.sort_by(|one, other| other.cmp(one));
        all.dedup();
    }

    /// What the list is now. It has the words of every version, but for those that another took out.
    pub(crate) fn text(&self) -> String {
        let is_deleted = |it: &Version| self.versions.iter().any(|other| other.deletes(it));
        let live = self.versions.iter().filter(|it| !it.text.is_empty() && !is_deleted(it));
        let live: Vec<_> = live.collect();
        if live.len() < 2 {
            return live.first().map(|only| only.text.clone()).unwrap_or_default();
        }
        match live.iter().map(|it| list_in(&it.text)).collect::<Option<Vec<_>>>() {
            Some(lists) => joined_entries(&live, &lists),
            None => {
                let (lines, mut seen) =
                    (live.iter().flat_map(|it| it.text.lines()), HashSet::new());
                lines.filter(|line| seen.insert(*line)).flat_map(|line| [line, "\n"]).collect()
            }
        }
    }
}

impl Version {
    /// A deletion does not take a list that another device began by itself under the same name.
    fn deletes(&self, other: &Self) -> bool {
        let has_its_words = || {
            let entries = entry_ids(&other.text);
            !entries.is_empty() && entries.iter().all(|entry| self.dropped.contains_key(entry))
        };
        self.text.is_empty()
            && self.at > other.at
            && (!self.after.is_disjoint(&other.after) || has_its_words())
    }
}

/// `text` with what has changed between `base` and `other` as well.
pub(super) fn with_changes(text: &str, base: &str, other: &str, now: Timestamp) -> String {
    let (mut ours, mut theirs) = (Versions::starting_with(base), Versions::starting_with(base));
    ours.edit(text, now);
    theirs.edit(other, Timestamp::UNIX_EPOCH);
    ours.merge(theirs);
    ours.text()
}

fn joined_entries(versions: &[&Version], lists: &[List]) -> String {
    let (mut entries, mut seen) = (Vec::new(), HashSet::new());
    for (version, list) in versions.iter().zip(lists) {
        let is_dropped = |entry: &EntryId| {
            let mut droppers = versions.iter().filter_map(|other| other.dropped.get(entry));
            droppers.any(|dropper| !version.after.contains(dropper))
        };
        let mut is_wanted = |id: EntryId| !is_dropped(&id) && seen.insert(id);
        entries.extend(list.entries_by_section().filter(|entry| is_wanted(entry_id(entry))));
    }
    // A text is kept as it was typed wherever it can be, and two removals never empty a list.
    let is_all = |version: &&&Version| entries.is_empty() || entry_ids(&version.text) == seen;
    match versions.iter().find(is_all) {
        Some(version) => version.text.clone(),
        None => text_of(lists.iter().find_map(List::language), entries),
    }
}

fn list_in(text: &str) -> Option<List> {
    read(text.as_bytes(), &ListSettings::default()).ok()
}

fn entry_ids(text: &str) -> HashSet<EntryId> {
    list_in(text).iter().flat_map(List::entries).map(|entry| entry_id(&entry)).collect()
}

fn entry_id(Entry { word, written, clue, section, .. }: &Entry) -> EntryId {
    fingerprint(&format!("{}\n{clue}\n{section}", if written.is_empty() { word } else { written }))
}

#[cfg(test)]
mod tests {
    use super::*;

    const BASE: &str = "el pero = dog\nel gato = cat\nla vaca = cow\n";

    fn edited(start: &str, edits: &[(&str, i64)]) -> Versions {
        let mut versions = Versions::starting_with(start);
        edits.iter().for_each(|&(text, at)| versions.edit(text, Timestamp::constant(at, 0)));
        versions
    }

    /// In both orders, and twice.
    fn merged(one: &Versions, other: &Versions) -> Versions {
        let (mut there, mut back) = (one.clone(), other.clone());
        there.merge(other.clone());
        back.merge(one.clone());
        back.merge(there.clone());
        assert_eq!(there, back);
        there
    }

    fn words(text: &str) -> Vec<String> {
        let mut words =
            Vec::from_iter(list_in(text).iter().flat_map(List::entries).map(|it| it.word));
        words.sort();
        words
    }

    #[test]
    fn a_mend_holds_against_the_old_text_and_is_kept_as_it_was_typed() {
        let mended = BASE.replace("pero", "perro");
        assert_eq!(merged(&edited(BASE, &[]), &edited(BASE, &[(&mended, 5)])).text(), mended);
    }

    #[test]
    fn both_sides_edits_are_kept() {
        let mended = edited(BASE, &[(&BASE.replace("pero", "perro"), 5)]);
        let other = edited(BASE, &[(&BASE.replace("la vaca = cow", "el oso = bear"), 9)]);
        assert_eq!(words(&merged(&mended, &other).text()), ["el gato", "el oso", "el perro"]);
    }

    #[test]
    fn a_word_that_was_put_back_stays() {
        let (short, longer) = ("el pero = dog\nel gato = cat\n", BASE.to_owned() + "el oso = bear");
        let back = edited(BASE, &[(short, 1), (BASE, 2)]);
        let other = edited(BASE, &[(short, 1), (&longer.replace("la vaca = cow\n", ""), 3)]);
        assert_eq!(words(&merged(&back, &other).text()), words(&longer));
    }

    #[test]
    fn of_an_edit_and_a_deletion_the_later_wins_whole() {
        let longer = BASE.to_owned() + "el oso = bear\n";
        let edit = edited(BASE, &[(&longer, 5)]);
        let texts = [4, 6].map(|at| merged(&edit, &edited(BASE, &[("", at)])).text());
        assert_eq!(texts, [longer, String::new()]);
        let stranger = edited("", &[("le chien = dog", 2)]);
        assert_eq!(merged(&stranger, &edited(BASE, &[("", 6)])).text(), "le chien = dog");
    }

    #[test]
    fn texts_that_are_no_lists_yet_lose_no_line() {
        let notes = edited("", &[("# to do\n", 1)]);
        assert_eq!(merged(&notes, &edited(BASE, &[])).text(), format!("# to do\n{BASE}"));
    }

    #[test]
    fn an_edit_that_began_from_an_old_text_keeps_what_came_meanwhile() {
        let [ours, theirs] = ["el oso = bear", "el pez = fish"].map(|line| BASE.to_owned() + line);
        let joined = |other| with_changes(&ours, BASE, other, Timestamp::constant(9, 0));
        assert_eq!(words(&joined(&theirs)).len(), 5);
        assert_eq!([joined(BASE), joined("")], [&*ours; 2]);
    }
}
