//! Word documents. Their headers, footers, notes and comments are other parts, and are never read.

use hashbrown::HashMap;
use quick_xml::events::BytesStart;

use super::archive::ZipParts;
use super::xml::{self, Node, attribute};
use crate::list::document::{Document, LineKind, Writer};
use crate::list::problem::Problem;

/// Word on the web gives its text the second name.
pub(in crate::list) const PARTS: [&str; 2] = ["word/document.xml", "word/document2.xml"];
/// What was deleted or has changed, tab stops, and the second copy of each text box.
const IGNORED: [&str; 9] = [
    "del",
    "moveFrom",
    "pPrChange",
    "rPrChange",
    "tcPrChange",
    "trPrChange",
    "tblPrChange",
    "tabs",
    "Fallback",
];

/// What a style, or a paragraph's own properties, say.
#[derive(Clone, Copy, Default)]
struct Style {
    kind: Option<LineKind>,
    is_bold: Option<bool>,
}

#[inline(never)]
pub(in crate::list) fn read(mut archive: ZipParts) -> Result<Document, Problem> {
    let styles = match archive.has("word/styles.xml") {
        true => styles(&archive.text("word/styles.xml")?)?,
        false => HashMap::new(),
    };
    let part = PARTS.into_iter().find(|part| archive.has(part)).unwrap_or_default();
    let mut writer = Writer::default();
    let (mut paragraph, mut is_bold, mut is_hidden) = (Style::default(), false, false);
    let (mut is_text, mut is_in_run) = (false, false);
    // The reading above some kanji, which comes before them.
    let (mut ruby, mut is_ruby) = (String::new(), false);
    xml::walk(&archive.text(part)?, &IGNORED, |node, _| {
        match node {
            Node::Open(name, element) => {
                let number = || attribute(element, "val").parse::<usize>().ok();
                let style = || styles.get(&*attribute(element, "val")).copied();
                is_text = name == "t";
                match name {
                    "p" => {
                        // A text box stands within a paragraph.
                        if writer.has_text() {
                            writer.end_line(paragraph.kind.unwrap_or_default());
                        }
                        (paragraph, is_in_run) = (Style::default(), false);
                    }
                    "pStyle" => {
                        let kind = || LineKind::of_style(&attribute(element, "val"));
                        paragraph =
                            style().unwrap_or_else(|| Style { kind: kind(), is_bold: None });
                    }
                    "r" => {
                        (is_bold, is_hidden, is_in_run) =
                            (paragraph.is_bold == Some(true), false, true)
                    }
                    "rStyle" => is_bold = style().and_then(|it| it.is_bold).unwrap_or(is_bold),
                    "b" => is_bold = is_on(element),
                    "vanish" | "strike" | "dstrike" if is_in_run => is_hidden |= is_on(element),
                    "tab" | "ptab" => writer.text("\t", false),
                    "noBreakHyphen" => writer.text("-", is_bold),
                    "sym" => {
                        let code = u32::from_str_radix(&attribute(element, "char"), 16).ok();
                        let sign = code.and_then(|code| char::from_u32(code | 0xf000));
                        writer.text(&String::from_iter(sign), false);
                    }
                    "br" | "cr" if writer.has_text() => {
                        writer.end_line(paragraph.kind.unwrap_or_default());
                        paragraph.kind.take_if(|kind| matches!(kind, LineKind::Item(_)));
                    }
                    "rt" => is_ruby = true,
                    "blip" | "imagedata" => writer.picture(),
                    "tbl" => writer.open_table(),
                    "tr" => writer.open_row(),
                    "tblHeader" => writer.mark_header(is_on(element)),
                    "gridBefore" => writer.skip_columns(number().unwrap_or(0)),
                    "tc" => writer.open_cell(),
                    "gridSpan" => writer.span(number(), None),
                    "vMerge" if attribute(element, "val") != "restart" => writer.continue_cell(),
                    _ => paragraph.take(name, element),
                }
            }
            Node::Text(text) if is_text && is_ruby => ruby += text,
            Node::Text(text) if is_text && !is_hidden => writer.text(text, is_bold),
            Node::Text(_) => {}
            Node::Close(name) => {
                is_text = false;
                match name {
                    "p" => writer.end_line(paragraph.kind.take().unwrap_or_default()),
                    "r" => is_in_run = false,
                    "rt" => is_ruby = false,
                    "ruby" => writer.text(&format!("[{}]", std::mem::take(&mut ruby)), is_bold),
                    "tbl" => writer.close_table(),
                    _ => {}
                }
            }
        }
        writer.check()
    })?;
    writer.finish()
}

impl Style {
    /// Takes a property of a paragraph.
    fn take(&mut self, name: &str, element: &BytesStart) {
        if !matches!(name, "outlineLvl" | "numPr" | "ilvl" | "numId") {
            return;
        }
        let number = attribute(element, "val").parse::<usize>().ok();
        self.kind = match (name, number, self.kind) {
            ("outlineLvl", Some(level @ ..9), kind) if kind != Some(LineKind::Title) => {
                Some(LineKind::Heading(level + 1))
            }
            // A heading may have a number too.
            ("outlineLvl", ..) | (_, _, Some(LineKind::Heading(_) | LineKind::Title)) => self.kind,
            ("ilvl", Some(depth @ ..9), _) => Some(LineKind::Item(depth + 1)),
            ("numId", Some(0), _) => Some(LineKind::Plain),
            (_, _, kind) => kind.or(Some(LineKind::Item(1))),
        };
    }
}

fn is_on(element: &BytesStart) -> bool {
    !matches!(&*attribute(element, "val"), "0" | "false" | "off")
}

/// Each style, by its id.
fn styles(text: &str) -> Result<HashMap<String, Style>, Problem> {
    let mut styles = HashMap::new();
    let (mut id, mut style) = (String::new(), Style::default());
    xml::walk(text, &["latentStyles", "tblStylePr", "docDefaults"], |node, _| {
        match node {
            Node::Open("style", element) => {
                (id, style) = (attribute(element, "styleId").into(), Style::default());
            }
            Node::Open("name", element) => {
                style.kind = LineKind::of_style(&attribute(element, "val"))
            }
            Node::Open("basedOn", element) => {
                let base: Style =
                    styles.get(&*attribute(element, "val")).copied().unwrap_or_default();
                style = Style { kind: style.kind.or(base.kind), ..base };
            }
            Node::Open("b", element) => style.is_bold = Some(is_on(element)),
            Node::Open(name, element) => style.take(name, element),
            Node::Close("style") => drop(styles.insert(std::mem::take(&mut id), style)),
            _ => {}
        }
        Ok(())
    })?;
    Ok(styles)
}
