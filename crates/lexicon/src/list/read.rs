//! Telling a file's format from its bytes.

use std::io::{self, Cursor, Read, Seek, SeekFrom};

use encoding_rs::UTF_8;

use super::entries::List;
use super::formats::archive::ZipParts;
use super::formats::{apkg, html, json, kvtml, ods, xlsx, xml};
use super::intake::Intake;
use super::problem::{MOST_BYTES, Problem, excerpt};
use super::settings::ListSettings;
use super::text::{directives, lines, markdown};

const ZIP: &[u8] = b"PK\x03\x04";

/// The list in `file`. A pipe will do, although it cannot seek.
pub fn read(mut file: impl Read + Seek, settings: &ListSettings) -> Result<List, Problem> {
    let unreadable = |cause: io::Error| Problem::from(format!("cannot read it: {cause}"));
    let length = file.seek(SeekFrom::End(0)).and_then(|end| file.rewind().map(|()| end));
    let length = length.unwrap_or(0);
    let mut intake = Intake::new(settings);
    let mut bytes = Vec::new();
    file.by_ref().take(ZIP.len() as u64).read_to_end(&mut bytes).map_err(unreadable)?;
    let format = if length > MOST_BYTES as u64 {
        // Only an Anki package may be this large, as its pictures and sounds are never read.
        let archive = (bytes == ZIP).then(|| ZipParts::open(&mut file)).transpose()?;
        let package = archive.filter(apkg::is_package).ok_or_else(|| Problem::too_large(""))?;
        apkg::read(package, &mut intake)?
    } else {
        bytes.reserve(length as usize);
        file.take(MOST_BYTES as u64).read_to_end(&mut bytes).map_err(unreadable)?;
        if bytes.len() > MOST_BYTES {
            return Err(Problem::too_large(""));
        }
        if bytes.starts_with(ZIP) {
            zipped(&bytes, &mut intake)?
        } else {
            text(&bytes, &mut intake)?
        }
    };
    drop(bytes);
    intake.finish(format)
}

// Each reader hands its rows to the intake, and gives its format in words.

fn zipped(bytes: &[u8], intake: &mut Intake) -> Result<String, Problem> {
    let mut file = Cursor::new(bytes);
    let archive = ZipParts::open(&mut file)?;
    if apkg::is_package(&archive) {
        apkg::read(archive, intake)
    } else if archive.has("xl/workbook.xml") {
        xlsx::read(archive, intake)
    } else if archive.has("content.xml") {
        ods::read(archive, intake)
    } else if archive.has("word/document.xml") {
        Err(Problem::not_a_list("a Word document"))
    } else {
        Err(Problem::not_a_list("a zip archive with no workbook or Anki deck in it"))
    }
}

fn text(bytes: &[u8], intake: &mut Intake) -> Result<String, Problem> {
    if let Some(what) = other_format(bytes) {
        return Err(Problem::not_a_list(what));
    }
    let encoding = intake.settings.encoding.unwrap_or(UTF_8);
    let (text, _, is_malformed) = encoding.decode(bytes);
    // Zero bytes are valid UTF-8, but mean UTF-16 without its mark, or no text at all.
    if is_malformed || memchr::memchr(0, text.as_bytes()).is_some() {
        let advice = "Save it as UTF-8, or name its encoding, as in --encoding windows-1252";
        return Err(Problem::asking(
            format!("it is not {} text. {advice}", encoding.name()),
            &[("--encoding", "Which encoding, such as windows-1252?")],
        ));
    }
    if text.len() > MOST_BYTES {
        return Err(Problem::too_large(" once decoded"));
    }
    let body = directives::uncommented(&text);
    match xml::root(&text).as_deref() {
        Some("kvtml") => kvtml::read(&text, intake),
        Some("html" | "table") => html::read(&text, intake),
        Some(root) => {
            Err(Problem::not_a_list(&format!("an XML document (<{}>)", excerpt(root, 24))))
        }
        None if json::is_json(body) => json::read(body, intake),
        None if lines::has_html_table(&text) => html::read(&text, intake),
        None if markdown::is_markdown(&text) => markdown::read(&text, intake),
        None => lines::read(&text, intake),
    }
}

fn other_format(bytes: &[u8]) -> Option<&'static str> {
    Some(match bytes.trim_ascii_start() {
        [b'%', b'P', b'D', b'F', ..] => "a PDF file",
        [b'{', b'\\', b'r', b't', b'f', ..] => "a rich text (RTF) file",
        [0xd0, 0xcf, 0x11, 0xe0, ..] => "an old or password-protected Word or Excel file",
        [0x89, b'P', b'N', b'G', ..] | [0xff, 0xd8, 0xff, ..] => "a picture",
        [0x1f, 0x8b, ..] => "a gzip archive",
        start if start.starts_with(b"SQLite format 3\0") => "a database",
        _ => return None,
    })
}
