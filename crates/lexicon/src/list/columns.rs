//! Which column holds the word, and which the clue.

use super::header::{self, Name};
use super::rows::Row;
use super::{Column, ListSettings, Problem};
use crate::{has_letter, tidy};

const WORD_QUESTION: (&str, &str) =
    ("--word-column", "Which column has the words (name or number)?");
const CLUE_QUESTION: (&str, &str) =
    ("--clue-column", "Which has the clues (name, number or none)?");

impl Column {
    pub(super) fn find(&self, header: Option<&Row>) -> Result<Option<usize>, Problem> {
        match self {
            Self::None => Ok(None),
            Self::At(column) => Ok(Some(*column)),
            Self::Named(name) => {
                let found = header.and_then(|row| {
                    row.filled().find(|&at| tidy(&row.field(at)).to_lowercase() == *name)
                });
                let there_are = header.map(preview).unwrap_or_default();
                found.map(Some).ok_or_else(|| Problem {
                    message: format!(
                        "it has no column named '{name}'. \
                     Give --word-column and --clue-column from: {there_are}"
                    ),
                    settled_by: &[WORD_QUESTION, CLUE_QUESTION],
                    ..Problem::default()
                })
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Clue {
    None,
    In(usize),
    /// This column and all after it, since an unquoted clue may hold the separator.
    From(usize),
}

/// Where the entries of a table are.
#[derive(Debug)]
pub(super) struct Layout {
    /// How many rows are titles or the header.
    pub(super) preamble: usize,
    /// How many columns the header has, if there is one.
    pub(super) header_width: Option<usize>,
    /// A line that is taken for a title with no header to prove it, and so is reported.
    pub(super) title_line: Option<u32>,
    pub(super) word: usize,
    pub(super) clue: Clue,
}

impl Layout {
    /// `exact_cells` says that no field was split by accident, as in a spreadsheet.
    pub(super) fn of(
        rows: &[Row],
        flags: &ListSettings,
        exact_cells: bool,
    ) -> Result<Self, Problem> {
        let header_at = header::find(rows, flags)?;
        let header = header_at.map(|at| &rows[at]);
        let mut preamble = header_at.map_or_else(|| header::above_marked_list(rows), |at| at + 1);
        let width = rows.iter().map(|row| row.fields.len()).max().unwrap_or(1);
        let given = Given::find(flags, header, width)?;
        let given_clue = given.clue.flatten();

        let known_word = given.word.or_else(|| named(header, Name::Word, given_clue));
        if let Some((row, first)) = header.zip(known_word).filter(|_| given.word.is_none())
            && row.filled().any(|at| at != first && row.field(at) == row.field(first))
        {
            // Two lists stand side by side, and one of them would be dropped.
            return Err(ambiguous(header, false));
        }
        let word =
            known_word.unwrap_or_else(|| first_with_words(&rows[preamble..], width, given_clue));
        if header.is_none() && flags.header.is_none() && known_word.is_none() {
            // Above a column of row numbers, a row with words in their place is a title.
            let is_title = |row: &&Row| {
                (0..word).any(|at| has_letter(&row.field(at)) && given_clue != Some(at))
            };
            preamble += rows[preamble..].iter().take_while(is_title).count();
        }
        let body = &rows[preamble..];
        let header_width = header.and_then(|row| row.filled().next_back()).map(|last| last + 1);

        let mut others: Vec<_> = match header {
            Some(row) => header::names(row)
                .into_iter()
                .filter(|&(_, name)| name != Name::Number)
                .map(|(at, _)| at)
                .collect(),
            None => (0..width).filter(|&at| is_mostly_words(body, at)).collect(),
        };
        others.retain(|&at| at != word);
        let column = |at| match header_width == Some(at + 1) && !exact_cells {
            true => Clue::From(at),
            false => Clue::In(at),
        };
        let is_described = header.is_some() || given.word.is_some();
        let clue = match (given.clue, named(header, Name::Clue, Some(word)), others.as_slice()) {
            (Some(None), ..) => Clue::None,
            (Some(Some(at)), ..) | (None, Some(at), _) => column(at),
            (.., &[only]) if is_described => column(only),
            _ if given.word.is_some() || (is_described && others.is_empty()) => Clue::None,
            _ if is_described || has_three_columns(body, word, exact_cells) => {
                let example = header.or(body.iter().find(|row| row.filled().nth(2).is_some()));
                return Err(ambiguous(example, known_word.is_some()));
            }
            _ => Clue::From(word + 1),
        };
        let title_line = header::title_line(body).filter(|_| flags.header.is_none());
        Ok(Self { preamble, header_width, title_line, word, clue })
    }
}

/// The columns that flags chose.
struct Given {
    word: Option<usize>,
    /// `Some(None)` is `--clue-column none`.
    clue: Option<Option<usize>>,
}

impl Given {
    fn find(flags: &ListSettings, header: Option<&Row>, width: usize) -> Result<Self, Problem> {
        let find = |column: &Column| match column.find(header)? {
            Some(at) if at >= width => {
                Err(Problem::from(format!("it has no column {}, only {width}", at + 1)))
            }
            found => Ok(found),
        };
        let [word, clue] = [&flags.word_column, &flags.clue_column]
            .map(|flag| flag.as_ref().map(find).transpose());
        Ok(Self { word: word?.flatten(), clue: clue? })
    }
}

/// The first column, other than `but`, that the header calls by this kind of name.
fn named(header: Option<&Row>, wanted: Name, but: Option<usize>) -> Option<usize> {
    let mut names = header::names(header?).into_iter();
    names.find(|&(at, name)| name == wanted && Some(at) != but).map(|(at, _)| at)
}

fn is_mostly_words(rows: &[Row], column: usize) -> bool {
    rows.iter().filter(|row| has_letter(&row.field(column))).count() * 2 > rows.len()
}

/// Passes over margins and row numbers: columns that are empty or numbers in most rows.
fn first_with_words(rows: &[Row], width: usize, but: Option<usize>) -> usize {
    (0..width).find(|&at| Some(at) != but && is_mostly_words(rows, at)).unwrap_or(0)
}

/// Whether every row has three columns filled, not counting a title, or a stray cell of a sheet.
fn has_three_columns(rows: &[Row], word: usize, exact_cells: bool) -> bool {
    let filled = |row: &Row| row.filled().filter(|&at| at >= word).count();
    let titles = rows.iter().take_while(|row| filled(row) == 1).count();
    let is_padded = rows[..titles].iter().all(|row| row.fields.len() > 2);
    let body = if is_padded || header::is_set_apart(rows, titles) { &rows[titles..] } else { rows };
    let mut counts = body.iter().map(filled).filter(|&count| count > 1 || !exact_cells).peekable();
    counts.peek().is_some() && counts.all(|count| count >= 3)
}

fn ambiguous(example: Option<&Row>, word_is_known: bool) -> Problem {
    let example = example.map(preview).unwrap_or_default();
    if word_is_known {
        return Problem {
            message: format!(
                "it is not clear which column has the clues ({example}). \
                 Say which with --clue-column NAME, or --clue-column none"
            ),
            settled_by: &[CLUE_QUESTION],
            ..Problem::default()
        };
    }
    Problem {
        message: format!(
            "it has three or more columns ({example}) and no header that says which has the words. \
             Say which with --word-column and --clue-column, by name or number. If these are all \
             words, put one on each line; if each line is one phrase, use --separator none"
        ),
        settled_by: &[WORD_QUESTION, CLUE_QUESTION],
        ..Problem::default()
    }
}

/// The start of a row, for a message.
pub(super) fn preview(row: &Row) -> String {
    let cell = |at| match tidy(&row.field(at)) {
        text if text.chars().nth(24).is_some() => text.chars().take(23).chain(['…']).collect(),
        text => text.into_owned(),
    };
    row.filled().take(8).map(cell).collect::<Vec<_>>().join(", ")
}
