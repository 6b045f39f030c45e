//! Whether a typed answer is an entry's word.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::entry::Entry;
use super::grammar::after_article;
use super::language::Language;
use super::letters::{Alphabet, loose_key};
use super::script::has_no_accents;
use super::writing::{has_placeholder, standard, unpunctuated, without_placeholders};

/// How much is asked of an answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Marking {
    /// Capitals do not count, and an answer can be nearly right.
    #[default]
    Ordinary,
    /// Capitals count, and nearly right is wrong.
    Strict,
}

/// What a typed answer is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// The word, another right answer, or the text as the list wrote it.
    Correct,
    /// One of those, but for a slip.
    Nearly(Slip),
    /// A different entry with the same clue.
    AnotherWord,
    /// Anything else.
    Wrong,
}

/// What keeps an answer from being correct. It is shown as advice, such as "check the accents".
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Slip {
    /// Only accents differ.
    Accents,
    /// The article is missing.
    Article,
    /// The article is missing, and accents differ.
    Both,
}

impl fmt::Display for Slip {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Accents => "check the accents",
            Self::Article => "the article is missing",
            Self::Both => "the article is missing, and check the accents",
        })
    }
}

impl Entry {
    /// The verdict on `typed` as an answer to this entry. `others` may be the whole list: only
    /// those that share a meaning with this entry are looked at.
    ///
    /// ```
    /// # use lexicon::{Entry, Language, Marking, Slip, Verdict};
    /// let german = Language::parse("de")?;
    /// let dog = Entry::parse("der Hund, -e", &german);
    /// let judge = |typed| dog.judge(typed, &german, Marking::Ordinary, []);
    /// assert_eq!(judge("der hund"), Verdict::Correct);
    /// assert_eq!(judge("Hund"), Verdict::Nearly(Slip::Article));
    /// assert_eq!(judge("die Hund"), Verdict::Wrong);
    /// # Ok::<(), String>(())
    /// ```
    pub fn judge<'a>(
        &self,
        typed: &str,
        language: &Language,
        marking: Marking,
        others: impl IntoIterator<Item = &'a Self>,
    ) -> Verdict {
        let judge = Judge { typed: standard(typed), language, marking, gaps_count: true };
        let own = judge.verdict(self);
        if own == Verdict::Correct {
            return own;
        }
        // "si" is another word before it is nearly "sí".
        let is_better =
            |other| other == Verdict::Correct || (own == Verdict::Wrong && other != own);
        let mut alike = others.into_iter().filter(|other| self.shares_meaning_with(other));
        if alike.any(|other| is_better(judge.verdict(other))) { Verdict::AnotherWord } else { own }
    }

    /// Whether `typed` wins a round of hangman: it is correct, or nearly so unless accents are
    /// strict. Spaces and hyphens are on the board already, so they need not be typed.
    pub fn is_solved_by(&self, typed: &str, alphabet: &Alphabet) -> bool {
        let (language, marking) = (&alphabet.language, Marking::Ordinary);
        match (Judge { typed: standard(typed), language, marking, gaps_count: false }).verdict(self)
        {
            Verdict::Nearly(_) => !alphabet.strict_accents,
            verdict => verdict == Verdict::Correct,
        }
    }

    /// The word, the other answers, and the text as the list wrote it.
    pub(super) fn answers(&self) -> impl Iterator<Item = &str> {
        let all = [&self.word].into_iter().chain(&self.also).chain([&self.written]);
        all.map(String::as_str).filter(|answer| !answer.is_empty())
    }

    /// A word that came again with another clue has its meanings parted by semicolons.
    fn shares_meaning_with(&self, other: &Self) -> bool {
        let mut meanings = self.clue.split("; ").filter(|meaning| !meaning.is_empty());
        meanings.any(|own| other.clue.split("; ").any(|theirs| own.eq_ignore_ascii_case(theirs)))
    }
}

struct Judge<'a> {
    typed: String,
    language: &'a Language,
    marking: Marking,
    /// Whether spaces and hyphens must be in their places.
    gaps_count: bool,
}

impl Judge<'_> {
    fn verdict(&self, entry: &Entry) -> Verdict {
        let mut slips = Vec::new();
        for answer in entry.answers().map(standard) {
            let in_full = has_placeholder(&answer);
            let whole = self.forms(&answer, in_full);
            let typed = self.forms(&self.typed, in_full);
            if whole.iter().any(|form| typed.contains(form)) {
                return Verdict::Correct;
            }
            let noun = after_article(&answer, self.language);
            let noun = noun.map(|noun| self.forms(noun, in_full)).unwrap_or_default();
            slips.extend(self.differ_in_accents(&whole, &typed).then_some(Slip::Accents));
            slips.extend(noun.iter().any(|form| typed.contains(form)).then_some(Slip::Article));
            slips.extend(self.differ_in_accents(&noun, &typed).then_some(Slip::Both));
        }
        let least = slips.into_iter().min().filter(|_| self.marking == Marking::Ordinary);
        least.map_or(Verdict::Wrong, Verdict::Nearly)
    }

    /// What is left of a standard text when all that does not count is gone. Two texts are the
    /// same answer if they have a form in common.
    fn forms(&self, text: &str, placeholders_in_full: bool) -> Vec<String> {
        let mut text = without_placeholders(text, placeholders_in_full);
        if self.marking == Marking::Ordinary {
            // In capitals, SS is the only way to write ß.
            if !self.typed.contains(char::is_lowercase) {
                text = text.replace('ß', "ss");
            }
            text = self.language.fold(&text).into();
        }
        let mut forms = [true, false].map(|parts| unpunctuated(&text, parts)).to_vec();
        if self.language.is_english() {
            let verb = |form: &String| Some(form.strip_prefix("to ")?.to_owned());
            forms.extend(forms.iter().filter_map(verb).collect::<Vec<_>>());
        }
        if !self.gaps_count {
            let closed = |form: &String| form.replace([' ', '-'], "");
            forms.extend(
                forms
                    .iter()
                    .flat_map(|form| [closed(form), form.replace('\'', " ")])
                    .collect::<Vec<_>>(),
            );
        }
        forms.retain(|form| !form.is_empty());
        // Most forms are alike, and evil mode has thousands of words judged in one move.
        forms.sort_unstable();
        forms.dedup();
        forms
    }

    fn differ_in_accents(&self, answers: &[String], typed: &[String]) -> bool {
        if answers.is_empty() {
            return false;
        }
        let loose_key = loose_key(self.language);
        let key =
            |text: &String| (loose_key(text), text.matches(has_no_accents).collect::<String>());
        let typed: Vec<_> = typed.iter().map(key).collect();
        answers.iter().any(|answer| typed.contains(&key(answer)))
    }
}

#[cfg(test)]
mod tests {
    use Verdict::{AnotherWord, Correct, Nearly, Wrong};

    use super::*;
    use crate::words::language::tests::language;

    fn are_all(verdict: Verdict, cases: &[(&str, &str, &str)]) {
        for (tag, cell, typed) in cases {
            let language = language(tag);
            let judged =
                Entry::parse(cell, &language).judge(typed, &language, Marking::Ordinary, []);
            assert_eq!(judged, verdict, "{typed} for {cell}");
        }
    }

    #[test]
    fn the_way_of_writing_does_not_count() {
        are_all(
            Correct,
            &[
                ("en", "U.S.A.", "usa"),
                ("de", "z. B.", "z.B."),
                ("en", "well–known", "well - known"),
                ("en", "H₂O", "ｈ２ｏ"),
                ("en", "Apollo 11!", "apollo 11"),
                ("en", "No.5", "no 5"),
                ("en", "run", "to run"),
                ("en", "look after somebody", "look after"),
                ("en", "give sb. sth.", "give someone something"),
                ("de", "jdm. helfen", "helfen"),
                ("de", "Straße", "STRASSE"),
                ("fr", "Œuf", "OEUF"),
                ("fr", "Ça va ?", "ça va"),
                ("tr", "ılık", "ILIK"),
                ("ru", "молоко́", "молоко"),
                ("ar", "كِتَاب", "كتاب"),
                ("ja", "はい、そうです。", "はい そうです"),
            ],
        );
    }

    #[test]
    fn nearly_says_what_the_slip_was() {
        are_all(Nearly(Slip::Accents), &[("de", "Straße", "strasse"), ("ru", "ёж", "еж")]);
        are_all(
            Nearly(Slip::Article),
            &[("it", "un’amica", "amica"), ("en", "die Katze", "katze")],
        );
        are_all(Nearly(Slip::Both), &[("fr", "l'école", "ecole")]);
        are_all(Nearly(Slip::Accents), &[("yo", "ọ̀rẹ́", "ọ̀rẹ")]);
        let names = |slip: Slip| ["accents", "article"].map(|it| slip.to_string().contains(it));
        assert_eq!(
            [Slip::Accents, Slip::Article, Slip::Both].map(names),
            [[true, false], [false, true], [true, true]]
        );
    }

    #[test]
    fn what_makes_another_word_is_wrong() {
        are_all(
            Wrong,
            &[
                ("en", "cat", ""),
                ("en", "cat", "?"),
                ("en", "die out", "out"),
                ("es", "a menudo", "menudo"),
                ("en", "something else", "else"),
                ("en", "something", "somebody"),
                ("en", "ice cream", "icecream"),
                ("en", "C++", "C"),
                ("en", "3.5 m", "35 m"),
                ("pl", "to jest", "jest"),
                ("ja", "かぎ", "かき"),
                ("th", "ข้าว", "ขาว"),
            ],
        );
    }

    #[test]
    fn another_entry_with_the_same_meaning_is_another_word() {
        let list =
            [("das Auto", "car"), ("der Wagen", "cart; Car"), ("der Zug", "train"), ("x", "")]
                .map(|(word, clue)| Entry::new(word, clue));
        let judge =
            |asked: &Entry, typed, marking| asked.judge(typed, &language("de"), marking, &list);
        let verdicts = ["der Wagen", "Wagen", "der Zug", "Auto", "das Auto"]
            .map(|typed| judge(&list[0], typed, Marking::Ordinary));
        assert_eq!(verdicts, [AnotherWord, AnotherWord, Wrong, Nearly(Slip::Article), Correct]);
        assert_eq!(judge(&list[0], "Wagen", Marking::Strict), Wrong);
        assert_eq!(judge(&Entry::new("y", ""), "x", Marking::Ordinary), Wrong);
        assert_eq!(
            judge(&Entry::new("der Wägen", "car"), "der Wagen", Marking::Ordinary),
            AnotherWord
        );
    }

    #[test]
    fn hangman_is_won_by_nearly_unless_accents_are_strict_and_needs_no_gaps() {
        let solves = |word, typed, strict_accents| {
            Entry::new(word, "")
                .is_solved_by(typed, &Alphabet::new(&language("fr"), strict_accents).unwrap())
        };
        assert!(solves("le café", "cafe", false) && solves("le café", "LE CAFÉ", true));
        assert!(!solves("le café", "le cafe", true));
        assert!(
            solves("arc-en-ciel", "arcenciel", true) && solves("aujourd'hui", "aujourd hui", true)
        );
    }
}
