//! The bytes of one key. `console` reads F1 as the letter P, which here would cost a life.

use console::Key;

const ESCAPE: u8 = 0x1b;

/// Decodes the key that starts with `first`, taking from `next` no byte of the key after it.
pub(super) fn decode(first: u8, mut next: impl FnMut() -> Option<u8>) -> Key {
    match first {
        b'\r' | b'\n' => Key::Enter,
        0x7f | 0x08 => Key::Backspace,
        ESCAPE => escaped(&mut next),
        _ => {
            let length = match first {
                0xc2..=0xf4 => first.leading_ones() as usize,
                _ => 1,
            };
            let bytes: Vec<u8> =
                [first].into_iter().chain(std::iter::from_fn(next)).take(length).collect();
            String::from_utf8_lossy(&bytes).chars().next().map_or(Key::Unknown, Key::Char)
        }
    }
}

fn escaped(next: &mut impl FnMut() -> Option<u8>) -> Key {
    match std::iter::from_fn(&mut *next).find(|&byte| byte != ESCAPE) {
        None => return Key::Escape,
        Some(b'[' | b'O') => {}
        // Alt with another key.
        Some(_) => return Key::Unknown,
    }
    let mut sequence = Vec::new();
    while let Some(byte) = next() {
        sequence.push(byte);
        // The Linux console sends F1 as ESC [ [ A.
        if byte >= b'@' && sequence != b"[" || byte == b'$' {
            break;
        }
    }
    match sequence.as_slice() {
        b"A" => Key::ArrowUp,
        b"B" => Key::ArrowDown,
        b"5~" => Key::PageUp,
        b"6~" => Key::PageDown,
        _ => Key::Unknown,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn keys(bytes: &[u8]) -> Vec<Key> {
        let mut bytes = bytes.iter().copied();
        std::iter::from_fn(|| Some(decode(bytes.next()?, || bytes.next()))).collect()
    }

    #[test]
    fn no_part_of_a_special_key_becomes_a_letter() {
        for special in ["\x1bOP", "\x1b[15~", "\x1b[1;5C", "\x1b[[A", "\x1bx", "\x1b\x1b[D"] {
            assert_eq!(keys(format!("{special}e").as_bytes()), [Key::Unknown, Key::Char('e')]);
        }
        assert_eq!(keys(b"\x1b[A\x1bOB\x1b"), [Key::ArrowUp, Key::ArrowDown, Key::Escape]);
    }

    #[test]
    fn letters_of_any_length_arrive_whole_and_other_bytes_are_marked() {
        assert_eq!(keys("é語🙂".as_bytes()), ['é', '語', '🙂'].map(Key::Char));
        assert_eq!(keys(b"\xffa"), ['\u{fffd}', 'a'].map(Key::Char));
    }
}
