//! The fields that links and codes share. All text is tidied on its way in and out, so a tab or a
//! line break is always a separator, and no control character gets through.

use lexicon::{Entry, LONGEST_CLUE, Language, tidy};
use study::{Ask, LessonOptions};
use text::t;

pub(super) const LONGEST_TITLE: usize = 100;
pub(super) const MOST_WORDS: usize = 1000;
/// Of a link's text, before it is packed.
pub(super) const MOST_LINK_BYTES: usize = 256 << 10;
/// Some systems pass no longer argument to a program.
pub(super) const LONGEST_LINK: usize = 100_000;

const MOST_FOLLOW_UPS: usize = 99;

/// An entry's fields: word, clue, note, other answers, the word as written, forms and reading.
pub(super) const FIELDS: usize = 7;
/// Version 1 had no forms and no reading.
const FIELDS_IN_VERSION_1: usize = 5;
/// Parts the items of one field.
const NEXT_ITEM: &str = "\x1f";
/// Stands for forms that are just the word's parts between commas, as nearly all are.
const FORMS_IN_WORD: &str = ",";
const ASK_LETTERS: [(char, Ask); 3] = [('r', Ask::Recall), ('s', Ask::Spell), ('h', Ask::Hangman)];

/// What a homework is, apart from its words.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Settings {
    /// As the teacher gave it. [`Self::shown_title`] is what anybody reads.
    pub(crate) title: String,
    pub(crate) language: Option<Language>,
    pub(crate) options: LessonOptions,
    pub(crate) flipped: bool,
    /// 1 if it sets a homework's missed words again, 2 if it sets those of such a one, and so on.
    pub(crate) follow_ups: usize,
}

impl Settings {
    pub(super) fn write(&self) -> String {
        let Self { title, language, options, flipped, follow_ups } = self;
        let language = language.as_ref().map(ToString::to_string).unwrap_or_default();
        let ask = ASK_LETTERS.map(|(letter, ask)| (letter, options.ask == Some(ask)));
        let others =
            [('t', options.test), ('x', options.strict), ('f', *flipped), ('l', options.teach)];
        let on = ask.into_iter().chain(others).filter(|(_, is_on)| *is_on);
        let letters = String::from_iter(on.map(|(letter, _)| letter));
        format!("{title}\t{language}\t{letters}{}", "u".repeat(*follow_ups))
    }

    pub(super) fn read(line: &str) -> Option<Self> {
        let [title, language, letters] = split(line)?;
        let has = |letter| letters.contains(letter);
        let ask = ASK_LETTERS.into_iter().find_map(|(letter, ask)| has(letter).then_some(ask));
        Some(Self {
            title: cut(title, LONGEST_TITLE),
            language: Language::parse(language).ok(),
            options: LessonOptions {
                ask,
                test: has('t'),
                strict: has('x'),
                teach: has('l') && !has('t') && ask.is_none(),
            },
            flipped: has('f'),
            follow_ups: letters.matches('u').take(MOST_FOLLOW_UPS).count(),
        })
    }

    /// The title, which for a follow-up says so in the reader's language.
    pub(crate) fn shown_title(&self) -> String {
        match self.follow_ups {
            0 => self.title.clone(),
            number => tidy(&t!(homework_follow_up_title, title = self.title, number)).into(),
        }
    }

    /// The label of a homework of `count` words, such as "12 words: Spanish, spelling, test".
    pub(crate) fn about(&self, count: usize) -> String {
        let LessonOptions { ask, test, strict, teach } = self.options;
        let labels = [
            self.language.as_ref().map(|language| language.name()),
            ask.map(|ask| match ask {
                Ask::Recall => t!(homework_setting_recall),
                Ask::Spell => t!(homework_setting_spell),
                Ask::Hangman => t!(homework_setting_hangman),
            }),
            Some(match (test, teach) {
                (true, _) => t!(homework_setting_test),
                (_, true) => t!(homework_setting_learn),
                _ => t!(homework_setting_practice),
            }),
            strict.then(|| t!(homework_setting_strict)),
        ];
        t!(homework_about, count, settings = text::list(labels.into_iter().flatten()))
    }

    /// An entry from version 1 of a link or a code, as today's rules read it.
    pub(crate) fn reread(&self, entry: Entry) -> Entry {
        let reread = entry.clone().reread(&self.language.clone().unwrap_or_default());
        // A link that opened once must always open.
        if lexicon::list::playable(&reread.word).is_ok() { reread } else { entry }
    }
}

pub(super) fn fields_of(entry: &Entry) -> [String; FIELDS] {
    let joined =
        |items: &[String]| Vec::from_iter(items.iter().map(|item| tidy(item))).join(NEXT_ITEM);
    let [word, note, written, reading] = [&entry.word, &entry.note, &entry.written, &entry.reading]
        .map(|text| tidy(text).into_owned());
    let forms =
        if word.split(", ").eq(&entry.forms) { FORMS_IN_WORD.into() } else { joined(&entry.forms) };
    [word, cut(&entry.clue, LONGEST_CLUE), note, joined(&entry.also), written, forms, reading]
}

pub(super) fn entry_of([word, clue, note, also, written, forms, reading]: [&str; FIELDS]) -> Entry {
    let items = |field: &str, separator| {
        let items = field.split(separator).map(|item| tidy(item).into_owned());
        items.filter(|item| !item.is_empty()).collect()
    };
    Entry {
        also: items(also, NEXT_ITEM),
        note: tidy(note).into(),
        written: tidy(written).into(),
        forms: if forms == FORMS_IN_WORD { items(word, ", ") } else { items(forms, NEXT_ITEM) },
        reading: tidy(reading).into(),
        ..Entry::new(tidy(word), cut(clue, LONGEST_CLUE))
    }
}

/// Version 2's fields are written only where they are used, so a plain word costs no more.
pub(super) fn used(fields: &[String; FIELDS]) -> &[String] {
    let last = fields.iter().rposition(|field| !field.is_empty()).unwrap_or(0);
    &fields[..FIELDS_IN_VERSION_1.max(last + 1)]
}

/// The fields of a line, if it has just so many.
pub(super) fn split<const N: usize>(line: &str) -> Option<[&str; N]> {
    line.split('\t').take(N + 1).collect::<Vec<_>>().try_into().ok()
}

/// `text` tidied, with at most so many characters.
pub(super) fn cut(text: &str, most: usize) -> String {
    let text = tidy(text);
    let end = text.char_indices().nth(most).map_or(text.len(), |(at, _)| at);
    text[..end].trim_end().into()
}
