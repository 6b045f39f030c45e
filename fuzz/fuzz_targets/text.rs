//! Any file: lines, CSV, Markdown and Anki's text exports above all.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| guesswork_fuzz::read(bytes));
