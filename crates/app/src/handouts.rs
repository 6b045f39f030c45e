//! Choosing words for a class, and making homework or paper of them.

use std::collections::HashSet;

use gamekit::{Dice, World, fingerprint};
use homework::Homework;
use homework::paper::{Paper, PaperKind};
use lexicon::list::keep_sections;
use lexicon::packs::Pack;
use lexicon::{Entry, Language, ListSettings, tidy};
use serde::{Deserialize, Serialize};
use study::{LessonOptions, ListId};
use text::t;
use ts_rs::TS;

use crate::{Error, Request, WordChoice, lists};

/// Of words and of sections, where the teacher ticks them.
const MOST_SHOWN: usize = 1000;
const LONGEST_TITLE: usize = 100;

/// The words that go into a homework or onto paper.
#[derive(Default, Deserialize, TS)]
pub struct Handout {
    title: String,
    #[ts(as = "Option<String>")]
    lang: Option<Language>,
    flipped: bool,
    entries: Vec<Entry>,
}

/// Takes the words of some packs and lists.
pub struct GatherHandout {
    /// The packs and lists.
    pub words: WordChoice,
    /// In place of their names.
    pub title: Option<String>,
    /// Only these words, if any are given.
    pub only: Vec<String>,
}

impl Request for GatherHandout {
    type Answer = Handout;

    fn run(self, world: &World) -> Result<Handout, Error> {
        let Self { words, title, only } = self;
        if !words.names_lists() {
            return Err(Error::NoWordsChosen);
        }
        let mut lists = words.open(world)?;
        lists.retain(|open| !open.list.is_empty());
        let mut languages = lists.iter().filter_map(|open| open.list.language());
        let lang = languages.next().cloned();
        if let Some(one) = &lang
            && let Some(other) = languages.find(|other| !one.is_like(other))
        {
            return Err(Error::TwoLanguages(one.clone(), other.clone()));
        }

        let key = |word: &str| tidy(word).to_lowercase();
        let wanted: HashSet<_> = only.iter().map(|word| key(word)).collect();
        let mut seen = HashSet::new();
        let mut entries: Vec<_> = lists.iter().flat_map(|open| open.list.entries()).collect();
        entries.retain(|entry| {
            (wanted.is_empty() || wanted.contains(&key(&entry.word)))
                && seen.insert([&entry.word, &entry.note, &entry.clue].map(String::clone))
        });
        let is_missing = |word: &String| entries.iter().all(|entry| key(&entry.word) != key(word));
        if let Some(missing) = only.into_iter().find(is_missing) {
            return Err(Error::NotInList(missing));
        }
        let sheets = words.reading.sheets.iter().filter(|sheet| *sheet != "all");
        let names =
            text::list(lists.iter().map(|open| &open.name).chain(sheets).chain(&words.section));
        let title = title.unwrap_or_else(|| names.chars().take(LONGEST_TITLE).collect());
        Ok(Handout { title, lang, flipped: words.reading.flip, entries })
    }
}

/// The packs, with the courses first.
#[derive(Deserialize, TS)]
pub struct ListPacks {}

/// A pack as a menu shows it.
#[derive(Serialize, TS)]
pub struct PackSummary {
    id: ListId,
    name: &'static str,
    title: String,
    about: String,
    /// Of the picture course, the name of its language.
    pictures_in: Option<String>,
    is_course: bool,
    can_flip: bool,
}

impl Request for ListPacks {
    type Answer = Vec<PackSummary>;

    fn run(self, _: &World) -> Result<Self::Answer, Error> {
        let summary = |pack: Pack| PackSummary {
            id: ListId::pack(pack.name),
            name: pack.name,
            title: pack.title(),
            about: pack.about(),
            pictures_in: pack.has_pictures().then(|| pack.language().name()),
            is_course: pack.is_course(),
            can_flip: pack.can_flip(),
        };
        Ok(Pack::courses_first().map(summary).collect())
    }
}

/// The words of a list, for a teacher to tick.
#[derive(Deserialize, TS)]
pub struct OfferWords {
    /// With none, the list is in the file.
    list: Option<ListId>,
    reading: ListSettings,
    /// Only those of these sections that the list has.
    sections: Vec<String>,
    /// The file.
    #[serde(skip)]
    pub file: Vec<u8>,
}

/// What there is to tick.
#[derive(Serialize, TS)]
pub struct OfferedWords {
    lang: Option<String>,
    flipped: bool,
    /// All that the list has.
    sections: Vec<String>,
    entries: Vec<Entry>,
    remarks: Vec<String>,
}

impl Request for OfferWords {
    type Answer = OfferedWords;

    fn run(mut self, world: &World) -> Result<OfferedWords, Error> {
        let flipped = self.reading.flip;
        let mut list = match self.list {
            Some(id) => {
                let words =
                    WordChoice { list: vec![id], reading: self.reading, ..WordChoice::default() };
                words.open_quietly(world)?.pop().map(|open| open.list).unwrap_or_default()
            }
            None => lists::read(&self.file, &self.reading)?,
        };
        let sections = list.sections().into_iter().take(MOST_SHOWN);
        let sections: Vec<_> = sections.map(|(name, _)| name.to_owned()).collect();
        self.sections.retain(|name| sections.contains(name));
        keep_sections(&mut [&mut list], &self.sections)?;
        let remarks = [
            (list.len() > MOST_SHOWN)
                .then(|| t!(app_first_words, shown = MOST_SHOWN, count = list.len())),
            (list.skipped_count() > 0)
                .then(|| t!(app_lines_without_word, count = list.skipped_count())),
        ];
        Ok(OfferedWords {
            lang: list.language().map(ToString::to_string),
            flipped,
            sections,
            entries: list.entries().take(MOST_SHOWN).collect(),
            remarks: remarks.into_iter().flatten().collect(),
        })
    }
}

/// Words as a text that can be edited, and reads as those words.
#[derive(Deserialize, TS)]
pub struct WordsAsText {
    #[ts(as = "Option<String>")]
    lang: Option<Language>,
    entries: Vec<Entry>,
}

impl Request for WordsAsText {
    type Answer = String;

    fn run(self, _: &World) -> Result<String, Error> {
        Ok(lists::text_of(self.lang.as_ref(), self.entries))
    }
}

/// Makes a homework, and gives it as it stands in a link.
#[derive(Deserialize, TS)]
pub struct MakeHomework {
    /// Its words.
    pub handout: Handout,
    /// How they are asked.
    pub options: LessonOptions,
}

impl Request for MakeHomework {
    type Answer = String;

    fn run(self, _: &World) -> Result<String, Error> {
        let Handout { title, lang, flipped, entries } = self.handout;
        let homework = Homework::new(&title, lang, flipped, self.options, &entries);
        Ok(homework.map_err(Error::Homework)?.packed().into())
    }
}

/// Makes sheets to print.
#[derive(Deserialize, TS)]
pub struct MakePaper {
    /// Their words.
    pub handout: Handout,
    /// What to make.
    pub kind: PaperKind,
    /// Another word search. The same words and seed give the same one.
    #[ts(optional, as = "Option<u32>")]
    pub seed: Option<u64>,
}

impl Request for MakePaper {
    type Answer = Paper;

    fn run(self, _: &World) -> Result<Paper, Error> {
        let Handout { title, lang, entries, .. } = self.handout;
        let words = Vec::from_iter(entries.iter().map(|entry| &*entry.word)).join("\n");
        let mut dice = Dice::seeded(self.seed.unwrap_or_else(|| fingerprint(&words)));
        Paper::new(self.kind, &title, lang.as_ref(), &entries, &mut dice).map_err(Error::Paper)
    }
}
