//! Makes bytes into short text that can stand in a script element. `page/start/unpack.js` undoes it.

use std::io::Write;

use anyhow::Result;
use lzma_rust2::{LzmaOptions, LzmaWriter};

pub(crate) const QUICK: u32 = 0;
pub(crate) const TIGHT: u32 = 6;

/// LZMA, at one of its presets, and then base 85.
pub(crate) fn pack(bytes: &[u8], preset: u32) -> Result<String> {
    let options = LzmaOptions { lc: 3, lp: 0, pb: 0, ..LzmaOptions::with_preset(preset) };
    let mut lzma = LzmaWriter::new_use_header(Vec::new(), &options, Some(bytes.len() as u64))?;
    lzma.write_all(bytes)?;
    Ok(base85(&lzma.finish()?))
}

/// The digits run from `(`, with `~` in the place of `<`. The last word is filled with zeros.
fn base85(bytes: &[u8]) -> String {
    let digits = |chunk: &[u8]| {
        let word = (0..4).fold(0, |word, at| word << 8 | u32::from(*chunk.get(at).unwrap_or(&0)));
        [4, 3, 2, 1, 0].map(|place| match b'(' + (word / 85u32.pow(place) % 85) as u8 {
            b'<' => '~',
            digit => char::from(digit),
        })
    };
    bytes.chunks(4).flat_map(digits).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn four_bytes_are_five_digits_and_none_opens_a_tag() {
        assert_eq!(base85(&[0, 0, 0, 20, 0, 0, 0, 169]), "((((~((()|");
        assert_eq!(base85(&[7]), base85(&[7, 0, 0, 0]));
    }
}
