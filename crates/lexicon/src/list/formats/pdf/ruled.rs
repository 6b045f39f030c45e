//! Tables whose cells have rules around them.

use std::collections::BTreeMap;

use super::blocks::Table;
use super::drawing::Area;
use super::words::{self, TextLine, Word};
use crate::list::document::{Cell, TableRow};

/// Rules that are this near to each other, in points, meet.
const NEAR: f32 = 3.0;
/// A page with more is a drawing.
const MOST_RULES: usize = 600;

/// Takes the words of each such table out of `words`.
pub(super) fn tables(rules: &[Area], words: &mut Vec<Word>) -> Vec<(Area, Table)> {
    let is_flat = |rule: &Area| rule.right - rule.left > rule.bottom - rule.top;
    let turned = |it: Area| Area { left: it.top, top: it.left, right: it.bottom, bottom: it.right };
    let (flat, upright): (Vec<_>, Vec<_>) = rules.iter().copied().partition(is_flat);
    let mut rules = joined(flat);
    rules.extend(joined(upright.into_iter().map(turned).collect()).into_iter().map(turned));
    let mut tables = Vec::new();
    while let Some(first) = rules.pop().filter(|_| rules.len() < MOST_RULES) {
        let (mut grid, mut next) = (vec![first], 0);
        while let Some(&rule) = grid.get(next) {
            grid.extend(rules.extract_if(.., |other| meet(&rule, other)));
            next += 1;
        }
        let area = grid.iter().copied().fold(first, Area::with);
        let (flat, upright): (Vec<_>, Vec<_>) = grid.into_iter().partition(is_flat);
        tables.extend(Grid { area, flat, upright }.table(words).map(|table| (area, table)));
    }
    tables
}

/// Flat rules, each as long as it looks: one is often drawn cell by cell.
fn joined(mut rules: Vec<Area>) -> Vec<Area> {
    rules.sort_by(|one, other| one.top.total_cmp(&other.top));
    let mut whole = Vec::<Area>::new();
    for level in rules.chunk_by_mut(|one, next| next.top - one.top < 1.0) {
        level.sort_by(|one, other| one.left.total_cmp(&other.left));
        for &mut rule in level {
            match whole.last_mut().filter(|last| meet(last, &rule) && rule.top - last.top < 2.0) {
                Some(last) => *last = last.with(rule),
                None => whole.push(rule),
            }
        }
    }
    whole
}

fn meet(one: &Area, other: &Area) -> bool {
    one.left.max(other.left) - one.right.min(other.right) < NEAR
        && one.top.max(other.top) - one.bottom.min(other.bottom) < NEAR
}

/// Rules that meet.
struct Grid {
    area: Area,
    flat: Vec<Area>,
    upright: Vec<Area>,
}

impl Grid {
    fn table(&self, words: &mut Vec<Word>) -> Option<Table> {
        let lefts =
            edges(self.upright.iter().map(|rule| rule.left), self.area.left, self.area.right);
        let tops = edges(self.flat.iter().map(|rule| rule.top), self.area.top, self.area.bottom);
        let place = |edges: &[f32], at: f32| {
            edges.partition_point(|edge| *edge < at + 0.1).saturating_sub(1)
        };
        let key = |area: &Area| (place(&tops, area.top), place(&lefts, area.left));
        let mut cells = BTreeMap::<_, (Area, Vec<Word>)>::new();
        for (word, cell) in words.iter().filter_map(|word| Some((word, self.cell_of(word)?))) {
            cells.entry(key(&cell)).or_insert((cell, Vec::new())).1.push(word.clone());
        }
        let cells =
            cells.into_values().flat_map(|(area, words)| parted(area, words::lines(words), &lefts));
        let cells = Vec::from_iter(cells.map(|(area, lines)| (key(&area), area, lines)));
        // A frame, or rules between columns alone, leave the rows to be found by their places.
        let lines: usize = cells.iter().map(|(.., lines)| lines.len()).sum();
        if lefts.len() < 2 || cells.is_empty() || tops.len() < 3 && lines > cells.len() * 4 {
            return None;
        }
        let mut rows = vec![TableRow::default(); tops.len()];
        for ((row, column), area, lines) in cells {
            let padding = lines.iter().map(|line| line[0].left() - area.left).fold(8.0, f32::min);
            let edge = area.right - padding - 2.0;
            let mut cell = Cell::of(column, words::paragraphs(lines.iter().flatten(), edge));
            cell.width = place(&lefts, area.right - NEAR).saturating_sub(column) + 1;
            let last = place(&tops, area.bottom - NEAR).max(row);
            rows[row..=last].iter_mut().for_each(|row| row.cells.push(cell.clone()));
        }
        rows.iter_mut().for_each(|row| row.cells.sort_by_key(|cell| cell.column));
        rows.retain(|row| !row.cells.is_empty());
        words.retain(|word| self.cell_of(word).is_none());
        Some(Table { starts: lefts, rows, is_ruled: true })
    }

    /// What the nearest rules on each side of a word enclose.
    fn cell_of(&self, word: &Word) -> Option<Area> {
        let (x, y) = ((word.left + word.right) / 2.0, word.baseline - word.size / 3.0);
        let mut cell = self.area;
        if !(cell.left..cell.right).contains(&x) || !(cell.top..cell.bottom).contains(&y) {
            return None;
        }
        for rule in self.upright.iter().filter(|rule| (rule.top..rule.bottom).contains(&y)) {
            match rule.left < x {
                true => cell.left = cell.left.max(rule.left),
                false => cell.right = cell.right.min(rule.left),
            }
        }
        for rule in self.flat.iter().filter(|rule| (rule.left..rule.right).contains(&x)) {
            match rule.top < y {
                true => cell.top = cell.top.max(rule.top),
                false => cell.bottom = cell.bottom.min(rule.top),
            }
        }
        Some(cell)
    }
}

/// Some styles leave out the rules between a row's cells. Its text still keeps to the columns.
fn parted(mut area: Area, mut lines: Vec<TextLine>, lefts: &[f32]) -> Vec<(Area, Vec<TextLine>)> {
    let mut cells = Vec::new();
    for &x in lefts {
        let pieces = || lines.iter().flatten();
        let has_sides = pieces().any(|it| it.right() < x) && pieces().any(|it| it.left() > x);
        if has_sides && !pieces().any(|it| it.left() < x && x < it.right()) {
            let (left, right): (Vec<_>, Vec<_>) =
                lines.into_iter().flatten().partition(|it| it.left() < x);
            cells.push((Area { right: x, ..area }, words::lines(words::all_words(left))));
            (area.left, lines) = (x, words::lines(words::all_words(right)));
        } else if lines.iter().all(|line| (0.0..12.0).contains(&(line[0].left() - x))) {
            area.left = x;
        }
    }
    cells.push((area, lines));
    cells
}

/// Where the columns or the rows begin.
fn edges(rules: impl Iterator<Item = f32>, first: f32, end: f32) -> Vec<f32> {
    let mut edges = Vec::from_iter(rules.filter(|&at| at < end - NEAR * 2.0).chain([first]));
    edges.sort_by(f32::total_cmp);
    edges.dedup_by(|next, one| *next - *one < NEAR * 2.0);
    edges
}
