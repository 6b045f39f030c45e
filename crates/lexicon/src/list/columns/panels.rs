//! Lists that stand side by side in one table. Each is read by itself, from the left.

use std::ops::Range;

use unicode_script::Script;

use super::header;
use super::headings::is_unit;
use super::stats::ColumnStats;
use crate::list::limits::excerpt;
use crate::list::markers::Markers;
use crate::list::row::{FEWEST_TELLING, Row, RowKind};
use crate::list::settings::ListSettings;
use crate::words::{is_article, writing_system};
use crate::{Language, has_letter};

const JUDGED_ROWS: usize = 200;
const MOST_PANELS: usize = 16;

/// The columns of each list.
pub(in crate::list) struct Panels {
    columns: Vec<Range<usize>>,
    /// The header that they repeat.
    header: Option<Row>,
}

impl Panels {
    /// `None` for a table that is one list.
    pub(in crate::list) fn of(
        given: Option<&Row>,
        rows: &[Row],
        settings: &ListSettings,
    ) -> Option<Self> {
        let rows = &rows[..rows.len().min(JUDGED_ROWS)];
        let is_settled = settings.columns().next().is_some();
        if is_settled || rows.iter().all(|row| row.filled() < 2) {
            return None;
        }
        let mut top = given.into_iter().chain(rows.iter().take(6));
        let repeated = top.find_map(|row| Some((row, repeats(row, given.is_some())?)));
        // Words under no name belong to all the lists, which are then one.
        let is_whole = |(header, _): &(&Row, _)| {
            let strays = |row: &&Row| {
                row.filled() > 1
                    && row.cells().any(|(at, it)| header.cell(at).is_empty() && has_letter(it))
            };
            rows.iter().filter(strays).count() * 2 < rows.len()
        };
        if repeated.as_ref().is_some_and(|it| !is_whole(it)) {
            return None;
        }
        let (header, starts) = match repeated {
            Some((header, starts)) => (Some(header.clone()), starts),
            None if given.is_some_and(|row| !is_titles(row, rows)) => return None,
            None if given.is_none() && matches!(header::find(rows, settings), Ok(Some(_))) => {
                return None;
            }
            None => (None, by_content(given, rows)?),
        };
        let ends = starts[1..].iter().chain([&usize::MAX]);
        let columns: Vec<_> = starts.iter().zip(ends).map(|(&start, &end)| start..end).collect();
        (2..=MOST_PANELS).contains(&columns.len()).then_some(Self { columns, header })
    }

    pub(in crate::list) fn len(&self) -> usize {
        self.columns.len()
    }

    /// The part of the header that stands over a `panel`.
    pub(in crate::list) fn header(&self, panel: usize) -> Option<Row> {
        self.header.as_ref().map(|header| header.within(&self.columns[panel]))
    }

    /// The rows of one `panel`, in runs that each end where all lists start afresh.
    pub(in crate::list) fn runs(&self, panel: usize, rows: &[Row]) -> Vec<Vec<Row>> {
        let is_header =
            |row: &Row| self.header.as_ref().is_some_and(|own| own.cells().eq(row.cells()));
        let top = rows.iter().take(6).position(is_header).unwrap_or(0);
        let mut runs = vec![Vec::new()];
        for (at, row) in rows.iter().enumerate() {
            let is_lone = row.filled() == 1;
            let is_shared = row.kind == RowKind::Heading || is_lone && is_unit(row.first());
            let is_titles = !is_lone
                && self.columns.iter().all(|columns| row.within(columns).filled() < 2)
                && (at < top
                    || rows.get(at + 1).is_some_and(is_header)
                    || row.cells().all(|(_, cell)| is_unit(cell))
                    || at == 0
                        && rows.get(1).is_some_and(|next| next.filled() >= row.filled() * 2));
            if is_shared || is_titles || is_header(row) {
                runs.push(Vec::new());
            }
            let mut own = if is_shared { row.clone() } else { row.within(&self.columns[panel]) };
            if is_shared || is_titles {
                own.kind = RowKind::Heading;
            }
            let is_kept = own.filled() > 0 && (is_shared || is_titles || at >= top);
            if let Some(run) = runs.last_mut().filter(|_| is_kept && !is_header(row)) {
                run.push(own);
            }
        }
        runs
    }
}

/// Where each list starts, if `row` is the same names again and again.
fn repeats(row: &Row, is_header: bool) -> Option<Vec<usize>> {
    let name = |cell| excerpt(cell, 40).to_lowercase();
    let (columns, names): (Vec<_>, Vec<_>) = row.cells().map(|(at, it)| (at, name(it))).unzip();
    let period = (1..=names.len() / 2)
        .find(|&period| names.chunks(period).all(|chunk| *chunk == names[..period]))?;
    // "cut, cut, cut" is an entry.
    let is_named = || header::names(row).iter().any(|(_, name)| name.is_usual && name.is_main());
    let is_one = period == 1 && !(is_header && is_named() || header::names(row)[0].1.is_telling());
    if is_one || !names.iter().any(|name| has_letter(name)) {
        return None;
    }
    Some(starts(&columns, period))
}

/// Where lists start that each have `width` of these `columns`. That is just after the list before,
/// since a list's numbers may have no name.
fn starts(columns: &[usize], width: usize) -> Vec<usize> {
    let ends = columns.chunks(width).map(|list| list[width - 1] + 1);
    [0].into_iter().chain(ends).take(columns.len() / width).collect()
}

/// Whether `row` has a title for every few columns of the rows below it.
fn is_titles(row: &Row, below: &[Row]) -> bool {
    let widest = below.iter().map(Row::filled).max().unwrap_or(0);
    row.filled() > 1 && widest >= row.filled() * 2 && widest % row.filled() == 0
}

/// Where each list starts, as told by titles, numbers, empty columns or the look of the words.
fn by_content(titles: Option<&Row>, rows: &[Row]) -> Option<Vec<usize>> {
    let top = rows.iter().position(|row| row.filled() > 1)?;
    let (titles, body) = match titles {
        None if is_titles(&rows[top], &rows[top + 1..]) => (Some(&rows[top]), &rows[top + 1..]),
        _ => (titles, &rows[top..]),
    };
    let stats = ColumnStats::of(None, body);
    let cells =
        |at: usize| stats.rows.iter().map(move |row| row.cell(at)).filter(|it| !it.is_empty());
    // The last list may be the shortest by far.
    let is_wordy = |at: &usize| stats.columns[at].words * 4 > stats.rows.len();
    let wordy: Vec<_> = stats.columns.keys().copied().filter(is_wordy).take(64).collect();
    let is_varied = |at: &usize| {
        stats.columns[at].different.len() * 2 > cells(*at).count().min(stats.rows.len() / 4)
    };
    if wordy.len() < 2 || stats.rows.len() < 2 || !wordy.iter().all(is_varied) {
        return None;
    }
    let is_numbered = |at: usize| {
        let numbers = cells(at.wrapping_sub(1)).map(|it| it.trim_end_matches(['.', ')']).parse());
        let numbers: Vec<u32> = numbers.filter_map(Result::ok).collect();
        let counts_up = numbers.len() > 1 && numbers.is_sorted_by(|one, next| one < next);
        counts_up && numbers.len() * 5 >= cells(at).count() * 4
            || Markers::of(cells(at)) > Markers::Bullets
    };
    let looks = Vec::from_iter(wordy.iter().map(|&at| looks(cells(at))));
    let is_parted_by = |width: usize| {
        let firsts = || wordy.chunks(width).map(|panel| panel[0]);
        let opens = |place: usize| place.is_multiple_of(width);
        let is_titled = titles.is_some_and(|row| {
            row.filled() * width == wordy.len()
                && (row.cells().all(|(_, cell)| is_unit(cell))
                    || row.cells().map(|(at, _)| at).eq(firsts()))
        });
        let has_numbers = (0..).zip(&wordy).all(|(place, &at)| is_numbered(at) == opens(place));
        let has_spacers = (1..).zip(wordy.windows(2)).all(|(place, pair)| {
            (pair[0] + 1..pair[1]).any(|at| !stats.columns.contains_key(&at)) == opens(place)
        });
        let differ = |(one, other): (&[f32; 6], &[f32; 6])| {
            one.iter().zip(other).any(|(one, other)| (one - other).abs() > 0.65)
        };
        let are_alike = !looks.iter().zip(&looks[width..]).any(differ);
        has_numbers
            || width > 1 && (is_titled || are_alike && has_spacers)
            || width == 2 && are_alike && stats.rows.len() > 2 && alternate(&looks)
    };
    let widths = (1..=wordy.len() / 2).filter(|&width| wordy.len().is_multiple_of(width));
    let is_one_run = || {
        let down = wordy.iter().flat_map(|&at| cells(at));
        let across = stats.rows.iter().flat_map(|row| row.cells().map(|(_, cell)| cell));
        let has_clues = wordy.iter().any(|at| stats.is_most(stats.columns[at].sentences));
        !has_clues && (is_alphabetical(down) || is_alphabetical(across))
    };
    let width = widths.take(5).find(|&width| is_parted_by(width)).or(is_one_run().then_some(1))?;
    Some(starts(&wordy, width))
}

/// The share of a column's cells that have another script than Latin, four words, a foreign
/// article, an English one, a capital, and a letter beyond ASCII.
fn looks<'a>(cells: impl Iterator<Item = &'a str>) -> [f32; 6] {
    let (mut counts, mut all) = ([0.0; 6], 0.0);
    for cell in cells {
        let first = cell.split([' ', '\'', '’']).next().filter(|first| first.len() < cell.len());
        let marks = [
            cell.chars().find_map(writing_system).is_some_and(|it| it != Script::Latin),
            cell.split(' ').nth(3).is_some(),
            first.is_some_and(|it| {
                it.len() > 1 && it != "the" && is_article(it, &Language::default())
            }),
            first.is_some_and(|it| ["to", "the", "a", "an"].contains(&it)),
            cell.starts_with(char::is_uppercase),
            !cell.is_ascii(),
        ];
        counts.iter_mut().zip(marks).for_each(|(count, mark)| *count += f32::from(mark));
        all += 1.0;
    }
    counts.map(|count| count / all)
}

/// Whether some mark is common in every other column, and rare in those between.
fn alternate(looks: &[[f32; 6]]) -> bool {
    let stands_out = |mark: usize, first: usize| {
        let shares = |first| looks.iter().skip(first).step_by(2).map(move |it: &[f32; 6]| it[mark]);
        let (least, most) =
            (shares(first).fold(1.0, f32::min), shares(1 - first).fold(0.0, f32::max));
        least - most > 0.4 || least > 0.15 && most == 0.0
    };
    (0..6).any(|mark| stands_out(mark, 0) || stands_out(mark, 1))
}

/// Whether there are many `words`, and nearly all follow the one before them in the alphabet.
pub(in crate::list) fn is_alphabetical<'a>(words: impl Iterator<Item = &'a str>) -> bool {
    let words: Vec<_> = words.map(|word| excerpt(word, 20).to_lowercase()).collect();
    // A misplaced word keeps its initial. Columns that are each in order start again at "a".
    let falls = words.windows(2).filter(|pair| pair[0] >= pair[1]);
    let is_slip = |pair: &[String]| pair[0].chars().next() == pair[1].chars().next();
    words.len() >= FEWEST_TELLING
        && falls.clone().count() * 8 < words.len()
        && falls.clone().all(is_slip)
}
