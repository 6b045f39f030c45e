//! All that a teacher was sent, searched for result codes.

mod attachments;
mod outlook;
mod problem;
mod scan;

use std::collections::HashSet;
use std::io::Read;

use text::{clean, t};

use super::format::{CODE_MARKER, CodeReader, DecodeError, Submission};
pub use problem::InboxProblem;
use problem::{MOST_ANSWERS, MOST_BYTES, MOST_CODE_BYTES, MOST_CODES, MOST_HOMEWORKS};
use scan::Candidate;

/// A document, in a zip, attached to an e-mail.
const DEEPEST: usize = 3;
const MOST_NAMED: usize = 200;
/// The symbols that hold a code's checksum and length, and so tell it from any other.
const START: usize = 12;
/// Older homework files have made-up codes that start so, in the pictures of their guide.
const SAMPLES: [&[u8]; 3] = [b"K7QD4XAAB", b"R2MWZ6AAB", b"HY5CE3AAB"];

/// The results found so far, each once, and what could not be read.
#[derive(Default)]
pub struct Inbox {
    submissions: Vec<Submission>,
    reader: CodeReader,
    /// The start of all that looked like a code.
    met: HashSet<Vec<u8>>,
    codes: HashSet<String>,
    answers: usize,
    code_bytes: usize,
    /// An e-mail has each code twice, as text and as HTML, and so each damaged one.
    damaged: HashSet<Vec<u8>>,
    /// The files that could not be searched to their end.
    failures: Vec<InboxProblem>,
    problems: Vec<InboxProblem>,
    /// Whether the present file has anything like a code.
    has_candidate: bool,
    /// The bytes that may still be unpacked from it.
    budget: usize,
}

impl Inbox {
    /// Searches a file: text in any form, a saved e-mail, a document, a workbook, or a zip of those.
    /// The error is why none of it, or only a part, could be searched. It joins the troubles too.
    pub fn search(&mut self, name: &str, file: impl Read) -> Result<(), InboxProblem> {
        self.search_file(clean(name), file)
            .inspect_err(|failure| self.failures.push(failure.clone()))
    }

    /// The results, in the order found.
    pub fn submissions(&self) -> &[Submission] {
        &self.submissions
    }

    /// A sentence on each file that could not be searched, then on each damaged code and each file
    /// with no code. Of a great many, the last sentence only counts the rest.
    pub fn troubles(&self) -> Vec<String> {
        let problems = self.failures.iter().chain(&self.problems);
        let count = problems.clone().count().saturating_sub(MOST_NAMED);
        let rest = (count > 0).then(|| t!(report_more_problems, count));
        problems.take(MOST_NAMED).map(ToString::to_string).chain(rest).collect()
    }

    fn search_file(&mut self, name: String, file: impl Read) -> Result<(), InboxProblem> {
        let mut bytes = Vec::new();
        match file.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes) {
            Ok(..=MOST_BYTES) => {}
            Ok(_) => return Err(InboxProblem::TooLarge(name)),
            Err(cause) => return Err(InboxProblem::Unreadable(name, cause.to_string())),
        }
        (self.budget, self.has_candidate) = (MOST_BYTES, false);
        let before = self.submissions.len();
        self.look_through(&name, &bytes, 0);
        if self.is_over_limit() {
            self.submissions.truncate(before);
            return Err(InboxProblem::TooMany(name));
        }
        if self.budget == 0 {
            return Err(InboxProblem::TooLargeUnpacked(name));
        }
        self.problems.extend((!self.has_candidate).then_some(InboxProblem::NoCode(name)));
        Ok(())
    }

    fn is_over_limit(&self) -> bool {
        self.met.len() > MOST_CODES
            || self.reader.homeworks() > MOST_HOMEWORKS
            || self.answers > MOST_ANSWERS
            || self.code_bytes > MOST_CODE_BYTES
    }

    fn look_through(&mut self, name: &str, bytes: &[u8], depth: usize) {
        if depth > DEEPEST || self.is_over_limit() {
            return;
        }
        if let Some(parts) = outlook::parts(bytes) {
            for part in parts {
                self.budget = self.budget.saturating_sub(part.len());
                self.look_through(name, &part, depth + 1);
            }
            return;
        }
        if let Some(mut zip) = attachments::open_zip(bytes) {
            for index in 0..zip.len() {
                // As much as can be read of it, whatever size it declares.
                let (mut file, most) = (Vec::new(), self.budget as u64);
                let _ = zip.by_index(index).map(|it| it.take(most).read_to_end(&mut file));
                self.budget -= file.len();
                self.look_through(name, &file, depth + 1);
            }
            return;
        }
        let mut candidates = scan::candidates(bytes);
        candidates.retain(|found| !SAMPLES.iter().any(|sample| found.symbols.starts_with(sample)));
        // They are counted before any is unpacked, so that too many are refused at once.
        let starts = candidates.iter().map(|found| found.symbols.iter().take(START).copied());
        self.met.extend(starts.map(Vec::from_iter));
        for candidate in candidates {
            self.read_code(name, candidate, depth == 0);
        }
        for part in attachments::encoded_parts(bytes) {
            self.look_through(name, &part, depth + 1);
        }
    }

    fn read_code(&mut self, name: &str, candidate: Candidate, has_lines: bool) {
        let Candidate { line, version, symbols } = candidate;
        if self.budget == 0 || self.is_over_limit() {
            return;
        }
        self.has_candidate = true;
        let budget = self.budget;
        let unpacked = match version {
            0 => Err(DecodeError::Altered),
            1 => self.reader.unpack(&symbols, &mut self.budget),
            _ => Err(DecodeError::LaterVersion),
        };
        match unpacked {
            Ok(done) if self.codes.insert(done.code().into()) => {
                self.answers += done.asked.words.len();
                self.code_bytes += budget - self.budget;
                self.submissions.push(done);
            }
            Err(cause) if !self.damaged.contains(&symbols) => {
                let start = String::from_utf8_lossy(&symbols[..symbols.len().min(START)]);
                let start = format!("{CODE_MARKER}{version}-{start}");
                let (line, pupil) = (has_lines.then_some(line), CodeReader::pupil_in(&symbols));
                let file = name.into();
                self.problems.push(InboxProblem::BadCode { file, line, start, cause, pupil });
                self.damaged.insert(symbols);
            }
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use std::io::{Cursor, Write};

    use data_encoding::BASE64_MIME;
    use zip::write::SimpleFileOptions;

    use super::*;
    use crate::samples::submission;

    fn ada() -> Submission {
        submission("Ada", 1, &["+", "~nino", "", "pero"])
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
        let (ada, ben) = (ada(), submission("Ben", 1, &["+"; 4]));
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
        let later = submission("Ben", 1, &["+"; 4]).code().replace("GW1-", "GW2-");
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

    /// Outlook keeps the start of the text as a preview, and all of it again as packed RTF.
    #[test]
    fn an_outlook_message_is_read_by_its_streams() {
        let (ada, ben) = (ada(), submission("Ben", 1, &["+"; 4]));
        let wide = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
        for (version, padding) in
            [(cfb::Version::V3, 0), (cfb::Version::V3, 4000), (cfb::Version::V4, 4000)]
        {
            let mut file =
                cfb::CompoundFile::create_with_version(version, Cursor::new(Vec::new())).unwrap();
            file.create_storage("__attach_version1.0_#00000000").unwrap();
            let streams = [
                ("__substg1.0_1000001F", wide(&format!("{}{}", " ".repeat(padding), ada.code()))),
                ("__substg1.0_3FD9001F", wide(&ada.code()[..60])),
                ("__substg1.0_10090102", ada.code().replace('A', "\u{1}").into_bytes()),
                (
                    "__attach_version1.0_#00000000/__substg1.0_37010102",
                    zipped(ben.code().as_bytes()),
                ),
            ];
            // Written a little at a time, the streams' sectors are mixed.
            let mut open = streams.map(|(name, bytes)| (file.create_stream(name).unwrap(), bytes));
            for turn in 0..200 {
                for (stream, bytes) in &mut open {
                    stream.write_all(bytes.chunks(64).nth(turn).unwrap_or_default()).unwrap();
                    stream.flush().unwrap();
                }
            }
            drop(open);
            let message = file.into_inner().into_inner();
            assert_eq!(searched(&message), (vec![ada.clone(), ben.clone()], vec![]));
            for at in (8..message.len().min(2048)).step_by(4) {
                let mut damaged = message.clone();
                damaged[at] ^= 0x81;
                let most: usize = outlook::parts(&damaged).iter().flatten().map(Vec::len).sum();
                assert!(most <= message.len());
            }
        }
    }

    #[test]
    fn too_many_codes_are_refused_before_any_is_read() {
        let made_up = |number: u32| {
            format!("GW1-{}x", data_encoding::BASE32_NOPAD.encode(&number.to_be_bytes()))
        };
        let mail = String::from_iter((0..MOST_CODES as u32).map(made_up)) + ada().code();
        let mut inbox = Inbox::default();
        let refusal = inbox.search("big", mail.as_bytes()).unwrap_err().to_string();
        assert!(refusal.contains("100000 codes"), "{refusal}");
        assert_eq!((inbox.submissions().len(), inbox.troubles().len()), (0, 1));

        let mut inbox = Inbox { answers: MOST_ANSWERS - 4, ..Inbox::default() };
        assert_eq!(inbox.search("a", ada().code().as_bytes()), Ok(()));
        let refusal = inbox.search("b", submission("Ben", 1, &["+"; 4]).code().as_bytes());
        assert_eq!(
            (refusal, inbox.submissions()),
            (Err(InboxProblem::TooMany("b".into())), &[ada()][..])
        );
    }

    #[test]
    fn a_file_that_is_or_becomes_too_large_is_refused() {
        let search =
            |file: &mut dyn Read| Inbox::default().search("big", file).unwrap_err().to_string();
        assert_eq!(
            search(&mut std::io::repeat(0)),
            "big is over the limit of 64 MiB. Split it up."
        );
        let mut inbox = Inbox { budget: 100, ..Inbox::default() };
        inbox.look_through("big", &zipped(&[b' '; 200]), 0);
        assert_eq!(inbox.budget, 0);
        inbox.budget = 10;
        inbox.look_through(
            "big",
            format!("{} {}", ada().code(), submission("Ben", 1, &["+"; 4]).code()).as_bytes(),
            0,
        );
        assert_eq!((inbox.budget, inbox.submissions().len()), (0, 1));
    }
}
