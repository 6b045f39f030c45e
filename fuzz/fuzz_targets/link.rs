//! A homework link: as it was pasted, and as the text inside one.

#![no_main]

use data_encoding::BASE64URL_NOPAD;
use homework::Homework;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let sealed = format!("GWH1-{}", BASE64URL_NOPAD.encode(&guesswork_fuzz::envelope(bytes)));
    for text in [&*String::from_utf8_lossy(bytes), &sealed] {
        let Ok(homework) = Homework::open(text) else { continue };
        assert_eq!(Homework::open(homework.packed()).as_ref(), Ok(&homework));
        let entries = homework.entries().iter();
        let parts = entries
            .flat_map(|e| [&e.word, &e.clue, &e.note, &e.written].into_iter().chain(&e.also));
        let title = homework.title();
        let mut parts = parts.map(String::as_str).chain([&*title]);
        assert!(parts.all(|part| !part.contains(char::is_control)), "{homework:?}");
    }
});
