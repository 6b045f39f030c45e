//! What Anki adds to a text export: directives at the top, and HTML and sound tags in the fields.

use std::borrow::Cow;

use quick_xml::escape::unescape;

use super::separator::Separator;
use crate::Language;

/// The `#name:value` lines that open a file. Excel's `sep=` and our `# lang:` are read too.
#[derive(Debug, Default)]
pub(super) struct Directives {
    pub(super) is_anki: bool,
    pub(super) separator: Option<Separator>,
    pub(super) html: bool,
    /// Columns from 0 that hold a note's id, type, deck or tags.
    pub(super) hidden: Vec<usize>,
    pub(super) language: Option<Language>,
}

impl Directives {
    pub(super) fn read(text: &str) -> Self {
        let mut found = Self::default();
        let mut html = None;
        let opening = text
            .lines()
            .map(str::trim_start)
            .take_while(|line| line.is_empty() || line.starts_with('#'));
        for (name, value) in
            opening.take(100).filter_map(|line| line.strip_prefix('#')?.split_once(':'))
        {
            match name.trim().to_lowercase().as_str() {
                "separator" => found.separator = Separator::parse(value.trim_matches(' ')).ok(),
                "html" => html = Some(value.trim() == "true"),
                "guid column" | "notetype column" | "deck column" | "tags column" => {
                    found
                        .hidden
                        .extend(value.trim().parse::<usize>().ok().and_then(|n| n.checked_sub(1)));
                }
                "lang" | "language" => found.language = Language::parse(value).ok(),
                _ => {}
            }
        }
        // Older versions of Anki write no directives, but their markup gives them away.
        let start = &text[..text.floor_char_boundary(1 << 16)];
        let signs = ["[sound:", "&nbsp;", "</div>", "</b>", "</i>", "</span>", "<img src="];
        found.html = html.unwrap_or_else(|| {
            start.contains('\t') && signs.iter().any(|sign| start.contains(sign))
        });
        found.is_anki = html.is_some() || !found.hidden.is_empty();
        found
    }
}

/// A field without its markup. Outside HTML, only `<br>` and sound tags are markup.
pub(super) fn plain_text(field: Cow<str>, html: bool) -> Cow<str> {
    if !field.bytes().any(|byte| matches!(byte, b'<' | b'[' | b'&')) {
        return field;
    }
    let mut text = String::new();
    let mut rest = &*field;
    while let Some(at) = rest.find(['<', '[']) {
        let (length, replacement) = markup(&rest[at..], html).unwrap_or((1, &rest[at..=at]));
        text.extend([&rest[..at], replacement]);
        rest = &rest[at + length..];
    }
    text.push_str(rest);
    Cow::Owned(if html { decode_entities(&text) } else { text })
}

/// Each entity by itself, since HTML allows an ampersand that starts none.
fn decode_entities(text: &str) -> String {
    let decode = |part| {
        let part: &str = part;
        let (before, entity) = part.split_at(part.rfind('&').unwrap_or(part.len()));
        [before.into(), unescape(entity).unwrap_or(entity.into())]
    };
    text.split_inclusive(';').flat_map(decode).collect()
}

/// The length of the markup that starts `text`, and what stands in its place.
fn markup(text: &str, html: bool) -> Option<(usize, &'static str)> {
    // Stopping at the next opening bracket keeps a field of nothing but brackets quick.
    let through = |open: char, close: char| {
        text[1..]
            .find([open, close])
            .filter(|&at| text[1 + at..].starts_with(close))
            .map(|at| at + 2)
    };
    if text.starts_with("[sound:") {
        return Some((through('[', ']')?, " "));
    }
    let tag = text.strip_prefix('<')?.trim_start_matches('/');
    let length = through('<', '>')?;
    let name: String = tag.chars().take_while(char::is_ascii_alphanumeric).collect();
    match name.to_lowercase().as_str() {
        "br" => Some((length, " ")),
        _ if !html || !tag.starts_with(|c: char| c.is_ascii_alphabetic() || c == '!') => None,
        "style" | "script" | "rt" if !text.starts_with("</") => {
            Some((length + text[length..].find('<').unwrap_or(0), ""))
        }
        "div" | "p" | "li" | "hr" | "tr" | "td" => Some((length, " ")),
        _ => Some((length, "")),
    }
}
