//! Telling columns that are read one after the other from those of a table.

use super::aligned;
use super::words::{Piece, TextLine};
use crate::list::document::pair_in;

/// The pieces of each column in turn, if the text runs down one side of a gutter and then the other.
pub(super) fn columns(band: &[TextLine], longest: f32) -> Option<Vec<Vec<Piece>>> {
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
