//! The order in which a page is read, and what on it is a heading, a paragraph or a table.

use std::collections::BTreeMap;
use std::ops::Range;

use super::drawing::Area;
use super::words::{self, Page, Piece, TextLine, Word};
use super::{aligned, margins, ruled};
use crate::list::document::{Line, LineKind, Part, TableRow, is_marker, pair_in};

/// Columns within more columns than this are read as a table.
const DEEPEST: usize = 24;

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

pub(super) fn parts(mut pages: Vec<Page>) -> Vec<Part> {
    let size = usual_size(&pages);
    margins::trim(&mut pages, size);
    let mut blocks = Vec::new();
    for mut page in pages {
        let tables = ruled::tables(&page.rules, &mut page.words);
        let margin = page.words.iter().map(|word| word.left).fold(90.0, f32::min);
        let mut own = Vec::new();
        Flow { size, blocks: &mut own }.around(tables, page.words, page.width - margin);
        for (at, block) in own.into_iter().enumerate() {
            match (blocks.last_mut(), block) {
                (Some(Block::Table(above)), Block::Table(table))
                    if at == 0 && above.is_like(&table) =>
                {
                    above.extend(table)
                }
                (_, block) => blocks.push(block),
            }
        }
    }
    paragraphs(blocks, size)
}

/// The size of most of the letters.
fn usual_size(pages: &[Page]) -> f32 {
    let mut counts = BTreeMap::<u32, usize>::new();
    for word in pages.iter().flat_map(|page| &page.words) {
        *counts.entry((word.size * 4.0).round() as u32).or_default() += word.text.len();
    }
    counts.into_iter().max_by_key(|it| it.1).map_or(12.0, |it| it.0 as f32 / 4.0)
}

struct Flow<'a> {
    size: f32,
    blocks: &'a mut Vec<Block>,
}

impl Flow<'_> {
    /// Ruled tables, each after the words that stand above it.
    fn around(&mut self, mut tables: Vec<(Area, Table)>, mut words: Vec<Word>, edge: f32) {
        while let Some(highest) =
            tables.iter().map(|it| it.0).min_by(|a, b| a.top.total_cmp(&b.top))
        {
            // All that stands to the left of a table is read before it.
            let is_before = |area: &Area| area.right < highest.left + 1.0;
            let has_beside = tables.iter().any(|it| is_before(&it.0) && it.0.top < highest.bottom);
            let rank = |at: &usize| {
                (
                    !(has_beside && is_before(&tables[*at].0)),
                    tables[*at].0.top as i32,
                    tables[*at].0.left as i32,
                )
            };
            let (area, table) = tables.remove((0..tables.len()).min_by_key(rank).unwrap_or(0));
            let beside = tables.iter().map(|it| it.0).filter(|it| it.left > area.right - 1.0);
            let end = beside.map(|it| it.left - 1.0).fold(f32::MAX, f32::min);
            let above = words.extract_if(.., |word| word.baseline < area.top + word.size);
            let pieces = words::lines(above.collect()).into_iter().flatten();
            let (own, later): (Vec<_>, Vec<_>) = pieces.partition(|piece| piece.left() < end);
            words.extend(words::all_words(later));
            self.read(words::lines(words::all_words(own)), edge, 0);
            self.blocks.push(Block::Table(table));
        }
        self.read(words::lines(words), edge, 0);
    }

    /// Finds the longest gap that runs down through the lines, and reads what is on its sides.
    fn read(&mut self, mut lines: Vec<TextLine>, edge: f32, depth: usize) {
        let Some((x, mut band)) = longest_gutter(&lines).filter(|_| depth < DEEPEST) else {
            return self.blocks.extend(lines.into_iter().map(|line| Block::Line(line, edge)));
        };
        // The short last line of a paragraph above is no row.
        if let [.., above, first] = &lines[..=band.start] {
            let is_rest = first.len() == 1
                && above[above.len() - 1].is_wrapped_to(&first[0], edge - self.size);
            band.start += usize::from(
                is_rest && band.len() > 1 && (first[0].left() - above[0].left()).abs() < 2.0,
            );
        }
        let below = lines.split_off(band.end);
        let band = lines.split_off(band.start);
        self.read(lines, edge, depth + 1);
        match newspaper_columns(&band, x) {
            Some(columns) => {
                for column in columns {
                    let edge = if column[0].left() < x - 1.0 { x - self.size * 2.0 } else { edge };
                    self.read(words::lines(words::all_words(column)), edge, depth + 1);
                }
            }
            None => {
                self.blocks.extend(aligned::blocks(band, self.size, |line| Block::Line(line, edge)))
            }
        }
        self.read(below, edge, depth + 1);
    }
}

/// Where a column begins, and the lines through which nothing crosses into it.
fn longest_gutter(lines: &[TextLine]) -> Option<(f32, Range<usize>)> {
    let mut best = None;
    let mut most = 0;
    for x in aligned::places(lines) {
        let mut start = 0;
        for band in lines.split(|line| line.iter().any(|piece| piece.crosses(x))) {
            let is_left = |line: &&TextLine| line[0].left() < x - 1.0;
            let is_right = |line: &&TextLine| line.iter().any(|piece| piece.left() > x - 1.0);
            let shared = band.iter().filter(is_left).filter(is_right).count();
            let sides =
                band.iter().filter(is_left).count().min(band.iter().filter(is_right).count());
            let (first, last) = (
                band.iter().position(|it| is_right(&it)),
                band.iter().rposition(|it| is_left(&it)),
            );
            // A centred title above short lines is no column beside them.
            if sides > most && (shared > 0 || sides > 2 && first < last) {
                (most, best) = (sides, Some((x, start..start + band.len())));
            }
            start += band.len() + 1;
        }
    }
    best
}

/// The pieces of each column in turn, if the text runs down one side of a gutter and then the other.
fn newspaper_columns(band: &[TextLine], longest: f32) -> Option<Vec<Vec<Piece>>> {
    let is_clear = |x: &f32| !band.iter().flatten().any(|piece| piece.crosses(*x));
    let mut pieces =
        Vec::from_iter(band.iter().flatten().cloned().flat_map(|it| it.split(&[longest])));
    pieces.sort_by_key(|piece| piece.first().order);
    aligned::places(band).into_iter().filter(is_clear).find_map(|x| {
        let is_left = |piece: &Piece| piece.left() < x - 1.0;
        let (left, right): (Vec<_>, Vec<_>) = pieces.iter().cloned().partition(is_left);
        let [one, other] = [&left, &right].map(|side| Side::of(side));
        let turns = Vec::from_iter(pieces.chunk_by(|one, next| is_left(one) == is_left(next)));
        let is_drawn_so =
            turns.len() == 2 && one.lines > 2 || turns.len() * 2 <= one.lines.min(other.lines);
        // Words in one box and their meanings in the next are drawn so too.
        let are_alike = one.has_pairs
            || one.words > 3.0
            || !other.has_pairs && (one.words - other.words).abs() < 0.7;
        match is_drawn_so
            && are_alike
            && (one.has_pairs == other.has_pairs || other.lines < one.lines || one.words > 3.0)
        {
            true => Some(turns.into_iter().map(Vec::from).collect()),
            false => (one.has_marks && other.has_marks).then(|| vec![left, right]),
        }
    })
}

/// What the lines on one side of a gutter are like.
struct Side {
    lines: usize,
    /// On an average line.
    words: f32,
    /// Many are a word and its clue, with a mark or a gap between.
    has_pairs: bool,
    /// The same, where there is a mark.
    has_marks: bool,
}

impl Side {
    fn of(pieces: &[Piece]) -> Self {
        let lines = Vec::from_iter(
            pieces.chunk_by(|one, next| (one.baseline() - next.baseline()).abs() < 2.0),
        );
        let marked = lines
            .iter()
            .filter(|line| line.len() == 1 && pair_in(&line[0].text()).is_some())
            .count();
        let has_lead =
            |it: &Piece| it.first().is_bold && !it.words().iter().all(|word| word.is_bold);
        let parted = lines.iter().filter(|line| line.len() > 1 || has_lead(&line[0])).count();
        let words: usize = pieces.iter().map(|piece| piece.words().len()).sum();
        Self {
            lines: lines.len(),
            words: words as f32 / lines.len().max(1) as f32,
            has_pairs: (marked + parted) * 3 > lines.len(),
            has_marks: marked * 2 > lines.len(),
        }
    }
}

impl Table {
    /// Whether `next` could be its rest, on the next page.
    fn is_like(&self, next: &Self) -> bool {
        self.is_ruled == next.is_ruled
            && (self.starts.len() == next.starts.len() || self.columns_of(next).is_some())
    }

    fn columns_of(&self, next: &Self) -> Option<Vec<usize>> {
        next.starts
            .iter()
            .map(|x| self.starts.iter().position(|own| (own - x).abs() < 2.0))
            .collect()
    }

    fn extend(&mut self, mut next: Self) {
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
            let starts_later = |row: &TableRow| {
                row.cells[0].column > above.cells[0].column && row.cells.len() < above.cells.len()
            };
            // The page ended in the middle of a row.
            for cell in rows.next_if(starts_later).into_iter().flat_map(|row| row.cells) {
                let own = above.cells.iter_mut().find(|own| own.column == cell.column);
                if let Some(Part::Line(line)) = own.and_then(|own| own.parts.last_mut()) {
                    line.push(&format!(" {}", cell.text()), false);
                }
            }
        }
        self.rows.extend(rows);
    }
}

/// Joins the lines that were wrapped, and tells headings by their size.
fn paragraphs(blocks: Vec<Block>, size: f32) -> Vec<Part> {
    let (mut parts, mut above) = (Vec::new(), None::<(Piece, f32, f32)>);
    let step = |two: &[Block]| match two {
        [Block::Line(one, _), Block::Line(next, _)] => Some(next[0].baseline() - one[0].baseline()),
        _ => None,
    };
    let mut steps = Vec::from_iter(blocks.windows(2).filter_map(step).filter(|&step| step > 0.0));
    steps.sort_by(f32::total_cmp);
    // Where paragraphs have space between them, lines that have none are one.
    let tight = steps.get(steps.len() * 3 / 4).map_or(0.0, |usual| (usual * 0.8).min(size * 1.7));
    for block in blocks {
        let (mut pieces, edge) = match block {
            Block::Line(pieces, edge) => (pieces, edge),
            Block::Table(table) => {
                parts.push(Part::Table(table.rows));
                above = None;
                continue;
            }
        };
        let first = &pieces[0];
        let goes_on = above.as_ref().is_some_and(|(above, start, above_edge)| {
            let is_hanging = (size / 2.0..size * 5.0).contains(&(first.left() - start))
                && first.baseline() > above.baseline();
            let is_entry = pair_in(&first.text()).is_some()
                || first.first().is_bold && !above.words().iter().all(|it| it.is_bold);
            let is_closed = above.text().ends_with(['.', '!', '?'])
                && first.first().text.starts_with(char::is_uppercase);
            let step = first.baseline() - above.baseline();
            // It may go on at the top of the next column or page.
            let is_carried = step < 0.0
                && above.words().len() > 2
                && above.is_full(first, *above_edge - size)
                && first.first().text.starts_with(char::is_lowercase);
            (is_carried
                || above.is_wrapped_to(
                    first,
                    if step < tight && above.words().len() > 2 { 0.0 } else { edge - size },
                ))
                && pieces.len() == 1
                && (is_hanging || !is_entry && !is_closed)
        });
        let start = above.filter(|_| goes_on).map_or(first.left(), |(_, start, _)| start);
        match parts.last_mut() {
            Some(Part::Line(line)) if goes_on => first.continue_line(line),
            _ => {
                let larger = (first.size() / size - 1.0) * 8.0;
                let is_heading = larger > 0.9 && pieces.len() == 1 && !is_marker(&first.text());
                let level = 9_usize.saturating_sub(larger.round() as usize).max(1);
                let mut line = Line {
                    kind: if is_heading { LineKind::Heading(level) } else { LineKind::Plain },
                    ..Line::default()
                };
                for piece in &pieces {
                    line.push(if line.text.is_empty() { "" } else { "\t" }, false);
                    piece.write(&mut line);
                }
                parts.push(Part::Line(line));
            }
        }
        above = pieces.pop().map(|last| (last, start, edge));
    }
    mark_title(&mut parts);
    parts
}

/// A first heading that is larger than all the others is the title.
fn mark_title(parts: &mut [Part]) {
    let level = |part: &Part| match part.line()?.kind {
        LineKind::Heading(level) => Some(level),
        _ => None,
    };
    let Some(at) = parts.iter().take(3).position(|part| level(part).is_some()) else { return };
    let is_title =
        parts[at + 1..].iter().filter_map(level).all(|other| Some(other) > level(&parts[at]));
    if let (true, Part::Line(line)) = (is_title, &mut parts[at]) {
        line.kind = LineKind::Title;
    }
}
