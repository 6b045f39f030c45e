//! The data folder, and the history file in it.

use std::env;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use serde::Deserialize;

use super::record::{Record, VERSION, settle};
use crate::wording::count;

const FILE: &str = "history.jsonl";
/// About two hundred rounds of hangman, and little enough to read at every start.
const TAIL_BYTES: u64 = 64 * 1024;

#[derive(Clone)]
pub(crate) struct Store {
    /// `None` on a system that has no home folder.
    folder: Option<PathBuf>,
    saving: bool,
}

impl Store {
    pub(crate) fn locate(saving: bool) -> Self {
        let usual = || etcetera::base_strategy::choose_native_strategy().ok();
        let folder = match env::var_os("GUESSWORK_HOME").filter(|path| !path.is_empty()) {
            Some(path) => Some(path.into()),
            None => usual().map(|folders| folders.data_dir().join("guesswork")),
        };
        Self { folder, saving }
    }

    pub(super) fn is_saving(&self) -> bool {
        self.saving
    }

    /// Opens a file of the data folder; `None` if there is no such file.
    pub(super) fn open(&self, name: &str) -> io::Result<Option<File>> {
        match self.folder.as_ref().map(|folder| File::open(folder.join(name))).transpose() {
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                Ok(None)
            }
            opened => opened,
        }
    }

    /// Runs `write` on the data folder, unless nothing is to be saved. The error is for the player.
    pub(super) fn write(&self, write: impl FnOnce(&Path) -> io::Result<()>) -> Result<(), String> {
        match &self.folder {
            _ if !self.saving => Ok(()),
            None => {
                Err("Warning: cannot save, as there is no home folder. Set GUESSWORK_HOME.".into())
            }
            Some(folder) => {
                fs::create_dir_all(folder).and_then(|()| write(folder)).map_err(|cause| {
                    format!("Warning: cannot save to {}: {cause}. Play goes on.", folder.display())
                })
            }
        }
    }

    pub(super) fn describe(&self, name: &str) -> String {
        self.folder.clone().unwrap_or_default().join(name).display().to_string()
    }

    pub(super) fn append(&self, record: &Record) -> Result<(), String> {
        self.write(|folder| {
            let mut line = serde_json::to_vec(record)?;
            line.push(b'\n');
            let mut file =
                File::options().read(true).append(true).create(true).open(folder.join(FILE))?;
            file.lock()?;
            // A torn last line must not swallow this one.
            if last_bytes(&mut file, 1)?.iter().any(|&byte| byte != b'\n') {
                line.insert(0, b'\n');
            }
            file.write_all(&line)
        })
    }

    /// The records that count, and a note on any lines that were skipped.
    pub(crate) fn read(&self) -> Result<(Vec<Record>, Option<String>), String> {
        let (records, skipped) = self
            .read_lines()
            .map_err(|cause| format!("cannot read {}: {cause}", self.describe(FILE)))?;
        Ok((settle(records), skipped.note(&self.describe(FILE))))
    }

    fn read_lines(&self) -> io::Result<(Vec<Record>, Skipped)> {
        let (mut records, mut skipped) = (Vec::new(), Skipped::default());
        let Some(file) = self.open(FILE)? else { return Ok((records, skipped)) };
        file.lock_shared()?;
        // The length also keeps a device that never ends from being read for ever.
        let length = file.metadata()?.len();
        for line in BufReader::new(file.take(length)).split(b'\n') {
            let line = line?;
            // An editor may have added a byte-order mark.
            let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&line).trim_ascii();
            match serde_json::from_slice::<Record>(line) {
                Ok(record) if record.v == VERSION => records.push(record),
                _ if line.is_empty() => {}
                _ if is_later(line) => skipped.later += 1,
                _ => skipped.damaged += 1,
            }
        }
        Ok((records, skipped))
    }

    /// The end of the file, starting in the middle of a line as likely as not.
    pub(crate) fn tail(&self) -> Vec<u8> {
        let file = self.open(FILE).ok().flatten();
        file.and_then(|mut file| last_bytes(&mut file, TAIL_BYTES).ok()).unwrap_or_default()
    }
}

fn last_bytes(file: &mut File, most: u64) -> io::Result<Vec<u8>> {
    let length = file.metadata()?.len();
    let mut bytes = vec![0; length.min(most) as usize];
    file.seek(SeekFrom::Start(length.saturating_sub(most)))?;
    file.read_exact(&mut bytes).map(|()| bytes)
}

fn is_later(line: &[u8]) -> bool {
    #[derive(Deserialize)]
    struct Versioned {
        v: u64,
    }
    serde_json::from_slice(line).is_ok_and(|Versioned { v }| v > VERSION.into())
}

#[derive(Default)]
struct Skipped {
    damaged: usize,
    later: usize,
}

impl Skipped {
    fn note(&self, file: &str) -> Option<String> {
        let damaged = count(self.damaged, "damaged line", "damaged lines");
        let later = count(self.later, "line", "lines") + " of a later version";
        let what = match (self.damaged, self.later) {
            (0, 0) => return None,
            (_, 0) => damaged,
            (0, _) => later,
            _ => format!("{damaged} and {later}"),
        };
        Some(format!("Skipped {what} in {file}; nothing was removed."))
    }
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;
    use crate::Outcome::{Lost, Won};
    use crate::history::record::tests::record;

    pub(in crate::history) fn store_in(folder: &Path) -> Store {
        Store { folder: Some(folder.join("data")), saving: true }
    }

    #[test]
    fn bad_lines_are_kept_counted_and_harmless_to_the_next_round() {
        let folder = tempfile::tempdir().unwrap();
        let store = store_in(folder.path());
        assert_eq!(store.read().map(|(records, note)| (records.len(), note)), Ok((0, None)));
        store.append(&record(1, Won)).unwrap();
        assert_eq!(store.read().unwrap().1, None);

        let later = serde_json::to_string(&Record { v: 2, ..record(1, Won) }).unwrap();
        let bad = format!("nonsense\n\n{later}\n{{\"v\":1}}\n{{\"v\":1,\"at");
        let mut file = File::options().append(true).open(store.describe(FILE)).unwrap();
        file.write_all(bad.as_bytes()).unwrap();
        store.append(&record(2, Lost)).unwrap();

        let (records, note) = store.read().unwrap();
        assert_eq!(records.iter().map(|r| r.round.outcome).collect::<Vec<_>>(), [Won, Lost]);
        assert!(note.unwrap().contains("3 damaged lines and 1 line of a later version"));
        assert!(String::from_utf8(store.tail()).unwrap().contains(&bad));
    }

    #[test]
    fn a_store_that_is_not_saving_leaves_no_trace() {
        let folder = tempfile::tempdir().unwrap();
        Store { saving: false, ..store_in(folder.path()) }.append(&record(1, Won)).unwrap();
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
    }
}
