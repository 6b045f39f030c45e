//! What parts a word from its clue, and where in a line it stands.

use std::fmt;
use std::ops::Range;

use text::t;
use unicode_script::Script;

use crate::as_string::serde_as_string;
use crate::has_letter;
use crate::strings::offset_in;
use crate::words::{is_grammar_label, is_separable, split_readings, writing_system};

/// Longer ones come before those that they start with.
const DASHES: [&str; 10] = ["-->", "---", "--", "->", "-", "–", "—", "−", "=>", "→"];

/// What parts a word from its clue.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Separator {
    /// The whole line is the word.
    #[default]
    None,
    /// One character.
    Char(char),
    /// Several characters.
    Text(String),
    /// A dash or an arrow that cannot be a hyphen.
    Dash,
    /// Several spaces, as in columns that were lined up by hand.
    Gap,
    /// A change of script, as in "kettle 水壶".
    Script,
    /// The end of a note after the word, as in "cat (n.) a pet" and "cat n. a pet".
    Note,
    /// The bracket that holds the clue, as in "sedano (celery)".
    Bracket,
    /// Whichever comes first of the marks that no word has in it.
    Any,
}

impl Separator {
    pub(super) const TAB: Self = Self::Char('\t');
    pub(super) const COMMA: Self = Self::Char(',');

    /// The separator that a flag or an Anki file names.
    pub fn parse(text: &str) -> Result<Self, String> {
        Ok(match text.to_lowercase().as_str() {
            "" => return Err(t!(list_give_separator)),
            "none" => Self::None,
            "dash" | " - " => Self::Dash,
            own if own == t!(list_dash).to_lowercase() => Self::Dash,
            "tab" | "\\t" => Self::TAB,
            "comma" => Self::COMMA,
            "semicolon" => Self::Char(';'),
            "pipe" => Self::Char('|'),
            "colon" => Self::Char(':'),
            "bracket" | "(" => Self::Bracket,
            "space" => Self::Char(' '),
            _ if text.contains('\n') => return Err(t!(list_give_one_line)),
            _ => text.parse().map_or_else(|_| Self::Text(text.to_owned()), Self::Char),
        })
    }

    /// Where it first stands in `line`, whatever is around it.
    pub(super) fn find(&self, line: &str) -> Option<Range<usize>> {
        match self {
            Self::None => None,
            Self::Char(c) => line.find(*c).map(|at| at..at + c.len_utf8()),
            Self::Text(text) => line.find(text).map(|at| at..at + text.len()),
            Self::Dash => dashes(line).find(|dash| is_spaced(line, dash)),
            Self::Gap => gap(line),
            Self::Script => change_of_script(line),
            Self::Note => bracket_after_word(line).or_else(|| label_after_word(line)),
            Self::Bracket => bracket_before_clue(line),
            Self::Any => first_sure_mark(line),
        }
    }

    /// Where it first stands in a line that a person typed: not in brackets, a time or a plural
    /// ending. Some separators are trusted only to end the word, which `is_first` says.
    pub(super) fn find_typed(&self, line: &str, is_first: bool) -> Option<Range<usize>> {
        match self {
            Self::Script | Self::Note | Self::Bracket | Self::Any if !is_first => None,
            Self::None | Self::Char('\t') | Self::Script | Self::Note | Self::Bracket => {
                self.find(line)
            }
            _ => typed(line, |text| self.find(text))
                .or_else(|| (is_first && *self == Self::Dash).then(|| typed(line, tight_dash))?),
        }
    }

    /// Its name in a message's selector.
    pub(super) fn kind(&self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Char('\t') => "tab",
            Self::Char(_) | Self::Text(_) => "mark",
            Self::Dash => "dash",
            Self::Gap => "gap",
            Self::Script => "script",
            Self::Note => "note",
            Self::Bracket => "bracket",
            Self::Any => "any",
        }
    }

    /// Its characters, made safe to show: a file can name any text as its separator.
    pub(super) fn mark(&self) -> String {
        let shown = |c| text::visible(c).unwrap_or(char::REPLACEMENT_CHARACTER);
        self.to_string().chars().take(24).map(shown).collect()
    }
}

/// As `--separator` takes it.
impl fmt::Display for Separator {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Char(c) if *c != '\t' => c.fmt(f),
            Self::Text(text) => f.write_str(text),
            _ => f.write_str(self.kind()),
        }
    }
}

serde_as_string!(Separator, Separator::parse);

/// The first match of `find` that is meant as a separator, with the rest of a `=>` or a `::`.
fn typed(line: &str, find: impl Fn(&str) -> Option<Range<usize>>) -> Option<Range<usize>> {
    let mut from = 0;
    loop {
        let found = find(&line[from..])?;
        let (start, end) = (from + found.start, from + found.end);
        let (before, mark, after) = (&line[..start], &line[start..end], &line[end..]);
        let is_digit = |c: char| c.is_ascii_digit();
        let is_incidental = match mark.trim() {
            "," => after.starts_with(' ') && is_plural_ending(after.trim_start()),
            ":" if after.is_empty() => !line.starts_with(char::is_lowercase),
            ":" => {
                after.starts_with("//") || before.ends_with(is_digit) && after.starts_with(is_digit)
            }
            "|" => {
                let verb = after.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
                is_separable(before.rsplit(' ').next().unwrap_or_default(), verb)
            }
            // The plural of "das Messer, -" has no ending.
            "-" | "–" => {
                before.ends_with(", ")
                    && (after.is_empty() || after.trim_start().starts_with(['-', '–', '—']))
            }
            _ => false,
        };
        from = match bracket_end(&line[from..start], after) {
            Some(length) => end + length,
            None if is_incidental => end,
            None if matches!(mark, ":" | "=") => {
                let tail = after.trim_start_matches([':', '=', '>']);
                return Some(start..line.len() - tail.strip_prefix("- ").unwrap_or(tail).len());
            }
            None => return Some(start..end),
        };
    }
}

/// Where in `after` a bracket closes that is left open `before`.
fn bracket_end(before: &str, after: &str) -> Option<usize> {
    let last = before.chars().rev().find(|c| matches!(c, '(' | ')' | '[' | ']' | '（' | '）'))?;
    let close =
        [('(', ')'), ('[', ']'), ('（', '）')].into_iter().find(|(open, _)| *open == last)?.1;
    let near = &after[..after.floor_char_boundary(100)];
    near.find([last, close]).filter(|&at| near[at..].starts_with(close))
}

/// Whether `text` starts with an ending such as `-n`, `¨-e` or `-`.
fn is_plural_ending(text: &str) -> bool {
    let ending = text.trim_start_matches(['-', '–', '¨']);
    let rest = ending.trim_start_matches(char::is_lowercase);
    ending.len() < text.len()
        && ending.len() - rest.len() <= 5
        && !rest.starts_with(char::is_alphanumeric)
}

/// The first tab, gap, colon, equals sign or dash that cannot be part of a word.
fn first_sure_mark(line: &str) -> Option<Range<usize>> {
    line.char_indices().find_map(|(at, c)| {
        let rest = &line[at + c.len_utf8()..];
        let after = match c {
            '\t' => rest,
            ':' | '=' => rest.strip_prefix(' ')?,
            ' ' => {
                let mut marks = DASHES.iter().chain(&["=", " "]);
                marks.find_map(|mark| rest.strip_prefix(mark))?.strip_prefix(' ')?
            }
            _ => return None,
        };
        Some(at..line.len() - after.trim_start().len())
    })
}

fn dashes(line: &str) -> impl Iterator<Item = Range<usize>> {
    // 0xe2 opens each of those that are not ASCII.
    memchr::memchr3_iter(b'-', b'=', 0xe2, line.as_bytes()).filter_map(|at| {
        DASHES.iter().find(|dash| line[at..].starts_with(*dash)).map(|dash| at..at + dash.len())
    })
}

fn is_spaced(line: &str, dash: &Range<usize>) -> bool {
    line[..dash.start].ends_with(char::is_whitespace)
        && line[dash.end..].chars().next().is_none_or(char::is_whitespace)
}

/// A dash that lacks a space but cannot be a hyphen, as in "cat- a pet" and "cat—a pet".
fn tight_dash(line: &str) -> Option<Range<usize>> {
    dashes(line).find(|dash| {
        let (before, after) = (&line[..dash.start], &line[dash.end..]);
        let is_wide = match &line[dash.clone()] {
            "-" => {
                after.starts_with(' ')
                    || before.ends_with(' ') && !is_plural_ending(&line[dash.start..])
            }
            _ => !before.ends_with(char::is_numeric),
        };
        is_wide && !before.is_empty() && !before.ends_with(", ") && !after.is_empty()
    })
}

fn gap(line: &str) -> Option<Range<usize>> {
    let start = line.len() - line.trim_start().len();
    let start = start + line[start..].find("  ")?;
    let after = line[start..].trim_start();
    (!after.is_empty()).then(|| start..line.len() - after.len())
}

fn bracket_after_word(line: &str) -> Option<Range<usize>> {
    let open = line.find(['(', '[']).filter(|&open| has_letter(&line[..open]))?;
    let mut ends = line[open..].match_indices([')', ']']).map(|(at, _)| open + at + 1);
    let end = ends.find(|&end| !line[end..].trim_start().starts_with(['(', '[']))?;
    let clue = line[end..].strip_prefix(' ')?;
    let is_clue = clue.starts_with(char::is_alphabetic) && split_readings(clue, true).0 == clue;
    is_clue.then_some(end..end + 1)
}

fn label_after_word(line: &str) -> Option<Range<usize>> {
    let after_word = line.trim_start().split(' ').skip(1).take(8);
    let clue =
        after_word.skip_while(|it| !is_grammar_label(it)).find(|it| !is_grammar_label(it))?;
    let start = offset_in(line, clue);
    clue.starts_with(char::is_alphabetic).then(|| start - 1..start)
}

/// The first round bracket after which neither the word goes on nor another bracket opens.
fn bracket_before_clue(line: &str) -> Option<Range<usize>> {
    let opens = line.match_indices(['(', '（']).map(|(at, open)| at..at + open.len());
    opens.take(8).find(|open| {
        let (word, after) = (&line[..open.start], around_closing_bracket(&line[open.end..]));
        let goes_on = |c: char| c.is_alphanumeric() || matches!(c, '(' | '（');
        has_letter(word) && after.is_some_and(|(_, after)| !after.trim_start().starts_with(goes_on))
    })
}

/// What stands before and after the bracket that closes one which was opened in front of `text`.
pub(super) fn around_closing_bracket(text: &str) -> Option<(&str, &str)> {
    let mut depth = 1;
    let (at, close) = text.match_indices(['(', '（', ')', '）']).find(|(_, bracket)| {
        depth += if matches!(*bracket, "(" | "（") { 1 } else { -1 };
        depth == 0
    })?;
    Some((&text[..at], &text[at + close.len()..]))
}

/// The space before the first word in another script. Brackets, with their phonetics, are passed.
fn change_of_script(line: &str) -> Option<Range<usize>> {
    if line.is_ascii() {
        return None;
    }
    let (mut first, mut is_bracketed, mut is_slashed) = (None, false, false);
    let (at, _) = line.char_indices().take(200).find(|&(_, c)| {
        is_bracketed =
            matches!(c, '(' | '[' | '（') || is_bracketed && !matches!(c, ')' | ']' | '）');
        is_slashed ^= c == '/';
        let Some(script) = writing_system(c) else { return false };
        !(is_bracketed || is_slashed && script == Script::Greek)
            && *first.get_or_insert(script) != script
    })?;
    // A letter or two, as in "T恤", are no word of their own.
    let is_mark = |c: char| c.is_whitespace() || "-–—:=".contains(c) || is_slashed && c == '/';
    let word = line[..at].trim_end_matches(is_mark);
    // Dictionaries put the part of speech in front of the meaning.
    let is_part_of_speech = |last: &str| last.ends_with('.') && is_grammar_label(last);
    match word.rsplit_once(' ') {
        Some((word, last)) if is_part_of_speech(last) => Some(word.len()..word.len() + 1),
        _ => (word.len() < at || word.len() > 2).then_some(word.len()..at),
    }
}
