//! Finding result codes in text that mail programs have wrapped, quoted and marked up.

use crate::format::{CODE_MARKER, is_code_symbol};

/// What looks like a code.
pub(super) struct Candidate {
    pub(super) line: usize,
    pub(super) version: u32,
    /// All that could be part of it. The code itself knows where it ends.
    pub(super) symbols: Vec<u8>,
}

/// Each look-alike in `text`. One ends where the next begins, so the work is linear.
pub(super) fn candidates(text: &[u8]) -> Vec<Candidate> {
    let text = without_markup(text);
    let (mut found, mut line) = (Vec::new(), 1);
    for (at, &byte) in text.iter().enumerate() {
        line += usize::from(byte == b'\n');
        let Some((version, rest)) = after_marker(&text[at..]) else { continue };
        let own = (0..rest.len()).take_while(|&at| after_marker(&rest[at..]).is_none());
        let symbols = own.map(|at| rest[at]).filter(u8::is_ascii_alphanumeric);
        let symbols: Vec<_> = symbols.take_while(|&byte| is_code_symbol(byte)).collect();
        // "It starts with GW1- and is long" is only talk of codes.
        let is_joined = rest.first().copied().is_some_and(is_code_symbol);
        if symbols.len() >= if is_joined { 2 } else { 16 } {
            found.push(Candidate { line, version, symbols });
        }
    }
    found
}

/// The version, and what follows its hyphen. A line may break even inside the marker.
fn after_marker(text: &[u8]) -> Option<(u32, &[u8])> {
    CODE_MARKER.as_bytes().first().filter(|first| text.first() == Some(first))?;
    let signs =
        text.iter().enumerate().filter(|(_, byte)| byte.is_ascii_alphanumeric() || **byte == b'-');
    let mut marker = String::new();
    for (at, &byte) in signs.take(CODE_MARKER.len() + 4) {
        if byte == b'-' {
            return Some((marker.strip_prefix(CODE_MARKER)?.parse().ok()?, &text[at + 1..]));
        }
        marker.push(byte.into());
    }
    None
}

/// `text` without the letters and digits of tags and escapes, and on the same lines.
fn without_markup(text: &[u8]) -> Vec<u8> {
    // Without its zeros, the ASCII in UTF-16 is ASCII.
    let mut text: Vec<_> = text.iter().copied().filter(|&byte| byte != 0).collect();
    for at in 0..text.len() {
        // A word processor's hyphens and dashes.
        if let [0xe2, 0x80, last @ 0x90..=0x95, ..] = &mut text[at..] {
            *last = b'-';
        }
    }
    for at in 0..text.len() {
        let length = match text[at..] {
            [b'<', ref rest @ ..] => tag_length(rest),
            [b'&', ref rest @ ..] => entity_length(rest),
            // Quoted-printable, addresses and JSON.
            [b'=' | b'%', b'0'..=b'9' | b'A'..=b'F', b'0'..=b'9' | b'A'..=b'F', ..] => 2,
            [b'\\', b'n' | b'r', ..] => 1,
            _ => 0,
        };
        text[at + 1..][..length]
            .iter_mut()
            .filter(|byte| **byte != b'\n')
            .for_each(|byte| *byte = b' ');
    }
    text
}

/// What stands in angle brackets is a tag, unless a code starts there.
fn tag_length(text: &[u8]) -> usize {
    let end = text.iter().position(|byte| b"<>".contains(byte)).filter(|&end| text[end] == b'>');
    end.filter(|&end| (0..end).all(|at| after_marker(&text[at..]).is_none())).unwrap_or(0)
}

fn entity_length(text: &[u8]) -> usize {
    let is_inside = |byte: &&u8| byte.is_ascii_alphanumeric() || b"#=\r\n".contains(byte);
    let length = text.iter().take_while(is_inside).count();
    if text.get(length) == Some(&b';') { length } else { 0 }
}
