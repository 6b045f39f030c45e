//! Reading lines of text as rows: plain lists, CSV, and Anki's and Quizlet's exports.

use super::directives::{Directives, comment};
use super::shape::Shape;
use super::split::{Splitter, filled_lines, line_breaks, line_length};
use crate::list::columns::headings::{decorated, is_unit};
use crate::list::formats::anki;
use crate::list::intake::Intake;
use crate::list::markers::Markers;
use crate::list::problem::Problem;
use crate::list::row::{Block, Origin, Row, RowKind};
use crate::list::separator::Separator;

/// The shape of a text is judged by the starts of its first lines.
const SAMPLE_LINES: usize = 1_000;
const SAMPLE_LINE_BYTES: usize = 500;

pub(in crate::list) fn read(text: &str, intake: &mut Intake) -> Result<String, Problem> {
    read_as("text", text, intake)
}

/// Reads a text that is called `kind`. In any but plain text, every comment is a heading.
pub(super) fn read_as(kind: &str, text: &str, intake: &mut Intake) -> Result<String, Problem> {
    let directives = Directives::read(text);
    directives
        .language
        .map(|language| intake.collector.declare_by_name(language, ""))
        .transpose()?;
    let first_line = line_breaks(&text[..directives.length]) + 1;
    let text = &text[directives.length..];
    let given = intake.settings.separator.clone().or(directives.separator.clone());
    let cards = given.is_none().then(|| quizlet_cards(text)).flatten();
    let text = cards.as_deref().unwrap_or(text);

    let is_content = |line: &&str| comment(line).is_none() && line.contains(char::is_alphanumeric);
    let top: Vec<_> = filled_lines(text).filter(is_content).take(SAMPLE_LINES).collect();
    if given.is_none() {
        refuse_other_texts(&top)?;
    }
    let markers = if directives.is_anki { Markers::None } else { Markers::of(top.iter().copied()) };
    let shape = Shape::of(&sample(&top, markers), given, directives.is_anki, intake.settings)?;
    let separator = &shape.splitter.separator;
    let origin = match separator {
        _ if directives.is_anki => Origin::Records,
        Separator::Char('\t') => Origin::Tabs,
        _ => Origin::Split,
    };
    let header = directives.columns.map(|names| {
        let mut header = Row::default();
        shape.splitter.split(names, names.len(), 0, &mut header);
        header
    });
    intake.begin(Block { origin, header, ..Block::default() })?;
    let opening = top.first().map_or(0, |line| line.as_ptr().addr() - text.as_ptr().addr());
    let has_inner_comment = || {
        ["\n#", "\r#"].iter().any(|start| {
            memchr::memmem::find(&text.as_bytes()[opening..], start.as_bytes()).is_some()
        })
    };
    let mut lines = Lines {
        rest: text,
        line: first_line,
        markers,
        marker_columns: usize::from(markers_have_a_column(&top, markers, separator)),
        has_headings: !directives.is_anki && (kind != "text" || has_inner_comment()),
        is_plain_text: kind == "text",
        is_paired: *separator == Separator::None && is_paired(text),
        last_split: None,
        shape: &shape,
    };
    let is_one_a_line = *separator == Separator::None && !lines.is_paired;
    let mut row = Row::default();
    while lines.next(&mut row) {
        if directives.is_anki || directives.html {
            let fields = row.cells().filter(|(column, _)| !directives.hidden.contains(column));
            let deck = directives.deck_column.map_or("", |column| row.cell(column));
            anki::note(row.line, fields, deck, directives.html, intake)?;
        } else {
            intake.row(&mut row)?;
            if is_one_a_line {
                let (count, length) = intake.bare_words(lines.rest)?;
                (lines.line, lines.rest) = (lines.line + count, &lines.rest[length..]);
            }
        }
    }
    let kind = if directives.is_anki { "Anki export" } else { kind };
    Ok(match (separator, &shape.unused) {
        _ if lines.is_paired => format!("{kind}, each clue on the line below its word"),
        (Separator::None, None) => format!("{kind}, one word or phrase a line"),
        (_, Some(unused)) => format!(
            "{kind}, one word or phrase a line; {unused} is on too few lines to part words from \
             clues, unless --separator says so"
        ),
        _ => format!("{kind}, columns parted by {separator}"),
    })
}

/// Quizlet can put all cards on one line, with semicolons between them.
fn quizlet_cards(text: &str) -> Option<String> {
    let line = filled_lines(text).next().filter(|line| line.len() == text.trim().len())?;
    let cards = line.trim_end_matches(';').split(';');
    let has_all = |between| cards.clone().all(|card| card.contains(between));
    (cards.clone().nth(2).is_some() && ['\t', ',', ':', '='].into_iter().any(has_all))
        .then(|| line.replace(';', "\n"))
}

fn refuse_other_texts(top: &[&str]) -> Result<(), Problem> {
    let Some((first, rest)) = top.split_first() else { return Ok(()) };
    if first.trim().parse::<u32>().is_ok()
        && rest.iter().filter(|line| line.contains('/')).count() * 4 > rest.len()
    {
        let advice = "To play the bare stems, add --separator / --clue-column none";
        return Err(format!(
            "it is a Hunspell dictionary: stems with affix codes, not words. {advice}"
        )
        .into());
    }
    match first.ends_with(['{', '[']) && !first.contains(['\t', ','])
        || first.contains("({\"")
        || first.contains("[{")
    {
        true => Err(Problem::not_a_list("program code, not plain JSON")),
        false => Ok(()),
    }
}

/// The lines that show the separator: not headings, nor what stands around a marked list.
fn sample(top: &[&str], markers: Markers) -> String {
    let is_marked = |line: &&str| markers.length(line) > 0;
    let is_marked_list = top.iter().copied().filter(is_marked).count() * 2 >= top.len();
    let has_units = top.iter().filter(|line| is_unit(line)).count() * 2 > top.len();
    let is_heading = |line: &str| {
        line.ends_with(':') || decorated(line.trim()).is_some() || is_unit(line) && !has_units
    };
    let entries = top
        .iter()
        .copied()
        .filter(|line| if is_marked_list { is_marked(line) } else { !is_heading(line) });
    let cut = entries.map(|line| &line[markers.length(line)..]);
    cut.flat_map(|line| [&line[..line.floor_char_boundary(SAMPLE_LINE_BYTES)], "\n"]).collect()
}

/// Whether the separator follows most markers, so that flags and headers count them as a column.
fn markers_have_a_column(top: &[&str], markers: Markers, separator: &Separator) -> bool {
    let is_followed = |line: &&&str| {
        let length = markers.length(line);
        length > 0
            && separator.find(line).is_some_and(|found| {
                found.start <= length && !line[..found.start].trim().is_empty()
            })
    };
    *separator != Separator::Gap && top.iter().filter(is_followed).count() * 2 > top.len()
}

/// Whether the text is groups of two lines, of which the second is much the longer.
fn is_paired(text: &str) -> bool {
    let start = text[..text.floor_char_boundary(1 << 12)].replace("\r\n", "\n");
    let groups: Vec<Vec<_>> =
        start.split("\n\n").map(|group| filled_lines(group).collect()).collect();
    let is_pair = |group: &&Vec<&str>| matches!(group[..], [word, clue] if clue.split(' ').count() > word.split(' ').count() + 1);
    groups.len() > 2 && groups.iter().filter(is_pair).count() * 3 >= groups.len() * 2
}

/// The rows of a text, less comments and empty lines.
struct Lines<'a> {
    rest: &'a str,
    /// The number of the line on which `rest` starts.
    line: u32,
    shape: &'a Shape,
    markers: Markers,
    marker_columns: usize,
    /// Comments stand between its entries, and so are headings.
    has_headings: bool,
    is_plain_text: bool,
    is_paired: bool,
    /// The line on which the last row with a separator ended.
    last_split: Option<u32>,
}

impl Lines<'_> {
    fn next(&mut self, row: &mut Row) -> bool {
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

    /// Gives the length of the row's text.
    fn fill(&mut self, row: &mut Row) -> usize {
        let line = &self.rest[..line_length(self.rest)];
        if !line.starts_with(|c: char| c.is_ascii_alphanumeric()) && self.markers != Markers::None {
            let name = match comment(line) {
                Some(text) => Some(if self.is_heading(text) {
                    text.trim_matches(['#', ' ', '=', '-', '*', ',', ';'])
                } else {
                    ""
                }),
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
        let (text, mut column) = (&self.rest[marker..], 0);
        if marker > 0 {
            row.kind = RowKind::Marked;
            let is_still_there = self
                .shape
                .splitter
                .separator
                .find(&text[..line.len() - marker])
                .is_some_and(|found| found.start == 0);
            column = if is_still_there { 0 } else { self.marker_columns };
        }
        let (mut length, is_split) =
            self.shape.splitter.split(text, line.len() - marker, column, row);
        if is_split {
            self.last_split = Some(row.last_line);
        } else if (marker > 0 || self.last_split == Some(row.line - 1)) && !text.starts_with('"') {
            let mut fallbacks = self.shape.fallbacks.iter();
            if let Some(separator) = fallbacks
                .find(|separator| separator.find_typed(text[..length].trim(), true).is_some())
            {
                let (kind, bare) = (row.kind, text[..length].trim());
                row.start(row.line);
                row.kind = kind;
                Splitter { separator: separator.clone(), is_exact: false }.split(
                    bare,
                    bare.len(),
                    column,
                    row,
                );
                self.last_split = Some(row.line);
            }
        }
        length += marker;
        while (marker > 0 || self.is_paired)
            && let Some((more, end)) = self.continuation(line, length)
        {
            row.continue_with(more);
            (row.last_line, length) = (row.last_line + 1, end);
        }
        length
    }

    /// The line after the one that ends at `end`, if it goes on with the `first`; and its end.
    fn continuation(&self, first: &str, end: usize) -> Option<(&str, usize)> {
        let after = &self.rest[end..];
        let next = after.strip_prefix("\r\n").or(after.strip_prefix(['\n', '\r']))?;
        let line = &next[..line_length(next)];
        let indent =
            |line: &str| line.bytes().take(100).take_while(u8::is_ascii_whitespace).count();
        let goes_on =
            self.is_paired || indent(line) > indent(first) && self.markers.length(line) == 0;
        (goes_on && !line.trim().is_empty() && comment(line).is_none())
            .then(|| (line, self.rest.len() - next.len() + line.len()))
    }

    /// A comment that reads like a sentence, or like an entry, is none.
    fn is_heading(&self, comment: &str) -> bool {
        let name = comment.trim_matches(['#', ' ', ',', ';']);
        let is_entry = || self.shape.splitter.separator.find(name).is_some() && !is_unit(name);
        self.has_headings
            && (!self.is_plain_text || name.len() <= 60 && !name.ends_with('.') && !is_entry())
    }
}
