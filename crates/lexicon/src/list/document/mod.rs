//! Documents: what Word, PDF, slides and web pages have in common.
//!
//! A format's reader only says what is on the page: headings, lines and tables. Here those are
//! sorted into entries and the words around them, and handed to the readers of rows and of lines.

mod blocks;
mod contents;
mod glossary;
mod lines;
mod roles;
mod tables;
mod writer;

use std::ops::Range;

use super::limits::Skip;
use super::loader::Loader;
use super::plain_text::pieces::{self, Piece, PieceKind};
use super::problem::Problem;
pub(super) use glossary::has_words_in_sentences;
pub(super) use lines::{is_blank_to_fill, is_marker, pair_in};
use roles::LineRole;
pub(super) use writer::Writer;

#[derive(Default)]
pub(super) struct Document {
    pub(super) parts: Vec<Part>,
    pub(super) pictures: usize,
}

#[derive(Clone, Debug)]
pub(super) enum Part {
    Line(Line),
    Table(Vec<TableRow>),
}

/// A paragraph, or a part of one up to a line break. An empty one is a gap.
#[derive(Clone, Debug, Default)]
pub(super) struct Line {
    pub(super) kind: LineKind,
    pub(super) text: String,
    pub(super) bold: Vec<Range<usize>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum LineKind {
    #[default]
    Plain,
    /// It has a number or a bullet, and is at this depth from 1.
    Item(usize),
    /// At this level from 1.
    Heading(usize),
    /// A title, a line of the contents, or anything else that is surely no part of a list.
    Title,
}

#[derive(Clone, Debug, Default)]
pub(super) struct TableRow {
    pub(super) cells: Vec<Cell>,
    /// The format marks it as naming the columns.
    pub(super) is_header: bool,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Cell {
    pub(super) column: usize,
    /// How many columns it spans.
    pub(super) width: usize,
    pub(super) parts: Vec<Part>,
}

impl Document {
    #[inline(never)]
    pub(super) fn read(self, loader: &mut Loader) -> Result<(), Problem> {
        loader.builder.pictures += self.pictures;
        let mut parts = Vec::new();
        self.parts.into_iter().for_each(|part| tables::unfold(part, &mut parts));
        parts.retain(|part| part.line().is_none_or(|line| !line.is_furniture()));
        let mut parts = lines::tabbed_as_tables(glossary::as_tables(lines::unmarked(parts)));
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

impl Part {
    pub(super) fn line(&self) -> Option<&Line> {
        if let Self::Line(line) = self { Some(line) } else { None }
    }
}

impl Line {
    pub(super) fn plain(text: &str) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    pub(super) fn push(&mut self, text: &str, is_bold: bool) {
        let start = self.text.len();
        self.text += text;
        let text = &self.text;
        match self.bold.last_mut() {
            _ if !is_bold || text[start..].trim().is_empty() => {}
            Some(last) if text[last.end..start].trim().is_empty() => last.end = text.len(),
            _ => self.bold.push(start..text.len()),
        }
    }

    /// The part of it in `range`, less the spaces at its ends.
    fn slice(&self, range: Range<usize>) -> Self {
        let text = self.text[range.clone()].trim_start();
        let (start, text) = (range.end - text.len(), text.trim_end());
        let within = |at: usize| at.clamp(start, start + text.len()) - start;
        let bold = self.bold.iter().map(|bold| within(bold.start)..within(bold.end));
        Self {
            kind: self.kind,
            text: text.into(),
            bold: bold.filter(|it| !it.is_empty()).collect(),
        }
    }

    /// Whether all its letters are bold.
    pub(super) fn is_bold(&self) -> bool {
        let [bold] = &self.bold[..] else { return false };
        ![&self.text[..bold.start], &self.text[bold.end..]]
            .iter()
            .any(|it| it.contains(char::is_alphabetic))
    }

    fn is_empty(&self) -> bool {
        !self.text.contains(char::is_alphanumeric)
    }

    fn is_furniture(&self) -> bool {
        self.kind == LineKind::Title || is_blank_to_fill(&self.text)
    }

    fn words(&self) -> usize {
        lines::size(&self.text)
    }
}

impl Cell {
    pub(super) fn of(column: usize, lines: impl IntoIterator<Item = Line>) -> Self {
        Self { column, width: 1, parts: lines.into_iter().map(Part::Line).collect() }
    }

    fn lines(&self) -> impl Iterator<Item = &Line> + Clone {
        self.parts.iter().filter_map(Part::line).filter(|line| !line.is_empty())
    }

    pub(super) fn text(&self) -> String {
        self.lines().map(|line| lines::bare(&line.text)).collect::<Vec<_>>().join("\n")
    }

    fn has_letter(&self) -> bool {
        self.lines().any(|line| crate::has_letter(&line.text))
    }

    fn is_bold(&self) -> bool {
        self.lines().all(|line| line.is_bold() || matches!(line.kind, LineKind::Heading(_)))
    }
}

impl TableRow {
    pub(super) fn of(cells: impl IntoIterator<Item = Cell>) -> Self {
        Self { cells: cells.into_iter().collect(), is_header: false }
    }

    /// Its cells that are not empty, nor just numbers.
    fn wordy(&self) -> impl Iterator<Item = &Cell> + Clone {
        self.cells.iter().filter(|cell| cell.has_letter())
    }
}
