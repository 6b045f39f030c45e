//! The browser's files: a copy in memory, whose every change `page/worker/saved.js` writes down.

use std::io;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, LazyLock};

use gamekit::{ListFile, Memory, Storage};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = saved)]
    fn change(how: &str, file: &str, bytes: &[u8]);
}

#[derive(Default)]
pub(crate) struct Mirror {
    files: Memory,
    has_standing_line: AtomicBool,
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
        change("append", name, lines);
        self.files.append(name, lines)
    }

    fn append_on_exit(&self, name: &str, line: &[u8]) {
        if self.has_standing_line.swap(!line.is_empty(), Relaxed) || !line.is_empty() {
            change("stand by", name, line);
        }
    }

    fn replace(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        change("replace", name, bytes);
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
