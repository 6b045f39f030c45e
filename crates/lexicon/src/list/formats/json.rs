//! JSON: an array of words, rows, flat objects or named groups, an object of such arrays or of clues, and what
//! `hangman check --json` prints.

use std::borrow::Cow;
use std::fmt;

use serde::de::{Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use crate::has_letter;
use crate::list::entries::within;
use crate::list::format::Format;
use crate::list::limits::excerpt;
use crate::list::loader::Loader;
use crate::list::packed::OR;
use crate::list::problem::Problem;
use crate::list::row::{Block, Origin, Row};
use crate::strings::is_among;

/// No entry has more bytes. Parsed, a list of tiny strings takes many times its size.
const LARGEST_ENTRY: usize = 1 << 20;
const MOST_KEYS: usize = 64;
/// Keys that show an object to be about a list, and not the list itself.
const DESCRIBING: &str = "title name lang language version description id words entries cards";

/// The keys under which a unit of a course has its words or its parts, and its name.
const CONTENTS: &str = "words vocabulary vocab entries cards items terms lessons units sections";
const NAMES: &str = "title name label topic theme category unit lesson chapter week section";
const DEEPEST_GROUP: usize = 3;

/// Whether it starts as JSON does, and as no list of words would.
pub(in crate::list) fn is_json(text: &str) -> bool {
    let mut start = text.bytes().filter(|byte| !byte.is_ascii_whitespace());
    matches!(
        [start.next(), start.next()],
        [Some(b'{'), Some(b'"' | b'}')] | [Some(b'['), Some(b'{' | b'"' | b']')]
    ) || text.trim_start().strip_prefix('[').is_some_and(|rest| {
        rest.trim_start().strip_prefix('[').is_some_and(|row| {
            row.trim_start().starts_with(|c: char| c == '"' || c.is_ascii_digit())
        })
    })
}

pub(in crate::list) fn read(text: &str, loader: &mut Loader) -> Result<Format, Problem> {
    let text = text.trim();
    if text.starts_with('[') {
        return groups(text, "", 0, loader).map(|()| Format::Json);
    }
    let (mut arrays, mut objects, mut language) = (0, 0, None);
    let (mut strings, mut is_described) = (0, false);
    each(text, |key, value| {
        strings += usize::from(value.starts_with('"'));
        is_described |= DESCRIBING.split(' ').any(|own| own.eq_ignore_ascii_case(key));
        arrays += usize::from(value.starts_with('[') && (key != "tags"));
        objects += usize::from(value.starts_with('{'));
        language = language.take().or((key == "lang").then(|| cell(value, "")));
        Ok(())
    })?;
    // Among words with one clue each, an array is a word with several.
    if strings > arrays && !is_described {
        arrays = 0;
    }
    if let Some(language) = language.as_ref().filter(|_| arrays > 0) {
        loader.builder.declare_by_name(language, "")?;
    }
    if arrays == 0 && objects > 0 {
        return Err(Problem::NotAList { kind: "json" });
    }
    let mut number = 0;
    each(text, |key, value| match value.as_bytes().first() {
        _ if arrays == 0 => {
            number += 1;
            loader.pair(number, "", key, &cell(value, ", "))
        }
        Some(b'[') if key == "entries" && language.is_some() => each(value, |_, entry| {
            number += 1;
            let entry = serde_json::from_str(within_limit(entry)?);
            let entry = entry.map_err(|cause| excerpt(&cause.to_string(), 200));
            loader.entry(number, entry.map_err(|detail| Problem::WrongEntry { number, detail })?)
        }),
        Some(b'[') if key != "tags" => groups(value, if arrays > 1 { key } else { "" }, 0, loader),
        _ => Ok(()),
    })?;
    Ok(Format::Json)
}

/// An array of entries, or of groups that each have a name and an array of their own.
fn groups(text: &str, section: &str, depth: usize, loader: &mut Loader) -> Result<(), Problem> {
    let first = serde_json::Deserializer::from_str(&text[1..]).into_iter::<&RawValue>().next();
    let first = first.and_then(Result::ok).map_or("", RawValue::get);
    if depth == DEEPEST_GROUP || group(first)?.is_none() {
        return array(text, section, loader);
    }
    each(text, |_, element| match group(element)? {
        Some((name, contents)) => groups(contents, &within(section, &name), depth + 1, loader),
        None => array(&format!("[{element}]"), section, loader),
    })
}

/// The name and the array of an object that is a group.
fn group(element: &str) -> Result<Option<(String, &str)>, Problem> {
    let (mut name, mut contents, mut is_entry) = (String::new(), None, false);
    if element.starts_with('{') {
        each(element, |key, value| {
            let key = key.to_lowercase();
            is_entry |= is_among(&key, "word term front");
            if is_among(&key, CONTENTS) && value.starts_with('[') {
                contents = Some(value);
            } else if is_among(&key, NAMES) && name.is_empty() {
                let own = cell(value, "");
                name = if has_letter(&own) { own } else { format!("{key} {own}") };
            }
            Ok(())
        })?;
    }
    Ok(contents.filter(|_| !is_entry).map(|contents| (name, contents)))
}

/// Each element is a row, with its number for a line.
fn array(text: &str, section: &str, loader: &mut Loader) -> Result<(), Problem> {
    let (mut keys, mut seen) = (Vec::<String>::new(), 0);
    each(text, |_, element| {
        seen += 1;
        if seen > 2_000 || !element.starts_with('{') {
            return Problem::check_rows(seen, 0);
        }
        each(within_limit(element)?, |key, _| {
            if keys.len() < MOST_KEYS && !keys.iter().any(|own| own == key) {
                keys.push(key.into());
            }
            Ok(())
        })
    })?;
    let has_rows = text[1..].trim_start().starts_with('[');
    let header = (!keys.is_empty()).then(|| Row::of(0, &keys));
    let origin = if has_rows { Origin::Grid } else { Origin::Records };
    loader.begin(Block { origin, header, section: section.into() })?;
    let (mut row, mut number) = (Row::default(), 0);
    each(text, |_, element| {
        number += 1;
        row.start(number);
        let mut place = 0;
        match element.starts_with(['{', '[']) {
            true => each(within_limit(element)?, |key, value| {
                place += 1;
                let column = if element.starts_with('[') {
                    Some(place - 1)
                } else {
                    keys.iter().position(|own| own == key)
                };
                if let Some(column) = column {
                    row.push(column, &cell(value, if key == "also" { OR } else { ", " }));
                }
                Ok(())
            })?,
            false => row.push(0, &cell(element, "")),
        }
        loader.row(&mut row)
    })?;
    loader.end_sheet()
}

fn within_limit(entry: &str) -> Result<&str, Problem> {
    match entry.len() {
        ..=LARGEST_ENTRY => Ok(entry),
        _ => Err(Problem::EntryTooLarge),
    }
}

/// A value as text. The strings of an array get `glue` between them; what is deeper is left out.
fn cell(value: &str, glue: &str) -> String {
    match value.as_bytes().first() {
        Some(b'"') => serde_json::from_str(value).unwrap_or_default(),
        Some(b'[') => serde_json::from_str::<Vec<Cow<str>>>(value).unwrap_or_default().join(glue),
        Some(b'{' | b'n') => String::new(),
        _ => value.into(),
    }
}

/// Shows `visit` each member of an object, or each element of an array with an empty key.
/// The values stay text, so that a large file is never held as a tree.
fn each<'a>(
    text: &'a str,
    mut visit: impl FnMut(&str, &'a str) -> Result<(), Problem>,
) -> Result<(), Problem> {
    let mut problem = None;
    let mut reader = serde_json::Deserializer::from_str(text);
    let walked = reader.deserialize_any(Members(&mut |key, value| {
        problem = visit(key, value).err();
        problem.is_none()
    }));
    let walked = walked.and_then(|()| reader.end());
    problem.map_or(walked.map_err(|cause| Problem::BrokenJson { detail: cause.to_string() }), Err)
}

/// Calls its function for as long as that says to go on.
struct Members<'f, 'a>(&'f mut dyn FnMut(&str, &'a str) -> bool);

impl<'a> Visitor<'a> for Members<'_, 'a> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an array or an object")
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut elements: A) -> Result<(), A::Error> {
        while elements.next_element::<&RawValue>()?.is_some_and(|value| self.0("", value.get())) {}
        Ok(())
    }

    fn visit_map<A: MapAccess<'a>>(self, mut members: A) -> Result<(), A::Error> {
        while members
            .next_entry::<String, &RawValue>()?
            .is_some_and(|(key, value)| self.0(&key, value.get()))
        {}
        Ok(())
    }
}
