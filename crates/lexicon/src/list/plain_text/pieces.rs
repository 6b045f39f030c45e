//! Lines whose markup is known, from Markdown or a document, on their way to being plain lines.

use std::ops::Range;

use super::lines;
use crate::list::entries::WITHIN;
use crate::list::format::TextKind;
use crate::list::limits::excerpt;
use crate::list::loader::Loader;
use crate::list::problem::Problem;

const LEVELS: usize = 12;

#[derive(Clone, Copy, Default, PartialEq)]
pub(in crate::list) enum PieceKind {
    Heading(usize),
    /// An item of a list, at its depth from 1.
    Item(usize),
    /// A further line of an item.
    More,
    #[default]
    Prose,
}

/// A line without its markup.
#[derive(Default)]
pub(in crate::list) struct Piece {
    pub(in crate::list) line: u32,
    pub(in crate::list) kind: PieceKind,
    pub(in crate::list) text: String,
    pub(in crate::list) is_quoted: bool,
    pub(in crate::list) bold: Vec<Range<usize>>,
}

impl Piece {
    pub(in crate::list) fn is_heading(&self) -> bool {
        matches!(self.kind, PieceKind::Heading(_))
    }
}

/// Reads the lines of a document.
pub(in crate::list) fn read(pieces: &[Piece], loader: &mut Loader) -> Result<(), Problem> {
    lines::read_as(TextKind::Document, &plain_lines(pieces), loader).map(drop)
}

/// Puts in front of each heading those that it is under, other than the document's title.
pub(in crate::list) fn name_sections(pieces: &mut [Piece]) {
    let is_alone =
        |level| pieces.iter().filter(|piece| piece.kind == PieceKind::Heading(level)).count() == 1;
    let alone: Vec<_> = (0..LEVELS).map(is_alone).collect();
    let mut above: Vec<(usize, String)> = Vec::new();
    for piece in pieces {
        let PieceKind::Heading(level) = piece.kind else { continue };
        above.retain(|&(outer, _)| outer < level && !alone[outer]);
        above.push((level, excerpt(piece.text.trim().trim_end_matches(':'), 60)));
        piece.text = above.iter().map(|(_, name)| name.as_str()).collect::<Vec<_>>().join(WITHIN);
    }
}

/// The pieces as a plain list, each on the line where it stood.
pub(super) fn plain_lines(pieces: &[Piece]) -> String {
    let (mut text, mut line, mut may_go_on) = (String::new(), 1, false);
    for piece in pieces {
        let (start, wanted) = match piece.kind {
            PieceKind::More if may_go_on => ("    ", line + 1),
            PieceKind::Heading(_) => ("## ", piece.line),
            PieceKind::Item(_) => ("• ", piece.line),
            _ => ("", piece.line),
        };
        may_go_on = !start.is_empty() && start != "## ";
        let breaks = wanted.saturating_sub(line).max(u32::from(!text.is_empty()));
        text.extend((0..breaks).map(|_| "\n").chain([start, piece.text.trim_matches(' ')]));
        line += breaks;
    }
    text
}
