//! Outlook's `.msg`: a compound file ([MS-CFB]) with a stream for each property of the message.
//!
//! A stream's sectors may lie anywhere, and some streams hold a cut or packed copy of the text, so
//! a search of the bytes as they are finds damaged codes.
//!
//! [MS-CFB]: https://learn.microsoft.com/openspecs/windows_protocols/ms-cfb/

use std::iter::successors;

const MAGIC: &[u8] = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1";
/// The properties that hold the text, its HTML and an attached file.
const WANTED: [&str; 3] = ["__substg1.0_1000", "__substg1.0_1013", "__substg1.0_3701"];
const HEADER: usize = 512;
const ENTRY: usize = 128;
const STREAM: u8 = 2;
/// A stream below this size lies in small sectors, inside the root's stream.
const SMALL_STREAM: usize = 4096;
const SMALL_SECTOR: usize = 64;

/// The texts and attachments of a message, and of any attached to it. `None` for another file.
pub(super) fn parts(file: &[u8]) -> Option<Vec<Vec<u8>>> {
    let header = file.get(..HEADER).filter(|header| header.starts_with(MAGIC))?;
    let size = 1 << Some(header[30]).filter(|shift| [9, 12].contains(shift))?;
    let mut large = Sectors { bytes: file.get(size..)?, size, next: Vec::new() };
    large.next = large.table(header);
    let directory = large.chain(number(header, 48), file.len());
    let root = directory.get(..ENTRY)?;
    let small = Sectors {
        bytes: &large.chain(number(root, 116), number(root, 120)),
        size: SMALL_SECTOR,
        next: numbers(&large.chain(number(header, 60), file.len())).collect(),
    };
    // Streams share no sector, so together they are no longer than the file.
    let (mut parts, mut room) = (Vec::new(), file.len());
    for entry in directory.chunks_exact(ENTRY).filter(|entry| entry[66] == STREAM) {
        let name = String::from_iter(entry[..64].iter().step_by(2).map(|&byte| char::from(byte)));
        if WANTED.iter().any(|wanted| name.starts_with(wanted)) {
            let length = number(entry, 120);
            let sectors = if length < SMALL_STREAM { &small } else { &large };
            let part = sectors.chain(number(entry, 116), length.min(room));
            room -= part.len();
            parts.push(part);
        }
    }
    (!parts.is_empty()).then_some(parts)
}

struct Sectors<'a> {
    bytes: &'a [u8],
    size: usize,
    /// For each sector, the one that follows it.
    next: Vec<usize>,
}

impl Sectors<'_> {
    fn get(&self, sector: usize) -> Option<&[u8]> {
        self.bytes.chunks(self.size).nth(sector)
    }

    /// At most `length` bytes, even if the chain goes round.
    fn chain(&self, first: usize, length: usize) -> Vec<u8> {
        let sectors = successors(Some(first), |&sector| self.next.get(sector).copied());
        sectors
            .map_while(|sector| self.get(sector))
            .flatten()
            .take(length.min(self.bytes.len()))
            .copied()
            .collect()
    }

    /// The header lists the table's first sectors, and leads to a chain of lists of the rest.
    fn table(&self, header: &[u8]) -> Vec<usize> {
        let (count, last) = (self.bytes.len() / self.size + 1, self.size - 4);
        let lists = successors(self.get(number(header, 68)), |list| self.get(number(list, last)));
        let lists = lists.take(count).filter_map(|list| list.get(..last));
        let places = [&header[76..]].into_iter().chain(lists).flat_map(numbers);
        places.map_while(|sector| self.get(sector)).flat_map(numbers).take(count).collect()
    }
}

fn numbers(bytes: &[u8]) -> impl Iterator<Item = usize> {
    bytes.as_chunks().0.iter().map(|&four| u32::from_le_bytes(four) as usize)
}

/// Past the end, it names no sector.
fn number(bytes: &[u8], at: usize) -> usize {
    bytes.get(at..).and_then(|rest| numbers(rest).next()).unwrap_or(usize::MAX)
}
