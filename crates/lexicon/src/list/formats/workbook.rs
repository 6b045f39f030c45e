//! What workbooks share: the choice of sheets, and what is done with their rows.

use text::t;

use crate::list::format::Format;
use crate::list::limits::excerpt;
use crate::list::loader::Loader;
use crate::list::problem::Problem;
use crate::list::row::{Block, Origin, Row};
use crate::tidy;

/// One sheet of a workbook.
#[derive(Default)]
pub(super) struct Worksheet<T> {
    pub(super) name: String,
    pub(super) is_hidden: bool,
    pub(super) is_filled: bool,
    pub(super) content: T,
}

/// Reads with `rows` the sheets that the settings choose, or else the only one with anything in it.
pub(super) fn read<T>(
    sheets: &[Worksheet<T>],
    loader: &mut Loader,
    mut rows: impl FnMut(&T, &mut Loader) -> Result<(), Problem>,
) -> Result<Format, Problem> {
    let shown = || (0..sheets.len()).filter(|&at| !sheets[at].is_hidden);
    let in_use: Vec<_> = shown().filter(|&at| sheets[at].is_filled).collect();
    let name = |&at: &usize| excerpt(&sheets[at].name, 60);
    let names = || in_use.iter().map(name).collect();
    let mut chosen = Vec::new();
    for wanted in &loader.settings.sheets {
        let lower = tidy(wanted).to_lowercase();
        let named = sheets.iter().position(|sheet| tidy(&sheet.name).to_lowercase() == lower);
        match named.or_else(|| shown().nth(lower.parse::<usize>().ok()?.checked_sub(1)?)) {
            Some(at) => chosen.push(at),
            None if lower == "all" => chosen.extend(&in_use),
            None => return Err(Problem::NoSuchSheet { name: excerpt(wanted, 60), names: names() }),
        }
    }
    if chosen.is_empty() && in_use.len() > 1 {
        return Err(Problem::SeveralSheets { names: names() });
    }
    chosen.extend(in_use.first().filter(|_| chosen.is_empty()));
    chosen.sort_unstable();
    chosen.dedup();
    for at in &chosen {
        // The name of a workbook's only sheet is seldom more than "Sheet1".
        let section = if in_use.len() > 1 { name(at) } else { String::new() };
        loader.begin(Block { origin: Origin::Grid, header: None, section })?;
        rows(&sheets[*at].content, loader)?;
        loader.end_sheet()?;
    }
    Ok(Format::Workbook(chosen.iter().map(name).collect()))
}

/// Hands in a row of a sheet. A cell is never split, unless `--separator` asks for just that.
pub(super) fn hand_in(row: &mut Row, loader: &mut Loader) -> Result<(), Problem> {
    if row.filled() == 1 {
        let cell = row.first();
        if let Some(language) =
            cell.strip_prefix('#').and_then(|rest| rest.trim_start().strip_prefix("lang:"))
        {
            return loader.builder.declare_by_name(language, "");
        }
        if let Some(found) =
            loader.settings.separator.as_ref().and_then(|given| given.find_typed(cell, true))
        {
            *row = Row::of(row.line, [&cell[..found.start], &cell[found.end..]]);
        }
    }
    loader.row(row)
}

/// A cell refers to a shared text that the workbook does not have.
pub(super) fn lost_text() -> Problem {
    Problem::damaged(t!(list_damage_cell))
}

/// Adds a sheet to those that were found.
pub(super) fn add<T>(sheets: &mut Vec<Worksheet<T>>, sheet: Worksheet<T>) -> Result<(), Problem> {
    sheets.push(sheet);
    Problem::check_blocks(sheets.len())
}
