//! Just enough of SQLite's file format to go through the rows of a table.
//!
//! The libraries for it compile C. See <https://www.sqlite.org/fileformat2.html>.

use std::borrow::Cow;

use text::t;

use crate::list::problem::Problem;

const SIGNATURE: &[u8] = b"SQLite format 3\0";
/// No table of Anki's has more.
const MOST_COLUMNS: usize = 20;

pub(super) struct Database<'a> {
    bytes: &'a [u8],
    page_size: usize,
    /// The part of a page that is not reserved.
    usable: usize,
}

/// A row of a table.
pub(super) struct Tuple<'a> {
    /// Its integer key, which is not among its columns; 0 in a table without one.
    pub(super) id: u64,
    payload: Cow<'a, [u8]>,
}

impl Tuple<'_> {
    /// The type and the bytes of a column.
    fn column(&self, wanted: usize) -> Option<(u64, &[u8])> {
        let mut header = &*self.payload;
        let mut at = usize::try_from(varint(&mut header)?).ok()?;
        for column in 0..MOST_COLUMNS {
            let kind = varint(&mut header)?;
            let size = match kind {
                0..12 => [0, 1, 2, 3, 4, 6, 8, 8, 0, 0, 0, 0][kind as usize],
                _ => usize::try_from((kind - 12) / 2).ok()?,
            };
            let end = at.checked_add(size)?;
            if column == wanted {
                return Some((kind, self.payload.get(at..end)?));
            }
            at = end;
        }
        None
    }

    pub(super) fn number(&self, column: usize) -> u64 {
        match self.column(column) {
            Some((9, _)) => 1,
            Some((1..=6, bytes)) => big_endian(bytes),
            _ => 0,
        }
    }

    pub(super) fn text(&self, column: usize) -> Result<&str, Problem> {
        let text = self.column(column).and_then(|(_, bytes)| str::from_utf8(bytes).ok());
        text.ok_or_else(|| Problem::damaged(t!(list_damage_row)))
    }
}

impl<'a> Database<'a> {
    pub(super) fn open(bytes: &'a [u8]) -> Result<Self, Problem> {
        let header = bytes.get(..100).filter(|header| header.starts_with(SIGNATURE));
        let header = header.ok_or_else(|| Problem::damaged(t!(list_damage_no_database)))?;
        let page_size = match big_endian(&header[16..18]) as usize {
            1 => 1 << 16,
            size => size.max(512),
        };
        Ok(Self { bytes, page_size, usable: page_size - usize::from(header[20]) })
    }

    /// Shows `visit` each row of `table` in the order of its key. Tells whether there is one.
    pub(super) fn scan(
        &self,
        table: &str,
        visit: impl FnMut(Tuple<'a>) -> Result<(), Problem>,
    ) -> Result<bool, Problem> {
        let mut root = None;
        self.walk(1, |row| {
            if row.text(0)? == "table" && row.text(1)? == table {
                root = Some(row.number(3));
            }
            Ok(())
        })?;
        root.map_or(Ok(false), |root| self.walk(root, visit).map(|()| true))
    }

    fn walk(
        &self,
        root: u64,
        mut visit: impl FnMut(Tuple<'a>) -> Result<(), Problem>,
    ) -> Result<(), Problem> {
        // A sound tree uses no byte twice. So one that runs out of bytes has a loop, or shares cells.
        let mut unspent = self.bytes.len();
        let (mut pages, mut rows) = (vec![root], Vec::new());
        while let Some(number) = pages.pop() {
            self.read_page(number, &mut unspent, &mut pages, &mut rows)
                .ok_or_else(|| Problem::damaged(t!(list_damage_pages)))?;
            rows.drain(..).try_for_each(&mut visit)?;
        }
        Ok(())
    }

    fn page(&self, number: u64) -> Option<&'a [u8]> {
        let start = usize::try_from(number.checked_sub(1)?).ok()?.checked_mul(self.page_size)?;
        self.bytes.get(start..)?.get(..self.usable)
    }

    /// Adds a page's children to `pages`, the first of them last, and its rows to `rows`.
    fn read_page(
        &self,
        number: u64,
        unspent: &mut usize,
        pages: &mut Vec<u64>,
        rows: &mut Vec<Tuple<'a>>,
    ) -> Option<()> {
        let page = self.page(number)?;
        let header = &page[if number == 1 { 100 } else { 0 }..];
        // A table without an integer key is stored as an index, which has rows in every page.
        let (is_leaf, is_index) = match header[0] {
            kind @ (2 | 5 | 10 | 13) => (kind >= 10, kind % 8 == 2),
            _ => return None,
        };
        let count = big_endian(&header[3..5]) as usize;
        let pointers = header.get(if is_leaf { 8 } else { 12 }..)?.get(..count * 2)?;
        *unspent = unspent.checked_sub(self.usable)?;
        let first_child = pages.len();
        let mut room = self.usable;
        for pointer in pointers.chunks(2) {
            let mut cell = page.get(big_endian(pointer) as usize..)?;
            let before = cell.len();
            if !is_leaf {
                pages.push(big_endian(cell.split_off(..4)?));
            }
            if is_leaf || is_index {
                let size = usize::try_from(varint(&mut cell)?).ok()?;
                let id = if is_index { 0 } else { varint(&mut cell)? };
                rows.push(Tuple { id, payload: self.payload(&mut cell, size, is_index, unspent)? });
            }
            room = room.checked_sub(before - cell.len() + 2)?;
        }
        pages.extend((!is_leaf).then(|| big_endian(&header[8..12])));
        pages[first_child..].reverse();
        Some(())
    }

    /// The `size` bytes that start in `cell` and may go on in a chain of overflow pages.
    fn payload(
        &self,
        cell: &mut &'a [u8],
        size: usize,
        is_index: bool,
        unspent: &mut usize,
    ) -> Option<Cow<'a, [u8]>> {
        let most = if is_index { (self.usable - 12) * 64 / 255 - 23 } else { self.usable - 35 };
        if size <= most {
            return cell.split_off(..size).map(Cow::Borrowed);
        }
        let least = (self.usable - 12) * 32 / 255 - 23;
        let local = Some(least + (size - least) % (self.usable - 4)).filter(|&local| local <= most);
        let mut payload = cell.split_off(..local.unwrap_or(least))?.to_vec();
        let mut next = cell.split_off(..4)?;
        while payload.len() < size {
            *unspent = unspent.checked_sub(self.usable)?;
            let (link, content) = self.page(big_endian(next))?.split_at(4);
            payload.extend(&content[..content.len().min(size - payload.len())]);
            next = link;
        }
        Some(payload.into())
    }
}

fn big_endian(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0, |number, &byte| number << 8 | u64::from(byte))
}

/// Takes a number of up to nine bytes from the front of `bytes`.
fn varint(bytes: &mut &[u8]) -> Option<u64> {
    let mut number = 0;
    for _ in 0..8 {
        let byte = *bytes.split_off_first()?;
        number = number << 7 | u64::from(byte & 0x7f);
        if byte < 0x80 {
            return Some(number);
        }
    }
    Some(number << 8 | u64::from(*bytes.split_off_first()?))
}
