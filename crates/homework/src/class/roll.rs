//! Whose each result is.
//!
//! The results that have one name and one tag are from one [`Sender`], and surely one pupil's.
//! Senders of one name are one pupil on several devices, until two of them do the same homework.

use std::collections::{BTreeMap, HashMap, HashSet};

use jiff::civil::Date;

use super::register::{Join, Register, name_key, numbered};
use crate::format::Submission;

/// The pupils of a class: those on its register, and any others who handed something in.
#[derive(Debug)]
pub(crate) struct Roll {
    /// In the order of the alphabet.
    pub(crate) pupils: Vec<Pupil>,
    register: Register,
}

#[derive(Debug, Default)]
pub(crate) struct Pupil {
    /// No other pupil has it.
    pub(crate) name: String,
    pub(crate) is_registered: bool,
    pub(crate) senders: Vec<Sender>,
    /// The ids of those that they have done.
    homeworks: HashSet<u32>,
}

/// One name at one device.
#[derive(Debug)]
pub(crate) struct Sender {
    /// As it was first given.
    pub(crate) name: String,
    pub(crate) tag: u32,
    /// The date of the first result.
    pub(crate) since: Date,
    /// Their places among the results, the earliest first.
    pub(crate) results: Vec<usize>,
    homeworks: HashSet<u32>,
}

impl Roll {
    /// `results` are in the order in which they were done.
    pub(crate) fn of(results: &[Submission], register: Register) -> Self {
        let mut roll = RollBuilder::default();
        for name in register.names() {
            roll.pupil(name).is_registered = true;
        }
        let mut namesakes = BTreeMap::<_, (String, Vec<Sender>)>::new();
        for sender in senders(results) {
            let known_as = |name: &str| register.find(name).unwrap_or(name).to_owned();
            if let Some(pupil) = register.joined(&sender.name, Some(sender.tag)) {
                roll.pupil(&known_as(pupil)).take(sender);
            } else {
                let name = known_as(register.joined(&sender.name, None).unwrap_or(&sender.name));
                namesakes.entry(name_key(&name)).or_insert((name, Vec::new())).1.push(sender);
            }
        }
        for (name, senders) in namesakes.into_values() {
            roll.place(&name, senders, &register);
        }
        let mut pupils = Vec::from_iter(roll.pupils.into_values());
        pupils.sort_by_cached_key(|it| (lexicon::alphabetical(&it.name), it.name.to_lowercase()));
        Self { pupils, register }
    }

    /// Whether there is a register, and this pupil is not on it.
    pub(crate) fn is_stranger(&self, pupil: &Pupil) -> bool {
        !pupil.is_registered && !self.register.names().is_empty()
    }

    /// The place of the pupil who is so called.
    pub(crate) fn find(&self, name: &str) -> Option<usize> {
        let key = name_key(self.register.find(name).unwrap_or(name));
        self.pupils.iter().position(|pupil| name_key(&pupil.name) == key)
    }

    /// What makes the results of `pupil` those of `other`.
    pub(crate) fn joining(&self, pupil: &str, other: &str) -> Vec<Join> {
        let [Some(from), Some(to)] = [pupil, other].map(|name| self.find(name)) else {
            return Vec::new();
        };
        let other = &self.pupils[to].name;
        let senders = [from, to].into_iter().flat_map(|place| &self.pupils[place].senders);
        let mut joins = Vec::from_iter(senders.map(|sender| sender.joined_to(other)));
        // A nickname holds on any device from now on, unless it could be somebody else's.
        let rest = self.pupils.iter().enumerate().filter(|(place, _)| ![from, to].contains(place));
        let taken: HashSet<_> = rest
            .flat_map(|(_, pupil)| &pupil.senders)
            .map(|sender| name_key(&sender.name))
            .collect();
        for sender in &self.pupils[from].senders {
            let is_theirs = self.register.candidates(&sender.name).iter().all(|name| name == other);
            if is_theirs && !taken.contains(&name_key(&sender.name)) {
                joins.push(Join { tag: None, ..sender.joined_to(other) });
            }
        }
        joins
    }

    /// What makes one sender a pupil of its own.
    pub(crate) fn parting(&self, name: &str, tag: u32) -> Vec<Join> {
        let is_it = |sender: &Sender| sender.tag == tag && name_key(&sender.name) == name_key(name);
        let Some(pupil) = self.pupils.iter().find(|pupil| pupil.senders.iter().any(is_it)) else {
            return Vec::new();
        };
        let mut labels = (1..).map(|number| numbered(name, number));
        let own = labels.find(|label| self.find(label).is_none()).unwrap_or_default();
        let join =
            |sender: &Sender| sender.joined_to(if is_it(sender) { &own } else { &pupil.name });
        let as_given = Join { name: name_key(name), tag: None, pupil: name.into() };
        let undone = self.register.joined(name, None).map(|_| as_given);
        pupil.senders.iter().map(join).chain(undone).collect()
    }
}

impl Pupil {
    fn take(&mut self, sender: Sender) {
        self.homeworks.extend(&sender.homeworks);
        self.senders.push(sender);
    }
}

impl Sender {
    fn joined_to(&self, pupil: &str) -> Join {
        Join { name: name_key(&self.name), tag: Some(self.tag), pupil: pupil.into() }
    }
}

/// The earliest first.
fn senders(results: &[Submission]) -> Vec<Sender> {
    let (mut senders, mut places, mut untagged) = (Vec::new(), HashMap::new(), HashSet::new());
    for (place, done) in results.iter().enumerate() {
        let key = name_key(&done.pupil);
        // An old code has no tag, but nobody has two first goes.
        let is_another = done.tag == 0 && !untagged.insert((key.clone(), done.homework, done.go));
        let tag = if is_another { crc32fast::hash(done.code().as_bytes()) } else { done.tag };
        let own = *places.entry((key, tag)).or_insert_with(|| {
            let (results, homeworks) = Default::default();
            senders.push(Sender {
                name: done.pupil.clone(),
                tag,
                since: done.at.date(),
                results,
                homeworks,
            });
            senders.len() - 1
        });
        senders[own].results.push(place);
        senders[own].homeworks.insert(done.homework);
    }
    senders
}

#[derive(Default)]
struct RollBuilder {
    /// By their names' keys.
    pupils: HashMap<String, Pupil>,
    /// For a name, the last number that was given to a namesake.
    numbers: HashMap<String, usize>,
}

impl RollBuilder {
    fn pupil(&mut self, name: &str) -> &mut Pupil {
        let new = || Pupil { name: name.into(), ..Pupil::default() };
        self.pupils.entry(name_key(name)).or_insert_with(new)
    }

    /// Finds a pupil for each of the senders that go by `name`.
    fn place(&mut self, name: &str, mut senders: Vec<Sender>, register: &Register) {
        // Whoever gave the name in full has the first claim to it.
        senders.sort_by_cached_key(|sender| name_key(&sender.name) != name_key(name));
        let first = self.pupil(name);
        let mut done = first.homeworks.clone();
        let has_clash =
            senders.iter().flat_map(|sender| &sender.homeworks).any(|id| !done.insert(*id));
        // Where two are known to share the name, a new device could be either's.
        let is_shared = (has_clash && !first.is_registered)
            || self.pupils.contains_key(&name_key(&numbered(name, 2)));
        for sender in senders {
            let first = self.pupil(name);
            if first.senders.is_empty()
                || !is_shared && first.homeworks.is_disjoint(&sender.homeworks)
            {
                first.take(sender);
            } else {
                let label = self.free_label(&sender.name);
                self.pupil(register.joined(&label, None).unwrap_or(&label)).take(sender);
            }
        }
    }

    fn free_label(&mut self, name: &str) -> String {
        let number = self.numbers.entry(name_key(name)).or_insert(1);
        loop {
            *number += 1;
            let label = numbered(name, *number);
            if self.pupils.get(&name_key(&label)).is_none_or(|pupil| pupil.senders.is_empty()) {
                return label;
            }
        }
    }
}
