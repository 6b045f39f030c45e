//! Documents: what Word, PDF, slides and web pages have in common.
//!
//! A format's reader only says what is on the page: headings, lines and tables. Here those are
//! sorted into entries and the words around them, and handed to the readers of rows and of lines.

mod blocks;
mod contents;
mod glossary;
mod parts;
mod roles;
mod tables;
mod typed;
mod wording;
mod writer;

use super::limits::Skip;
use super::loader::Loader;
use super::plain_text::pieces::{self, Piece, PieceKind};
use super::problem::Problem;
pub(super) use glossary::has_words_in_sentences;
pub(super) use parts::{Cell, Document, Line, LineKind, Part, TableRow};
use roles::LineRole;
pub(super) use wording::{is_marker, pair_in, symbol};
pub(super) use writer::Writer;

impl Document {
    #[inline(never)]
    pub(super) fn read(self, loader: &mut Loader) -> Result<(), Problem> {
        loader.builder.pictures += self.pictures;
        let mut parts = Vec::new();
        self.parts.into_iter().for_each(|part| tables::unfold(part, &mut parts));
        parts.retain(|part| part.line().is_none_or(|line| !line.is_furniture()));
        typed::remove_markers(&mut parts);
        typed::remove_blanks(&mut parts);
        let mut parts = typed::tabbed_as_tables(glossary::as_tables(parts));
        contents::remove(&mut parts);
        let roles = roles::of(&parts);

        let (mut pieces, mut tables, mut number) = (Vec::new(), Vec::new(), 0);
        for (part, role) in parts.into_iter().zip(roles) {
            number += 1;
            let text = match part {
                Part::Line(line) => line.text,
                Part::Table(rows) => {
                    let first = number;
                    number += rows.len() as u32 - 1;
                    tables.push((first, rows));
                    continue;
                }
            };
            let kind = match role {
                LineRole::Heading(level) => PieceKind::Heading(level),
                LineRole::Entry => PieceKind::Item(1),
                LineRole::More => PieceKind::More,
                LineRole::Open => PieceKind::Prose,
                // What stands above the list is not worth reporting.
                LineRole::Aside
                    if !pieces.iter().rev().take(50).all(Piece::is_heading)
                        || !tables.is_empty() =>
                {
                    loader.builder.skip(number, Skip::Aside);
                    continue;
                }
                LineRole::Aside | LineRole::Gap => continue,
            };
            pieces.push(Piece { line: number, kind, text, ..Piece::default() });
        }
        // The only heading, above all else, is the title.
        let is_top = |piece: &Piece| tables.first().is_none_or(|(line, _)| piece.line < *line);
        let has_title = pieces.first().is_some_and(|it| it.is_heading() && is_top(it));
        if has_title && !pieces[1..].iter().any(Piece::is_heading) {
            pieces.remove(0);
        }
        pieces::name_sections(&mut pieces);
        blocks::read(tables, &pieces, loader)?;
        match pieces.iter().all(Piece::is_heading) {
            true => Ok(()),
            false => pieces::read(&pieces, loader),
        }
    }
}
