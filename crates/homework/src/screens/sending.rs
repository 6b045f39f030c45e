//! A homework, and the ways in which it goes out.

use gamekit::Line;
use lexicon::Entry;
use serde::Serialize;
use study::LessonOptions;
use ts_rs::TS;

use crate::assignment::instructions;
use crate::{Homework, LinkWarning, QrPicture};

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
    /// What its teacher should know.
    caution: Option<String>,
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
            full_title: self.title(),
            about: self.about(),
            rules: instructions(self.options()),
            packed: self.packed().into(),
            options: self.options(),
            lang: self.settings.language.as_ref().map(ToString::to_string),
            flipped: self.settings.flipped,
            entries: self.entries().into(),
            caution: self.caution(),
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
