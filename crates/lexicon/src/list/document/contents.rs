//! A table of contents that its format does not mark as one.

use std::collections::HashSet;

use super::parts::{Part, TableRow};

const TITLES: &str = "contents|table of contents|index|inhalt|inhaltsverzeichnis|sommaire|\
    table des matières|índice|contenido|sumário|spis treści|зміст|المحتويات|目次";

/// Takes out the first table if it gives rising page numbers, under such a title or for later lines.
pub(super) fn remove(parts: &mut Vec<Part>) {
    let Some(at) = parts.iter().position(|part| part.line().is_none()) else { return };
    let Part::Table(rows) = &parts[at] else { return };
    let page = |row: &TableRow| row.cells.last()?.text().parse::<u16>().ok();
    if !rows.iter().map(page).collect::<Option<Vec<_>>>().is_some_and(|pages| pages.is_sorted()) {
        return;
    }
    let is_title = |part: &Part| {
        part.line().is_some_and(|line| TITLES.split('|').any(|it| it == line.text.to_lowercase()))
    };
    let title = parts[..at].iter().rposition(is_title);
    let later =
        HashSet::<_>::from_iter(parts[at..].iter().filter_map(Part::line).map(|it| &it.text));
    let named = rows.iter().filter(|row| row.wordy().any(|cell| later.contains(&cell.text())));
    if title.is_some() || named.count() * 2 > rows.len() {
        parts.drain(title.unwrap_or(at)..=at);
    }
}
