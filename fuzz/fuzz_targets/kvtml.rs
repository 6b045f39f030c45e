//! What follows the opening of a kvtml file.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| guesswork_fuzz::read(&[b"<kvtml>", bytes].concat()));
