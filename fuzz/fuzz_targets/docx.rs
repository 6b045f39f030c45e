//! The body, styles and numbering of a Word document, with a zero byte between them.

#![no_main]

const PARTS: [&str; 3] = ["word/document.xml", "word/styles.xml", "word/numbering.xml"];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    guesswork_fuzz::read_zipped(PARTS.into_iter().zip(bytes.split(|&byte| byte == 0)));
});
