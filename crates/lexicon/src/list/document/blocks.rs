//! Handing a document's tables to the loader. Those with the same columns are read as one.

use super::parts::{Cell, TableRow};
use crate::list::columns::header;
use crate::list::limits::Skip;
use crate::list::loader::Loader;
use crate::list::plain_text::pieces::Piece;
use crate::list::problem::Problem;
use crate::list::row::{Block, Origin, Row, RowKind};

/// Each table comes with the number of its first line. The `pieces` have the headings between them.
pub(super) fn read(
    tables: Vec<(u32, Vec<TableRow>)>,
    pieces: &[Piece],
    loader: &mut Loader,
) -> Result<(), Problem> {
    let headings: Vec<_> = pieces.iter().filter(|piece| piece.is_heading()).collect();
    // The width and the header of the table that began the block.
    let mut open: Option<(usize, Option<Row>)> = None;
    let mut section = None;
    for (first, table) in tables {
        let mut rows = rows(first, &table);
        let named = rows.iter().take(3).position(header::is_named);
        let marked = marked_header(&table).filter(|_| loader.settings.header != Some(false));
        let header = named.or(marked).map(|at| rows[at].clone());
        let width = table.iter().filter_map(|row| row.cells.last()).map(|it| it.column).max();
        let width = width.unwrap_or(0);
        let goes_on = open.as_ref().is_some_and(|(own_width, own)| match (own, &header) {
            (Some(own), Some(header)) => own.cells().eq(header.cells()),
            (_, header) => header.is_none() && *own_width == width,
        });
        if !goes_on {
            // The loader finds a header by its names, and what stands above it.
            let given = marked.filter(|_| named.is_none()).map(|at| rows.remove(at));
            loader.begin(Block { origin: Origin::Grid, header: given, ..Block::default() })?;
            (open, section) = (Some((width, header)), None);
        }
        let above = headings[..headings.partition_point(|piece| piece.line < first)].last();
        if let Some(above) = above.filter(|it| section.replace(it.line) != Some(it.line)) {
            let mut heading = Row::of(above.line, [&above.text]);
            heading.kind = RowKind::Heading;
            loader.row(&mut heading)?;
        }
        let has_clues = rows.iter().filter(|row| row.filled() > 1).count() * 3 > rows.len() * 2;
        let last = rows.last().map(|row| row.line);
        for mut row in rows {
            let text = row.first();
            // A PDF does not show that "Good luck!" stands below the table.
            let is_farewell = Some(row.line) == last && text.starts_with(char::is_uppercase);
            let is_sentence =
                text.ends_with(['.', '!']) && (is_farewell || text.split(' ').nth(3).is_some());
            match has_clues && row.filled() == 1 && is_sentence {
                true => loader.builder.skip(row.line, Skip::Aside),
                false => loader.row(&mut row)?,
            }
        }
    }
    Ok(())
}

fn rows(first: u32, table: &[TableRow]) -> Vec<Row> {
    let wide = || table.iter().filter(|row| row.cells.len() > 1);
    let opens_bold = |row: &&TableRow| row.wordy().next().is_some_and(Cell::is_bold);
    let has_bold_words = wide().filter(opens_bold).count() * 2 > wide().count();
    let row = |(line, given): (u32, &TableRow)| {
        let mut row = Row::at(line);
        given.cells.iter().for_each(|cell| row.push(cell.column, &cell.text()));
        if let [cell] = &given.cells[..] {
            let is_word = || row.first().starts_with(char::is_lowercase) || row.bytes() > 120;
            let stands_out = cell.width > 1 && !is_word() || cell.is_bold() && !has_bold_words;
            if stands_out && !row.first().ends_with('.') {
                row.kind = RowKind::Heading;
            }
        }
        row
    };
    (first..).zip(table).map(row).collect()
}

/// The row that names the columns, as its format or its look tells.
fn marked_header(table: &[TableRow]) -> Option<usize> {
    let at = table.iter().take(3).position(|row| row.wordy().count() > 1)?;
    let (row, body) = (&table[at], &table[at + 1..]);
    let is_bold = |row: &TableRow| row.cells.len() > 1 && row.wordy().all(Cell::is_bold);
    // Columns that the pupil is to fill in have only their names.
    let is_unused =
        |cell: &&Cell| body.iter().flat_map(|it| &it.cells).all(|it| it.column != cell.column);
    let is_header = row.is_header && !body.iter().all(|row| row.is_header)
        || is_bold(row) && body.iter().filter(|row| is_bold(row)).count() * 2 < body.len()
        || body.len() > 3 && row.wordy().filter(is_unused).count() > 1;
    is_header.then_some(at)
}
