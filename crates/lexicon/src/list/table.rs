//! Lists that are lines of text, with or without columns.

use std::borrow::Cow;

use super::Skip;
use super::anki::{Directives, plain_text};
use super::collector::{Cells, Collector};
use super::columns::{Clue, Layout};
use super::markers::Markers;
use super::rows::{Row, Rows};
use super::separator::{self, Separator};
use super::workbook::Sheet;
use super::{List, ListSettings, Problem, header};

pub(super) fn read_text(text: &str, flags: &ListSettings) -> Result<List, Problem> {
    let mut text = Cow::Borrowed(text);
    if memchr::memchr(b'\r', text.as_bytes()).is_some() {
        text = text.replace("\r\n", "\n").replace('\r', "\n").into();
    }
    if let Some(rest) = text.strip_prefix("sep=") {
        text = format!("#separator:{rest}").into();
    }
    let directives = Directives::read(&text);
    let markers = if directives.is_anki { Markers::None } else { Markers::detect(&text) };
    let (separator, note) = match flags.separator.clone().or(directives.separator.clone()) {
        Some(given) => (given, None),
        None => find_separator(&text, markers, flags)?,
    };
    let shape = match separator {
        Separator::None => "one word or phrase a line".into(),
        _ => format!("columns parted by {separator}"),
    };
    let kind = if directives.is_anki { "Anki export" } else { "text" };
    let table = Table { text: &text, separator, markers, directives };
    let mut list = table.read(flags, format!("{kind}, {shape}"))?;
    list.format.extend(note.map(|note| format!("; {note}")));
    Ok(list)
}

pub(super) fn read_sheet(sheet: &Sheet, flags: &ListSettings) -> Result<List, Problem> {
    let directives =
        Directives { language: Directives::read(&sheet.text).language, ..Directives::default() };
    // `--separator` is for a sheet that has word and clue in one cell.
    let separator = flags.separator.clone().unwrap_or(Separator::TAB);
    let table =
        Table { text: &sheet.text, separator, markers: Markers::detect(&sheet.text), directives };
    table.read(flags, format!("workbook, sheet '{}'", sheet.name))
}

fn find_separator(
    text: &str,
    markers: Markers,
    flags: &ListSettings,
) -> Result<(Separator, Option<String>), Problem> {
    let top = &text[..text.floor_char_boundary(4096)];
    let mut lines = top.lines();
    let opens_with_a_count = lines.next().is_some_and(|line| line.trim().parse::<u32>().is_ok());
    if opens_with_a_count
        && lines.clone().filter(|line| line.contains('/')).count() * 4 > lines.count()
    {
        return Err("it is a Hunspell dictionary: stems with affix codes, not words. \
            To play the bare stems, add --separator / --clue-column none"
            .into());
    }
    let shows_a_header = |separator: &Separator| {
        header::is_evident(&Rows::new(top, separator, markers).sample(), flags)
    };
    match Separator::USUAL
        .into_iter()
        .filter(|separator| separator.find(top).is_some())
        .find(shows_a_header)
    {
        Some(separator) => Ok((separator, None)),
        None => separator::detect(text, markers),
    }
}

struct Table<'a> {
    text: &'a str,
    separator: Separator,
    markers: Markers,
    directives: Directives,
}

impl Table<'_> {
    fn read(mut self, flags: &ListSettings, mut format: String) -> Result<List, Problem> {
        let mut layout = self.layout(flags)?;
        if layout.word > 0
            && self.markers != Markers::None
            && (layout.header_width.is_some() || flags.word_column.is_some())
        {
            // The markers have a column of their own, which the header or the flag has counted.
            self.markers = Markers::None;
            layout = self.layout(flags)?;
        }
        let mut collector = Collector::new(flags);
        collector.declare(self.directives.language.clone(), None);
        let (mut rows, mut row) = (self.rows(), Row::default());
        let mut header = Row::default();
        for _ in 0..layout.preamble {
            rows.read(&mut header);
        }
        self.hide_columns(&mut header);
        while rows.read(&mut row) {
            self.hide_columns(&mut row);
            // Lists that were pasted together repeat their header.
            if layout.header_width.is_some() && row.fields == header.fields {
                continue;
            }
            match self.entry(&row, &layout) {
                Ok((word, clue)) => collector.add(
                    row.line,
                    0,
                    Cells { word: &word, clue: &clue, ..Cells::default() },
                ),
                Err(why) => collector.skip(row.line, why),
            }
        }
        format += &describe(&layout, &header, self.separator != Separator::None);
        collector.finish(format)
    }

    fn rows(&self) -> Rows<'_> {
        Rows::new(self.text, &self.separator, self.markers)
    }

    fn has_exact_cells(&self) -> bool {
        self.separator == Separator::TAB || self.directives.is_anki
    }

    fn layout(&self, flags: &ListSettings) -> Result<Layout, Problem> {
        let mut sample = self.rows().sample();
        sample.iter_mut().for_each(|row| self.hide_columns(row));
        if !self.directives.is_anki {
            return Layout::of(&sample, flags, self.has_exact_cells());
        }
        // A note is never a header, and its further fields are no part of the clue.
        let flags = ListSettings { header: flags.header.or(Some(false)), ..flags.clone() };
        let layout = Layout::of(&sample, &flags, true)?;
        let clue = if let Clue::From(at) = layout.clue { Clue::In(at) } else { layout.clue };
        Ok(Layout { clue, ..layout })
    }

    /// Empties Anki's own columns, so that the others keep their numbers.
    fn hide_columns(&self, row: &mut Row) {
        for &column in &self.directives.hidden {
            if let Some(field) = row.fields.get_mut(column) {
                *field = &field[..0];
            }
        }
    }

    fn entry<'a>(
        &self,
        row: &Row<'a>,
        layout: &Layout,
    ) -> Result<(Cow<'a, str>, Cow<'a, str>), Skip> {
        let word = row.field(layout.word);
        if word.is_empty() {
            return Err(Skip::NoWord);
        }
        if layout.title_line == Some(row.line) || (word.ends_with(':') && row.filled().count() == 1)
        {
            return Err(Skip::Heading);
        }
        if (self.directives.is_anki || self.directives.html) && word.contains("{{c") {
            return Err(Skip::NoWord);
        }
        let overflows =
            |width| !self.has_exact_cells() && row.filled().any(|column| column >= width);
        let clue = match layout.clue {
            Clue::From(column) => row.rest(column),
            _ if layout.header_width.is_some_and(overflows) => return Err(Skip::ExtraColumns),
            Clue::In(column) => row.field(column),
            Clue::None => Cow::Borrowed(""),
        };
        Ok((
            plain_text(without_bold(word), self.directives.html),
            plain_text(clue, self.directives.html),
        ))
    }
}

/// Lists that were written in Markdown have their words in bold.
fn without_bold(word: Cow<str>) -> Cow<str> {
    match word.strip_prefix("**") {
        Some(_) => word.replace("**", "").into(),
        None => word,
    }
}

/// `last_above` is the last row that is not an entry.
fn describe(layout: &Layout, last_above: &Row, has_columns: bool) -> String {
    let columns = match layout.clue {
        _ if !has_columns => String::new(),
        Clue::None => format!(", words in column {}, no clues", layout.word + 1),
        Clue::In(clue) | Clue::From(clue) => {
            format!(", words in column {}, clues in column {}", layout.word + 1, clue + 1)
        }
    };
    let line = last_above.line;
    let above = match (layout.preamble, layout.header_width) {
        (0, _) => String::new(),
        (1, Some(_)) => format!(", header on line {line}"),
        (_, Some(_)) => format!(", header on line {line} with a title above it"),
        (_, None) => format!(", title down to line {line}"),
    };
    columns + &above
}
