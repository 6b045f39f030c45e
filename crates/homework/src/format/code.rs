//! One pupil's result, and the code that holds it.

use std::collections::HashSet;
use std::hash::Hash;
use std::sync::Arc;

use data_encoding::BASE32_NOPAD;
use jiff::civil::DateTime;
use lexicon::Entry;
use lexicon::list::LONGEST_ENTRY;
use study::{Attempt, Mark};

use super::code_reader::{CodeReader, unsealed};
use super::envelope;
use super::fields::{self, Settings, cut};
use super::link::Homework;

pub(crate) const MARKER: &str = "GW";
pub(crate) const PREFIX: &str = "GW1-";
/// That of the text inside. It follows the settings' letters.
pub(super) const VERSION: u32 = 3;
/// Among the settings' letters, it says that the misses come without their clues.
pub(super) const BRIEF: char = 'b';
pub(crate) const LONGEST_NAME: usize = 60;

/// Capitals and digits alone, which no chat program takes for formatting.
pub(crate) fn is_code_symbol(byte: u8) -> bool {
    matches!(byte, b'A'..=b'Z' | b'2'..=b'7')
}

/// Who finished a homework, and when. A [`Submission`] has the same fields.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Signature<'a> {
    pub(crate) pupil: &'a str,
    pub(crate) tag: u32,
    pub(crate) go: u16,
    pub(crate) at: DateTime,
}

/// A finished homework. It holds all that a report needs, so the teacher need not have kept the link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Submission {
    /// The name that the pupil gave.
    pub(crate) pupil: String,
    /// A random number, by which their device tells them from others of that name. 0 before version 3.
    pub(crate) tag: u32,
    /// Which of the pupil's goes it was on their device, from 1.
    pub(crate) go: u16,
    /// By their clock.
    pub(crate) at: DateTime,
    /// The homework's id.
    pub(crate) homework: u32,
    pub(crate) asked: Arc<Asked>,
    /// In the homework's order.
    pub(crate) misses: Arc<[Miss]>,
    pub(super) code: Arc<str>,
}

/// What the codes for one homework have in common.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Asked {
    pub(crate) settings: Settings,
    pub(crate) version: u32,
    pub(crate) is_brief: bool,
    pub(crate) words: Vec<String>,
}

/// A word whose first answer was not right.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Miss {
    /// Its place in the homework.
    pub(crate) index: usize,
    /// Empty if the word was given up, hinted or played as hangman.
    pub(crate) typed: Box<str>,
    pub(crate) is_near: bool,
}

impl Submission {
    /// `attempts` are the first answers. `None` unless there is one to each word of `homework`.
    pub(crate) fn new(
        homework: &Homework,
        signature: Signature,
        attempts: &[Attempt],
    ) -> Option<Self> {
        let words: Vec<_> = homework.entries().iter().map(|entry| &*entry.word).collect();
        let mut lines = vec![
            heading(signature, homework.id()),
            format!("{}{VERSION}", homework.settings.write()),
            words.join("\t"),
        ];
        for (index, entry) in homework.entries().iter().enumerate() {
            let Attempt { mark, typed, .. } = attempts.iter().find(|first| first.index == index)?;
            if *mark != Mark::Right {
                let typed = cut(typed, LONGEST_ENTRY).into();
                let miss = Miss { index, typed, is_near: *mark == Mark::Nearly };
                let rest = fields::used(&fields::fields_of(entry))[1..].join("\t");
                lines.push(format!("{}\t{rest}", miss.line()));
            }
        }
        Self::of_code(&sealed(&lines))
    }

    /// The result in a code that is just as it was made. An [`Inbox`](crate::Inbox) finds any other.
    pub(crate) fn of_code(code: &str) -> Option<Self> {
        CodeReader::default().read(code)
    }

    /// What is handed in.
    pub fn code(&self) -> &str {
        &self.code
    }

    /// A code for the same go without the clues of its misses, which can be most of a long one.
    pub(crate) fn brief_code(&self) -> String {
        let signature = Signature { pupil: &self.pupil, tag: self.tag, go: self.go, at: self.at };
        let settings = format!("{}{BRIEF}{VERSION}", self.asked.settings.write());
        let start = [heading(signature, self.homework), settings, self.asked.words.join("\t")];
        sealed(&Vec::from_iter(start.into_iter().chain(self.misses.iter().map(Miss::line))))
    }

    /// What is the same in every code for this go.
    pub(crate) fn identity(&self) -> impl Hash + Eq + use<> {
        (self.homework, self.pupil.clone(), self.tag, self.go, self.at, Arc::clone(&self.misses))
    }

    /// Each miss's word as it was asked. Few are ever wanted, so they stay packed until then.
    pub(crate) fn missed_entries(&self) -> Vec<Entry> {
        let entry = |(line, miss): (&str, &Miss)| {
            let word = &*self.asked.words[miss.index];
            let mut fields = [word].into_iter().chain(line.split('\t').skip(3));
            fields::entry_of(std::array::from_fn(|_| fields.next().unwrap_or_default()))
        };
        unsealed(&self.code).split('\n').skip(3).zip(&*self.misses).map(entry).collect()
    }

    /// The same, as they are to be set again.
    pub(crate) fn entries_to_set(&self) -> Vec<Entry> {
        let Asked { settings, version, .. } = &*self.asked;
        let today = |entry| if *version == 1 { settings.reread(entry) } else { entry };
        self.missed_entries().into_iter().map(today).collect()
    }

    /// How many first answers were right, and how many there were.
    pub(crate) fn score(&self) -> (usize, usize) {
        (self.asked.words.len() - self.misses.len(), self.asked.words.len())
    }
}

impl Miss {
    fn line(&self) -> String {
        format!("{}\t{}\t{}", self.index, if self.is_near { "n" } else { "" }, self.typed)
    }
}

/// In the order in which they were done. A go that has a full code loses its brief one.
pub(crate) fn each_go_once(mut results: Vec<Submission>) -> Vec<Submission> {
    let order = |done: &Submission| (done.at, done.go, done.asked.is_brief);
    results.sort_unstable_by(|a, b| (order(a), &a.code).cmp(&(order(b), &b.code)));
    let mut goes = HashSet::new();
    results.retain(|done| goes.insert(done.identity()));
    results
}

fn heading(Signature { pupil, tag, go, at }: Signature, homework: u32) -> String {
    let at = format!("{at:.0}").replace(['-', ':'], "");
    format!("{}\t{go}\t{at}\t{homework:x}\t{tag:x}", cut(pupil, LONGEST_NAME))
}

fn sealed(lines: &[String]) -> String {
    format!("{PREFIX}{}", envelope::seal(&lines.join("\n"), &BASE32_NOPAD))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::DecodeError;
    use crate::format::fields::MOST_WORDS;
    use crate::samples::{
        NOON, attempts, entries, entries_with_forms, homework, signed, submission, verbs, week,
    };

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
        assert_eq!((&*read.pupil, read.go, read.at), ("Zoë O'Neill", 2, NOON));
        assert_eq!((read.homework, &read.asked.settings), (week().id(), &week().settings));
        assert_eq!(read.score(), (1, 4));
        let miss =
            |index: usize, typed: &str, is_near| Miss { index, typed: typed.into(), is_near };
        assert_eq!(
            *read.misses,
            [miss(1, "nino", true), miss(2, "", false), miss(3, "pero", false)]
        );
        assert_eq!(read.missed_entries(), entries()[1..]);
    }

    #[test]
    fn version_3_has_a_tag_and_a_brief_form_of_the_same_go() {
        let saved = include_str!("../../../../tests/fixtures/v3/result-codes.txt");
        let read = Vec::from_iter(saved.lines().filter_map(Submission::of_code));
        let [full, brief] = &*read else { panic!("{read:?}") };
        assert_eq!((&*full.pupil, full.tag, full.score()), ("Zoë", 0xbeef, (1, 4)));
        assert!(
            brief.identity() == full.identity() && brief.asked.is_brief && !full.asked.is_brief
        );
        assert_eq!(Submission::of_code(&full.brief_code()).unwrap().asked, brief.asked);
        assert_eq!([full, brief].map(|done| done.missed_entries().remove(0).clue), ["boy", ""]);
        assert_eq!(each_go_once(vec![brief.clone(), full.clone()]), read[..1]);
    }

    #[test]
    fn a_go_that_is_not_finished_has_no_code() {
        assert_eq!(Submission::new(&week(), signed("Ada"), &attempts(&["+", "+", "+"])), None);
    }

    #[test]
    fn the_largest_homework_with_the_longest_answers_still_has_a_code() {
        let words = vec![Entry::new("ox", "c".repeat(250)); MOST_WORDS];
        let homework = homework("T", &words).unwrap();
        let typed = "🙂".repeat(125);
        let made = Submission::new(&homework, signed("Ada"), &attempts(&[&*typed; MOST_WORDS]));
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
        assert_eq!(CodeReader::pupil_in(&symbols[..symbols.len() - 31]), Some(name));
        assert_eq!(CodeReader::pupil_in(&symbols[..20]), None);
    }

    #[test]
    fn version_2_holds_the_forms_and_readings_of_its_misses() {
        let saved = include_str!("../../../../tests/fixtures/v2/result-code.txt").trim();
        let made =
            Submission::new(&verbs(), signed("Zoë"), &attempts(&["~go", "", "x", "y"])).unwrap();
        for code in [made.code(), saved] {
            let read = Submission::of_code(code).unwrap();
            let entries = read.entries_to_set();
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
            CodeReader::default()
                .unpack(envelope::seal(&text, &BASE32_NOPAD).as_bytes(), &mut 0)
                .map(|read| read.asked.version)
        };
        assert_eq!(
            ["", "rt", "2", "rt3", "rt4"].map(version),
            [Ok(1), Ok(1), Ok(2), Ok(3), Err(DecodeError::LaterVersion)]
        );
    }
}
