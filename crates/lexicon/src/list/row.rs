//! What every format is read into: blocks of rows of cells.

use std::ops::Range;

use super::limits::{MOST_BYTES, excerpt};

/// A row keeps this many filled cells. No list has more, and a spreadsheet may have thousands.
pub(super) const MOST_CELLS: usize = 256;
/// The start of a line or a cell is enough to tell what kind it is.
pub(super) const JUDGED_BYTES: usize = 500;
/// Fewer rows show no pattern, so nothing is concluded from what they share.
pub(super) const FEWEST_TELLING: usize = 8;

/// Rows that share their columns: a text file, a sheet, a table, or the notes of one type.
#[derive(Clone, Default)]
pub(super) struct Block {
    pub(super) origin: Origin,
    /// The names of the columns, where the format gives them apart from the rows.
    pub(super) header: Option<Row>,
    /// The section that all its rows are in.
    pub(super) section: String,
}

/// Where cells come from, which says how far they can be trusted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Origin {
    /// Text that was split at a separator, which may stand in a clue as well.
    #[default]
    Split,
    /// Text that was split at tabs.
    Tabs,
    /// Real cells, among which a person may have put titles and headers.
    Grid,
    /// Real cells, of which every row is an entry.
    Records,
}

/// What a format itself says about a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum RowKind {
    #[default]
    Plain,
    /// It had a number or a bullet.
    Marked,
    Heading,
}

/// The filled cells of a row. One is used again and again, so a long list allocates nothing.
#[derive(Clone, Debug, Default)]
pub(super) struct Row {
    /// The lines on which it starts and ends, from 1.
    pub(super) line: u32,
    pub(super) last_line: u32,
    pub(super) kind: RowKind,
    /// Its section, where the format gives one to each row.
    pub(super) section: String,
    text: String,
    cells: Vec<(usize, Range<usize>)>,
}

impl Row {
    pub(super) fn at(line: u32) -> Self {
        Self { line, last_line: line, ..Self::default() }
    }

    pub(super) fn of(line: u32, cells: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let mut row = Self::at(line);
        cells.into_iter().enumerate().for_each(|(column, cell)| row.push(column, cell.as_ref()));
        row
    }

    /// Empties it, to be the row on `line`.
    pub(super) fn start(&mut self, line: u32) {
        (self.line, self.last_line, self.kind) = (line, line, RowKind::Plain);
        self.section.clear();
        self.text.clear();
        self.cells.clear();
    }

    pub(super) fn push(&mut self, column: usize, cell: &str) {
        self.push_after(" ", column, cell);
    }

    /// Adds a cell, with the `glue` that [`Self::rest`] shows between it and the one before.
    pub(super) fn push_after(&mut self, glue: &str, column: usize, cell: &str) {
        let cell = cell.trim();
        // A row that is too large is refused later. Repeated cells must not swell it till then.
        if cell.is_empty() || self.cells.len() >= MOST_CELLS || self.text.len() > MOST_BYTES {
            return;
        }
        if !self.cells.is_empty() {
            self.text.push_str(glue);
        }
        self.cells.push((column, self.text.len()..self.text.len() + cell.len()));
        self.text.push_str(cell);
    }

    /// Adds a line that goes on with the clue, or is the clue if there is none yet.
    pub(super) fn continue_with(&mut self, glue: &str, line: &str) {
        match self.cells.as_mut_slice() {
            [] => self.push(0, line),
            &mut [(column, _)] => self.push(column + 1, line),
            [.., (_, last)] => {
                self.text.extend([glue, line.trim()]);
                last.end = self.text.len();
            }
        }
    }

    /// Each filled cell, with its column.
    pub(super) fn cells(&self) -> impl DoubleEndedIterator<Item = (usize, &str)> + Clone {
        self.cells.iter().map(|(column, range)| (*column, &self.text[range.clone()]))
    }

    pub(super) fn cell(&self, column: usize) -> &str {
        self.cells().find(|&(at, _)| at == column).map_or("", |(_, cell)| cell)
    }

    pub(super) fn first(&self) -> &str {
        self.cells().next().map_or("", |(_, cell)| cell)
    }

    /// Everything from `column` on, separators included.
    pub(super) fn rest(&self, column: usize) -> &str {
        let first = self.cells.iter().find(|(at, _)| *at >= column);
        first.map_or("", |(_, range)| &self.text[range.start..])
    }

    /// Everything from the column `first` up to the column `end`, separators included.
    pub(super) fn until(&self, first: usize, end: usize) -> &str {
        let mut within = self.cells.iter().filter(|(at, _)| (first..end).contains(at));
        let Some((_, first)) = within.next() else { return "" };
        &self.text[first.start..within.next_back().map_or(first.end, |(_, last)| last.end)]
    }

    /// A row with just its cells in these `columns`.
    pub(super) fn within(&self, columns: &Range<usize>) -> Self {
        self.remade(|at, cell| if columns.contains(&at) { cell } else { "" }.into(), None)
    }

    /// A row of what `change` makes of each filled cell, and of one more that may be `empty`.
    pub(super) fn remade(
        &self,
        change: impl Fn(usize, &str) -> String,
        mut empty: Option<usize>,
    ) -> Self {
        let (line, last_line, kind) = (self.line, self.last_line, self.kind);
        let mut row =
            Self { line, last_line, kind, section: self.section.clone(), ..Self::default() };
        let mut end = 0;
        for (at, range) in &self.cells {
            if let Some(empty) = empty.take_if(|empty| *empty <= *at).filter(|empty| empty < at) {
                row.push(empty, &change(empty, ""));
            }
            let glue = &self.text[std::mem::replace(&mut end, range.end)..range.start];
            row.push_after(glue, *at, &change(*at, &self.text[range.clone()]));
        }
        if let Some(empty) = empty {
            row.push(empty, &change(empty, ""));
        }
        row
    }

    /// How many cells are filled.
    pub(super) fn filled(&self) -> usize {
        self.cells.len()
    }

    pub(super) fn bytes(&self) -> usize {
        self.text.len() + self.section.len()
    }

    /// Whether an empty row or a comment stands between this row and the `next`.
    pub(super) fn is_apart_from(&self, next: &Self) -> bool {
        next.line.saturating_sub(self.last_line) > 1
    }

    /// Its start, for a message.
    pub(super) fn preview(&self) -> String {
        text::list(self.cells().take(8).map(|(_, cell)| excerpt(cell, 24)))
    }
}
