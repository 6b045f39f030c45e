//! The database in an Anki package.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    guesswork_fuzz::read_zipped([("collection.anki21", bytes)]);
});
