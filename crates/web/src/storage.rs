//! The browser's files: a copy in memory, whose every change `page/worker/saved.js` writes down.

use std::collections::BTreeMap;
use std::io;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};

use gamekit::{HISTORY, ListFile, Memory, Storage};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = saved)]
    fn change(how: &str, file: &str, bytes: &[u8]);
}

#[derive(Default)]
pub(crate) struct Mirror {
    files: Memory,
    /// Whether the database has this tab's provisional loss: the line for [`Storage::append_on_exit`].
    has_provisional: AtomicBool,
    /// While moves are played again: their latest provisional loss, after the name of its file.
    replay: Mutex<Option<(String, Vec<u8>)>>,
}

impl Mirror {
    /// How long each log that a game reads is.
    pub(crate) fn log_lengths(&self) -> BTreeMap<String, usize> {
        let lengths = self.files.lengths();
        let length = |name: &str| (name.into(), lengths.get(name).copied().unwrap_or(0));
        [HISTORY, study::LOG].map(length).into()
    }

    /// Plays moves again, on the logs as they were then. What they write is saved already.
    pub(crate) fn replay<T>(
        &self,
        lengths: &BTreeMap<String, usize>,
        moves: impl FnOnce() -> T,
    ) -> T {
        *self.replaying() = Some((HISTORY.into(), Vec::new()));
        let result = self.files.rewound(lengths, moves);
        let (name, line) = self.replaying().take().unwrap_or_default();
        // The tab that was reloaded has left one.
        self.has_provisional.store(true, Relaxed);
        self.append_on_exit(&name, &line);
        result
    }

    fn replaying(&self) -> MutexGuard<'_, Option<(String, Vec<u8>)>> {
        self.replay.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn save(&self, how: &str, name: &str, bytes: &[u8]) {
        if self.replaying().is_none() {
            change(how, name, bytes);
        }
    }
}

pub(crate) static MIRROR: LazyLock<Arc<Mirror>> = LazyLock::new(Arc::default);

/// Empties the copy, before it is loaded anew.
#[wasm_bindgen]
pub fn forget_files() -> Result<(), String> {
    let names = MIRROR.names().map_err(|cause| cause.to_string())?;
    names.iter().try_for_each(|name| load_file(name, &[]))
}

/// Takes a file as the database has it.
#[wasm_bindgen]
pub fn load_file(name: &str, bytes: &[u8]) -> Result<(), String> {
    MIRROR.files.replace(name, bytes).map_err(|cause| cause.to_string())
}

impl Storage for Mirror {
    fn read(&self, name: &str, most: u64) -> io::Result<Vec<u8>> {
        self.files.read(name, most)
    }

    fn append(&self, name: &str, lines: &[u8]) -> io::Result<()> {
        self.append_on_exit(name, &[]);
        self.save("append", name, lines);
        self.files.append(name, lines)
    }

    fn append_on_exit(&self, name: &str, line: &[u8]) {
        if let Some(held) = self.replaying().as_mut() {
            *held = (name.into(), line.into());
        } else if self.has_provisional.swap(!line.is_empty(), Relaxed) || !line.is_empty() {
            change("stand by", name, line);
        }
    }

    fn replace(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.save("replace", name, bytes);
        self.files.replace(name, bytes)
    }

    fn names(&self) -> io::Result<Vec<String>> {
        self.files.names()
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn ListFile>> {
        let missing = |_| io::Error::other(text::t!(page_request_no_list));
        self.files.open(path).map_err(missing)
    }
}
