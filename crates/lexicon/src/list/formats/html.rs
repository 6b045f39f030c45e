//! HTML: the text that a field shows, and a page's tables.

use html5gum::emitters::callback::{CallbackEmitter, CallbackEvent};
use html5gum::{Span, Tokenizer};

use crate::list::document::{LineKind, Writer};
use crate::list::format::Format;
use crate::list::loader::Loader;
use crate::list::problem::Problem;

/// Tags that do not part the words around them.
const INLINE: &[&str] = &[
    "a", "b", "i", "u", "s", "em", "strong", "span", "font", "sub", "sup", "small", "big", "mark",
    "code", "ruby", "rb", "rt", "rp", "abbr", "bdi", "cite", "dfn", "ins", "kbd", "nobr", "q",
    "tt", "var", "wbr",
];
/// Tags whose content is not shown as text, or is a reading.
const UNSHOWN: &[&str] = &["style", "script", "title", "rt", "rp"];

fn is_in(names: &[&str], name: &[u8]) -> bool {
    names.iter().any(|own| own.as_bytes() == name)
}

/// Whether `line` is nothing but markup, as `<div>` and `<p>Hello</p>` are and `<b>cat</b>` is not.
pub(in crate::list) fn is_block(line: &str) -> bool {
    let Some(tag) = line.trim().strip_prefix('<').filter(|tag| tag.ends_with('>')) else {
        return false;
    };
    let name = tag.trim_start_matches('/').split(|c: char| !c.is_ascii_alphanumeric()).next();
    name.is_some_and(|name| !name.is_empty() && !is_in(INLINE, name.as_bytes()))
}

/// `html` without its markup, with a line for each block. Of the back of a card, only what follows
/// the question is kept, and a card's own display of its tags is left out.
pub(in crate::list) fn text(html: &str) -> String {
    let (mut text, mut is_rule, mut is_tags) = (String::new(), false, false);
    walk(html, &mut |event| match event {
        Met::Open(name) | Met::Close(name) => {
            is_rule = name == b"hr";
            if !is_in(INLINE, name) {
                is_tags = false;
                text.push(if is_in(&["img", "td", "th"], name) { ' ' } else { '\n' });
            }
        }
        Met::Attribute(_, b"answer") if is_rule => text.clear(),
        Met::Attribute(b"class" | b"id", b"tags" | b"tag") => is_tags = true,
        Met::Text(more) if !is_tags => text += &String::from_utf8_lossy(more),
        _ => {}
    });
    text
}

/// The tables of a page, and the headings between them.
#[inline(never)]
pub(in crate::list) fn read(html: &str, loader: &mut Loader) -> Result<Format, Problem> {
    let (mut writer, mut tables, mut heading) = (Writer::default(), 0, None);
    // Whether each open tag that could say so is bold. Google Docs wraps all in a `b` that is not.
    let (mut weights, mut is_weighty, mut is_first_cell) = (Vec::new(), false, false);
    walk(html, &mut |event| match event {
        _ if writer.check().is_err() => {}
        Met::Open(name @ (b"b" | b"strong" | b"span")) => {
            weights.push(name != b"span" || weights.last() == Some(&true));
            is_weighty = true;
        }
        Met::Close(b"b" | b"strong" | b"span") => drop(weights.pop()),
        Met::Open(name) | Met::Close(name) => {
            is_weighty = false;
            if is_in(INLINE, name) || name.contains(&b':') {
                return;
            } else if writer.has_text() {
                writer.end_line(heading.map_or(LineKind::Plain, LineKind::Heading));
            }
            match event {
                Met::Open(&[b'h', level @ b'1'..=b'6']) => {
                    heading = Some(usize::from(level - b'0'))
                }
                Met::Close([b'h', b'1'..=b'6']) => heading = None,
                Met::Open(b"img") if writer.is_in_table() => writer.picture(),
                Met::Open(b"table") => {
                    writer.open_table();
                    tables += 1;
                }
                Met::Close(b"table") => writer.close_table(),
                Met::Open(b"tr") => {
                    writer.open_row();
                    is_first_cell = true;
                }
                Met::Open(b"td" | b"th") => {
                    writer.open_cell();
                    weights.clear();
                    if std::mem::take(&mut is_first_cell) || name == b"td" {
                        writer.mark_header(name == b"th");
                    }
                }
                _ => {}
            }
        }
        Met::Attribute(name, value) => {
            let value = String::from_utf8_lossy(value);
            match (name, weights.last_mut()) {
                (b"colspan", _) => writer.span(value.trim().parse().ok(), None),
                (b"rowspan", _) => writer.span(None, value.trim().parse().ok()),
                (b"style", Some(is_bold)) if is_weighty => {
                    if let Some((_, weight)) = value.split_once("font-weight:") {
                        *is_bold = weight.trim_start().starts_with(['b', '6', '7', '8', '9']);
                    }
                }
                _ => {}
            }
        }
        // The rest of a page is menus and prose.
        Met::Text(text)
            if writer.is_in_table() || heading.is_some() || weights.last() == Some(&true) =>
        {
            writer.text(&spaced(&String::from_utf8_lossy(text)), weights.last() == Some(&true));
        }
        Met::Text(_) => {}
    });
    if tables == 0 {
        return Err(Problem::NotAList { kind: "html" });
    }
    writer.finish()?.read(loader).map(|()| Format::HtmlTable)
}

/// `text` with one space for each run of them, as a browser shows it.
fn spaced(text: &str) -> String {
    let mut spaced = String::new();
    for c in text.chars().map(|c| if c.is_ascii_whitespace() { ' ' } else { c }) {
        spaced.extend((c != ' ' || !spaced.ends_with(' ')).then_some(c));
    }
    spaced
}

#[derive(Clone, Copy)]
enum Met<'a> {
    Open(&'a [u8]),
    /// A name and its value, in the tag that was last opened.
    Attribute(&'a [u8], &'a [u8]),
    Text(&'a [u8]),
    Close(&'a [u8]),
}

/// Shows `visit` each tag, and the text that is shown.
fn walk(html: &str, visit: &mut dyn FnMut(Met)) {
    let (mut is_shown, mut attribute) = (true, Vec::new());
    let mut emitter = CallbackEmitter::new(|event: CallbackEvent<'_>, _: Span<()>| {
        match event {
            CallbackEvent::OpenStartTag { name } => {
                is_shown = !is_in(UNSHOWN, name);
                visit(Met::Open(name));
            }
            CallbackEvent::EndTag { name } => {
                is_shown = true;
                visit(Met::Close(name));
            }
            CallbackEvent::AttributeName { name } => name.clone_into(&mut attribute),
            CallbackEvent::AttributeValue { value } => visit(Met::Attribute(&attribute, value)),
            CallbackEvent::String { value } if is_shown => visit(Met::Text(value)),
            _ => {}
        }
        None::<()>
    });
    emitter.naively_switch_states(true);
    Tokenizer::new_with_emitter(html, emitter).for_each(drop);
}
