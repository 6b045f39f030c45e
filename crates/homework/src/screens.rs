//! What the page's homework screens show, as data.

use gamekit::Line;
use lexicon::Entry;
use serde::Serialize;
use study::LessonOptions;
use text::t;
use ts_rs::TS;

use crate::assignment::instructions;
use crate::{
    ClassReport, Homework, Inbox, LinkWarning, Markbook, PupilRecord, QrPicture, Submission,
};

/// What a teacher should know before relying on a score, and what travels where.
pub fn small_print() -> [String; 2] {
    [t!(homework_trust), t!(homework_privacy)]
}

/// What a link holds.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct HomeworkContents {
    /// With none of the words in it, since pupils see it.
    title: String,
    /// As the teacher gave it.
    full_title: String,
    about: String,
    rules: Vec<Line>,
    /// All of it, as it stands at the end of its link.
    packed: String,
    #[serde(rename = "drill")]
    #[ts(
        type = r#"{ ask: "recall" | "spell" | "hangman" | null, test: boolean, strict: boolean }"#
    )]
    options: LessonOptions,
    lang: Option<String>,
    flipped: bool,
    entries: Vec<Entry>,
}

/// The ways in which a homework can go out.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct WaysToSend {
    /// The link from its `#` on.
    address: String,
    /// Nothing, if the page is at no web address.
    link: Option<String>,
    /// Why the link may not arrive.
    advice: Option<String>,
    qr: Option<QrPicture>,
    /// Why there is no QR code.
    no_qr: Option<String>,
}

impl Homework {
    /// What its link holds.
    pub fn contents(&self) -> HomeworkContents {
        HomeworkContents {
            title: self.masked_title(),
            full_title: self.title().into(),
            about: self.about(),
            rules: instructions(self.options()),
            packed: self.packed().into(),
            options: self.options(),
            lang: self.settings.language.as_ref().map(ToString::to_string),
            flipped: self.settings.flipped,
            entries: self.entries().into(),
        }
    }

    /// The ways in which it can go out from the page at `page`.
    pub fn ways_to_send(&self, page: &str) -> WaysToSend {
        let link = self.link(page);
        let (warning, qr) = (LinkWarning::of(&link), QrPicture::of(&link));
        WaysToSend {
            address: self.link(""),
            link: (warning != Some(LinkWarning::NotOnTheWeb)).then_some(link),
            advice: warning.map(|warning| warning.to_string()),
            no_qr: qr.as_ref().err().map(ToString::to_string),
            qr: qr.ok(),
        }
    }
}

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
pub struct Receipt {
    score: String,
    /// The part that was right, from 0 to 1.
    share: f64,
    /// The score with its date.
    summary: String,
    /// Each one's word, clue, and what was typed.
    misses: Vec<(String, String, String)>,
    code: String,
    /// The code under a line that says what it is.
    letter: String,
}

impl PupilRecord {
    /// How its pupil stands.
    pub fn standing(&self) -> PupilStanding {
        PupilStanding {
            title: self.homework.masked_title(),
            packed: self.homework.packed().into(),
            progress: self.progress().map(|(done, total)| t!(homework_progress, done, total)),
            receipts: self.finished.iter().rev().map(receipt).collect(),
        }
    }
}

fn receipt(done: &Submission) -> Receipt {
    let Submission { pupil, settings, misses, code, .. } = done;
    let ((right, total), date) = (done.score(), done.at.date());
    let caption = t!(homework_code_caption, title = settings.title, pupil, right, total, date);
    Receipt {
        score: t!(homework_score, right, total),
        share: right as f64 / total as f64,
        summary: t!(homework_score_on_date, right, total, date),
        misses: misses
            .iter()
            .cloned()
            .map(|miss| (miss.entry.word, miss.entry.clue, miss.typed))
            .collect(),
        code: code.clone(),
        letter: format!("{caption}\n\n{code}\n"),
    }
}

/// What came of adding results to the markbook.
#[derive(Debug, Serialize, TS)]
pub struct AddedResults {
    /// How many were new, and how many were not.
    news: String,
    /// A sentence on each file or code that could not be read.
    troubles: Vec<String>,
}

/// All that a teacher's device keeps.
#[derive(Debug, Serialize, TS)]
pub struct MarkbookContents {
    report: ClassReport,
    /// The oldest first.
    set: Vec<SetHomework>,
    /// A homework's id, and the packed homework of its missed words.
    again: Vec<(u32, String)>,
}

/// A homework that was set on this device.
#[derive(Debug, Serialize, TS)]
pub struct SetHomework {
    id: u32,
    title: String,
    about: String,
    packed: String,
}

impl Markbook<'_> {
    /// Keeps the results that `inbox` has found.
    pub fn add_results(&mut self, inbox: &Inbox) -> AddedResults {
        let new = self.keep_submissions(inbox.submissions());
        let old = inbox.submissions().len() - new;
        let already = (old > 0).then(|| t!(report_here_already, count = old));
        let news = text::sentences([t!(report_added, count = new)].into_iter().chain(already));
        AddedResults { news, troubles: inbox.troubles() }
    }

    /// The report on all results, the homework that was set here, and each one's follow-up.
    pub fn contents(&self) -> MarkbookContents {
        let report = self.report(None);
        let set = self.homeworks().into_iter().map(|set| SetHomework {
            id: set.id(),
            title: set.title().into(),
            about: set.about(),
            packed: set.packed().into(),
        });
        let again =
            report.follow_ups().filter_map(|(id, next)| Some((id, next.ok()?.packed().into())));
        MarkbookContents { set: set.collect(), again: again.collect(), report }
    }

    /// The report on the homework with this id, or on all.
    pub fn report(&self, homework: Option<u32>) -> ClassReport {
        let mut results = self.submissions();
        results.retain(|done| homework.is_none_or(|id| done.homework == id));
        ClassReport::of(&results)
    }
}
