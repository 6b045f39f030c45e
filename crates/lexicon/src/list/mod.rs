//! Reading a word list as people really save one.
//!
//! [`read`] turns a file into [`Entries`]. Workbooks become tab-separated text on the way, so all
//! shapes but kvtml pass through [`table`], which finds the separator, then the header, then the
//! columns. Wherever two readings are possible, the result is a [`Problem`] and not a guess.

#![expect(missing_docs, reason = "the readers are about to be divided anew")]

mod anki;
mod columns;
mod entries;
mod header;
mod kvtml;
mod markers;
mod ods;
mod rows;
mod separator;
mod table;
#[cfg(test)]
mod tests;
mod workbook;
mod xml;

use std::io::{self, Read, Seek, SeekFrom};

pub use columns::Column;
pub use encoding_rs::Encoding;
use encoding_rs::UTF_8;
pub use entries::{Entries, LONGEST_ENTRY, Skip, playable};
pub use separator::Separator;

use crate::Language;

const MOST_BYTES: usize = 64 << 20;

/// What settles how a file is read. Each is the flag of the same name.
#[derive(Clone, Debug, Default)]
pub struct ListSettings {
    /// What parts word from clue.
    pub separator: Option<Separator>,
    /// Whether the first row names the columns.
    pub header: Option<bool>,
    /// The column of the words.
    pub word_column: Option<Column>,
    /// The column of the clues.
    pub clue_column: Option<Column>,
    /// The sheet of a workbook: its name, or its number from 1.
    pub sheet: Option<String>,
    /// The encoding of text that is not UTF-8.
    pub encoding: Option<&'static Encoding>,
}

/// A list that was understood.
#[derive(Debug)]
pub struct List {
    /// Its words and clues.
    pub entries: Entries,
    /// How it was understood, in words.
    pub format: String,
    /// The language that `--lang` gave, or else the file.
    pub language: Option<Language>,
}

/// Why a file gives no list.
#[derive(Debug)]
pub struct Problem {
    /// The cause, and what to do.
    pub message: String,
    /// Flags that would settle it, each with a question for the launcher to ask.
    pub settled_by: &'static [(&'static str, &'static str)],
}

impl Problem {
    fn too_large(when: &str) -> Self {
        format!("it is larger than the limit of {} MiB{when}", MOST_BYTES >> 20).into()
    }
}

impl<T: AsRef<str>> From<T> for Problem {
    fn from(message: T) -> Self {
        Self { message: message.as_ref().to_owned(), settled_by: &[] }
    }
}

/// The list in `file`, whose words are in `language` whatever the file says.
pub fn read(
    file: impl Read + Seek,
    flags: &ListSettings,
    language: Option<&Language>,
) -> Result<List, Problem> {
    parse(&load(file)?, flags, language)
}

fn load(mut file: impl Read + Seek) -> Result<Vec<u8>, Problem> {
    let unreadable = |cause: io::Error| Problem::from(format!("cannot read it: {cause}"));
    let length =
        file.seek(SeekFrom::End(0)).and_then(|end| file.rewind().map(|()| end)).unwrap_or(0);
    if length > MOST_BYTES as u64 {
        return Err(Problem::too_large(""));
    }
    // A pipe or a device has no length, so the limit holds for the reading too.
    let mut bytes = Vec::with_capacity(length as usize + 1);
    file.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    if bytes.len() > MOST_BYTES { Err(Problem::too_large("")) } else { Ok(bytes) }
}

fn parse(bytes: &[u8], flags: &ListSettings, language: Option<&Language>) -> Result<List, Problem> {
    let list = if bytes.starts_with(b"PK\x03\x04") {
        let sheet = workbook::read(bytes, flags.sheet.as_deref())?;
        table::read_sheet(&sheet, flags, language)?
    } else {
        refuse_other_formats(bytes)?;
        let (text, _, malformed) = flags.encoding.unwrap_or(UTF_8).decode(bytes);
        // Zero bytes are valid UTF-8, but mean UTF-16 without its mark, or no text at all.
        if malformed || memchr::memchr(0, text.as_bytes()).is_some() {
            let expected = flags.encoding.unwrap_or(UTF_8).name();
            return Err(Problem {
                message: format!(
                    "it is not {expected} text. Save it as UTF-8, or name its encoding, \
                     as in --encoding windows-1252"
                ),
                settled_by: &[("--encoding", "Which encoding, such as windows-1252?")],
            });
        }
        match xml::root(&text).as_deref() {
            Some("kvtml") => kvtml::read(&text, language)?,
            Some(other) => return Err(not_a_list(&format!("an HTML or XML document (<{other}>)"))),
            None => table::read_text(&text, flags, language)?,
        }
    };
    list.entries.require_some().map(|()| list)
}

fn refuse_other_formats(bytes: &[u8]) -> Result<(), Problem> {
    let start: Vec<u8> =
        bytes.iter().copied().filter(|b| !b.is_ascii_whitespace()).take(8).collect();
    Err(not_a_list(match start.as_slice() {
        [b'%', b'P', b'D', b'F', ..] => "a PDF file",
        [b'{', b'\\', b'r', b't', b'f', ..] => "a rich text (RTF) file",
        [0xd0, 0xcf, 0x11, 0xe0, ..] => "an old or password-protected Word or Excel file",
        [0x89, b'P', b'N', b'G', ..] | [0xff, 0xd8, 0xff, ..] => "a picture",
        [0x1f, 0x8b, ..] => "a gzip archive",
        [b'{', b'"', ..] | [b'[', b'{' | b'"', ..] | [b'[', b'[', b'"', ..] => "a JSON file",
        _ => return Ok(()),
    }))
}

fn not_a_list(what: &str) -> Problem {
    format!(
        "it is {what}, which cannot be read as a list. \
     Save the words as plain text, CSV, xlsx or ods"
    )
    .into()
}
