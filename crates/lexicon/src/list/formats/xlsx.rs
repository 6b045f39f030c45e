//! Excel workbooks, with numbers, dates and times as they are shown.

use std::borrow::Cow;

use hashbrown::HashMap;

use super::archive::{Link, ZipParts};
use super::numbers::NumberStyles;
use super::workbook::{self, Worksheet};
use super::xml::{self, Node, attribute};
use crate::list::format::Format;
use crate::list::loader::Loader;
use crate::list::problem::Problem;
use crate::list::row::Row;

/// Formulas, and the readings that Japanese Excel keeps beside a text.
const IGNORED: [&str; 3] = ["f", "rPh", "extLst"];

/// What the sheets of a workbook share.
#[derive(Default)]
struct SharedParts {
    strings: String,
    /// Where each string ends.
    ends: Vec<u32>,
    styles: NumberStyles,
}

pub(in crate::list) fn read(mut archive: ZipParts, loader: &mut Loader) -> Result<Format, Problem> {
    let mut shared = SharedParts::default();
    let mut parts = HashMap::new();
    for Link { id, kind, path } in archive.links("xl", "workbook.xml")? {
        match kind.as_str() {
            "worksheet" => drop(parts.insert(id, path)),
            _ if !archive.has(&path) => {}
            "sharedStrings" if shared.ends.is_empty() => {
                shared.read_strings(&archive.text(&path)?)?
            }
            "styles" if shared.styles.is_empty() => shared.read_styles(&archive.text(&path)?)?,
            _ => {}
        }
    }
    let mut sheets = Vec::new();
    xml::walk(&archive.text("xl/workbook.xml")?, &[], |node, _| {
        match node {
            Node::Open("workbookPr", element) if xml::is_set(element, "date1904") => {
                shared.styles.count_from_1904();
            }
            Node::Open("sheet", element) => {
                // A chart has a sheet of its own, but no cells.
                let part = parts.get(&*attribute(element, "id"));
                let xml = part.map(|path| archive.text(path)).transpose()?.unwrap_or_default();
                let sheet = Worksheet {
                    name: unescaped(&attribute(element, "name")).into(),
                    is_hidden: matches!(&*attribute(element, "state"), "hidden" | "veryHidden"),
                    is_filled: ["</v>", "</t>", ":v>", ":t>"].iter().any(|end| xml.contains(end)),
                    content: xml,
                };
                workbook::add(&mut sheets, sheet)?;
            }
            _ => {}
        }
        Ok(())
    })?;
    loader.builder.pictures += archive.count_in("xl/media/");
    workbook::read(&sheets, loader, |sheet, loader| shared.rows(sheet, loader))
}

impl SharedParts {
    fn read_strings(&mut self, text: &str) -> Result<(), Problem> {
        let (mut string, mut is_text) = (String::new(), false);
        xml::walk(text, &IGNORED, |node, _| {
            match node {
                Node::Open(name, _) => is_text = name == "t",
                Node::Text(text) if is_text => string += text,
                Node::Close("si") => {
                    self.strings += unescaped(&std::mem::take(&mut string)).trim();
                    self.ends.push(self.strings.len() as u32);
                }
                _ => is_text = false,
            }
            Ok(())
        })
    }

    fn read_styles(&mut self, text: &str) -> Result<(), Problem> {
        self.styles = NumberStyles::built_in();
        xml::walk(text, &["cellStyleXfs", "dxfs"], |node, _| {
            let Node::Open(name, element) = node else { return Ok(()) };
            let id = || attribute(element, "numFmtId").parse().unwrap_or(0);
            match name {
                "numFmt" => self.styles.add_format(id(), &attribute(element, "formatCode")),
                "xf" => self.styles.add_style(id()),
                _ => {}
            }
            Ok(())
        })
    }

    fn rows(&self, sheet: &str, loader: &mut Loader) -> Result<(), Problem> {
        let (mut row, mut line, mut column) = (Row::default(), 0_u32, 0_usize);
        let (mut value, mut is_value) = (String::new(), false);
        let (mut kind, mut style) = (String::new(), None);
        xml::walk(sheet, &IGNORED, |node, _| {
            match node {
                Node::Open("row", element) => {
                    (line, column) =
                        (attribute(element, "r").parse().unwrap_or(line.saturating_add(1)), 0);
                }
                Node::Open("c", element) => {
                    (column, line) =
                        position(&attribute(element, "r")).unwrap_or((column + 1, line));
                    kind.replace_range(.., &attribute(element, "t"));
                    style = attribute(element, "s").parse::<usize>().ok();
                    value.clear();
                }
                Node::Open(name, _) => is_value = matches!(name, "v" | "t"),
                Node::Text(text) if is_value => value += text,
                Node::Close("c") if !value.is_empty() => {
                    if line != row.line {
                        workbook::hand_in(&mut row, loader)?;
                        row.start(line);
                    }
                    let at = column.saturating_sub(1);
                    match kind.as_str() {
                        "s" => row.push(at, self.string(&value).ok_or_else(workbook::lost_text)?),
                        "b" => row.push(at, if value == "0" { "FALSE" } else { "TRUE" }),
                        "e" => {}
                        "" | "n" => row.push(at, &self.number(&value, style)),
                        _ => row.push(at, &unescaped(&value)),
                    }
                    value.clear();
                }
                _ => is_value = false,
            }
            Ok(())
        })?;
        workbook::hand_in(&mut row, loader)
    }

    fn string(&self, number: &str) -> Option<&str> {
        let at: usize = number.trim().parse().ok()?;
        let end = *self.ends.get(at)?;
        let start = at.checked_sub(1).map_or(0, |before| self.ends[before]);
        Some(&self.strings[start as usize..end as usize])
    }

    fn number(&self, value: &str, style: Option<usize>) -> String {
        match value.trim().parse::<f64>() {
            Ok(number) if value.len() > 15 => self.styles.shown(number, style),
            Ok(number) => self.styles.formatted(number, style).unwrap_or_else(|| value.into()),
            Err(_) => value.into(),
        }
    }
}

/// Excel writes a character that XML cannot hold as `_xHHHH_`, and such a text's own `_` as `_x005F_`.
fn unescaped(text: &str) -> Cow<'_, str> {
    if !text.contains("_x") {
        return text.into();
    }
    let (mut units, mut rest) = (Vec::new(), text);
    while let Some((before, after)) = rest.split_once("_x") {
        units.extend(before.encode_utf16());
        let digits =
            after.get(..5).and_then(|it| it.strip_suffix('_')).filter(|it| !it.starts_with('+'));
        let unit = digits.and_then(|digits| u16::from_str_radix(digits, 16).ok());
        units.extend(unit.map_or_else(|| "_x".encode_utf16().collect(), |unit| vec![unit]));
        rest = &after[if unit.is_some() { 5 } else { 0 }..];
    }
    units.extend(rest.encode_utf16());
    String::from_utf16_lossy(&units).into()
}

/// The column and row, both from 1, of a cell such as `B7`.
fn position(name: &str) -> Option<(usize, u32)> {
    let (letters, digits) =
        name.split_at(name.bytes().take(3).take_while(u8::is_ascii_uppercase).count());
    let column =
        letters.bytes().fold(0, |column, letter| column * 26 + usize::from(letter - b'A') + 1);
    Some((column, digits.parse().ok()?))
}
