//! The built-in packs: a line for the language, then a line of tab-separated fields for each entry.
//!
//! The fields are word, difficulty and clue; a course goes on with section, note and other answers.

mod difficulty;
mod first_words;

use std::fmt;

use guesswork_assets::{COURSES, PACKS, PackFile};
use text::t;
use ts_rs::TS;

use crate::as_string::serde_as_string;
use crate::list::{Column, List};
use crate::strings::eq_ignore_case;
use crate::{Entry, Language};
pub use difficulty::Difficulty;

/// The packs are in British English. Where one is flipped, the American is right too.
const AMERICAN: [(&str, &str); 15] = [
    ("aeroplane", "airplane"),
    ("afterwards", "afterward"),
    ("autumn", "fall"),
    ("cinema", "movie theater"),
    ("cosy", "cozy"),
    ("grey", "gray"),
    ("holidays", "vacation"),
    ("mobile phone", "cell phone"),
    ("neighbour", "neighbor"),
    ("railway station", "train station"),
    ("school holidays", "school vacation"),
    ("shop", "store"),
    ("sweetcorn", "corn"),
    ("trousers", "pants"),
    ("zip", "zipper"),
];

/// A built-in list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, TS)]
#[ts(type = "string")]
pub struct Pack {
    /// What `--pack` takes.
    pub name: &'static str,
    /// Empty for the picture course, which has a table of its own.
    text: &'static str,
    entries: usize,
    is_course: bool,
}

impl fmt::Display for Pack {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name)
    }
}

serde_as_string!(Pack, Pack::named);

impl Pack {
    /// In the order in which they are listed.
    pub fn all() -> impl Iterator<Item = Self> {
        // The page waits for the courses only when a search gets as far as them.
        Self::usual().chain(std::iter::once_with(Self::courses).flatten())
    }

    /// Whether it is made for study, and is played only when it is named.
    pub fn is_course(self) -> bool {
        self.is_course
    }

    #[inline(never)]
    fn courses() -> impl Iterator<Item = Self> {
        let courses = COURSES.iter().map(|file| Self::of(file, true));
        courses.chain([Self::pictures(first_words::NAME)])
    }

    /// The picture course, in each of its languages.
    fn first_words() -> impl Iterator<Item = Self> {
        first_words::NAMES.into_iter().map(Self::pictures)
    }

    /// What a menu offers: the picture course in each language, and then the others.
    pub fn offered() -> impl Iterator<Item = Self> {
        Self::first_words().chain(Self::all().filter(|pack| !pack.has_pictures()))
    }

    /// The same, with the courses before the other packs.
    pub fn courses_first() -> impl Iterator<Item = Self> {
        Self::offered().filter(|it| it.is_course).chain(Self::usual())
    }

    fn pictures(name: &'static str) -> Self {
        Self { name, text: "", entries: 0, is_course: true }
    }

    fn of(&PackFile { name, text, entries }: &PackFile, is_course: bool) -> Self {
        Self { name, text, entries, is_course }
    }

    /// Whether it is the picture course.
    pub fn has_pictures(self) -> bool {
        self.text.is_empty()
    }

    /// The picture course in one language, or else the languages that it has.
    pub fn first_words_in(language: &Language) -> Result<Self, String> {
        let Some(column) = first_words::column(language.code()) else {
            let languages = text::list(Self::first_words().map(|pack| pack.language().name()));
            return Err(t!(pack_first_words_lacks, languages));
        };
        Ok(Self::pictures(first_words::NAMES[column]))
    }

    /// The pack that is meant, where a `language` may have been given with it.
    pub fn in_language(self, language: Option<&Language>) -> Result<Self, String> {
        match self.name {
            first_words::NAME => Self::first_words_in(language.unwrap_or(&self.language())),
            _ => Ok(self),
        }
    }

    /// Its column in the picture course.
    fn column(self) -> usize {
        let named = first_words::NAMES.iter().position(|name| *name == self.name);
        named.or(first_words::column(text::locale().tag)).unwrap_or(0)
    }

    /// Those that are played when none is named. A seed's words depend on them, so they are fixed.
    pub fn usual() -> impl Iterator<Item = Self> {
        PACKS.iter().map(|file| Self::of(file, false))
    }

    /// The pack with this name or title, or else the names that there are.
    pub fn named(name: &str) -> Result<Self, String> {
        let all = || Self::first_words().chain(Self::all());
        (all().find(|pack| pack.name.eq_ignore_ascii_case(name.trim())))
            .or_else(|| all().find(|pack| eq_ignore_case(&pack.title(), name.trim())))
            .ok_or_else(|| t!(list_give_pack, names = text::list(Self::all())))
    }

    /// Its name as it is shown.
    pub fn title(self) -> String {
        match self.has_pictures() {
            true => t!(pack_first_words_in, language = self.language().name()),
            false => t!(pack_title, name = self.name),
        }
    }

    /// A line on what is in it.
    pub fn about(self) -> String {
        match self.has_pictures() {
            true => t!(pack_first_words_about),
            false => t!(pack_about, name = self.name),
        }
    }

    /// The language of its words.
    pub fn language(self) -> Language {
        Language::parse(self.language_code()).unwrap_or_default()
    }

    fn language_code(self) -> &'static str {
        match self.text.lines().next() {
            Some(header) => header.trim_start_matches("# lang: "),
            None => first_words::code(self.column()),
        }
    }

    /// Its entries, or those of one difficulty. They are not parsed until they are asked for.
    pub fn list(self, difficulty: Option<Difficulty>) -> List {
        self.list_with(difficulty, None)
    }

    /// The same. In the picture course, `clues` may name another language than the player's, or none.
    pub fn list_with(self, difficulty: Option<Difficulty>, clues: Option<&Column>) -> List {
        if self.has_pictures() {
            let code = match clues {
                Some(Column::None) => None,
                Some(Column::Named(name)) => {
                    Language::parse(name).ok().map(|it| it.code().to_owned())
                }
                _ => Some(text::players_language().into()),
            };
            let clues = code.map(|code| first_words::column(&code).unwrap_or(0));
            return first_words::list(self.column(), clues, difficulty, self.language());
        }
        let whole = List::built_in(self.text, self.entries, self.language());
        match difficulty {
            None if !self.is_course => whole,
            _ => whole.graded(|grade| difficulty.is_none_or(|wanted| grade == wanted.name())),
        }
    }

    /// The same with words and clues swapped. `None` for an English pack, whose clues are no words.
    pub fn flipped(self, difficulty: Option<Difficulty>) -> Option<List> {
        let flip = |entry: Entry| Entry {
            section: entry.section,
            clue: entry.word,
            ..self.translation(&entry.clue)
        };
        self.can_flip().then(|| self.list(difficulty).remade(flip))
    }

    /// Whether its clues are words to guess.
    pub fn can_flip(self) -> bool {
        !self.language().is_english() && !self.has_pictures()
    }

    /// The English answers in a clue. A course has "flat, apartment (a note)", and a short pack
    /// has "Tortoise or turtle, and a few words about it".
    fn translation(self, clue: &str) -> Entry {
        let (words, note) = clue.split_at(clue.find(" (").unwrap_or(clue.len()));
        let cell = match self.is_course {
            true => words.replace(", ", " / ") + note,
            false => words.split([',', ':', ';']).next().unwrap_or(words).replace(" or ", " / "),
        };
        let mut entry = Entry::parse(&cell, &Language::default());
        let is_meant = |british: &str| {
            entry.also.iter().chain([&entry.word]).any(|own| own.eq_ignore_ascii_case(british))
        };
        let american = AMERICAN.iter().find(|(british, _)| is_meant(british));
        entry.also.extend(american.map(|&(_, american)| american.into()));
        entry
    }
}

/// The three fields of a line of a pack, or of the daily words.
pub fn fields(line: &str) -> [&str; 3] {
    let mut fields = line.split('\t');
    [(); 3].map(|()| fields.next().unwrap_or_default())
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use guesswork_assets::DAILY_WORDS;

    use super::*;
    use crate::Word;
    use crate::{Alphabet, tidy};

    fn lines(pack: Pack) -> impl Iterator<Item = &'static str> {
        pack.text.lines().skip(1)
    }

    #[test]
    fn a_pack_has_the_same_size_before_and_after_it_is_read() {
        for pack in Pack::usual() {
            let list = pack.list(None);
            assert_eq!([list.len(), list.pairs().count(), list.len()], [lines(pack).count(); 3]);
        }
    }

    #[test]
    fn a_course_has_sections_and_well_formed_entries_and_no_word_twice() {
        let courses: Vec<_> =
            Pack::all().filter(|pack| pack.is_course && !pack.has_pictures()).collect();
        assert_eq!(
            courses.iter().map(|pack| pack.list(None).len()).collect::<Vec<_>>(),
            [500, 500, 500, 300]
        );
        for pack in courses {
            assert!(Language::parse(pack.language_code()).is_ok() && pack.about() != pack.name);
            let list = pack.list(None);
            let graded = Difficulty::ALL.map(|level| pack.list(Some(level)).len());
            let in_sections = list.sections().into_iter().map(|(_, size)| size);
            assert_eq!([graded.iter().sum::<usize>(), in_sections.sum()], [list.len(); 2]);
            let (mut words, mut clues) = (HashSet::new(), HashSet::new());
            for (line, Entry { word, clue, also, .. }) in lines(pack).zip(list.entries()) {
                let is_tidy = line.split('\t').all(|field| tidy(field) == field);
                assert!(is_tidy && (4..=6).contains(&line.split('\t').count()), "{line}");
                assert!(
                    !line.ends_with('\t') && !clue.is_empty() && !also.contains(&word),
                    "{line}"
                );
                assert!(words.insert(word) && clues.insert(clue), "{line}");
            }
        }
    }

    #[test]
    fn a_language_pack_can_be_flipped() {
        let flipped = |name| Pack::named(name).unwrap().flipped(None);
        let hello = Entry { section: "First words".into(), ..Entry::new("hello", "hola") };
        assert_eq!(flipped("spanish-500").unwrap().entry(0), hello);
        assert!(flipped("animals").is_none());
        let friend = flipped("french").unwrap().entry(0);
        assert_eq!([friend.word, friend.clue], ["Friend", "ami"]);
    }

    #[test]
    fn a_flipped_pack_asks_for_a_short_translation_and_takes_the_american_too() {
        let lists: Vec<_> = Pack::all().filter_map(|pack| pack.flipped(None)).collect();
        let entries: Vec<_> = lists.iter().flat_map(List::entries).collect();
        for Entry { word, .. } in &entries {
            assert!(word.split(' ').count() <= 5 && !word.contains([',', '/', '(']), "{word}");
        }
        let english = Alphabet::new(&Language::default(), true);
        for (british, american) in AMERICAN {
            let meant = entries.iter().filter(|entry| entry.word.eq_ignore_ascii_case(british));
            let solved = meant.map(|entry| entry.is_solved_by(american, &english));
            assert_eq!(solved.min(), Some(true), "{british}");
        }
    }

    #[test]
    fn there_are_enough_words_and_none_twice_in_a_language() {
        let mut seen = HashSet::new();
        for pack in Pack::usual() {
            assert!(
                Language::parse(pack.language_code()).is_ok()
                    && pack.title() != pack.name
                    && pack.about() != pack.name
            );
            for line in lines(pack) {
                assert!(
                    seen.insert((pack.language().to_string(), fields(line)[0].to_lowercase())),
                    "{line}"
                );
            }
        }
        let count = |tag| seen.iter().filter(|(language, _)| language == tag).count();
        assert!(count("en") >= 1500 && ["es", "fr", "de"].map(count) == [100; 3]);
        assert!(Pack::all().filter(|pack| pack.language() == Language::default()).count() >= 15);
    }

    #[test]
    fn every_entry_is_well_formed_and_its_clue_keeps_the_secret() {
        for pack in Pack::usual() {
            let graded: usize =
                Difficulty::ALL.iter().map(|&level| pack.list(Some(level)).len()).sum();
            assert_eq!(graded, pack.list(None).len(), "{}", pack.name);
            for line in lines(pack) {
                let [word, _, clue] = fields(line);
                assert!(
                    line.split('\t').count() == 3 && tidy(word) == word && tidy(clue) == clue,
                    "{line}"
                );
                assert!(
                    (3..=32).contains(&word.chars().count())
                        && (8..=70).contains(&clue.chars().count()),
                    "{line}"
                );
                let telling = word.split([' ', '-', ',']).filter(|part| part.len() > 3);
                for part in telling.chain([word]) {
                    assert!(!clue.to_lowercase().contains(&part.to_lowercase()), "{line}");
                }
            }
        }
    }

    #[test]
    fn every_entry_can_be_won_on_its_languages_keyboard() {
        for pack in Pack::all() {
            let alphabet = Alphabet::new(&pack.language(), false);
            let keyboard = ('a'..='z').chain((pack.name.starts_with("spanish")).then_some('ñ'));
            let keys: Vec<_> =
                keyboard.map(|key| alphabet.letter(&key.to_string()).unwrap()).collect();
            for line in lines(pack) {
                let word = Word::new(fields(line)[0], &alphabet);
                let is_typed = |tile: &crate::Tile| keys.iter().any(|key| tile.answers_to(key));
                assert!(word.letters().all(is_typed), "{line}");
            }
        }
    }

    #[test]
    fn the_daily_words_are_frozen_and_outlast_a_year() {
        let words: Vec<_> = DAILY_WORDS.lines().map(|line| fields(line)[0]).collect();
        assert!(words.len() > 366 && words.iter().collect::<HashSet<_>>().len() == words.len());
        let checksum = words
            .join(" ")
            .bytes()
            .fold(0_u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
        assert_eq!(checksum, 3_173_797_492, "a clue may be mended, but no word may change or move");
    }
}
