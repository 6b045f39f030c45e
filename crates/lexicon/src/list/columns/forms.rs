//! Finding the columns that hold the forms of one word: infinitive, past and participle.

use super::names::{ColumnName, Role};
use super::stats::ColumnStats;
use crate::list::limits::excerpt;
use crate::list::row::Row;
use crate::strings::{is_among, spaced_at_capitals, starts_with_any, words_in};
use crate::words::Kinship;
use crate::{Entry, Language, has_letter};

/// A form, as a header names it. Of two in one name the earlier counts: "past participle".
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Form {
    Participle,
    Gerund,
    Past,
    Future,
    Plural,
    Feminine,
    Comparative,
    Superlative,
    Genitive,
    Present,
    Base,
}

/// How the words start that name each.
const NAMES: [(Form, &str); 11] = [
    (
        Form::Participle,
        "particip partizip perfekt perfect perfett supin voltooid imiesłów příčestí \
        причаст 过去分词 過去分詞 과거분사",
    ),
    (Form::Gerund, "gerund gérond 现在分词 現在分詞"),
    (
        Form::Past,
        "past preterit prétérit pretérit präterit praeterit imperfe imparfait pasado passé passato \
        passado vergangenheit verleden прошедш 过去式 過去形 過去式 과거",
    ),
    (Form::Future, "futur"),
    (Form::Plural, "plural pluriel mehrzahl meervoud множествен 复数 複数"),
    (Form::Feminine, "feminin féminin femenin femminil"),
    (Form::Comparative, "comparati komparativ 比较级 比較級"),
    (Form::Superlative, "superlati 最高级 最上級"),
    (Form::Genitive, "geniti"),
    (Form::Present, "present présent präsens praesens presens 現在形"),
    (
        Form::Base,
        "infiniti base grundform nennform bezokolicznik инфинитив singul singolare einzahl \
        enkelvoud единствен masculin maschil maskulin positiv nominati 原形 原型 원형",
    ),
];
const ABBREVIATIONS: [(Form, &str); 4] =
    [(Form::Base, "v1"), (Form::Past, "v2"), (Form::Participle, "v3 pp"), (Form::Gerund, "ing")];
/// Auxiliaries as they stand before a participle, and as a list names the one that a verb takes.
const FINITE_AUXILIARIES: &str = "hat ist heeft is har er ha è ho sono a est";
const NAMED_AUXILIARIES: &str = "haben sein hebben zijn avoir être avere essere h s";
/// So many rows and columns are searched for words that are akin.
const JUDGED_ROWS: usize = 20;
const JUDGED_COLUMNS: usize = 10;

impl Form {
    fn named(cell: &str) -> Option<Self> {
        let name = spaced_at_capitals(&excerpt(cell, 50)).to_lowercase();
        let words = || words_in(&name);
        let short = ABBREVIATIONS.into_iter().find(|(_, own)| words().any(|it| is_among(it, own)));
        let is_named = |starts| words().any(|word| starts_with_any(word, starts));
        let named = NAMES.into_iter().find(|(_, starts)| is_named(starts));
        let ordinal = || match words().collect::<Vec<_>>()[..] {
            ["1st" | "first" | "1" | "i", "form"] | ["form", "1" | "i"] => Some(Self::Base),
            ["2nd" | "second" | "2" | "ii", "form"] | ["form", "2" | "ii"] => Some(Self::Past),
            ["3rd" | "third" | "3" | "iii", "form"] | ["form", "3" | "iii"] => {
                Some(Self::Participle)
            }
            ["3rd" | "third" | "3", "person", ..] => Some(Self::Present),
            _ => None,
        };
        let is_about_one = is_named("example sentence pronunc ipa phonet meaning translat audio");
        let form = ordinal().or(named.or(short).map(|(form, _)| form));
        form.filter(|_| !is_about_one && words().count() <= 5)
    }
}

/// Whether a row names several forms, each in a cell of its own, as no entry would.
pub(super) fn are_named_in(row: &Row) -> bool {
    let forms = row.cells().take(JUDGED_COLUMNS).filter_map(|(_, cell)| Form::named(cell));
    let forms: Vec<_> = forms.collect();
    // "past, pasado" is one form in two languages, and "pasta, base" a coincidence.
    forms.iter().any(|form| *form != forms[0])
        && (row.filled() > 2
            || matches!(forms[..], [Form::Base | Form::Present, later] if later < Form::Present))
}

/// The columns that make one entry of forms.
pub(super) struct FormColumns {
    /// Each with its name in the header, if there is one.
    columns: Vec<(usize, String)>,
    auxiliary: Option<usize>,
}

/// The forms in one row.
#[derive(Default)]
pub(in crate::list) struct Forms {
    pub(in crate::list) words: Vec<String>,
    /// The name of each, or none at all.
    pub(in crate::list) labels: Vec<String>,
    pub(in crate::list) note: String,
}

impl FormColumns {
    pub(super) fn of(stats: &ColumnStats) -> Option<Self> {
        let auxiliary = stats.wordy().find(|&at| is_auxiliary(stats, at));
        let free: Vec<_> =
            stats.wordy().filter(|&at| Some(at) != auxiliary).take(JUDGED_COLUMNS).collect();
        let (named, akin) = (by_name(stats, &free), by_kinship(stats, &free));
        let columns = if akin.len() > named.len() { akin } else { named };
        let label =
            |at| (at, stats.header.map_or_else(String::new, |row| excerpt(row.cell(at), 40)));
        // One form beyond the meaning is only said about the word.
        (columns.len() > 2 || free.windows(2).any(|pair| *pair == columns))
            .then(|| Self { columns: columns.into_iter().map(label).collect(), auxiliary })
    }

    /// The column in which the joined forms stand.
    pub(super) fn first(&self) -> usize {
        self.columns[0].0
    }

    /// Whether `column` is left empty by the joining.
    pub(super) fn takes(&self, column: usize) -> bool {
        self.columns[1..].iter().any(|(at, _)| *at == column) || self.auxiliary == Some(column)
    }

    pub(super) fn in_row(&self, row: &Row) -> Forms {
        let auxiliary = self.auxiliary.map_or("", |at| row.cell(at));
        let is_finite = auxiliary.split('/').all(|it| is_among(it.trim(), FINITE_AUXILIARIES));
        let participle = self.columns.iter().rfind(|(_, name)| {
            name.is_empty() || Form::named(name).is_none_or(|form| form == Form::Participle)
        });
        let participle = participle.map(|(at, _)| *at).filter(|_| is_finite);
        let mut forms = Forms::default();
        for (at, label) in self.columns.iter().filter(|(at, _)| has_letter(row.cell(*at))) {
            // Commas are about to part the forms, so within one a slash parts its alternatives.
            let parts = excerpt(&row.cell(*at).replace('\n', ","), 200);
            let parts = parts.split([',', ';', '/']).map(str::trim).filter(|it| !it.is_empty());
            let word = parts.collect::<Vec<_>>().join("/").replace("/(", " (").replace("/[", " [");
            let has_auxiliary = participle == Some(*at);
            forms.words.push(if has_auxiliary { format!("{auxiliary} {word}") } else { word });
            forms.labels.push(label.clone());
        }
        if forms.labels.iter().any(String::is_empty) {
            forms.labels.clear();
        }
        forms.note += if participle.is_none() { auxiliary } else { "" };
        forms
    }
}

fn is_auxiliary(stats: &ColumnStats, column: usize) -> bool {
    let is_one = |row: &&&Row| {
        let mut parts = row.cell(column).split(['/', ',']).map(str::trim);
        parts.all(|it| is_among(it, FINITE_AUXILIARIES) || is_among(it, NAMED_AUXILIARIES))
    };
    let rows = &stats.rows[..stats.rows.len().min(JUDGED_ROWS)];
    rows.iter().filter(is_one).count() * 5 >= rows.len() * 4
}

fn by_name(stats: &ColumnStats, free: &[usize]) -> Vec<usize> {
    let Some(header) = stats.header else { return Vec::new() };
    // A column of endings, such as "-en", is a note.
    let has_words = |at: usize| {
        let is_ending = |row: &&&Row| row.cell(at).starts_with(['-', '–', '¨', '"', '+']);
        stats.is_varied(at) && stats.rows.iter().filter(is_ending).count() * 4 < stats.rows.len()
    };
    let named = free.iter().filter_map(|&at| Some((at, Form::named(header.cell(at))?)));
    let named: Vec<_> = named.filter(|&(at, _)| has_words(at)).collect();
    let (Some(&(first, form)), Some(&(last, _))) = (named.first(), named.last()) else {
        return Vec::new();
    };
    let role = |at: usize| stats.name(at).map_or(Role::Other, |name| name.role);
    let before = || free.iter().copied().filter(|&at| at < first);
    let word = || before().rfind(|&at| role(at) == Role::Word);
    let base = match form {
        Form::Base => None,
        Form::Present => word().filter(|_| named.len() > 1),
        // Beside "word", a plural or a feminine is said about the word, and is not asked for.
        Form::Plural | Form::Feminine | Form::Genitive => return Vec::new(),
        _ => word().or_else(|| before().rfind(|&at| role(at) >= Role::Other)),
    };
    let is_between = |at: usize| {
        let is_unknown = |name: &ColumnName| name.role >= Role::Other && !name.is_language();
        (first..last).contains(&at) && stats.name(at).is_some_and(is_unknown) && has_words(at)
    };
    let is_form = |at: &usize| named.iter().any(|(own, _)| own == at) || is_between(*at);
    base.into_iter().chain(free.iter().copied().filter(is_form)).collect()
}

/// The longest run of columns whose words are akin in most rows.
fn by_kinship(stats: &ColumnStats, free: &[usize]) -> Vec<usize> {
    let rows = stats.rows.iter().filter(|row| row.filled() > 2).take(JUDGED_ROWS);
    let rows: Vec<_> = rows.collect();
    if free.len() < 3 || rows.len() < 3 {
        return Vec::new();
    }
    let count = |is: &dyn Fn(&Row) -> bool| rows.iter().filter(|row| is(row)).count();
    let start_alike = |row: &Row, [one, other]: [usize; 2]| {
        let initials = |at| row.cell(at).split(' ').take(3).filter_map(|word| word.chars().next());
        initials(one).any(|c| initials(other).any(|own| own.eq_ignore_ascii_case(&c)))
    };
    let are_akin = |row: &Row, run: &[usize]| {
        let first = |at: &usize| row.cell(*at).split([',', '/', '\n']).next().unwrap_or_default();
        let joined = run.iter().map(|at| excerpt(first(at), 40)).collect::<Vec<_>>().join(", ");
        let (_, evidence) = Entry::parse_as(&joined.to_lowercase(), &Language::default(), None);
        evidence.is_some_and(|evidence| evidence.kinship >= Kinship::Endings)
    };
    let has_other_job = |at: &usize| {
        let is_named = |name: &ColumnName| {
            name.is_language() || name.role < Role::Word && name.role != Role::Note
        };
        stats.name(*at).is_some_and(is_named)
    };
    let is_forms = |run: &&[usize]| {
        // Two columns may be a word and its cognate, or a plural that a header makes a note.
        let fifths = if run.len() > 2 { 2 } else { 4 };
        (run.len() > 2 || stats.header.is_none())
            && !run[1..].iter().any(has_other_job)
            && count(&|row| start_alike(row, [run[0], run[1]])) * 5 >= rows.len() * 2
            && count(&|row| are_akin(row, run)) * 5 > rows.len() * fifths
            && count(&|row| row.cell(run[0]) == row.cell(run[1])) * 3 <= rows.len() * 2
    };
    let mut runs = (2..=free.len()).rev().flat_map(|length| free.windows(length));
    let longest = runs.find(is_forms).unwrap_or_default();
    // A cognate at the end, as "begin" is of "beginnen", makes a longer run that holds less often.
    let held = |run: &[usize]| count(&|row| are_akin(row, run));
    match longest {
        [rest @ .., _] if rest.len() > 2 && held(rest) * 2 > held(longest) * 3 => rest.into(),
        _ => longest.into(),
    }
}
