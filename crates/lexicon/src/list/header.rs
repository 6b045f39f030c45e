//! Telling titles and headers from entries.

use super::Column;
use super::rows::Row;
use super::{ListSettings, Problem};
use crate::tidy;

/// A header stands within this many rows of the top.
const SEARCHED_ROWS: usize = 10;

const WORDS: &str = "word term front vocabulary vocab phrase palabra mot wort begriff \
    слово 単語 单词";
const CLUES: &str = "clue hint definition meaning back translation description explanation \
    significado definición définition traduction bedeutung übersetzung перевод значение 意味 释义";
const NUMBERS: &str = "no nr num number id n° nº";
const LANGUAGES: &str = "english spanish french german italian portuguese dutch swedish polish \
    russian ukrainian greek latin turkish arabic hebrew hindi chinese japanese korean welsh irish \
    deutsch englisch español inglés français anglais italiano";
/// Two of these could head a table, or be an entry.
const DOUBTFUL: &str = "en es fr de it pt nl sv pl ru tr ja zh question answer";

/// What a cell would mean as the name of a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Name {
    Word,
    Clue,
    Number,
    Language,
    /// Short enough to be a name, but not a usual one.
    Other,
    /// Too long to be one.
    Prose,
}

impl Name {
    pub(super) fn of(cell: &str) -> Self {
        let cell = tidy(cell).to_lowercase();
        let unqualified = cell.split('(').next().unwrap_or_default();
        let words: Vec<_> = unqualified
            .split([' ', '_', '/', ':', '.', '*', '#'])
            .filter(|word| !word.is_empty())
            .collect();
        match words.as_slice() {
            [] => Self::Number,
            ["a" | "an" | "the" | "to", _] | [_, _, _, ..] => Self::Prose,
            [.., last] if is_in(WORDS, last) => Self::Word,
            [.., last] if is_in(CLUES, last) => Self::Clue,
            [only] if is_in(NUMBERS, only) => Self::Number,
            [only] if is_in(LANGUAGES, only) => Self::Language,
            _ => Self::Other,
        }
    }
}

fn is_in(names: &str, word: &str) -> bool {
    names.split_whitespace().any(|name| name == word || word.strip_suffix('s') == Some(name))
}

/// The filled columns of a row, each with what it would mean as a name.
pub(super) fn names(row: &Row) -> Vec<(usize, Name)> {
    row.filled().map(|column| (column, Name::of(&row.field(column)))).collect()
}

#[derive(PartialEq)]
enum Likelihood {
    Entry,
    Either,
    Header,
}

fn judge(row: &Row) -> Likelihood {
    use Name::{Clue, Language, Number, Other, Prose, Word};
    let all: Vec<_> = names(row).into_iter().map(|(_, name)| name).collect();
    let named: Vec<_> = all.iter().copied().filter(|&name| name != Number).collect();
    // In lower case these are more often words to learn than Anki's names for its fields.
    let is_everyday = row.filled().any(|column| matches!(&*row.field(column), "front" | "back"));
    let is_numbered = row
        .filled()
        .next()
        .is_some_and(|column| row.field(column).starts_with(|c: char| c.is_ascii_digit()));
    match named.as_slice() {
        _ if row.marked || is_numbered => Likelihood::Entry,
        _ if named.contains(&Word) && named.contains(&Clue) => Likelihood::Header,
        [Word] if all.len() > 1 => Likelihood::Header,
        [Language, Language | Clue] | [Word, Language] => Likelihood::Header,
        [_, _, _, ..] if named.contains(&Word) && !named.contains(&Prose) => Likelihood::Header,
        [Language, Language | Clue, ..] if !named.contains(&Prose) => Likelihood::Header,
        [Word, Other | Word] | [Other | Language, Word] | [Other, Clue] if !is_everyday => {
            Likelihood::Either
        }
        [_, _] if row.filled().all(|column| is_in(DOUBTFUL, &row.field(column).to_lowercase())) => {
            Likelihood::Either
        }
        _ => Likelihood::Entry,
    }
}

/// Whether the rows open with a header of several columns, which then also shows the separator.
pub(super) fn is_evident(rows: &[Row], flags: &ListSettings) -> bool {
    let unforced = ListSettings { header: flags.header.filter(|&given| !given), ..flags.clone() };
    matches!(find(rows, &unforced), Ok(Some(at)) if rows[at].fields.len() > 1)
}

/// The place of the header among `rows`. Whatever is above it is a title.
pub(super) fn find(rows: &[Row], flags: &ListSettings) -> Result<Option<usize>, Problem> {
    let top = &rows[..rows.len().min(SEARCHED_ROWS)];
    let first_wide = top.iter().position(|row| row.filled().nth(1).is_some());
    let asked: Vec<_> = [&flags.word_column, &flags.clue_column]
        .into_iter()
        .flatten()
        .filter(|c| matches!(c, Column::Named(_)))
        .collect();
    if !asked.is_empty() {
        let has_all = |row: &Row| asked.iter().all(|column| column.find(Some(row)).is_ok());
        return Ok(top.iter().position(has_all).or(first_wide).or(top.first().map(|_| 0)));
    }
    let evident = top.iter().position(|row| judge(row) == Likelihood::Header);
    match (flags.header, first_wide, evident) {
        (Some(false), ..) => Ok(None),
        (Some(true), ..) => Ok(evident.or(first_wide).or(top.first().map(|_| 0))),
        (None, Some(wide), Some(at)) if at == wide || is_set_apart(top, at) => Ok(Some(at)),
        (None, _, Some(at)) if is_plainly_named(&top[at]) => Err(unclear(&top[at])),
        (None, Some(wide), _)
            if judge(&top[wide]) == Likelihood::Either || stands_out(&rows[wide..]) =>
        {
            Err(unclear(&top[wide]))
        }
        _ => Ok(lone_heading(top)),
    }
}

/// Whether the first row is a few capitalised words in each cell, above rows with no capitals.
fn stands_out(rows: &[Row]) -> bool {
    let Some((first, body)) = rows.split_first() else { return false };
    let is_short = first.filled().all(|column| first.field(column).split(' ').count() <= 3);
    !first.marked && is_short && starts_all(first, char::is_uppercase) && is_lower_case(body)
}

fn starts_all(row: &Row, kind: fn(char) -> bool) -> bool {
    row.filled().all(|column| row.field(column).starts_with(kind))
}

/// Fewer than three rows show no habit.
fn is_lower_case(rows: &[Row]) -> bool {
    rows.len() >= 3 && rows.iter().all(|row| starts_all(row, char::is_lowercase))
}

/// A header that could be nothing else, if it stood at the top.
fn is_plainly_named(row: &Row) -> bool {
    let names = names(row);
    let has = |wanted| {
        names.iter().any(|&(column, name)| {
            name == wanted && !matches!(&*row.field(column), "front" | "back")
        })
    };
    has(Name::Word) && has(Name::Clue)
}

/// An empty row or a comment stands between this row and the one above.
pub(super) fn is_set_apart(rows: &[Row], at: usize) -> bool {
    at.checked_sub(1).zip(rows.get(at)).is_some_and(|(above, row)| rows[above].line + 1 < row.line)
}

/// "Words" alone, at the top of a single column or under its title.
fn lone_heading(top: &[Row]) -> Option<usize> {
    let is_heading = |row: &Row| match names(row)[..] {
        [(column, Name::Word)] => !row.marked && row.field(column) != "front",
        _ => false,
    };

    let at = top.iter().take(3).position(is_heading)?;
    let is_first = at == 0 || (is_set_apart(top, at) && starts_all(&top[at], char::is_uppercase));
    // Above rows with clues it is a word that lacks one, or at most a title.
    (is_first && top.len() > at + 1 && top.iter().all(|row| row.filled().count() == 1))
        .then_some(at)
}

/// The line of a capitalised title that stands apart, above rows that are unlike it.
pub(super) fn title_line(rows: &[Row]) -> Option<u32> {
    let (title, body) = rows.split_first()?;
    let is_alone = title.filled().count() == 1 && is_set_apart(rows, 1) && !is_set_apart(rows, 2);
    let is_unlike = body.iter().all(|row| row.filled().count() > 1)
        || (title.rest(0).contains(' ') && is_lower_case(body));
    (is_alone && is_unlike && starts_all(title, char::is_uppercase)).then_some(title.line)
}

/// How many rows stand above a list whose lines have numbers or bullets.
pub(super) fn above_marked_list(rows: &[Row]) -> usize {
    let is_marked_list = rows.iter().filter(|row| row.marked).count() * 2 >= rows.len();
    rows.iter().position(|row| row.marked).filter(|_| is_marked_list).unwrap_or(0)
}

fn unclear(row: &Row) -> Problem {
    Problem {
        message: format!(
            "line {} ({}) could be a header or an entry. Say which with --header or --header=no",
            row.line,
            super::columns::preview(row)
        ),
        settled_by: &[("--header", "Is that line a header? (y/n)")],
        ..Problem::default()
    }
}
