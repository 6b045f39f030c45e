//! What the columns of a block are like, as far as its first rows tell.

use std::collections::BTreeMap;

use hashbrown::HashSet;
use unicode_script::{Script, UnicodeScript};

use super::cell_lines::shows_in_use;
use super::header;
use super::headings::is_unit;
use super::names::{ColumnName, Role};
use crate::has_letter;
use crate::list::limits::excerpt;
use crate::list::problem::{ColumnDoubt, Problem};
use crate::list::row::{FEWEST_TELLING, JUDGED_BYTES, Row, RowKind};
use crate::list::settings::Column;
use crate::strings::ends_with_any;
use crate::words::is_phonetic;

/// What one column is like.
#[derive(Default)]
pub(super) struct ColumnSample<'a> {
    pub(super) filled: usize,
    /// Cells with letters, other than addresses and names of files.
    pub(super) words: usize,
    /// Cells of four words or more.
    pub(super) sentences: usize,
    /// Cells with signs of the phonetic alphabet.
    phonetic: usize,
    /// Cells such as `n.f.` and `(v)`.
    abbreviated: usize,
    /// All its values, unless they are varied.
    pub(super) different: HashSet<&'a str>,
}

pub(super) struct ColumnStats<'a> {
    pub(super) header: Option<&'a Row>,
    pub(super) names: Vec<(usize, ColumnName)>,
    pub(super) rows: Vec<&'a Row>,
    pub(super) columns: BTreeMap<usize, ColumnSample<'a>>,
}

impl<'a> ColumnStats<'a> {
    pub(super) fn of(header: Option<&'a Row>, body: &'a [Row]) -> Self {
        let rows: Vec<_> = body.iter().filter(|row| row.kind != RowKind::Heading).collect();
        let mut columns = BTreeMap::<_, ColumnSample>::new();
        for (column, cell) in rows.iter().flat_map(|row| row.cells()) {
            let cell = &cell[..cell.floor_char_boundary(JUDGED_BYTES)];
            let sample = columns.entry(column).or_default();
            let is_file = ends_with_any(cell, ".mp3 .wav .ogg .jpg .png");
            sample.filled += 1;
            sample.words += usize::from(has_letter(cell) && !is_file && !cell.starts_with("http"));
            sample.sentences += usize::from(cell.split(' ').nth(3).is_some());
            sample.phonetic += usize::from(cell.contains(is_phonetic));
            sample.abbreviated += usize::from(is_abbreviated(cell));
            if sample.different.len() * 4 <= rows.len() {
                sample.different.insert(cell);
            }
        }
        Self { header, names: header.map(header::names).unwrap_or_default(), rows, columns }
    }

    pub(super) fn name(&self, column: usize) -> Option<&ColumnName> {
        self.names.iter().find(|(at, _)| *at == column).map(|(_, name)| name)
    }

    /// Where the column is that a flag names.
    pub(super) fn place_of(&self, column: &Column) -> Option<usize> {
        match column {
            Column::None => None,
            Column::At(at) => Some(*at),
            Column::Named(name) => header::column_named(self.header?, name),
        }
    }

    pub(super) fn with(&self, role: Role) -> impl Iterator<Item = usize> {
        self.names.iter().filter(move |(_, name)| name.role == role).map(|(at, _)| *at)
    }

    /// The columns that are not margins or numbers: most rows have words in them.
    pub(super) fn wordy(&self) -> impl Iterator<Item = usize> {
        let columns = self.columns.iter();
        columns.filter(|(_, sample)| self.is_most(sample.words)).map(|(at, _)| *at)
    }

    /// Those to which neither the header nor their content gives a job.
    pub(super) fn unknown(&self) -> impl Iterator<Item = usize> {
        self.wordy().filter(|&at| {
            self.name(at).is_none_or(|name| name.role >= Role::Other) && self.evident(at).is_none()
        })
    }

    pub(super) fn languages(&self) -> impl Iterator<Item = usize> {
        let named = self.names.iter().filter(|(_, name)| name.is_language());
        named.map(|(at, _)| *at).filter(|at| self.columns.contains_key(at) && self.is_varied(*at))
    }

    pub(super) fn is_most(&self, rows: usize) -> bool {
        rows * 2 > self.rows.len()
    }

    pub(super) fn is_varied(&self, column: usize) -> bool {
        self.columns[&column].different.len() * 4 > self.rows.len()
    }

    /// The job that a wordy column's content shows, if that is neither word nor clue.
    pub(super) fn evident(&self, column: usize) -> Option<Role> {
        let sample = &self.columns[&column];
        if !self.is_varied(column) {
            // Labels that open the rows, each over a run of them, are topics.
            let heads_runs = sample.different.len() > 1
                && self.wordy().next() == Some(column)
                && self.rows.chunk_by(|one, next| one.cell(column) == next.cell(column)).count()
                    == sample.different.len()
                && !self.is_most(sample.abbreviated);
            let is_section = heads_runs || sample.different.iter().all(|label| is_unit(label));
            return Some(if is_section { Role::Section } else { Role::Note });
        }
        let word = self.wordy().find(|&at| self.is_varied(at)).filter(|&word| word < column)?;
        let others = self.wordy().filter(|&at| at != word && at != column && self.is_varied(at));
        let is_example = |row: &&&Row| shows_in_use(row.cell(word), row.cell(column));
        match others.min() {
            None => None,
            _ if self.is_most(sample.phonetic) && !self.is_most(self.columns[&word].phonetic) => {
                Some(Role::Note)
            }
            _ if self.is_most(sample.abbreviated) || self.is_pinyin(column) => Some(Role::Note),
            Some(clue) if clue < column && self.rows.len() >= FEWEST_TELLING => {
                let top = &self.rows[..self.rows.len().min(50)];
                (top.iter().filter(is_example).count() * 2 > top.len()).then_some(Role::Example)
            }
            _ => None,
        }
    }

    /// Whether most of a column has marks of tone and no other accents, beside Chinese words.
    fn is_pinyin(&self, column: usize) -> bool {
        let is_toned = |c| "āáǎàēéěèīíǐìōóǒòūúǔùǖǘǚǜ".contains(c);
        let top = &self.rows[..self.rows.len().min(50)];
        let cells = top.iter().filter(|row| has_kanji(row.rest(0))).map(|row| row.cell(column));
        let toned = cells.filter(|cell| {
            let mut accented = cell.chars().take(50).filter(|c| !c.is_ascii()).peekable();
            accented.peek().is_some() && accented.all(is_toned)
        });
        toned.count() * 4 > top.len() * 3
    }

    /// A column that numbers units: it counts up, but only now and then.
    pub(super) fn unit_numbers(&self) -> Option<usize> {
        let counts_units = |at: &usize| {
            let cells = self.rows.iter().map(|row| row.cell(*at)).filter(|cell| !cell.is_empty());
            let numbers = cells.map(|cell| cell.parse::<u16>().ok()).collect::<Option<Vec<_>>>();
            let mut numbers = numbers.unwrap_or_default();
            numbers.dedup();
            let is_first = self.wordy().all(|word| word > *at);
            (2..=self.rows.len() / 2).contains(&numbers.len())
                && numbers.is_sorted()
                && !self.rows[0].cell(*at).is_empty()
                && (is_first || numbers[0] > 0 && self.rows.len() >= FEWEST_TELLING)
        };
        self.columns.iter().filter(|(_, it)| it.words == 0).map(|(at, _)| *at).find(counts_units)
    }

    /// The word's column and the clue's, where no header names them but all others are evident.
    pub(super) fn evident_pair(&self) -> Option<[usize; 2]> {
        let pair: [_; 2] = Vec::from_iter(self.unknown()).try_into().ok()?;
        // A label that only the first row has may be a header in a language that is not known here.
        let is_header = |at: usize| {
            let mut labels = self.rows.iter().map(|row| row.cell(at));
            !self.is_varied(at) && labels.next().is_some_and(|first| labels.all(|it| it != first))
        };
        let is_sure = self.rows.len() >= FEWEST_TELLING
            || self.wordy().count() == 2 && self.rows.len() > 2
            || self.wordy().count() == 3 && self.wordy().all(|at| self.is_varied(at));
        (is_sure && !self.wordy().any(is_header)).then_some(pair)
    }

    /// A question with the columns in view, each under the number that the flags take.
    pub(super) fn asking(&self, doubt: ColumnDoubt) -> Problem {
        let wide =
            self.rows.iter().copied().filter(|row| row.filled() > 1 || self.columns.len() < 2);
        let shown: Vec<_> = self.header.into_iter().chain(wide).take(5).collect();
        let cells = |at| shown.iter().map(|row| excerpt(row.cell(at), 24)).collect::<Vec<_>>();
        let columns = self.columns.keys().take(20).map(|&at| (at + 1, cells(at)));
        let columns = columns.filter(|(_, cells)| !cells.concat().is_empty()).collect();
        Problem::UnclearColumns { doubt, columns }
    }
}

pub(super) fn has_kanji(cell: &str) -> bool {
    !cell.is_ascii() && cell.chars().take(50).any(|c| c.script() == Script::Han)
}

fn is_abbreviated(cell: &str) -> bool {
    let is_short = |word: &str| word.len() <= 6 && word.ends_with(['.', ')']);
    !cell.starts_with(char::is_uppercase) && cell.split_whitespace().all(is_short)
}
