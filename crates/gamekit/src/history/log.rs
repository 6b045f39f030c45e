//! Append-only files with one JSON record a line.

use std::borrow::Cow;
use std::collections::HashMap;
use std::io;

use jiff::Timestamp;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use text::t;

use super::World;

/// How a line starts that came from another device, in place of its opening brace.
const IMPORTED: &str = "{\"imported\":true,";

/// A record with a log of its own. It has a field `v` for the version of its format.
pub trait Logged: Serialize + DeserializeOwned {
    /// The log's name, which ends in `.jsonl`.
    const FILE: &'static str;
    /// The version that this release writes. It reads every one from 1 up to that.
    const VERSION: u32;

    /// The field `v`.
    fn version(&self) -> u32;
    /// When it happened, by which an imported record finds its place among the others.
    fn at(&self) -> Timestamp;
}

impl World {
    /// Saves a record at once.
    pub fn log<T: Logged>(&self, record: &T) {
        self.save(|storage| storage.append(T::FILE, &line_of(record)?));
    }

    /// All of a log, oldest first. Lines that cannot be read stay in the file, and get a warning.
    pub fn read_log<T: Logged>(&self) -> Result<Vec<T>, String> {
        let file = self.storage().describe(T::FILE);
        let bytes = self.storage().read(T::FILE, u64::MAX);
        let bytes =
            bytes.map_err(|cause| t!(saved_cannot_read, file, cause = cause.to_string()))?;
        let (mut own, mut imported, [mut damaged, mut later]) =
            (Vec::new(), Vec::new(), [0_usize; 2]);
        for line in lines(&bytes) {
            match serde_json::from_slice(line)
                .ok()
                .filter(|record: &T| (1..=T::VERSION).contains(&record.version()))
            {
                Some(record) if line.starts_with(IMPORTED.as_bytes()) => imported.push(record),
                Some(record) => own.push(record),
                None if is_later(line, T::VERSION) => later += 1,
                None => damaged += 1,
            }
        }
        match (damaged, later) {
            (0, 0) => {}
            (count, 0) => self.warn(t!(saved_skipped_damaged, count, file)),
            (0, count) => self.warn(t!(saved_skipped_later, count, file)),
            _ => self.warn(t!(saved_skipped_both, damaged, later, file)),
        }
        Ok(interleave(own, imported))
    }

    /// The whole lines of a log, of any version, as they were first written on any device.
    pub fn log_lines(&self, name: &str) -> io::Result<Vec<String>> {
        let bytes = self.storage().read(name, u64::MAX)?;
        let whole = lines(&bytes).filter(|line| serde_json::from_slice::<Versioned>(line).is_ok());
        Ok(whole.map(|line| String::from_utf8_lossy(line).replacen(IMPORTED, "{", 1)).collect())
    }

    /// Adds the lines from another device that a log lacks, and counts them.
    pub fn merge_log(&self, name: &str, theirs: &[String]) -> io::Result<usize> {
        self.merge_log_by(name, theirs, |line| line.into())
    }

    /// The same, where two lines are one if they have the same `identity`.
    pub fn merge_log_by(
        &self,
        name: &str,
        theirs: &[String],
        identity: fn(&str) -> Cow<str>,
    ) -> io::Result<usize> {
        // Two rounds can leave the very same line, so lines are counted off one by one.
        let (own_lines, mut ours) = (self.log_lines(name)?, HashMap::<_, usize>::new());
        own_lines.iter().for_each(|line| *ours.entry(identity(line)).or_default() += 1);
        let is_new = |line: &&String| {
            let left = ours.get_mut(&*identity(line)).filter(|left| **left > 0);
            left.map(|left| *left -= 1).is_none()
        };
        let marked =
            theirs.iter().filter(is_new).map(|line| line.replacen('{', IMPORTED, 1) + "\n");
        let marked: Vec<_> = marked.collect();
        if !marked.is_empty() {
            self.storage().append(name, marked.concat().as_bytes())?;
        }
        Ok(marked.len())
    }
}

/// Stands for a text and tells nothing of it: FNV-1a. It is saved, so it may never change.
pub fn fingerprint(text: &str) -> u64 {
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, mix)
}

pub(super) fn line_of(record: &impl Serialize) -> io::Result<Vec<u8>> {
    Ok((serde_json::to_string(record)? + "\n").into_bytes())
}

/// The lines that are not empty, without any byte-order mark that an editor added.
pub(super) fn lines(bytes: &[u8]) -> impl DoubleEndedIterator<Item = &[u8]> {
    let lines = bytes.split(|&byte| byte == b'\n');
    lines
        .map(|line| line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line).trim_ascii())
        .filter(|line| !line.is_empty())
}

/// Our own records keep the order of the file, since a clock may have been set back.
fn interleave<T: Logged>(own: Vec<T>, mut imported: Vec<T>) -> Vec<T> {
    if imported.is_empty() {
        return own;
    }
    imported.sort_by_key(T::at);
    let (mut all, mut imported) = (Vec::new(), imported.into_iter().peekable());
    for record in own {
        all.extend(std::iter::from_fn(|| imported.next_if(|other| other.at() < record.at())));
        all.push(record);
    }
    all.extend(imported);
    all
}

#[derive(Deserialize)]
struct Versioned {
    v: u64,
}

fn is_later(line: &[u8], version: u32) -> bool {
    serde_json::from_slice(line).is_ok_and(|Versioned { v }| v > version.into())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Outcome::{Lost, Won};
    use crate::history::Record;
    use crate::history::samples::{record, world};

    #[test]
    fn bad_lines_are_counted_once_and_harm_no_other() {
        let world = world(1);
        world.log(&record(1, Won));
        let later = serde_json::to_string(&Record { v: 2, ..record(1, Won) }).unwrap();
        let bad = format!("nonsense\n\n{later}\n{{\"v\":1}}\n{{\"v\":1,\"at\n");
        world.storage().append(Record::FILE, bad.as_bytes()).unwrap();
        world.log(&record(2, Lost));

        for warnings in [1, 0] {
            let records = world.read_log::<Record>().unwrap();
            assert_eq!(records.iter().map(|r| r.round.outcome).collect::<Vec<_>>(), [Won, Lost]);
            let notes = world.take_warnings();
            assert_eq!(notes.len(), warnings);
            assert!(
                notes.iter().all(|note| note.contains("3 damaged lines and 1 line of a later"))
            );
        }
    }

    #[test]
    fn imported_records_fall_in_by_time_and_our_own_keep_their_order() {
        let at = |second| Record { at: Timestamp::constant(second, 0), ..record(1, Won) };
        let all = interleave([2, 6, 4].map(at).into(), [7, 1, 3, 6].map(at).into());
        assert_eq!(all.iter().map(|r| r.at.as_second()).collect::<Vec<_>>(), [1, 2, 3, 6, 4, 6, 7]);
    }

    #[test]
    fn a_world_that_is_not_saving_leaves_no_trace() {
        let mut world = world(1).overridden(None, true).unwrap();
        world.log(&record(1, Won));
        world.save_sound(true);
        assert_eq!(world.storage().names().unwrap(), [""; 0]);
    }
}
