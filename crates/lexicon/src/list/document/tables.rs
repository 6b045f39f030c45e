//! Tables that are not a row for each entry: frames around lists, grids of cards, stacked cells.

use std::collections::BTreeMap;

use super::parts::{Cell, Line, LineKind, Part, TableRow};
use super::wording::{is_blank_to_fill, is_remark, pair_in};
use crate::list::plain_text::layout::explains;

/// Adds `part` to `parts`: a table as one with a row for each entry, or as the lines that it frames.
pub(super) fn unfold(part: Part, parts: &mut Vec<Part>) {
    let Part::Table(mut rows) = part else { return parts.push(part) };
    let is_table = |part: &Part| part.line().is_none();
    if rows.iter().flat_map(|row| &row.cells).any(|cell| cell.parts.iter().any(is_table)) {
        let inner = rows.into_iter().flat_map(|row| row.cells).flat_map(|cell| cell.parts);
        return inner.for_each(|part| unfold(part, parts));
    }
    align(&mut rows);
    for row in &mut rows {
        row.cells.retain(|cell| cell.lines().next().is_some());
    }
    let is_about_pupil = |row: &TableRow| {
        let is_label =
            |cell: &Cell| cell.lines().all(|it| it.is_furniture() || is_remark(&it.text));
        row.cells.iter().all(is_label) || row.cells.iter().any(|it| is_blank_to_fill(&it.text()))
    };
    let top = rows.iter().take_while(|row| is_about_pupil(row)).count();
    rows.drain(..top);
    rows.retain(|row| row.wordy().next().is_some());

    let cells = || rows.iter().flat_map(TableRow::wordy).take(500);
    let is_most = |is: &dyn Fn(&Cell) -> bool| {
        cells().filter(|it| is(it)).count() * 10 >= cells().count() * 7
    };
    let has_pair = |cell: &Cell| cell.lines().take(2).any(|line| pair_in(&line.text).is_some());
    let is_one_column = rows.iter().all(|row| row.cells.len() < 2);
    if is_most(&has_pair) || is_one_column && rows.len() < 2 {
        down_the_columns(rows, parts);
    } else if cells().count() > 2 && is_most(&is_card) {
        parts.push(Part::Table(rows.iter().flat_map(TableRow::wordy).map(card).collect()));
    } else if rows.iter().any(holds_lists) {
        rows.into_iter().flat_map(|row| row.cells).for_each(|cell| as_lines(cell, parts));
    } else if is_one_column {
        down_the_columns(rows, parts);
    } else {
        let is_short = rows.len() < 3;
        parts
            .push(Part::Table(rows.into_iter().flat_map(|row| unstacked(row, is_short)).collect()));
    }
}

/// Word draws a grid line wherever any row has an edge. Rows with the usual number of cells share
/// their columns, however their edges were dragged.
fn align(rows: &mut [TableRow]) {
    let mut counts = BTreeMap::<usize, usize>::new();
    rows.iter().for_each(|row| *counts.entry(row.cells.len()).or_default() += 1);
    let usual = counts.iter().filter(|(cells, _)| **cells > 1).max_by_key(|(_, rows)| **rows);
    let Some((&usual, _)) = usual else { return };
    let Some(model) = rows.iter().find(|row| row.cells.len() == usual) else { return };
    if counts.keys().any(|&cells| cells > usual)
        || rows.iter().flat_map(|row| &row.cells).all(|it| it.width == 1)
    {
        return;
    }
    let starts: Vec<_> = model.cells.iter().map(|cell| cell.column).collect();
    for row in rows {
        let (is_usual, mut free) = (row.cells.len() == usual, 0);
        for cell in &mut row.cells {
            let nearest = (0..usual).min_by_key(|&at| starts[at].abs_diff(cell.column));
            cell.column = nearest.filter(|_| !is_usual).unwrap_or(0).max(free);
            free = cell.column + 1;
        }
    }
}

/// A word, and below it in the same cell its meaning.
fn is_card(cell: &Cell) -> bool {
    let mut lines = cell.lines();
    let (Some(word), Some(clue)) = (lines.next(), lines.next()) else { return false };
    lines.count() < 3
        && word.words() < 5
        && (word.is_bold() && !clue.is_bold() || explains(&clue.text, &word.text, 1))
}

fn card(cell: &Cell) -> TableRow {
    let plain = || cell.lines().map(|line| Line::plain(&line.text));
    TableRow::of([Cell::of(0, plain().take(1)), Cell::of(1, plain().skip(1))])
}

/// Whether its cells are boxes with lists of their own, which do not go together line by line.
fn holds_lists(row: &TableRow) -> bool {
    let is_list = |cell: &Cell| {
        let is_entry = |line: &&Line| line.words() < 4 || pair_in(&line.text).is_some();
        let count = cell.lines().count();
        count > 4 && cell.lines().filter(is_entry).count() * 5 >= count * 4
    };
    row.wordy().any(is_list) && stack(row).is_none()
}

/// How many lines each cell of a row has, if there are several cells and they all have as many.
fn stack(row: &TableRow) -> Option<usize> {
    let counts: Vec<_> = row.wordy().map(|cell| cell.lines().count()).collect();
    let is_titled = |cell: &Cell| cell.lines().next().is_some_and(Line::is_bold) && !cell.is_bold();
    let is_even = counts.len() > 1 && counts.iter().all(|&count| count == counts[0]);
    (is_even && !row.wordy().all(is_titled)).then(|| counts[0])
}

/// A row for each line, where a whole list was typed into one row.
fn unstacked(row: TableRow, is_short_table: bool) -> Vec<TableRow> {
    let is_word = |line: &Line| !line.text.trim_start().starts_with(['(', '[', '/']);
    let has_words = row.wordy().take(1).flat_map(Cell::lines).all(is_word);
    let fewest = if is_short_table { 2 } else { 3 };
    let Some(count) = stack(&row).filter(|&count| count >= fewest && has_words) else {
        return vec![row];
    };
    let mut rows = vec![TableRow::default(); count];
    for cell in &row.cells {
        for (row, line) in rows.iter_mut().zip(cell.lines()) {
            row.cells.push(Cell::of(cell.column, [line.clone()]));
        }
    }
    rows
}

/// The lines of each column in turn. A cell that spans the table heads the rows below it.
fn down_the_columns(rows: Vec<TableRow>, parts: &mut Vec<Part>) {
    let mut waiting = Vec::<Cell>::new();
    let end = |waiting: &mut Vec<Cell>, parts: &mut Vec<Part>| {
        waiting.sort_by_key(|cell| cell.column);
        waiting.drain(..).filter(Cell::has_letter).for_each(|cell| as_lines(cell, parts));
    };
    for row in rows {
        let is_entry = |cell: &Cell| cell.lines().any(|line| pair_in(&line.text).is_some());
        let is_heading = matches!(&row.cells[..], [cell] if cell.width > 1 || cell.column == 0 && !is_entry(cell));
        if is_heading {
            end(&mut waiting, parts);
        }
        waiting.extend(row.cells);
        if is_heading {
            end(&mut waiting, parts);
        }
    }
    end(&mut waiting, parts);
}

fn as_lines(cell: Cell, parts: &mut Vec<Part>) {
    for mut line in cell.lines().cloned() {
        if cell.width > 1 && line.kind == LineKind::Plain && line.is_bold() {
            line.kind = LineKind::Heading(6);
        }
        parts.push(Part::Line(line));
    }
}
