//! Reading a list's word cell: which part is the word, and which are its forms, other answers, its
//! reading and a note.

pub(super) mod brackets;
mod commas;
mod notes;
mod scope;
mod slashes;
#[cfg(test)]
mod tests;
mod version_1;

use brackets::{closing_note, depth, opening_note, outside_brackets, step};
pub use commas::Commas;
pub(crate) use commas::Evidence;
use commas::Parted;
use notes::{ENDING_MARKS, closing_ending, is_ending, plus_note};
use slashes::{MOST_ANSWERS, by_slashes, continued, is_word};

use super::entry::Entry;
use super::furigana::{readings_in, split_readings};
use super::grammar::common_words::{Class, CommonWords};
use super::grammar::endings::with_ending;
use super::grammar::labels::{closing_label, is_grammar_label};
use super::grammar::{is_leading_word, separable};
use super::language::Language;
use super::letters::{has_letter, tidy};
use crate::strings::is_among;

/// A cell of more bytes is no word with a note. Leaving it whole bounds the work on any cell.
const LONGEST_PARSED: usize = 1_000;
/// What people put beside a word to mark it as new, hard or irregular.
const STARS: [char; 8] = ['*', '•', '†', '★', '☆', '✓', '✔', '●'];

impl Entry {
    /// The word, forms, other right answers, reading and note that one cell of a list holds. What
    /// is in doubt stays part of the word.
    ///
    /// ```
    /// # use lexicon::{Entry, Language};
    /// let entry = Entry::parse("take a bath/shower (v.)", &Language::default());
    /// assert_eq!([&entry.word, &entry.also[0], &entry.note], ["take a bath", "take a shower", "v."]);
    /// ```
    pub fn parse(text: &str, language: &Language) -> Self {
        Self::parse_as(text, language, None).0
    }

    /// The same where it is known what commas part, and what this cell's own parts show.
    pub(crate) fn parse_as(
        text: &str,
        language: &Language,
        commas: Option<Commas>,
    ) -> (Self, Option<Evidence>) {
        let text = tidy(text);
        if Self::is_plain(&text) {
            return (Self::new(text, ""), None);
        }
        let (bare, reading) = split_readings(&text, false);
        let mut cell = Cell { language, commas, answers: Vec::new(), notes: Vec::new() };
        let bare = cell.without_cases(&separable::joined(without_stars(&bare), language));
        let bare = cell.without_inner_labels(bare);
        let (forms, evidence) = cell.read(&evenly_slashed(bare));
        let answers = cell.answers.iter().map(|answer| tidy(answer).into_owned());
        let mut answers = answers.filter(|answer| has_letter(answer));
        let Some(word) = answers.next() else { return (Self::new(text, ""), None) };
        let mut also = Vec::new();
        for answer in answers.take(MOST_ANSWERS) {
            if answer != word && !also.contains(&answer) {
                also.push(answer);
            }
        }
        let written = if word == text { String::new() } else { text.to_string() };
        let mut entry = Self { word, also, written, forms, reading, ..Self::default() };
        entry.add_note(&cell.notes.join("; "));
        (entry, evidence)
    }

    /// Adds to the note. Kana in it that spell the word are its reading.
    pub(crate) fn add_note(&mut self, note: &str) {
        if note.is_empty() || self.note == note {
            return;
        }
        self.note.extend([if self.note.is_empty() { "" } else { "; " }, note]);
        for part in note.split("; ").filter(|part| !part.is_ascii()) {
            if self.reading.is_empty() {
                self.reading = readings_in(part, &self.word);
            }
            // The kanji may stand in the brackets instead, as in "たべる (食べる)".
            if !readings_in(&self.word, part).is_empty() && !self.also.iter().any(|it| it == part) {
                self.also.push(part.into());
            }
        }
    }

    /// The word and the note, if [`Self::parse`] would surely find no more in this tidy text.
    /// It allocates nothing.
    pub(crate) fn plain_parts<'a>(text: &'a str, language: &Language) -> Option<[&'a str; 2]> {
        if Self::is_plain(text) {
            return Some([text, ""]);
        }
        let (word, note) = closing_note(text)?;
        let is_bare = |part: &str| Self::is_plain(part) && !part.contains(|c| step(c) < 0);
        let is_apart =
            text[word.len()..].starts_with(' ') && text.len() < word.len() + note.len() + 4;
        (is_apart && is_bare(word) && is_bare(note) && !is_leading_word(note, language))
            .then_some([word, note])
            .filter(|_| !may_hold_reading(note))
    }

    /// Whether [`Self::parse`] would surely find just a word in this tidy text.
    fn is_plain(text: &str) -> bool {
        let (mut previous, mut has_hyphen) = ('\0', false);
        let means_more = |c: char| match (std::mem::replace(&mut previous, c), c) {
            (_, 'a'..='z') => false,
            (_, '(' | '[' | '{' | '/' | ',' | ';' | '|' | '*' | '+' | '>') => true,
            (' ', _) if ENDING_MARKS.contains(&c) => true,
            (_, '-') => std::mem::replace(&mut has_hyphen, true),
            _ => !c.is_ascii() && (STARS.contains(&c) || "（【｛，、،·–—→".contains(c)),
        };
        text.len() > LONGEST_PARSED
            || !text.chars().any(means_more) && closing_label(text).is_none()
    }
}

/// Whether a note has kana or kanji, whose first bytes these are.
pub(crate) fn may_hold_reading(note: &str) -> bool {
    note.bytes().any(|byte| matches!(byte, 0xe3..=0xe9))
}

/// What has been found in a cell so far.
struct Cell<'a> {
    language: &'a Language,
    commas: Option<Commas>,
    answers: Vec<String>,
    notes: Vec<String>,
}

/// A phrase, and the notes at its ends in their order.
struct Noted<'a> {
    core: &'a str,
    notes: Vec<&'a str>,
    /// Those of the notes that may be endings of its last word.
    endings: Vec<&'a str>,
}

impl Cell<'_> {
    /// Finds the answers and notes in `text`, and gives its forms.
    fn read(&mut self, text: &str) -> (Vec<String>, Option<Evidence>) {
        let whole = self.noted(text);
        let parted = Parted::of(whole.core, self.language, self.commas);
        let evidence = parted.as_ref().map(|parted| parted.evidence);
        match parted {
            Some(Parted { parts, commas: Some(Commas::Forms), .. }) => {
                self.answers.push(whole.core.into());
                self.notes.extend(whole.notes.into_iter().map(String::from));
                return (parts.into_iter().map(|part| tidy(part).into()).collect(), evidence);
            }
            // Reading a lone phrase would find the same again.
            Some(Parted { parts, commas: Some(Commas::Synonyms), .. })
                if text == whole.core && !text.contains(['/', '(', '[', '{']) =>
            {
                self.answers.extend([text].into_iter().chain(parts).map(String::from));
            }
            _ => self.phrases(text).iter().for_each(|phrase| self.read_phrase(phrase)),
        }
        (Vec::new(), evidence)
    }

    /// `text` without what follows its plus signs, which becomes notes.
    fn without_cases(&mut self, text: &str) -> String {
        let (mut bare, mut rest) = (String::new(), text);
        while let Some([before, note, after]) = plus_note(rest) {
            bare += before.trim_end_matches(STARS);
            self.notes.push(note.into());
            rest = after;
        }
        bare + rest
    }

    /// `text` without the labels before its commas, as in "mouse (sg), mice". They become notes.
    fn without_inner_labels(&mut self, text: String) -> String {
        let Some((inner, last)) = text.rsplit_once(", ") else { return text };
        let mut bare = String::new();
        for part in inner.split(", ") {
            let bracketed = || closing_note(part).filter(|(_, note)| is_grammar_label(note));
            let labelled = closing_label(part).or_else(bracketed);
            let labelled = labelled.filter(|(word, _)| depth(&bare) + depth(word) == 0);
            self.notes.extend(labelled.map(|(_, label)| label.into()));
            bare.extend([labelled.map_or(part, |(word, _)| word), ", "]);
        }
        bare + last
    }

    /// The parts of `text` between spaced slashes. A slash between small words or before an ending
    /// parts less than phrases, so it loses its spaces instead.
    fn phrases(&self, text: &str) -> Vec<String> {
        let mut phrases: Vec<String> = Vec::new();
        for part in text.split(" / ") {
            let Some(last) = phrases.last_mut() else {
                phrases.push(part.into());
                continue;
            };
            let common = CommonWords::of(text, self.language);
            let end = last.rsplit([' ', '/']).next().unwrap_or_default();
            let start = part.split(' ').next().unwrap_or_default();
            // "mit / ohne" and "el / la niño", but not "with / by means of".
            let is_pair =
                start == part || (!last.contains(' ') && !common.is(Class::Preposition, start));
            if depth(last) > 0 {
                *last += &format!(" / {part}");
            } else if (is_pair && end != start && common.are_alike(end, start))
                || is_ending(part)
                || with_ending(end, part, self.language).is_some()
            {
                *last += &format!("/{part}");
            } else {
                phrases.push(part.into());
            }
        }
        phrases
    }

    fn noted<'a>(&self, phrase: &'a str) -> Noted<'a> {
        let (mut core, mut notes, mut endings) = (phrase, Vec::new(), Vec::new());
        while let Some((note, rest)) = opening_note(core) {
            notes.push(note);
            core = rest;
        }
        let opening = notes.len();
        while let Some((rest, note)) = closing_note(core)
            .or_else(|| closing_ending(core, self.language))
            .or_else(|| closing_label(core))
        {
            notes.insert(opening, note);
            let mark = &core[rest.len()..];
            if mark.starts_with('(') || (mark.starts_with(',') && self.is_gender(rest, note)) {
                endings.insert(0, note);
            }
            core = rest;
        }
        notes.retain(|note| !note.is_empty());
        Noted { core, notes, endings }
    }

    /// Whether `note` gives the feminine of `word`, as in "bonito, -a". A plural is no answer.
    fn is_gender(&self, word: &str, note: &str) -> bool {
        let ending = note.trim_start_matches(ENDING_MARKS);
        !word.rsplit(' ').take(1).any(|last| last.starts_with(char::is_uppercase))
            && !is_among(self.language.code(), "de gsw nl la sv da no nb nn")
            && !ending.ends_with(['s', 'x', 'n', 'r', 'i', 'm', 'ы', 'и', 'y'])
            && ending != "ae"
    }

    fn read_phrase(&mut self, phrase: &str) {
        let Noted { core, notes, endings } = self.noted(phrase);
        let core = match self.answers.first() {
            Some(first) => continued(first, core, self.language),
            None => core.into(),
        };
        let slashed = endings_after_slashes(&core, self.language);
        let mut bare = tidy(&outside_brackets(&slashed)).into_owned();
        let has_brackets = bare != slashed;
        self.answers.extend(has_brackets.then(|| core.clone()));
        // "ami(e)" and "bonito, -a" mean what "ami/e" and "bonito/a" do.
        let last = bare.rsplit([' ', '/', '\'', '’']).next().unwrap_or_default().to_owned();
        let endings = endings.iter().flat_map(|note| note.split(',')).map(str::trim).take(4);
        let endings =
            Vec::from_iter(endings.filter(|it| with_ending(&last, it, self.language).is_some()));
        bare.extend(endings.iter().flat_map(|ending| ["/", ending]));
        let is_broken = has_brackets && (depth(&core) != 0 || bare.len() < 2);
        let words = if is_broken { Vec::new() } else { by_slashes(&bare, self.language) };
        self.answers.extend(words.iter().cloned());
        for word in &words {
            if let Some(Parted { parts, commas: Some(Commas::Synonyms), .. }) =
                Parted::of(word, self.language, self.commas)
            {
                self.answers.extend(parts.into_iter().map(String::from));
            }
            // "(sich) duschen" and "Hund, der" are also said with their notes.
            let leads = notes.iter().filter(|note| is_leading_word(note, self.language));
            for lead in leads.filter(|note| !endings.contains(note)) {
                let gap = if lead.ends_with('\'') { "" } else { " " };
                self.answers.push(format!("{lead}{gap}{word}"));
            }
        }
        self.notes.extend(notes.into_iter().map(String::from));
    }
}

/// `text` with "/e" for each "(e)" that is the ending of the word before it.
pub(super) fn endings_after_slashes(text: &str, language: &Language) -> String {
    let mut parts = text.split('(');
    let mut slashed = String::from(parts.next().unwrap_or_default());
    for part in parts {
        let word = slashed.rsplit([' ', '\'', '’']).next().unwrap_or_default();
        let is_ending = |(ending, rest): &(&str, &str)| {
            !rest.starts_with(char::is_alphabetic) && with_ending(word, ending, language).is_some()
        };
        match part.split_once(')').filter(is_ending) {
            Some((ending, rest)) => slashed.extend(["/", ending, rest]),
            None => slashed.extend(["(", part]),
        }
    }
    slashed
}

/// `text` without stars around it, a comma that leads nowhere, or a full stop after its note.
pub(crate) fn without_stars(text: &str) -> &str {
    let text = text.trim_end_matches([',', ';', ' ']);
    let text = text.strip_suffix('.').filter(|it| it.ends_with(')')).unwrap_or(text);
    let bare = text.trim_matches(|c| c == ' ' || STARS.contains(&c));
    // "A*" is a word.
    if bare.chars().count() > 1 { bare } else { text }
}

/// `text` with " / " for the other ways of parting two phrases: a slash with one space, and " ; ".
fn evenly_slashed(text: String) -> String {
    let is_sentence = text.starts_with(['¿', '¡'])
        || (text.starts_with(char::is_uppercase) && text.contains(' '));
    let parts = match text.split_once('/') {
        Some((before, after)) if before.ends_with(' ') != after.starts_with(' ') => (before, after),
        None if !is_sentence => return text.replace(" ; ", " / "),
        _ => return text,
    };
    let (before, after) = (parts.0.trim_end(), parts.1.trim_start());
    let beside = [before.rsplit(' ').next(), after.split(' ').next()];
    let parts_words = beside.into_iter().flatten().all(is_word) && !after.contains('/');
    if parts_words { format!("{before} / {after}") } else { text }
}
