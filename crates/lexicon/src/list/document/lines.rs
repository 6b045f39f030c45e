//! What one line of a document looks like, and lines that are a table in all but name.

use super::{Cell, Line, LineKind, Part, TableRow, tables};
use crate::has_letter;
use crate::list::markers::Markers;
use crate::list::row::{JUDGED_BYTES, MOST_CELLS};
use crate::list::separator::Separator;

/// What a worksheet has blanks for.
const BLANKS: &str = "name first last full surname date class form group period score total mark \
    marks teacher signed signature parent student pupil year no number of out nom prénom classe \
    nombre apellido apellidos fecha clase curso grupo datum klasse nome data turma naam klas imię \
    nazwisko klasa имя фамилия дата класс 名前 氏名 姓名 班级 이름";
/// These open a line about the list, where they have a capital and a colon.
const REMARKS: &str = "instructions instruction directions homework note nb tip task remember due \
    test objective aim source teacher date class name topic title reminder challenge consigne \
    instrucciones aufgabe hinweis";

/// Its number of words. Where they have no spaces between them, a few letters count as one.
pub(super) fn size(text: &str) -> usize {
    let text = &text[..text.floor_char_boundary(JUDGED_BYTES)];
    let unspaced = text.chars().filter(|c| matches!(c, '\u{3040}'..='\u{9fff}')).count();
    text.split_whitespace().filter(|word| word.contains(char::is_alphanumeric)).count()
        + unspaced / 4
}

/// Whether it is like `Name: ______ Date: ______`.
pub(in crate::list) fn is_blank_to_fill(text: &str) -> bool {
    let has_blank = text.trim_end().ends_with([':', '：', '_', '…'])
        || text.contains("__")
        || text.contains("....");
    let words = || text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    let is_label = |word: &str| BLANKS.split(' ').any(|own| own == word.to_lowercase());
    has_blank
        && text.len() < JUDGED_BYTES
        && !text.trim_start().starts_with(|c: char| c.is_lowercase() || c.is_numeric())
        && words().next().is_some_and(is_label)
        && (words().all(is_label) || text.contains("____") && words().count() < 12)
        && (text.contains(['_', '…', '.', '/']) || !text.contains(char::is_numeric))
}

/// Whether it is just a bullet or a number.
pub(in crate::list) fn is_marker(text: &str) -> bool {
    text.len() < 10 && Markers::Numbers.length(&format!("{text} x")) > text.len()
}

/// The word and the clue of a line that plainly has both.
pub(in crate::list) fn pair_in(text: &str) -> Option<(&str, &str)> {
    let text = &text[Markers::Numbers.length(text)..];
    let start = &text[..text.floor_char_boundary(JUDGED_BYTES)];
    let marks = [Separator::Any, Separator::Dash, Separator::Char('='), Separator::Char('：')];
    let found =
        marks.iter().chain(&[Separator::Script]).find_map(|it| it.find_typed(start, true))?;
    let (word, clue) = (text[..found.start].trim(), text[found.end..].trim());
    (has_letter(word) && clue.contains(char::is_alphanumeric)).then_some((word, clue))
}

/// Whether it is like `Instructions: learn these by Friday`.
pub(super) fn is_remark(text: &str) -> bool {
    text.starts_with(char::is_uppercase)
        && text.split_once(':').is_some_and(|(label, _)| {
            REMARKS.split(' ').any(|own| own.eq_ignore_ascii_case(label.trim()))
        })
}

/// A cell's line, without a bullet or the mark that parts it from the next cell.
pub(super) fn bare(text: &str) -> &str {
    let text = text.trim();
    let text = &text[Markers::Bullets.length(text)..];
    let text = text.strip_prefix(['=', ':', '→']).unwrap_or(text);
    let text = text.strip_suffix(['=', '→']).unwrap_or(text).trim();
    let undashed = text.strip_suffix(['-', '–', '—']);
    // The plural of "das Messer, -" has no ending.
    undashed.filter(|rest| rest.ends_with(' ') && !rest.ends_with(", ")).map_or(text, str::trim_end)
}

/// Numbers and bullets that were typed become what automatic ones are.
pub(super) fn unmarked(mut parts: Vec<Part>) -> Vec<Part> {
    let is_plain = |line: &&Line| line.kind == LineKind::Plain && !line.is_empty();
    let lines = parts.iter().filter_map(Part::line).filter(is_plain).take(1_000);
    let lines: Vec<_> = lines.map(|line| &*line.text).collect();
    // Prose around a list may outnumber its items.
    let numbered = lines.iter().filter(|line| line.starts_with(|c: char| c.is_ascii_digit()));
    let markers = match numbered.clone().nth(2) {
        Some(_) => Markers::of(numbered.copied()).max(Markers::of(lines.iter().copied())),
        None => Markers::of(lines.iter().copied()),
    };
    let is_hyphened = |text: &str| {
        text.strip_prefix(['-', '–']).is_some_and(|it| it.starts_with(char::is_alphabetic))
    };
    let has_hyphens = lines.iter().filter(|line| is_hyphened(line)).count() * 2 > lines.len();
    for part in &mut parts {
        let Part::Line(line) = part else { continue };
        let length = match markers.length(&line.text) {
            0 if has_hyphens && is_hyphened(&line.text) => line.text.ceil_char_boundary(1),
            length => length,
        };
        if length > 0 && line.kind == LineKind::Plain {
            *line = Line { kind: LineKind::Item(1), ..line.slice(length..line.text.len()) };
        }
    }
    parts
}

/// Lines with tabs in them become tables.
pub(super) fn tabbed_as_tables(parts: Vec<Part>) -> Vec<Part> {
    let (mut done, mut rows) = (Vec::new(), Vec::<TableRow>::new());
    let end_table = |rows: &mut Vec<TableRow>, done: &mut Vec<Part>| {
        if !rows.is_empty() {
            tables::unfold(Part::Table(std::mem::take(rows)), done);
        }
    };
    for part in parts {
        let line = part.line().filter(|line| !matches!(line.kind, LineKind::Heading(_)));
        let cells = line.map(tabbed).unwrap_or_default();
        let above = rows.last_mut().and_then(|row| row.cells.last_mut());
        match (line, above) {
            _ if cells.len() > 1 => {
                rows.push(TableRow::of((0..).zip(cells).map(|(at, line)| Cell::of(at, [line]))));
            }
            (Some(line), Some(_)) if line.is_empty() => {}
            (Some(line), Some(above)) if line.text.starts_with('\t') && line.words() > 1 => {
                above.parts.push(part);
            }
            _ => {
                end_table(&mut rows, &mut done);
                done.push(part);
            }
        }
    }
    end_table(&mut rows, &mut done);
    for part in &mut done {
        if let Part::Line(line) = part {
            *line = line.slice(0..line.text.len());
        }
    }
    done
}

fn tabbed(line: &Line) -> Vec<Line> {
    if !line.text.contains('\t') {
        return Vec::new();
    }
    let cell = |text: &str| {
        let start = text.as_ptr().addr() - line.text.as_ptr().addr();
        Line { kind: LineKind::Plain, ..line.slice(start..start + text.len()) }
    };
    let texts = line.text.split('\t').filter(|text| text.contains(char::is_alphanumeric));
    texts.take(MOST_CELLS).map(cell).collect()
}
