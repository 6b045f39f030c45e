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

#[cfg(test)]
mod tests {
    use serde_json::{json, to_value};

    use super::*;
    use crate::samples::{attempts, entries, submission, week, world};

    #[test]
    fn a_pupil_never_gets_a_word_in_the_title() {
        let homework =
            Homework::new("Gato y perro", None, false, LessonOptions::default(), &entries())
                .unwrap();
        let contents = to_value(homework.contents()).unwrap();
        assert_eq!([&contents["title"], &contents["fullTitle"]], ["*** y ***", "Gato y perro"]);
        assert_eq!(homework.study_list().name, "*** y ***");
        assert_eq!(PupilRecord::of(homework, &world()).standing().title, "*** y ***");
    }

    #[test]
    fn a_pupil_sees_the_progress_and_then_a_receipt() {
        let (mut record, mut answers) =
            (PupilRecord::of(week(), &world()), attempts(&["+", "+", "+", "pero"]));
        let last = answers.remove(3);
        answers.into_iter().for_each(|attempt| record.save_answer(attempt));
        assert_eq!(record.standing().progress.unwrap(), "3 of 4 words done");
        record.save_answer(last);
        let code = &record.finished[0].code;
        let receipt = json!({
            "score": "3 of 4 right",
            "share": 0.75,
            "summary": "3 of 4 right on 2026-03-01",
            "misses": [["perro", "dog", "pero"]],
            "code": code,
            "letter": format!("Week 4, Player: 3 of 4 right on 2026-03-01.\n\n{code}\n"),
        });
        let standing = json!({ "title": "Week 4", "packed": week().packed(), "progress": null, "goes": [receipt] });
        assert_eq!(to_value(record.standing()).unwrap(), standing);
    }

    #[test]
    fn a_page_on_a_disk_has_no_link_to_send() {
        let ways = |page| to_value(week().ways_to_send(page)).unwrap();
        let (hosted, local) = (ways("https://a.example/"), ways("file:///index.html"));
        assert_eq!(hosted["link"], week().link("https://a.example/"));
        assert_eq!(
            [hosted.get("advice"), hosted.get("noQr"), local.get("link")],
            [Some(&json!(null)); 3]
        );
        assert_eq!(local["advice"], LinkWarning::NotOnTheWeb.to_string());
    }

    #[test]
    fn a_teacher_is_told_what_was_added_and_gets_a_follow_up() {
        let (world, mut inbox) = (world(), Inbox::default());
        let mut book = Markbook::of(&world).unwrap();
        // The same homework, as two releases wrote it.
        book.keep_homework(&week());
        book.keep_homework(&Homework::open(&week().packed().replace("GWH2", "GWH1")).unwrap());
        inbox.search("a", submission("Ada", 2, &["+", "+", "+", "pero"]).code.as_bytes()).unwrap();
        assert_eq!(book.add_results(&inbox).news, "Added 1 result.");
        inbox.search("b", &b"Hello"[..]).unwrap();
        inbox.search("c", std::io::repeat(0)).unwrap_err();
        let AddedResults { news, troubles } = book.add_results(&inbox);
        assert_eq!((&*news, troubles.len()), ("Added 0 results. 1 was here already.", 2));
        assert!(
            troubles[0].starts_with("c is over") && troubles[1].contains("no result code in b")
        );

        let contents = book.contents();
        assert_eq!((contents.set.len(), contents.again[0].0), (1, week().id()));
        let sheet = &to_value(contents).unwrap()["report"]["homeworks"][0];
        let row = json!({
            "pupil": "Ada", "go": "go 2", "date": "2026-03-01", "right": 3, "total": 4,
            "misses": { "3": { "typed": "pero", "near": false } },
        });
        assert_eq!(
            (&sheet["goes"][0], &sheet["words"][0]["tally"]),
            (&row, &json!("missed by 1 of 1"))
        );
    }
}
