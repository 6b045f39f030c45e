//! PDF, which says only where each letter is drawn.
//!
//! The `painter` makes a `drawing` of a page's letters and rules, by its `font`s. `words` joins the
//! letters, and `margins` takes out what is on every page. `layout` then cuts the page into
//! `blocks`: the lines of `newspaper` columns, and tables that are `ruled` or only `aligned`. Last,
//! the lines are joined into `paragraphs`.

mod aligned;
mod blocks;
mod drawing;
mod font;
mod glyph_names;
mod layout;
mod margins;
mod newspaper;
mod painter;
mod paragraphs;
mod ruled;
mod spelling;
mod words;

use std::io::{self, Read};

use flate2::bufread::ZlibDecoder;
use hayro_syntax::Pdf;
use memchr::memmem;
use text::t;

use self::painter::Painter;
use self::words::Page;
use super::guard::guarded;
use crate::list::document::Document;
use crate::list::format::UnreadPages;
use crate::list::limits::{MOST_BYTES, MOST_PAGES};
use crate::list::problem::Problem;

pub(in crate::list) fn is_pdf(bytes: &[u8]) -> bool {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    bytes.trim_ascii_start().starts_with(b"%PDF-")
}

#[inline(never)]
pub(in crate::list) fn read(bytes: Vec<u8>) -> Result<(Document, UnreadPages), Problem> {
    check_unpacked_size(&bytes)?;
    let is_locked = memmem::rfind(&bytes, b"/Encrypt").is_some();
    guarded(move || {
        let pdf = Pdf::new(bytes).map_err(|_| match is_locked {
            true => Problem::NeedsPassword,
            false => Problem::Damaged { detail: t!(list_damage_pdf) },
        })?;
        if pdf.pages().len() > MOST_PAGES {
            return Err(Problem::TooManyPages);
        }
        let (mut painter, mut pages) = (Painter::default(), Vec::new());
        let (mut pictures, mut scans, mut letters, mut unknown) = (0, 0, 0, 0);
        let mut unread = UnreadPages::default();
        for (number, page) in (1..).zip(pdf.pages().iter()) {
            let mut drawing = painter.draw(page)?;
            unread.sideways.extend(drawing.turn_upright().then_some(number));
            unread.scanned.extend(drawing.looks_scanned().then_some(number));
            pictures += drawing.pictures;
            scans += usize::from(drawing.pictures > 0 && drawing.glyphs.len() < 30);
            letters += drawing.glyphs.len();
            unknown += drawing.glyphs.iter().filter(|it| &*it.text == spelling::UNKNOWN).count();
            pages.push(Page::of(drawing));
        }
        if letters == 0 || scans == pages.len() && pictures <= scans {
            return Err(Problem::Scan);
        }
        if unknown * 5 > letters {
            return Err(Problem::Undecodable);
        }
        Ok((Document { parts: layout::parts(pages), pictures }, unread))
    })
}

/// The library unpacks without a limit, so the streams that it will want are measured first.
fn check_unpacked_size(bytes: &[u8]) -> Result<(), Problem> {
    let mut left = MOST_BYTES as u64;
    for at in memmem::find_iter(bytes, b"stream") {
        let before = &bytes[at.saturating_sub(400)..at];
        let about = &before[memmem::rfind(before, b"obj").unwrap_or(0)..];
        let has = |key: &[u8]| memmem::find(about, key).is_some();
        if !before.ends_with(b"end") && !has(b"/Height") && !has(b"/Length1") {
            let mut stream = ZlibDecoder::new(bytes[at + "stream".len()..].trim_ascii_start());
            // What is not packed this way fails at once, and counts for nothing.
            let _ = io::copy(&mut stream.by_ref().take(left + 1), &mut io::sink());
            left = left.checked_sub(stream.total_out()).ok_or(Problem::TooLargeUnpacked)?;
        }
    }
    Ok(())
}
