//! Telling a header from an entry.

use super::forms;
use super::names::{ColumnName, Role};
use crate::list::problem::Problem;
use crate::list::row::{Row, RowKind};
use crate::list::settings::{Column, ListSettings};
use crate::{has_letter, tidy};

/// A header stands within this many rows of the top.
const SEARCHED_ROWS: usize = 10;
/// Only so many of its cells are looked up.
const NAMED_CELLS: usize = 32;

/// The filled columns of a row, each with what it would mean as a name.
pub(super) fn names(row: &Row) -> Vec<(usize, ColumnName)> {
    row.cells().take(NAMED_CELLS).map(|(column, cell)| (column, ColumnName::of(cell))).collect()
}

/// The column that `row` calls `name`, which is in lower case.
pub(super) fn column_named(row: &Row, name: &str) -> Option<usize> {
    row.cells().find(|(_, cell)| tidy(cell).to_lowercase() == name).map(|(column, _)| column)
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Likelihood {
    Entry,
    Either,
    /// A header, if it is the first row with several cells.
    Likely,
    Certain,
}

fn judge(row: &Row) -> Likelihood {
    if row.kind != RowKind::Plain || row.filled() < 2 && row.cell(0) == row.first() {
        return Likelihood::Entry;
    }
    if forms::are_named_in(row) {
        return Likelihood::Certain;
    }
    let names = names(row);
    let usual = names.iter().map(|(_, name)| name).filter(|name| name.is_usual);
    let Some(main) = usual.clone().find(|name| name.is_main()) else { return Likelihood::Entry };
    let is_another = |name: &ColumnName| match (&main.language, &name.language) {
        (Some(one), Some(other)) if name.role == main.role => !one.is_like(other),
        _ => name.role != main.role,
    };
    let is_short = names.iter().all(|(_, name)| name.role != Role::Prose);
    let is_numbered = row.first().starts_with(|c: char| c.is_ascii_digit());
    // In "term, definition" and "English, Spanish" neither can be the meaning of the other.
    let others = usual.filter(|name| is_another(name)).map(|name| name.is_main()).max();
    match names.as_slice() {
        _ if is_numbered => Likelihood::Entry,
        _ if others == Some(true) => Likelihood::Certain,
        _ if others.is_some() => Likelihood::Likely,
        [(_, only)] if only.role == Role::Clue && only.is_telling() => Likelihood::Likely,
        _ if !is_short || main.is_everyday() => Likelihood::Entry,
        [_, _, _, ..] => Likelihood::Likely,
        [(_, one), (_, other)] if one.is_language() && other.is_language() => Likelihood::Entry,
        [(_, one), (_, other)] if one.role == other.role => Likelihood::Either,
        [(_, word), _] if word.role == Role::Word && word.is_telling() => Likelihood::Likely,
        [_, (_, clue)] if clue.role == Role::Clue && clue.is_telling() => Likelihood::Likely,
        [_, _] => Likelihood::Either,
        _ => Likelihood::Entry,
    }
}

/// Whether the row below a header only subdivides its columns, as "singular, plural, singular" does.
pub(super) fn is_second_tier(row: &Row) -> bool {
    let is_name = |(_, name): &(usize, ColumnName)| name.is_usual && name.role != Role::Number;
    row.filled() > 2 && names(row).iter().all(is_name)
}

/// Whether the rows open with a header of several columns, which then also shows the separator.
pub(in crate::list) fn is_evident(rows: &[Row], settings: &ListSettings) -> bool {
    let first_wide = rows.iter().take(SEARCHED_ROWS).find(|row| row.filled() > 1);
    settings.header != Some(false)
        && first_wide.is_some_and(|row| {
            judge(row) == Likelihood::Certain || has_columns_asked_for(row, settings) == Some(true)
        })
}

/// Whether a row is a header by its names alone.
pub(in crate::list) fn is_named(row: &Row) -> bool {
    judge(row) >= Likelihood::Likely
}

/// Asks about a `row` that its markup calls a header, if it reads as an entry. A table in Markdown
/// must have a header, so its first entry often stands there.
pub(in crate::list) fn check_unlike_entry(
    row: &Row,
    settings: &ListSettings,
) -> Result<(), Problem> {
    let is_entry = row.filled() == 2
        && row.cells().all(|(_, cell)| cell.starts_with(char::is_lowercase))
        && names(row).iter().all(|(_, name)| !name.is_usual);
    let is_settled = settings.header.is_some() || settings.columns().next().is_some();
    if is_entry && !is_settled { Err(unclear(row)) } else { Ok(()) }
}

/// Whether `row` has every name that the flags give. `None` if they give none.
fn has_columns_asked_for(row: &Row, settings: &ListSettings) -> Option<bool> {
    let found = settings.columns().filter_map(|column| match column {
        Column::Named(name) => Some(column_named(row, name).is_some()),
        _ => None,
    });
    found.min()
}

/// The place of the header among `rows`. Whatever is above it is a title.
pub(super) fn find(rows: &[Row], settings: &ListSettings) -> Result<Option<usize>, Problem> {
    let top = &rows[..rows.len().min(SEARCHED_ROWS)];
    let first_plain = top.iter().position(|row| row.kind != RowKind::Heading);
    let first_wide = top.iter().position(|row| row.filled() > 1);
    if has_columns_asked_for(&Row::default(), settings).is_some() {
        let named = top.iter().position(|row| has_columns_asked_for(row, settings) == Some(true));
        return Ok(named.or(first_wide).or(first_plain));
    }
    let is_entry = || first_wide.is_some_and(|wide| goes_on(&rows[wide..]));
    if settings.header.map_or_else(is_entry, |is_header| !is_header) {
        return Ok(None);
    }
    let is_header = |&at: &usize| match first_wide {
        Some(wide) if at > wide => judge(&top[at]) == Likelihood::Certain,
        _ => judge(&top[at]) >= Likelihood::Likely,
    };
    let found = first_wide.and_then(|_| (0..top.len()).find(is_header));
    if settings.header == Some(true) {
        return Ok(found.or(first_wide).or(first_plain));
    }
    let Some(wide) = first_wide else { return Ok(lone_header(top)) };
    match found {
        Some(at) if at <= wide || top[at - 1].is_apart_from(&top[at]) => Ok(Some(at)),
        Some(at) if top[..at].iter().all(|row| row.filled() < top[at].filled()) => Ok(Some(at)),
        Some(at) if names(&top[at]).iter().any(|(_, name)| name.is_telling()) => {
            Err(unclear(&top[at]))
        }
        _ if is_over_numbers(&rows[wide..]) => Ok(Some(wide)),
        _ if judge(&top[wide]) == Likelihood::Either || stands_out(&rows[wide..]) => {
            Err(unclear(&top[wide]))
        }
        _ => Ok(None),
    }
}

/// Whether the second row says again what looks like names in the first, and so they are none:
/// as in "English, Spanish, cat, gato" and "word 1, clue 1".
fn goes_on(rows: &[Row]) -> bool {
    let [first, next, ..] = rows else { return false };
    let mut pairs = first.cells().map(|(column, cell)| (cell, next.cell(column)));
    let same = pairs.clone().filter(|(cell, below)| cell == below).count();
    let is_counted = |(cell, below): (&str, &str)| {
        let [stem, stem_below] = [cell, below].map(|cell| cell.trim_end_matches(char::is_numeric));
        stem == stem_below && stem != cell && stem != below && has_letter(stem)
    };
    (2..first.filled()).contains(&same) || pairs.any(is_counted)
}

/// Whether the first of several columns has a word in the first row, and below it only numbers.
fn is_over_numbers(rows: &[Row]) -> bool {
    let Some((first, body)) = rows.split_first() else { return false };
    let is_numbers = |(column, cell): (usize, &str)| {
        let is_number = |row: &Row| row.cell(column).parse::<u64>().is_ok();
        has_letter(cell) && (column == 0 || first.filled() > 2) && body.iter().all(is_number)
    };
    body.len() > 1 && first.filled() >= body[0].filled() && first.cells().any(is_numbers)
}

/// Whether the first row is a few capitalised words in each cell, above rows with no capitals.
fn stands_out(rows: &[Row]) -> bool {
    let Some((first, body)) = rows.split_first() else { return false };
    let starts_all =
        |row: &Row, kind: fn(char) -> bool| row.cells().all(|(_, cell)| cell.starts_with(kind));
    let is_name =
        |(_, cell): (usize, &str)| cell.split(' ').count() <= 3 && !cell.contains(char::is_numeric);
    first.kind == RowKind::Plain
        && first.cells().all(is_name)
        && starts_all(first, char::is_uppercase)
        // Fewer than three rows show no pattern.
        && body.len() >= 3
        && body.iter().all(|row| starts_all(row, char::is_lowercase))
}

/// "Words" alone, at the top of a single column or under its title.
fn lone_header(top: &[Row]) -> Option<usize> {
    let is_header = |row: &Row| {
        let name = ColumnName::of(row.first());
        let is_plain = row.kind == RowKind::Plain && !row.first().contains(char::is_numeric);
        is_plain && name.role == Role::Word && name.is_usual && !name.is_everyday()
    };
    let at = top.iter().take(3).position(is_header)?;
    let is_first = at == 0
        || top[at - 1].kind == RowKind::Heading
        || (top[at - 1].is_apart_from(&top[at]) && top[at].first().starts_with(char::is_uppercase));
    (is_first && top.len() > at + 1).then_some(at)
}

fn unclear(row: &Row) -> Problem {
    Problem::HeaderOrEntry { line: row.line, cells: row.preview() }
}
