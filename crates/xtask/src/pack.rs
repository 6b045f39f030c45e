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
    Ok(base91(&deflate.finish()?))
}

/// For WebAssembly and catalogues, which `page/worker/lzma.js` unpacks. It may copy from what is `known`.
pub(crate) fn lzma(bytes: &[u8], known: &[u8], quickly: bool) -> Result<String> {
    let tight = LzmaOptions { nice_len: 273, ..LzmaOptions::with_preset(6) };
    let preset = if quickly { LzmaOptions::with_preset(0) } else { tight };
    let preset_dict = (!known.is_empty()).then(|| known.to_vec());
    let options = LzmaOptions { lc: 3, lp: 0, pb: 0, preset_dict, ..preset };
    let size = u32::try_from(bytes.len())?.to_le_bytes().to_vec();
    let mut lzma = LzmaWriter::new_no_header(size, &options, false)?;
    lzma.write_all(bytes)?;
    Ok(base91(&lzma.finish()?))
}

/// Two digits for every 13 bits. They run from `#`, with `~` in the place of `<`: plain ASCII, which
/// no host or mailer changes.
fn base91(bytes: &[u8]) -> String {
    let pair = |at: usize| {
        let word = (0..3)
            .fold(0, |word, next| word << 8 | u32::from(*bytes.get(at / 8 + next).unwrap_or(&0)));
        let value = word >> (11 - at % 8) & 0x1fff;
        [value / 91, value % 91].map(|digit| match b'#' + digit as u8 {
            b'<' => '~',
            digit => char::from(digit),
        })
    };
    let spare = (bytes.len() * 8).next_multiple_of(13) - bytes.len() * 8;
    // An odd digit at the end says that the last pair was filled up with a whole byte.
    (0..bytes.len() * 8).step_by(13).flat_map(pair).chain((spare >= 8).then_some('#')).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thirteen_bits_are_two_digits_and_none_opens_a_tag() {
        assert_eq!(base91(&[0, 25 << 3, 0]), "#~##");
        assert_eq!(base91(&[255, 255 << 3]), "}$###");
    }
}
