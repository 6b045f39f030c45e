//! OpenDocument spreadsheets.
//!
//! calamine lays an ods sheet out as a full grid, which one stray cell can make gigabytes large.

use quick_xml::events::{BytesStart, Event};

use super::workbook::{Sheets, broken};
use super::{Problem, xml};

pub(super) fn read(content: &str) -> Result<Sheets, Problem> {
    let mut reader = xml::reader(content);
    let mut sheets = Sheets::default();
    let mut is_spreadsheet = false;
    let (mut row, mut column) = (0_usize, 0_usize);
    let (mut row_repeats, mut cell_repeats) = (1, 1);
    // The filled cells of the row so far: first column, repeats and text.
    let mut cells: Vec<(usize, usize, String)> = Vec::new();
    let mut text = String::new();
    loop {
        match reader.read_event().map_err(broken)? {
            Event::Start(element) => match element.name().0 {
                "office:spreadsheet" => is_spreadsheet = true,
                "office:text" | "office:presentation" => {
                    return Err(Problem::not_a_list("an OpenDocument text or presentation"));
                }
                "table:table" => {
                    sheets.begin(xml::attribute(&element, "table:name").unwrap_or_default(), false);
                    row = 0;
                }
                "table:table-row" => {
                    (column, row_repeats) = (0, repeats(&element, "table:number-rows-repeated"))
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    cell_repeats = repeats(&element, "table:number-columns-repeated");
                    text.clear();
                }
                "text:p" | "text:s" | "text:tab" | "text:line-break" => text.push(' '),
                "office:annotation" | "draw:frame" => {
                    reader.read_to_end(element.name()).map_err(broken)?;
                }
                _ => {}
            },
            Event::End(element) => match element.name().0 {
                "table:table-cell" | "table:covered-table-cell" => {
                    text = guesswork_prose::clean(&text);
                    if !text.is_empty() {
                        cells.push((column, cell_repeats, std::mem::take(&mut text)));
                    }
                    column = column.saturating_add(cell_repeats);
                }
                "table:table-row" => {
                    let next = row.saturating_add(row_repeats);
                    for row in (row..next).take_while(|_| !cells.is_empty()) {
                        for (first, repeats, text) in &cells {
                            (*first..first.saturating_add(*repeats))
                                .try_for_each(|column| sheets.put((row, column), text))?;
                        }
                    }
                    row = next;
                    cells.clear();
                }
                "office:spreadsheet" => return Ok(sheets),
                _ => {}
            },
            Event::Eof if is_spreadsheet => return Err(broken("it breaks off before the end")),
            Event::Eof => {
                return Err(Problem::not_a_list("an OpenDocument file with no spreadsheet in it"));
            }
            other => text += &xml::characters(&other),
        }
    }
}

fn repeats(element: &BytesStart, attribute: &str) -> usize {
    xml::attribute(element, attribute).and_then(|count| count.parse().ok()).unwrap_or(1).max(1)
}
