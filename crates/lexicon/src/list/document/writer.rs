//! Putting a document together, as a format's reader meets its text, paragraphs and cells.

use super::parts::{Cell, Document, Line, LineKind, Part, TableRow};
use super::wording::symbol;
use crate::list::limits::{MOST_BYTES, MOST_ROWS};
use crate::list::problem::Problem;
use crate::list::row::MOST_CELLS;

/// Tables within more tables than this are taken as part of the innermost.
const DEEPEST: usize = 8;

#[derive(Default)]
pub(in crate::list) struct Writer {
    document: Document,
    tables: Vec<OpenTable>,
    /// How many tables are open beyond the deepest.
    too_deep: usize,
    line: Line,
    /// What has been written. A merged cell counts in each of its rows.
    bytes: usize,
    /// Its lines, rows and cells.
    pieces: usize,
}

#[derive(Default)]
struct OpenTable {
    rows: Vec<TableRow>,
    cell: Option<Cell>,
    /// Where the next cell starts.
    column: usize,
    /// The columns of the cells that reach further down, and the number of the row that each ends in.
    tall: Vec<(usize, usize)>,
}

impl Writer {
    pub(in crate::list) fn text(&mut self, text: &str, is_bold: bool) {
        self.bytes += text.len();
        let shown =
            |c| if matches!(c, '\n' | '\r' | '\u{a0}') { ' ' } else { symbol(c).unwrap_or(c) };
        self.line.push(&text.chars().map(shown).collect::<String>(), is_bold);
    }

    pub(in crate::list) fn picture(&mut self) {
        self.document.pictures += 1;
    }

    pub(in crate::list) fn has_text(&self) -> bool {
        !self.line.text.trim().is_empty()
    }

    pub(in crate::list) fn is_in_table(&self) -> bool {
        !self.tables.is_empty()
    }

    pub(in crate::list) fn end_line(&mut self, kind: LineKind) {
        let typed = std::mem::take(&mut self.line);
        let mut line = Line { kind, ..typed.trimmed() };
        // One tab stays at its start, as such a line may go on with a row above it.
        if typed.text.starts_with('\t') && !line.text.is_empty() {
            line.text.insert(0, '\t');
            line.bold.iter_mut().for_each(|bold| *bold = bold.start + 1..bold.end + 1);
        }
        let parts = self.parts();
        let is_after_gap = parts.last().is_none_or(|it| it.line().is_some_and(Line::is_empty));
        if !(line.is_empty() && is_after_gap) {
            parts.push(Part::Line(line));
            self.pieces += 1;
        }
    }

    pub(in crate::list) fn open_table(&mut self) {
        self.end_open_line();
        match self.tables.len() {
            DEEPEST => self.too_deep += 1,
            _ => self.tables.push(OpenTable::default()),
        }
    }

    pub(in crate::list) fn open_row(&mut self) {
        self.close_row();
        if let Some(table) = self.tables.last_mut() {
            table.rows.push(TableRow::default());
            table.column = 0;
            self.pieces += 1;
        }
    }

    pub(in crate::list) fn mark_header(&mut self, is_header: bool) {
        if let Some(row) = self.tables.last_mut().and_then(|table| table.rows.last_mut()) {
            row.is_header = is_header;
        }
    }

    /// Passes over columns that have no cell in this row.
    pub(in crate::list) fn skip_columns(&mut self, count: usize) {
        if let Some(table) = self.tables.last_mut() {
            table.column += count.min(MOST_CELLS);
        }
    }

    pub(in crate::list) fn open_cell(&mut self) {
        self.close_cell();
        if self.tables.last().is_some_and(|table| table.rows.is_empty()) {
            self.open_row();
        }
        while self.tables.last().is_some_and(|it| it.is_covered(it.column)) {
            self.begin_cell();
            self.continue_cell();
            self.close_cell();
        }
        self.begin_cell();
    }

    /// Says how many columns and rows the open cell spans.
    pub(in crate::list) fn span(&mut self, columns: Option<usize>, rows: Option<usize>) {
        let Some(OpenTable { cell: Some(cell), tall, rows: all, .. }) = self.tables.last_mut()
        else {
            return;
        };
        cell.width = columns.map_or(cell.width, |columns| columns.clamp(1, MOST_CELLS));
        if let Some(rows) = rows.filter(|&rows| rows > 1 && cell.column < MOST_CELLS) {
            tall.retain(|&(column, last)| column != cell.column && last >= all.len());
            tall.push((cell.column, all.len().saturating_add(rows - 1)));
        }
    }

    /// The open cell is merged with the one above it, and so says the same.
    pub(in crate::list) fn continue_cell(&mut self) {
        let Some(OpenTable { cell: Some(cell), rows, .. }) = self.tables.last_mut() else { return };
        let mut above = rows.iter().nth_back(1).into_iter().flat_map(|row| &row.cells);
        let is_within_limits = self.bytes <= MOST_BYTES && self.pieces <= MOST_ROWS * 4;
        if let Some(above) = above.find(|it| it.column == cell.column && is_within_limits) {
            *cell = Cell { width: above.width, ..Cell::of(cell.column, above.lines().cloned()) };
            self.bytes += cell.lines().map(|line| line.text.len()).sum::<usize>();
            self.pieces += cell.parts.len();
        }
    }

    pub(in crate::list) fn close_table(&mut self) {
        if self.too_deep > 0 {
            self.too_deep -= 1;
            return;
        }
        self.close_row();
        if let Some(table) = self.tables.pop() {
            self.parts().push(Part::Table(table.rows));
        }
    }

    pub(in crate::list) fn check(&self) -> Result<(), Problem> {
        match self.bytes > MOST_BYTES {
            true => Err(Problem::TooLargeUnpacked),
            false if self.pieces > MOST_ROWS * 2 => Err(Problem::TooManyRows),
            false => Ok(()),
        }
    }

    /// What has been written since this was last asked.
    pub(in crate::list) fn take_parts(&mut self) -> Vec<Part> {
        self.too_deep = 0;
        while self.is_in_table() {
            self.close_table();
        }
        self.end_open_line();
        std::mem::take(&mut self.document.parts)
    }

    pub(in crate::list) fn finish(mut self) -> Result<Document, Problem> {
        let parts = self.take_parts();
        self.check().map(|()| Document { parts, ..self.document })
    }

    fn parts(&mut self) -> &mut Vec<Part> {
        let cell = self.tables.iter_mut().rev().find_map(|table| table.cell.as_mut());
        cell.map_or(&mut self.document.parts, |cell| &mut cell.parts)
    }

    fn end_open_line(&mut self) {
        match self.has_text() {
            true => self.end_line(LineKind::Plain),
            false => self.line = Line::default(),
        }
    }

    fn begin_cell(&mut self) {
        if let Some(table) = self.tables.last_mut() {
            table.cell = Some(Cell::of(table.column, []));
            self.pieces += 1;
        }
    }

    fn close_cell(&mut self) {
        self.end_open_line();
        let Some(table) = self.tables.last_mut() else { return };
        let Some(cell) = table.cell.take() else { return };
        table.column += cell.width;
        if let Some(row) = table.rows.last_mut().filter(|_| cell.column < MOST_CELLS) {
            row.cells.push(cell);
        }
    }

    fn close_row(&mut self) {
        self.close_cell();
        // Cells from above may also stand at its end.
        if self.tables.last().is_some_and(|it| !it.rows.is_empty() && it.is_covered(it.column)) {
            self.open_cell();
            if let Some(table) = self.tables.last_mut() {
                table.cell = None;
            }
        }
    }
}

impl OpenTable {
    fn is_covered(&self, column: usize) -> bool {
        self.tall.iter().any(|&(own, last)| own == column && self.rows.len() <= last)
    }
}
