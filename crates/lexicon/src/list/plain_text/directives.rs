//! The `#name:value` lines that open a file: Anki's, our own `# lang:`, and Excel's `sep=`.

use super::split::filled_lines;
use crate::list::row::JUDGED_BYTES;
use crate::list::separator::Separator;
use crate::strings::{is_among, offset_in};

/// The text of a comment. A `#` alone in its field is none: it heads a column of numbers.
pub(super) fn comment(line: &str) -> Option<&str> {
    let line = line.trim_ascii_start();
    let hashed = || line.strip_prefix('#').filter(|rest| !rest.starts_with([',', ';', '\t', '|']));
    // A Markdown fence comes with pasted text.
    hashed().or(line.strip_prefix("// ")).or(line.starts_with("```").then_some(""))
}

/// Whether a line is only punctuation, as far as its start tells.
pub(super) fn is_rule(line: &str) -> bool {
    !line.trim_ascii_start().chars().take(JUDGED_BYTES).any(char::is_alphanumeric)
}

/// Whether a line is neither a comment nor a rule.
pub(super) fn is_content(line: &&str) -> bool {
    comment(line).is_none() && !is_rule(line)
}

/// The length of a comment between lines of three quotes, at the top of `text`.
pub(super) fn preamble(text: &str) -> usize {
    let inner = text.trim_start().strip_prefix("\"\"\"").filter(|it| it.starts_with(['\n', '\r']));
    let rest = inner.and_then(|inner| inner.split_once("\n\"\"\""));
    rest.map_or(0, |(_, rest)| text.len() - rest.len())
}

/// `text` from its first line that is no comment, and without a fence at its end.
pub(in crate::list) fn uncommented(text: &str) -> &str {
    let first = filled_lines(text).take(100).find(|line| comment(line).is_none());
    let start = first.map_or(0, |line| offset_in(text, line));
    text[start..].trim_end().trim_end_matches("```")
}

/// The name, in lower case, and the value. A spreadsheet may have quoted or padded the line.
pub(super) fn directive(line: &str) -> Option<(String, &str)> {
    let line = line.trim_start().trim_start_matches('"');
    let (name, value) = match line.strip_prefix("sep=") {
        Some(value) => ("sep", value),
        None => line.strip_prefix('#')?.split_once(':')?,
    };
    let name = name.trim().get(..name.trim().len().min(20))?.to_lowercase();
    let is_known = is_among(&name, "sep separator html lang language columns deck notetype tags");
    let bare = value.trim_end_matches([',', ';', '\t', '"', ' ']).trim_start_matches(' ');
    let value = if bare.is_empty() { value.get(..1).unwrap_or_default() } else { bare };
    (is_known || name.ends_with(" column")).then_some((name, value))
}

#[derive(Debug, Default)]
pub(super) struct Directives<'a> {
    pub(super) is_anki: bool,
    pub(super) separator: Option<Separator>,
    pub(super) html: bool,
    /// The names of the columns, not yet split.
    pub(super) columns: Option<&'a str>,
    /// Columns from 0 that hold a note's id, type, deck or tags.
    pub(super) hidden: Vec<usize>,
    pub(super) deck_column: Option<usize>,
    /// Empty if none is named.
    pub(super) language: &'a str,
    /// The length of the text up to the end of the last of them.
    pub(super) length: usize,
}

impl<'a> Directives<'a> {
    pub(super) fn read(text: &'a str) -> Self {
        let (mut found, mut html) = (Self::default(), None);
        for line in filled_lines(text).take(100) {
            let Some((name, value)) = directive(line) else {
                if is_content(&line) {
                    break;
                }
                continue;
            };
            found.length = offset_in(text, line) + line.len();
            let column = value.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
            match name.as_str() {
                "sep" | "separator" => found.separator = Separator::parse(value).ok(),
                "html" => html = Some(value.eq_ignore_ascii_case("true")),
                "lang" | "language" => found.language = value,
                "columns" if found.separator.is_some() || html.is_some() => {
                    found.columns = Some(value)
                }
                "deck column" => found.deck_column = column,
                _ => {}
            }
            found.hidden.extend(column.filter(|_| name.ends_with(" column")));
        }
        // A spreadsheet that saves Anki's columns again may use another separator than they name.
        let has_columns = !found.hidden.is_empty();
        found.separator.take_if(|named| has_columns && named.find(&text[found.length..]).is_none());
        // Older versions of Anki write no directives, but their markup gives them away.
        let start = &text[..text.floor_char_boundary(1 << 16)];
        let has = |signs: &[&str]| signs.iter().any(|sign| start.contains(sign));
        let has_markup = has(&["&nbsp;", "</div>", "</b>", "</i>", "</span>", "<img src="]);
        let is_marked = has(&["[sound:", "{{c1::"]);
        found.html = html.unwrap_or(is_marked || has_markup && start.contains('\t'));
        found.is_anki = html.is_some() || has_columns || found.columns.is_some();
        if has(&["{{c1::"]) && (start.contains('\t') || !start.contains(';')) {
            found.separator.get_or_insert(Separator::TAB);
        }
        found
    }
}
