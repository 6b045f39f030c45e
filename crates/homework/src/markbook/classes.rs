//! A markbook's classes: their registers, and which results are whose. A class is known by its name.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::Markbook;
use super::log::Fact;
use crate::class::{Join, Register, RegisterError, class_name, classes_of, name_key};
use crate::format::{CodeReader, Homework, Submission};
use crate::report::ClassReport;

/// In place of a class's name, for the results that belong to none.
pub(crate) const NO_CLASS: &str = "";

impl Markbook<'_> {
    /// Each class's register and results, by its name. [`NO_CLASS`] is always among them.
    pub(crate) fn classes(&self) -> BTreeMap<String, (Register, Vec<Submission>)> {
        let mut members = BTreeMap::from([(NO_CLASS, Vec::new())]);
        let mut joins = HashMap::<_, Vec<_>>::new();
        for fact in self.facts() {
            match fact {
                Fact::Member { class, member } => {
                    members.entry(class.as_str()).or_default().push(member.clone());
                }
                Fact::Joined { class, join } => joins.entry(&**class).or_default().push(join),
                Fact::Text { .. } | Fact::Gone { .. } => {}
            }
        }
        // What was joined before there was a register holds in every class.
        let register = |(class, names): (&&str, &Vec<String>)| {
            let joins = [NO_CLASS, class].into_iter().filter_map(|class| joins.get(class));
            Register::new(names.clone(), joins.flatten().copied().cloned())
        };
        let (registers, results) =
            (Vec::from_iter(members.iter().map(register)), self.submissions());
        let mut own = vec![Vec::new(); registers.len()];
        for (class, done) in classes_of(&results, &registers[1..]).into_iter().zip(results) {
            own[class.map_or(0, |class| class + 1)].push(done);
        }
        members.into_keys().map(String::from).zip(registers.into_iter().zip(own)).collect()
    }

    /// The report on one class. With the empty name, on the results that belong to none.
    pub fn report(&self, class: &str) -> ClassReport {
        let (register, results) = self.classes().remove(class).unwrap_or_default();
        ClassReport::of(results, register).with_links(self.homeworks())
    }

    /// Keeps the register in `text` for a class that `was` so named, or is new. Gives its name.
    pub fn keep_class(
        &mut self,
        was: &str,
        name: &str,
        text: &str,
    ) -> Result<String, RegisterError> {
        let (name, register) = (class_name(name)?, Register::read(text)?);
        let is_taken = |fact: &Fact| matches!(fact, Fact::Member { class, .. } if *class == name);
        if name != was && self.facts().any(is_taken) {
            return Err(RegisterError::NameTaken(name));
        }
        let is_old = |fact: &Fact| was != NO_CLASS && fact.is_of(was);
        let old_joins = self.facts().filter(|fact| is_old(fact)).filter_map(|fact| match fact {
            Fact::Joined { join, .. } => Some(join.clone()),
            _ => None,
        });
        let joins = old_joins.chain(register.joins());
        let joins = joins.map(|join| Fact::Joined { class: name.clone(), join });
        let member = |member: &String| Fact::Member { class: name.clone(), member: member.clone() };
        let facts = Vec::from_iter(register.names().iter().map(member).chain(joins));
        let kept: HashSet<_> = facts.iter().map(Fact::thing).collect();
        self.write(facts);
        self.delete_where(|fact| is_old(fact) && !kept.contains(&fact.thing()));
        Ok(name)
    }

    /// Counts all of one pupil's results as those of another, for the rest of the term too.
    pub fn join(&mut self, class: &str, pupil: &str, other: &str) {
        self.keep_joins(class, self.report(class).roll.joining(pupil, other));
    }

    /// Makes one name at one device a pupil of their own.
    pub fn part(&mut self, class: &str, name: &str, tag: u32) {
        self.keep_joins(class, self.report(class).roll.parting(name, tag));
    }

    fn keep_joins(&mut self, class: &str, joins: Vec<Join>) {
        self.write(joins.into_iter().map(|join| Fact::Joined { class: class.into(), join }));
    }

    /// Deletes a class's results for one homework, and the homework unless another class has some.
    pub fn delete_from(mut self, class: &str, homework: u32) {
        self.delete_results(class, Some(homework));
    }

    /// Deletes a class: its register, its results, and the homework that only it did.
    pub fn delete_class(mut self, name: &str) {
        self.delete_results(name, None);
        self.delete_where(|fact| fact.is_of(name));
    }

    fn delete_results(&mut self, class: &str, only: Option<u32>) {
        let mut classes = self.classes();
        let (_, mut results) = classes.remove(class).unwrap_or_default();
        results.retain(|done| only.is_none_or(|id| done.homework == id));
        let mut links: HashSet<_> = results.iter().map(|done| done.homework).chain(only).collect();
        for done in classes.values().flat_map(|(_, others)| others) {
            links.remove(&done.homework);
        }
        // A go may be here twice, as its full code and as its brief one.
        let goes: HashSet<_> = results.iter().map(Submission::identity).collect();
        let mut reader = CodeReader::default();
        self.delete_where(|fact| match fact {
            Fact::Text { homework, text } if Homework::is_packed(text) => links.contains(homework),
            Fact::Text { text, .. } => {
                reader.read(text).is_some_and(|done| goes.contains(&done.identity()))
            }
            _ => false,
        });
        self.forget_unused_joins();
    }

    /// A join that no class holds goes with the last result of its name.
    fn forget_unused_joins(&mut self) {
        let names: HashSet<_> =
            self.submissions().iter().map(|done| name_key(&done.pupil)).collect();
        self.delete_where(|fact| {
            matches!(fact, Fact::Joined { class, join } if class == NO_CLASS && !names.contains(&join.name))
        });
    }
}
