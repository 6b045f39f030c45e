//! What a document is made of: lines, and tables whose cells have lines.

use std::ops::Range;

use super::wording::{bare, is_blank_to_fill, word_count};

#[derive(Default)]
pub(in crate::list) struct Document {
    pub(in crate::list) parts: Vec<Part>,
    pub(in crate::list) pictures: usize,
}

#[derive(Clone, Debug)]
pub(in crate::list) enum Part {
    Line(Line),
    Table(Vec<TableRow>),
}

/// A paragraph, or a part of one up to a line break. An empty one is a gap.
#[derive(Clone, Debug, Default)]
pub(in crate::list) struct Line {
    pub(in crate::list) kind: LineKind,
    pub(in crate::list) text: String,
    pub(in crate::list) bold: Vec<Range<usize>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::list) enum LineKind {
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
pub(in crate::list) struct TableRow {
    pub(in crate::list) cells: Vec<Cell>,
    /// The format marks it as naming the columns.
    pub(in crate::list) is_header: bool,
}

#[derive(Clone, Debug, Default)]
pub(in crate::list) struct Cell {
    pub(in crate::list) column: usize,
    /// How many columns it spans.
    pub(in crate::list) width: usize,
    pub(in crate::list) parts: Vec<Part>,
}

impl Part {
    pub(in crate::list) fn line(&self) -> Option<&Line> {
        if let Self::Line(line) = self { Some(line) } else { None }
    }

    pub(in crate::list) fn line_mut(&mut self) -> Option<&mut Line> {
        if let Self::Line(line) = self { Some(line) } else { None }
    }
}

impl LineKind {
    /// What a style's name in English says, which the built-in ones have in every language.
    pub(in crate::list) fn of_style(name: &str) -> Option<Self> {
        let name = name.replace("_20_", "").replace(' ', "").to_lowercase();
        let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
        match (stem, name[stem.len()..].parse()) {
            ("heading", Ok(level @ 1..=9)) => Some(Self::Heading(level)),
            ("title" | "subtitle" | "toc" | "tocheading" | "contents" | "contentsheading", _) => {
                Some(Self::Title)
            }
            _ => None,
        }
    }
}

impl Line {
    pub(in crate::list) fn plain(text: &str) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    pub(in crate::list) fn push(&mut self, text: &str, is_bold: bool) {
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
    pub(super) fn slice(&self, range: Range<usize>) -> Self {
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

    pub(super) fn trimmed(&self) -> Self {
        self.slice(0..self.text.len())
    }

    /// Whether all its letters are bold.
    pub(in crate::list) fn is_bold(&self) -> bool {
        let [bold] = &self.bold[..] else { return false };
        ![&self.text[..bold.start], &self.text[bold.end..]]
            .iter()
            .any(|it| it.contains(char::is_alphabetic))
    }

    pub(super) fn is_empty(&self) -> bool {
        !self.text.contains(char::is_alphanumeric)
    }

    /// Whether it is a title or a line for the pupil's name, which are left out without a word.
    pub(super) fn is_furniture(&self) -> bool {
        self.kind == LineKind::Title || is_blank_to_fill(&self.text)
    }

    pub(super) fn words(&self) -> usize {
        word_count(&self.text)
    }
}

impl Cell {
    pub(in crate::list) fn of(column: usize, lines: impl IntoIterator<Item = Line>) -> Self {
        Self { column, width: 1, parts: lines.into_iter().map(Part::Line).collect() }
    }

    pub(super) fn lines(&self) -> impl Iterator<Item = &Line> + Clone {
        self.parts.iter().filter_map(Part::line).filter(|line| !line.is_empty())
    }

    pub(in crate::list) fn text(&self) -> String {
        self.lines().map(|line| bare(&line.text)).collect::<Vec<_>>().join("\n")
    }

    pub(super) fn has_letter(&self) -> bool {
        self.lines().any(|line| crate::has_letter(&line.text))
    }

    pub(super) fn is_bold(&self) -> bool {
        self.lines().all(|line| line.is_bold() || matches!(line.kind, LineKind::Heading(_)))
    }
}

impl TableRow {
    pub(in crate::list) fn of(cells: impl IntoIterator<Item = Cell>) -> Self {
        Self { cells: cells.into_iter().collect(), is_header: false }
    }

    /// Its cells that are not empty, nor just numbers.
    pub(super) fn wordy(&self) -> impl Iterator<Item = &Cell> + Clone {
        self.cells.iter().filter(|cell| cell.has_letter())
    }
}
