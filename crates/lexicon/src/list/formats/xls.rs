//! Office's files from before 2007, of which Excel's are read: a stream of records in a container.

use std::io::{Cursor, Read};

use text::t;

use super::guard::guarded;
use super::numbers::NumberStyles;
use super::workbook::{self, Worksheet};
use crate::list::format::Format;
use crate::list::limits::MOST_BYTES;
use crate::list::loader::Loader;
use crate::list::problem::Problem;
use crate::list::row::Row;

pub(in crate::list) const SIGNATURE: &[u8] = b"\xd0\xcf\x11\xe0";

const BEGIN: u16 = 0x809;
const END: u16 = 0x0a;
const CONTINUE: u16 = 0x3c;
const PASSWORD: u16 = 0x2f;
const DATE_SYSTEM: u16 = 0x22;
const SHEET: u16 = 0x85;
const STRINGS: u16 = 0xfc;
const FORMAT: u16 = 0x41e;
const STYLE: u16 = 0xe0;
const SHARED_TEXT: u16 = 0xfd;
const TEXT: u16 = 0x204;
const RICH_TEXT: u16 = 0xd6;
const NUMBER: u16 = 0x203;
const SHORT_NUMBER: u16 = 0x27e;
const SHORT_NUMBERS: u16 = 0xbd;
const TRUTH: u16 = 0x205;
const FORMULA: u16 = 0x06;
const FORMULA_TEXT: u16 = 0x207;
/// Excel 97 and all later ones.
const VERSION: u16 = 0x600;

enum Value {
    Shared(usize),
    Text(Box<str>),
    /// With its style.
    Number(f64, u16),
}

/// A row, a column, and what stands there.
type SheetCell = (u16, u16, Value);

#[derive(Default)]
struct Book {
    sheets: Vec<Worksheet<Vec<SheetCell>>>,
    /// Where in the stream each sheet begins.
    starts: Vec<usize>,
    strings: Vec<Box<str>>,
    styles: NumberStyles,
    /// The cell of a formula whose text is in the next record.
    formula: (u16, u16),
}

#[inline(never)]
pub(in crate::list) fn read(bytes: &[u8], loader: &mut Loader) -> Result<Format, Problem> {
    let bytes = bytes.to_vec();
    let book = Book::read(&guarded(move || workbook_in(&bytes))?)?;
    workbook::read(&book.sheets, loader, |cells, loader| {
        let mut row = Row::default();
        for cells in cells.chunk_by(|one, next| one.0 == next.0) {
            row.start(u32::from(cells[0].0) + 1);
            for (_, column, value) in cells {
                let column = usize::from(*column);
                match value {
                    Value::Shared(at) => {
                        row.push(column, book.strings.get(*at).ok_or_else(workbook::lost_text)?);
                    }
                    Value::Text(text) => row.push(column, text),
                    Value::Number(number, style) => {
                        row.push(column, &book.styles.shown(*number, Some((*style).into())));
                    }
                }
            }
            workbook::hand_in(&mut row, loader)?;
        }
        Ok(())
    })
}

fn workbook_in(bytes: &[u8]) -> Result<Vec<u8>, Problem> {
    let mut file = cfb::CompoundFile::open(Cursor::new(bytes)).map_err(Problem::damaged)?;
    // A new file with a password is wrapped in an old container.
    if file.is_stream("EncryptedPackage") {
        return Err(Problem::NeedsPassword);
    } else if !file.is_stream("Workbook") {
        let kinds = [("WordDocument", "doc"), ("PowerPoint Document", "ppt")];
        let kind = kinds.into_iter().find(|(stream, _)| file.is_stream(stream));
        return Err(Problem::OtherProgram { kind: kind.map_or("office", |(_, kind)| kind) });
    }
    let (stream, mut records) =
        (file.open_stream("Workbook").map_err(Problem::damaged)?, Vec::new());
    stream.take(MOST_BYTES as u64).read_to_end(&mut records).map_err(Problem::damaged)?;
    Ok(records)
}

impl Book {
    fn read(stream: &[u8]) -> Result<Self, Problem> {
        let broken = || Problem::damaged(t!(list_damage_records));
        let (mut book, mut rest) =
            (Self { styles: NumberStyles::built_in(), ..Self::default() }, stream);
        // A chart within a sheet has a beginning and an end of its own.
        let (mut sheet, mut depth) = (None, 0_usize);
        while depth > 0 || rest.starts_with(&BEGIN.to_le_bytes()) {
            let start = stream.len() - rest.len();
            let (kind, mut fields) = Fields::next(&mut rest).ok_or_else(broken)?;
            match (kind, depth) {
                (PASSWORD, _) => return Err(Problem::NeedsPassword),
                (BEGIN, 0) if start == 0 && fields.u16() != Some(VERSION) => {
                    return Err(Problem::OtherProgram { kind: "office" });
                }
                (BEGIN, 0) => (sheet, depth) = (book.starts.iter().position(|&it| it == start), 1),
                (BEGIN, _) => depth += 1,
                (END, _) => depth = depth.saturating_sub(1),
                (_, 1) => match sheet {
                    Some(sheet) => book.take_cell(kind, &mut fields, sheet),
                    None => book.take_shared(kind, &mut fields),
                }
                .ok_or_else(broken)?,
                _ => {}
            }
            Problem::check_blocks(book.sheets.len())?;
        }
        for sheet in &mut book.sheets {
            sheet.content.sort_by_key(|&(row, column, _)| (row, column));
            sheet.is_filled = !sheet.content.is_empty();
        }
        Ok(book)
    }

    fn take_shared(&mut self, kind: u16, fields: &mut Fields) -> Option<()> {
        match kind {
            DATE_SYSTEM if fields.u16()? == 1 => self.styles.count_from_1904(),
            SHEET => {
                self.starts.push(u32::from_le_bytes(fields.bytes()?) as usize);
                let [state, _, length] = fields.bytes()?;
                let (name, is_hidden) = (fields.text(length.into())?, state & 3 != 0);
                self.sheets.push(Worksheet { name, is_hidden, ..Worksheet::default() });
            }
            STRINGS => {
                fields.bytes::<8>()?;
                while let Some(text) = fields.counted_text() {
                    self.strings.push(text);
                }
            }
            FORMAT => self.styles.add_format(fields.u16()?.into(), &fields.counted_text()?),
            STYLE => self.styles.add_style(fields.u16().and(fields.u16())?.into()),
            _ => {}
        }
        Some(())
    }

    fn take_cell(&mut self, kind: u16, fields: &mut Fields, sheet: usize) -> Option<()> {
        let cells = &mut self.sheets.get_mut(sheet)?.content;
        if kind == FORMULA_TEXT {
            cells.push((self.formula.0, self.formula.1, Value::Text(fields.counted_text()?)));
        }
        if ![SHARED_TEXT, TEXT, RICH_TEXT, NUMBER, SHORT_NUMBER, SHORT_NUMBERS, TRUTH, FORMULA]
            .contains(&kind)
        {
            return Some(());
        }
        let (row, mut column, mut style) = (fields.u16()?, fields.u16()?, fields.u16()?);
        let truth = |is_true: u8| Value::Text(if is_true == 0 { "FALSE" } else { "TRUE" }.into());
        let value = match kind {
            SHARED_TEXT => Value::Shared(u32::from_le_bytes(fields.bytes()?) as usize),
            TEXT | RICH_TEXT => Value::Text(fields.counted_text()?),
            TRUTH => match fields.bytes()? {
                [value, 0] => truth(value),
                _ => return Some(()),
            },
            NUMBER | FORMULA => match fields.bytes::<8>()? {
                [1, _, value, .., 0xff, 0xff] => truth(value),
                [.., 0xff, 0xff] => {
                    self.formula = (row, column);
                    return Some(());
                }
                number => Value::Number(f64::from_le_bytes(number), style),
            },
            _ => {
                while let Some(number) = fields.bytes() {
                    cells.push((row, column, Value::Number(short_number(number), style)));
                    (column, style) = (column.saturating_add(1), fields.u16().unwrap_or(0));
                }
                return Some(());
            }
        };
        cells.push((row, column, value));
        Some(())
    }
}

/// Thirty bits of a whole number or of a float, and a bit that says it is in hundredths.
fn short_number(bytes: [u8; 4]) -> f64 {
    let bits = u32::from_le_bytes(bytes);
    let number = match bits & 2 {
        0 => f64::from_bits(u64::from(bits & !3) << 32),
        _ => f64::from(bits.cast_signed() >> 2),
    };
    if bits & 1 == 0 { number } else { number / 100.0 }
}

/// What is left of a record, and the records that go on with it.
struct Fields<'a> {
    rest: &'a [u8],
    more: std::vec::IntoIter<&'a [u8]>,
}

impl<'a> Fields<'a> {
    /// Takes a record off the start of a `stream`, and gives its kind.
    fn next(stream: &mut &'a [u8]) -> Option<(u16, Self)> {
        let record = |stream: &mut &'a [u8]| {
            let (&[a, b, c, d], rest) = stream.split_first_chunk()?;
            let (own, rest) = rest.split_at_checked(u16::from_le_bytes([c, d]).into())?;
            *stream = rest;
            Some((u16::from_le_bytes([a, b]), own))
        };
        let ((kind, rest), mut more) = (record(stream)?, Vec::new());
        while stream.starts_with(&CONTINUE.to_le_bytes()) {
            more.push(record(stream)?.1);
        }
        Some((kind, Self { rest, more: more.into_iter() }))
    }

    fn byte(&mut self) -> Option<u8> {
        while self.rest.is_empty() {
            self.rest = self.more.next()?;
        }
        self.rest.split_off_first().copied()
    }

    fn bytes<const N: usize>(&mut self) -> Option<[u8; N]> {
        let mut bytes = [0; N];
        bytes.iter_mut().try_for_each(|byte| self.byte().map(|next| *byte = next))?;
        Some(bytes)
    }

    fn u16(&mut self) -> Option<u16> {
        self.bytes().map(u16::from_le_bytes)
    }

    fn counted_text(&mut self) -> Option<Box<str>> {
        let length = self.u16()?;
        self.text(length).map(String::into_boxed_str)
    }

    /// Its letters take one byte or two, which is said again wherever a record breaks it.
    fn text(&mut self, length: u16) -> Option<String> {
        let mut flags = self.byte()?;
        let runs = if flags & 8 == 0 { 0 } else { u64::from(self.u16()?) * 4 };
        let readings = if flags & 4 == 0 { 0 } else { u32::from_le_bytes(self.bytes()?) };
        let mut units = Vec::new();
        for _ in 0..length {
            if self.rest.is_empty() {
                flags = self.byte()?;
            }
            units.push(if flags & 1 == 0 { self.byte()?.into() } else { self.u16()? });
        }
        (0..runs + u64::from(readings)).try_for_each(|_| self.byte().map(drop))?;
        Some(String::from_utf16_lossy(&units))
    }
}
