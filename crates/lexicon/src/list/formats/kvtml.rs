//! KDE's vocabulary format, versions 1 and 2.

use hashbrown::HashMap;

use super::xml::{self, Node, attribute};
use crate::list::format::Format;
use crate::list::limits::excerpt;
use crate::list::loader::Loader;
use crate::list::problem::Problem;

/// These have texts, names and entries of their own, which are not the list's.
const IGNORED: [&str; 9] = [
    "information",
    "wordtypes",
    "leitnerboxes",
    "conjugation",
    "declension",
    "comparison",
    "article",
    "personalpronouns",
    "multiplechoice",
];

pub(in crate::list) fn read(text: &str, loader: &mut Loader) -> Result<Format, Problem> {
    let LessonsAndLanguages { locales: [first, second], lessons, lesson_of } =
        LessonsAndLanguages::read(text);
    loader.builder.declare_by_name(&first, &second)?;
    // The word, its comment and its first translation, and which of them is being read.
    let (mut parts, mut reading) = ([const { String::new() }; 3], None::<usize>);
    let (mut line, mut counted, mut lesson, mut side) = (1, 0, None, 0);
    let mut version = 1;
    let ignored = [&IGNORED[..], &["lessons", "lesson", "identifiers"]].concat();
    xml::walk(text, &ignored, |node, place| {
        match node {
            Node::Open(name @ ("entry" | "e"), element) => {
                let newly = &text.as_bytes()[std::mem::replace(&mut counted, place)..place];
                line += memchr::memchr_iter(b'\n', newly).count() as u32;
                version = if name == "e" { 1 } else { 2 };
                let id = attribute(element, if name == "e" { "m" } else { "id" });
                lesson = id.parse().ok().and_then(|id: u32| lesson_of.get(&id)).copied();
                parts.iter_mut().for_each(String::clear);
            }
            Node::Open("translation", element) => {
                side = attribute(element, "id").parse().unwrap_or(0)
            }
            Node::Open(name, _) => {
                reading = match (name, side) {
                    ("o", _) | ("text", 0) => Some(0),
                    ("comment", 0) => Some(1),
                    ("t", _) | ("text", 1) => Some(2).filter(|_| parts[2].is_empty()),
                    _ => None,
                }
            }
            Node::Text(text) => {
                if let Some(part) = reading {
                    parts[part] += text;
                }
            }
            Node::Close("entry" | "e") => {
                let [word, comment, translation] = &parts;
                let clue = if comment.trim().is_empty() { translation } else { comment };
                loader.pair(line, lesson.map_or("", |at| &lessons[at]), word, clue)?;
            }
            Node::Close(_) => reading = None,
        }
        Ok(())
    })?;
    Ok(Format::Kvtml { version })
}

/// What must be known before the entries, although the lessons follow them.
#[derive(Default)]
struct LessonsAndLanguages {
    locales: [String; 2],
    lessons: Vec<String>,
    /// By an entry's id, or in version 1 by the number that an entry gives.
    lesson_of: HashMap<u32, usize>,
}

impl LessonsAndLanguages {
    fn read(text: &str) -> Self {
        let mut found = Self::default();
        let (mut language, mut content, mut open) = (0, String::new(), Vec::new());
        // Version 1 has its languages in its first entry, and its lessons before that.
        let end = text
            .find("</e>")
            .map_or(text.len(), |end| end.max(text.rfind("</lesson>").unwrap_or(0)));
        // What is broken is reported when the entries are read.
        let _ = xml::walk(&text[..end], &[&IGNORED[..], &["entries"]].concat(), |node, _| {
            match node {
                Node::Text(text) => content += text,
                Node::Open(name, element) => {
                    content.clear();
                    let number = |name| attribute(element, name).parse::<u32>().ok();
                    match name {
                        "identifier" => language = number("id").unwrap_or(0) as usize,
                        "container" | "desc" if found.lessons.len() < 100_000 => {
                            open.push(found.lessons.len());
                            found
                                .lesson_of
                                .extend(number("no").map(|no| (no, found.lessons.len())));
                            found.lessons.push(String::new());
                        }
                        "entry" => found.lesson_of.extend(number("id").zip(open.last().copied())),
                        "o" | "t" if found.locales[usize::from(name == "t")].is_empty() => {
                            found.locales[usize::from(name == "t")] =
                                attribute(element, "l").into();
                        }
                        _ => {}
                    }
                }
                Node::Close("locale") if language < 2 => found.locales[language] = content.clone(),
                Node::Close(name) => {
                    if let ("name" | "desc", Some(&lesson)) = (name, open.last()) {
                        found.lessons[lesson] = excerpt(&content, 100);
                    }
                    if matches!(name, "container" | "desc") {
                        open.pop();
                    }
                }
            }
            Ok(())
        });
        found
    }
}
