//! Choosing words from a pack or a list, and making homework or paper of them.

use ::homework::Homework;
use ::homework::paper::{Paper, PaperKind};
use gamekit::wording::count;
use lexicon::list::keep_sections;
use lexicon::packs::Pack;
use lexicon::{Entry, Language};
use serde::Deserialize;
use serde_json::json;
use study::LessonOptions;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::answer::{JsonResult, json};
use crate::reading::read;
use crate::world::world;

/// Of words and of sections.
const MOST_SHOWN: usize = 1000;

/// What the teacher has chosen.
#[derive(Deserialize)]
struct Selection {
    title: String,
    lang: Option<String>,
    flipped: bool,
    entries: Vec<Entry>,
}

impl Selection {
    fn language(&self) -> Option<Language> {
        Language::parse(self.lang.as_deref()?).ok()
    }
}

/// Each pack's name and title, and whether it can be flipped. The courses come first.
#[wasm_bindgen]
pub fn packs_to_set() -> JsonResult {
    let packs = Pack::courses().chain(Pack::usual());
    json(&Vec::from_iter(
        packs.map(|pack| (pack.name, pack.title(), !pack.language().is_english())),
    ))
}

/// The sections of a pack, or else of the list in `bytes`, and the words of those `wanted`.
#[wasm_bindgen]
pub fn words_to_set(
    pack: &str,
    bytes: &[u8],
    flags: Vec<String>,
    wanted: Vec<String>,
) -> JsonResult {
    let flipped = flags.iter().any(|flag| flag.starts_with("--flip"));
    let mut list = match Pack::named(pack) {
        Ok(pack) => {
            flipped.then(|| pack.flipped(None)).flatten().unwrap_or_else(|| pack.list(None))
        }
        Err(_) => read(bytes, &flags).map_err(|problem| problem.to_string())?,
    };
    let sections = list.sections().into_iter().take(MOST_SHOWN);
    let sections: Vec<_> = sections.map(|(name, _)| name.to_owned()).collect();
    let wanted: Vec<_> = wanted.into_iter().filter(|name| sections.contains(name)).collect();
    keep_sections(&mut [&mut list], &wanted).map_err(|problem| problem.to_string())?;
    let remarks = [
        (list.len() > MOST_SHOWN)
            .then(|| format!("These are the first {MOST_SHOWN} of {} words.", list.len())),
        (list.skipped_count() > 0).then(|| {
            format!("{} had no word to learn.", count(list.skipped_count(), "line", "lines"))
        }),
    ];
    json(&json!({
        "lang": list.language().map(ToString::to_string),
        "flipped": flipped,
        "sections": sections,
        "entries": Vec::from_iter(list.entries().take(MOST_SHOWN)),
        "remarks": Vec::from_iter(remarks.into_iter().flatten()),
    }))
}

/// The homework as it stands in a link. Both arguments are JSON.
#[wasm_bindgen]
pub fn make_homework(selection: &str, drill: &str) -> JsonResult {
    let (chosen, drill): (Selection, LessonOptions) = (parse(selection)?, parse(drill)?);
    json(
        &Homework::new(&chosen.title, chosen.language(), chosen.flipped, drill, &chosen.entries)?
            .packed(),
    )
}

/// The sheets, their style and their notes. Both arguments are JSON.
#[wasm_bindgen]
pub fn make_paper(selection: &str, kind: &str) -> JsonResult {
    let (chosen, kind): (Selection, PaperKind) = (parse(selection)?, parse(kind)?);
    let dice = &mut world().fresh_dice();
    json(&Paper::new(kind, &chosen.title, chosen.language().as_ref(), &chosen.entries, dice)?)
}

fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, String> {
    serde_json::from_str(text).map_err(|cause| cause.to_string())
}
