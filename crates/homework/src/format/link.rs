//! A homework, and the part of a link that holds it.

use std::array;

use data_encoding::BASE64URL_NOPAD;
use lexicon::list::playable;
use lexicon::{Entry, Language, tidy};
use study::{Ask, LessonOptions, StudyList};
use text::t;

use super::envelope::{self, DecodeError};
use super::errors::{HomeworkError, LinkError};
use super::fields::{
    self, FIELDS, LONGEST_LINK, LONGEST_TITLE, MOST_LINK_BYTES, MOST_WORDS, Settings,
};
use super::rewritten;
use crate::title::masked_title;

const MARKER: &str = "GWH";
const VERSION: u32 = 2;

/// Words to learn, and how they are asked. Any that exists fits a link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Homework {
    pub(crate) settings: Settings,
    entries: Vec<Entry>,
    id: u32,
    packed: String,
}

impl Homework {
    /// `flipped` says that words and clues have changed places.
    pub fn new(
        title: &str,
        language: Option<Language>,
        flipped: bool,
        options: LessonOptions,
        entries: &[Entry],
    ) -> Result<Self, HomeworkError> {
        let title = tidy(title).into();
        Self::of(Settings { title, language, options, flipped, ..Settings::default() }, entries)
    }

    pub(crate) fn of(settings: Settings, entries: &[Entry]) -> Result<Self, HomeworkError> {
        if !(1..=LONGEST_TITLE).contains(&settings.title.chars().count()) {
            return Err(HomeworkError::BadTitle);
        }
        match entries.len() {
            0 => return Err(HomeworkError::NoWords),
            1..=MOST_WORDS => {}
            _ => return Err(HomeworkError::TooManyWords),
        }
        // A line for each field packs tighter than a line for each entry.
        let rows: Vec<_> = entries.iter().map(fields::fields_of).collect();
        let column = |at: usize| rows.iter().map(|row| &*row[at]).collect::<Vec<_>>().join("\t");
        let columns = array::from_fn(|at| column(at).trim_end_matches('\t').to_owned());
        let text = format!("{}\n{}", settings.write(), fields::used(&columns).join("\n"));
        if text.len() > MOST_LINK_BYTES {
            return Err(HomeworkError::TooMuchText);
        }
        let symbols = envelope::seal(&text, &BASE64URL_NOPAD);
        if symbols.len() > LONGEST_LINK {
            return Err(HomeworkError::LinkTooLong);
        }
        Self::read(VERSION, &text, &symbols).map_err(|_| HomeworkError::UnplayableWord)
    }

    /// The homework in the first link that `text` has, even if an e-mail has wrapped or quoted it,
    /// or a mail filter has put it inside an address of its own.
    pub fn open(text: &str) -> Result<Self, LinkError> {
        Self::open_as_it_is(text).or_else(|cause| {
            let link = text.find(MARKER).map_or("", |at| &text[at..]);
            rewritten::originals(link).find_map(|link| Self::open_as_it_is(&link).ok()).ok_or(cause)
        })
    }

    /// Whether `text` starts as [`Self::packed`] does.
    pub(crate) fn is_packed(text: &str) -> bool {
        text.starts_with(MARKER)
    }

    fn open_as_it_is(text: &str) -> Result<Self, LinkError> {
        let numbered = text.match_indices(MARKER).find_map(|(at, _)| {
            let rest = &text[at + MARKER.len()..];
            let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
            Some((rest[..digits].parse::<u32>().ok()?, rest[digits..].strip_prefix('-')?))
        });
        let opened = match numbered {
            None | Some((0, _)) => return Err(LinkError::NotALink),
            Some((version @ 1..=VERSION, rest)) => Self::unpack(version, rest),
            Some(_) => Err(DecodeError::LaterVersion),
        };
        opened.map_err(LinkError::Unreadable)
    }

    fn unpack(version: u32, text: &str) -> Result<Self, DecodeError> {
        let unwrapped = text.chars().filter_map(text::visible).filter(|c| !" >".contains(*c));
        let symbols = unwrapped.take_while(|&c| c.is_ascii_alphanumeric() || "-_".contains(c));
        let symbols: String = symbols.take(LONGEST_LINK).collect();
        match envelope::open(symbols.as_bytes(), &BASE64URL_NOPAD, MOST_LINK_BYTES, &mut 0) {
            Ok((text, length)) => Self::read(version, &text, &symbols[..length]),
            Err(DecodeError::CutShort) if symbols.len() == LONGEST_LINK => {
                Err(DecodeError::TooLarge)
            }
            Err(cause) => Err(cause),
        }
    }

    fn read(version: u32, text: &str, symbols: &str) -> Result<Self, DecodeError> {
        let mut lines = text.split('\n');
        let settings = lines.next().and_then(Settings::read).ok_or(DecodeError::Altered)?;
        let mut columns = [(); FIELDS].map(|()| lines.next().unwrap_or_default().split('\t'));
        let size = columns[0].clone().count();
        if size > MOST_WORDS {
            return Err(DecodeError::TooLarge);
        }
        let row = |_| columns.each_mut().map(|column| column.next().unwrap_or_default());
        let mut entries: Vec<_> = (0..size).map(row).map(fields::entry_of).collect();
        if settings.title.is_empty() || entries.iter().any(|entry| playable(&entry.word).is_err()) {
            return Err(DecodeError::Altered);
        }
        if version == 1 {
            entries = entries.into_iter().map(|entry| settings.reread(entry)).collect();
        }
        let (id, packed) =
            (crc32fast::hash(text.as_bytes()), format!("{MARKER}{version}-{symbols}"));
        Ok(Self { settings, entries, id, packed })
    }

    /// Its whole title, which is for the teacher.
    pub fn title(&self) -> String {
        self.settings.shown_title()
    }

    /// The title with none of the words in it, for a pupil.
    pub(crate) fn masked_title(&self) -> String {
        let language = self.settings.language.clone().unwrap_or_default();
        masked_title(&self.title(), &self.entries, &language)
    }

    /// Its words.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// How they are asked.
    pub fn options(&self) -> LessonOptions {
        self.settings.options
    }

    /// A label, such as "12 words: Spanish, spelling, test".
    pub fn about(&self) -> String {
        self.settings.about(self.entries.len())
    }

    /// What its teacher should know: a test from clues must show or say a word that has none.
    pub fn caution(&self) -> Option<String> {
        let LessonOptions { ask, test, .. } = self.options();
        let unclued = self.entries.iter().filter(|entry| entry.clue.is_empty());
        let (count, word) = (unclued.clone().count(), &unclued.clone().next()?.word);
        (test && matches!(ask, None | Some(Ask::Recall))).then(|| t!(homework_unclued, count, word))
    }

    /// A lesson shows its list's name, so that is masked too.
    pub(crate) fn study_list(&self) -> StudyList {
        let language = self.settings.language.clone();
        let mut list = StudyList::new(&self.masked_title(), language, self.entries.clone());
        list.flipped = self.settings.flipped;
        list
    }

    /// Tells it from another of the same title.
    pub fn id(&self) -> u32 {
        self.id
    }

    /// All of it, as the run of characters with which its link ends.
    pub fn packed(&self) -> &str {
        &self.packed
    }
}

#[cfg(test)]
mod tests {
    use gamekit::Dice;

    use super::*;
    use crate::samples::{entries, entries_with_forms, homework, verbs, week};

    fn set(entries: &[Entry]) -> Result<Homework, HomeworkError> {
        homework("Week 4", entries)
    }

    fn forged(text: &str) -> Result<Homework, LinkError> {
        Homework::open(&format!("GWH2-{}", envelope::seal(text, &BASE64URL_NOPAD)))
    }

    #[test]
    fn every_setting_and_every_part_of_a_word_comes_back() {
        let ways = [None, Some(Ask::Recall), Some(Ask::Spell), Some(Ask::Hangman)];
        let mut ids = std::collections::HashSet::new();
        for n in 0..64 {
            let [test, strict, flipped, has_language] = [4, 8, 16, 32].map(|bit| n & bit > 0);
            let options = LessonOptions { ask: ways[n % 4], test, strict, teach: false };
            let language = has_language.then(|| Language::parse("es-MX").unwrap());
            let set = Homework::new("Año 7", language.clone(), flipped, options, &entries());
            let opened = Homework::open(set.as_ref().unwrap().packed()).unwrap();
            let settings =
                Settings { title: "Año 7".into(), language, options, flipped, follow_ups: 0 };
            assert_eq!((&opened.settings, opened.entries()), (&settings, &*entries()));
            assert_eq!((opened.study_list().flipped, opened.id()), (flipped, set.unwrap().id()));
            assert!(ids.insert(opened.id()));
        }
    }

    #[test]
    fn it_says_what_it_is() {
        assert_eq!(week().about(), "4 words: Spanish, practice");
        let options =
            LessonOptions { ask: Some(Ask::Spell), test: true, strict: true, teach: false };
        let test = Homework::new("T", None, false, options, &entries()[..1]).unwrap();
        assert_eq!(test.about(), "1 word: spelling, test, strict");
    }

    #[test]
    fn a_link_may_teach_first_and_a_test_never_does() {
        let saved = include_str!("../../../../tests/fixtures/v3/homework-link.txt");
        let taught = Homework::open(saved).unwrap();
        assert_eq!(taught.about(), "4 words: Spanish, learning");
        let options = LessonOptions { test: true, ..taught.options() };
        assert!(!Homework::new("T", None, false, options, &entries()).unwrap().options().teach);
    }

    #[test]
    fn a_test_from_clues_names_a_word_that_has_none() {
        let caution = |ask, test| {
            let options = LessonOptions { ask, test, ..LessonOptions::default() };
            Homework::new("T", None, false, options, &entries()).unwrap().caution()
        };
        assert!(caution(None, true).unwrap().contains("no clue: sí."));
        assert_eq!([caution(None, false), caution(Some(Ask::Spell), true)], [None, None]);
    }

    #[test]
    fn a_link_is_found_however_it_was_pasted() {
        let packed = week().packed().to_owned();
        let (start, end) = packed.split_at(30);
        for text in [
            format!("See GWH, GWH2 and <https://a.example/#homework?{packed}>."),
            format!("> {start}\r\n> > \u{200b}{end}\n> Thanks"),
            format!("https://filter.example/?url=a.example%23homework%3F{packed}&data=1"),
            format!("https://f.example/?u=%2523homework%253F{}%26", packed.replace('-', "%252D")),
            format!(
                "https://f.example/v2/url?u=a_-23homework-3F{}&d=1",
                packed.replace('-', "-2D").replace('_', "-5F")
            ),
        ] {
            assert_eq!(Homework::open(&text), Ok(week()), "{text}");
        }
    }

    #[test]
    fn a_refusal_says_what_to_ask_for() {
        let packed = week().packed().to_owned();
        let altered = format!("{}AAAA{}", &packed[..30], &packed[34..]);
        for (text, cause) in [
            (&packed[..packed.len() - 1], "cut short"),
            (&altered, "altered"),
            (&packed.replace("GWH2-", "GWH3-"), "later version"),
            (&packed.replace("GWH2-", "GWH0-"), "not a homework link"),
            ("https://a.example/#homework", "not a homework link"),
            (&format!("GWH1-{}", "_".repeat(200_000)), "too large"),
        ] {
            let message = Homework::open(text).unwrap_err().to_string();
            assert!(message.contains(cause) && message.contains("your teacher"), "{message}");
        }
    }

    #[test]
    fn the_limits_hold_for_setting_and_for_opening() {
        let words = |size, clue: &str| vec![Entry::new("ox", clue); size];
        assert!(set(&words(1000, "")).is_ok());
        assert!(set(&words(1001, "")).unwrap_err().to_string().contains("1000 words"));
        assert!(set(&[]).unwrap_err().to_string().contains("at least one"));
        assert!(set(&[Entry::new("42", "")]).unwrap_err().to_string().contains("needs a letter"));
        let noted = |size| [Entry { note: "n".repeat(size), ..Entry::new("ox", "") }];
        assert!(Homework::open(set(&noted(262_129)).unwrap().packed()).is_ok());
        assert!(set(&noted(262_130)).unwrap_err().to_string().contains("256 KiB"));
        let mut dice = Dice::seeded(1);
        let noise: String = (0..130_000).map(|_| char::from(b'a' + dice.index(26) as u8)).collect();
        let noisy = |size| set(&[Entry { note: noise[..size].into(), ..Entry::new("ox", "") }]);
        let sizes = Vec::from_iter(110_000..noise.len());
        let too_many = sizes[sizes.partition_point(|&size| noisy(size).is_ok())];
        assert!(noisy(too_many).unwrap_err().to_string().contains("100000 characters"));
        let longest = Homework::open(noisy(too_many - 1).unwrap().packed()).unwrap();
        assert_eq!(longest.packed().len(), "GWH2-".len() + LONGEST_LINK);

        let titled = |size| homework(&"é".repeat(size), &entries());
        assert_eq!([0, 100, 101].map(|size| titled(size).is_ok()), [false, true, false]);
        assert!(titled(0).unwrap_err().to_string().contains("title"));
        for text in [format!("T\t\t\n{}", ["ox"; 1001].join("\t")), "\n".repeat(300_000)] {
            assert!(forged(&text).unwrap_err().to_string().contains("too large"));
        }
    }

    #[test]
    fn a_forged_link_gives_tidy_text_or_nothing() {
        let homework = forged("\x1b[2JT\u{202e}\txx\t?\no\x07x\n\x1b]0;a\x07beast").unwrap();
        assert_eq!(
            (&*homework.title(), homework.entries()),
            ("T", &[Entry::new("ox", "beast")][..])
        );
        for text in ["", "T\nox", "T\t\t\t\nox", "T\t\t", "\t\t\nox", "T\t\t\nox\t\telm"] {
            assert!(forged(text).unwrap_err().to_string().contains("altered"), "{text:?}");
        }
    }

    #[test]
    fn an_older_follow_up_keeps_the_title_and_id_that_it_was_sent_with() {
        let text = "Week 4, otra vez\tes\ta\nox";
        let old = forged(text).unwrap();
        assert_eq!(old.title(), "Week 4, otra vez");
        assert_eq!(old.id(), crc32fast::hash(text.as_bytes()));
    }

    #[test]
    fn version_2_holds_forms_and_readings_as_the_teacher_had_them() {
        let saved = Homework::open(include_str!("../../../../tests/fixtures/v2/homework-link.txt"))
            .unwrap();
        assert_eq!((saved.entries(), saved.id()), (&*entries_with_forms(), verbs().id()));
        assert_eq!(verbs().entries(), entries_with_forms());
    }

    #[test]
    fn version_1_keeps_its_id_and_text_and_the_same_words_take_no_more_room_today() {
        let link = include_str!("../../../../tests/fixtures/v1/homework-link.txt").trim();
        let old = Homework::open(link).unwrap();
        assert_eq!((old.id(), &*old.link(link)), (1_065_218_929, link));
        let new = Homework::of(old.settings.clone(), old.entries()).unwrap();
        assert_eq!((new.id(), new.packed()), (old.id(), &*old.packed().replace("GWH1", "GWH2")));
    }
}
