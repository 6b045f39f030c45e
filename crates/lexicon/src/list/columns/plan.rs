//! Which column holds the word, which the clue, and what the others are for.

use std::collections::BTreeMap;

use hashbrown::HashSet;

use super::header;
use super::names::{Name, Role};
use crate::list::problem::{Problem, excerpt};
use crate::list::row::{JUDGED_BYTES, Origin, Row, RowKind};
use crate::list::settings::{Column, ListSettings};
use crate::words::is_phonetic;
use crate::{Language, has_letter};

const WORD_QUESTION: (&str, &str) =
    ("--word-column", "Which column has the words (name or number)?");
const CLUE_QUESTION: (&str, &str) =
    ("--clue-column", "Which has the clues (name, number or none)?");

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum ClueColumn {
    #[default]
    None,
    In(usize),
    /// This column and all after it, since an unquoted clue may hold the separator.
    From(usize),
}

/// What the columns of a block hold.
#[derive(Debug, Default)]
pub(super) struct ColumnPlan {
    pub(super) word: usize,
    pub(super) clue: ClueColumn,
    pub(super) notes: Vec<usize>,
    pub(super) also: Option<usize>,
    pub(super) section: Option<usize>,
    /// Those that the header gives for the words and the clues.
    pub(super) languages: [Option<Language>; 2],
}

/// What one column is like in the first rows.
#[derive(Default)]
struct ColumnSample<'a> {
    /// Cells with letters, other than addresses and names of files.
    words: usize,
    /// Cells of four words or more.
    sentences: usize,
    /// Cells with signs of the phonetic alphabet.
    phonetic: usize,
    different: HashSet<&'a str>,
}

/// The first rows of a block, by column.
struct Survey<'a> {
    header: Option<&'a Row>,
    names: Vec<(usize, Name)>,
    rows: Vec<&'a Row>,
    columns: BTreeMap<usize, ColumnSample<'a>>,
}

impl ColumnPlan {
    pub(super) fn of(
        header: Option<&Row>,
        body: &[Row],
        origin: Origin,
        settings: &ListSettings,
    ) -> Result<Self, Problem> {
        let survey = Survey::of(header, body);
        let given_word =
            settings.word_column.as_ref().map(|column| survey.find(column)).transpose()?.flatten();
        let given_clue =
            settings.clue_column.as_ref().map(|column| survey.find(column)).transpose()?;
        let word = match given_word {
            Some(word) => word,
            None => survey.word(given_clue.flatten())?,
        };
        let clue = match given_clue {
            Some(given) => given,
            None if header.is_some() => survey.named_clue(word, given_word.is_some())?,
            None if given_word.is_some() => {
                match survey.wordy().filter(|&at| at != word).collect::<Vec<_>>()[..] {
                    [only] => Some(only),
                    _ => None,
                }
            }
            None => return survey.unnamed(word, origin),
        };
        let last = header.and_then(|row| row.cells().next_back()).map(|(last, _)| last);
        let spare = |role| survey.with(role).filter(move |&at| at != word && Some(at) != clue);
        let language = |at| survey.name(at).and_then(|name| name.language.clone());
        Ok(Self {
            word,
            clue: match clue {
                None => ClueColumn::None,
                Some(at) if origin == Origin::Split && last == Some(at) && at > word => {
                    ClueColumn::From(at)
                }
                Some(at) => ClueColumn::In(at),
            },
            notes: spare(Role::Note).collect(),
            also: spare(Role::Also).next(),
            section: spare(Role::Section)
                .chain(spare(Role::Level))
                .find(|at| survey.columns.contains_key(at)),
            languages: [language(word), clue.and_then(language)],
        })
    }
}

impl<'a> Survey<'a> {
    fn of(header: Option<&'a Row>, body: &'a [Row]) -> Self {
        let rows: Vec<_> = body.iter().filter(|row| row.kind != RowKind::Heading).collect();
        let mut columns = BTreeMap::<_, ColumnSample>::new();
        for (column, cell) in rows.iter().flat_map(|row| row.cells()) {
            let cell = &cell[..cell.floor_char_boundary(JUDGED_BYTES)];
            let sample = columns.entry(column).or_default();
            let is_file =
                [".mp3", ".wav", ".ogg", ".jpg", ".png"].iter().any(|end| cell.ends_with(end));
            sample.words += usize::from(has_letter(cell) && !is_file && !cell.starts_with("http"));
            sample.sentences += usize::from(cell.split(' ').nth(3).is_some());
            sample.phonetic += usize::from(cell.contains(is_phonetic));
            if sample.different.len() * 4 <= rows.len() {
                sample.different.insert(cell);
            }
        }
        Self { header, names: header.map(header::names).unwrap_or_default(), rows, columns }
    }

    fn name(&self, column: usize) -> Option<&Name> {
        self.names.iter().find(|(at, _)| *at == column).map(|(_, name)| name)
    }

    fn with(&self, role: Role) -> impl Iterator<Item = usize> {
        self.names.iter().filter(move |(_, name)| name.role == role).map(|(at, _)| *at)
    }

    /// The columns that are not margins or numbers: most rows have words in them.
    fn wordy(&self) -> impl Iterator<Item = usize> {
        let columns = self.columns.iter();
        columns.filter(|(_, sample)| sample.words * 2 > self.rows.len()).map(|(at, _)| *at)
    }

    /// Those that the header gives no known job, and that do not just repeat a few values.
    fn unknown(&self) -> impl Iterator<Item = usize> {
        self.wordy().filter(|at| {
            self.name(*at).is_none_or(|name| name.role >= Role::Other)
                && self.is_varied(*at)
                && Some(*at) != self.pronunciation()
        })
    }

    /// The column between word and clue that says how the word sounds.
    fn pronunciation(&self) -> Option<usize> {
        let [word, between, _, ..] = self.wordy().collect::<Vec<_>>()[..] else { return None };
        let is_phonetic = |at| self.columns[&at].phonetic * 2 > self.rows.len();
        (is_phonetic(between) && !is_phonetic(word)).then_some(between)
    }

    fn is_varied(&self, column: usize) -> bool {
        self.columns[&column].different.len() * 4 > self.rows.len()
    }

    fn languages(&self) -> impl Iterator<Item = usize> {
        let named = self.names.iter().filter(|(_, name)| name.is_language());
        named.map(|(at, _)| *at).filter(|at| self.columns.contains_key(at) && self.is_varied(*at))
    }

    fn find(&self, column: &Column) -> Result<Option<usize>, Problem> {
        let width = self.columns.keys().chain(self.names.iter().map(|(at, _)| at)).max();
        let (found, cause) = match column {
            Column::None => return Ok(None),
            Column::At(at) => (Some(*at).filter(|at| Some(at) <= width), format!("{}", at + 1)),
            Column::Named(name) => (
                self.header.and_then(|row| header::column_named(row, name)),
                format!("named '{name}'"),
            ),
        };
        found.map(Some).ok_or_else(|| self.which_words(&format!("it has no column {cause}")))
    }

    fn word(&self, clue: Option<usize>) -> Result<usize, Problem> {
        let is_free = |at: &usize| {
            Some(*at) != clue && self.columns.get(at).is_some_and(|sample| sample.words > 0)
        };
        // A column that is called "Noun" or "Kanji" may be filled in only some rows.
        let is_full = |at: &usize| {
            self.wordy().any(|wordy| wordy == *at) || self.name(*at).is_some_and(Name::is_telling)
        };
        let languages: Vec<_> = self.languages().filter(is_free).collect();
        // Beside two languages, "verb stem" is just one more thing that is said about the word.
        let is_plain =
            |at: &usize| languages.len() < 2 || self.name(*at).is_some_and(|name| name.is_usual);
        let named = self.with(Role::Word).filter(is_free).filter(is_plain).find(is_full);
        let Some(word) = named.or(languages.first().copied().filter(|_| languages.len() > 1))
        else {
            let named_clue = self.with(Role::Clue).next();
            let mut unknown = self.unknown().filter(is_free).filter(|_| self.header.is_some());
            let first = unknown.next();
            if unknown.any(|at| Some(at) < named_clue) && languages.first().copied() != first {
                return Err(self.which_words("its header does not say which column has the words"));
            }
            let filled = self.columns.keys().copied().find(is_free);
            return Ok(first.or(self.wordy().find(is_free)).or(filled).unwrap_or(0));
        };
        let header = self.header.into_iter().flat_map(Row::cells);
        if header.filter(|&(_, cell)| self.header.is_some_and(|row| row.cell(word) == cell)).count()
            > 1
        {
            return Err(self.which_words("it has two lists side by side"));
        }
        // In a quiz it is the answer that is to be guessed.
        let is_long = |at: &usize| self.columns[at].sentences * 2 > self.rows.len();
        let is_quiz = self.name(word).is_some_and(|name| name.has("question")) && is_long(&word);
        let answer = self.with(Role::Clue).filter(is_free).find(|at| is_quiz && !is_long(at));
        Ok(answer.unwrap_or(word))
    }

    /// The best kind of column that the header has for a clue. Several of that kind are a question.
    fn named_clue(&self, word: usize, is_word_given: bool) -> Result<Option<usize>, Problem> {
        let is_free = |at: &usize| *at != word && self.columns.contains_key(at);
        if let Some(clue) = self.with(Role::Clue).find(is_free) {
            return Ok(Some(clue));
        }
        let kinds: [Vec<_>; 5] = [
            self.languages().filter(is_free).collect(),
            self.with(Role::Word).filter(is_free).take(1).collect(),
            self.unknown().filter(is_free).collect(),
            self.with(Role::Example).filter(is_free).take(1).collect(),
            // Beside the words alone, any column is their clue.
            self.columns
                .keys()
                .copied()
                .filter(|&at| at > word && self.names.len() == 2)
                .take(1)
                .collect(),
        ];
        match kinds.iter().find(|kind| !kind.is_empty()).map(Vec::as_slice) {
            Some(&[only]) => Ok(Some(only)),
            Some(_) if !is_word_given => Err(self.asking(
                "it is not clear which column has the clues",
                "Say which with --clue-column, by name or number, or --clue-column none",
                &[CLUE_QUESTION],
            )),
            _ => Ok(None),
        }
    }

    /// With no header, the clue is what follows the word, unless nearly all rows have more columns.
    fn unnamed(&self, word: usize, origin: Origin) -> Result<ColumnPlan, Problem> {
        if let (Some(sound), [_, _, clue]) = (self.pronunciation(), &*Vec::from_iter(self.wordy()))
        {
            let (clue, notes) = (ClueColumn::In(*clue), vec![sound]);
            return Ok(ColumnPlan { word, clue, notes, ..ColumnPlan::default() });
        }
        let filled = |row: &&Row| row.cells().filter(|&(at, _)| at >= word).count();
        let counts = self.rows.iter().map(filled).filter(|&filled| filled > 1);
        let (split, wide) = (counts.clone().count(), counts.filter(|&filled| filled > 2).count());
        if wide * 10 > split * 9 && (split * 2 > self.rows.len() || origin != Origin::Split) {
            let mut problem = self.which_words(
                "it has three or more columns and no header that says which has the words",
            );
            problem.message += ". If these are all words, put one on each line; if each line is one phrase, use --separator none";
            return Err(problem);
        }
        let beside = self.columns.range(word + 1..).map(|(at, _)| *at);
        let labels = self.columns.get(&word).map_or(0, |sample| sample.different.len());
        if (2..=6).contains(&labels)
            && !self.is_varied(word)
            && beside.clone().any(|at| self.is_varied(at))
        {
            return Err(self.which_words("its first column only repeats a few labels"));
        }
        let fullest = beside.clone().find(|at| self.columns[at].words * 2 > self.rows.len());
        let clue = match (origin, fullest.or(beside.min())) {
            (Origin::Split | Origin::Tabs, _) => ClueColumn::From(word + 1),
            (_, Some(at)) => ClueColumn::In(at),
            (_, None) => ClueColumn::In(word + 1),
        };
        Ok(ColumnPlan { word, clue, ..ColumnPlan::default() })
    }

    fn which_words(&self, cause: &str) -> Problem {
        let advice = "Say which with --word-column and --clue-column, by name or number";
        self.asking(cause, advice, &[WORD_QUESTION, CLUE_QUESTION])
    }

    /// A question with the columns in view, each under the number that the flags take.
    fn asking(&self, cause: &str, advice: &str, questions: &'static [(&str, &str)]) -> Problem {
        let wide =
            self.rows.iter().copied().filter(|row| row.filled() > 1 || self.columns.len() < 2);
        let shown: Vec<_> = self.header.into_iter().chain(wide).take(5).collect();
        let cells = |at| shown.iter().map(|row| excerpt(row.cell(at), 24)).collect::<Vec<_>>();
        let columns = self.columns.keys().take(20).map(|&at| (at + 1, cells(at)));
        let columns: Vec<_> = columns.filter(|(_, cells)| !cells.concat().is_empty()).collect();
        let line = |(number, cells): &(usize, Vec<String>)| {
            let filled = cells.iter().filter(|cell| !cell.is_empty()).take(3);
            format!("\n  {number}: {}", filled.cloned().collect::<Vec<_>>().join(" | "))
        };
        let lines: String = columns.iter().map(line).collect();
        Problem { columns, ..Problem::asking(format!("{cause}:{lines}\n{advice}"), questions) }
    }
}
