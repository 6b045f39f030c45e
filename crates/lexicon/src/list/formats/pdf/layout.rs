//! The order in which a page is read, and where on it the tables are.

use std::collections::BTreeMap;
use std::ops::Range;

use super::blocks::{Block, Table};
use super::drawing::Area;
use super::words::{self, Page, TextLine, Word};
use super::{aligned, margins, newspaper, paragraphs, ruled};
use crate::list::document::Part;

/// Columns within more columns than this are read as a table.
const DEEPEST: usize = 24;

pub(super) fn parts(mut pages: Vec<Page>) -> Vec<Part> {
    let size = usual_size(&pages);
    margins::trim(&mut pages, size);
    let mut blocks = Vec::new();
    for mut page in pages {
        let tables = ruled::tables(&page.rules, &mut page.words);
        let margin = page.words.iter().map(|word| word.left).fold(90.0, f32::min);
        let mut flow = Flow { size, blocks: Vec::new() };
        flow.around(tables, page.words, page.width - margin);
        for (at, block) in flow.blocks.into_iter().enumerate() {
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
    paragraphs::parts(blocks, size)
}

/// The size of most of the letters.
fn usual_size(pages: &[Page]) -> f32 {
    let mut counts = BTreeMap::<u32, usize>::new();
    for word in pages.iter().flat_map(|page| &page.words) {
        *counts.entry((word.size * 4.0).round() as u32).or_default() += word.text.len();
    }
    counts.into_iter().max_by_key(|it| it.1).map_or(12.0, |it| it.0 as f32 / 4.0)
}

/// The blocks of a page, in the order in which they are read.
struct Flow {
    size: f32,
    blocks: Vec<Block>,
}

impl Flow {
    /// Ruled tables, each after the words that stand above it.
    fn around(&mut self, mut tables: Vec<(Area, Table)>, mut words: Vec<Word>, edge: f32) {
        while let Some(highest) =
            tables.iter().map(|it| it.0).min_by(|a, b| a.top.total_cmp(&b.top))
        {
            // All that stands to the left of a table is read before it.
            let is_before = |area: &Area| area.right < highest.left + 1.0;
            let has_beside = tables.iter().any(|it| is_before(&it.0) && it.0.top < highest.bottom);
            let rank = |at: &usize| {
                let area = &tables[*at].0;
                (!(has_beside && is_before(area)), area.top as i32, area.left as i32)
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
        match newspaper::columns(&band, x) {
            Some(columns) => {
                for column in columns {
                    let edge = if column[0].left() < x - 1.0 { x - self.size * 2.0 } else { edge };
                    self.read(words::lines(words::all_words(column)), edge, depth + 1);
                }
            }
            None => self.blocks.extend(aligned::blocks(band, self.size, edge)),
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
            let first = band.iter().position(|it| is_right(&it));
            let last = band.iter().rposition(|it| is_left(&it));
            // A centred title above short lines is no column beside them.
            if sides > most && (shared > 0 || sides > 2 && first < last) {
                (most, best) = (sides, Some((x, start..start + band.len())));
            }
            start += band.len() + 1;
        }
    }
    best
}
