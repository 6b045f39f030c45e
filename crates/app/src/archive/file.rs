//! The format of an export. `docs/saved-data.md` describes it.

use std::collections::BTreeMap;

use gamekit::{HISTORY, RENAMINGS};
use serde::{Deserialize, Serialize};

use crate::Error;
use crate::lists::kept;

const FORMAT: &str = "guesswork-export";
const VERSION: u32 = 3;
/// The largest export that is read. Ten years of daily study are a sixth of it.
pub const MOST_BYTES: u64 = 256 << 20;
/// Deleted lists count too.
pub(super) const MOST_LISTS: usize = 10_000;

pub(super) const MARKBOOK: &str = "markbook.jsonl";
/// What is ours, since the data folder may be one that holds other things too.
pub(super) const LOGS: [&str; 6] =
    [HISTORY, RENAMINGS, kept::NAMES, study::LOG, "homework.jsonl", MARKBOOK];
pub(super) const SETTINGS: &str = "settings.json";

/// The lines of each file, by its name.
pub(super) type Files = BTreeMap<String, Vec<String>>;

#[derive(Deserialize)]
struct Header {
    format: String,
    v: u32,
}

#[derive(Serialize, Deserialize)]
struct Archive {
    format: String,
    v: u32,
    checksum: u32,
    files: Files,
}

/// It is all ASCII, so that no shell or mail program can change it on the way.
pub(super) fn write(files: Files) -> String {
    let archive = Archive { format: FORMAT.into(), v: VERSION, checksum: checksum(&files), files };
    text::escape_json(&serde_json::to_string_pretty(&archive).unwrap_or_default(), |_| true) + "\n"
}

pub(super) fn read(bytes: &[u8]) -> Result<Files, Error> {
    if bytes.len() as u64 > MOST_BYTES {
        return Err(Error::LargeExport { most_bytes: MOST_BYTES });
    }
    // PowerShell's `>` writes UTF-16.
    let text = lexicon::list::decode(bytes).ok_or(Error::NotAnExport)?;
    match serde_json::from_str(&text) {
        Ok(Header { format, v }) if format == FORMAT && v > VERSION => {
            return Err(Error::LaterExport);
        }
        _ if !text.contains(FORMAT) => return Err(Error::NotAnExport),
        _ => {}
    }
    let Archive { checksum: given, files, .. } =
        serde_json::from_str(&text).map_err(|_| Error::DamagedExport)?;
    let count = |folder| files.keys().filter(|name| name.starts_with(folder)).count();
    if count(kept::FOLDER).max(count(kept::VERSIONS)) > MOST_LISTS {
        return Err(Error::ManyLists { most: MOST_LISTS });
    }
    let is_record = |line: &String| line.starts_with("{\"") && !line.contains('\n');
    let is_ours = |(name, lines): (&String, &Vec<String>)| {
        name == SETTINGS
            || list_key(name).is_some()
            || LOGS.contains(&&**name) && lines.iter().all(is_record)
    };
    (given == checksum(&files) && files.iter().all(is_ours))
        .then_some(files)
        .ok_or(Error::DamagedExport)
}

/// The key of the list that a file belongs to.
pub(super) fn list_key(name: &str) -> Option<&str> {
    name.strip_prefix(kept::FOLDER).or_else(|| name.strip_prefix(kept::VERSIONS))
}

/// Of the names and lines alone, so that the JSON around them may be laid out in any way.
fn checksum(files: &Files) -> u32 {
    let mut crc = crc32fast::Hasher::new();
    for text in files.iter().flat_map(|(name, lines)| [name].into_iter().chain(lines)) {
        crc.update(text.as_bytes());
        crc.update(b"\n");
    }
    crc.finalize()
}
