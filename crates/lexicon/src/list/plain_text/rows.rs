//! Going through a text whose shape is known, a row at a time.

use std::ops::Range;

use unicode_script::Script;

use super::directives::comment;
use super::layout::Continuation;
use super::line_format::LineFormat;
use super::split::{line_breaks, line_length};
use crate::list::columns::headings::{decorated, is_unit};
use crate::list::format::TextKind;
use crate::list::markers::Markers;
use crate::list::row::{Row, RowKind};
use crate::list::separator::Separator;
use crate::words::writing_system;

/// The rows of a text, less comments and empty lines.
pub(super) struct Rows<'a> {
    pub(super) rest: &'a str,
    /// The number of the line on which `rest` starts.
    pub(super) line: u32,
    pub(super) format: &'a LineFormat,
    pub(super) markers: Markers,
    pub(super) marker_columns: usize,
    /// Comments stand between its entries, and so are headings.
    pub(super) has_headings: bool,
    pub(super) kind: TextKind,
    pub(super) continuation: Continuation,
    /// The line on which the last row with a separator ended.
    pub(super) last_split: Option<u32>,
    /// That of the first line that has a word and a clue in different scripts.
    pub(super) word_script: Option<Script>,
}

impl Rows<'_> {
    pub(super) fn next(&mut self, row: &mut Row) -> bool {
        loop {
            let breaks = self.rest.bytes().take_while(|byte| matches!(byte, b'\n' | b'\r')).count();
            self.line += line_breaks(&self.rest[..breaks]);
            self.rest = &self.rest[breaks..];
            if self.rest.is_empty() {
                return false;
            }
            row.start(self.line);
            let length = self.fill(row);
            (self.rest, self.line) = (&self.rest[length..], row.last_line);
            if row.filled() > 0 {
                return true;
            }
        }
    }

    fn separator(&self) -> &Separator {
        &self.format.splitter.separator
    }

    /// Gives the length of the row's text.
    fn fill(&mut self, row: &mut Row) -> usize {
        let line = &self.rest[..line_length(self.rest)];
        let is_word = line.starts_with(|c: char| c.is_ascii_alphanumeric()) || self.is_hashed(line);
        if !is_word && self.markers != Markers::None {
            let name = match comment(line) {
                Some(text) if !self.is_heading(text) => Some(""),
                Some(text) => Some(text.trim_matches(['#', ' ', '=', '-', '*', ',', ';'])),
                // A rule, or the padding of an empty row.
                None if line.is_ascii() && !line.contains(char::is_alphanumeric) => Some(""),
                None => decorated(line.trim()),
            };
            if let Some(name) = name {
                row.kind = RowKind::Heading;
                row.push(0, name);
                return line.len();
            }
        } else if self.markers == Markers::None && line.starts_with('#') && !line.contains('\t') {
            return line.len();
        }
        let marker = self.markers.length(line);
        if marker == 0 && line.ends_with(':') && self.is_titled(line) {
            row.push(0, line);
            return line.len();
        }
        let (text, mut column) = (&self.rest[marker..], 0);
        if marker > 0 {
            row.kind = RowKind::Marked;
            // The marker may have taken the separator after it along.
            let found = self.separator().find(&line[marker..]);
            column = if found.is_some_and(|it| it.start == 0) { 0 } else { self.marker_columns };
        }
        let (mut length, is_split) =
            self.format.splitter.split(text, line.len() - marker, column, row);
        let follows_entry = marker > 0 || self.last_split == Some(row.line - 1);
        if is_split {
            self.last_split = Some(row.last_line);
        }
        let is_unquoted = !text.starts_with('"') && length == line.len() - marker;
        if row.filled() == 1 && is_unquoted {
            self.split_otherwise(row, follows_entry);
        }
        length += marker;
        let may_go_on = marker > 0
            || self.continuation != Continuation::Items
            || *self.separator() == Separator::Script;
        while may_go_on && let Some((more, end)) = self.next_line_of(line, length, row) {
            row.continue_with(if self.kind == TextKind::Plain { " " } else { "\n" }, more);
            (row.last_line, length) = (row.last_line + 1, end);
        }
        length
    }

    /// Below a header, `#include` with a clue beside it is an entry, and no comment.
    fn is_hashed(&self, line: &str) -> bool {
        let has_clue = |found: Range<usize>| line[found.end..].contains(char::is_alphanumeric);
        self.format.has_header
            && line.strip_prefix('#').is_some_and(|rest| rest.starts_with(char::is_alphanumeric))
            && self.last_split.is_some()
            && self.separator().find(line).is_some_and(has_clue)
    }

    /// Whether a line that ends in a colon is a heading, though it may have the list's separator.
    fn is_titled(&self, line: &str) -> bool {
        matches!(self.separator(), Separator::Dash | Separator::Any | Separator::Char('='))
            && self.continuation == Continuation::Items
            && line.starts_with(char::is_uppercase)
            && line.split(' ').count() < 10
    }

    /// Splits the only cell of a `row` at another mark than the list's, if it has one.
    fn split_otherwise(&mut self, row: &mut Row, follows_entry: bool) {
        let Some((column, cell)) = row.cells().next() else { return };
        let marks = self.format.fallbacks.iter().filter(|_| follows_entry);
        let mut found =
            marks.chain(&self.format.usual).filter_map(|mark| mark.find_typed(cell, true));
        if let Some(mark) = found.next() {
            let (cell, kind) = (cell.to_owned(), row.kind);
            row.start(row.line);
            row.kind = kind;
            row.push(column, &cell[..mark.start]);
            row.push_after(&cell[mark.clone()], column + 1, &cell[mark.end..]);
            self.last_split = Some(row.line);
        }
    }

    /// The line after the one that ends at `end`, if it goes on with the `first`; and its end.
    fn next_line_of(&self, first: &str, end: usize, row: &Row) -> Option<(&str, usize)> {
        let after = &self.rest[end..];
        let next = after.strip_prefix("\r\n").or(after.strip_prefix(['\n', '\r']))?;
        let line = &next[..line_length(next)];
        if self.continuation == Continuation::Items && self.markers.length(first) == 0 {
            // Where a change of script parts them, the clue may as well start a line.
            let script = |text: &str| text.chars().find_map(writing_system);
            let is_clue = row.filled() == 1
                && !first.ends_with([':', '：'])
                && script(first).zip(script(line)).is_some_and(|(word, clue)| word != clue)
                && self.word_script == script(first)
                && comment(line).is_none();
            return is_clue.then(|| (line, self.rest.len() - next.len() + line.len()));
        }
        // Below a numbered entry with a clue, a wrapped line or a quoted example needs no indent.
        let is_wrapped = self.continuation == Continuation::Items
            && row.filled() > 1
            && line.starts_with(|c: char| c.is_lowercase() || "\"“„«".contains(c))
            && line.contains(' ')
            && self.separator().find(line).is_none();
        let goes_on = (is_wrapped
            || self.continuation.joins(first, line, row.last_line - row.line + 1))
            && (self.continuation != Continuation::Items || self.markers.length(line) == 0);
        (goes_on && !line.trim().is_empty() && comment(line).is_none())
            .then(|| (line, self.rest.len() - next.len() + line.len()))
    }

    /// Whether a comment is a heading. One that reads like a sentence or an entry is not.
    fn is_heading(&self, comment: &str) -> bool {
        let name = comment.trim_matches(['#', ' ', ',', ';']);
        let is_entry = || self.separator().find(name).is_some() && !is_unit(name);
        self.has_headings
            && (self.kind != TextKind::Plain
                || name.len() <= 60 && !name.ends_with('.') && !is_entry())
    }
}
