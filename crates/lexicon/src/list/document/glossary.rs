//! Words that only their look sets off: as headings, as the titles of slides, or in bold.

use std::ops::Range;

use super::parts::{Cell, Line, LineKind, Part, TableRow};
use super::wording::pair_in;
use crate::list::columns::cell_lines::shows_in_use;
use crate::list::columns::headings::is_unit;
use crate::list::plain_text::layout::explains;
use crate::list::row::FEWEST_TELLING;

/// What may announce the meaning, below a word.
const LABELS: [&str; 5] = ["definition", "meaning", "translation", "def", "english"];

/// Each such word becomes a row, with what is said about it.
pub(super) fn as_tables(parts: Vec<Part>) -> Vec<Part> {
    let lines = || parts.iter().filter_map(Part::line).filter(|line| !line.is_empty());
    let body = || lines().filter(|line| !is_head(line));
    let leads = body().filter(|line| lead(line).is_some()).count();
    if has_words_in_sentences(body().map(|line| (&*line.text, &*line.bold))) {
        rows_from(parts, |line| {
            let row = |bold: &Range<usize>| row(&line.text[bold.clone()], [&*line.text]);
            line.bold.iter().take(8).map(row).collect()
        })
    } else if leads > 2 && leads * 2 >= body().count() {
        rows_from(parts, |line| {
            lead(line).map(|(word, clue)| row(word, [clue])).into_iter().collect()
        })
    } else {
        below_headings(parts)
    }
}

/// Whether most `lines` are sentences with the words to learn in bold.
pub(in crate::list) fn has_words_in_sentences<'a>(
    lines: impl Iterator<Item = (&'a str, &'a [Range<usize>])>,
) -> bool {
    let (mut all, mut stressed, mut inner) = (0, 0, 0);
    for (text, bold) in lines.take(1_000) {
        let is_inner = |first: &Range<usize>| {
            let before = text[..first.start].trim_end();
            before.ends_with(char::is_alphabetic) && pair_in(&text[..first.end]).is_none()
        };
        all += 1;
        stressed += usize::from(!bold.is_empty());
        inner +=
            usize::from(bold.first().is_some_and(is_inner) && text.split(' ').nth(3).is_some());
    }
    inner >= FEWEST_TELLING && inner * 2 > stressed && stressed * 2 > all
}

fn row<'a>(word: &str, clue: impl IntoIterator<Item = &'a str>) -> TableRow {
    TableRow::of([Cell::of(0, [Line::plain(word)]), Cell::of(1, clue.into_iter().map(Line::plain))])
}

/// Adds `rows` to the table of words and clues that `parts` end with, or as a new one.
fn add(rows: Vec<TableRow>, parts: &mut Vec<Part>) {
    match parts.last_mut() {
        Some(Part::Table(table)) if table.iter().take(2).all(|it| it.cells.len() < 3) => {
            table.extend(rows)
        }
        _ => parts.push(Part::Table(rows)),
    }
}

/// Replaces each line that `rows_of` finds rows in. What goes on from such a line joins its clue.
fn rows_from(parts: Vec<Part>, rows_of: impl Fn(&Line) -> Vec<TableRow>) -> Vec<Part> {
    let (mut done, mut is_after_row) = (Vec::new(), false);
    for part in parts {
        let line = part.line().filter(|line| !is_head(line));
        let rows = line.map(&rows_of).unwrap_or_default();
        let above = match done.last_mut() {
            Some(Part::Table(rows)) if is_after_row => rows.last_mut(),
            _ => None,
        };
        let goes_on = |line: &Line, above: &TableRow| {
            let is_sentence = line.text.starts_with(char::is_lowercase) && line.words() > 3;
            line.kind == LineKind::Plain && is_sentence
                || shows_in_use(&above.cells[0].text(), &line.text)
        };
        match (line, above) {
            _ if !rows.is_empty() => {
                add(rows, &mut done);
                is_after_row = true;
            }
            (Some(line), Some(_)) if line.is_empty() => {}
            (Some(line), Some(above)) if goes_on(line, above) => above.cells[1].parts.push(part),
            _ => {
                done.push(part);
                is_after_row = false;
            }
        }
    }
    done
}

/// The bold start of a line, and the rest.
fn lead(line: &Line) -> Option<(&str, &str)> {
    let bold = line.bold.first().filter(|bold| bold.start == 0 && !line.text.contains('\t'))?;
    let (word, rest) = line.text.split_at(bold.end);
    let is_mark = |c: char| c.is_whitespace() || "-–—:=→".contains(c);
    let is_apart = word.ends_with(is_mark) || rest.starts_with(is_mark) || !rest.is_ascii();
    // What follows in brackets, or after a comma, still belongs to the word.
    let is_parted = rest.trim_start().starts_with(['(', '[', '/', ',']);
    let (word, clue) = match pair_in(&line.text).filter(|_| is_parted) {
        Some(pair) => pair,
        None if is_apart => (word.trim_end_matches(is_mark), rest.trim_start_matches(is_mark)),
        None => return None,
    };
    (word.split(' ').count() < 8 && clue.contains(char::is_alphanumeric)).then_some((word, clue))
}

fn is_head(line: &Line) -> bool {
    matches!(line.kind, LineKind::Heading(_)) || line.is_bold() && line.words() < 7
}

/// The lines below a heading, if they are a meaning and perhaps examples.
fn meaning<'a>(head: &Line, below: &'a [Part]) -> Option<Vec<&'a str>> {
    let lines = below.iter().map(Part::line).collect::<Option<Vec<_>>>()?;
    let lines = lines.into_iter().filter(|line| !line.is_empty());
    let mut texts: Vec<_> = lines.map(|line| line.text.trim()).take(8).collect();
    let is_label = |label: &str| LABELS.iter().any(|own| own.eq_ignore_ascii_case(label));
    match texts.first().and_then(|first| pair_in(first)) {
        Some((label, clue)) if is_label(label) => texts[0] = clue,
        Some((word, _)) if word.split(' ').count() < 4 => return None,
        _ => {}
    }
    let is_sentence =
        |text: &&str| text.split(' ').nth(3).is_some() || shows_in_use(&head.text, text);
    let is_meaning = match &texts[..] {
        [] => true,
        [only] => {
            only.matches(',').count() < 3 || only.split(' ').count() > only.matches(',').count() * 3
        }
        [first, more @ ..] => {
            more.len() < 5 && (more.iter().all(is_sentence) || explains(first, &head.text, 2))
        }
    };
    (is_meaning && !is_unit(&head.text) && head.words() < 7).then_some(texts)
}

/// Where most headings of one kind have only a meaning below them, they are the words.
fn below_headings(parts: Vec<Part>) -> Vec<Part> {
    let opens = |part: &Part| part.line().is_some_and(is_head);
    let groups: Vec<_> = parts.chunk_by(|_, next| !opens(next)).collect();
    let head = |group: &'_ [Part]| group[0].line().filter(|line| is_head(line)).map(|it| it.kind);
    let kinds = (1..=9).map(LineKind::Heading).chain([LineKind::Plain, LineKind::Item(1)]);
    let count = |kind| groups.iter().filter(|group| head(group) == Some(kind)).count();
    let commonest = kinds.max_by_key(|&kind| count(kind)).unwrap_or_default();
    let entries = groups.iter().map(|group| {
        let line = group[0].line().filter(|_| head(group) == Some(commonest))?;
        Some((line, meaning(line, &group[1..])?))
    });
    let entries: Vec<_> = entries.collect();
    let [explained, bare] = [false, true]
        .map(|is_bare| entries.iter().flatten().filter(|(_, it)| it.is_empty() == is_bare).count());
    let are_bare = bare > explained;
    if explained.max(bare) < 3 || (explained + bare) * 5 < count(commonest) * 3 {
        return parts;
    }
    let mut done = Vec::new();
    for (group, entry) in groups.iter().zip(entries) {
        match entry {
            // With nothing below them, they are lines like any other.
            Some((head, clue)) if are_bare && clue.is_empty() => {
                let kind =
                    if let LineKind::Item(_) = head.kind { head.kind } else { LineKind::Plain };
                done.push(Part::Line(Line { kind, ..Line::plain(&head.text) }));
            }
            Some((head, clue)) if !clue.is_empty() || head.text.starts_with(char::is_lowercase) => {
                add(vec![row(&head.text, clue)], &mut done);
            }
            _ => done.extend_from_slice(group),
        }
    }
    done
}
