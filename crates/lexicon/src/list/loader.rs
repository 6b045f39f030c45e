//! Where readers hand in their rows. The first rows of a block decide how all of it is read.

use super::builder::{Cells, ListBuilder};
use super::columns::block_reader::BlockReader;
use super::columns::panels::Panels;
use super::entries::List;
use super::format::{ColumnLayout, Format};
use super::limits::{LONGEST_ENTRY, MOST_BYTES, MOST_ENTRIES, Skip};
use super::problem::Problem;
use super::row::{Block, Origin, Row};
use super::settings::ListSettings;
use crate::Entry;

const SAMPLE_ROWS: usize = 2_000;
const SAMPLE_BYTES: usize = 1 << 18;

enum Progress {
    Sampling(Block, Vec<Row>),
    Reading(Box<BlockReader>),
    /// The block has lists side by side, so all its rows are needed before the second is read.
    Gathering(Block, Vec<Row>, Box<Panels>),
    /// The block's columns are unclear.
    Skipping,
}

pub(super) struct Loader<'a> {
    pub(super) settings: &'a ListSettings,
    pub(super) builder: ListBuilder,
    progress: Progress,
    /// How the first block that was understood is read.
    layout: Option<ColumnLayout>,
    /// Why the first of the others was not, and how many rows they all have.
    unclear: Option<Problem>,
    unclear_rows: usize,
    blocks: usize,
    rows: usize,
    bytes: usize,
    bytes_before_block: usize,
}

impl<'a> Loader<'a> {
    pub(super) fn new(settings: &'a ListSettings) -> Self {
        Self {
            settings,
            builder: ListBuilder::new(settings),
            progress: Progress::Skipping,
            layout: None,
            unclear: None,
            unclear_rows: 0,
            blocks: 0,
            rows: 0,
            bytes: 0,
            bytes_before_block: 0,
        }
    }

    pub(super) fn begin(&mut self, block: Block) -> Result<(), Problem> {
        self.end_block()?;
        (self.blocks, self.bytes_before_block) = (self.blocks + 1, self.bytes);
        self.progress = Progress::Sampling(block, Vec::new());
        Problem::check_blocks(self.blocks)
    }

    /// Begins a table whose `first` row is marked as its header, which the settings may deny.
    pub(super) fn begin_table(&mut self, first: &mut Row, section: String) -> Result<(), Problem> {
        let is_header = self.settings.header != Some(false) && first.filled() > 0;
        let header = is_header.then(|| std::mem::take(first));
        self.begin(Block { origin: Origin::Grid, header, section })?;
        self.row(first)
    }

    /// Takes a row of the block that was begun, and leaves another in its place to be used again.
    pub(super) fn row(&mut self, row: &mut Row) -> Result<(), Problem> {
        if row.filled() == 0 {
            return Ok(());
        }
        self.charge(row.bytes())?;
        match &mut self.progress {
            Progress::Reading(reader) => return reader.take(row, &mut self.builder),
            Progress::Skipping => self.set_aside(row),
            Progress::Gathering(_, rows, _) => rows.push(std::mem::take(row)),
            Progress::Sampling(_, sample) => {
                sample.push(std::mem::take(row));
                let is_large = self.bytes - self.bytes_before_block > SAMPLE_BYTES;
                if sample.len() >= SAMPLE_ROWS || (is_large && sample.len() > 2) {
                    return self.decide();
                }
            }
        }
        Ok(())
    }

    /// Takes the lines at the start of `text` that are just a word in a to z, if they follow the
    /// last row of a list of such words. The longest lists have little else, and this spares them
    /// the making of rows. Gives how many lines it took, and their length.
    pub(super) fn bare_words(&mut self, text: &str) -> Result<(u32, usize), Problem> {
        let Progress::Reading(reader) = &mut self.progress else { return Ok((0, 0)) };
        let (mut count, mut length) = (0, 0);
        let next = || {
            let rest = &text[length..];
            let line = rest.strip_prefix('\n').or_else(|| rest.strip_prefix("\r\n"))?;
            let end = line.bytes().position(|byte| !byte.is_ascii_lowercase())?;
            let is_bare =
                matches!(line.as_bytes()[end], b'\n' | b'\r') && (1..=LONGEST_ENTRY).contains(&end);
            (is_bare && (count as usize) < MOST_ENTRIES).then(|| {
                (count, length) = (count + 1, text.len() - line.len() + end);
                &line[..end]
            })
        };
        if !self.settings.flip && reader.expects_bare_words() {
            let mut words = std::iter::from_fn(next).peekable();
            if words.peek().is_some() {
                reader.take_bare(words, &mut self.builder)?;
            }
        }
        self.rows += count as usize;
        self.check_rows().map(|()| (count, length))
    }

    /// Takes a word and clue that need no columns to be found.
    pub(super) fn pair(
        &mut self,
        line: u32,
        section: &str,
        word: &str,
        clue: &str,
    ) -> Result<(), Problem> {
        self.charge(section.len() + word.len() + clue.len())?;
        let section = self.builder.section(section)?;
        self.builder.add(line, section, Cells { word, clue, ..Cells::default() });
        Ok(())
    }

    /// Takes an entry whose parts are known, as `hangman check --json` prints it.
    pub(super) fn entry(&mut self, line: u32, entry: Entry) -> Result<(), Problem> {
        self.charge(entry.word.len() + entry.clue.len())?;
        self.builder.add_whole(line, entry)
    }

    /// Ends a sheet: the lines of the next are counted from 1 again.
    pub(super) fn end_sheet(&mut self) -> Result<(), Problem> {
        self.end_block().map(|()| self.builder.order())
    }

    pub(super) fn finish(mut self, format: Format) -> Result<List, Problem> {
        self.end_block()?;
        // An odd table among many is only reported. So is one that lacks the column a flag names.
        let is_settled = self.settings.word_column.is_some() && self.layout.is_some();
        match self.unclear {
            Some(problem) if self.unclear_rows * 4 > self.rows && !is_settled => Err(problem),
            _ => self.builder.finish(format, self.layout.unwrap_or_default()),
        }
    }

    /// Counts a row. What a file repeats or shares counts each time, so no file costs more.
    fn charge(&mut self, bytes: usize) -> Result<(), Problem> {
        (self.rows, self.bytes) = (self.rows + 1, self.bytes + bytes);
        self.check_rows()?;
        if self.bytes > MOST_BYTES { Err(Problem::TooLargeUnpacked) } else { Ok(()) }
    }

    fn check_rows(&self) -> Result<(), Problem> {
        Problem::check_rows(self.rows, self.builder.extra_work)
    }

    fn decide(&mut self) -> Result<(), Problem> {
        let Progress::Sampling(block, sample) = &mut self.progress else { return Ok(()) };
        let (block, mut sample) = (std::mem::take(block), std::mem::take(sample));
        self.progress = Progress::Skipping;
        if sample.is_empty() {
            return Ok(());
        }
        let may_be_several = block.origin != Origin::Records;
        let panels =
            may_be_several.then(|| Panels::of(block.header.as_ref(), &sample, self.settings));
        if let Some(panels) = panels.flatten() {
            sample.splice(..0, block.header.clone());
            self.progress = Progress::Gathering(block, sample, Box::new(panels));
        } else if let Some(mut reader) = self.reader(block, &sample, 1)? {
            sample.iter_mut().try_for_each(|row| reader.take(row, &mut self.builder))?;
            self.progress = Progress::Reading(Box::new(reader));
        } else {
            sample.iter().for_each(|row| self.set_aside(row));
        }
        Ok(())
    }

    /// `None` if the columns are unclear.
    fn reader(
        &mut self,
        block: Block,
        sample: &[Row],
        panels: usize,
    ) -> Result<Option<BlockReader>, Problem> {
        Ok(match BlockReader::of(block, sample, self.settings, &mut self.builder)? {
            Ok(reader) => {
                self.layout.get_or_insert(ColumnLayout { panels, ..reader.layout() });
                Some(reader)
            }
            Err(problem) => {
                self.unclear.get_or_insert(problem);
                None
            }
        })
    }

    /// Reads lists that stand side by side: down the left one, then down the next.
    fn read_panels(&mut self, block: &Block, rows: &[Row], panels: &Panels) -> Result<(), Problem> {
        let mut lists = Vec::new();
        for panel in 0..panels.len() {
            let runs = panels.runs(panel, rows);
            let sample: Vec<_> = runs.iter().flatten().take(SAMPLE_ROWS).cloned().collect();
            let block = Block { header: panels.header(panel), ..block.clone() };
            lists.push((self.reader(block, &sample, panels.len())?, runs));
        }
        for at in 0..lists.first().map_or(0, |(_, runs)| runs.len()) {
            for (reader, runs) in &mut lists {
                let Some(reader) = reader else {
                    runs[at].iter().for_each(|row| self.set_aside(row));
                    continue;
                };
                runs[at].iter_mut().try_for_each(|row| reader.take(row, &mut self.builder))?;
                reader.flush(&mut self.builder)?;
                self.builder.order();
            }
        }
        Ok(())
    }

    fn set_aside(&mut self, row: &Row) {
        self.unclear_rows += 1;
        self.builder.skip(row.line, Skip::Aside);
    }

    fn end_block(&mut self) -> Result<(), Problem> {
        self.decide()?;
        match std::mem::replace(&mut self.progress, Progress::Skipping) {
            Progress::Reading(reader) => reader.end(&mut self.builder),
            Progress::Gathering(block, rows, panels) => self.read_panels(&block, &rows, &panels),
            _ => Ok(()),
        }
    }
}
