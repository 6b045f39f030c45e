//! Splitting a line of text into cells.
//!
//! A CSV library would treat every quote as syntax. Here quotes count only around a whole field,
//! so that `"off colour", a little ill` stays as it was typed.

use std::borrow::Cow;
use std::ops::Range;

use memchr::{memchr, memchr2};

use crate::list::row::{MOST_CELLS, Row};
use crate::list::separator::{Separator, around_closing_bracket};

/// The length of the first line of `text`, whichever way it ends.
pub(super) fn line_length(text: &str) -> usize {
    memchr2(b'\n', b'\r', text.as_bytes()).unwrap_or(text.len())
}

/// The lines of `text` that are not empty, without the spaces at their ends.
pub(super) fn filled_lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    let mut rest = text;
    std::iter::from_fn(move || {
        let filled = rest.len() - rest.trim_ascii_start().len();
        let start = rest[..filled].rfind(['\n', '\r']).map_or(0, |end| end + 1);
        let end = filled + line_length(&rest[filled..]);
        let line = (end > filled).then(|| rest[start..end].trim_end_matches(' '));
        rest = &rest[end..];
        line
    })
}

pub(super) struct Splitter {
    pub(super) separator: Separator,
    /// A program wrote the text, so every separator outside quotes is one.
    pub(super) is_exact: bool,
}

impl Splitter {
    /// Adds to `row` the cells of the line that starts `text`, the first of them in `column`.
    /// Gives the length of that line, with any further ones that a quoted field takes in, and
    /// whether it had a separator.
    pub(super) fn split(
        &self,
        text: &str,
        mut line_end: usize,
        mut column: usize,
        row: &mut Row,
    ) -> (usize, bool) {
        // Where the field starts, and where the last filled one ended and its column.
        let (mut start, mut filled) = (0, (0, column));
        loop {
            let quoted = self.quoted(text, start, line_end);
            let unquoted = quoted.as_ref().map_or(start, |quoted| quoted.end);
            if unquoted > line_end {
                row.last_line += line_breaks(&text[line_end..unquoted]);
                line_end = unquoted + line_length(&text[unquoted..]);
            }
            let is_last = row.filled() + 1 >= MOST_CELLS;
            let found = self.find(&text[unquoted..line_end], start == 0).filter(|_| !is_last);
            let end = found.as_ref().map_or(line_end, |found| unquoted + found.start);
            let field = text[start..end].trim_start();
            let begin = end - field.len();
            let field = field.trim_end();
            if !field.is_empty() {
                let glue = if column == filled.1 + 1 { &text[filled.0..begin] } else { " " };
                let is_quoted = quoted.is_some_and(|quoted| quoted.len() == field.len());
                let is_bracketed = self.separator == Separator::Bracket && start > 0;
                let cell = match is_bracketed.then(|| around_closing_bracket(field)).flatten() {
                    Some((held, after)) => [held, after].concat().into(),
                    None if is_quoted => unquote(field),
                    None => field.into(),
                };
                row.push_after(glue, column, &cell);
                filled = (begin + field.len(), column);
            }
            let Some(found) = found else { return (line_end, start > 0) };
            (start, column) = (unquoted + found.end, column + 1);
            // A spreadsheet may pad a row with thousands of separators.
            if let Separator::Char(c) = self.separator {
                let padding = text[start..line_end].chars().take_while(|&next| next == c).count();
                (start, column) = (start + padding * c.len_utf8(), column + padding);
            }
        }
    }

    fn find(&self, text: &str, is_first: bool) -> Option<Range<usize>> {
        match self.is_exact {
            true => self.separator.find(text),
            false => self.separator.find_typed(text, is_first),
        }
    }

    /// The field at `start` with its quotes, if it ends where they do.
    fn quoted(&self, text: &str, start: usize, line_end: usize) -> Option<Range<usize>> {
        let open = text.len() - text[start..].trim_start_matches(' ').len();
        let end = open + closing_quote(&text[open..])? + 1;
        let after = &text[end..];
        let next = after.trim_start_matches(' ');
        if next.is_empty() || next.starts_with(['\n', '\r']) {
            // A stray quote may open one line, and another close a later one.
            let swallows_rows =
                start == 0 && end > line_end && self.find(&text[open..line_end], true).is_some();
            return (!swallows_rows).then_some(open..end);
        }
        let spaces = after.len() - next.len();
        let near = &after[..after.floor_char_boundary(spaces + 16)];
        self.separator.find(near).filter(|found| found.start <= spaces).map(|_| open..end)
    }
}

/// How many lines end in `text`.
pub(super) fn line_breaks(text: &str) -> u32 {
    let bytes = text.as_bytes();
    let ends = |&(at, &byte): &(usize, &u8)| {
        byte == b'\n' || byte == b'\r' && bytes.get(at + 1) != Some(&b'\n')
    };
    bytes.iter().enumerate().filter(ends).count() as u32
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

fn unquote(field: &str) -> Cow<'_, str> {
    let inner = &field[1..field.len() - 1];
    if inner.contains('"') { inner.replace("\"\"", "\"").into() } else { inner.into() }
}
