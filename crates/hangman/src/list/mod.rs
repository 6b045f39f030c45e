//! Reading a word list as people really save one.
//!
//! [`read`] turns a file into [`Entries`]. Workbooks become tab-separated text on the way, so all
//! shapes but kvtml pass through [`table`], which finds the separator, then the header, then the
//! columns. Wherever two readings are possible, the result is a [`Problem`] and not a guess.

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

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use clap::Args;
use clap::builder::BoolishValueParser;
use columns::Column;
use encoding_rs::{Encoding, UTF_8};
pub(crate) use entries::{Entries, LONGEST_ENTRY, playable};
use gamekit::Stop;
use separator::Separator;

use crate::language::Language;

const MOST_BYTES: usize = 64 << 20;

/// The flags that settle how a file is read.
#[derive(Args, Clone, Debug, Default)]
#[command(next_help_heading = "Reading a word list")]
pub(crate) struct ListFlags {
    /// What parts word from clue: tab, dash, none, or the text itself
    #[arg(long, global = true, value_name = "SEP", value_parser = Separator::parse)]
    separator: Option<Separator>,
    /// The first row names the columns; --header=no says that it does not
    #[arg(long, global = true, value_name = "yes|no", value_parser = BoolishValueParser::new())]
    #[arg(num_args = 0..=1, require_equals = true, default_missing_value = "yes")]
    #[arg(hide_possible_values = true)]
    header: Option<bool>,
    /// The column of the words: its name, or its number from 1
    #[arg(long, global = true, value_name = "COLUMN", value_parser = Column::parse)]
    word_column: Option<Column>,
    /// The column of the clues: its name, its number from 1, or none
    #[arg(long, global = true, value_name = "COLUMN", value_parser = Column::parse)]
    clue_column: Option<Column>,
    /// The sheet of a workbook: its name, or its number from 1
    #[arg(long, global = true)]
    sheet: Option<String>,
    /// The encoding of text that is not UTF-8, such as windows-1252
    #[arg(long, global = true, value_name = "LABEL", value_parser = encoding)]
    encoding: Option<&'static Encoding>,
}

fn encoding(label: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or("use a label such as windows-1252 or shift_jis")
}

/// A list that was understood.
#[derive(Debug)]
pub(crate) struct List {
    pub(crate) entries: Entries,
    /// How it was understood, in words.
    pub(crate) format: String,
    /// The language that `--lang` gave, or else the file.
    pub(crate) language: Option<Language>,
}

/// Why a file gives no list.
#[derive(Debug)]
struct Problem {
    message: String,
    /// Flags that would settle it, each with a question for the launcher to ask.
    settled_by: &'static [(&'static str, &'static str)],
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

pub(crate) fn read(
    path: &Path,
    flags: &ListFlags,
    language: Option<&Language>,
) -> Result<List, Stop> {
    load(path).and_then(|bytes| parse(&bytes, flags, language)).map_err(|problem| {
        let message = format!("{}: {}", path.display(), problem.message);
        match problem.settled_by {
            [] => Stop::Unusable(message),
            settled_by => Stop::Unclear { message, settled_by },
        }
    })
}

fn load(path: &Path) -> Result<Vec<u8>, Problem> {
    if path.is_dir() {
        return Err("it is a folder; name a file inside it".into());
    }
    let unreadable = |cause: io::Error| Problem::from(format!("cannot read it: {cause}"));
    let file = File::open(path).map_err(unreadable)?;
    let length = file.metadata().map_err(unreadable)?.len();
    if length > MOST_BYTES as u64 {
        return Err(Problem::too_large(""));
    }
    // A pipe or a device has no length, so the limit holds for the reading too.
    let mut bytes = Vec::with_capacity(length as usize + 1);
    file.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    if bytes.len() > MOST_BYTES { Err(Problem::too_large("")) } else { Ok(bytes) }
}

fn parse(bytes: &[u8], flags: &ListFlags, language: Option<&Language>) -> Result<List, Problem> {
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
