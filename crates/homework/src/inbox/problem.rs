//! What was amiss with the files and codes that a teacher was sent.

use std::fmt;

use text::t;

use crate::format::DecodeError;

/// Of a file, and again of all that is unpacked from it.
pub(super) const MOST_BYTES: usize = 64 << 20;
/// The limits of one report, over all its files.
pub(super) const MOST_CODES: usize = 100_000;
pub(super) const MOST_HOMEWORKS: usize = 2_000;
pub(super) const MOST_ANSWERS: usize = 2_500_000;
pub(super) const MOST_CODE_BYTES: usize = 128 << 20;

/// Something that gave no result. A `String` is the file's name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum InboxProblem {
    /// The file cannot be read, and the system says why.
    Unreadable(String, String),
    /// The file is over the limit.
    TooLarge(String),
    /// What it holds is, so only a part was searched.
    TooLargeUnpacked(String),
    /// With this file, there is more than one report can hold.
    TooMany(String),
    /// It has nothing like a code.
    NoCode(String),
    /// It has a code that cannot be read.
    BadCode {
        /// The file's name.
        file: String,
        /// The code's line, unless it is in a zip or an attachment.
        line: Option<usize>,
        /// Its first characters.
        start: String,
        /// What is wrong with it.
        cause: DecodeError,
        /// Whose it seems to be.
        pupil: Option<String>,
    },
}

impl fmt::Display for InboxProblem {
    fn fmt(&self, to: &mut fmt::Formatter) -> fmt::Result {
        let most = MOST_BYTES >> 20;
        to.write_str(&match self {
            Self::Unreadable(file, cause) => t!(report_unreadable_file, file, cause),
            Self::TooLarge(file) => t!(report_file_too_large, file, most),
            Self::TooLargeUnpacked(file) => t!(report_file_too_large_unpacked, file, most),
            Self::TooMany(file) => {
                let (codes, homeworks, answers) = (MOST_CODES, MOST_HOMEWORKS, MOST_ANSWERS);
                t!(report_too_many, file, codes, homeworks, answers, most = MOST_CODE_BYTES >> 20)
            }
            Self::NoCode(file) => t!(report_no_code, file),
            Self::BadCode { file, line, start, cause, pupil } => {
                let place = line.map_or(file.into(), |line| t!(report_place, file, line));
                let named = pupil.as_ref().map(|pupil| t!(report_ask_named_pupil, pupil));
                let advice = named.unwrap_or_else(|| t!(report_ask_pupil));
                let advised = |news| text::sentences([news, advice]);
                match cause {
                    DecodeError::CutShort => advised(t!(report_code_cut_short, start, place)),
                    DecodeError::Altered => advised(t!(report_code_altered, start, place)),
                    DecodeError::TooLarge => advised(t!(report_code_too_large, start, place)),
                    DecodeError::LaterVersion => t!(report_code_later_version, start, place),
                }
            }
        })
    }
}
