//! The instructions of a PDF's one page.

#![no_main]

const START: &str = "%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n\
    2 0 obj<</Type/Pages/Count 1/Kids[3 0 R]>>endobj\n\
    3 0 obj<</Type/Page/Parent 2 0 R/Contents 4 0 R/Resources<</Font<</F<</Subtype/Type1>>>>>>>>endobj\n";
const END: &[u8] = b"\nendstream endobj\ntrailer<</Root 1 0 R>>";

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let start = format!("{START}4 0 obj<</Length {}>>stream\n", bytes.len());
    guesswork_fuzz::read(&[start.as_bytes(), bytes, END].concat());
});
