//! One pupil's result, and the code that holds it.

use data_encoding::BASE32_NOPAD;
use jiff::civil::DateTime;
use lexicon::Entry;
use lexicon::list::{LONGEST_ENTRY, playable};
use study::{Attempt, Mark};

use super::envelope::{self, DecodeError};
use super::fields::{self, MOST_WORDS, Settings, cut, split};
use super::link::Homework;

pub(crate) const MARKER: &str = "GW";
const PREFIX: &str = "GW1-";
/// Of the text inside. It ends the settings, where a reader of version 1 passes it over.
const VERSION: u32 = 2;
const LONGEST_NAME: usize = 60;
/// Room for the largest homework, with the longest answer to each word.
const MOST_BYTES: usize = 1 << 20;
const TIME: &str = "%Y%m%dT%H%M%S";

/// Capitals and digits alone, which no chat program takes for formatting.
pub(crate) fn is_code_symbol(byte: u8) -> bool {
    matches!(byte, b'A'..=b'Z' | b'2'..=b'7')
}

/// A finished homework. It holds all that a report needs, so the teacher need not have kept the link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Submission {
    pub(crate) pupil: String,
    /// Which of the pupil's goes it was on their device, from 1.
    pub(crate) number: u16,
    /// By the pupil's clock.
    pub(crate) at: DateTime,
    /// The homework's id.
    pub(crate) homework: u32,
    pub(crate) settings: Settings,
    pub(crate) version: u32,
    /// As they were asked.
    pub(crate) words: Vec<String>,
    /// In the homework's order.
    pub(crate) misses: Vec<Miss>,
    pub(crate) code: String,
}

/// A word whose first answer was not right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Miss {
    /// Its place in the homework.
    pub(crate) index: usize,
    /// The word as it was asked.
    pub(crate) entry: Entry,
    /// Empty if the word was given up, hinted or played as hangman.
    pub(crate) typed: String,
    pub(crate) is_near: bool,
}

impl Submission {
    /// `attempts` are the first answers, one to each word of `homework`.
    pub(crate) fn new(
        homework: &Homework,
        pupil: &str,
        number: u16,
        at: DateTime,
        attempts: &[Attempt],
    ) -> Option<Self> {
        let words: Vec<_> = homework.entries().iter().map(|entry| &*entry.word).collect();
        let (pupil, at) = (cut(pupil, LONGEST_NAME), at.strftime(TIME));
        let mut lines = vec![
            format!("{pupil}\t{number}\t{at}\t{:x}", homework.id()),
            format!("{}{VERSION}", homework.settings.write()),
            words.join("\t"),
        ];
        for (index, entry) in homework.entries().iter().enumerate() {
            let Attempt { mark, typed, .. } = attempts.iter().find(|first| first.index == index)?;
            if *mark != Mark::Right {
                let near = if *mark == Mark::Nearly { "n" } else { "" };
                let rest = fields::used(&fields::fields_of(entry))[1..].join("\t");
                lines.push(format!("{index}\t{near}\t{}\t{rest}", cut(typed, LONGEST_ENTRY)));
            }
        }
        let text = lines.join("\n");
        Self::read(&text, &envelope::seal(&text, &BASE32_NOPAD))
    }

    /// The result in a code that is just as it was made. An [`Inbox`](crate::Inbox) finds any other.
    pub(crate) fn of_code(code: &str) -> Option<Self> {
        Self::unpack(code.strip_prefix(PREFIX)?.as_bytes(), &mut 0).ok()
    }

    /// The result with which `symbols` begin. What is unpacked, even in vain, is charged to `budget`.
    pub(crate) fn unpack(symbols: &[u8], budget: &mut usize) -> Result<Self, DecodeError> {
        let (text, length) = envelope::open(symbols, &BASE32_NOPAD, MOST_BYTES, budget)?;
        if version_of(&text) > VERSION {
            return Err(DecodeError::LaterVersion);
        }
        Self::read(&text, &String::from_utf8_lossy(&symbols[..length])).ok_or(DecodeError::Altered)
    }

    /// Whose a damaged code seems to be, if its start can still be read.
    pub(crate) fn pupil_in(symbols: &[u8]) -> Option<String> {
        let text = envelope::peek(symbols, &BASE32_NOPAD, 4 * LONGEST_NAME + 40);
        Some(read_heading(text.split_once('\n')?.0)?.0)
    }

    fn read(text: &str, symbols: &str) -> Option<Self> {
        let mut lines = text.split('\n');
        let (pupil, number, at, homework) = read_heading(lines.next()?)?;
        let settings = Settings::read(lines.next()?)?;
        let words = lines.next()?.split('\t').take(MOST_WORDS + 1);
        let words: Vec<String> = words.map(|word| lexicon::tidy(word).into()).collect();
        if words.len() > MOST_WORDS || words.iter().any(|word| playable(word).is_err()) {
            return None;
        }
        let misses = lines.map(|line| read_miss(line, &words)).take(words.len() + 1);
        let misses = misses.collect::<Option<Vec<_>>>()?;
        let (version, code) = (version_of(text), format!("{PREFIX}{symbols}"));
        let is_in_order = misses.is_sorted_by(|one, next| one.index < next.index);
        is_in_order.then_some(Self {
            pupil,
            number,
            at,
            homework,
            settings,
            version,
            words,
            misses,
            code,
        })
    }

    /// A missed word, with all that is needed to set it again.
    pub(crate) fn entry_to_set(&self, miss: &Miss) -> Entry {
        let entry = miss.entry.clone();
        if self.version == 1 { self.settings.reread(entry) } else { entry }
    }

    /// How many first answers were right, and how many there were.
    pub(crate) fn score(&self) -> (usize, usize) {
        (self.words.len() - self.misses.len(), self.words.len())
    }
}

/// The number that ends the settings. Version 1 has none.
fn version_of(text: &str) -> u32 {
    let letters = text.split('\n').nth(1).and_then(|settings| settings.rsplit('\t').next());
    letters.and_then(|all| all.trim_start_matches(char::is_alphabetic).parse().ok()).unwrap_or(1)
}

/// The pupil, the number of the go, its time and the homework.
fn read_heading(line: &str) -> Option<(String, u16, DateTime, u32)> {
    let [pupil, number, at, homework] = split(line)?;
    let pupil = Some(cut(pupil, LONGEST_NAME)).filter(|pupil| !pupil.is_empty())?;
    Some((pupil, number.parse().ok()?, at.parse().ok()?, u32::from_str_radix(homework, 16).ok()?))
}

fn read_miss(line: &str, words: &[String]) -> Option<Miss> {
    let mut fields = line.split('\t');
    let (index, near, typed) = (fields.next()?.parse().ok()?, fields.next()?, fields.next()?);
    let word: &String = words.get(index)?;
    let mut fields = [&**word].into_iter().chain(fields);
    let entry = fields::entry_of(std::array::from_fn(|_| fields.next().unwrap_or_default()));
    Some(Miss { index, entry, typed: cut(typed, LONGEST_ENTRY), is_near: near == "n" })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::samples::{NOON, attempts, entries, entries_with_forms, submission, verbs, week};
    use study::LessonOptions;

    fn forged(text: &str) -> Option<Submission> {
        Submission::of_code(&format!("GW1-{}", envelope::seal(text, &BASE32_NOPAD)))
    }

    #[test]
    fn a_code_holds_the_whole_go() {
        let made = submission("Zoë O'Neill", 2, &["+", "~nino", "", "pero"]);
        let code = &made.code;
        assert!(code.strip_prefix("GW1-").unwrap().bytes().all(is_code_symbol));
        assert!(!"a01-_*".bytes().any(is_code_symbol));
        let read = Submission::of_code(code).unwrap();
        assert_eq!(
            (&*read.pupil, &*read.settings.title, read.number, read.at),
            ("Zoë O'Neill", "Week 4", 2, NOON)
        );
        assert_eq!((read.homework, &read.settings), (week().id(), &week().settings));
        assert_eq!(read.score(), (1, 4));
        let miss = |index: usize, typed: &str, is_near| Miss {
            index,
            entry: entries().remove(index),
            typed: typed.into(),
            is_near,
        };
        assert_eq!(
            read.misses,
            [miss(1, "nino", true), miss(2, "", false), miss(3, "pero", false)]
        );
    }

    #[test]
    fn a_go_that_is_not_finished_has_no_code() {
        assert_eq!(Submission::new(&week(), "Ada", 1, NOON, &attempts(&["+", "+", "+"])), None);
    }

    #[test]
    fn the_largest_homework_with_the_longest_answers_still_has_a_code() {
        let words = vec![Entry::new("ox", "c".repeat(250)); MOST_WORDS];
        let homework = Homework::new("T", None, false, LessonOptions::default(), &words).unwrap();
        let typed = "🙂".repeat(125);
        let made = Submission::new(&homework, "Ada", 1, NOON, &attempts(&[&*typed; MOST_WORDS]));
        let read = Submission::of_code(&made.unwrap().code).unwrap();
        assert_eq!((read.score(), read.misses[999].typed.chars().count()), ((0, 1000), 100));
    }

    #[test]
    fn a_forged_code_gives_tidy_text_and_a_possible_score_or_nothing() {
        let with =
            |rest: &str| forged(&format!("A\x1b[2Jda\t1\t20260301T120000\tf\nT\t\t\n{rest}"));
        let read = with("ox\telm\n1\t\t\x07e\u{202e}\t\t\t\t").unwrap();
        assert_eq!((&*read.pupil, &*read.misses[0].typed, read.score()), ("Ada", "e", (1, 2)));
        let miss = "\n0\t\t\t\t\t\t";
        for rest in [
            "",
            "ox\t42",
            "ox\n1\t\t\t\t\t\t",
            "ox\n0",
            &format!("ox{miss}{miss}"),
            &["ox"; 1001].join("\t"),
        ] {
            assert_eq!(with(rest), None, "{rest:?}");
        }
        assert_eq!(forged(" \t1\t20260301T120000\tf\nT\t\t\nox"), None);
    }

    #[test]
    fn a_code_that_is_cut_still_tells_whose_it_is() {
        let name = "𐐀".repeat(60);
        let made = submission(&name, 1, &["a", "b", "c", "d"]);
        let symbols = &made.code.as_bytes()[4..];
        assert_eq!(Submission::pupil_in(&symbols[..symbols.len() - 31]), Some(name));
        assert_eq!(Submission::pupil_in(&symbols[..20]), None);
    }

    #[test]
    fn version_2_holds_the_forms_and_readings_of_its_misses() {
        let saved = include_str!("../../../../tests/fixtures/v2/result-code.txt").trim();
        let made =
            Submission::new(&verbs(), "Zoë", 1, NOON, &attempts(&["~go", "", "x", "y"])).unwrap();
        for code in [&made.code, saved] {
            let read = Submission::of_code(code).unwrap();
            let entries = Vec::from_iter(read.misses.iter().map(|miss| read.entry_to_set(miss)));
            assert_eq!(
                (entries, read.homework, read.score()),
                (entries_with_forms(), verbs().id(), (0, 4))
            );
        }
    }

    #[test]
    fn the_version_is_inside() {
        let version = |letters: &str| {
            let text = format!("Ada\t1\t20260301T120000\tf\nWeek 7\t\t{letters}\nox");
            Submission::unpack(envelope::seal(&text, &BASE32_NOPAD).as_bytes(), &mut 0)
                .map(|read| read.version)
        };
        assert_eq!(
            ["", "rt", "2", "rt2", "rt3"].map(version),
            [Ok(1), Ok(1), Ok(2), Ok(2), Err(DecodeError::LaterVersion)]
        );
    }
}
