//! What a file holds in a form that cannot be searched as it is.

use std::io::Cursor;

use data_encoding::BASE64;
use zip::ZipArchive;

/// Mail programs write lines of 64 to 76.
const SHORTEST_BASE64_LINE: usize = 40;

/// The parts of a saved e-mail that are in base 64, as attachments and accented text are.
pub(super) fn encoded_parts(mail: &[u8]) -> Vec<Vec<u8>> {
    let (mut parts, mut part) = (Vec::new(), Vec::new());
    for line in mail.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii).chain([&b""[..]]) {
        let shortest = if part.is_empty() { SHORTEST_BASE64_LINE } else { 1 };
        match (line.len() >= shortest).then(|| BASE64.decode(line)) {
            Some(Ok(bytes)) => part.extend(bytes),
            _ => parts.extend((!part.is_empty()).then(|| std::mem::take(&mut part))),
        }
    }
    parts
}

/// A zip, which documents and workbooks also are.
pub(super) fn open_zip(bytes: &[u8]) -> Option<ZipArchive<Cursor<&[u8]>>> {
    bytes.starts_with(b"PK\x03\x04").then(|| ZipArchive::new(Cursor::new(bytes)).ok())?
}
