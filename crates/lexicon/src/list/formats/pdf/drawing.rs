//! What is drawn on a page, and which way its text runs.

use std::rc::Rc;

use super::spelling::is_unspaced;

/// A filled box that is thinner than this, in points, is a rule.
const THIN: f32 = 3.0;
/// How much of a Chinese or Japanese letter is above its baseline.
pub(super) const ASCENT: f32 = 0.88;
/// A scanned page may have so many glyphs in a head, a foot or a stamp.
const STAMP: usize = 120;

/// Places are in points, from the top left of the page as it is shown.
#[derive(Default)]
pub(super) struct Drawing {
    pub(super) width: f32,
    pub(super) height: f32,
    /// In the order in which they are drawn.
    pub(super) glyphs: Vec<Glyph>,
    pub(super) rules: Vec<Area>,
    pub(super) pictures: usize,
    /// The square points that the pictures cover.
    pub(super) covered: f32,
}

/// Its place is on the page as one would turn it to read this glyph.
pub(super) struct Glyph {
    pub(super) text: Rc<str>,
    pub(super) direction: Direction,
    pub(super) left: f32,
    pub(super) right: f32,
    pub(super) baseline: f32,
    pub(super) size: f32,
    pub(super) is_bold: bool,
}

/// Where the next glyph of a line is.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Direction {
    Right,
    Down,
    Left,
    Up,
    Slanted,
}

impl Direction {
    pub(super) fn of(x: f32, y: f32) -> Self {
        match (y.abs() < x.abs() / 10.0, x.abs() < y.abs() / 10.0) {
            (true, _) if x > 0.0 => Self::Right,
            (true, _) => Self::Left,
            (_, true) if y > 0.0 => Self::Down,
            (_, true) => Self::Up,
            _ => Self::Slanted,
        }
    }

    /// Where a point is once its page is turned, so that this direction is to the right.
    pub(super) fn turn(self, (x, y): Point, (width, height): Point) -> Point {
        match self {
            Self::Right | Self::Slanted => (x, y),
            Self::Down => (y, width - x),
            Self::Left => (width - x, height - y),
            Self::Up => (height - y, x),
        }
    }
}

impl Drawing {
    pub(super) fn looks_scanned(&self) -> bool {
        self.covered * 5.0 > self.width * self.height && self.glyphs.len() < STAMP
    }

    /// Turns the page the way that most of its text runs. Tells whether other text was left out.
    pub(super) fn turn_upright(&mut self) -> bool {
        use Direction::*;
        self.find_vertical_writing();
        let count = |way| self.glyphs.iter().filter(|glyph| glyph.direction == way).count();
        // Of two that are as common, the later is taken.
        let way =
            [Left, Up, Down, Right].into_iter().max_by_key(|&way| count(way)).unwrap_or(Right);
        let turn = |x, y| way.turn((x, y), (self.width, self.height));
        for rule in &mut self.rules {
            *rule = Area::between(turn(rule.left, rule.top), turn(rule.right, rule.bottom));
        }
        if matches!(way, Up | Down) {
            (self.width, self.height) = (self.height, self.width);
        }
        let others = self.glyphs.extract_if(.., |glyph| glyph.direction != way);
        others.filter(|glyph| glyph.text.contains(char::is_alphabetic)).count() > 0
    }

    /// Chinese and Japanese may run down the page in letters that are each upright.
    fn find_vertical_writing(&mut self) {
        let is_upright = |it: &Glyph| it.direction == Direction::Right && is_unspaced(&it.text);
        // The lines of a list have more space between them.
        let is_stacked = |one: &Glyph, next: &Glyph| {
            (next.left - one.left).abs() < one.size / 5.0
                && (0.9..1.1).contains(&((next.baseline - one.baseline) / one.size))
                && is_upright(one)
                && is_upright(next)
        };
        let stacked = self.glyphs.windows(2).filter(|two| is_stacked(&two[0], &two[1])).count();
        let is_all = stacked * 4 > self.glyphs.len();
        for run in self.glyphs.chunk_by_mut(is_stacked).filter(|run| is_all || run.len() > 2) {
            for glyph in run.iter_mut().filter(|glyph| is_upright(glyph)) {
                let top = glyph.baseline - glyph.size * ASCENT;
                glyph.baseline = self.width - glyph.left - glyph.size * (1.0 - ASCENT);
                (glyph.left, glyph.right) = (top, top + glyph.size);
                glyph.direction = Direction::Down;
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Area {
    pub(super) left: f32,
    pub(super) top: f32,
    pub(super) right: f32,
    pub(super) bottom: f32,
}

impl Area {
    pub(super) fn between((x, y): Point, (other_x, other_y): Point) -> Self {
        Self {
            left: x.min(other_x),
            top: y.min(other_y),
            right: x.max(other_x),
            bottom: y.max(other_y),
        }
    }

    pub(super) fn with(self, other: Self) -> Self {
        let top_left = (self.left.min(other.left), self.top.min(other.top));
        Self::between(top_left, (self.right.max(other.right), self.bottom.max(other.bottom)))
    }

    pub(super) fn is_rule(&self) -> bool {
        (self.right - self.left < THIN) != (self.bottom - self.top < THIN)
    }
}

pub(super) type Point = (f32, f32);
