//! PowerPoint's slides, in the order in which they are shown. Hidden ones and notes are left out.

use hashbrown::HashMap;

use super::archive::ZipParts;
use super::slides::{Shape, ShapeKind, Slides};
use super::xml::{self, Node, attribute};
use crate::list::document::{Document, LineKind, Writer};
use crate::list::problem::Problem;

pub(in crate::list) const PART: &str = "ppt/presentation.xml";
const UNITS_IN_A_POINT: i64 = 12_700;

#[inline(never)]
pub(in crate::list) fn read(mut archive: ZipParts) -> Result<Document, Problem> {
    let links = archive.links("ppt", "presentation.xml")?;
    let paths = HashMap::<_, _>::from_iter(links.into_iter().map(|link| (link.id, link.path)));
    let (mut writer, mut slides) = (Writer::default(), Slides::default());
    xml::walk(&archive.text(PART)?, &["extLst"], |node, _| {
        let Node::Open("sldId", element) = node else { return Ok(()) };
        // It has two attributes called `id`. The one with a prefix names its part.
        let ids = element.attributes().map_while(Result::ok).filter(|it| it.key.0.ends_with(":id"));
        let Some(path) = ids.filter_map(|id| paths.get(&*id.value)).next() else { return Ok(()) };
        slides.open()?;
        slide(&archive.text(path)?, &mut writer, &mut slides)
    })?;
    Ok(Document { parts: slides.parts(), ..writer.finish()? })
}

fn slide(text: &str, writer: &mut Writer, slides: &mut Slides) -> Result<(), Problem> {
    let (mut shape, mut kind) = (Shape::default(), LineKind::Plain);
    let (mut is_shown, mut is_text, mut is_bold, mut is_struck) = (true, false, false, false);
    xml::walk(text, &["Fallback", "extLst", "timing", "lstStyle", "bg"], |node, _| {
        match node {
            Node::Open("sld", element) => {
                is_shown = !matches!(&*attribute(element, "show"), "0" | "false")
            }
            _ if !is_shown => {}
            Node::Open(name, element) => {
                let number = |name| attribute(element, name).parse::<usize>().ok();
                let is_on = |name| xml::is_set(element, name);
                let points = |name| {
                    i32::try_from(attribute(element, name).parse::<i64>().ok()? / UNITS_IN_A_POINT)
                        .ok()
                };
                is_text = name == "t";
                match name {
                    "sp" | "graphicFrame" => shape = Shape::default(),
                    "ph" => shape.kind = ShapeKind::named(&attribute(element, "type")),
                    "off" => shape.place = points("y").zip(points("x")),
                    "p" => kind = LineKind::Plain,
                    "pPr" if number("lvl") > Some(0) => kind = LineKind::Item(2),
                    "r" => (is_bold, is_struck) = (false, false),
                    "rPr" => {
                        is_bold = is_on("b");
                        is_struck =
                            matches!(&*attribute(element, "strike"), "sngStrike" | "dblStrike");
                    }
                    "br" => writer.end_line(kind),
                    "pic" => writer.picture(),
                    "tbl" => writer.open_table(),
                    "tr" => writer.open_row(),
                    "tc" if !is_on("hMerge") && !is_on("vMerge") => {
                        writer.open_cell();
                        writer.span(number("gridSpan"), number("rowSpan"));
                    }
                    _ => {}
                }
            }
            Node::Text(text) if is_text && !is_struck => writer.text(text, is_bold),
            Node::Text(_) => {}
            Node::Close("p") => writer.end_line(kind),
            Node::Close("tbl") => writer.close_table(),
            Node::Close("sp" | "graphicFrame") => {
                slides.add(Shape { parts: writer.take_parts(), ..std::mem::take(&mut shape) });
            }
            Node::Close(_) => is_text = false,
        }
        writer.check()
    })
}
