//! The data folder as storage.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{env, thread};

use etcetera::BaseStrategy;
use gamekit::{ListFile, Storage};
use tempfile::NamedTempFile;

/// Another game holds a lock for far less than this. A backup program may hold it for hours.
const LOCK_PATIENCE_MS: u32 = 50;

/// Lines that are not on the disk yet, each with its file.
pub(crate) struct Unsaved {
    waiting: Vec<(PathBuf, Vec<u8>)>,
    held_for_exit: Option<(PathBuf, Vec<u8>)>,
}

/// A signal waits for this lock, so work done under it is never cut short or done twice.
fn unsaved() -> MutexGuard<'static, Unsaved> {
    static UNSAVED: Mutex<Unsaved> =
        Mutex::new(Unsaved { waiting: Vec::new(), held_for_exit: None });
    UNSAVED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Saves what is left as the process ends. While the guard is held, nothing more can be saved.
pub(crate) fn save_the_rest() -> MutexGuard<'static, Unsaved> {
    let mut unsaved = unsaved();
    let Unsaved { waiting, held_for_exit } = &mut *unsaved;
    waiting.extend(held_for_exit.take());
    // A line that failed has had its warning.
    let _ = unsaved.flush();
    unsaved
}

impl Unsaved {
    /// Writes the lines waiting, in order, as far as it can.
    fn flush(&mut self) -> io::Result<()> {
        let mut written = 0;
        let result = self
            .waiting
            .iter()
            .try_for_each(|(path, lines)| append(path, lines).map(|()| written += 1));
        self.waiting.drain(..written);
        result
    }
}

/// `None` on a system that has no home folder.
pub(crate) struct Folder(Option<PathBuf>);

impl Folder {
    pub(crate) fn locate() -> Self {
        let usual = || etcetera::base_strategy::choose_native_strategy().ok();
        Self(match env::var_os("GUESSWORK_HOME").filter(|path| !path.is_empty()) {
            Some(path) => Some(path.into()),
            None => usual().map(|folders| folders.data_dir().join("guesswork")),
        })
    }

    fn path(&self, name: &str) -> io::Result<PathBuf> {
        let homeless = || io::Error::new(ErrorKind::NotFound, text::t!(terminal_no_home));
        Ok(self.0.as_ref().ok_or_else(homeless)?.join(name))
    }
}

impl Storage for Folder {
    fn read(&self, name: &str, most: u64) -> io::Result<Vec<u8>> {
        let opened = self.path(name).and_then(File::open);
        let Some(mut file) = unless_missing(opened)? else { return Ok(Vec::new()) };
        lock_if_possible(|| file.try_lock_shared());
        last_bytes(&mut file, most)
    }

    fn append(&self, name: &str, lines: &[u8]) -> io::Result<()> {
        let mut unsaved = unsaved();
        unsaved.held_for_exit = None;
        unsaved.waiting.push((self.path(name)?, lines.into()));
        unsaved.flush()
    }

    fn append_on_exit(&self, name: &str, line: &[u8]) {
        let path = self.path(name).ok().filter(|_| !line.is_empty());
        unsaved().held_for_exit = path.map(|path| (path, line.into()));
    }

    fn replace(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let path = self.path(name)?;
        in_its_folder(&path, |folder| {
            let mut file = NamedTempFile::new_in(folder)?;
            file.write_all(bytes)?;
            file.persist(&path)?;
            Ok(())
        })
    }

    fn names(&self) -> io::Result<Vec<String>> {
        let (mut names, mut folders) = (Vec::new(), vec![String::new()]);
        while let Some(folder) = folders.pop() {
            for entry in
                unless_missing(self.path(&folder).and_then(fs::read_dir))?.into_iter().flatten()
            {
                let entry = entry?;
                let name = format!("{folder}{}", entry.file_name().display());
                match entry.file_type()?.is_dir() {
                    true => folders.push(name + "/"),
                    false => names.push(name),
                }
            }
        }
        names.sort();
        Ok(names)
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn ListFile>> {
        match path.is_dir() {
            true => Err(io::Error::other(text::t!(terminal_is_folder))),
            false => Ok(Box::new(File::open(path)?)),
        }
    }

    /// Where there is no lock to be had, the work goes on without one.
    fn lock(&self) -> Option<File> {
        fs::create_dir_all(self.0.as_ref()?).ok()?;
        let file =
            File::options().append(true).read(true).create(true).open(self.path("lock").ok()?);
        file.ok().filter(|file| file.lock().is_ok())
    }

    fn describe(&self, name: &str) -> String {
        self.path(name).map_or(name.into(), |path| path.display().to_string())
    }
}

fn append(path: &Path, lines: &[u8]) -> io::Result<()> {
    in_its_folder(path, |_| {
        let mut file = File::options().read(true).append(true).create(true).open(path)?;
        lock_if_possible(|| file.try_lock());
        // A torn last line must not swallow the next.
        let is_torn = last_bytes(&mut file, 1)?.iter().any(|&byte| byte != b'\n');
        file.write_all(&[&b"\n"[..usize::from(is_torn)], lines].concat())
    })
}

/// Makes the file's folder for `write`, and names it in any error.
fn in_its_folder(path: &Path, write: impl FnOnce(&Path) -> io::Result<()>) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    let written = fs::create_dir_all(folder).and_then(|()| write(folder));
    written.map_err(|cause| io::Error::new(cause.kind(), format!("{}: {cause}", folder.display())))
}

/// A lock only keeps writers apart on shares where appending does not. We go on without one.
fn lock_if_possible(lock: impl Fn() -> Result<(), TryLockError>) {
    for _ in 0..LOCK_PATIENCE_MS {
        match lock() {
            Err(TryLockError::WouldBlock) => thread::sleep(Duration::from_millis(1)),
            _ => return,
        }
    }
}

fn unless_missing<T>(opened: io::Result<T>) -> io::Result<Option<T>> {
    match opened {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        opened => opened.map(Some),
    }
}

/// Going by the length also keeps a device that never ends from being read for ever.
fn last_bytes(file: &mut File, most: u64) -> io::Result<Vec<u8>> {
    let length = file.metadata()?.len();
    file.seek(SeekFrom::Start(length.saturating_sub(most)))?;
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(length.min(most) as usize)?;
    file.take(length.min(most)).read_to_end(&mut bytes).map(|_| bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// One test, since what is unsaved belongs to the whole process.
    #[test]
    fn every_line_is_saved_once_whatever_is_in_the_way() {
        let scratch = tempfile::tempdir().unwrap();
        let data = scratch.path().join("data");
        let folder = Folder(Some(data.clone()));
        let saved = || String::from_utf8(folder.read("log", u64::MAX).unwrap()).unwrap();

        fs::write(&data, "a file where the folder should be").unwrap();
        assert!(folder.append("log", b"late\n").is_err() && saved().is_empty());
        fs::remove_file(&data).unwrap();
        folder.append_on_exit("log", b"withdrawn\n");
        folder.append("log", b"torn").unwrap();
        folder.append("log", b"whole\n").unwrap();
        drop(save_the_rest());
        folder.append_on_exit("log", b"left\n");
        drop(save_the_rest());
        drop(save_the_rest());
        assert_eq!(saved(), "late\ntorn\nwhole\nleft\n");

        folder.replace("lists/week 4", b"fern").unwrap();
        assert_eq!(folder.names().unwrap(), ["lists/week 4", "log"]);
        assert_eq!(folder.read("lists/week 4", 3).unwrap(), b"ern");
    }

    #[test]
    fn a_file_system_without_locks_is_not_waited_for() {
        let tries = std::cell::Cell::new(0);
        lock_if_possible(|| {
            tries.set(tries.get() + 1);
            Err(TryLockError::Error(ErrorKind::Unsupported.into()))
        });
        assert_eq!(tries.get(), 1);
    }
}
