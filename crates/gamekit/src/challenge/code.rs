//! A challenge as a run of characters. `docs/games.md` has the format.

use std::fmt;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine as _};
use text::t;

use crate::{Dice, fingerprint};

/// How every code starts. The digit is the format's version.
const PREFIX: &str = "GWC1-";
/// A checksum and a length. So many bytes are a whole number of characters.
const HEAD: usize = 6;
/// It keeps a link from ending in `-` or `_`, which chat programs take for punctuation.
const LAST: u8 = 1;

/// Why a challenge cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Damage {
    NoCode,
    LaterVersion,
    CutShort,
    Altered,
}

impl fmt::Display for Damage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::NoCode => t!(challenge_no_code),
            Self::LaterVersion => t!(challenge_later_version),
            Self::CutShort => t!(challenge_cut_short),
            Self::Altered => t!(challenge_altered),
        })
    }
}

pub(super) fn seal(text: &str) -> String {
    let text = &text[..text.floor_char_boundary(usize::from(u16::MAX))];
    let (checksum, length) = (fingerprint(text) as u32, text.len() as u16);
    let body = scrambled(text.as_bytes(), checksum);
    let bytes = [&checksum.to_be_bytes()[..], &length.to_be_bytes(), &body, &[LAST]].concat();
    PREFIX.to_owned() + &BASE64_URL_SAFE_NO_PAD.encode(bytes)
}

/// The text of the first code in `link`, which may have been wrapped or quoted.
pub(super) fn open(link: &str) -> Result<String, Damage> {
    let Some((_, after)) = link.split_once(PREFIX) else {
        return Err(match link.split_once("GWC").map(|(_, after)| after.as_bytes()) {
            Some([b'2'..=b'9', ..]) => Damage::LaterVersion,
            Some(_) => Damage::CutShort,
            None => Damage::NoCode,
        });
    };
    let symbols: Vec<_> = after.bytes().filter(|it| !b" \t\r\n>".contains(it)).collect();
    let first = |bytes: usize| {
        let symbols = symbols.get(..(bytes * 4).div_ceil(3)).ok_or(Damage::CutShort)?;
        BASE64_URL_SAFE_NO_PAD.decode(symbols).map_err(|_| Damage::Altered)
    };
    let head = first(HEAD)?;
    let checksum = u32::from_be_bytes([head[0], head[1], head[2], head[3]]);
    let end = HEAD + usize::from(u16::from_be_bytes([head[4], head[5]]));
    let whole = first(end + 1)?;
    let text = String::from_utf8(scrambled(&whole[HEAD..end], checksum)).ok();
    text.filter(|text| fingerprint(text) as u32 == checksum && whole[end] == LAST)
        .ok_or(Damage::Altered)
}

/// It hides the secret from a glance, and from nothing more. Twice gives the bytes back.
fn scrambled(bytes: &[u8], checksum: u32) -> Vec<u8> {
    let mut dice = Dice::seeded(checksum.into());
    bytes.iter().map(|byte| byte ^ dice.index(256) as u8).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_text_comes_back_whatever_is_around_it_and_the_code_ends_in_a_letter() {
        for size in 0..20 {
            let text = String::from_iter(('α'..).take(size)) + &"a"[..size % 2];
            let code = seal(&text);
            assert!(code.ends_with(char::is_alphabetic), "{code}");
            let (start, end) = code.split_at(9);
            assert_eq!(open(&format!("Look: https://a.example/#{start}\n> {end}. Bye")), Ok(text));
        }
    }

    #[test]
    fn every_cut_and_every_changed_character_is_noticed() {
        let code = seal("hangman\nAda\n\nsfern");
        for at in "GWC".len()..code.len() {
            assert_eq!(open(&code[..at]), Err(Damage::CutShort), "{at}");
            for other in ["A", "z", "_", "é"].into_iter().filter(|it| **it != code[at..=at]) {
                assert!(open(&[&code[..at], other, &code[at + 1..]].concat()).is_err());
            }
        }
        assert_eq!(["GWC2-abc", "fern"].map(open), [Damage::LaterVersion, Damage::NoCode].map(Err));
    }
}
