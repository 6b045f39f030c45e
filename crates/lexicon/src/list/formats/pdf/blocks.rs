//! What a page is cut into: lines and tables.

use super::words::TextLine;
use crate::list::document::{Cell, Part, TableRow};

pub(super) enum Block {
    /// With the edge up to which it had room.
    Line(TextLine, f32),
    Table(Table),
}

pub(super) struct Table {
    /// Of its columns.
    pub(super) starts: Vec<f32>,
    pub(super) rows: Vec<TableRow>,
    pub(super) is_ruled: bool,
}

impl Table {
    /// Whether `next` could be its rest, on the next page.
    pub(super) fn is_like(&self, next: &Self) -> bool {
        self.is_ruled == next.is_ruled
            && (self.starts.len() == next.starts.len() || self.columns_of(next).is_some())
    }

    /// Which of its columns each of those of `next` is, if they line up.
    fn columns_of(&self, next: &Self) -> Option<Vec<usize>> {
        next.starts
            .iter()
            .map(|x| self.starts.iter().position(|own| (own - x).abs() < 2.0))
            .collect()
    }

    /// Adds its rest from the next page, less a head that is repeated there.
    pub(super) fn extend(&mut self, mut next: Self) {
        if let Some(columns) = self.columns_of(&next) {
            next.rows
                .iter_mut()
                .flat_map(|row| &mut row.cells)
                .for_each(|it| it.column = columns[it.column]);
        }
        let texts = |row: &TableRow| Vec::from_iter(row.cells.iter().map(|cell| cell.text()));
        let mut rows = next.rows.into_iter().peekable();
        rows.next_if(|row| self.rows.iter().take(3).any(|head| texts(head) == texts(row)));
        if let Some(above) = self.rows.last_mut() {
            for cell in
                rows.next_if(|row| is_rest_of(above, row)).into_iter().flat_map(|it| it.cells)
            {
                let own = above.cells.iter_mut().find(|own| own.column == cell.column);
                if let Some(Part::Line(line)) = own.and_then(|own| own.parts.last_mut()) {
                    line.push(&format!(" {}", cell.text()), false);
                }
            }
        }
        self.rows.extend(rows);
    }
}

/// Whether the page ended in the middle of the row `above`, and `row` is what was left of it.
fn is_rest_of(above: &TableRow, row: &TableRow) -> bool {
    // Several short cells are a row of their own, whose first cell is empty or merged.
    let goes_on = |cell: &Cell| {
        let own = above.cells[1..].iter().find(|own| own.column == cell.column);
        own.is_some_and(|own| row.cells.len() == 1 || own.text().split(' ').nth(2).is_some())
    };
    row.cells.iter().all(goes_on)
}
