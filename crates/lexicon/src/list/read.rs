//! Telling a file's format from its bytes.

use std::io::{Cursor, Read, Seek, SeekFrom};

use encoding_rs::UTF_8;

use super::decoding::decode_as;
use super::entries::List;
use super::format::Format;
use super::formats::archive::ZipParts;
use super::formats::{apkg, docx, html, json, kvtml, ods, pdf, pptx, xls, xlsx, xml};
use super::limits::{MOST_BYTES, excerpt};
use super::loader::Loader;
use super::plain_text::{directives, lines, markdown};
use super::problem::Problem;
use super::settings::ListSettings;

const ZIP: &[u8] = b"PK\x03\x04";

/// The list in `file`. A pipe will do, although it cannot seek.
pub fn read(mut file: impl Read + Seek, settings: &ListSettings) -> Result<List, Problem> {
    let length = file.seek(SeekFrom::End(0)).and_then(|end| file.rewind().map(|()| end));
    let length = length.unwrap_or(0);
    let mut loader = Loader::new(settings);
    let mut bytes = Vec::new();
    file.by_ref().take(ZIP.len() as u64).read_to_end(&mut bytes).map_err(Problem::unreadable)?;
    let format = if length > MOST_BYTES as u64 {
        // Only an Anki package may be this large, as its pictures and sounds are never read.
        let archive = (bytes == ZIP).then(|| ZipParts::open(&mut file)).transpose()?;
        let package = archive.filter(apkg::is_package).ok_or(Problem::TooLarge)?;
        apkg::read(package, &mut loader)?
    } else {
        bytes.reserve(length as usize);
        file.take(MOST_BYTES as u64).read_to_end(&mut bytes).map_err(Problem::unreadable)?;
        if bytes.len() > MOST_BYTES {
            return Err(Problem::TooLarge);
        }
        if bytes.starts_with(ZIP) {
            zipped(&bytes, &mut loader)?
        } else if bytes.starts_with(xls::SIGNATURE) {
            xls::read(&bytes, &mut loader)?
        } else if pdf::is_pdf(&bytes) {
            loader.builder.may_be_garbled = true;
            let (document, unread) = pdf::read(std::mem::take(&mut bytes))?;
            document.read(&mut loader)?;
            Format::Pdf(unread)
        } else {
            text(&bytes, &mut loader)?
        }
    };
    drop(bytes);
    loader.finish(format)
}

// Each reader hands its rows to the loader, and gives its format.

fn zipped(bytes: &[u8], loader: &mut Loader) -> Result<Format, Problem> {
    let mut file = Cursor::new(bytes);
    let archive = ZipParts::open(&mut file)?;
    if apkg::is_package(&archive) {
        apkg::read(archive, loader)
    } else if archive.has("xl/workbook.xml") {
        xlsx::read(archive, loader)
    } else if archive.has("content.xml") {
        ods::read(archive, loader)
    } else if docx::PARTS.iter().any(|part| archive.has(part)) {
        docx::read(archive)?.read(loader).map(|()| Format::Document("word"))
    } else if archive.has(pptx::PART) {
        pptx::read(archive)?.read(loader).map(|()| Format::Document("slides"))
    } else if ["Index/Document.iwa", "Index.zip", "buildVersionHistory.plist"]
        .iter()
        .any(|it| archive.has(it))
    {
        Err(Problem::OtherProgram { kind: "apple" })
    } else if archive.has("encrypted-package") {
        Err(Problem::NeedsPassword)
    } else {
        Err(Problem::NotAList { kind: "zip" })
    }
}

fn text(bytes: &[u8], loader: &mut Loader) -> Result<Format, Problem> {
    if let Some(kind) = other_format(bytes) {
        return Err(Problem::NotAList { kind });
    }
    let encoding = loader.settings.encoding.map_or(UTF_8, |given| given.0);
    // Zero bytes are valid UTF-8, but mean UTF-16 without its mark, or no text at all.
    let text = decode_as(encoding, bytes).filter(|it| memchr::memchr(0, it.as_bytes()).is_none());
    let text = text.ok_or(Problem::WrongEncoding { encoding: encoding.name() })?;
    if text.len() > MOST_BYTES {
        return Err(Problem::TooLargeDecoded);
    }
    let body = directives::uncommented(&text);
    match xml::root(&text).as_deref() {
        Some("kvtml") => kvtml::read(&text, loader),
        Some("html" | "table") => html::read(&text, loader),
        Some(root) => Err(Problem::OtherXml { root: excerpt(root, 24) }),
        None if json::is_json(body) => json::read(body, loader),
        None if lines::has_html_table(&text) => html::read(&text, loader),
        None if markdown::is_markdown(&text) => markdown::read(&text, loader),
        None => lines::read(&text, loader),
    }
}

/// The kind of a file that holds no list, as `list_not_a_list` knows it.
fn other_format(bytes: &[u8]) -> Option<&'static str> {
    Some(match bytes.trim_ascii_start() {
        [b'{', b'\\', b'r', b't', b'f', ..] => "rtf",
        [0x89, b'P', b'N', b'G', ..] | [0xff, 0xd8, 0xff, ..] => "picture",
        [0x1f, 0x8b, ..] => "gzip",
        start if start.starts_with(b"SQLite format 3\0") => "database",
        _ => return None,
    })
}
