//! Splitting text into rows of fields.
//!
//! A CSV library would treat every quote as syntax. Here quotes count only around a whole field,
//! so that `"off colour", a little ill` stays as it was typed.

use std::borrow::Cow;

use memchr::memchr;

use super::markers::Markers;
use super::separator::Separator;

/// As many as a spreadsheet has. The last field takes whatever follows.
const MOST_FIELDS: usize = 16_384;
/// The shape of a list is judged by its first rows.
const SAMPLE_ROWS: usize = 2_000;

#[derive(Clone, Debug, Default)]
pub(super) struct Row<'a> {
    /// The line on which it starts, from 1.
    pub(super) line: u32,
    /// It had a number or a bullet.
    pub(super) marked: bool,
    /// Each field as written: a slice of `text`.
    pub(super) fields: Vec<&'a str>,
    text: &'a str,
}

impl<'a> Row<'a> {
    /// A field without its quotes; empty if the row has none there.
    pub(super) fn field(&self, column: usize) -> Cow<'a, str> {
        self.fields.get(column).map_or(Cow::Borrowed(""), |field| unquote(field))
    }

    /// The columns that hold something.
    pub(super) fn filled(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.fields.len()).filter(|&column| !self.field(column).trim().is_empty())
    }

    /// Everything from `column` on, separators included.
    pub(super) fn rest(&self, column: usize) -> Cow<'a, str> {
        let mut filled = self.filled().filter(|&other| other >= column);
        match (filled.next(), filled.next_back()) {
            (None, _) => Cow::Borrowed(""),
            (Some(only), None) => self.field(only),
            (Some(first), Some(last)) => {
                let offset =
                    |column: usize| self.fields[column].as_ptr().addr() - self.text.as_ptr().addr();
                Cow::Borrowed(&self.text[offset(first)..offset(last) + self.fields[last].len()])
            }
        }
    }
}

/// The rows of a text, less comments and empty rows.
#[derive(Clone)]
pub(super) struct Rows<'a> {
    rest: &'a str,
    line: u32,
    separator: &'a Separator,
    markers: Markers,
}

impl<'a> Rows<'a> {
    pub(super) fn new(text: &'a str, separator: &'a Separator, markers: Markers) -> Self {
        Self { rest: text, line: 0, separator, markers }
    }

    pub(super) fn sample(mut self) -> Vec<Row<'a>> {
        let next = || {
            let mut row = Row::default();
            self.read(&mut row).then_some(row)
        };
        std::iter::from_fn(next).take(SAMPLE_ROWS).collect()
    }

    /// Fills `row` with the next one, so that a long list costs no allocation for each.
    pub(super) fn read(&mut self, row: &mut Row<'a>) -> bool {
        while !self.rest.is_empty() {
            self.line += 1;
            let line = first_line(self.rest);
            let length = if is_comment(line) {
                row.fields.clear();
                line.len()
            } else {
                let marker = self.markers.length(line);
                (row.line, row.marked, row.text) = (self.line, marker > 0, &self.rest[marker..]);
                marker + self.split(row, line.len() - marker)
            };
            self.rest = self.rest.get(length + 1..).unwrap_or("");
            if row.filled().next().is_some() {
                return true;
            }
        }
        false
    }

    /// Finds the fields of `row`, whose first line ends at `line_end`, and gives the row's length.
    fn split(&mut self, row: &mut Row<'a>, mut line_end: usize) -> usize {
        let text = row.text;
        row.fields.clear();
        let mut start = 0;
        loop {
            let unquoted = start + self.quoted_length(&text[start..]).unwrap_or(0);
            if unquoted > line_end {
                self.line += text[line_end..unquoted].matches('\n').count() as u32;
                line_end = unquoted + first_line(&text[unquoted..]).len();
            }
            match self.separator.find(&text[unquoted..line_end]) {
                Some(found) if row.fields.len() < MOST_FIELDS => {
                    row.fields.push(&text[start..unquoted + found.start]);
                    start = unquoted + found.end;
                }
                _ => {
                    row.fields.push(&text[start..line_end]);
                    return line_end;
                }
            }
        }
    }

    /// The length of the quoted field that starts `text`, if the field ends where its quotes do.
    fn quoted_length(&self, text: &str) -> Option<usize> {
        let field = text.trim_start_matches(' ');
        let length = text.len() - field.len() + closing_quote(field)? + 1;
        let after = &text[length..];
        let next = after.trim_start_matches(' ');
        let ends = next.is_empty()
            || next.starts_with('\n')
            || self.separator.starts(after)
            || self.separator.starts(next);
        ends.then_some(length)
    }
}

fn first_line(text: &str) -> &str {
    &text[..memchr(b'\n', text.as_bytes()).unwrap_or(text.len())]
}

/// A `#` alone in its field heads a column of numbers. A Markdown fence comes with pasted text.
fn is_comment(line: &str) -> bool {
    let line = line.trim_ascii_start();
    line.strip_prefix('#').is_some_and(|rest| !rest.starts_with([',', ';', '\t', '|']))
        || line.starts_with("```")
}

/// Where the quote that opens `text` is closed. Doubled quotes do not close it.
fn closing_quote(text: &str) -> Option<usize> {
    let inner = text.strip_prefix('"')?.as_bytes();
    let mut at = 0;
    loop {
        at += memchr(b'"', &inner[at..])?;
        if inner.get(at + 1) != Some(&b'"') {
            return Some(at + 1);
        }
        at += 2;
    }
}

pub(super) fn is_quoted(field: &str) -> bool {
    closing_quote(field).is_some_and(|at| at + 1 == field.len())
}

fn unquote(field: &str) -> Cow<'_, str> {
    let field = field.trim_ascii();
    match is_quoted(field) {
        true => Cow::Owned(field[1..field.len() - 1].replace("\"\"", "\"")),
        false => Cow::Borrowed(field),
    }
}
