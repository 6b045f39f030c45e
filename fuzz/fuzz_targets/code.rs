//! Result codes: any file that a teacher was sent, and the text inside a code.

#![no_main]

use data_encoding::BASE32_NOPAD;
use gamekit::{Look, Picture, Size};
use homework::{ClassReport, Inbox};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut inbox = Inbox::default();
    let _ = inbox.search("file", bytes);
    for text in bytes.split(|&byte| byte == 0).take(3) {
        let code = format!("GW1-{}", BASE32_NOPAD.encode(&guesswork_fuzz::envelope(text)));
        inbox.search("code", code.as_bytes()).unwrap();
    }
    let report = ClassReport::of(inbox.submissions().into(), Default::default());
    report.picture().draw(Look::Plain);
    report.picture().draw(Look::Screen(Size { width: bytes.len() % 100, height: 24 }));
    report.homeworks().map(|id| report.follow_up(id)).chain([report.revision()]).for_each(drop);

    let csv = report.csv(None);
    assert_eq!(csv.lines().count(), 1 + report.codes().count());
    assert!(
        csv.lines().all(|row| !row.trim_start_matches('"').starts_with(['=', '+', '-', '@'])),
        "{csv}"
    );
    let troubles = inbox.troubles();
    assert!(
        csv.lines()
            .chain(troubles.iter().map(String::as_str))
            .all(|line| !line.contains(char::is_control))
    );
});
