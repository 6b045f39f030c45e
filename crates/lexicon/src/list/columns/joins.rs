//! Columns that are one thing together: a noun and its article, kanji and kana, or a word's forms.
//!
//! They are joined before the columns are given their jobs, which then sees a narrower table.

use unicode_script::{Script, UnicodeScript};

use super::forms::{FormColumns, Forms};
use super::names::{ColumnName, Role};
use super::stats::{ColumnSample, ColumnStats, has_kanji};
use crate::list::row::Row;
use crate::list::settings::ListSettings;
use crate::words::{is_article, split_readings, without_stars};
use crate::{Language, has_letter};

const JUDGED_ROWS: usize = 200;

pub(super) struct Joins {
    /// The column of the articles, and that of their nouns.
    article: Option<[usize; 2]>,
    /// The column of the kana, and that of the kanji.
    kana: Option<[usize; 2]>,
    forms: Option<FormColumns>,
}

impl Joins {
    /// `None` if every column stands alone. One that a flag names always does.
    pub(super) fn of(header: Option<&Row>, body: &[Row], settings: &ListSettings) -> Option<Self> {
        let body = &body[..body.len().min(JUDGED_ROWS)];
        if body.iter().all(|row| row.filled() < 2) {
            return None;
        }
        let stats = ColumnStats::of(header, body);
        let is_asked_for = |at| settings.columns().any(|it| stats.place_of(it) == Some(at));
        let is_free = |[joined, _]: &[usize; 2]| !is_asked_for(*joined);
        let forms = settings.word_column.is_none().then(|| FormColumns::of(&stats)).flatten();
        let forms = forms.filter(|forms| {
            let mut asked = stats.columns.keys().filter(|&&at| is_asked_for(at));
            !asked.any(|&at| forms.takes(at) || forms.first() == at)
        });
        let article = articles(&stats).filter(is_free);
        let article = article.filter(|&[at, _]| forms.as_ref().is_none_or(|it| !it.takes(at)));
        let kana = kana(&stats).filter(is_free);
        let has_any = article.is_some() || kana.is_some() || forms.is_some();
        has_any.then_some(Self { article, kana, forms })
    }

    /// The column that must have the words, as so much is said about it.
    pub(super) fn word(&self, has_header: bool) -> Option<usize> {
        let kanji = self.kana.map(|[_, kanji]| kanji).filter(|_| !has_header);
        self.forms.as_ref().map(FormColumns::first).or(kanji)
    }

    /// A header, with the name of just one of each set of columns.
    pub(super) fn header(&self, header: &Row) -> Row {
        header.remade(|at, cell| if self.takes(at) { "" } else { cell }.into(), None)
    }

    pub(super) fn row(&self, row: &Row) -> Row {
        let joined = |at, cell: &str| match self.kana {
            _ if self.takes(at) => String::new(),
            Some([kana, kanji]) if kanji == at && !has_letter(cell) => row.cell(kana).into(),
            _ if self.forms.as_ref().is_some_and(|forms| forms.first() == at) => {
                self.forms(row).words.join(", ")
            }
            _ => self.with_article(row, at, cell),
        };
        row.remade(joined, self.kana.map(|[_, kanji]| kanji))
    }

    pub(super) fn forms(&self, row: &Row) -> Forms {
        let Some(columns) = &self.forms else { return Forms::default() };
        let mut forms = columns.in_row(row);
        if let Some(first) = forms.words.first_mut() {
            *first = self.with_article(row, columns.first(), first);
        }
        forms
    }

    /// How the word in `column` is read.
    pub(super) fn reading<'a>(&self, row: &'a Row, column: usize) -> &'a str {
        let kana = self.kana.filter(|&[_, kanji]| kanji == column && has_kanji(row.cell(kanji)));
        kana.map_or("", |[kana, _]| row.cell(kana))
    }

    fn takes(&self, column: usize) -> bool {
        [self.article, self.kana].into_iter().flatten().any(|[joined, _]| joined == column)
            || self.forms.as_ref().is_some_and(|forms| forms.takes(column))
    }

    fn with_article(&self, row: &Row, column: usize, noun: &str) -> String {
        let article = self.article.filter(|&[_, own]| own == column);
        let article = article.and_then(|[at, _]| article_in(row.cell(at))).unwrap_or_default();
        let opening = || noun.split_inclusive([' ', '\'', '’']).next().filter(|it| *it != noun);
        if article.is_empty() || opening().and_then(article_in).is_some() {
            return noun.into();
        }
        let gap = if article.ends_with(['\'', '’']) { "" } else { " " };
        [&article.replace(" / ", "/"), gap, without_stars(noun)].concat()
    }
}

/// The article, or the choice of articles, in a cell such as `der`, `el/la` or `die (Pl.)`.
fn article_in(cell: &str) -> Option<&str> {
    let text = cell.trim_start_matches('(').split(['(', ')']).next()?.trim().trim_end_matches('.');
    let is_one = |part: &str| is_article(&part.trim().replace('’', "'"), &Language::default());
    (text.len() < 16 && text.split('/').all(is_one)).then_some(text)
}

fn articles(stats: &ColumnStats) -> Option<[usize; 2]> {
    let is_articles = |&at: &usize| {
        let found: Vec<_> = stats.rows.iter().filter_map(|row| article_in(row.cell(at))).collect();
        let is_named = stats.header.is_some_and(|row| {
            ColumnName::of(row.cell(at)).has("article artikel artículo articolo artigo lidwoord")
        });
        let differ = found.iter().any(|article| !article.eq_ignore_ascii_case(found[0]));
        // Beside just one other column, the articles may themselves be what is learnt.
        let is_third = stats.wordy().filter(|&other| other != at).count() > 1 || found.len() > 7;
        let words = stats.columns[&at].words;
        is_named && found.len() * 2 > words || found.len() * 5 >= words * 4 && differ && is_third
    };
    let at = stats.columns.keys().copied().take(10).find(is_articles)?;
    let agreement = |noun: usize| {
        let agrees = |row: &&&Row| match (&*row.cell(at).to_lowercase(), row.cell(noun)) {
            ("der" | "die" | "das", noun) => noun.starts_with(char::is_uppercase),
            ("la" | "una" | "a" | "une", noun) => noun.ends_with(['a', 'e']),
            ("el" | "il" | "lo" | "o", noun) => noun.ends_with('o'),
            _ => false,
        };
        stats.rows.iter().filter(agrees).count()
    };
    let is_english = stats.rows.iter().any(|row| ["an", "the"].contains(&row.cell(at)));
    // The nouns are in the language of the articles, or are called the words, or agree with them.
    let rank = |&noun: &usize| {
        let name = stats.name(noun);
        let language = name.and_then(|name| name.language.as_ref());
        let is_called = name.is_some_and(|name| name.role == Role::Word);
        let is_own = language.map_or(is_called, |language| language.is_english() == is_english);
        let is_foreign = language.is_some() && !is_own;
        (is_own, !is_foreign, agreement(noun) * 3 / stats.rows.len(), usize::MAX - noun)
    };
    let is_free = |&noun: &usize| {
        noun != at
            && stats.is_varied(noun)
            && stats.name(noun).is_none_or(|name| name.role >= Role::Word)
    };
    let noun = stats.wordy().filter(is_free).take(3).max_by_key(rank)?;
    // With no names to go by, a far column may well be in another language.
    (stats.header.is_some() || noun.abs_diff(at) < 4).then_some([at, noun])
}

/// Whether a cell is all kana, or has kana in brackets for each of its kanji.
fn is_reading(cell: &str) -> bool {
    let is_kana = |c: char| matches!(c.script(), Script::Hiragana | Script::Katakana);
    !cell.is_ascii()
        && cell.len() < 200
        && (cell.contains(is_kana) && !has_kanji(cell) && !cell.contains(char::is_lowercase)
            || !split_readings(cell, true).1.is_empty())
}

fn kana(stats: &ColumnStats) -> Option<[usize; 2]> {
    let count =
        |at: usize, is: fn(&str) -> bool| stats.rows.iter().filter(|row| is(row.cell(at))).count();
    let columns = || stats.columns.iter().take(10).filter(|(_, sample)| sample.words > 0);
    // With no third column, the kana are the clue.
    columns().nth(2)?;
    let is_short = |at: usize| {
        let is_long = |cell: &str| cell.ends_with(['。', '？']) || cell.len() > 60;
        count(at, is_long) * 2 < stats.columns[&at].words
    };
    let is_kana = |&(&at, sample): &(&usize, &ColumnSample)| {
        count(at, is_reading) * 5 >= sample.words * 4 && is_short(at) && stats.is_varied(at)
    };
    let kanji_for = |kana: usize| {
        let kanji = columns().filter(|&(&at, sample)| {
            at != kana && count(at, has_kanji) * 4 >= sample.words && is_short(at)
        });
        kanji.map(|(&at, _)| [kana, at]).min_by_key(|[_, at]| at.abs_diff(kana))
    };
    let plain_first = columns().filter(is_kana).min_by_key(|(at, _)| count(**at, has_kanji));
    kanji_for(*plain_first?.0)
}
