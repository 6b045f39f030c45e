//! What presentations share: the boxes on each slide, put in the order in which they are read.

use crate::list::document::{Cell, Line, LineKind, Part, TableRow, pair_in};
use crate::list::limits::MOST_PAGES;
use crate::list::problem::Problem;

/// Boxes whose tops differ by fewer points stand side by side.
const LEVEL: i32 = 20;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum ShapeKind {
    Title,
    /// The line below the title of an opening slide.
    Subtitle,
    /// A date, a footer or a slide's number.
    Margin,
    #[default]
    Body,
}

impl ShapeKind {
    /// By the name that either format gives a placeholder.
    pub(super) fn named(name: &str) -> Self {
        match name {
            "title" | "ctrTitle" => Self::Title,
            "subTitle" | "subtitle" => Self::Subtitle,
            "dt" | "ftr" | "hdr" | "sldNum" | "date-time" | "footer" | "header" | "page-number" => {
                Self::Margin
            }
            _ => Self::Body,
        }
    }
}

#[derive(Default)]
pub(super) struct Shape {
    pub(super) kind: ShapeKind,
    /// Its top and its left in points, unless its layout decides them.
    pub(super) place: Option<(i32, i32)>,
    pub(super) parts: Vec<Part>,
}

#[derive(Default)]
pub(super) struct Slides(Vec<Vec<Shape>>);

impl Slides {
    pub(super) fn open(&mut self) -> Result<(), Problem> {
        self.0.push(Vec::new());
        if self.0.len() > MOST_PAGES { Err(Problem::TooManyPages) } else { Ok(()) }
    }

    pub(super) fn add(&mut self, mut shape: Shape) {
        shape.parts.retain(|part| part.line().is_none_or(|line| !line.text.is_empty()));
        let is_read = shape.kind == ShapeKind::Subtitle || !shape.parts.is_empty();
        if let Some(slide) =
            self.0.last_mut().filter(|_| is_read && shape.kind != ShapeKind::Margin)
        {
            slide.push(shape);
        }
    }

    pub(super) fn parts(self) -> Vec<Part> {
        let is_opening = |slide: &[Shape]| slide.iter().any(|it| it.kind == ShapeKind::Subtitle);
        // Some decks have a word and its meaning on every slide of that kind.
        let are_cards = self.0.iter().filter(|it| is_opening(it)).count() * 2 > self.0.len().max(2);
        let mut parts = Vec::new();
        for mut slide in self.0 {
            let is_opening = is_opening(&slide) && !are_cards;
            slide.retain(|it| {
                !(it.parts.is_empty() || is_opening && it.kind == ShapeKind::Subtitle)
            });
            slide.sort_by_key(|shape| (shape.kind != ShapeKind::Title, shape.place));
            let level = if is_opening { 1 } else { 2 };
            let lines: usize = slide.iter().map(|shape| shape.parts.len()).sum();
            let (mut rows, mut shapes) = (Vec::<Vec<Shape>>::new(), slide.into_iter().peekable());
            // With no title, the top one of a few lines is as good as one.
            let is_title = |shape: &Shape| {
                let is_word = |line: &Line| pair_in(&line.text).is_none() && lines < 4;
                shape.kind == ShapeKind::Title || shape.parts[0].line().is_some_and(is_word)
            };
            if let Some(Shape { parts: mut title, .. }) = shapes.next_if(is_title) {
                if let Part::Line(line) = &mut title[0] {
                    line.kind = LineKind::Heading(level);
                }
                parts.append(&mut title);
            }
            for shape in shapes {
                let top = |shape: &Shape| shape.place.map_or(0, |(top, _)| top);
                match rows.last_mut().filter(|row| top(&shape) < top(&row[0]).saturating_add(LEVEL))
                {
                    Some(row) => row.push(shape),
                    None => rows.push(vec![shape]),
                }
            }
            add_rows(rows, &mut parts);
        }
        parts
    }
}

/// Boxes side by side are the cells of a row.
fn add_rows(rows: Vec<Vec<Shape>>, parts: &mut Vec<Part>) {
    let mut is_in_table = false;
    for mut row in rows {
        let is_wide = row.len() > 1;
        row.sort_by_key(|shape| shape.place.map(|(_, left)| left));
        let cell = |(column, shape): (usize, Shape)| Cell { column, width: 1, parts: shape.parts };
        let cells = row.into_iter().enumerate().map(cell);
        match parts.last_mut() {
            _ if !is_wide => parts.extend(cells.flat_map(|cell| cell.parts)),
            Some(Part::Table(rows)) if is_in_table => rows.push(TableRow::of(cells)),
            _ => parts.push(Part::Table(vec![TableRow::of(cells)])),
        }
        is_in_table = is_wide;
    }
}
