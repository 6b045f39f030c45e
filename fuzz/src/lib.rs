//! What the targets share.

use std::io::{Cursor, Write};

use lexicon::list::{self, Column, playable};
use lexicon::{Commas, ListSettings};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

/// Any file gives playable entries or a message, and neither has a control character.
pub fn read(bytes: &[u8]) {
    let is_text = |text: &str| !text.contains(char::is_control);
    let mut settings = ListSettings::default();
    match bytes.len() % 8 {
        0 => settings.flip = true,
        1 => settings.header = Some(true),
        2 => settings.word_column = Some(Column::At(1)),
        3 => settings.sheets = vec!["all".into()],
        4 => settings.commas = Some(Commas::Forms),
        _ => {}
    }
    match list::read(Cursor::new(bytes), &settings) {
        Ok(list) => {
            assert!(list.account().iter().all(|line| is_text(line)), "{:?}", list.account());
            for entry in list.entries() {
                let parts = [&entry.word, &entry.clue, &entry.note, &entry.section, &entry.reading];
                assert!(
                    parts
                        .into_iter()
                        .chain(&entry.also)
                        .chain(&entry.forms)
                        .all(|part| is_text(part)),
                    "{entry:?}"
                );
                assert_eq!(playable(&entry.word), Ok(()), "{entry:?}");
            }
        }
        Err(problem) => assert!(problem.to_string().split('\n').all(is_text), "{problem:?}"),
    }
}

/// Reads an archive of these `parts`. The fuzzer would never get past a zip's checksums.
pub fn read_zipped<'a>(parts: impl IntoIterator<Item = (&'a str, &'a [u8])>) {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for (name, bytes) in parts {
        zip.start_file(name, stored).unwrap();
        zip.write_all(bytes).unwrap();
    }
    read(zip.finish().unwrap().get_ref());
}

/// `text` in the envelope of a link or a code, whose checksum the fuzzer would never get past.
pub fn envelope(text: &[u8]) -> Vec<u8> {
    let size = text.len().min(u16::MAX.into()) as u16;
    // Deflate may store a block as it is.
    let stored = [&[1][..], &size.to_le_bytes(), &(!size).to_le_bytes(), &text[..size.into()]];
    let rest = [&stored.concat()[..], &[0, 0, 0, 1]].concat();
    let length = (rest.len() as u32).to_be_bytes();
    [&crc32fast::hash(&rest).to_be_bytes()[..], &length[1..], &rest].concat()
}
