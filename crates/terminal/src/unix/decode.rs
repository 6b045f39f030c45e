//! From a terminal's bytes to keys.
//!
//! console, crossterm and termina all take an arrow key that arrives in two parts for Esc.

use std::time::Duration;

use gamekit::LONGEST_LINE;

use crate::key::Key;

const ESCAPE: u8 = 0x1b;
const END_OF_PASTE: &[u8] = b"\x1b[201~";

/// How long to wait before an escape is taken to be the Esc key.
const ESCAPE_LAG: Duration = Duration::from_millis(75);
/// How long to wait for a byte that is sure to come.
const LONGEST_LAG: Duration = Duration::from_secs(1);

/// Decodes the key that starts with `first`, taking from `next` no byte of the key after it.
pub(super) fn decode(first: u8, mut next: impl FnMut(Duration) -> Option<u8>) -> Key {
    let introducer = match first {
        ESCAPE => std::iter::from_fn(|| next(ESCAPE_LAG)).find(|&byte| byte != ESCAPE),
        _ => None,
    };
    let rest = std::iter::from_fn(|| next(LONGEST_LAG));
    match (first, introducer) {
        (b'\r' | b'\n', _) => Key::Enter,
        (0x7f | 0x08, _) => Key::Backspace,
        (ESCAPE, None) => Key::Escape,
        (ESCAPE, Some(b'[' | b'O')) => special(rest),
        (ESCAPE, Some(with_alt)) => {
            character(with_alt, rest);
            Key::Other
        }
        _ => Key::Char(character(first, rest)),
    }
}

fn character(first: u8, rest: impl Iterator<Item = u8>) -> char {
    let length = if (0xc2..=0xf4).contains(&first) { first.leading_ones() as usize } else { 1 };
    let bytes: Vec<u8> = [first].into_iter().chain(rest).take(length).collect();
    String::from_utf8_lossy(&bytes).chars().next().unwrap_or(char::REPLACEMENT_CHARACTER)
}

fn special(mut rest: impl Iterator<Item = u8>) -> Key {
    let mut sequence = Vec::new();
    for byte in rest.by_ref() {
        sequence.push(byte);
        // The Linux console sends F1 as ESC [ [ A.
        if byte >= b'@' && sequence != b"[" || byte == b'$' {
            break;
        }
    }
    match sequence.as_slice() {
        b"A" | b"Z" => Key::Up,
        b"B" => Key::Down,
        b"C" => Key::Right,
        b"D" => Key::Left,
        b"H" | b"1~" | b"7~" => Key::Home,
        b"F" | b"4~" | b"8~" => Key::End,
        b"5~" => Key::PageUp,
        b"6~" => Key::PageDown,
        b"200~" => pasted(rest),
        _ => Key::Other,
    }
}

/// Keeps no more than is needed to see that it is too long for an answer.
fn pasted(rest: impl Iterator<Item = u8>) -> Key {
    let mut text = Vec::new();
    for byte in rest {
        text.push(byte);
        if text.ends_with(END_OF_PASTE) {
            text.truncate(text.len() - END_OF_PASTE.len());
            break;
        }
        if text.len() > 2 * LONGEST_LINE {
            text.remove(text.len() - END_OF_PASTE.len());
        }
    }
    Key::Paste(String::from_utf8_lossy(&text).into())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn keys(bytes: &[u8]) -> Vec<Key> {
        let mut bytes = bytes.iter().copied();
        std::iter::from_fn(|| Some(decode(bytes.next()?, |_| bytes.next()))).collect()
    }

    #[test]
    fn no_part_of_a_special_key_becomes_a_letter() {
        for special in ["\x1bOP", "\x1b[15~", "\x1b[1;5C", "\x1b[[A", "\x1bx", "\x1bé"] {
            assert_eq!(keys(format!("{special}e").as_bytes()), [Key::Other, Key::Char('e')]);
        }
        assert_eq!(
            keys(b"\x1b[A\x1bOB\x1b\x1b[D\x1b[4~\x1b"),
            [Key::Up, Key::Down, Key::Left, Key::End, Key::Escape]
        );
    }

    #[test]
    fn letters_of_any_length_arrive_whole_and_other_bytes_are_marked() {
        assert_eq!(keys("é語🙂".as_bytes()), ['é', '語', '🙂'].map(Key::Char));
        assert_eq!(keys(b"\xffa"), ['\u{fffd}', 'a'].map(Key::Char));
    }

    #[test]
    fn a_paste_is_one_key_of_bounded_length() {
        let paste = |text: &str| keys(format!("\x1b[200~{text}\x1b[201~e").as_bytes());
        assert_eq!(paste("a\r\x1b[Bé"), [Key::Paste("a\r\x1b[Bé".into()), Key::Char('e')]);
        assert!(matches!(
            &paste(&"x".repeat(100_000))[..],
            [Key::Paste(text), Key::Char('e')] if (LONGEST_LINE + 1..10_000).contains(&text.len())
        ));
    }
}
