//! The fields that links and codes share. All text is tidied on its way in and out, so a tab or a
//! line break is always a separator, and no control character gets through.

use lexicon::{Entry, LONGEST_CLUE, Language, tidy};

use study::{Ask, LessonOptions};

pub(super) const LONGEST_TITLE: usize = 100;
/// Parts a word's other right answers.
const OR: &str = "\x1f";
const WAYS: [(char, Ask); 3] = [('r', Ask::Recall), ('s', Ask::Spell), ('h', Ask::Hangman)];

/// What a homework is, apart from its words.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Brief {
    pub(crate) title: String,
    pub(crate) language: Option<Language>,
    pub(crate) drill: LessonOptions,
    pub(crate) flipped: bool,
}

impl Brief {
    pub(super) fn write(&self) -> String {
        let Self { title, drill, flipped, .. } = self;
        let language = self.language.as_ref().map(ToString::to_string).unwrap_or_default();
        let way = WAYS.map(|(letter, ask)| (letter, drill.ask == Some(ask)));
        let switches =
            way.into_iter().chain([('t', drill.test), ('x', drill.strict), ('f', *flipped)]);
        let letters: String =
            switches.filter_map(|(letter, is_on)| is_on.then_some(letter)).collect();
        format!("{title}\t{language}\t{letters}")
    }

    pub(super) fn read(line: &str) -> Option<Self> {
        let [title, language, letters] = split(line)?;
        let ask =
            WAYS.into_iter().find_map(|(letter, ask)| letters.contains(letter).then_some(ask));
        Some(Self {
            title: cut(title, LONGEST_TITLE),
            language: Language::parse(language).ok(),
            drill: LessonOptions {
                ask,
                test: letters.contains('t'),
                strict: letters.contains('x'),
            },
            flipped: letters.contains('f'),
        })
    }

    /// Such as "Spanish, from clues, as a test, strict".
    pub(crate) fn manner(&self) -> String {
        let ask = self.drill.ask.map(|ask| match ask {
            Ask::Recall => "from clues",
            Ask::Spell => "spelling",
            Ask::Hangman => "hangman",
        });
        let kind = if self.drill.test { "test" } else { "practice" };
        let parts = [self.language.as_ref().map(Language::name), ask, Some(kind)];
        let parts = parts.into_iter().flatten().chain(self.drill.strict.then_some("strict"));
        parts.collect::<Vec<_>>().join(", ")
    }
}

/// Word, clue, note, other answers, and the word as it was written.
pub(super) fn cells_of(entry: &Entry) -> [String; 5] {
    let also: Vec<_> = entry.also.iter().map(|other| tidy(other)).collect();
    let [word, note, written] =
        [&entry.word, &entry.note, &entry.written].map(|text| tidy(text).into());
    [word, cut(&entry.clue, LONGEST_CLUE), note, also.join(OR), written]
}

pub(super) fn entry_of([word, clue, note, also, written]: [&str; 5]) -> Entry {
    let also = also.split(OR).map(|other| tidy(other).into_owned());
    Entry {
        also: also.filter(|other| !other.is_empty()).collect(),
        note: tidy(note).into(),
        written: tidy(written).into(),
        ..Entry::new(tidy(word), cut(clue, LONGEST_CLUE))
    }
}

/// The fields of a line, if it has just so many.
pub(super) fn split<const N: usize>(line: &str) -> Option<[&str; N]> {
    line.split('\t').take(N + 1).collect::<Vec<_>>().try_into().ok()
}

/// `text` tidied, with at most so many characters.
pub(super) fn cut(text: &str, most: usize) -> String {
    tidy(text).chars().take(most).collect::<String>().trim_end().into()
}
