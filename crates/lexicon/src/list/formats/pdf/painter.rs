//! Following a page's instructions, to learn where its letters and its rules are drawn.

use std::collections::HashMap;

use encoding_rs::WINDOWS_1252;
use hayro_syntax::content::UntypedIter;
use hayro_syntax::object::{Dict, Name, Object, Stream};
use hayro_syntax::page::{Page, Resources};
use text::t;

use super::drawing::{ASCENT, Area, Direction, Drawing, Glyph, Point};
use super::font::Font;
use super::spelling;
use crate::list::decoding::decode_as;
use crate::list::limits::MOST_BYTES;
use crate::list::problem::Problem;

/// Forms within more forms than this are passed over.
const DEEPEST: usize = 12;
/// No page of text has more. Its rules are compared in pairs.
const MOST_RULES: usize = 20_000;
const MOST_GLYPHS: usize = 200_000;

#[derive(Clone, Copy)]
struct Matrix([f32; 6]);

impl Matrix {
    fn shift(x: f32, y: f32) -> Self {
        Self([1.0, 0.0, 0.0, 1.0, x, y])
    }

    fn apply(self, x: f32, y: f32) -> Point {
        let [a, b, c, d, e, f] = self.0;
        (a * x + c * y + e, b * x + d * y + f)
    }

    fn then(self, outer: Self) -> Self {
        let ([a, b, c, d, e, f], [g, h, i, j, ..]) = (self.0, outer.0);
        let (x, y) = outer.apply(e, f);
        Self([a * g + b * i, a * h + b * j, c * g + d * i, c * h + d * j, x, y])
    }
}

/// What `q` saves and `Q` restores.
#[derive(Clone)]
struct Pen {
    matrix: Matrix,
    font: Option<usize>,
    size: f32,
    letter_space: f32,
    word_space: f32,
    stretch: f32,
    leading: f32,
    /// Filled and outlined, as bold is imitated.
    is_outlined: bool,
    line: Matrix,
    place: Matrix,
}

/// What all the pages of a file share.
#[derive(Default)]
pub(super) struct Painter {
    fonts: Vec<Font>,
    /// A font's place among them, by its dictionary's bytes.
    font_places: HashMap<Vec<u8>, usize>,
    /// The bytes of instructions so far. A form counts each time that it is drawn.
    followed: usize,
    drawing: Drawing,
}

impl Painter {
    pub(super) fn draw(&mut self, page: &Page) -> Result<Drawing, Problem> {
        let pen = Pen {
            matrix: Matrix(page.initial_transform(true).as_coeffs().map(|it| it as f32)),
            font: None,
            size: 0.0,
            letter_space: 0.0,
            word_space: 0.0,
            stretch: 1.0,
            leading: 0.0,
            is_outlined: false,
            line: Matrix::shift(0.0, 0.0),
            place: Matrix::shift(0.0, 0.0),
        };
        (self.drawing.width, self.drawing.height) = page.render_dimensions();
        match page.page_stream() {
            Some(code) => self.follow(code, page.resources(), pen, 0)?,
            None if is_blank(page) => {}
            None => return Err(Problem::damaged(t!(list_damage_pdf))),
        }
        Ok(std::mem::take(&mut self.drawing))
    }

    fn follow(
        &mut self,
        code: &[u8],
        has: &Resources,
        mut pen: Pen,
        depth: usize,
    ) -> Result<(), Problem> {
        self.followed += code.len() + 100;
        let (mut saved, mut marks, mut path) = (Vec::new(), Vec::new(), Vec::<Vec<Point>>::new());
        let (mut instructions, mut numbers) = (UntypedIter::new(code), Vec::new());
        while let Some(instruction) = instructions.next() {
            if self.followed > MOST_BYTES || self.drawing.glyphs.len() > MOST_GLYPHS {
                return Err(Problem::TooLargeUnpacked);
            }
            numbers.clear();
            numbers.extend(instruction.operands().filter_map(number));
            let (first, last) = (instruction.operands().next(), instruction.operands().last());
            match (&**instruction.operator, &numbers[..], first) {
                (b"q", ..) if saved.len() < 1_000 => saved.push(pen.clone()),
                (b"Q", ..) => pen = saved.pop().unwrap_or(pen),
                (b"cm", &[a, b, c, d, e, f], _) => {
                    pen.matrix = Matrix([a, b, c, d, e, f]).then(pen.matrix)
                }
                (b"Tf", &[size], Some(Object::Name(name))) => {
                    (pen.font, pen.size) = (has.get_font(name).map(|font| self.font(&font)), size);
                }
                (b"Do", _, Some(Object::Name(name))) if depth < DEEPEST => {
                    self.form(name, has, &pen, depth)?
                }
                (b"BI", ..) => self.picture(&pen),
                (b"BMC" | b"BDC", ..) => {
                    let about = match last {
                        Some(Object::Dict(about)) => Some(about.clone()),
                        Some(Object::Name(name)) => has.properties.get(name),
                        _ => None,
                    };
                    marks.push((self.drawing.glyphs.len(), about.as_ref().and_then(actual_text)));
                }
                (b"EMC", ..) => {
                    if let Some((first, Some(text))) = marks.pop() {
                        self.replace(first, &text);
                    }
                }
                (b"m", &[x, y], _) => path.push(vec![pen.matrix.apply(x, y)]),
                (b"l", &[x, y], _) => {
                    path.last_mut().into_iter().for_each(|it| it.push(pen.matrix.apply(x, y)))
                }
                (b"c" | b"v" | b"y", &[.., x, y], _) => path.push(vec![pen.matrix.apply(x, y)]),
                (b"h", ..) => path.last_mut().into_iter().for_each(|it| it.extend_from_within(..1)),
                (b"re", &[x, y, width, height], _) => {
                    let corners =
                        [(x, y), (x + width, y), (x + width, y + height), (x, y + height), (x, y)];
                    path.push(corners.map(|(x, y)| pen.matrix.apply(x, y)).into());
                }
                (b"S" | b"s" | b"B" | b"B*" | b"b" | b"b*", ..) => {
                    let sides = path.iter().flat_map(|points| points.windows(2));
                    self.rule(sides.map(|ends| Area::between(ends[0], ends[1])));
                    path.clear();
                }
                (b"f" | b"f*" | b"F", ..) => {
                    let around = |points: Vec<_>| {
                        points.into_iter().map(|it| Area::between(it, it)).reduce(Area::with)
                    };
                    self.rule(path.drain(..).filter_map(around));
                }
                (b"n", ..) => path.clear(),
                (operator, numbers, _) => {
                    pen.obey(operator, numbers);
                    match last.filter(|_| matches!(operator, b"Tj" | b"TJ" | b"'" | b"\"")) {
                        Some(Object::Array(all)) => {
                            all.iter().for_each(|it| self.show(&it, &mut pen))
                        }
                        Some(text) => self.show(text, &mut pen),
                        None => {}
                    }
                }
            }
        }
        Ok(())
    }

    fn font(&mut self, font: &Dict) -> usize {
        if let Some(&place) = self.font_places.get(font.data()) {
            return place;
        }
        self.font_places.insert(font.data().into(), self.fonts.len());
        self.fonts.push(Font::of(font));
        self.fonts.len() - 1
    }

    fn form(
        &mut self,
        name: &Name,
        has: &Resources,
        pen: &Pen,
        depth: usize,
    ) -> Result<(), Problem> {
        let Some(form) = has.get_x_object(name) else { return Ok(()) };
        if form.dict().contains_key("Height") {
            self.picture(pen);
            return Ok(());
        }
        let matrix =
            form.dict().get("Matrix").map_or(pen.matrix, |own| Matrix(own).then(pen.matrix));
        let (own, pen) =
            (form.dict().get("Resources").map(Resources::new), Pen { matrix, ..pen.clone() });
        let code = form.decoded().unwrap_or_default();
        self.follow(&code, own.as_ref().unwrap_or(has), pen, depth + 1)
    }

    fn picture(&mut self, pen: &Pen) {
        let [a, b, c, d, ..] = pen.matrix.0;
        self.drawing.pictures += 1;
        self.drawing.covered += (a * d - b * c).abs();
    }

    fn rule(&mut self, areas: impl Iterator<Item = Area>) {
        let room = MOST_RULES.saturating_sub(self.drawing.rules.len());
        self.drawing.rules.extend(areas.filter(Area::is_rule).take(room));
    }

    /// Draws a string, or moves back by a number.
    fn show(&mut self, item: &Object, pen: &mut Pen) {
        let Some(font) = pen.font.map(|place| &mut self.fonts[place]) else { return };
        let (is_vertical, page) = (font.is_vertical, (self.drawing.width, self.drawing.height));
        let advance = |pen: &mut Pen, by: f32| {
            let (x, y) = if is_vertical { (0.0, by) } else { (by * pen.stretch, 0.0) };
            pen.place = Matrix::shift(x, y).then(pen.place)
        };
        let Object::String(text) = item else {
            return advance(pen, number(item).unwrap_or(0.0) * pen.size / -1000.0);
        };
        let mut rest = text.as_bytes();
        while !rest.is_empty() && self.drawing.glyphs.len() <= MOST_GLYPHS {
            let code = font.first_code(rest);
            rest = &rest[code.len()..];
            let ((text, width), matrix) = (font.glyph(code), pen.place.then(pen.matrix));
            // A vertical font hangs each glyph from the middle of its top.
            let (x, y, step) = if is_vertical { (-0.5, -ASCENT, -1.0) } else { (0.0, 0.0, width) };
            let at = |x, y| matrix.apply(x * pen.size * pen.stretch, y * pen.size);
            let (start, along) = (at(x, y), at(x + 1.0, y));
            let direction = Direction::of(along.0 - start.0, along.1 - start.1);
            let [(left, baseline), (right, _), (_, top)] =
                [start, at(x + width, y), at(x, y + 1.0)].map(|it| direction.turn(it, page));
            let (size, is_bold) = ((baseline - top).abs(), font.is_bold || pen.is_outlined);
            if (left + right + baseline + size).is_finite() {
                let glyph = Glyph { text, direction, left, right, baseline, size, is_bold };
                self.drawing.glyphs.push(glyph);
            }
            let space = if code == b" " { pen.word_space } else { 0.0 };
            advance(pen, step * pen.size + pen.letter_space + space);
        }
    }

    /// Makes one glyph of those from `first` on, which the file says stand for `text`.
    fn replace(&mut self, first: usize, text: &str) {
        let glyphs = &mut self.drawing.glyphs;
        let joined = glyphs.drain(first.min(glyphs.len())..).reduce(|one, next| Glyph {
            left: one.left.min(next.left),
            right: one.right.max(next.right),
            ..one
        });
        let joined = joined.filter(|_| !text.is_empty());
        glyphs.extend(joined.map(|glyph| Glyph { text: spelling::plain(text).into(), ..glyph }));
    }
}

impl Pen {
    fn obey(&mut self, operator: &[u8], numbers: &[f32]) {
        let line = match (operator, numbers) {
            (b"BT", _) => Matrix::shift(0.0, 0.0),
            (b"Tm", &[a, b, c, d, e, f]) => Matrix([a, b, c, d, e, f]),
            (b"Td" | b"TD", &[x, y]) => {
                self.leading = if operator == b"TD" { -y } else { self.leading };
                Matrix::shift(x, y).then(self.line)
            }
            (b"T*" | b"'" | b"\"", _) => Matrix::shift(0.0, -self.leading).then(self.line),
            (b"TL", &[leading]) => return self.leading = leading,
            (b"Tc", &[space]) => return self.letter_space = space,
            (b"Tw", &[space]) => return self.word_space = space,
            (b"Tz", &[percent]) => return self.stretch = percent / 100.0,
            (b"Tr", &[mode]) => return self.is_outlined = mode == 2.0,
            _ => return,
        };
        (self.line, self.place) = (line, line);
    }
}

/// Whether a page that has no instructions was meant to have none.
fn is_blank(page: &Page) -> bool {
    let stream = page.raw().get::<Stream>("Contents");
    !page.raw().contains_key("Contents") || stream.is_some_and(|it| it.raw_data().is_empty())
}

fn number(object: &Object) -> Option<f32> {
    if let Object::Number(number) = object { Some(number.as_f32()) } else { None }
}

/// What marked content reads as, if the file says. A running head or foot reads as nothing.
fn actual_text(about: &Dict) -> Option<String> {
    let kind = about.get::<Name>("Subtype");
    if kind.is_some_and(|kind| matches!(kind.as_str(), "Header" | "Footer" | "Watermark")) {
        return Some(String::new());
    }
    let text = about.get::<Object>("ActualText")?.into_string()?;
    decode_as(WINDOWS_1252, text.as_bytes()).map(String::from)
}
