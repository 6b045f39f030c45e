//! Joining a page's glyphs into words, and its words into the pieces of its lines.

use super::drawing::{Area, Drawing, Glyph};
use super::spelling::{accent, in_typing_order, is_mark, is_right_to_left, is_unspaced};
use crate::has_letter;
use crate::list::document::{Line, is_marker};

// Gaps, as parts of the size of the letters.
const SPACE: f32 = 0.16;
const WIDE: f32 = 0.8;
/// A line of so many dots only leads the eye.
const LEADER: usize = 5;

pub(super) struct Page {
    pub(super) width: f32,
    pub(super) height: f32,
    pub(super) words: Vec<Word>,
    pub(super) rules: Vec<Area>,
}

#[derive(Clone, Debug)]
pub(super) struct Word {
    pub(super) text: String,
    pub(super) left: f32,
    pub(super) right: f32,
    pub(super) baseline: f32,
    pub(super) size: f32,
    pub(super) is_bold: bool,
    /// When it was drawn, among those of its page.
    pub(super) order: usize,
}

/// Words of one line with no wide gap between them. There is at least one.
#[derive(Clone, Debug)]
pub(super) struct Piece(Vec<Word>);

/// The pieces on one baseline, from the left.
pub(super) type TextLine = Vec<Piece>;

impl Page {
    pub(super) fn of(Drawing { width, height, glyphs, rules, .. }: Drawing) -> Self {
        let glyphs = with_marks_attached(glyphs);
        let is_dot = |glyph: &Glyph| matches!(&*glyph.text, "." | "·" | "…");
        let runs = glyphs.chunk_by(|one, next| is_dot(one) && is_dot(next));
        let glyphs = Vec::from_iter(runs.filter(|run| run.len() < LEADER).flatten());
        let is_space = |glyph: &Glyph| glyph.text.trim().is_empty();
        let touches = |one: &&Glyph, next: &&Glyph| {
            let gap = (next.left - one.right).max(one.left - next.right);
            let is_level = (one.baseline - next.baseline).abs() < one.size / 2.0;
            is_level && gap < SPACE * one.size && !is_space(one) && !is_space(next)
        };
        let words = glyphs.chunk_by(touches).filter(|run| !is_space(run[0])).enumerate();
        let is_on_page =
            |it: &Word| (0.0..width).contains(&it.right) && (0.0..height).contains(&it.baseline);
        let words = words.map(|(order, run)| Word::of(run, order)).filter(is_on_page).collect();
        Self { width, height, words, rules }
    }
}

/// Marks may be drawn before their letters, or long after.
fn with_marks_attached(glyphs: Vec<Glyph>) -> Vec<Glyph> {
    let (mut letters, mut loose) = (Vec::<Glyph>::with_capacity(glyphs.len()), Vec::new());
    for mut glyph in glyphs {
        let middle = |glyph: &Glyph| (glyph.left + glyph.right) / 2.0;
        let is_over = |last: &&mut Glyph| {
            last.right > last.left && (glyph.left..glyph.right).contains(&middle(last))
        };
        if let Some(accent) = letters.last_mut().filter(is_over).and_then(|last| accent(&last.text))
        {
            letters.pop();
            glyph.text = format!("{}{accent}", glyph.text.replace('ı', "i")).into();
        }
        let is_spacing =
            glyph.right - glyph.left > glyph.size / 5.0 && accent(&glyph.text).is_some();
        match glyph.text.chars().all(is_mark) && !is_spacing {
            true => loose.push((letters.len(), glyph)),
            false => letters.push(glyph),
        }
    }
    for (after, mark) in loose {
        let x = (mark.left + mark.right) / 2.0;
        let is_near = |it: &Glyph| {
            (it.baseline - mark.baseline).abs() < it.size && !it.text.trim().is_empty()
        };
        let is_under =
            |it: &Glyph| is_near(it) && it.left - 0.5 < x && x < it.right + it.size / 5.0;
        let before = (after.saturating_sub(500)..after).rev();
        let mut places =
            before.clone().take(1).chain(after..letters.len().min(after + 1)).chain(before);
        if let Some(at) = places.find(|&at| is_under(&letters[at])).or(after.checked_sub(1)) {
            letters[at].text = format!("{}{}", letters[at].text, mark.text).into();
        }
    }
    letters
}

impl Word {
    fn of(run: &[&Glyph], order: usize) -> Self {
        let mut glyphs = run.to_vec();
        if glyphs.iter().any(|glyph| is_right_to_left(&glyph.text)) {
            glyphs.sort_by(|one, other| other.left.total_cmp(&one.left));
            let is_forward = |glyph: &Glyph| {
                glyph.text.contains(char::is_alphanumeric) && !is_right_to_left(&glyph.text)
            };
            glyphs
                .chunk_by_mut(|one, next| is_forward(one) && is_forward(next))
                .for_each(<[_]>::reverse);
        }
        let letter =
            run.iter().find(|it| it.text.contains(char::is_alphanumeric)).unwrap_or(&run[0]);
        Self {
            text: in_typing_order(glyphs.iter().map(|glyph| &*glyph.text).collect()),
            left: run.iter().map(|glyph| glyph.left).fold(f32::MAX, f32::min),
            right: run.iter().map(|glyph| glyph.right).fold(f32::MIN, f32::max),
            baseline: letter.baseline,
            size: letter.size,
            is_bold: letter.is_bold,
            order,
        }
    }
}

/// The lines of some words, from the top.
pub(super) fn lines(mut words: Vec<Word>) -> Vec<TextLine> {
    words.sort_by(|one, other| one.baseline.total_cmp(&other.baseline));
    let mut levels = Vec::<Vec<Word>>::new();
    for word in words {
        let is_level = |level: &&mut Vec<Word>| word.baseline - level[0].baseline < word.size * 0.3;
        match levels.last_mut().filter(is_level) {
            Some(level) => level.push(word),
            None => levels.push(vec![word]),
        }
    }
    levels.into_iter().map(pieces).collect()
}

fn pieces(mut words: Vec<Word>) -> TextLine {
    words.sort_by(|one, other| one.left.total_cmp(&other.left));
    // Bold is sometimes a word that is drawn twice.
    words.dedup_by(|next, one| next.text == one.text && next.left - one.left < one.size / 8.0);
    let mut pieces = TextLine::new();
    for word in words {
        let takes = |piece: &&mut Piece| {
            let is_bullet = matches!(&piece.0[..], [only] if is_marker(&only.text) && !only.text.ends_with(char::is_numeric));
            word.left - piece.right() < word.size * if is_bullet { 4.0 } else { WIDE }
        };
        match pieces.last_mut().filter(takes) {
            Some(piece) => piece.0.push(word),
            None => pieces.push(Piece(vec![word])),
        }
    }
    pieces
}

impl Piece {
    pub(super) fn first(&self) -> &Word {
        &self.0[0]
    }

    pub(super) fn words(&self) -> &[Word] {
        &self.0
    }

    pub(super) fn left(&self) -> f32 {
        self.first().left
    }

    pub(super) fn right(&self) -> f32 {
        self.0[self.0.len() - 1].right
    }

    pub(super) fn baseline(&self) -> f32 {
        self.first().baseline
    }

    /// That of its smallest word, as a bullet or an initial may be larger.
    pub(super) fn size(&self) -> f32 {
        self.0.iter().map(|word| word.size).fold(f32::MAX, f32::min)
    }

    /// The place of its word that starts a column at `x`, although it is close to the word before.
    fn word_at(&self, x: f32) -> Option<usize> {
        (1..self.0.len())
            .find(|&at| (self.0[at].left - x).abs() < 0.6 && !is_marker(&self.0[at - 1].text))
    }

    /// Whether a column that starts at `x` would cut it.
    pub(super) fn crosses(&self, x: f32) -> bool {
        self.left() < x - 1.0 && x - 1.0 < self.right() && self.word_at(x).is_none()
    }

    /// Its parts in the columns that have these `starts`.
    pub(super) fn split(mut self, starts: &[f32]) -> Vec<Self> {
        let mut parts = Vec::new();
        for &x in starts.iter().rev() {
            parts.extend(self.word_at(x).map(|at| Self(self.0.split_off(at))));
        }
        parts.push(self);
        parts.reverse();
        parts
    }

    pub(super) fn write(&self, line: &mut Line) {
        let mut words = Vec::from_iter(&self.0);
        let is_backward = |word: &&Word| is_right_to_left(&word.text);
        // A mark or a number between two words that run from the right goes their way.
        for run in words.split_mut(|word| has_letter(&word.text) && !is_backward(word)) {
            let ends = run.iter().position(is_backward).zip(run.iter().rposition(is_backward));
            if let Some((first, last)) = ends {
                run[first..=last].reverse();
            }
        }
        for (at, word) in words.iter().enumerate() {
            let is_apart =
                |before: &Word| (word.left - before.right).abs() > word.size * SPACE / 2.0;
            if at.checked_sub(1).is_some_and(|before| is_apart(words[before])) {
                line.push(" ", false);
            }
            line.push(&word.text, word.is_bold);
        }
    }

    pub(super) fn text(&self) -> String {
        let mut line = Line::default();
        self.write(&mut line);
        line.text
    }

    /// Whether the first word of `next` would not have fitted after it, before `edge`.
    pub(super) fn is_full(&self, next: &Self, edge: f32) -> bool {
        let first = next.first();
        let width = if is_unspaced(&first.text) { first.size } else { first.right - first.left };
        self.right() + first.size / 3.0 + width > edge
            && (self.size() - next.size()).abs() < self.size() / 10.0
            && !is_marker(&first.text)
    }

    /// Whether `next` is just below it for that reason.
    pub(super) fn is_wrapped_to(&self, next: &Self, edge: f32) -> bool {
        self.is_full(next, edge)
            && (0.5..1.9).contains(&((next.baseline() - self.baseline()) / next.size()))
    }

    /// Adds it to a `line` that was wrapped.
    pub(super) fn continue_line(&self, line: &mut Line) {
        let is_hyphened =
            line.text.strip_suffix(['-', '/']).is_some_and(|it| it.ends_with(char::is_alphabetic));
        let last = &line.text[line.text.floor_char_boundary(line.text.len().saturating_sub(1))..];
        if !(is_hyphened || is_unspaced(last) && is_unspaced(&self.first().text)) {
            line.push(" ", false);
        }
        self.write(line);
    }
}

pub(super) fn all_words(pieces: impl IntoIterator<Item = Piece>) -> Vec<Word> {
    pieces.into_iter().flat_map(|piece| piece.0).collect()
}

/// The paragraphs of a cell, which had room up to `edge`.
pub(super) fn paragraphs<'a>(pieces: impl IntoIterator<Item = &'a Piece>, edge: f32) -> Vec<Line> {
    let (mut lines, mut above) = (Vec::<Line>::new(), None::<&Piece>);
    for piece in pieces {
        let goes_on = |above: &Piece| {
            piece.baseline() - above.baseline() < 2.0 || above.is_wrapped_to(piece, edge)
        };
        match lines.last_mut().filter(|_| above.is_some_and(goes_on)) {
            Some(line) => piece.continue_line(line),
            None => piece.write(lines.push_mut(Line::default())),
        }
        above = Some(piece);
    }
    lines
}
