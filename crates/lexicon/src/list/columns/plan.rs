//! Which column holds the word, which the clue, and what the others are for.

use super::names::{ColumnName, Role};
use super::sides::{WordSide, word_side};
use super::stats::ColumnStats;
use crate::Language;
use crate::list::problem::{ColumnDoubt, Problem};
use crate::list::row::{FEWEST_TELLING, Origin, Row, RowKind};
use crate::list::settings::{Column, ListSettings};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum ClueColumn {
    #[default]
    None,
    In(usize),
    /// This column and all after it, since an unquoted clue may hold the separator.
    From(usize),
    /// The same for a clue that stands first. The word is then the last cell of each row.
    Before(usize),
}

impl ClueColumn {
    fn of(column: Option<usize>, runs_on: impl Fn(usize) -> bool) -> Self {
        column.map_or(Self::None, |at| if runs_on(at) { Self::From(at) } else { Self::In(at) })
    }

    pub(super) fn start(self) -> Option<usize> {
        match self {
            Self::None => None,
            Self::In(at) | Self::From(at) | Self::Before(at) => Some(at),
        }
    }
}

/// What the columns of a block hold.
#[derive(Debug, Default)]
pub(super) struct ColumnPlan {
    pub(super) word: usize,
    pub(super) clue: ClueColumn,
    pub(super) notes: Vec<usize>,
    pub(super) also: Option<usize>,
    pub(super) example: Option<usize>,
    pub(super) section: Option<usize>,
    /// Those that the header gives for the words and the clues.
    pub(super) languages: [Option<Language>; 2],
}

impl ColumnPlan {
    /// `joined` is a column that was made of several, and so has the words.
    pub(super) fn of(
        header: Option<&Row>,
        body: &[Row],
        origin: Origin,
        settings: &ListSettings,
        is_anki: bool,
        joined: Option<usize>,
    ) -> Result<Self, Problem> {
        let stats = ColumnStats::of(header, body);
        let given_word =
            settings.word_column.as_ref().map(|column| stats.find(column)).transpose()?.flatten();
        let given_clue =
            settings.clue_column.as_ref().map(|column| stats.find(column)).transpose()?;
        let word = match given_word.or(joined) {
            Some(word) => word,
            None => stats.word(given_clue.flatten())?,
        };
        // A card with a picture for its front has its word on the back.
        if given_word.or(joined).is_none() && !is_anki && stats.stands_in_for_words(word, origin) {
            return Err(stats.asking(ColumnDoubt::EmptyWords));
        }
        let clue = match given_clue {
            Some(given) => given,
            None if header.is_some() => stats.named_clue(word, given_word.is_some())?,
            None if given_word.is_some() => {
                match stats.wordy().filter(|&at| at != word).collect::<Vec<_>>()[..] {
                    [only] => Some(only),
                    _ => None,
                }
            }
            None if joined.is_some() => return stats.beside(word, origin),
            None => {
                // Anki's fields are never parts of one clue.
                let origin = if is_anki && origin == Origin::Tabs { Origin::Grid } else { origin };
                return Ok(stats.with_units(stats.unnamed(word, origin)?));
            }
        };
        let last = header.and_then(|row| row.cells().next_back()).map(|(last, _)| last);
        let spare = |role| stats.with(role).filter(move |&at| at != word && Some(at) != clue);
        let language = |at| stats.name(at).and_then(|name| name.language.clone());
        Ok(Self {
            word,
            clue: ClueColumn::of(clue, |at| {
                origin == Origin::Split && at > word && last == Some(at)
            }),
            notes: spare(Role::Note).collect(),
            also: spare(Role::Also).next(),
            example: spare(Role::Example).next(),
            section: spare(Role::Section)
                .chain(spare(Role::Level))
                .find(|at| stats.columns.contains_key(at)),
            languages: [language(word), clue.and_then(language)],
        })
    }
}

impl ColumnStats<'_> {
    fn find(&self, column: &Column) -> Result<Option<usize>, Problem> {
        let width = self.columns.keys().chain(self.names.iter().map(|(at, _)| at)).max();
        let doubt = match (column, self.place_of(column)) {
            (Column::At(at), _) if Some(at) > width => ColumnDoubt::NoColumnAt(at + 1),
            (Column::Named(name), None) => ColumnDoubt::NoColumnNamed(name.clone()),
            (_, place) => return Ok(place),
        };
        Err(self.asking(doubt))
    }

    fn word(&self, clue: Option<usize>) -> Result<usize, Problem> {
        let is_free = |at: &usize| {
            Some(*at) != clue && self.columns.get(at).is_some_and(|sample| sample.words > 0)
        };
        // A column that is called "Noun" or "Kanji" may be filled in only some rows.
        let is_full = |at: &usize| {
            self.wordy().any(|wordy| wordy == *at)
                || self.name(*at).is_some_and(ColumnName::is_telling)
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
                return Err(self.asking(ColumnDoubt::HeaderNamesNoWords));
            }
            let filled = self.columns.keys().copied().find(is_free);
            return Ok(first.or(self.wordy().find(is_free)).or(filled).unwrap_or(0));
        };
        let namesakes = |row: &Row| row.cells().filter(|&(_, name)| name == row.cell(word)).count();
        if self.header.is_some_and(|row| namesakes(row) > 1) {
            return Err(self.asking(ColumnDoubt::SideBySide));
        }
        // In a quiz it is the answer that is to be guessed.
        let is_long = |at: &usize| self.is_most(self.columns[at].sentences);
        let is_quiz = self.name(word).is_some_and(|name| name.has("question")) && is_long(&word);
        let answer = self.with(Role::Clue).filter(is_free).find(|at| is_quiz && !is_long(at));
        Ok(answer.unwrap_or(word))
    }

    /// Whether `column` was taken for the words only because their own column is empty.
    fn stands_in_for_words(&self, column: usize, origin: Origin) -> bool {
        let is_empty = |at: usize| self.columns.get(&at).is_none_or(|sample| sample.words == 0);
        let Some(sample) = self.columns.get(&column).filter(|_| !is_empty(column)) else {
            return false;
        };
        let follows_gap = column.checked_sub(1).is_some_and(|at| !self.columns.contains_key(&at));
        let Some(name) = self.name(column) else {
            // A spreadsheet may well have a margin, and a line an indent.
            let is_named_clue = |row: &&Row| ColumnName::of(row.cell(column)).role == Role::Clue;
            let has_meanings =
                self.is_most(sample.sentences) || self.rows.first().is_some_and(is_named_clue);
            // Or a few words are given, and the rest are yet to be filled in.
            let has_word =
                |row: &&Row| row.cell(column.saturating_sub(1)).starts_with(char::is_lowercase);
            let is_sparse = column > 0 && self.rows.iter().any(has_word);
            return (follows_gap || is_sparse)
                && self.wordy().all(|at| at == column)
                && self.rows.iter().all(|row| row.kind == RowKind::Plain)
                && (origin == Origin::Split || has_meanings || is_sparse);
        };
        let first_language = self.names.iter().find(|(_, name)| name.is_language());
        let lacks_language =
            first_language.is_some_and(|(at, _)| is_empty(*at)) && self.languages().count() < 2;
        match name.role {
            Role::Word => false,
            Role::Clue if follows_gap => true,
            _ => lacks_language || self.with(Role::Word).map(is_empty).min() == Some(true),
        }
    }

    /// The best kind of column that the header has for a clue. Several of that kind are a question.
    fn named_clue(&self, word: usize, is_word_given: bool) -> Result<Option<usize>, Problem> {
        let is_free = |at: &usize| *at != word && self.columns.contains_key(at);
        if let Some(clue) = self.with(Role::Clue).find(is_free) {
            return Ok(Some(clue));
        }
        let next = self.columns.keys().copied().find(|&at| at > word);
        let kinds: [Vec<_>; 5] = [
            self.languages().filter(is_free).collect(),
            self.with(Role::Word).filter(is_free).take(1).collect(),
            self.unknown().filter(is_free).collect(),
            self.with(Role::Example).filter(is_free).take(1).collect(),
            // Beside the words alone, any column is their clue.
            Vec::from_iter(next.filter(|_| self.names.len() == 2)),
        ];
        match kinds.iter().find(|kind| !kind.is_empty()).map(Vec::as_slice) {
            Some(&[only]) => Ok(Some(only)),
            Some(_) if !is_word_given => Err(self.asking(ColumnDoubt::Clues)),
            _ => Ok(None),
        }
    }

    /// The plan for a `word` column that is known, where no header names the others.
    fn beside(&self, word: usize, origin: Origin) -> Result<ColumnPlan, Problem> {
        let others = || self.wordy().filter(|&at| at != word);
        let sparse = || self.columns.iter().find(|&(&at, it)| at > word && it.words > 0);
        let clue = match others().filter(|&at| self.evident(at).is_none()).collect::<Vec<_>>()[..] {
            [] => others().last().or(sparse().map(|(at, _)| *at)),
            [only] => Some(only),
            _ => return Err(self.asking(ColumnDoubt::Clues)),
        };
        Ok(self.with_units(self.by_content(word, clue, origin)))
    }

    /// The plan for these two columns, with the jobs that the content of the others shows.
    fn by_content(&self, word: usize, clue: Option<usize>, origin: Origin) -> ColumnPlan {
        let with =
            |role| self.wordy().filter(move |&at| at != word && self.evident(at) == Some(role));
        let is_last = |at| self.columns.range(at + 1..).all(|(_, it)| !self.is_most(it.filled));
        ColumnPlan {
            word,
            clue: ClueColumn::of(clue, |at| origin == Origin::Split && at > word && is_last(at)),
            notes: with(Role::Note).filter(|&at| Some(at) != clue).collect(),
            example: with(Role::Example).next(),
            section: with(Role::Section).next(),
            ..ColumnPlan::default()
        }
    }

    fn with_units(&self, plan: ColumnPlan) -> ColumnPlan {
        // Numbers beside the words alone are their clues.
        let is_free = |at: &usize| match plan.clue {
            ClueColumn::From(clue) => *at < clue,
            clue => clue != ClueColumn::In(*at),
        };
        ColumnPlan { section: plan.section.or(self.unit_numbers().filter(is_free)), ..plan }
    }

    /// With no header, the clue is what follows the word, unless nearly all rows have more columns.
    /// Then it is a question, unless their content tells them apart.
    fn unnamed(&self, word: usize, origin: Origin) -> Result<ColumnPlan, Problem> {
        let filled = |row: &&Row| row.cells().filter(|&(at, _)| at >= word).count();
        let counts = self.rows.iter().map(filled).filter(|&filled| filled > 1);
        let (split, wide) = (counts.clone().count(), counts.filter(|&filled| filled > 2).count());
        if wide * 10 > split * 9 && (self.is_most(split) || origin != Origin::Split) {
            let [word, clue] =
                self.evident_pair().ok_or_else(|| self.asking(ColumnDoubt::Unnamed))?;
            return Ok(self.by_content(word, Some(clue), origin));
        }
        let beside = self.columns.range(word + 1..).map(|(at, _)| *at);
        let labels = self.columns.get(&word).map_or(0, |sample| sample.different.len());
        // A short list may well give one word several meanings.
        let fewest = if self.rows.len() < FEWEST_TELLING { 2 } else { 1 };
        if (fewest..=6).contains(&labels)
            && !self.is_varied(word)
            && beside.clone().any(|at| self.is_varied(at))
        {
            return Err(self.asking(ColumnDoubt::OnlyLabels));
        }
        // Anki's cards have their fronts first, whatever is on them.
        match if origin == Origin::Records { WordSide::First } else { word_side(self, word) } {
            WordSide::First => {}
            WordSide::Unclear => return Err(self.asking(ColumnDoubt::Sides)),
            WordSide::Last => {
                let (clue, word) = (word, self.wordy().find(|&at| at > word).unwrap_or(word + 1));
                let clue = match origin {
                    Origin::Split => ClueColumn::Before(clue),
                    _ => ClueColumn::In(clue),
                };
                return Ok(ColumnPlan { word, clue, ..ColumnPlan::default() });
            }
        }
        let fullest = beside.clone().find(|at| self.is_most(self.columns[at].words));
        let clue = match (origin, fullest.or(beside.min())) {
            (Origin::Split | Origin::Tabs, _) => ClueColumn::From(word + 1),
            (_, Some(at)) => ClueColumn::In(at),
            (_, None) => ClueColumn::In(word + 1),
        };
        Ok(ColumnPlan { word, clue, ..ColumnPlan::default() })
    }
}
