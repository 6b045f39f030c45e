//! Reading a block row by row, once its first rows have shown how.

use super::forms::FormColumns;
use super::header;
use super::headings::{RowPurpose, RowStyle, is_unit};
use super::joins::Joins;
use super::plan::ColumnPlan;
use super::stats::ColumnStats;
use super::table::Table;
use crate::Commas;
use crate::list::builder::{Cells, ListBuilder};
use crate::list::entries::within;
use crate::list::format::ColumnLayout;
use crate::list::limits::Skip;
use crate::list::markers::Markers;
use crate::list::problem::Problem;
use crate::list::row::{Block, Origin, Row, RowKind};
use crate::list::settings::ListSettings;

pub(in crate::list) struct BlockReader {
    table: Table,
    style: RowStyle,
    /// Where each column is a unit of its own, with words below its name: their sections.
    units: Vec<(usize, u32)>,
    /// Some row has several cells.
    is_wide: bool,
    /// How many of the rows still to come are the header and the titles above it.
    above_body: usize,
    has_title: bool,
    /// A row waits here for the next one, which shows whether it is a heading.
    held: Row,
    last_line: u32,
    /// No entry has come yet.
    is_top: bool,
    /// The last row was marked as a heading.
    is_below_heading: bool,
    /// The name that was last given for the section, and its number.
    section: (String, u32),
    /// The line of what was taken for a heading, until an entry bears that out.
    bare_heading: Option<u32>,
}

impl BlockReader {
    /// The outer problem ends the reading. The inner one is of this block alone, and others may do.
    pub(in crate::list) fn of(
        mut block: Block,
        sample: &[Row],
        settings: &ListSettings,
        builder: &mut ListBuilder,
    ) -> Result<Result<Self, Problem>, Problem> {
        let section = (String::new(), builder.section(&block.section)?);
        let is_guessed = settings.columns().next().is_none();
        let is_units = |row: &&Row| row.filled() > 1 && row.cells().all(|(_, cell)| is_unit(cell));
        let first_wide = sample.iter().position(|row| row.filled() > 1);
        let units_at = first_wide.filter(|&at| {
            is_guessed
                && settings.header != Some(false)
                && block.header.is_none()
                && is_units(&&sample[at])
                && !sample[at + 1..].iter().any(|row| is_units(&row))
        });
        let is_headless =
            block.origin == Origin::Records && settings.header.is_none() && is_guessed;
        let found = match units_at {
            _ if block.header.is_some() || is_headless => Ok(None),
            Some(at) => Ok(Some(at)),
            None => header::find(sample, settings),
        };
        let above_body = match found {
            Ok(at) => at.map_or(0, |at| at + 1),
            // Above a table of forms, a row that stands out can only name them.
            Err(problem) => match first_wide.filter(|&at| is_over_forms(&sample[at + 1..])) {
                Some(at) => at + 1,
                None => return Ok(Err(problem)),
            },
        };
        let (above, body) = sample.split_at(above_body);
        block.header = block.header.or(above.last().cloned());
        let header = block.header.as_ref();
        let (mut units, joins) = (Vec::new(), Joins::of(header, body, settings));
        let plan = match header.filter(|row| is_guessed && is_units(row)) {
            Some(row) => {
                for (column, name) in row.cells() {
                    units.push((column, builder.section(&within(&block.section, name))?));
                }
                ColumnPlan::default()
            }
            None => match plan(&block, body, joins.as_ref(), settings, builder.is_anki) {
                Ok(plan) => plan,
                Err(problem) => return Ok(Err(problem)),
            },
        };
        let asked = plan.clue.start().filter(|_| settings.flip).unwrap_or(plan.word);
        builder.header_commas = header.and_then(|row| Commas::named_in(row.cell(asked)));
        let [word, clue] = plan.languages.clone();
        builder.declare(word, clue);
        let markers = Markers::of(body.iter().map(|row| row.cell(plan.word)));
        let may_be_indented = is_guessed && header.is_none() && block.origin == Origin::Tabs;
        Ok(Ok(Self {
            style: RowStyle::of(body, plan.word),
            table: Table { block, plan, joins, markers, may_be_indented },
            is_wide: first_wide.is_some(),
            has_title: above_body > 1,
            held: Row::default(),
            last_line: 0,
            is_top: true,
            is_below_heading: false,
            bare_heading: None,
            units,
            above_body,
            section,
        }))
    }

    pub(in crate::list) fn layout(&self) -> ColumnLayout {
        let Table { block, plan, .. } = &self.table;
        ColumnLayout {
            has_section_columns: !self.units.is_empty(),
            words: self.is_wide.then_some(plan.word + 1),
            clues: plan.clue.start().map(|clue| clue + 1),
            panels: 0,
            header_line: block.header.as_ref().map(|row| row.line).filter(|&line| line > 0),
            has_title: self.has_title,
        }
    }

    /// Takes the `next` row, and leaves the one before in its place.
    pub(in crate::list) fn take(
        &mut self,
        next: &mut Row,
        builder: &mut ListBuilder,
    ) -> Result<(), Problem> {
        std::mem::swap(&mut self.held, next);
        self.read(next, true, builder)
    }

    /// Whether it is in the middle of a list of single words, so that more need no looking at.
    pub(in crate::list) fn expects_bare_words(&self) -> bool {
        !self.is_wide
            && !self.is_top
            && self.table.plan.word == 0
            && self.style.allow_bare_words()
            && self.last_line + 1 == self.held.line
            && self.held.cell(0).starts_with(|c: char| c.is_ascii_lowercase())
    }

    /// Takes bare `words`, one on each line below the last row.
    pub(in crate::list) fn take_bare<'a>(
        &mut self,
        words: impl Iterator<Item = &'a str>,
        builder: &mut ListBuilder,
    ) -> Result<(), Problem> {
        self.flush(builder)?;
        self.bare_heading = None;
        for word in words {
            self.last_line += 1;
            builder.add_bare(self.last_line, self.section.1, word);
        }
        Ok(())
    }

    /// Reads the row that waits for the next one.
    pub(in crate::list) fn flush(&mut self, builder: &mut ListBuilder) -> Result<(), Problem> {
        let last = std::mem::take(&mut self.held);
        self.read(&last, false, builder)
    }

    pub(in crate::list) fn end(mut self, builder: &mut ListBuilder) -> Result<(), Problem> {
        self.flush(builder)?;
        if let Some(line) = self.bare_heading {
            builder.skip(line, Skip::Heading);
        }
        Ok(())
    }

    fn read(
        &mut self,
        row: &Row,
        has_next: bool,
        builder: &mut ListBuilder,
    ) -> Result<(), Problem> {
        if row.filled() == 0 {
            return Ok(());
        }
        let last_line = std::mem::replace(&mut self.last_line, row.last_line);
        if self.above_body > 0 {
            self.above_body -= 1;
            let is_heading =
                row.kind == RowKind::Heading || self.above_body > 0 && is_unit(row.first());
            return if is_heading { self.enter(row.rest(0), builder) } else { Ok(()) };
        }
        // Lists that were pasted together repeat their header.
        if self.is_header(row) {
            return Ok(());
        }
        if self.is_top && self.table.block.header.is_some() && header::is_second_tier(row) {
            builder.skip(row.line, Skip::Heading);
            return Ok(());
        }
        for &(column, section) in &self.units {
            let word = row.cell(column);
            if !word.is_empty() {
                builder.add(row.line, section, Cells { word, ..Cells::default() });
            }
        }
        let purpose = match self.table.block.origin {
            _ if !self.units.is_empty() => return Ok(()),
            Origin::Records => RowPurpose::Entry,
            _ if row.filled() == 1 && has_next && self.is_header(&self.held) => RowPurpose::Heading,
            _ => self.style.purpose(row, has_next.then_some(&self.held), last_line, self.is_top),
        };
        let is_marked = row.kind == RowKind::Heading;
        let is_below_heading =
            std::mem::replace(&mut self.is_below_heading, is_marked) && !is_marked;
        match purpose {
            RowPurpose::Entry => return self.entry(row, builder),
            // A title, or instructions, above the list.
            RowPurpose::Prose if self.is_top && row.line <= 3 => {}
            RowPurpose::Prose => builder.skip(row.line, Skip::Aside),
            // Below a heading, a long line says what its section is about.
            RowPurpose::Heading if is_below_heading && row.rest(0).split(' ').nth(4).is_some() => {
                builder.skip(row.line, Skip::Aside);
            }
            RowPurpose::Heading => {
                let guessed = (!is_marked).then_some(row.line);
                let bare = std::mem::replace(&mut self.bare_heading, guessed);
                if let Some(line) = bare.filter(|_| !self.is_top) {
                    builder.skip(line, Skip::Heading);
                }
                self.enter(row.rest(0).trim_end_matches([':', '：']), builder)?;
            }
        }
        Ok(())
    }

    fn is_header(&self, row: &Row) -> bool {
        let Block { origin, header, .. } = &self.table.block;
        *origin != Origin::Records && header.as_ref().is_some_and(|it| it.cells().eq(row.cells()))
    }

    fn enter(&mut self, section: &str, builder: &mut ListBuilder) -> Result<(), Problem> {
        if !section.is_empty() && section != self.section.0 {
            let number = builder.section(&within(&self.table.block.section, section))?;
            self.section = (section.into(), number);
        }
        Ok(())
    }

    fn entry(&mut self, row: &Row, builder: &mut ListBuilder) -> Result<(), Problem> {
        // A unit is often named only in its first row.
        let named = self.table.plan.section.map(|at| row.cell(at)).filter(|name| !name.is_empty());
        self.enter(named.unwrap_or(&row.section), builder)?;
        (self.is_top, self.bare_heading) = (false, None);
        if let Err(why) = self.table.add(row, self.section.1, builder) {
            builder.skip(row.line, why);
        }
        Ok(())
    }
}

fn plan(
    block: &Block,
    body: &[Row],
    joins: Option<&Joins>,
    settings: &ListSettings,
    is_anki: bool,
) -> Result<ColumnPlan, Problem> {
    let Some(joins) = joins else {
        return ColumnPlan::of(block.header.as_ref(), body, block.origin, settings, is_anki, None);
    };
    let header = block.header.as_ref().map(|header| joins.header(header));
    let body: Vec<_> = body.iter().map(|row| joins.row(row)).collect();
    let word = joins.word(header.is_some());
    ColumnPlan::of(header.as_ref(), &body, block.origin, settings, is_anki, word)
}

fn is_over_forms(body: &[Row]) -> bool {
    FormColumns::of(&ColumnStats::of(None, body)).is_some()
}
