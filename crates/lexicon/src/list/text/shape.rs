//! Finding what parts the words of a text from their clues.

use hashbrown::{HashMap, HashSet};

use super::split::{Splitter, line_length};
use crate::has_letter;
use crate::list::columns::header;
use crate::list::problem::Problem;
use crate::list::row::Row;
use crate::list::separator::Separator;
use crate::list::settings::ListSettings;

const USUAL: [Separator; 11] = [
    Separator::TAB,
    Separator::Char(';'),
    Separator::COMMA,
    Separator::Char('|'),
    Separator::Char(':'),
    Separator::Char('='),
    Separator::Dash,
    // As Arabic, Chinese and Japanese keyboards type them.
    Separator::Char('،'),
    Separator::Char('；'),
    Separator::Char('，'),
    Separator::Char('：'),
];
const QUESTION: &[(&str, &str)] =
    &[("--separator", "What parts a word from its clue (such as , or dash)?")];

/// How the lines of a text are split.
pub(super) struct Shape {
    pub(super) splitter: Splitter,
    /// What is tried on a line that lacks the separator.
    pub(super) fallbacks: Vec<Separator>,
    /// A separator that some lines have, but too few.
    pub(super) unused: Option<Separator>,
}

/// How well one separator explains a list.
struct Fit {
    separator: Separator,
    /// Rows that it splits, out of all.
    split: usize,
    rows: usize,
    /// Rows that it splits in just two.
    halved: usize,
    /// The mean length of the first field, in hundredths, in the rows that it splits.
    lead: usize,
    /// A space follows it in every row, as in a sentence.
    is_spaced: bool,
}

/// The rows of `sample`, each with whether it had the separator.
fn rows<'a>(sample: &'a str, splitter: &'a Splitter) -> impl Iterator<Item = (Row, bool)> {
    let mut rest = sample;
    std::iter::from_fn(move || {
        let mut row = Row::default();
        let (length, is_split) = splitter.split(rest, line_length(rest), 0, &mut row);
        rest = rest.get(length + 1..)?;
        Some((row, is_split))
    })
}

impl Fit {
    fn of(separator: Separator, sample: &str) -> Self {
        let splitter = Splitter { separator: separator.clone(), is_exact: false };
        let mut fit = Self { separator, split: 0, rows: 0, halved: 0, lead: 0, is_spaced: true };
        for (row, is_split) in rows(sample, &splitter).filter(|(row, _)| has_letter(row.rest(0))) {
            fit.rows += 1;
            let (first, glue) = (row.cell(0), row.rest(0).len() - row.rest(1).len());
            // A separator inside quotes leaves half a quoted field in front of it.
            let is_torn = first.starts_with('"')
                && first.matches('"').count() % 2 == 1
                && row.rest(1).contains('"');
            if is_split && !is_torn {
                fit.split += 1;
                fit.halved += usize::from(row.filled() == 2);
                fit.lead += first.len() * 100;
                fit.is_spaced &= row.filled() < 2 || row.rest(0)[..glue].ends_with(' ');
            }
        }
        fit.lead /= fit.split.max(1);
        fit
    }

    fn is_most(&self) -> bool {
        self.split * 2 > self.rows
    }

    /// Whether it is a mark that the words and clues themselves may be full of.
    fn is_punctuation(&self) -> bool {
        matches!(self.separator, Separator::Char(',' | ';' | '،' | '；' | '，'))
    }

    /// Whether it halves every row with no space after it, as no sentence would have it.
    fn is_csv(&self) -> bool {
        matches!(self.separator, Separator::Char(',' | ';'))
            && self.halved == self.rows
            && !self.is_spaced
    }

    /// Whether it is no mark at all, and so yields to one.
    fn is_faint(&self) -> bool {
        matches!(self.separator, Separator::Gap | Separator::Script | Separator::Bracket)
    }
}

impl Shape {
    /// `sample` has the first lines that could be entries, without their markers, each with an end.
    pub(super) fn of(
        sample: &str,
        given: Option<Separator>,
        is_anki: bool,
        settings: &ListSettings,
    ) -> Result<Self, Problem> {
        let exact =
            |separator: &Separator| Splitter { separator: separator.clone(), is_exact: true };
        let shows_header = |separator: &Separator| {
            let top: Vec<_> =
                rows(sample, &exact(separator)).map(|(row, _)| row).take(10).collect();
            header::is_evident(&top, settings)
        };
        let of = |separator: Separator, has_header: bool, fallbacks| {
            let is_exact =
                is_anki || has_header && matches!(separator, Separator::Char(',' | ';' | '|'));
            Self { splitter: Splitter { separator, is_exact }, fallbacks, unused: None }
        };
        if let Some(separator) = given {
            return Ok(of(separator.clone(), shows_header(&separator), Vec::new()));
        }
        let present = USUAL.into_iter().filter(|separator| match separator {
            Separator::Char(c) => sample.contains(*c),
            _ => sample.contains(['-', '–', '—', '−', '=', '→']),
        });
        if let Some(separator) = present.clone().find(shows_header) {
            return Ok(of(separator, true, Vec::new()));
        }
        let run = repeated_run(sample);
        let is_doubtful = |run: &&str| ["-", "/", "_", "."].contains(run);
        let others = [
            run.filter(|run| !is_doubtful(run)).map(|run| Separator::Text(run.into())),
            sample.contains("  ").then_some(Separator::Gap),
            (!sample.is_ascii()).then_some(Separator::Script),
            sample.contains([')', ']']).then_some(Separator::Bracket),
        ];
        let fits: Vec<_> = present
            .chain(others.into_iter().flatten())
            .map(|separator| Fit::of(separator, sample))
            .collect();
        let is_most =
            |wanted: Separator| fits.iter().any(|fit| fit.separator == wanted && fit.is_most());
        let fallbacks = [Separator::Any]
            .into_iter()
            .chain(is_most(Separator::Script).then_some(Separator::Script));
        if let Some(separator) = best(&fits)? {
            return Ok(of(separator, false, fallbacks.collect()));
        }
        // A tab is never part of a word, so even a few of them part words from clues.
        if sample.lines().any(|line| line.trim().contains('\t')) {
            return Ok(of(Separator::TAB, false, Vec::new()));
        }
        if sample.contains(' ')
            && Fit::of(Separator::Any, sample).is_most()
            && sample.lines().nth(1).is_some()
        {
            return Ok(of(Separator::Any, false, Vec::new()));
        }
        // Words have hyphens and slashes, but a whole list of such phrases is unlikely.
        if let Some(run) = run.filter(|run| parts_different_words(run, sample)) {
            let advice = format!("Say which with --separator {run} or --separator none");
            return Err(Problem::asking(
                format!(
                    "nearly every line has one '{run}', which may part word from clue. {advice}"
                ),
                QUESTION,
            ));
        }
        let unused = fits
            .into_iter()
            .filter(|fit| fit.split > 0 && !fit.is_faint() && fit.separator != Separator::TAB)
            .max_by_key(|fit| fit.split);
        Ok(Self {
            unused: unused.map(|fit| fit.separator),
            ..of(Separator::None, false, Vec::new())
        })
    }
}

/// Of the separators that the most lines have, the one that comes first in them.
fn best(fits: &[Fit]) -> Result<Option<Separator>, Problem> {
    let mut most: Vec<_> =
        fits.iter().filter(|fit| fit.is_most() && (fit.split > 1 || !fit.is_faint())).collect();
    if most.iter().any(|fit| fit.separator == Separator::TAB) {
        return Ok(Some(Separator::TAB));
    }
    if most.iter().any(|fit| !fit.is_faint() && (!fit.is_punctuation() || fit.is_csv())) {
        most.retain(|fit| !fit.is_faint());
    }
    // Shares, not counts: quotes that span lines make fewer rows of the same text.
    let share = |fit: &Fit| fit.split * 100 / fit.rows;
    let highest =
        most.iter().filter(|fit| !fit.is_faint()).map(|fit| share(fit)).max().unwrap_or(0);
    most.retain(|fit| share(fit) * 10 >= highest * 8);
    // A faint one must come clearly earlier, as it is found wherever a mark is followed by another script.
    most.sort_by_key(|fit| fit.lead + if fit.is_faint() { 100 } else { 0 });
    let Some((first, later)) = most.split_first() else { return Ok(None) };
    let is_in_sentence = first.is_punctuation() && first.is_spaced;
    let is_rival = |fit: &&&Fit| {
        is_in_sentence
            && share(fit) >= share(first)
            && (!fit.is_punctuation() || first.separator == Separator::COMMA)
    };
    match later
        .iter()
        .filter(|fit| !fit.is_faint() || fit.separator == Separator::Gap)
        .find(is_rival)
    {
        None => Ok(Some(first.separator.clone())),
        Some(rival)
            if share(rival) > share(first)
                || !rival.is_spaced
                || first.halved < first.split && rival.halved == rival.split && first.rows > 2 =>
        {
            Ok(Some(rival.separator.clone()))
        }
        Some(rival) => Err(Problem::asking(
            format!(
                "most lines have both {} and {}, so it is not clear where the word ends. \
                 Say which with --separator",
                first.separator, rival.separator
            ),
            QUESTION,
        )),
    }
}

/// Whether `run` parts several lines into words that differ, unlike the "co" of "co-own".
fn parts_different_words(run: &str, sample: &str) -> bool {
    let halves = sample.lines().flat_map(|line| line.splitn(2, run));
    let different: HashSet<_> = halves.filter(|half| has_letter(half)).collect();
    let lines = sample.lines().count();
    lines >= 5 && different.len() * 10 >= lines * 17
}

/// A run of punctuation that nearly every line has once, between letters.
fn repeated_run(sample: &str) -> Option<&str> {
    // These belong to words and sentences. So does what Unicode puts before the arrows.
    let is_mark = |c: char| match c {
        '\'' | '"' | '(' | ')' | '[' | ']' | '&' | '?' | '!' | ',' => false,
        '•' | '·' | '…' | '¦' | '§' | '～' | '＝' | '｜' | '\u{2190}'..='\u{27ff}' => {
            true
        }
        _ => c.is_ascii_punctuation(),
    };
    let mut counts = HashMap::<&str, usize>::new();
    for line in sample.lines() {
        let inner = line.trim_matches(|c: char| is_mark(c) || c.is_whitespace());
        let runs = inner.split(|c| !is_mark(c)).filter(|run| !run.is_empty()).take(16);
        for run in runs.clone().filter(|run| runs.clone().filter(|other| other == run).count() == 1)
        {
            // With spaces around it, even a slash is no part of a word.
            let at = run.as_ptr().addr() - inner.as_ptr().addr();
            let spaced = inner
                .get(at.saturating_sub(1)..=at + run.len())
                .filter(|spaced| spaced.trim() == run);
            *counts.entry(spaced.filter(|_| run == "/").unwrap_or(run)).or_default() += 1;
        }
    }
    let lines = sample.lines().count();
    let is_usual = |run: &str| ["|", ":", "=", ";"].contains(&run);
    let common = counts
        .into_iter()
        .filter(|&(run, count)| count > 1 && count * 10 >= lines * 9 && !is_usual(run));
    common.max_by_key(|&(run, count)| (run.len(), count, run)).map(|(run, _)| run)
}
