//! Whether the clues of a text stand beside their words or below them.

use super::directives::{comment, is_rule};
use super::split::filled_lines;
use crate::list::columns::headings::{decorated, is_unit};
use crate::list::separator::Separator;
use crate::words::writing_system;

/// A word with more lines than these below it is a heading.
const LONGEST_GROUP: usize = 6;
/// So much of a text is searched for groups of lines.
const GROUPED_BYTES: usize = 8 << 10;

/// Which lines go on with the line above them.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Continuation {
    /// Those that are indented under a number or a bullet.
    Items,
    /// All that are indented.
    Hanging,
    /// All up to the next that ends in a colon.
    Labelled,
    /// All up to the next empty line.
    Grouped,
    /// Every other one.
    Alternate,
}

impl Continuation {
    /// That of a `text` with these `top` lines, and those of them that open an entry.
    pub(super) fn of<'a>(text: &'a str, top: Vec<&'a str>) -> (Self, Vec<&'a str>) {
        let start = &text[..text.floor_char_boundary(GROUPED_BYTES)];
        let is_member = |line: &&str| comment(line).is_none() && !is_heading(line);
        let parts = start.split("\n\n").flat_map(|part| part.split("\r\n\r\n"));
        let groups = parts.map(|part| Vec::from_iter(filled_lines(part).filter(is_member)));
        let groups: Vec<_> = groups.filter(|group| !group.is_empty()).collect();
        (hanging(&top).map(|heads| (Self::Hanging, heads)))
            .or_else(|| Some((Self::Labelled, labelled(&top)?)))
            .or_else(|| Some((Self::Grouped, grouped(&groups)?)))
            .or_else(|| Some((Self::Alternate, alternate(&groups)?)))
            .unwrap_or((Self::Items, top))
    }

    /// Whether `line` goes on with an entry that opens with `first`, and has so many `lines` yet.
    pub(super) fn joins(self, first: &str, line: &str, lines: u32) -> bool {
        let indent =
            |line: &str| line.bytes().take(100).take_while(u8::is_ascii_whitespace).count();
        match self {
            Self::Items | Self::Hanging => indent(line) > indent(first),
            Self::Labelled => is_label(first) && !is_label(line) && !is_rule(line),
            Self::Grouped => !is_heading(first),
            Self::Alternate => lines == 1 && !is_heading(first),
        }
    }
}

/// Whether a line is a heading by its own look, whatever the others are like.
pub(super) fn is_heading(line: &str) -> bool {
    line.ends_with(':') || decorated(line.trim()).is_some() || is_unit(line)
}

/// Whether headings are words to learn, given each with the line below it. The name of a section
/// would have a capital, or an entry below it.
pub(super) fn are_defined<'a>(headings: impl Iterator<Item = [&'a str; 2]> + Clone) -> bool {
    let is_defined = |[word, below]: &[&str; 2]| {
        word.starts_with(char::is_lowercase) && explains(below, word, 1) && !has_separator(below)
    };
    let all = headings.clone().count();
    all > 2 && headings.filter(is_defined).count() * 3 >= all * 2
}

fn is_label(line: &str) -> bool {
    line.trim_end().ends_with(':')
}

// Each of these gives the lines that open an entry, if the text is laid out in its way.

/// Most lines at the margin have a sentence indented below them, as in a dictionary.
fn hanging<'a>(top: &[&'a str]) -> Option<Vec<&'a str>> {
    let is_indented = |line: &str| line.starts_with(' ');
    let heads: Vec<_> = top.iter().copied().filter(|line| !is_indented(line)).collect();
    let is_explained = |pair: &&[&str]| {
        let is_head = !is_indented(pair[0]) && !is_heading(pair[0]);
        is_head && is_indented(pair[1]) && pair[1].ends_with('.')
    };
    let explained = top.windows(2).filter(is_explained).count();
    (heads.len() > 2 && explained * 3 >= heads.len() * 2).then_some(heads)
}

/// Words end in colons, with their meanings below them.
fn labelled<'a>(top: &[&'a str]) -> Option<Vec<&'a str>> {
    let pairs = top.array_windows().copied().filter(|[line, _]| is_label(line));
    let heads: Vec<_> = pairs.clone().map(|[line, _]| line).collect();
    (top.len() <= heads.len() * LONGEST_GROUP && are_defined(pairs)).then_some(heads)
}

/// Most groups are a word, and below it what is said about it.
fn grouped<'a>(groups: &[Vec<&'a str>]) -> Option<Vec<&'a str>> {
    let is_entry = |group: &&Vec<&str>| match group[..] {
        [word, clue] => explains(clue, word, 1),
        [word, clue, ..] => {
            let may_be_title = word.starts_with(char::is_uppercase) || group.len() > LONGEST_GROUP;
            !may_be_title && explains(clue, word, 1) && !has_separator(clue)
        }
        _ => false,
    };
    (groups.len() > 2 && groups.iter().filter(is_entry).count() * 3 >= groups.len() * 2)
        .then(|| groups.iter().map(|group| group[0]).collect())
}

/// Nearly every other line explains the one above it, which would not happen by chance.
fn alternate<'a>(groups: &[Vec<&'a str>]) -> Option<Vec<&'a str>> {
    let pairs: Vec<_> = groups.iter().flat_map(|group| group.as_chunks::<2>().0).collect();
    let is_entry = |[word, clue]: &&&[&str; 2]| explains(clue, word, 0) && !has_separator(word);
    (pairs.len() > 4 && pairs.iter().filter(is_entry).count() * 10 >= pairs.len() * 9)
        .then(|| pairs.iter().map(|[word, _]| *word).collect())
}

/// Whether `clue` is in a script that `word` lacks, or has more words by over a `margin`.
pub(in crate::list) fn explains(clue: &str, word: &str, margin: usize) -> bool {
    let systems = |text: &str| Vec::from_iter(text.chars().take(50).filter_map(writing_system));
    let size = |text: &str| text.split_whitespace().count();
    let own = systems(word);
    size(clue) > size(word) + margin || systems(clue).iter().any(|system| !own.contains(system))
}

fn has_separator(line: &str) -> bool {
    let line = line.trim_start();
    let is_spaced = |separator: Separator| separator.find(line).is_some_and(|gap| !gap.is_empty());
    let is_tight = |(at, _): (usize, _)| line[at + 1..].starts_with(char::is_alphabetic);
    let mut marks = line.match_indices([',', ';', '|', '=', ':']);
    is_spaced(Separator::Any) || is_spaced(Separator::Script) || marks.any(is_tight)
}
