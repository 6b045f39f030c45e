//! The content of an OpenDocument spreadsheet, text or presentation.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| guesswork_fuzz::read_zipped([("content.xml", bytes)]));
