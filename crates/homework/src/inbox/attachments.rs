//! What a file holds in a form that cannot be searched as it is.

use std::io::{Cursor, Read};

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

/// The files of a zip, which documents and workbooks also are.
pub(super) struct Zipped<'a>(ZipArchive<Cursor<&'a [u8]>>);

impl<'a> Zipped<'a> {
    pub(super) fn open(bytes: &'a [u8]) -> Option<Self> {
        bytes
            .starts_with(b"PK\x03\x04")
            .then(|| ZipArchive::new(Cursor::new(bytes)).ok().map(Self))?
    }

    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    /// As much as can be read of a file, up to `most` bytes, whatever size it declares.
    pub(super) fn file(&mut self, index: usize, most: usize) -> Vec<u8> {
        let mut bytes = Vec::new();
        let _ = self.0.by_index(index).map(|file| file.take(most as u64).read_to_end(&mut bytes));
        bytes
    }
}
