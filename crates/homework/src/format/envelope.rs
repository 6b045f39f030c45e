//! Text, packed so that damage shows and its end can be found: a CRC-32 of all that follows, that
//! part's length in three bytes, the text deflated, and a last byte of 1.

use std::io::Read;

use data_encoding::Encoding;
use flate2::Compression;
use flate2::bufread::{DeflateDecoder, DeflateEncoder};

const HEAD: usize = 7;
/// It keeps a link from ending in `-` or `_`, which mail programs take for punctuation.
const LAST: u8 = 1;
/// So many bytes make whole symbols in base 32 and in base 64. No envelope is shorter.
const BLOCK: usize = 15;

/// Why a link or a code cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DecodeError {
    /// Its end is missing.
    CutShort,
    /// A part of it is missing or changed.
    Altered,
    /// It holds more than the limits allow.
    TooLarge,
    /// A later release made it.
    LaterVersion,
}

pub(super) fn seal(text: &str, encoding: &Encoding) -> String {
    let mut rest = Vec::new();
    // Reading from memory cannot fail.
    let _ = DeflateEncoder::new(text.as_bytes(), Compression::best()).read_to_end(&mut rest);
    rest.resize(rest.len().max(BLOCK - HEAD), 0);
    rest.push(LAST);
    let [_, length @ ..] = (rest.len() as u32).to_be_bytes();
    encoding.encode(&[&crc32fast::hash(&rest).to_be_bytes()[..], &length, &rest].concat())
}

/// The text in the envelope with which `symbols` begin, and how many of them that envelope has.
/// What is unpacked is charged to `budget`.
pub(super) fn open(
    symbols: &[u8],
    encoding: &Encoding,
    most_bytes: usize,
    budget: &mut usize,
) -> Result<(String, usize), DecodeError> {
    let first = |bytes: usize| {
        let symbols = symbols.get(..encoding.encode_len(bytes)).ok_or(DecodeError::CutShort)?;
        encoding.decode(symbols).map_err(|_| DecodeError::Altered)
    };
    let head = first(BLOCK)?;
    let checksum = u32::from_be_bytes([head[0], head[1], head[2], head[3]]);
    let length = HEAD + u32::from_be_bytes([0, head[4], head[5], head[6]]) as usize;
    let rest = &first(length)?[HEAD..];
    if crc32fast::hash(rest) != checksum {
        return Err(DecodeError::Altered);
    }
    let (text, is_whole) = inflate(rest, most_bytes + 1);
    *budget = budget.saturating_sub(text.len());
    if text.len() > most_bytes {
        return Err(DecodeError::TooLarge);
    }
    let text = String::from_utf8(text).ok().filter(|_| is_whole).ok_or(DecodeError::Altered)?;
    Ok((text, encoding.encode_len(length)))
}

/// As much as can be read of the start of a damaged envelope's text.
pub(super) fn peek(symbols: &[u8], encoding: &Encoding, most_bytes: usize) -> String {
    let whole = symbols.len() - symbols.len() % encoding.encode_len(BLOCK);
    let bytes = encoding.decode(&symbols[..whole]).unwrap_or_default();
    String::from_utf8_lossy(&inflate(bytes.get(HEAD..).unwrap_or_default(), most_bytes).0).into()
}

fn inflate(packed: &[u8], most_bytes: usize) -> (Vec<u8>, bool) {
    let mut text = Vec::new();
    let read = DeflateDecoder::new(packed).take(most_bytes as u64).read_to_end(&mut text);
    (text, read.is_ok())
}

#[cfg(test)]
mod tests {
    use data_encoding::{BASE32_NOPAD, BASE64URL_NOPAD};

    use super::*;

    #[test]
    fn any_text_comes_back_whatever_follows_and_ends_in_a_letter() {
        for encoding in [BASE32_NOPAD, BASE64URL_NOPAD] {
            for size in 0..40 {
                let text: String = ('α'..).take(size).collect();
                let sealed = seal(&text, &encoding);
                assert!(sealed.ends_with(char::is_alphabetic));
                let followed = format!("{sealed}THANKS");
                assert_eq!(
                    open(followed.as_bytes(), &encoding, 99, &mut 0),
                    Ok((text, sealed.len()))
                );
            }
        }
    }

    #[test]
    fn the_shortest_envelope_is_one_block_and_its_last_byte() {
        assert_eq!(seal("", &BASE32_NOPAD).len(), BASE32_NOPAD.encode_len(BLOCK + 1));
    }

    #[test]
    fn every_cut_and_every_changed_symbol_is_noticed() {
        let sealed = seal("el gato\tla casa", &BASE32_NOPAD).into_bytes();
        for at in 0..sealed.len() {
            assert_eq!(open(&sealed[..at], &BASE32_NOPAD, 99, &mut 0), Err(DecodeError::CutShort));
            for symbol in (b'A'..=b'Z').chain(b'2'..=b'7').filter(|&other| other != sealed[at]) {
                let mut altered = sealed.clone();
                altered[at] = symbol;
                assert!(open(&altered, &BASE32_NOPAD, 99, &mut 0).is_err());
            }
        }
    }

    #[test]
    fn only_so_much_is_unpacked() {
        let sealed = seal(&"a".repeat(5000), &BASE32_NOPAD);
        assert!(open(sealed.as_bytes(), &BASE32_NOPAD, 5000, &mut 0).is_ok());
        assert_eq!(
            open(sealed.as_bytes(), &BASE32_NOPAD, 4999, &mut 0),
            Err(DecodeError::TooLarge)
        );
    }
}
