//! A homework, and the part of a link that holds it.

use data_encoding::BASE64URL_NOPAD;
use gamekit::wording::count;
use lexicon::list::playable;
use lexicon::{Entry, Language, tidy};

use super::envelope::{self, Flaw};
use super::fields::{Brief, LONGEST_TITLE, cells_of, entry_of};
use study::{LessonOptions, StudyList};

const MARKER: &str = "GWH";
const VERSION: u32 = 1;
pub(super) const MOST_WORDS: usize = 1000;
const MOST_BYTES: usize = 256 << 10;
/// Some systems pass no longer argument to a program.
const MOST_SYMBOLS: usize = 100_000;

/// Words to learn, and how they are asked. Any that exists fits a link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Homework {
    pub(crate) brief: Brief,
    entries: Vec<Entry>,
    id: u32,
    packed: String,
}

impl Homework {
    /// `flipped` says that words and clues have changed places. The error is a sentence.
    pub fn new(
        title: &str,
        language: Option<Language>,
        flipped: bool,
        drill: LessonOptions,
        entries: &[Entry],
    ) -> Result<Self, String> {
        Self::of(Brief { title: tidy(title).into(), language, drill, flipped }, entries)
    }

    pub(crate) fn of(brief: Brief, entries: &[Entry]) -> Result<Self, String> {
        const FEWER: &str = "Choose a section, or fewer words.";
        if brief.title.is_empty() || brief.title.chars().count() > LONGEST_TITLE {
            return Err(format!(
                "Give the homework a title, of at most {LONGEST_TITLE} characters."
            ));
        }
        match entries.len() {
            0 => return Err("Choose at least one word.".into()),
            1..=MOST_WORDS => {}
            _ => return Err(format!("A homework can have at most {MOST_WORDS} words. {FEWER}")),
        }
        // Like stands by like, so that it packs tighter.
        let rows: Vec<_> = entries.iter().map(cells_of).collect();
        let column = |at: usize| rows.iter().map(|row| &*row[at]).collect::<Vec<_>>().join("\t");
        let columns = [0, 1, 2, 3, 4].map(|at| column(at).trim_end_matches('\t').to_owned());
        let text = format!("{}\n{}", brief.write(), columns.join("\n"));
        if text.len() > MOST_BYTES {
            return Err(format!(
                "A homework can have at most {} KiB of text. {FEWER}",
                MOST_BYTES >> 10
            ));
        }
        let symbols = envelope::seal(&text, &BASE64URL_NOPAD);
        if symbols.len() > MOST_SYMBOLS {
            return Err(format!("A link can have at most {MOST_SYMBOLS} characters. {FEWER}"));
        }
        Self::read(&text, &symbols)
            .map_err(|_| "Each word needs a letter, and can have at most 100 characters.".into())
    }

    /// The homework in the first link that `text` has, even if an e-mail has wrapped or quoted it.
    /// The error is a sentence that says what to ask for.
    pub fn open(text: &str) -> Result<Self, String> {
        let numbered = text.match_indices(MARKER).find_map(|(at, _)| {
            let rest = &text[at + MARKER.len()..];
            let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
            Some((rest[..digits].parse::<u32>().ok()?, rest[digits..].strip_prefix('-')?))
        });
        let opened = match numbered {
            Some((VERSION, rest)) => Self::unpack(rest),
            Some((VERSION.., _)) => Err(Flaw::Later),
            _ => return Err("That is not a homework link, or only the start of one. Ask your teacher for the whole link.".into()),
        };
        opened.map_err(|flaw| explain(flaw).into())
    }

    fn unpack(text: &str) -> Result<Self, Flaw> {
        let unwrapped =
            text.chars().filter_map(guesswork_prose::visible).filter(|c| !" >".contains(*c));
        let symbols = unwrapped.take_while(|&c| c.is_ascii_alphanumeric() || "-_".contains(c));
        let symbols: String = symbols.take(MOST_SYMBOLS).collect();
        match envelope::open(symbols.as_bytes(), &BASE64URL_NOPAD, MOST_BYTES, &mut 0) {
            Ok((text, length)) => Self::read(&text, &symbols[..length]),
            Err(Flaw::CutShort) if symbols.len() == MOST_SYMBOLS => Err(Flaw::TooLarge),
            Err(flaw) => Err(flaw),
        }
    }

    fn read(text: &str, symbols: &str) -> Result<Self, Flaw> {
        let mut lines = text.split('\n');
        let brief = lines.next().and_then(Brief::read).ok_or(Flaw::Altered)?;
        let mut columns = [(); 5].map(|()| lines.next().unwrap_or_default().split('\t'));
        let size = columns[0].clone().count();
        if size > MOST_WORDS {
            return Err(Flaw::TooLarge);
        }
        let row = |_| entry_of(columns.each_mut().map(|column| column.next().unwrap_or_default()));
        let entries: Vec<_> = (0..size).map(row).collect();
        if brief.title.is_empty() || entries.iter().any(|entry| playable(&entry.word).is_err()) {
            return Err(Flaw::Altered);
        }
        let (id, packed) =
            (crc32fast::hash(text.as_bytes()), format!("{MARKER}{VERSION}-{symbols}"));
        Ok(Self { brief, entries, id, packed })
    }

    /// What the teacher called it.
    pub fn title(&self) -> &str {
        &self.brief.title
    }

    /// Its words.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// Their language, if the list declared one.
    pub fn language(&self) -> Option<&Language> {
        self.brief.language.as_ref()
    }

    /// How they are asked.
    pub fn drill(&self) -> LessonOptions {
        self.brief.drill
    }

    /// Such as "12 words: Spanish, spelling, test".
    pub fn about(&self) -> String {
        format!("{}: {}", count(self.entries.len(), "word", "words"), self.brief.manner())
    }

    /// Its words, as a list to study.
    pub fn course(&self) -> StudyList {
        let mut course =
            StudyList::new(self.title(), self.language().cloned(), self.entries.clone());
        course.flipped = self.brief.flipped;
        course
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

fn explain(flaw: Flaw) -> &'static str {
    match flaw {
        Flaw::CutShort => {
            "This homework link is cut short. Ask your teacher for the whole link, or for the homework as a file."
        }
        Flaw::Altered => {
            "This homework link was altered on its way. Ask your teacher to send it again, or to send the homework as a file."
        }
        Flaw::TooLarge => {
            "This homework is too large: the limits are 1000 words, 256 KiB of text and a link of 100000 characters. Ask your teacher for a shorter one."
        }
        Flaw::Later => {
            "This homework link is from a later version of Guesswork. Update Guesswork, or ask your teacher for the homework as a file."
        }
    }
}

#[cfg(test)]
mod tests {
    use gamekit::Dice;

    use super::*;
    use crate::samples::{entries, week};
    use study::Ask;

    fn set(entries: &[Entry]) -> Result<Homework, String> {
        Homework::new("Week 4", None, false, LessonOptions::default(), entries)
    }

    fn forged(text: &str) -> Result<Homework, String> {
        Homework::open(&format!("GWH1-{}", envelope::seal(text, &BASE64URL_NOPAD)))
    }

    #[test]
    fn every_setting_and_every_part_of_a_word_comes_back() {
        let ways = [None, Some(Ask::Recall), Some(Ask::Spell), Some(Ask::Hangman)];
        let mut ids = std::collections::HashSet::new();
        for n in 0..64 {
            let drill = LessonOptions { ask: ways[n % 4], test: n & 4 > 0, strict: n & 8 > 0 };
            let language = (n & 16 > 0).then(|| Language::parse("es-MX").unwrap());
            let brief = Brief { title: "Año 7".into(), language, drill, flipped: n & 32 > 0 };
            let set =
                Homework::new("Año 7", brief.language.clone(), brief.flipped, drill, &entries())
                    .unwrap();
            let opened = Homework::open(set.packed()).unwrap();
            assert_eq!(
                (&opened.brief, opened.entries(), opened.drill()),
                (&brief, &*entries(), drill)
            );
            assert_eq!((opened.course().flipped, opened.id()), (brief.flipped, set.id()));
            assert_eq!(opened.language(), brief.language.as_ref());
            assert!(ids.insert(opened.id()));
        }
    }

    #[test]
    fn it_says_what_it_is() {
        assert_eq!(week().about(), "4 words: Spanish, practice");
        let drill = LessonOptions { ask: Some(Ask::Spell), test: true, strict: true };
        let test = Homework::new("T", None, false, drill, &entries()[..1]).unwrap();
        assert_eq!(test.about(), "1 word: spelling, test, strict");
    }

    #[test]
    fn a_link_is_found_however_it_was_pasted() {
        let packed = week().packed().to_owned();
        let (start, end) = packed.split_at(30);
        for text in [
            format!("See GWH, GWH2 and <https://a.example/#homework?{packed}>."),
            format!("> {start}\r\n> > \u{200b}{end}\n> Thanks"),
            format!("https://filter.example/?url=a.example%23homework%3F{packed}&data=1"),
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
            (&packed.replace("GWH1-", "GWH2-"), "later version"),
            (&packed.replace("GWH1-", "GWH0-"), "not a homework link"),
            ("https://a.example/#homework", "not a homework link"),
            (&format!("GWH1-{}", "_".repeat(200_000)), "too large"),
        ] {
            let message = Homework::open(text).unwrap_err();
            assert!(message.contains(cause) && message.contains("your teacher"), "{message}");
        }
    }

    #[test]
    fn the_limits_hold_for_setting_and_for_opening() {
        let words = |size, clue: &str| vec![Entry::new("ox", clue); size];
        assert!(set(&words(1000, "")).is_ok());
        assert!(set(&words(1001, "")).unwrap_err().contains("1000 words"));
        assert!(set(&[]).unwrap_err().contains("at least one"));
        assert!(set(&[Entry::new("42", "")]).unwrap_err().contains("needs a letter"));
        let noted = |size| [Entry { note: "n".repeat(size), ..Entry::new("ox", "") }];
        assert!(Homework::open(set(&noted(262_129)).unwrap().packed()).is_ok());
        assert!(set(&noted(262_130)).unwrap_err().contains("256 KiB"));
        let mut dice = Dice::seeded(1);
        let noise: String = (0..130_000).map(|_| char::from(b'a' + dice.index(26) as u8)).collect();
        let noisy = |size| set(&[Entry { note: noise[..size].into(), ..Entry::new("ox", "") }]);
        let sizes = Vec::from_iter(110_000..noise.len());
        let too_many = sizes[sizes.partition_point(|&size| noisy(size).is_ok())];
        assert!(noisy(too_many).unwrap_err().contains("100000 characters"));
        let longest = Homework::open(noisy(too_many - 1).unwrap().packed()).unwrap();
        assert_eq!(longest.packed().len(), "GWH1-".len() + MOST_SYMBOLS);

        let titled = |size| {
            Homework::new(&"é".repeat(size), None, false, LessonOptions::default(), &entries())
        };
        assert_eq!([0, 100, 101].map(|size| titled(size).is_ok()), [false, true, false]);
        assert!(titled(0).unwrap_err().contains("title"));
        assert!(
            forged(&format!("T\t\t\n{}", ["ox"; 1001].join("\t")))
                .unwrap_err()
                .contains("too large")
        );
        assert!(forged(&"\n".repeat(300_000)).unwrap_err().contains("too large"));
    }

    #[test]
    fn a_forged_link_gives_tidy_text_or_nothing() {
        let homework = forged("\x1b[2JT\u{202e}\txx\t?\no\x07x\n\x1b]0;a\x07beast").unwrap();
        assert_eq!((homework.title(), homework.entries()), ("T", &[Entry::new("ox", "beast")][..]));
        for text in ["", "T\nox", "T\t\t\t\nox", "T\t\t", "\t\t\nox", "T\t\t\nox\t\telm"] {
            assert!(forged(text).unwrap_err().contains("altered"), "{text:?}");
        }
    }
}
