//! OpenDocument spreadsheets, whose cells hold their text as it is shown. Texts and presentations
//! come in the same archive, and are passed on.

use hashbrown::HashSet;
use quick_xml::events::BytesStart;

use super::archive::ZipParts;
use super::odt;
use super::workbook::{self, Worksheet};
use super::xml::{self, Node, attribute};
use crate::list::format::Format;
use crate::list::loader::Loader;
use crate::list::problem::Problem;
use crate::list::row::{MOST_CELLS, Row};

/// Comments and drawings have paragraphs too.
const IGNORED: [&str; 4] = ["annotation", "frame", "shapes", "custom-shape"];

pub(in crate::list) fn read(mut archive: ZipParts, loader: &mut Loader) -> Result<Format, Problem> {
    const MANIFEST: &str = "META-INF/manifest.xml";
    if archive.has(MANIFEST) && archive.text(MANIFEST)?.contains(":encryption-data") {
        return Err(Problem::NeedsPassword);
    }
    let content = archive.text("content.xml")?;
    let body = content.split_once("<office:body>").map_or("", |(_, body)| body.trim_start());
    let is_slides = body.starts_with("<office:presentation");
    if is_slides || body.starts_with("<office:text") {
        odt::read(&content, is_slides)?.read(loader)?;
        return Ok(Format::Document(if is_slides { "slides" } else { "open" }));
    }
    loader.builder.pictures += archive.count_in("Pictures/");
    let (mut sheets, mut start) = (Vec::<Worksheet<&str>>::new(), 0);
    let (mut style, mut hiding_styles) = (String::new(), HashSet::new());
    xml::walk(&content, &IGNORED, |node, place| {
        match (node, sheets.last_mut()) {
            (Node::Open("style", element), _) => style = attribute(element, "name").into(),
            (Node::Open("table-properties", element), _)
                if attribute(element, "display") == "false" =>
            {
                hiding_styles.insert(std::mem::take(&mut style));
            }
            (Node::Open("table", element), _) => {
                let is_hidden = hiding_styles.contains(&*attribute(element, "style-name"));
                let name = attribute(element, "name").into();
                workbook::add(&mut sheets, Worksheet { name, is_hidden, ..Worksheet::default() })?;
                start = place;
            }
            (Node::Text(text), Some(sheet)) if sheet.content.is_empty() => {
                sheet.is_filled |= !text.trim().is_empty()
            }
            (Node::Close("table"), Some(sheet)) if sheet.content.is_empty() => {
                sheet.content = &content[start..place]
            }
            _ => {}
        }
        Ok(())
    })?;
    workbook::read(&sheets, loader, |table, loader| rows(table, loader))
}

fn rows(table: &str, loader: &mut Loader) -> Result<(), Problem> {
    let (mut row, mut text) = (Row::default(), String::new());
    let (mut line, mut column, mut row_repeats, mut cell_repeats) = (1_u32, 0_u32, 1, 1);
    xml::walk(table, &IGNORED, |node, _| {
        match node {
            Node::Open("table-row", element) => {
                row.start(line);
                (column, row_repeats) = (0, repeats(element, "number-rows-repeated"));
            }
            Node::Open("table-cell" | "covered-table-cell", element) => {
                cell_repeats = repeats(element, "number-columns-repeated");
                text.clear();
            }
            Node::Open("p" | "line-break", _) => text.push('\n'),
            Node::Open("s" | "tab", _) => text.push(' '),
            Node::Text(more) => text += more,
            Node::Close("table-cell" | "covered-table-cell") => {
                let (cell, end) = (text.trim(), column.saturating_add(cell_repeats).min(1 << 30));
                let room = if cell.is_empty() { 0 } else { MOST_CELLS - row.filled() };
                (column..end).take(room).for_each(|at| row.push(at as usize, cell));
                column = end;
                text.clear();
            }
            Node::Close("table-row") => {
                // The copies of a row add nothing to a list.
                line = line.saturating_add(row_repeats);
                row.last_line = line - 1;
                workbook::hand_in(&mut row, loader)?;
                row.start(line);
            }
            _ => {}
        }
        Ok(())
    })
}

fn repeats(element: &BytesStart, name: &str) -> u32 {
    attribute(element, name)
        .parse::<u64>()
        .map_or(1, |count| count.clamp(1, u32::MAX.into()) as u32)
}
