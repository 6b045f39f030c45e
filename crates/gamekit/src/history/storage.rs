//! Where bytes are kept: a folder in a terminal, the browser's database in the page.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Cursor, ErrorKind, Read, Seek};
use std::panic::RefUnwindSafe;
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// Named files. A missing file and an empty one are the same thing.
pub trait Storage: Send + Sync + RefUnwindSafe {
    /// The end of a file, or all of it if it has no more than `most` bytes.
    fn read(&self, name: &str, most: u64) -> io::Result<Vec<u8>>;
    /// Adds whole lines to a file, and in the same step withdraws any line held for the exit.
    fn append(&self, name: &str, lines: &[u8]) -> io::Result<()>;
    /// Holds a line ready, to be appended if the program ends first. An empty one withdraws it.
    fn append_on_exit(&self, name: &str, line: &[u8]);
    /// Replaces a file whole, so that a crash cannot leave half of one.
    fn replace(&self, name: &str, bytes: &[u8]) -> io::Result<()>;
    /// The names of all the files, with `/` after a folder.
    fn names(&self) -> io::Result<Vec<String>>;
    /// Opens a file that the player named.
    fn open(&self, path: &Path) -> io::Result<Box<dyn ListFile>>;
    /// Waits until no other program is merging into the files, and keeps them waiting while the
    /// answer is held. Storage that only one program sees needs none.
    fn lock(&self) -> Option<File> {
        None
    }
    /// Where a file is, for a message.
    fn describe(&self, name: &str) -> String {
        name.into()
    }
}

/// A file of the player's. It may be too large to read whole, as a deck with sounds is.
pub trait ListFile: Read + Seek {}

impl<T: Read + Seek> ListFile for T {}

/// Storage that ends with the program, and so has no use for a line that is held for the exit.
#[derive(Debug, Default)]
pub struct Memory(Mutex<BTreeMap<String, Vec<u8>>>);

impl Memory {
    /// The length of each file.
    pub fn lengths(&self) -> BTreeMap<String, usize> {
        self.files().iter().map(|(name, bytes)| (name.clone(), bytes.len())).collect()
    }

    /// Does `work` while the named files are cut to those lengths, and then undoes all it wrote.
    pub fn rewound<T>(&self, lengths: &BTreeMap<String, usize>, work: impl FnOnce() -> T) -> T {
        let present = self.files().clone();
        for (name, bytes) in self.files().iter_mut() {
            bytes.truncate(lengths.get(name).copied().unwrap_or(usize::MAX));
        }
        let result = work();
        *self.files() = present;
        result
    }

    fn files(&self) -> MutexGuard<'_, BTreeMap<String, Vec<u8>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Storage for Memory {
    fn read(&self, name: &str, most: u64) -> io::Result<Vec<u8>> {
        let files = self.files();
        let bytes = files.get(name).map_or(&[][..], Vec::as_slice);
        Ok(bytes[(bytes.len() as u64).saturating_sub(most) as usize..].to_vec())
    }

    fn append(&self, name: &str, lines: &[u8]) -> io::Result<()> {
        self.files().entry(name.into()).or_default().extend(lines);
        Ok(())
    }

    fn append_on_exit(&self, _: &str, _: &[u8]) {}

    fn replace(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.files().insert(name.into(), bytes.into());
        Ok(())
    }

    fn names(&self) -> io::Result<Vec<String>> {
        let files = self.files();
        Ok(files
            .iter()
            .filter(|(_, bytes)| !bytes.is_empty())
            .map(|(name, _)| name.clone())
            .collect())
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn ListFile>> {
        let bytes = self.files().get(&*path.to_string_lossy()).cloned();
        Ok(Box::new(Cursor::new(bytes.ok_or(ErrorKind::NotFound)?)))
    }
}
