//! Workbooks, turned into tab-separated text in which a row keeps its number.

use std::fmt::Display;
use std::io::{self, Cursor, Read};

use calamine::{Data, Reader, SheetType, SheetVisible, Xlsx};
use zip::ZipArchive;

use super::{MOST_BYTES, Problem, ods};
use crate::tidy;

pub(super) struct Sheet {
    pub(super) name: String,
    pub(super) text: String,
    pub(super) hidden: bool,
}

/// Sheets being written cell by cell. An empty row or cell costs a byte, never a grid.
#[derive(Default)]
pub(super) struct Sheets {
    pub(super) all: Vec<Sheet>,
    /// The row and column that the last sheet's text has reached.
    at: (usize, usize),
    bytes: usize,
}

impl Sheets {
    pub(super) fn begin(&mut self, name: String, hidden: bool) {
        self.all.push(Sheet { name, text: String::new(), hidden });
        self.at = (0, 0);
    }

    /// Cells come in reading order.
    pub(super) fn put(
        &mut self,
        (row, column): (usize, usize),
        value: &str,
    ) -> Result<(), Problem> {
        let value = tidy(value);
        let Some(sheet) = self.all.last_mut().filter(|_| !value.is_empty()) else { return Ok(()) };
        if (row, column) < self.at {
            return Err(broken("its cells are out of order"));
        }
        let rows = row - self.at.0;
        let tabs = if rows > 0 { column } else { column - self.at.1 };
        self.bytes =
            self.bytes.saturating_add(rows).saturating_add(tabs).saturating_add(value.len());
        if self.bytes > MOST_BYTES {
            return Err(Problem::too_large(" once unpacked"));
        }
        sheet.text.extend(std::iter::repeat_n('\n', rows).chain(std::iter::repeat_n('\t', tabs)));
        match value.starts_with('"') {
            true => sheet.text += &format!("\"{}\"", value.replace('"', "\"\"")),
            false => sheet.text += &value,
        }
        self.at = (row, column);
        Ok(())
    }
}

pub(super) fn broken(cause: impl Display) -> Problem {
    format!("it is a broken workbook: {cause}").into()
}

/// The sheet that is `wanted`, or else the only one with anything in it.
pub(super) fn read(bytes: &[u8], wanted: Option<&str>) -> Result<Sheet, Problem> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(broken)?;
    check_unpacked_size(&mut archive)?;
    let has = |name| archive.index_for_name(name).is_some();
    let sheets = if has("xl/workbook.xml") {
        read_xlsx(bytes)?
    } else if has("content.xml") {
        ods::read(
            &io::read_to_string(archive.by_name("content.xml").map_err(broken)?).map_err(broken)?,
        )?
    } else if has("word/document.xml") {
        return Err(Problem::not_a_list("a Word document"));
    } else if has("collection.anki2") {
        return Err(
            "it is an Anki deck package. In Anki, export Notes in Plain Text instead".into()
        );
    } else {
        return Err(Problem::not_a_list("a zip archive with no xlsx or ods workbook in it"));
    };
    choose(sheets.all, wanted)
}

/// The sizes that an archive declares can be false, so this unpacks it, and keeps nothing.
fn check_unpacked_size(archive: &mut ZipArchive<Cursor<&[u8]>>) -> Result<(), Problem> {
    let mut room = MOST_BYTES as u64;
    for index in 0..archive.len() {
        let mut part = archive.by_index(index).map_err(broken)?.take(room + 1);
        let size = io::copy(&mut part, &mut io::sink()).map_err(broken)?;
        room = room.checked_sub(size).ok_or_else(|| Problem::too_large(" once unpacked"))?;
    }
    Ok(())
}

fn read_xlsx(bytes: &[u8]) -> Result<Sheets, Problem> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(broken)?;
    let mut sheets = Sheets::default();
    for sheet in workbook.sheets_metadata().to_vec() {
        sheets.begin(sheet.name.clone(), sheet.visible != SheetVisible::Visible);
        if sheet.typ != SheetType::WorkSheet {
            continue;
        }
        let mut cells = workbook.worksheet_cells_reader(&sheet.name).map_err(broken)?;
        while let Some(cell) = cells.next_cell().map_err(broken)? {
            let (row, column) = cell.get_position();
            let value = match Data::from(cell.get_value().clone()) {
                Data::Error(_) => continue,
                Data::DateTime(moment) if (1.0..3e6).contains(&moment.as_f64()) => {
                    let (year, month, day, ..) = moment.to_ymd_hms_milli();
                    format!("{year}-{month:02}-{day:02}")
                }
                other => other.to_string(),
            };
            sheets.put((row as usize, column as usize), &value)?;
        }
    }
    Ok(sheets)
}

fn choose(mut sheets: Vec<Sheet>, wanted: Option<&str>) -> Result<Sheet, Problem> {
    let in_use: Vec<_> =
        (0..sheets.len()).filter(|&at| !sheets[at].hidden && !sheets[at].text.is_empty()).collect();
    let chosen = match (wanted, in_use.as_slice()) {
        (None, []) => return Err("it has no usable entry".into()),
        (None, &[only]) => Some(only),
        (None, _) => None,
        (Some(name), _) => sheets
            .iter()
            .position(|sheet| sheet.name.to_lowercase() == name.to_lowercase())
            .or_else(|| name.parse::<usize>().ok()?.checked_sub(1).filter(|&at| at < sheets.len())),
    };
    if let Some(at) = chosen {
        return Ok(sheets.swap_remove(at));
    }
    let names: Vec<_> = in_use.iter().take(20).map(|&at| sheets[at].name.as_str()).collect();
    let cause =
        wanted.map_or("it has several sheets".into(), |name| format!("it has no sheet '{name}'"));
    Err(Problem {
        message: format!("{cause}. Choose with --sheet from: {}", names.join(", ")),
        settled_by: &[("--sheet", "Which sheet (name or number)?")],
        ..Problem::default()
    })
}
