//! Brackets in a cell.

use crate::words::letters::has_letter;

/// Each kind, as it opens and closes, narrow and wide. People mix the widths in one pair.
const BRACKETS: [[[char; 2]; 2]; 3] =
    [[['(', '（'], [')', '）']], [['[', '【'], [']', '】']], [['{', '｛'], ['}', '｝']]];

/// What the brackets at the start of `text` hold, and the word after them.
pub(super) fn opening_note(text: &str) -> Option<(&str, &str)> {
    let [open, close] = BRACKETS.into_iter().find(|[open, _]| text.starts_with(open))?;
    let mut ends = text.match_indices(close).map(|(at, close)| (at, at + close.len()));
    let (at, end) = ends.find(|&(_, end)| depth(&text[..end]) == 0)?;
    let rest = text[end..].trim_start();
    has_letter(&outside_brackets(rest)).then_some((text[..at].strip_prefix(open)?.trim(), rest))
}

/// The word before the brackets at the end of `text`, and what they hold. A pronunciation between
/// slashes counts too, and keeps them.
pub(super) fn closing_note(text: &str) -> Option<(&str, &str)> {
    let (rest, note) = match BRACKETS.into_iter().find(|[_, close]| text.ends_with(close)) {
        Some([open, close]) => {
            let mut starts = text.rmatch_indices(open).map(|(at, _)| at);
            let at = starts.find(|&at| depth(&text[at..]) == 0)?;
            (&text[..at], text[at..].strip_prefix(open)?.strip_suffix(close)?)
        }
        None => text.split_at(text.strip_suffix('/')?.rfind(" /")?),
    };
    let is_formula = rest.len() == 1;
    (has_letter(rest) && !is_formula).then(|| (rest.trim_end_matches([' ', ',', ':']), note.trim()))
}

/// How `c` changes the number of open brackets.
#[inline]
pub(super) fn step(c: char) -> i32 {
    // Every letter of a long list comes here.
    if c.is_ascii_alphanumeric() || c == ' ' {
        return 0;
    }
    let count = |brackets: &[char; 2]| i32::from(brackets.contains(&c));
    BRACKETS.iter().map(|[open, close]| count(open) - count(close)).sum()
}

/// How many more brackets `text` opens than it closes.
pub(super) fn depth(text: &str) -> i32 {
    text.chars().map(step).sum()
}

/// `text` without brackets and what they hold.
pub(in crate::words) fn outside_brackets(text: &str) -> String {
    let mut open = 0;
    let is_outside = |&c: &char| {
        open += step(c);
        open == 0 && step(c) == 0
    };
    text.chars().filter(is_outside).collect()
}
