//! Finding what parts the words of a text from their clues.

use hashbrown::{HashMap, HashSet};

use super::bracketed::has_clues_in_brackets;
use super::score::{SeparatorScore, best, split_rows};
use super::split::Splitter;
use crate::list::columns::header;
use crate::list::problem::Problem;
use crate::list::separator::Separator;
use crate::list::settings::ListSettings;
use crate::strings::offset_in;
use crate::{Entry, Language, has_letter};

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

/// How the lines of a text are split.
pub(super) struct LineFormat {
    pub(super) splitter: Splitter,
    /// The first row names the columns, and so shows the separator.
    pub(super) has_header: bool,
    /// What is tried on a line that lacks the separator.
    pub(super) fallbacks: Vec<Separator>,
    /// A mark that nearly every line has, and so is tried even where a line may be a title.
    pub(super) usual: Option<Separator>,
    /// A separator that some lines have, but too few.
    pub(super) unused: Option<Separator>,
}

impl LineFormat {
    /// `sample` has the first lines that could be entries, without their markers, each with an end.
    pub(super) fn of(
        sample: &str,
        given: Option<Separator>,
        is_anki: bool,
        settings: &ListSettings,
    ) -> Result<Self, Problem> {
        let shows_header = |separator: &Separator| {
            let exact = Splitter { separator: separator.clone(), is_exact: true };
            let top: Vec<_> = split_rows(sample, &exact).map(|(row, _)| row).take(10).collect();
            header::is_evident(&top, settings)
        };
        let of = |separator: Separator, has_header: bool, mut fallbacks: Vec<_>| {
            // A line that is typed below pasted cells has no tab.
            if separator == Separator::TAB && !is_anki {
                fallbacks.push(Separator::Text(" = ".into()));
            }
            let is_exact =
                is_anki || has_header && matches!(separator, Separator::Char(',' | ';' | '|'));
            let splitter = Splitter { separator, is_exact };
            Self { splitter, has_header, fallbacks, usual: None, unused: None }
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
            sample.contains(' ').then_some(Separator::Note),
        ];
        let scores: Vec<_> = present
            .chain(others.into_iter().flatten())
            .map(|separator| SeparatorScore::of(separator, sample))
            .collect();
        if let Some(separator) = best(&scores)? {
            let script = scores.iter().find(|it| it.separator == Separator::Script && it.is_most());
            let fallbacks = [Separator::Any].into_iter().chain(script.map(|_| Separator::Script));
            // Where a hyphen stands at the change of script, it also parts "two-2".
            let usual = run.filter(|_| separator == Separator::Script);
            let usual = usual.map(|run| Separator::Text(run.into()));
            return Ok(Self { usual, ..of(separator, false, fallbacks.collect()) });
        }
        if !settings.as_written && has_clues_in_brackets(sample) {
            return Ok(of(Separator::Bracket, false, vec![Separator::Any]));
        }
        if let Some(separator) = last_resort(sample, &scores) {
            return Ok(of(separator, false, Vec::new()));
        }
        // Words have hyphens and slashes, but a whole list of such phrases is unlikely.
        if let Some(run) = run.filter(|run| parts_different_words(run, sample)) {
            return match run {
                "-" | "/" => Err(Problem::DoubtfulSeparator { mark: run.into() }),
                _ => Ok(of(Separator::Text(run.into()), false, Vec::new())),
            };
        }
        let rare = scores.into_iter().filter(|score| {
            score.split > 0 && !score.is_unmarked() && score.separator != Separator::TAB
        });
        let unused = rare.max_by_key(|score| score.split).map(|score| score.separator);
        Ok(Self { unused, ..of(Separator::None, false, Vec::new()) })
    }
}

/// Where no one separator is in most lines: a mix of several, or one that can be nothing else.
fn last_resort(sample: &str, scores: &[SeparatorScore]) -> Option<Separator> {
    let has_phrases = sample.contains(' ') && sample.lines().nth(1).is_some();
    if has_phrases && SeparatorScore::of(Separator::Any, sample).is_most() {
        return Some(Separator::Any);
    }
    // A tab is never part of a word, so even a few of them part words from clues.
    if sample.lines().any(|line| line.trim().contains('\t')) {
        return Some(Separator::TAB);
    }
    // Nor is an equals sign that stands between two words.
    let mut equated = sample.lines().filter_map(|line| line.split_once(" = "));
    if equated.any(|(word, _)| word.contains(char::is_alphabetic)) {
        return Some(Separator::Char('='));
    }
    let script = scores.iter().find(|score| score.separator == Separator::Script);
    if script.is_some_and(|it| it.split >= 5 && it.split * 5 >= sample.lines().count()) {
        return Some(Separator::Script);
    }
    has_a_few_clues(sample).then_some(Separator::Any)
}

/// Whether most lines are short words, and most of the others a word, a mark and a clue.
fn has_a_few_clues(sample: &str) -> bool {
    let is_short = |text: &str| has_letter(text) && text.split(' ').count() < 5;
    let (parted, bare): (Vec<_>, Vec<_>) =
        sample.lines().partition(|line| Separator::Any.find_typed(line, true).is_some());
    let capitals = bare.iter().filter(|line| line.starts_with(char::is_uppercase)).count();
    let is_entry = |line: &&&str| {
        Separator::Any.find_typed(line, true).is_some_and(|mark| {
            let (word, clue) = (&line[..mark.start], &line[mark.end..]);
            // A title has a capital that the words lack, and forms have several dashes.
            let is_title = word.starts_with(char::is_uppercase)
                && (capitals * 2 <= bare.len() || **line == parted[0]);
            let is_forms = Separator::Any.find(clue).is_some()
                || !Entry::parse(line, &Language::default()).forms.is_empty();
            is_short(word)
                && has_letter(clue)
                && (line[mark].contains('=') || !is_title && !is_forms)
        })
    };
    let entries = parted.iter().take(50).filter(is_entry).count();
    let has_words = bare.iter().filter(|line| is_short(line)).count() * 4 > bare.len() * 3;
    has_words && entries * 3 > parted.len().min(50) * 2
}

/// Whether `run` parts several lines into words that differ, unlike the "co" of "co-own".
fn parts_different_words(run: &str, sample: &str) -> bool {
    let mark = Separator::Text(run.into());
    let halves = sample.lines().filter_map(|line| {
        // After a space it opens an ending, as in "Hund, -e".
        let at = mark.find_typed(line, true).filter(|at| !line[..at.start].ends_with(' '))?;
        Some([&line[..at.start], &line[at.end..]])
    });
    let different: HashSet<_> = halves.flatten().filter(|half| has_letter(half)).collect();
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
            let at = offset_in(inner, run);
            let around = inner.get(at.saturating_sub(1)..=at + run.len());
            let spaced = around.filter(|around| run == "/" && around.trim() == run);
            *counts.entry(spaced.unwrap_or(run)).or_default() += 1;
        }
    }
    let lines = sample.lines().count();
    let is_usual = |run: &str| ["|", ":", "=", ";"].contains(&run);
    let common = counts
        .into_iter()
        .filter(|&(run, count)| count > 1 && count * 10 >= lines * 9 && !is_usual(run));
    common.max_by_key(|&(run, count)| (run.len(), count, run)).map(|(run, _)| run)
}
