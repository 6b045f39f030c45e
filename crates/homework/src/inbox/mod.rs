//! All that a teacher was sent, searched for result codes.

mod clutter;
mod enclosures;

use std::collections::HashSet;
use std::io::Read;

use gamekit::clean;

use super::format::{CODE_VERSION, Flaw, Submission};
use clutter::Sighting;
use enclosures::Zipped;

/// Of a file, and again of all that is unpacked from it.
const MOST_BYTES: usize = 64 << 20;
/// A document, in a zip, attached to an e-mail.
const DEEPEST: usize = 3;
const MOST_NAMED: usize = 200;

/// The goes found so far, each once, and what could not be read.
#[derive(Default)]
pub struct Inbox {
    submissions: Vec<Submission>,
    codes: HashSet<String>,
    /// An e-mail has each code twice, as text and as HTML, and so each damaged one.
    damaged: HashSet<Vec<u8>>,
    troubles: Vec<String>,
    sightings: usize,
    room: usize,
}

impl Inbox {
    /// Searches a file: text in any form, a saved e-mail, a document, a workbook, or a zip of those.
    /// The error is why none of it, or only a part, could be searched.
    pub fn search(&mut self, name: &str, file: impl Read) -> Result<(), String> {
        let (name, mut bytes) = (clean(name), Vec::new());
        let read = file.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes);
        read.map_err(|cause| format!("{name} cannot be read: {cause}."))?;
        let too_large = |when| {
            format!("{name} is over the limit of {} MiB{when}. Split it up.", MOST_BYTES >> 20)
        };
        if bytes.len() > MOST_BYTES {
            return Err(too_large(""));
        }
        (self.room, self.sightings) = (MOST_BYTES, 0);
        self.look_through(&name, &bytes, 0);
        if self.room == 0 {
            return Err(too_large(" once unpacked"));
        }
        if self.sightings == 0 {
            self.troubles
                .push(format!("There is no result code in {name}. A code starts with GW1-."));
        }
        Ok(())
    }

    /// The goes, in the order found.
    pub fn submissions(&self) -> &[Submission] {
        &self.submissions
    }

    /// A sentence on each damaged code, and on each file that has no code at all.
    pub fn troubles(&self) -> Vec<String> {
        let more = self.troubles.len().saturating_sub(MOST_NAMED);
        let rest = (more > 0).then(|| format!("And {more} more like these."));
        self.troubles.iter().take(MOST_NAMED).cloned().chain(rest).collect()
    }

    fn look_through(&mut self, name: &str, bytes: &[u8], depth: usize) {
        if depth > DEEPEST {
            return;
        }
        if let Some(mut zip) = Zipped::open(bytes) {
            for index in 0..zip.len() {
                let file = zip.file(index, self.room);
                self.room -= file.len();
                self.look_through(name, &file, depth + 1);
            }
            return;
        }
        for sighting in clutter::sightings(bytes) {
            self.take(name, sighting, depth == 0);
        }
        for part in enclosures::encoded_parts(bytes) {
            self.look_through(name, &part, depth + 1);
        }
    }

    fn take(&mut self, name: &str, sighting: Sighting, has_lines: bool) {
        let Sighting { line, version, symbols } = sighting;
        if self.room == 0 {
            return;
        }
        self.sightings += 1;
        let unpacked = match version {
            CODE_VERSION => Submission::unpack(&symbols, &mut self.room),
            0 => Err(Flaw::Altered),
            _ => Err(Flaw::Later),
        };
        match unpacked {
            Ok(go) => self.submissions.extend(self.codes.insert(go.code().into()).then_some(go)),
            Err(flaw) if !self.damaged.contains(&symbols) => {
                let place = if has_lines { format!("{name}, line {line}") } else { name.into() };
                self.troubles.push(explain(flaw, &place, version, &symbols));
                self.damaged.insert(symbols);
            }
            Err(_) => {}
        }
    }
}

fn explain(flaw: Flaw, place: &str, version: u32, symbols: &[u8]) -> String {
    let start = String::from_utf8_lossy(&symbols[..symbols.len().min(12)]);
    let again = || match Submission::pupil_in(symbols) {
        Some(pupil) => format!("It seems to be from {pupil}: ask for the whole code again."),
        None => "Ask the pupil for the whole code again.".into(),
    };
    let cause = match flaw {
        Flaw::CutShort => format!("is damaged: it is cut short. {}", again()),
        Flaw::Altered => format!("is damaged: a part is missing or altered. {}", again()),
        Flaw::TooLarge => format!("is over the limit of 1 MiB once unpacked. {}", again()),
        Flaw::Later => "is from a later version of Guesswork. Update Guesswork, or ask the pupil to use your copy.".into(),
    };
    format!("The code GW{version}-{start}… in {place} {cause}")
}

#[cfg(test)]
mod tests {
    use std::io::{Cursor, Write};

    use data_encoding::BASE64_MIME;
    use zip::write::SimpleFileOptions;

    use super::*;
    use crate::samples::go;

    fn ada() -> Submission {
        go("Ada", 1, &["+", "~nino", "", "pero"])
    }

    fn searched(bytes: impl AsRef<[u8]>) -> (Vec<Submission>, Vec<String>) {
        let mut inbox = Inbox::default();
        inbox.search("mail", bytes.as_ref()).unwrap();
        (inbox.submissions().to_vec(), inbox.troubles())
    }

    fn zipped(bytes: &[u8]) -> Vec<u8> {
        let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
        zip.start_file("part", SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
        zip.finish().unwrap().into_inner()
    }

    #[test]
    fn a_code_survives_any_break_at_any_place() {
        let breaks = [
            "\n",
            "\r\n> > ",
            "\n| ",
            "=\r\n",
            "=20\r\n=3E=C2=A0",
            "<br>\n&gt;&nbsp;",
            "<wbr>",
            "&g=\nt;",
            "</w:t></w:r><w:r w:id=\"A2\"><w:t>",
            "\u{ad}",
            "\u{200b}",
            "\\r\\n",
            "%0A",
            "&#8203;",
        ];
        let code = ada().code().to_owned();
        for (gap, at) in breaks.iter().flat_map(|gap| (1..code.len()).map(move |at| (gap, at))) {
            let mail = format!("Q&A, I <3 this:{}{gap}{}\nTHANKS", &code[..at], &code[at..]);
            assert_eq!(searched(&mail), (vec![ada()], vec![]), "{mail}");
        }
    }

    #[test]
    fn a_code_is_found_in_any_kind_of_file() {
        let text = format!("Größe <{}>.", ada().code());
        let mail = |bytes: &[u8]| {
            format!("Subject: done\r\n\r\n{}--end", BASE64_MIME.encode(bytes)).into_bytes()
        };
        let files = [
            text.replace('-', "–").into_bytes(),
            text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            mail(text.as_bytes()),
            zipped(text.as_bytes()),
            mail(&zipped(&zipped(text.as_bytes()))),
        ];
        files.iter().for_each(|file| assert_eq!(searched(file), (vec![ada()], vec![])));
    }

    #[test]
    fn the_same_code_counts_once_and_talk_of_codes_not_at_all() {
        let (ada, ben) = (ada(), go("Ben", 1, &["+"; 4]));
        let mail = format!(
            "It starts with GW1- and is long. Send GW1-... ASAP\n{0}{1} {0} GW1-",
            ada.code(),
            ben.code()
        );
        assert_eq!(searched(mail), (vec![ada, ben], vec![]));
        assert_eq!(
            searched("GW1-").1,
            ["There is no result code in mail. A code starts with GW1-."]
        );
    }

    #[test]
    fn a_damaged_code_is_named_once_and_harms_no_other() {
        let code = ada().code().to_owned();
        let (cut, end) = (&code[..code.len() - 40], &code[code.len() - 36..]);
        let later = go("Ben", 1, &["+"; 4]).code().replace("GW1-", "GW2-");
        let (found, troubles) =
            searched(format!("Hello\n{cut}\n{code}\n{cut}AAAA{end}\n{later}\n{cut}\n{code}"));
        assert_eq!((found, troubles.len()), (vec![ada()], 3));
        let opening =
            format!("The code {}… in mail, line 2 is damaged: it is cut short.", &code[..16]);
        assert_eq!(
            troubles[0],
            opening + " It seems to be from Ada: ask for the whole code again."
        );
        assert!(troubles[1].contains("line 4 is damaged: a part is missing or altered"));
        assert!(troubles[2].contains("line 5 is from a later version"));
    }

    #[test]
    fn a_file_that_is_or_becomes_too_large_is_refused() {
        let search = |file: &mut dyn Read| Inbox::default().search("big", file).unwrap_err();
        assert_eq!(
            search(&mut std::io::repeat(0)),
            "big is over the limit of 64 MiB. Split it up."
        );
        let mut inbox = Inbox { room: 100, ..Inbox::default() };
        inbox.look_through("big", &zipped(&[b' '; 200]), 0);
        assert_eq!(inbox.room, 0);
        inbox.room = 10;
        inbox.look_through(
            "big",
            format!("{} {}", ada().code(), go("Ben", 1, &["+"; 4]).code()).as_bytes(),
            0,
        );
        assert_eq!((inbox.room, inbox.submissions().len()), (0, 1));
    }
}
