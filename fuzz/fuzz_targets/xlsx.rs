//! The parts of an Excel workbook, with a zero byte between them.

#![no_main]

const PARTS: [&str; 5] = [
    "xl/_rels/workbook.xml.rels",
    "xl/workbook.xml",
    "xl/worksheets/sheet1.xml",
    "xl/styles.xml",
    "xl/sharedStrings.xml",
];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    guesswork_fuzz::read_zipped(PARTS.into_iter().zip(bytes.split(|&byte| byte == 0)));
});
