//! Tables that have no rules: their columns are where words line up.

use super::blocks::{Block, Table};
use super::words::{self, Piece, TextLine};
use crate::list::document::{Cell, TableRow};

/// Where a column could begin: left of each such place, some piece ends.
pub(super) fn places(lines: &[TextLine]) -> Vec<f32> {
    let first_end = lines.iter().flatten().map(Piece::right).fold(f32::MAX, f32::min);
    let mut places =
        Vec::from_iter(lines.iter().flatten().map(Piece::left).filter(|&x| x > first_end));
    places.sort_by(f32::total_cmp);
    places.dedup_by(|next, one| *next - *one < 0.5);
    places
}

/// The tables in `lines`, and the lines between them, which had room up to `edge`.
pub(super) fn blocks(lines: Vec<TextLine>, size: f32, edge: f32) -> Vec<Block> {
    let starts = column_starts(&lines);
    let (mut blocks, mut pieces) = (Vec::new(), Vec::new());
    for line in lines {
        let crosses = |piece: &Piece| starts[1..].iter().any(|&x| piece.crosses(x));
        let stands_out = |piece: &Piece| piece.size() > size * 1.12;
        if starts.len() < 2
            || matches!(&line[..], [only] if crosses(only) || stands_out(only) && is_unusual(only, &pieces))
        {
            blocks.extend(table(std::mem::take(&mut pieces), &starts));
            blocks.push(Block::Line(line, edge));
        } else {
            pieces.extend(line.into_iter().flat_map(|piece| piece.split(&starts[1..])));
        }
    }
    blocks.extend(table(pieces, &starts));
    blocks
}

/// Whether it is larger than the rows above it.
fn is_unusual(piece: &Piece, above: &[Piece]) -> bool {
    above.iter().filter(|other| other.size() > piece.size() * 0.95).count() * 4 <= above.len()
}

fn column_starts(lines: &[TextLine]) -> Vec<f32> {
    let wide = || lines.iter().filter(|line| line.len() > 1);
    let mut starts = vec![lines.iter().map(|line| line[0].left()).fold(f32::MAX, f32::min)];
    for x in places(lines) {
        let last = starts[starts.len() - 1];
        let crossing = wide().filter(|line| line.iter().any(|piece| piece.crosses(x))).count();
        let is_parted = |line: &&TextLine| {
            line.windows(2)
                .any(|two| two[0].right() > last && two[0].right() < x && two[1].left() > x - 1.0)
        };
        let parted = wide().filter(is_parted).count();
        if parted > crossing * 5 {
            starts.push(x);
        }
    }
    starts
}

fn table(mut pieces: Vec<Piece>, starts: &[f32]) -> Option<Block> {
    let column =
        |piece: &Piece| starts.partition_point(|&x| x < piece.left() + 1.0).saturating_sub(1);
    let edges = Vec::from_iter((0..starts.len()).map(|own| {
        pieces.iter().filter(|it| column(it) == own).map(Piece::right).fold(f32::MIN, f32::max)
    }));
    // Most programs draw a table cell by cell, which tells a wrapped cell from the next row.
    let mut drawn = pieces.clone();
    drawn.sort_by_key(|piece| piece.first().order);
    let is_in_order = |rows: &[&[Piece]]| rows.windows(2).all(|two| bottom(two[0]) < top(two[1]));
    if is_in_order(&rows(&drawn, column)) {
        pieces = drawn;
    }
    let rows = rows(&pieces, column);
    let gaps = Vec::from_iter(rows.windows(2).map(|two| top(two[1]) - bottom(two[0])));
    let mut sorted = gaps.clone();
    sorted.sort_by(f32::total_cmp);
    let usual = sorted.get(sorted.len() / 2).copied().unwrap_or(0.0);
    // What is closer to the row above than rows are is the rest of that row.
    let mut whole = Vec::<Vec<(usize, &Piece)>>::new();
    for (at, row) in rows.iter().enumerate() {
        let is_close = at > 0 && gaps[at - 1] < (usual * 0.85).min(row[0].size() * 1.7);
        let own = row.iter().map(|piece| (column(piece), piece));
        match (whole.last_mut().filter(|_| is_close), row) {
            // A line with a tab in it wraps to the margin.
            (Some(above), [only])
                if column(only) == 0
                    && above.len() == 2
                    && above[1].1.is_full(only, edges[above[1].0]) =>
            {
                above.push((above[1].0, only));
            }
            // A head may be closer to its rows than they are to each other.
            (Some(above), _) if at > 1 => above.extend(own),
            _ => whole.push(own.collect()),
        }
    }
    let row = |mut pieces: Vec<(usize, &Piece)>| {
        pieces.sort_by_key(|(column, _)| *column);
        let cell = |own: &[(usize, &Piece)]| {
            Cell::of(own[0].0, words::paragraphs(own.iter().map(|it| it.1), edges[own[0].0] - 1.0))
        };
        TableRow::of(pieces.chunk_by(|one, next| one.0 == next.0).map(cell))
    };
    let rows = Vec::from_iter(whole.into_iter().map(row));
    (!rows.is_empty()).then(|| Block::Table(Table { starts: starts.into(), rows, is_ruled: false }))
}

/// A row ends where the pieces go back to an earlier column.
fn rows(pieces: &[Piece], column: impl Fn(&Piece) -> usize) -> Vec<&[Piece]> {
    let mut rows = Vec::<&[Piece]>::new();
    let mut start = 0;
    for at in 1..=pieces.len() {
        let (row, next) = (&pieces[start..at], pieces.get(at));
        let begins_row = |next: &Piece| {
            let (own, last) = (column(next), column(&row[row.len() - 1]));
            let is_below = next.baseline() > bottom(row) + 2.0;
            // Below a lone cell it may be the rest of that cell, if what is beside it starts higher.
            let beside = pieces[at..].iter().take(8).find(|other| column(other) != own);
            let is_wrapped =
                beside.is_some_and(|it| column(it) > own && it.baseline() < next.baseline() - 2.0);
            is_below
                && (own == 0 && last > 0
                    || own < last && own <= column(&row[0])
                    || own == 0 && !is_wrapped)
        };
        if next.is_none_or(begins_row) {
            rows.push(row);
            start = at;
        }
    }
    rows
}

fn top(row: &[Piece]) -> f32 {
    row.iter().map(Piece::baseline).fold(f32::MAX, f32::min)
}

fn bottom(row: &[Piece]) -> f32 {
    row.iter().map(Piece::baseline).fold(f32::MIN, f32::max)
}
