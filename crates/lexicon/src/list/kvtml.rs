//! KDE's vocabulary format, version 2.

use quick_xml::events::Event;

use super::anki::plain_text;
use super::collector::{Cells, Collector};
use super::{List, ListSettings, Problem, xml};
use crate::Language;

/// The parts of an `<entry>` that make a word and a clue.
#[derive(Default)]
struct Entry {
    line: u32,
    word: String,
    comment: String,
    second_translation: String,
}

pub(super) fn read(text: &str, flags: &ListSettings) -> Result<List, Problem> {
    let mut reader = xml::reader(text);
    // The open elements, each with its id. A conjugation has a `<text>` too, so the path matters.
    let mut path: Vec<(String, Option<String>)> = Vec::new();
    let (mut locale, mut entry) = (String::new(), Entry::default());
    let mut collector = Collector::new(flags);
    let (mut line, mut counted) = (1, 0);
    loop {
        let event = reader.read_event();
        let position = (reader.buffer_position() as usize).clamp(counted, text.len());
        line += memchr::memchr_iter(b'\n', &text.as_bytes()[counted..position]).count() as u32;
        counted = position;
        let event = event.map_err(|cause| format!("its XML is broken at line {line}: {cause}"))?;
        let place: Vec<_> =
            path.iter().skip(1).take(5).map(|(name, id)| (name.as_str(), id.as_deref())).collect();
        match (&event, place.as_slice()) {
            (Event::Start(element), _) => {
                if path.is_empty()
                    && !xml::attribute(element, "version").is_some_and(|v| v.starts_with('2'))
                {
                    return Err("it is kvtml 1. Save it again from Parley, as kvtml 2".into());
                }
                if path.len() > 64 {
                    return Err(format!("its XML is nested too deeply at line {line}").into());
                }
                if let [("entries", _)] = place.as_slice() {
                    entry = Entry { line, ..Entry::default() };
                }
                path.push((element.name().0.to_owned(), xml::attribute(element, "id")));
            }
            (Event::End(_), _) => {
                if let [("entries", _), ("entry", _)] = place.as_slice() {
                    collector.declare(Language::parse(&locale).ok(), None);
                    let clue = if entry.comment.trim().is_empty() {
                        &entry.second_translation
                    } else {
                        &entry.comment
                    };
                    let [word, clue] =
                        [&entry.word, clue].map(|text| plain_text(text.into(), false));
                    collector.add(
                        entry.line,
                        0,
                        Cells { word: &word, clue: &clue, ..Cells::default() },
                    );
                }
                path.pop();
            }
            (Event::Eof, _) if !path.is_empty() => {
                return Err("its XML breaks off before the end".into());
            }
            (Event::Eof, _) => break,
            (_, [("identifiers", _), ("identifier", Some("0")), ("locale", _)]) => {
                locale += &xml::characters(&event)
            }
            (_, [("entries", _), ("entry", _), ("translation", id), (part, _)]) => {
                match (id.unwrap_or("0"), *part) {
                    ("0", "text") => entry.word += &xml::characters(&event),
                    ("0", "comment") => entry.comment += &xml::characters(&event),
                    ("1", "text") => entry.second_translation += &xml::characters(&event),
                    _ => {}
                }
            }
            _ => {}
        }
    }
    collector.finish("kvtml 2".into())
}
