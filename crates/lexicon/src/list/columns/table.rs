//! Taking the word, the clue and the rest out of a row that is an entry.

use super::cell_lines;
use super::joins::Joins;
use super::plan::{ClueColumn, ColumnPlan};
use crate::list::builder::{Cells, ListBuilder};
use crate::list::limits::Skip;
use crate::list::markers::Markers;
use crate::list::row::{Block, Origin, Row, RowKind};

/// A block whose columns are known.
pub(super) struct Table {
    pub(super) block: Block,
    pub(super) plan: ColumnPlan,
    pub(super) joins: Option<Joins>,
    /// Numbers in front of the words, inside their cells.
    pub(super) markers: Markers,
    /// Nothing says which column has the words, so an indented row has them further on.
    pub(super) may_be_indented: bool,
}

impl Table {
    pub(super) fn add(&self, given: &Row, section: u32, to: &mut ListBuilder) -> Result<(), Skip> {
        let joins = self.joins.as_ref();
        let joined = joins.map(|joins| joins.row(given));
        let row = joined.as_ref().unwrap_or(given);
        let (word, clue) = self.word_and_clue(row)?;
        let word = &word[self.markers.length(word)..];
        let in_column = |column: Option<usize>| column.map_or("", |column| row.cell(column));
        let mut notes: Vec<_> = self.plan.notes.iter().map(|&column| row.cell(column)).collect();

        let is_card = to.is_anki && self.block.origin == Origin::Records;
        let has_lines =
            (to.is_anki || self.block.origin == Origin::Grid || row.kind == RowKind::Marked)
                && [word, clue].iter().any(|cell| cell.contains('\n'));
        let lines = has_lines.then(|| cell_lines::without_asides(word, clue, is_card));
        let (word, clue) = lines.as_ref().map_or((word, clue), |it| (&it.word, &it.clue));
        notes.extend(lines.iter().flat_map(|lines| &lines.notes).map(String::as_str));

        let mut forms = joins.map(|joins| joins.forms(given)).unwrap_or_default();
        if let Some(first) = forms.words.first_mut() {
            first.drain(..self.markers.length(first));
        }
        notes.extend((!forms.note.is_empty()).then_some(&*forms.note));
        notes.retain(|note| !note.is_empty());
        let asked = if to.flip { self.plan.clue.start() } else { Some(self.plan.word) };
        let cells = Cells {
            word,
            clue,
            note: &notes.join("; "),
            also: in_column(self.plan.also),
            example: in_column(self.plan.example),
            reading: joins.zip(asked).map_or("", |(joins, at)| joins.reading(given, at)),
            forms: Some(&forms).filter(|forms| forms.words.len() > 1),
        };
        to.add(row.line, section, cells);
        Ok(())
    }

    fn word_and_clue<'r>(&self, row: &'r Row) -> Result<(&'r str, &'r str), Skip> {
        let last = |row: &Row| row.cells().next_back().map(|(column, _)| column);
        let mut at = self.plan.word;
        if let ClueColumn::Before(_) = self.plan.clue {
            at = last(row).unwrap_or(at);
        } else if self.may_be_indented && row.cell(at).is_empty() && row.filled() > 1 {
            at = row.cells().map(|(column, _)| column).find(|&column| column > at).unwrap_or(at);
        }
        let word = row.cell(at);
        let overflows =
            |header| self.block.origin == Origin::Split && last(row) > last(header).max(Some(at));
        let clue = match self.plan.clue {
            _ if word.is_empty() => return Err(Skip::NoWord),
            ClueColumn::From(column) => row.rest(column.max(at + 1)),
            ClueColumn::Before(column) => row.until(column, at),
            _ if self.block.header.as_ref().is_some_and(overflows) => {
                return Err(Skip::ExtraColumns);
            }
            ClueColumn::In(column) => row.cell(column),
            ClueColumn::None => "",
        };
        Ok((word, clue))
    }
}
