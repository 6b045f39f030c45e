//! What the XML formats share.

use std::borrow::Cow;

use quick_xml::escape::resolve_predefined_entity;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use crate::list::limits::excerpt;
use crate::list::problem::Problem;

const DEEPEST: usize = 100;

/// The name of the root element, if `text` is XML or HTML and not a list with a tag in it.
pub(in crate::list) fn root(text: &str) -> Option<String> {
    const OPENINGS: [&str; 5] = ["<?xml", "<!doctype", "<kvtml", "<html", "<table"];
    let start = String::from_iter(text.trim_start().chars().take(9)).to_lowercase();
    if !OPENINGS.iter().any(|opening| start.starts_with(opening)) {
        return None;
    }
    let mut reader = Reader::from_str(text);
    loop {
        match reader.read_event() {
            Ok(Event::Start(element) | Event::Empty(element)) => {
                return Some(element.name().0.to_lowercase());
            }
            Ok(Event::Eof) | Err(_) => return Some("?xml".into()),
            Ok(_) => {}
        }
    }
}

/// What is met in a document. Names come without their prefixes.
pub(super) enum Node<'a> {
    Open(&'a str, &'a BytesStart<'a>),
    Text(&'a str),
    Close(&'a str),
}

/// Shows `visit` each node, with the place in `text` where it starts, or where a closing one ends.
/// Elements that are `ignored` are passed over with all that is in them.
pub(super) fn walk(
    text: &str,
    ignored: &[&str],
    mut visit: impl FnMut(Node, usize) -> Result<(), Problem>,
) -> Result<(), Problem> {
    let mut reader = Reader::from_str(text);
    let (mut depth, mut ignored_from) = (0, None);
    loop {
        let place = (reader.buffer_position() as usize).min(text.len());
        let event = reader.read_event().map_err(|cause| {
            let line = memchr::memchr_iter(b'\n', &text.as_bytes()[..place]).count() + 1;
            Problem::BrokenXml { line, detail: excerpt(&cause.to_string(), 100) }
        })?;
        let end = reader.buffer_position() as usize;
        match &event {
            Event::Start(_) if depth == DEEPEST => return Err(Problem::DeepXml),
            Event::Start(element) => {
                let name = local(element.name().0);
                ignored_from = ignored_from.or(ignored.contains(&name).then_some(depth));
                depth += 1;
                if ignored_from.is_none() {
                    visit(Node::Open(name, element), place)?;
                }
            }
            Event::End(element) => {
                depth = depth.saturating_sub(1);
                match ignored_from {
                    Some(from) => ignored_from = (depth > from).then_some(from),
                    None => visit(Node::Close(local(element.name().0)), end)?,
                }
            }
            Event::Eof if depth > 0 => return Err(Problem::UnfinishedXml),
            Event::Eof => return Ok(()),
            _ if ignored_from.is_some() => {}
            Event::Empty(element) => {
                let name = local(element.name().0);
                visit(Node::Open(name, element), place)?;
                visit(Node::Close(name), end)?;
            }
            Event::Text(text) => visit(Node::Text(&text.xml10_content()), place)?,
            Event::CData(data) => visit(Node::Text(&data.xml10_content()), place)?,
            Event::GeneralRef(entity) => {
                let name = entity.xml10_content();
                match (resolve_predefined_entity(&name), entity.resolve_char_ref()) {
                    (Some(text), _) => visit(Node::Text(text), place)?,
                    (_, Ok(Some(c))) => visit(Node::Text(c.encode_utf8(&mut [0; 4])), place)?,
                    // One that HTML does not define either stays as it is written.
                    _ => visit(Node::Text(&super::html::text(&format!("&{name};"))), place)?,
                }
            }
            _ => {}
        }
    }
}

fn local(name: &str) -> &str {
    &name[name.bytes().position(|byte| byte == b':').map_or(0, |colon| colon + 1)..]
}

/// Whether an attribute is there and says yes.
pub(super) fn is_set(element: &BytesStart, name: &str) -> bool {
    matches!(&*attribute(element, name), "1" | "true")
}

/// The value of an attribute, whatever its prefix; empty if there is none.
pub(super) fn attribute<'a>(element: &'a BytesStart, name: &str) -> Cow<'a, str> {
    let mut attributes = element.attributes();
    let found = attributes
        .with_checks(false)
        .map_while(Result::ok)
        .find(|found| local(found.key.0) == name);
    found.and_then(|found| found.normalized_value(XmlVersion::Implicit1_0).ok()).unwrap_or_default()
}
