//! Layout that was typed: numbers, bullets, blanks to write in, and tabs between columns.

use super::parts::{Cell, Line, LineKind, Part, TableRow};
use super::tables;
use super::wording::{pair_in, word_count};
use crate::list::markers::Markers;
use crate::list::row::MOST_CELLS;

/// Takes off the blanks that follow a word alone, for the pupil to copy it into.
pub(super) fn remove_blanks(parts: &mut [Part]) {
    for line in parts.iter_mut().filter_map(Part::line_mut) {
        let word = line.text.trim_end_matches(['_', ' ', '\t']);
        let has_blank = line.text[word.len()..].contains("___");
        if has_blank && word_count(word) < 5 && !word.contains('_') && pair_in(word).is_none() {
            // Its colon shows that "Your partner:" is no entry.
            let is_label = word.starts_with(char::is_uppercase);
            let word = word.trim_end_matches(|c| " -–=".contains(c) || c == ':' && !is_label);
            *line = line.slice(0..word.len());
        }
    }
}

/// Numbers and bullets that were typed become what automatic ones are.
pub(super) fn remove_markers(parts: &mut [Part]) {
    let is_plain = |line: &&Line| line.kind == LineKind::Plain && !line.is_empty();
    let lines = parts.iter().filter_map(Part::line).filter(is_plain).take(1_000);
    let lines: Vec<_> = lines.map(|line| &*line.text).collect();
    // Prose around a list may outnumber its items.
    let numbered = lines.iter().filter(|line| line.starts_with(|c: char| c.is_ascii_digit()));
    let markers = match numbered.clone().nth(2) {
        Some(_) => Markers::of(numbered.copied()).max(Markers::of(lines.iter().copied())),
        None => Markers::of(lines.iter().copied()),
    };
    let is_hyphened = |text: &str| {
        text.strip_prefix(['-', '–']).is_some_and(|it| it.starts_with(char::is_alphabetic))
    };
    let has_hyphens = lines.iter().filter(|line| is_hyphened(line)).count() * 2 > lines.len();
    for line in parts.iter_mut().filter_map(Part::line_mut) {
        let length = match markers.length(&line.text) {
            0 if has_hyphens && is_hyphened(&line.text) => line.text.ceil_char_boundary(1),
            length => length,
        };
        if length > 0 && line.kind == LineKind::Plain && !has_numbered_columns(&line.text) {
            *line = Line { kind: LineKind::Item(1), ..line.slice(length..line.text.len()) };
        }
    }
}

/// Whether it is like `1. cat<TAB>11. dog`, whose numbers show that these are two lists.
fn has_numbered_columns(text: &str) -> bool {
    let number = |cell: &str| cell.trim().split_once(['.', ')'])?.0.parse::<u16>().ok();
    let mut numbers = text.split('\t').filter_map(number);
    numbers.next().is_some_and(|first| numbers.any(|later| later > first))
}

/// Lines with tabs in them become tables.
pub(super) fn tabbed_as_tables(parts: Vec<Part>) -> Vec<Part> {
    let (mut done, mut rows) = (Vec::new(), Vec::<TableRow>::new());
    let end_table = |rows: &mut Vec<TableRow>, done: &mut Vec<Part>| {
        if !rows.is_empty() {
            tables::unfold(Part::Table(std::mem::take(rows)), done);
        }
    };
    for part in parts {
        let line = part.line().filter(|line| !matches!(line.kind, LineKind::Heading(_)));
        let cells = line.map(tabbed).unwrap_or_default();
        let above = rows.last_mut().and_then(|row| row.cells.last_mut());
        match (line, above) {
            _ if cells.len() > 1 => {
                rows.push(TableRow::of((0..).zip(cells).map(|(at, line)| Cell::of(at, [line]))));
            }
            (Some(line), Some(_)) if line.is_empty() => {}
            (Some(line), Some(above)) if line.text.starts_with('\t') && line.words() > 1 => {
                above.parts.push(part);
            }
            _ => {
                end_table(&mut rows, &mut done);
                done.push(part);
            }
        }
    }
    end_table(&mut rows, &mut done);
    done.iter_mut().filter_map(Part::line_mut).for_each(|line| *line = line.trimmed());
    done
}

fn tabbed(line: &Line) -> Vec<Line> {
    if !line.text.contains('\t') {
        return Vec::new();
    }
    let cell = |text: &str| {
        let start = text.as_ptr().addr() - line.text.as_ptr().addr();
        Line { kind: LineKind::Plain, ..line.slice(start..start + text.len()) }
    };
    let texts = line.text.split('\t').filter(|text| text.contains(char::is_alphanumeric));
    texts.take(MOST_CELLS).map(cell).collect()
}
