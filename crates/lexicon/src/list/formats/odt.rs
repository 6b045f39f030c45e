//! OpenDocument texts and presentations.

use hashbrown::HashMap;

use super::slides::{Shape, ShapeKind, Slides};
use super::xml::{self, Node, attribute};
use crate::list::document::{Document, LineKind, Writer};
use crate::list::problem::Problem;

/// What was deleted, comments, notes, contents, descriptions of pictures, and a list's own numbers.
const IGNORED: [&str; 9] = [
    "tracked-changes",
    "annotation",
    "note",
    "notes",
    "table-of-content",
    "title",
    "desc",
    "number",
    "covered-table-cell",
];

#[derive(Clone, Copy, Default)]
struct Style {
    kind: Option<LineKind>,
    is_bold: Option<bool>,
    is_hidden: bool,
}

#[inline(never)]
pub(super) fn read(content: &str, is_slides: bool) -> Result<Document, Problem> {
    let (mut writer, mut slides, mut shape) =
        (Writer::default(), Slides::default(), Shape::default());
    let (mut styles, mut defined) = (HashMap::<String, Style>::new(), String::new());
    // The paragraphs and spans that are open.
    let mut open = Vec::<Style>::new();
    let (mut depth, mut opens_item, mut is_header) = (0, false, false);
    xml::walk(content, &IGNORED, |node, _| {
        let Style { kind, is_bold, is_hidden } = open.last().copied().unwrap_or_default();
        match node {
            Node::Open("style", element) => {
                defined = attribute(element, "name").into();
                styles.insert(defined.clone(), built_in(&attribute(element, "parent-style-name")));
            }
            Node::Open("text-properties", element) => {
                let style = styles.entry_ref(&defined).or_default();
                let weight = attribute(element, "font-weight");
                let is_bold = weight == "bold" || weight.parse().is_ok_and(|it: u32| it > 500);
                style.is_bold = (!weight.is_empty()).then_some(is_bold).or(style.is_bold);
                style.is_hidden = attribute(element, "display") == "none"
                    || attribute(element, "text-line-through-style") == "solid";
            }
            Node::Close("style") => defined.clear(),
            Node::Open(name @ ("p" | "h" | "span"), element) => {
                let named = attribute(element, "style-name");
                let style = styles.get(&*named).copied().unwrap_or_else(|| built_in(&named));
                if name == "span" {
                    let is_hidden = is_hidden || style.is_hidden;
                    open.push(Style { kind, is_bold: style.is_bold.or(is_bold), is_hidden });
                    return Ok(());
                } else if writer.has_text() {
                    writer.end_line(kind.unwrap_or_default());
                }
                let level = attribute(element, "outline-level").parse().unwrap_or(1).clamp(1, 9);
                let heading = (name == "h").then_some(LineKind::Heading(level));
                let item = std::mem::take(&mut opens_item).then_some(LineKind::Item(depth));
                open.push(Style { kind: style.kind.or(heading).or(item), ..style });
            }
            Node::Close(name @ ("p" | "h" | "span")) => {
                open.pop();
                if name != "span" {
                    writer.end_line(kind.unwrap_or_default());
                }
            }
            Node::Text(text) if !open.is_empty() && !is_hidden => {
                writer.text(text, is_bold == Some(true));
            }
            Node::Open("s", element) => {
                let count = attribute(element, "c").parse().unwrap_or(1).min(4);
                writer.text(&" ".repeat(count), false);
            }
            Node::Open("tab", _) => writer.text("\t", false),
            Node::Open("line-break", _) => {
                writer.end_line(kind.unwrap_or_default());
                for style in &mut open {
                    style.kind.take_if(|kind| matches!(kind, LineKind::Item(_)));
                }
            }
            Node::Open("ruby-text", _) => writer.text("[", false),
            Node::Close("ruby-text") => writer.text("]", false),
            Node::Open("list", _) => depth += 1,
            Node::Close("list") => depth -= 1,
            Node::Open("list-item", _) => opens_item = true,
            // A table on a slide comes with a picture of itself.
            Node::Open("image", element)
                if !attribute(element, "href").contains("TablePreview") =>
            {
                writer.picture();
            }
            Node::Open("table", _) => writer.open_table(),
            Node::Close("table") => writer.close_table(),
            Node::Open("table-header-rows", _) => is_header = true,
            Node::Close("table-header-rows") => is_header = false,
            Node::Open("table-row", _) => {
                writer.open_row();
                writer.mark_header(is_header);
            }
            Node::Open("table-cell", element) => {
                let number = |name| attribute(element, name).parse().ok();
                writer.open_cell();
                let columns =
                    number("number-columns-spanned").or(number("number-columns-repeated"));
                writer.span(columns, number("number-rows-spanned"));
            }
            Node::Open("page", _) if is_slides => slides.open()?,
            Node::Open("frame" | "custom-shape", element) if is_slides => {
                // LibreOffice measures slides in centimetres, and PowerPoint in inches.
                let points = |name| {
                    let length = attribute(element, name);
                    let (number, unit) = length.split_at_checked(length.len().checked_sub(2)?)?;
                    let scale = if unit == "in" { 72.0 } else { 28.3 };
                    Some((number.parse::<f32>().ok()? * scale) as i32)
                };
                let kind = ShapeKind::named(&attribute(element, "class"));
                shape = Shape { kind, place: points("y").zip(points("x")), parts: Vec::new() };
            }
            Node::Close("frame" | "custom-shape") if is_slides => {
                slides.add(Shape { parts: writer.take_parts(), ..std::mem::take(&mut shape) });
            }
            _ => {}
        }
        writer.check()
    })?;
    let document = writer.finish()?;
    Ok(if is_slides { Document { parts: slides.parts(), ..document } } else { document })
}

fn built_in(name: &str) -> Style {
    let is_bold = ["Table_20_Heading", "Strong_20_Emphasis"].contains(&name).then_some(true);
    Style { kind: LineKind::of_style(name), is_bold, is_hidden: false }
}
