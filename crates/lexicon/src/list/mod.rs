//! Reading a word list as people really save one.
//!
//! [`read`] turns a file into [`Entries`]. Workbooks become tab-separated text on the way, so all
//! shapes but kvtml pass through [`table`], which finds the separator, then the header, then the
//! columns. Wherever two readings are possible, the result is a [`Problem`] and not a guess.

#![expect(missing_docs, reason = "the readers are about to be divided anew")]

mod anki;
mod collector;
mod columns;
mod entries;
mod header;
mod kvtml;
mod markers;
mod merge;
mod ods;
mod problem;
mod rows;
mod separator;
mod settings;
mod table;
#[cfg(test)]
mod tests;
mod workbook;
mod xml;

use std::io::{self, Read, Seek, SeekFrom};

pub use encoding_rs::Encoding;
use encoding_rs::UTF_8;
pub use entries::{List, keep_sections};
use problem::MOST_BYTES;
pub use problem::{LONGEST_ENTRY, Problem, Skip, playable};
pub use separator::Separator;
pub use settings::{Column, ListSettings};

/// The list in `file`.
pub fn read(file: impl Read + Seek, flags: &ListSettings) -> Result<List, Problem> {
    parse(&load(file)?, flags)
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

fn parse(bytes: &[u8], flags: &ListSettings) -> Result<List, Problem> {
    let list = if bytes.starts_with(b"PK\x03\x04") {
        let sheet = workbook::read(bytes, flags.sheets.first().map(String::as_str))?;
        table::read_sheet(&sheet, flags)?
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
                ..Problem::default()
            });
        }
        match xml::root(&text).as_deref() {
            Some("kvtml") => kvtml::read(&text, flags)?,
            Some(other) => {
                return Err(Problem::not_a_list(&format!("an HTML or XML document (<{other}>)")));
            }
            None => table::read_text(&text, flags)?,
        }
    };
    Ok(list)
}

fn refuse_other_formats(bytes: &[u8]) -> Result<(), Problem> {
    let start: Vec<u8> =
        bytes.iter().copied().filter(|b| !b.is_ascii_whitespace()).take(8).collect();
    Err(Problem::not_a_list(match start.as_slice() {
        [b'%', b'P', b'D', b'F', ..] => "a PDF file",
        [b'{', b'\\', b'r', b't', b'f', ..] => "a rich text (RTF) file",
        [0xd0, 0xcf, 0x11, 0xe0, ..] => "an old or password-protected Word or Excel file",
        [0x89, b'P', b'N', b'G', ..] | [0xff, 0xd8, 0xff, ..] => "a picture",
        [0x1f, 0x8b, ..] => "a gzip archive",
        [b'{', b'"', ..] | [b'[', b'{' | b'"', ..] | [b'[', b'[', b'"', ..] => "a JSON file",
        _ => return Ok(()),
    }))
}
