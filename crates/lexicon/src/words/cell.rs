//! Reading a list's word cell: which part is the word, which are other answers, and which a note.

use super::alternatives::{MOST_ANSWERS, by_commas, by_slashes, evenly_slashed, with_ending};
use super::entry::Entry;
use super::furigana::without_readings;
use super::grammar::{after_article, is_among, is_article, is_leading_word};
use super::language::Language;
use super::letters::{has_letter, tidy};

/// A cell of more bytes is no word with a note. Leaving it whole bounds the work on any cell.
const LONGEST_PARSED: usize = 1_000;
/// Each kind, as it opens and closes, narrow and wide. People mix the widths in one pair.
const BRACKETS: [[[char; 2]; 2]; 3] =
    [[['(', '（'], [')', '）']], [['[', '【'], [']', '】']], [['{', '｛'], ['}', '｝']]];
/// What people put beside a word to mark it as new, hard or irregular.
const STARS: [char; 8] = ['*', '•', '†', '★', '☆', '✓', '✔', '●'];
/// What an ending starts with, as in "-e" and "¨-er".
const ENDING_MARKS: [char; 9] = ['-', '‐', '‑', '–', '—', '¨', '⸚', '~', '='];
/// Endings and genders that are written with no such mark.
const BARE_ENDINGS: &str = "e n en er s se nen m f nt pl sg Pl Sg Ä Ö Ü ä ö ü";

impl Entry {
    /// The word, other right answers and note that one cell of a list holds. What is in doubt stays
    /// part of the word.
    ///
    /// ```
    /// # use lexicon::{Entry, Language};
    /// let entry = Entry::parse("take a bath/shower (v.)", &Language::default());
    /// assert_eq!([&entry.word, &entry.also[0], &entry.note], ["take a bath", "take a shower", "v."]);
    /// ```
    pub fn parse(text: &str, language: &Language) -> Self {
        let text = tidy(text);
        if Self::is_plain(&text) {
            return Self::new(text, "");
        }
        // One reading at the end is a note like any other.
        let is_annotated = text.trim_end_matches(']').contains(']');
        let bare = if is_annotated { without_readings(&text) } else { text.as_ref().into() };
        let mut cell = Cell { language, answers: Vec::new(), notes: Vec::new() };
        cell.phrases(&evenly_slashed(without_marks(&bare)))
            .iter()
            .for_each(|phrase| cell.read(phrase));
        let mut answers = cell
            .answers
            .iter()
            .map(|answer| tidy(answer).into_owned())
            .filter(|answer| has_letter(answer));
        let Some(word) = answers.next() else { return Self::new(text, "") };
        let mut also = Vec::new();
        for answer in answers.take(MOST_ANSWERS) {
            if answer != word && !also.contains(&answer) {
                also.push(answer);
            }
        }
        let written = if word == text { String::new() } else { text.into() };
        Self { word, also, note: cell.notes.join("; "), written, ..Self::default() }
    }

    /// What a voice says: the word without brackets, notes or placeholders.
    pub fn spoken(&self, _language: &Language) -> String {
        tidy(&super::writing::without_placeholders(&outside_brackets(&self.word), false)).into()
    }

    /// An entry that an earlier release parsed and stored, as today's rules read it.
    pub fn reread(self, language: &Language) -> Self {
        if self.written.is_empty() {
            return self;
        }
        let Self { word, forms, reading, .. } = Self::parse(&self.written, language);
        Self { word, forms, reading, ..self }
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
    }

    /// Whether [`Self::parse`] would surely find just a word in this tidy text.
    fn is_plain(text: &str) -> bool {
        let mut previous = '\0';
        let means_more = |c: char| match (std::mem::replace(&mut previous, c), c) {
            (_, 'a'..='z') => false,
            (_, '(' | '[' | '{' | '/' | ',' | ';' | '|' | '*') => true,
            (' ', _) if ENDING_MARKS.contains(&c) => true,
            _ => !c.is_ascii() && (STARS.contains(&c) || "（【｛，、،".contains(c)),
        };
        text.len() > LONGEST_PARSED || !text.chars().any(means_more)
    }
}

/// What has been found in a cell so far.
struct Cell<'a> {
    language: &'a Language,
    answers: Vec<String>,
    notes: Vec<String>,
}

impl Cell<'_> {
    /// The parts of `text` between spaced slashes. A slash after an article or before an ending
    /// parts less than phrases, so it loses its spaces instead.
    fn phrases(&self, text: &str) -> Vec<String> {
        let mut phrases: Vec<String> = Vec::new();
        for part in text.split(" / ") {
            let Some(last) = phrases.last_mut() else {
                phrases.push(part.into());
                continue;
            };
            let end = last.rsplit([' ', '/']).next().unwrap_or_default();
            if depth(last) > 0 {
                *last += &format!(" / {part}");
            } else if last.split('/').all(|word| is_article(word, self.language))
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

    fn read(&mut self, phrase: &str) {
        let (mut core, mut before, mut after) = (phrase, Vec::new(), Vec::new());
        while let Some((note, rest)) = opening_note(core) {
            before.push(note);
            core = rest;
        }
        while let Some((rest, note)) = closing_note(core).or_else(|| self.ending(core)) {
            after.push((note, core[rest.len()..].starts_with('(')));
            core = rest;
        }
        let words = match outside_brackets(core) {
            outside if outside == core => by_slashes(core, self.language),
            outside if depth(core) == 0 && outside.len() > 1 => vec![core.into(), outside],
            _ => vec![core.into()],
        };
        self.answers.extend(words.iter().cloned());
        for word in &words {
            self.answers.extend(by_commas(word, self.language).into_iter().map(String::from));
            // "(sich) duschen" and "Hund, der" are also said with their notes, and so is "ami(e)".
            let all = before.iter().chain(after.iter().map(|(note, _)| note));
            for lead in all.filter(|note| is_leading_word(note, self.language)) {
                let gap = if lead.ends_with('\'') { "" } else { " " };
                self.answers.push(format!("{lead}{gap}{word}"));
            }
            let joined = after.iter().filter(|(_, is_joined)| *is_joined);
            self.answers
                .extend(joined.flat_map(|(note, _)| with_ending(word, note, self.language)));
        }
        let notes = before.into_iter().chain(after.into_iter().rev().map(|(note, _)| note));
        self.notes.extend(notes.filter(|note| !note.is_empty()).map(String::from));
    }

    /// The word before a plural ending, gender or article at the end of `text`, and that ending.
    fn ending<'a>(&self, text: &'a str) -> Option<(&'a str, &'a str)> {
        let is_note = |note: &str| {
            is_ending(note)
                || is_among(note.trim_end_matches('.'), BARE_ENDINGS)
                || (is_article(note, self.language) && note.len() > 2)
        };
        let splits =
            text.match_indices(',').map(|(at, _)| (text[..at].trim(), text[at + 1..].trim()));
        // With no comma, only an article shows that "der Hund -e" is not like "ls -l".
        let uncommaed = text
            .rsplit_once(' ')
            .filter(|(word, note)| is_ending(note) && after_article(word, self.language).is_some());
        splits
            .filter(|(word, note)| is_note(note) && word.chars().count() > 1)
            .chain(uncommaed)
            .find(|(word, _)| depth(word) == 0 && has_letter(word))
    }
}

/// Whether `text` is one or more endings, as in "-es, ¨-e".
fn is_ending(text: &str) -> bool {
    text.split(' ').all(|ending| {
        ending.trim_start_matches('"').starts_with(ENDING_MARKS) || is_among(ending, "\" \"e \"er")
    })
}

/// `text` without stars around it, a comma that leads nowhere, or the bar that shows where a verb
/// like "ab|spülen" parts.
fn without_marks(text: &str) -> String {
    let text = text.trim_end_matches([',', ';', ' ']);
    let bare = text.trim_matches(|c| c == ' ' || STARS.contains(&c));
    // "A*" is a word.
    let text = if bare.chars().count() > 1 { bare } else { text };
    match text.split_once('|') {
        Some((prefix, verb))
            if prefix.ends_with(char::is_lowercase)
                && verb.starts_with(char::is_lowercase)
                && !verb.split(' ').next().unwrap_or_default().contains('|') =>
        {
            format!("{prefix}{verb}")
        }
        _ => text.into(),
    }
}

/// What the brackets at the start of `text` hold, and the word after them.
fn opening_note(text: &str) -> Option<(&str, &str)> {
    let [open, close] = BRACKETS.into_iter().find(|[open, _]| text.starts_with(open))?;
    let mut ends = text.match_indices(close).map(|(at, close)| (at, at + close.len()));
    let (at, end) = ends.find(|&(_, end)| depth(&text[..end]) == 0)?;
    let rest = text[end..].trim_start();
    has_letter(&outside_brackets(rest)).then_some((text[..at].strip_prefix(open)?.trim(), rest))
}

/// The word before the brackets at the end of `text`, and what they hold. A pronunciation between
/// slashes counts too, and keeps them.
fn closing_note(text: &str) -> Option<(&str, &str)> {
    let (rest, note) = match BRACKETS.into_iter().find(|[_, close]| text.ends_with(close)) {
        Some([open, close]) => {
            let mut starts = text.rmatch_indices(open).map(|(at, _)| at);
            let at = starts.find(|&at| depth(&text[at..]) == 0)?;
            (&text[..at], text[at..].strip_prefix(open)?.strip_suffix(close)?)
        }
        None => text.split_at(text.strip_suffix('/')?.rfind(" /")?),
    };
    let is_formula = rest.len() == 1;
    (has_letter(rest) && !is_formula).then(|| (rest.trim_end_matches([' ', ',', ':']), note.trim()))
}

/// How `c` changes the number of open brackets.
fn step(c: char) -> i32 {
    let count = |brackets: &[char; 2]| i32::from(brackets.contains(&c));
    BRACKETS.iter().map(|[open, close]| count(open) - count(close)).sum()
}

/// How many more brackets `text` opens than it closes.
fn depth(text: &str) -> i32 {
    text.chars().map(step).sum()
}

/// `text` without brackets and what they hold.
fn outside_brackets(text: &str) -> String {
    let mut open = 0;
    let is_outside = |&c: &char| {
        open += step(c);
        open == 0 && step(c) == 0
    };
    text.chars().filter(is_outside).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::language::tests::language;

    /// Checks each cell against its reading: the answers parted by ` = `, then the note after ` # `.
    fn reads(tag: &str, cases: &[(&str, &str)]) {
        for (cell, expected) in cases {
            let Entry { word, also, note, written, .. } = Entry::parse(cell, &language(tag));
            assert_eq!(written, if word == *cell { "" } else { cell });
            let answers = [vec![word], also].concat().join(" = ");
            let reading = if note.is_empty() { answers } else { format!("{answers} # {note}") };
            assert_eq!(reading, *expected, "{cell}");
        }
    }

    #[test]
    fn brackets_at_either_end_are_the_note() {
        reads(
            "en",
            &[
                ("permit (v.)", "permit # v."),
                ("imprison (v.),", "imprison # v."),
                ("songer à [qch]", "songer à # qch"),
                ("to run (ran, run)", "to run # ran, run"),
                ("(fam.) bouffer (v. (reg.)) [buf]", "bouffer # fam.; v. (reg.); buf"),
                ("cat /kæt/ (n)", "cat # /kæt/; n"),
                ("猫（ねこ）", "猫 # ねこ"),
                ("猫(ねこ）", "猫 # ねこ"),
                ("猫[ねこ]", "猫 # ねこ"),
                ("食[た]べ 物[もの]", "食べ物"),
                ("(sich) duschen", "duschen = sich duschen # sich"),
                ("Hund (der)", "Hund = der Hund # der"),
                ("ami(e)", "ami = amie # e"),
                ("go (went / gone)", "go # went / gone"),
                ("look (sth) up", "look (sth) up = look up"),
            ],
        );
    }

    #[test]
    fn a_plural_ending_is_the_note() {
        reads(
            "de",
            &[
                ("der Topf, ¨-e", "der Topf # ¨-e"),
                ("das Messer, -", "das Messer # -"),
                ("der Hund, -es, -e (m.)", "der Hund # -es, -e; m."),
                ("das Wort, -e / \"-er", "das Wort # -e/\"-er"),
                ("die Tasse,n", "die Tasse # n"),
                ("der Tisch -e", "der Tisch # -e"),
                ("Katze, die, -n", "Katze = die Katze # die; -n"),
                ("der Arzt, ¨e / die Ärztin, -nen", "der Arzt = die Ärztin # ¨e; -nen"),
            ],
        );
    }

    #[test]
    fn slashes_give_alternatives() {
        reads(
            "en",
            &[
                ("sofa / couch", "sofa = couch"),
                ("imprison,", "imprison"),
                ("se repérer/ s’orienter", "se repérer = s’orienter"),
                ("sofa /couch", "sofa = couch"),
                ("los Estados Unidos ; Estados Unidos", "los Estados Unidos = Estados Unidos"),
                ("estar harto/a de", "estar harto de = estar harta de"),
                ("Estoy listo/a ya", "Estoy listo ya = Estoy lista ya"),
                ("and/or", "and = or"),
                ("big (adj.) / very large", "big = very large # adj."),
                ("take a bath/shower", "take a bath = take a shower"),
                ("be on/off duty", "be on duty = be off duty"),
                ("Are you ill/sick?", "Are you ill? = Are you sick?"),
                ("to start/to begin", "to start = to begin"),
                ("der Lehrer/die Lehrerin", "der Lehrer = die Lehrerin"),
                ("good morning/good day", "good morning = good day"),
                ("el/la estudiante", "el estudiante = la estudiante"),
                ("el / la niño / a", "el niño = la niña"),
                ("o/a estudante", "o estudante = a estudante"),
                ("stanco/a", "stanco = stanca"),
                ("profesor/a", "profesor = profesora"),
                ("heureux/-se", "heureux = heureuse"),
                ("Lehrer/in", "Lehrer = Lehrerin"),
                ("новый/ая/ое", "новый = новая = новое"),
                ("猫/ねこ", "猫 = ねこ"),
            ],
        );
    }

    #[test]
    fn single_words_between_commas_are_played_whole_and_each_is_right() {
        reads(
            "en",
            &[
                ("quick, fast", "quick, fast = quick = fast"),
                ("el coche; el auto", "el coche; el auto = el coche = el auto"),
                ("Auto, Wagen (n.)", "Auto, Wagen = Auto = Wagen # n."),
            ],
        );
    }

    #[test]
    fn marks_are_no_part_of_a_word() {
        reads("de", &[("ab|spülen", "abspülen"), ("gazebo •", "gazebo"), ("*gehen", "gehen")]);
    }

    #[test]
    fn what_is_in_doubt_stays_whole() {
        let sentences = ["Nein, danke", "no, thanks", "Ready, Go!", "first come, first served"];
        let symbols = ["km/h", "m/s", "mg/dl", "TCP/IP", "24/7", "w/o", "f(x)", "A*", "ls -l"];
        let others = ["die out", "(alone)", "sad :(", "tell sb/sth", "http://a.org", "1,000 men"];
        let slashed = ["al mismo tiempo/a la vez", "w/ sugar", "cd /usr/bin", "Je pense ; je suis"];
        for cell in [&sentences[..], &symbols, &others, &slashed].concat() {
            reads("en", &[(cell, cell)]);
        }
    }

    #[test]
    fn any_text_gives_a_few_tidy_answers() {
        let pieces =
            "a|der |el| (v)| (el)|ß|猫|\u{301}| | / |/|(|)|[|]|（|）|,|, |-|-e|¨|*|'|.|?|\"|\u{1b}";
        let pieces: Vec<_> = pieces.split('|').chain(["|"]).collect();
        let mut dice = fastrand::Rng::with_seed(1);
        for _ in 0..5_000 {
            let text: String =
                (0..dice.u32(..12)).flat_map(|_| dice.choice(&pieces)).copied().collect();
            let entry = Entry::parse(&text, &Language::default());
            if let Some(parts) = Entry::plain_parts(&tidy(&text), &Language::default()) {
                assert_eq!((parts, entry.also.len()), ([&*entry.word, &entry.note], 0), "{text}");
            }
            assert_eq!(has_letter(&entry.word), has_letter(&tidy(&text)), "{text}");
            assert!(
                entry.also.iter().chain([&entry.word]).all(|word| tidy(word) == **word),
                "{text}"
            );
        }
        let many = Entry::parse(&"big/small red/blue ".repeat(50), &Language::default());
        assert_eq!(many.also.len(), MOST_ANSWERS - 1);
    }
}
