//! What a teacher's device keeps: the homework that was set, the results that came back, and the
//! `classes` with their registers. The `log` has their form on disk.

mod classes;
mod log;
#[cfg(test)]
mod tests;

use std::collections::{HashMap, HashSet};
use std::fmt;

use gamekit::{Logged, World};

use crate::format::{CodeReader, Homework, Submission, each_go_once};
pub(crate) use classes::NO_CLASS;
pub use log::standing_lines;
use log::{Fact, Fingerprint, MarkbookLine};

/// The markbook's log cannot be read. It holds the storage's own message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MarkbookError(String);

impl fmt::Display for MarkbookError {
    fn fmt(&self, to: &mut fmt::Formatter) -> fmt::Result {
        to.write_str(&self.0)
    }
}

/// The teacher's records. They belong to the device, whoever is playing.
pub struct Markbook<'a> {
    world: &'a World,
    /// The line that stands for each thing.
    lines: HashMap<Fingerprint, MarkbookLine>,
}

impl<'a> Markbook<'a> {
    /// What has been kept so far.
    pub fn of(world: &'a World) -> Result<Self, MarkbookError> {
        let mut lines = HashMap::<_, MarkbookLine>::new();
        for line in world.read_log::<MarkbookLine>().map_err(MarkbookError)? {
            let thing = line.fact.thing();
            if lines.get(&thing).is_none_or(|other| line.rank() > other.rank()) {
                lines.insert(thing, line);
            }
        }
        Ok(Self { world, lines })
    }

    /// The homework that was set here, the oldest first. One may be here as two versions of its link.
    pub(crate) fn homeworks(&self) -> Vec<Homework> {
        let mut ids = HashSet::new();
        let links = self.texts().filter(|text| Homework::is_packed(text));
        let links = links.filter_map(|text| Homework::open(text).ok());
        links.filter(|homework| ids.insert(homework.id())).collect()
    }

    /// The results, each go once.
    pub(crate) fn submissions(&self) -> Vec<Submission> {
        let mut reader = CodeReader::default();
        each_go_once(self.texts().filter_map(|text| reader.read(text)).collect())
    }

    /// Keeps a homework, so that it can be sent again.
    pub fn keep_homework(&mut self, homework: &Homework) {
        self.write([Fact::Text { homework: homework.id(), text: homework.packed().into() }]);
    }

    pub(crate) fn keep_submissions(&mut self, submissions: &[Submission]) {
        let fact =
            |done: &Submission| Fact::Text { homework: done.homework, text: done.code().into() };
        self.write(submissions.iter().map(fact));
    }

    /// In an order that is the same on every device.
    fn facts(&self) -> impl Iterator<Item = &Fact> {
        let mut lines = Vec::from_iter(self.lines.values());
        lines.sort_unstable_by_key(|line| (line.at, &line.fact));
        lines.into_iter().map(|line| &line.fact)
    }

    fn texts(&self) -> impl Iterator<Item = &str> {
        self.facts().filter_map(|fact| match fact {
            Fact::Text { text, .. } => Some(&**text),
            _ => None,
        })
    }

    /// Saves the facts that do not stand already, and counts them.
    fn write(&mut self, facts: impl IntoIterator<Item = Fact>) -> usize {
        let (at, mut written) = (self.world.now().at, Vec::new());
        for fact in facts {
            let thing = fact.thing();
            let turn = match self.lines.get(&thing) {
                Some(line) if line.fact == fact => continue,
                Some(line) => line.turn.saturating_add(1),
                None => 0,
            };
            let line = MarkbookLine { v: MarkbookLine::VERSION, at, turn, fact };
            written.push(serde_json::to_string(&line).unwrap_or_default() + "\n");
            self.lines.insert(thing, line);
        }
        if !written.is_empty() {
            self.world
                .save(|storage| storage.append(MarkbookLine::FILE, written.concat().as_bytes()));
        }
        written.len()
    }

    /// Facts hold children's names, so their lines really go.
    fn delete_where(&mut self, mut is_to_go: impl FnMut(&Fact) -> bool) {
        let deletions =
            Vec::from_iter(self.facts().filter(|fact| is_to_go(fact)).map(Fact::deletion));
        if self.write(deletions) > 0 {
            self.world.save(|storage| {
                let lines = standing_lines(self.world.log_lines(MarkbookLine::FILE)?);
                storage.replace(MarkbookLine::FILE, (lines.join("\n") + "\n").as_bytes())
            });
        }
    }
}
