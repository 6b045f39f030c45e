//! What parts a word from its clue, and how to tell.

use std::fmt;
use std::ops::Range;

use super::Problem;
use super::markers::Markers;
use super::rows::{Row, Rows, is_quoted};
use crate::has_letter;

/// Longer ones come before those that they start with.
const DASHES: [&str; 8] = ["-->", "--", "->", "-", "–", "—", "=>", "→"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Separator {
    /// The whole line is the word.
    None,
    Char(char),
    /// Any dash or arrow with a space on each side. See [`tight_dash`] for lines with none.
    Dash,
    /// Three or more spaces between words, as in columns that were lined up by hand.
    Gap,
    Text(String),
}

impl Separator {
    pub(super) const TAB: Self = Self::Char('\t');
    const COMMA: Self = Self::Char(',');
    pub(super) const USUAL: [Self; 11] = [
        Self::TAB,
        Self::Char(';'),
        Self::COMMA,
        Self::Char('|'),
        Self::Char(':'),
        Self::Char('='),
        Self::Dash,
        // As Arabic, Chinese and Japanese keyboards type them.
        Self::Char('،'),
        Self::Char('；'),
        Self::Char('，'),
        Self::Char('：'),
    ];

    pub fn parse(text: &str) -> Result<Self, &'static str> {
        Ok(match text.to_lowercase().as_str() {
            "" => return Err("give tab, dash, none, or the text itself"),
            "none" => Self::None,
            "dash" | " - " => Self::Dash,
            "tab" | "\\t" => Self::TAB,
            "comma" => Self::COMMA,
            "semicolon" => Self::Char(';'),
            "pipe" => Self::Char('|'),
            "colon" => Self::Char(':'),
            "space" => Self::Char(' '),
            _ if text.contains('\n') => return Err("a separator cannot span lines"),
            _ => text.parse().map_or_else(|_| Self::Text(text.to_owned()), Self::Char),
        })
    }

    /// Where it first stands in `line`.
    pub(super) fn find(&self, line: &str) -> Option<Range<usize>> {
        match self {
            Self::None => None,
            Self::Char(c) => line.find(*c).map(|at| at..at + c.len_utf8()),
            Self::Text(text) => line.find(text).map(|at| at..at + text.len()),
            Self::Dash => line
                .match_indices(is_space)
                .find_map(|(at, _)| Some(at..at + spaced_dash(&line[at..])?))
                .or_else(|| tight_dash(line)),
            Self::Gap => {
                let indent = line.len() - line.trim_start().len();
                let start = indent + line.trim().find("   ")?;
                Some(start..line.len() - line[start..].trim_start().len())
            }
        }
    }

    pub(super) fn starts(&self, text: &str) -> bool {
        match self {
            Self::None | Self::Gap => false,
            Self::Char(c) => text.starts_with(*c),
            Self::Text(separator) => text.starts_with(separator),
            Self::Dash => spaced_dash(text).is_some(),
        }
    }
}

impl fmt::Display for Separator {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::None => write!(f, "nothing"),
            Self::Char('\t') => write!(f, "a tab"),
            Self::Dash => write!(f, "a dash"),
            Self::Gap => write!(f, "a wide gap"),
            Self::Char(c) => write!(f, "'{c}'"),
            Self::Text(text) => write!(f, "'{text}'"),
        }
    }
}

fn is_space(c: char) -> bool {
    c == ' ' || c == '\u{a0}'
}

/// The length of the space and dash that start `text`, if a space or the line's end follows them.
fn spaced_dash(text: &str) -> Option<usize> {
    let after_space = text.strip_prefix(is_space)?;
    let rest = DASHES.iter().find_map(|dash| after_space.strip_prefix(dash))?;
    rest.chars().next().is_none_or(char::is_whitespace).then_some(text.len() - rest.len())
}

/// A dash that lacks a space but cannot be a hyphen, as in "cat- a pet" and "cat—a pet".
fn tight_dash(line: &str) -> Option<Range<usize>> {
    let find = |dash: &str| line.find(dash).filter(|&at| at > 0).map(|at| at..at + dash.len());
    ["- ", "– ", "—", "→"].into_iter().filter_map(find).min_by_key(|found| found.start)
}

/// How well one separator explains a list.
struct Fit {
    separator: Separator,
    /// Rows that it splits, out of all.
    split: usize,
    rows: usize,
    /// The mean length of the first field, in the rows that it splits.
    lead: usize,
    /// A space follows it in every row, as in a sentence.
    spaced: bool,
}

impl Fit {
    fn of(separator: Separator, text: &str, markers: Markers) -> Self {
        let sample = Rows::new(text, &separator, markers).sample();
        let body = sample.iter().skip(super::header::above_marked_list(&sample));
        let rows: Vec<&Row> =
            body.filter(|row| row.fields.iter().any(|field| has_letter(field))).collect();
        let is_split = |row: &&&Row| {
            let first = row.fields[0].trim();
            // A separator inside quotes leaves half a quoted field in front of it.
            let torn =
                first.starts_with('"') && !is_quoted(first) && first.matches('"').count() % 2 == 1;
            row.fields.len() > 1 && !torn
        };
        let split: Vec<_> = rows.iter().filter(is_split).collect();
        let lead =
            split.iter().map(|row| row.fields[0].len() * 100).sum::<usize>() / split.len().max(1);
        let spaced = split.iter().all(|row| row.fields[1].starts_with(' '));
        let (split, rows) = (split.len(), rows.len());
        Self { separator, split, rows, lead, spaced }
    }
}

/// The separator that most lines have, and a note if some have one that was not used.
pub(super) fn detect(text: &str, markers: Markers) -> Result<(Separator, Option<String>), Problem> {
    let start = &text[..text.floor_char_boundary(1 << 18)];
    let present = Separator::USUAL.into_iter().filter(|separator| separator.find(start).is_some());
    let (mut most, some): (Vec<_>, Vec<_>) = present
        .map(|separator| Fit::of(separator, text, markers))
        .partition(|fit| fit.split * 2 > fit.rows);
    // No clue has a tab in it; otherwise the first separator of a line is the one that counts.
    most.sort_by_key(|fit| (fit.separator != Separator::TAB, fit.lead));
    let Some((first, later)) = most.split_first() else {
        return Ok(without_majority(text, markers, &some));
    };
    let in_a_sentence = first.separator == Separator::COMMA && first.spaced;
    let is_rival =
        |fit: &&Fit| fit.split > first.split || (in_a_sentence && fit.split == first.split);
    match later.iter().find(is_rival).filter(|_| first.separator != Separator::TAB) {
        None => Ok((first.separator.clone(), None)),
        Some(rival) if in_a_sentence && (rival.split > first.split || !rival.spaced) => {
            Ok((rival.separator.clone(), None))
        }
        Some(rival) => Err(Problem {
            message: format!(
                "most lines have both {} and {}, so it is not clear where the word ends. \
                 Say which with --separator",
                first.separator, rival.separator
            ),
            settled_by: &[("--separator", "What parts a word from its clue (such as , or dash)?")],
            ..Problem::default()
        }),
    }
}

fn without_majority(text: &str, markers: Markers, some: &[Fit]) -> (Separator, Option<String>) {
    // A tab is never part of a word, so even a few of them part words from clues.
    let has_inner_tab = |line: &str| line[markers.length(line)..].trim().contains('\t');
    if memchr::memchr(b'\t', text.as_bytes()).is_some() && text.lines().any(has_inner_tab) {
        return (Separator::TAB, None);
    }
    let gap = Fit::of(Separator::Gap, text, markers);
    if gap.split > 1 && gap.split * 2 > gap.rows {
        return (Separator::Gap, None);
    }
    let unused = some
        .iter()
        .filter(|fit| fit.split > 0 && fit.separator != Separator::TAB)
        .max_by_key(|fit| fit.split);
    let note = unused.map(|fit| {
        format!(
            "{} is on too few lines to part words from clues, unless --separator says so",
            fit.separator
        )
    });
    (Separator::None, note)
}
