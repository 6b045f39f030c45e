//! One pupil's go at a homework, and the result code that holds it.

use data_encoding::BASE32_NOPAD;
use jiff::civil::DateTime;
use lexicon::Entry;
use lexicon::list::{LONGEST_ENTRY, playable};

use super::envelope::{self, Flaw};
use super::fields::{Brief, cells_of, cut, entry_of, split};
use super::link::{Homework, MOST_WORDS};
use study::{Attempt, Mark};

pub(crate) const MARKER: &str = "GW";
pub(crate) const VERSION: u32 = 1;
const LONGEST_NAME: usize = 60;
/// Room for the largest homework, with the longest answer to each word.
const MOST_BYTES: usize = 1 << 20;
const TIME: &str = "%Y%m%dT%H%M%S";

/// Capitals and digits alone, which no chat program takes for formatting.
pub(crate) fn is_code_symbol(byte: u8) -> bool {
    matches!(byte, b'A'..=b'Z' | b'2'..=b'7')
}

/// A finished go. It holds all that a report needs, so the teacher need not have kept the homework.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Submission {
    pub(crate) pupil: String,
    /// Which of the pupil's goes it was on their device, from 1.
    pub(crate) go: u16,
    /// By the pupil's clock.
    pub(crate) at: DateTime,
    pub(crate) homework: u32,
    pub(crate) brief: Brief,
    pub(crate) words: Vec<String>,
    misses: Vec<Miss>,
    code: String,
}

/// A word whose first answer was not right.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Miss {
    /// Its place in the homework.
    pub index: usize,
    /// The word, with all that is needed to set it again.
    pub entry: Entry,
    /// Empty if the word was given up, hinted or played as hangman.
    pub typed: String,
    /// Only accents or the article were amiss.
    pub is_near: bool,
}

impl Submission {
    /// `attempts` are the first answers, one to each word of `homework`.
    pub fn new(
        homework: &Homework,
        pupil: &str,
        go: u16,
        at: DateTime,
        attempts: &[Attempt],
    ) -> Option<Self> {
        let words: Vec<_> = homework.entries().iter().map(|entry| &*entry.word).collect();
        let mut lines = vec![
            format!(
                "{}\t{go}\t{}\t{:x}",
                cut(pupil, LONGEST_NAME),
                at.strftime(TIME),
                homework.id()
            ),
            homework.brief.write(),
            words.join("\t"),
        ];
        for (index, entry) in homework.entries().iter().enumerate() {
            let Attempt { mark, typed, .. } = attempts.iter().find(|first| first.index == index)?;
            if *mark != Mark::Right {
                let (near, typed) =
                    (if *mark == Mark::Nearly { "n" } else { "" }, cut(typed, LONGEST_ENTRY));
                lines
                    .push(format!("{index}\t{near}\t{typed}\t{}", cells_of(entry)[1..].join("\t")));
            }
        }
        let text = lines.join("\n");
        Self::read(&text, &envelope::seal(&text, &BASE32_NOPAD))
    }

    /// The go in a code that is just as it was made. An [`Inbox`](crate::Inbox) finds any other.
    pub(crate) fn of_code(code: &str) -> Option<Self> {
        let symbols = code.strip_prefix(&format!("{MARKER}{VERSION}-"))?;
        Self::unpack(symbols.as_bytes(), &mut 0).ok()
    }

    /// The go with which `symbols` begin. What is unpacked, even in vain, is taken from `room`.
    pub(crate) fn unpack(symbols: &[u8], room: &mut usize) -> Result<Self, Flaw> {
        let (text, length) = envelope::open(symbols, &BASE32_NOPAD, MOST_BYTES, room)?;
        Self::read(&text, &String::from_utf8_lossy(&symbols[..length])).ok_or(Flaw::Altered)
    }

    /// Whose a damaged code seems to be, if its start can still be read.
    pub(crate) fn pupil_in(symbols: &[u8]) -> Option<String> {
        let text = envelope::peek(symbols, &BASE32_NOPAD, 4 * LONGEST_NAME + 40);
        Some(read_heading(text.split_once('\n')?.0)?.0)
    }

    fn read(text: &str, symbols: &str) -> Option<Self> {
        let mut lines = text.split('\n');
        let (pupil, go, at, homework) = read_heading(lines.next()?)?;
        let brief = Brief::read(lines.next()?)?;
        let words = lines.next()?.split('\t').take(MOST_WORDS + 1);
        let words: Vec<String> = words.map(|word| lexicon::tidy(word).into()).collect();
        if words.len() > MOST_WORDS || words.iter().any(|word| playable(word).is_err()) {
            return None;
        }
        let mut misses = Vec::<Miss>::new();
        for line in lines {
            let [index, near, typed, clue, note, also, written] = split(line)?;
            let is_next = |index: &usize| misses.last().is_none_or(|last| last.index < *index);
            let index = index.parse().ok().filter(is_next)?;
            let entry = entry_of([words.get(index)?, clue, note, also, written]);
            misses.push(Miss {
                index,
                entry,
                typed: cut(typed, LONGEST_ENTRY),
                is_near: near == "n",
            });
        }
        let code = format!("{MARKER}{VERSION}-{symbols}");
        Some(Self { pupil, go, at, homework, brief, words, misses, code })
    }

    /// The result code.
    pub fn code(&self) -> &str {
        &self.code
    }

    /// Who did it.
    pub fn pupil(&self) -> &str {
        &self.pupil
    }

    /// The homework's [id](Homework::id).
    pub fn homework(&self) -> u32 {
        self.homework
    }

    /// The homework's title.
    pub fn title(&self) -> &str {
        &self.brief.title
    }

    /// The words missed, in the homework's order.
    pub fn misses(&self) -> &[Miss] {
        &self.misses
    }

    /// How many first answers were right, and how many there were.
    pub fn score(&self) -> (usize, usize) {
        (self.words.len() - self.misses.len(), self.words.len())
    }

    /// Such as "7 of 10 right on 2026-03-01".
    pub fn summary(&self) -> String {
        let (right, total) = self.score();
        format!("{right} of {total} right on {}", self.at.date())
    }
}

/// The pupil, the go, its time and the homework.
fn read_heading(line: &str) -> Option<(String, u16, DateTime, u32)> {
    let [pupil, go, at, homework] = split(line)?;
    let pupil = Some(cut(pupil, LONGEST_NAME)).filter(|pupil| !pupil.is_empty())?;
    Some((pupil, go.parse().ok()?, at.parse().ok()?, u32::from_str_radix(homework, 16).ok()?))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::samples::{NOON, attempts, entries, go, week};
    use study::LessonOptions;

    fn forged(text: &str) -> Option<Submission> {
        Submission::of_code(&format!("GW1-{}", envelope::seal(text, &BASE32_NOPAD)))
    }

    #[test]
    fn a_code_holds_the_whole_go() {
        let made = go("Zoë O'Neill", 2, &["+", "~nino", "", "pero"]);
        let code = made.code();
        assert!(code.strip_prefix("GW1-").unwrap().bytes().all(is_code_symbol));
        assert!(!"a01-_*".bytes().any(is_code_symbol));
        let read = Submission::of_code(code).unwrap();
        assert_eq!(
            (read.pupil(), read.title(), read.go, read.at),
            ("Zoë O'Neill", "Week 4", 2, NOON)
        );
        assert_eq!((read.homework(), &read.brief), (week().id(), &week().brief));
        assert_eq!((read.score(), &*read.summary()), ((1, 4), "1 of 4 right on 2026-03-01"));
        let miss = |index: usize, typed: &str, is_near| Miss {
            index,
            entry: entries().remove(index),
            typed: typed.into(),
            is_near,
        };
        assert_eq!(
            read.misses(),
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
        let read = Submission::of_code(made.unwrap().code()).unwrap();
        assert_eq!((read.score(), read.misses()[999].typed.chars().count()), ((0, 1000), 100));
    }

    #[test]
    fn a_forged_code_gives_tidy_text_and_a_possible_score_or_nothing() {
        let with =
            |rest: &str| forged(&format!("A\x1b[2Jda\t1\t20260301T120000\tf\nT\t\t\n{rest}"));
        let read = with("ox\telm\n1\t\t\x07e\u{202e}\t\t\t\t").unwrap();
        assert_eq!((read.pupil(), &*read.misses()[0].typed, read.score()), ("Ada", "e", (1, 2)));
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
        let made = go(&name, 1, &["a", "b", "c", "d"]);
        let symbols = &made.code().as_bytes()[4..];
        assert_eq!(Submission::pupil_in(&symbols[..symbols.len() - 31]), Some(name));
        assert_eq!(Submission::pupil_in(&symbols[..20]), None);
    }
}
