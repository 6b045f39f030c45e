//! Users' text, made safe to show.

/// `text` trimmed, with single spaces, and without colour codes or invisible characters.
pub fn clean(text: &str) -> String {
    // The stripper would drop a tab, so tabs become spaces first.
    let stripped = text
        .contains('\x1b')
        .then(|| strip_ansi_escapes::strip_str(text.replace(char::is_whitespace, " ")));
    let mut shown = String::with_capacity(text.len());
    for c in stripped.as_deref().unwrap_or(text).chars().filter_map(visible) {
        if c != ' ' || !(shown.is_empty() || shown.ends_with(' ')) {
            shown.push(c);
        }
    }
    shown.truncate(shown.trim_ascii_end().len());
    shown
}

/// `json` with `\u` escapes for those of its characters beyond ASCII that `needs_one`.
pub fn escape_json(json: &str, needs_one: impl Fn(char) -> bool) -> String {
    let mut escaped = String::with_capacity(json.len());
    for c in json.chars() {
        if c.is_ascii() && c != '\x7f' || !needs_one(c) {
            escaped.push(c);
        } else {
            escaped.extend(c.encode_utf16(&mut [0; 2]).iter().map(|unit| format!("\\u{unit:04x}")));
        }
    }
    escaped
}

/// What may be shown for `c`: itself, a plain space, or nothing.
pub fn visible(c: char) -> Option<char> {
    match c {
        _ if c.is_whitespace() => Some(' '),
        _ if c.is_control() => None,
        // Direction marks and overrides could reorder the rest of the screen.
        '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' => None,
        '\u{2066}'..='\u{2069}' => None,
        // Soft hyphens, zero-width spaces and byte-order marks come along with pasted text.
        '\u{ad}' | '\u{200b}' | '\u{2060}' | '\u{feff}' => None,
        _ => Some(c),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escape_codes_do_not_survive() {
        assert_eq!(clean("\u{feff} ice\u{a0}\t cream\x07 "), "ice cream");
        assert_eq!(clean("\x1b[32mtree\x1b[0m\tfern\u{202e}"), "tree fern");
    }
}
