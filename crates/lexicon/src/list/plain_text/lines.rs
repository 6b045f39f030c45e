//! Reading lines of text as rows: plain lists, CSV, and Anki's and Quizlet's exports.

use super::directives::{Directives, is_content, preamble};
use super::layout::{Continuation, is_heading};
use super::line_format::LineFormat;
use super::rows::Rows;
use super::runs::unrolled;
use super::split::{filled_lines, line_breaks};
use crate::list::columns::headings::is_unit;
use crate::list::format::{Format, LineLayout, TextKind};
use crate::list::formats::anki;
use crate::list::loader::Loader;
use crate::list::markers::Markers;
use crate::list::problem::Problem;
use crate::list::row::{Block, JUDGED_BYTES, Origin, Row};
use crate::list::separator::Separator;
use crate::strings::offset_in;
use crate::words::writing_system;

/// The shape of a text is judged by the starts of its first lines.
const SAMPLE_LINES: usize = 1_000;

/// Whether one of its first lines opens a table, which then holds the list.
pub(in crate::list) fn has_html_table(text: &str) -> bool {
    filled_lines(text).take(SAMPLE_LINES).any(|line| line.trim_start().starts_with("<table"))
        && !Directives::read(text).is_anki
}

pub(in crate::list) fn read(text: &str, loader: &mut Loader) -> Result<Format, Problem> {
    read_as(TextKind::Plain, text, loader)
}

/// In any but plain text, every comment is a heading.
pub(super) fn read_as(kind: TextKind, text: &str, loader: &mut Loader) -> Result<Format, Problem> {
    let directives = Directives::read(text);
    loader.builder.declare_by_name(directives.language, "")?;
    let start = directives.length + preamble(&text[directives.length..]);
    let (first_line, text) = (line_breaks(&text[..start]) + 1, &text[start..]);
    let given = loader.settings.separator.clone().or(directives.separator.clone());
    let unrolled = (given.is_none() && !directives.is_anki).then(|| unrolled(text)).flatten();
    let (unrolled, sources) = unrolled.unzip();
    let text = unrolled.as_deref().unwrap_or(text);
    loader.builder.renumbering = (first_line, sources.unwrap_or_default());

    let top: Vec<_> =
        filled_lines(text).take(SAMPLE_LINES * 100).filter(is_content).take(SAMPLE_LINES).collect();
    // Who names a separator has the clues beside the words.
    let (continuation, top) = if given.is_some() || directives.is_anki {
        (Continuation::Items, top)
    } else {
        Continuation::of(text, top)
    };
    if given.is_none() {
        refuse_other_texts(&top)?;
    }
    let markers = if directives.is_anki { Markers::None } else { Markers::of(top.iter().copied()) };
    let format =
        LineFormat::of(&sample(&top, markers), given, directives.is_anki, loader.settings)?;
    let separator = &format.splitter.separator;
    let origin = match separator {
        _ if directives.is_anki => Origin::Records,
        Separator::Char('\t') => Origin::Tabs,
        _ => Origin::Split,
    };
    let header = directives.columns.map(|names| {
        let mut header = Row::default();
        format.splitter.split(names, names.len(), 0, &mut header);
        header
    });
    loader.begin(Block { origin, header, ..Block::default() })?;
    let opening = top.first().map_or(0, |line| offset_in(text, line));
    let has = |sign| memchr::memmem::find(&text.as_bytes()[opening..], sign).is_some();
    let has_inner_comment = || has(b"\n#") || has(b"\r#");
    let in_two_scripts =
        top.iter().find(|line| *separator == Separator::Script && separator.find(line).is_some());
    let mut rows = Rows {
        rest: text,
        line: first_line,
        markers,
        marker_columns: usize::from(markers_have_a_column(&top, markers, separator)),
        has_headings: !directives.is_anki && (kind != TextKind::Plain || has_inner_comment()),
        kind,
        continuation,
        last_split: None,
        word_script: in_two_scripts.and_then(|line| line.chars().find_map(writing_system)),
        format: &format,
    };
    let is_one_a_line = *separator == Separator::None && continuation == Continuation::Items;
    let mut row = Row::default();
    while rows.next(&mut row) {
        if directives.is_anki || directives.html {
            let fields = row.cells().filter(|(column, _)| !directives.hidden.contains(column));
            let deck = directives.deck_column.map_or("", |column| row.cell(column));
            anki::note(row.line, fields, deck, directives.html, loader)?;
        } else {
            loader.row(&mut row)?;
            if is_one_a_line {
                let (count, length) = loader.bare_words(rows.rest)?;
                (rows.line, rows.rest) = (rows.line + count, &rows.rest[length..]);
            }
        }
    }
    let layout = match separator {
        _ if continuation != Continuation::Items => LineLayout::CluesBelow,
        Separator::None => LineLayout::OneALine(format.unused.clone()),
        _ => LineLayout::Parted(separator.clone()),
    };
    Ok(Format::Lines(if directives.is_anki { TextKind::AnkiExport } else { kind }, layout))
}

fn refuse_other_texts(top: &[&str]) -> Result<(), Problem> {
    let Some((first, rest)) = top.split_first() else { return Ok(()) };
    if first.trim().parse::<u32>().is_ok()
        && rest.iter().filter(|line| line.contains('/')).count() * 4 > rest.len()
    {
        return Err(Problem::Hunspell);
    }
    let opens_block = first.ends_with(['{', '[']) && !first.contains(['\t', ',']);
    let is_code = opens_block || first.contains("({\"") || first.contains("[{");
    if is_code { Err(Problem::NotAList { kind: "code" }) } else { Ok(()) }
}

/// The lines that show the separator: not headings, nor what stands around a marked list.
fn sample(top: &[&str], markers: Markers) -> String {
    let is_marked = |line: &&str| markers.length(line) > 0;
    let is_marked_list = top.iter().copied().filter(is_marked).count() * 2 >= top.len();
    let has_units = top.iter().filter(|line| is_unit(line)).count() * 2 > top.len();
    let is_entry = |line: &str| !is_heading(line) || has_units && is_unit(line);
    let entries = top.iter().filter(|it| if is_marked_list { is_marked(it) } else { is_entry(it) });
    let cut = entries.map(|line| &line[markers.length(line)..]);
    cut.flat_map(|line| [&line[..line.floor_char_boundary(JUDGED_BYTES)], "\n"]).collect()
}

/// Whether the separator follows most markers, so that flags and headers count them as a column.
fn markers_have_a_column(top: &[&str], markers: Markers, separator: &Separator) -> bool {
    let is_followed = |line: &&&str| {
        let length = markers.length(line);
        length > 0
            && separator.find(line).is_some_and(|found| {
                found.start <= length && !line[..found.start].trim().is_empty()
            })
    };
    *separator != Separator::Gap && top.iter().filter(is_followed).count() * 2 > top.len()
}
