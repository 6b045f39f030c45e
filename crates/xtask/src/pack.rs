//! Makes bytes into short text that can stand in a script element. `page/start/unpack.js` undoes it.

use std::io::Write;

use anyhow::Result;
use flate2::Compression;
use flate2::write::DeflateEncoder;
use lzma_rust2::{LzmaOptions, LzmaWriter};

/// For scripts and styles, which the browser unpacks by itself.
pub(crate) fn deflated(bytes: &[u8]) -> Result<String> {
    let mut deflate = DeflateEncoder::new(Vec::new(), Compression::best());
    deflate.write_all(bytes)?;
    Ok(base85(&deflate.finish()?))
}

/// For WebAssembly, which `page/worker/lzma.js` unpacks.
pub(crate) fn lzma(bytes: &[u8], quickly: bool) -> Result<String> {
    let tight = LzmaOptions { nice_len: 273, ..LzmaOptions::with_preset(6) };
    let preset = if quickly { LzmaOptions::with_preset(0) } else { tight };
    let options = LzmaOptions { lc: 3, lp: 0, pb: 0, ..preset };
    let mut lzma = LzmaWriter::new_use_header(Vec::new(), &options, Some(bytes.len() as u64))?;
    lzma.write_all(bytes)?;
    Ok(base85(&lzma.finish()?))
}

/// The digits run from `(`, with `~` in the place of `<`: plain ASCII, which no host or mailer
/// changes. A last word that is short of some bytes is short of as many digits.
fn base85(bytes: &[u8]) -> String {
    let digits = |chunk: &[u8]| {
        let word = (0..4).fold(0, |word, at| word << 8 | u32::from(*chunk.get(at).unwrap_or(&0)));
        let all = [4, 3, 2, 1, 0].map(|place| match b'(' + (word / 85u32.pow(place) % 85) as u8 {
            b'<' => '~',
            digit => char::from(digit),
        });
        all.into_iter().take(chunk.len() + 1)
    };
    bytes.chunks(4).flat_map(digits).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn four_bytes_are_five_digits_and_none_opens_a_tag() {
        assert_eq!(base85(&[0, 0, 0, 20, 0, 0, 0, 169]), "((((~((()|");
        assert_eq!(base85(&[7]), base85(&[7, 0, 0, 0])[..2]);
    }
}
