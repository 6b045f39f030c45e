//! A pupil's progress, and what they hand in.

use serde::Serialize;
use text::t;
use ts_rs::TS;

use crate::format::results_link;
use crate::{PupilRecord, QrPicture, Submission};

/// A longer code makes too fine a pattern on a small screen, so its QR code goes without clues.
const LONGEST_SCANNED: usize = 700;

/// How a pupil stands with a homework.
#[derive(Debug, Serialize, TS)]
pub struct PupilStanding {
    title: String,
    packed: String,
    /// Such as "3 of 10 words done", while a go is under way.
    progress: Option<String>,
    /// The latest first.
    #[serde(rename = "goes")]
    receipts: Vec<Receipt>,
}

/// A finished homework, as its pupil sees it.
#[derive(Debug, Serialize, TS)]
struct Receipt {
    score: String,
    /// The part that was right, from 0 to 1.
    share: f64,
    /// The score with its date.
    summary: String,
    /// Each one's word, clue, and what was typed.
    misses: Vec<(String, String, String)>,
    code: String,
    /// The code under a line that says what it is. It is in a link, if the page is on the web.
    letter: String,
    /// That link, for the teacher's camera.
    qr: Option<QrPicture>,
}

impl PupilRecord {
    /// How its pupil stands. `page` is where the page is on the web.
    pub fn standing(&self, page: Option<&str>) -> PupilStanding {
        PupilStanding {
            title: self.homework.masked_title(),
            packed: self.homework.packed().into(),
            progress: self.progress().map(|(done, total)| t!(homework_progress, done, total)),
            receipts: self.finished.iter().rev().map(|done| receipt(done, page)).collect(),
        }
    }
}

fn receipt(done: &Submission, page: Option<&str>) -> Receipt {
    let (pupil, title, code) = (&done.pupil, done.asked.settings.shown_title(), done.code());
    let ((right, total), date) = (done.score(), done.at.date());
    let caption = t!(homework_code_caption, title, pupil, right, total, date);
    let link = |code: &str| results_link(page?, code);
    let scanned = if code.len() > LONGEST_SCANNED { &done.brief_code() } else { code };
    let misses = done.missed_entries().into_iter().zip(&*done.misses);
    Receipt {
        score: t!(homework_score, right, total),
        share: right as f64 / total as f64,
        summary: t!(homework_score_on_date, right, total, date),
        misses: misses.map(|(it, miss)| (it.word, it.clue, miss.typed.to_string())).collect(),
        code: code.into(),
        letter: format!("{caption}\n\n{}\n", link(code).as_deref().unwrap_or(code)),
        qr: link(scanned).and_then(|link| QrPicture::of(&link).ok()),
    }
}
