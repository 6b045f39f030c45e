//! Joining the lines that were wrapped, and telling headings by their size.

use super::blocks::Block;
use super::words::{Piece, TextLine};
use crate::list::document::{Line, LineKind, Part, is_marker, pair_in};

/// The end of a paragraph so far.
struct Above {
    last: Piece,
    /// Where its first line starts, and up to where its last had room.
    left: f32,
    edge: f32,
}

/// `size` is that of most of the letters.
pub(super) fn parts(blocks: Vec<Block>, size: f32) -> Vec<Part> {
    let (mut parts, mut above) = (Vec::new(), None::<Above>);
    let tight = tight_step(&blocks).min(size * 1.7);
    for block in blocks {
        match block {
            Block::Table(table) => {
                parts.push(Part::Table(table.rows));
                above = None;
            }
            Block::Line(mut pieces, edge) => {
                let first = &pieces[0];
                above.take_if(|it| pieces.len() > 1 || !it.goes_on_with(first, edge, size, tight));
                match parts.last_mut() {
                    Some(Part::Line(line)) if above.is_some() => first.continue_line(line),
                    _ => parts.push(Part::Line(line(&pieces, size))),
                }
                let left = above.map_or(first.left(), |above| above.left);
                above = pieces.pop().map(|last| Above { last, left, edge });
            }
        }
    }
    mark_title(&mut parts);
    parts
}

/// Where paragraphs have space between them, lines that are closer than this are one.
fn tight_step(blocks: &[Block]) -> f32 {
    let step = |two: &[Block]| match two {
        [Block::Line(one, _), Block::Line(next, _)] => Some(next[0].baseline() - one[0].baseline()),
        _ => None,
    };
    let mut steps = Vec::from_iter(blocks.windows(2).filter_map(step).filter(|&step| step > 0.0));
    steps.sort_by(f32::total_cmp);
    steps.get(steps.len() * 3 / 4).map_or(0.0, |usual| usual * 0.8)
}

impl Above {
    fn goes_on_with(&self, next: &Piece, edge: f32, size: f32, tight: f32) -> bool {
        let (last, word) = (&self.last, next.first());
        let (step, is_long) = (next.baseline() - last.baseline(), last.words().len() > 2);
        // It may go on at the top of the next column or page.
        let is_carried = step < 0.0
            && is_long
            && last.is_full(next, self.edge - size)
            && word.text.starts_with(char::is_lowercase);
        let edge = if step < tight && is_long { 0.0 } else { edge - size };
        let is_hanging =
            step > 0.0 && (size / 2.0..size * 5.0).contains(&(next.left() - self.left));
        let is_entry = pair_in(&next.text()).is_some()
            || word.is_bold && !last.words().iter().all(|it| it.is_bold);
        let is_closed =
            last.text().ends_with(['.', '!', '?']) && word.text.starts_with(char::is_uppercase);
        (is_carried || last.is_wrapped_to(next, edge)) && (is_hanging || !is_entry && !is_closed)
    }
}

/// The first line of a paragraph, with a tab for each wide gap.
fn line(pieces: &TextLine, size: f32) -> Line {
    let (mut line, larger) = (Line::default(), (pieces[0].size() / size - 1.0) * 8.0);
    if larger > 0.9 && pieces.len() == 1 && !is_marker(&pieces[0].text()) {
        line.kind = LineKind::Heading(9_usize.saturating_sub(larger.round() as usize).max(1));
    }
    for piece in pieces {
        line.push(if line.text.is_empty() { "" } else { "\t" }, false);
        piece.write(&mut line);
    }
    line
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
