//! What the XML formats share.

use std::borrow::Cow;

use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

/// The name of the root element, if `text` is XML or HTML and not a list with a tag in it.
pub(super) fn root(text: &str) -> Option<String> {
    let start: String = text.trim_start().chars().take(9).collect::<String>().to_lowercase();
    if !["<?xml", "<!doctype", "<kvtml", "<html"].iter().any(|opening| start.starts_with(opening)) {
        return None;
    }
    let mut reader = reader(text);
    loop {
        match reader.read_event() {
            Ok(Event::Start(element)) => return Some(element.name().0.to_lowercase()),
            Ok(Event::Eof) | Err(_) => return Some("?xml".into()),
            Ok(_) => {}
        }
    }
}

/// A reader that reports `<a/>` as a start and an end.
pub(super) fn reader(text: &str) -> Reader<&[u8]> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    reader
}

pub(super) fn attribute(element: &BytesStart, name: &str) -> Option<String> {
    let value =
        element.try_get_attribute(name).ok()??.normalized_value(XmlVersion::Implicit1_0).ok()?;
    Some(value.into_owned())
}

/// The characters that an event stands for. An entity that XML does not define stays as written.
pub(super) fn characters<'a>(event: &Event<'a>) -> Cow<'a, str> {
    match event {
        Event::Text(text) => text.xml10_content(),
        Event::CData(data) => data.xml10_content(),
        Event::GeneralRef(entity) => {
            let written = format!("&{};", entity.xml10_content());
            Cow::Owned(unescape(&written).map_or_else(|_| written.clone(), Cow::into_owned))
        }
        _ => Cow::Borrowed(""),
    }
}
