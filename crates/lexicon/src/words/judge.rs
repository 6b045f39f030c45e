//! Whether a typed answer is an entry's word.

use serde::{Deserialize, Serialize};

use super::entry::Entry;
use super::forms;
use super::language::Language;
use super::letters::Alphabet;
use super::matching::{Match, Matcher, Rules, Slip};
use crate::strings::eq_ignore_case;

/// How much is asked of an answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Marking {
    /// Capitals do not count, and an answer can be nearly right.
    #[default]
    Ordinary,
    /// Capitals count, a reading does not do, and nearly right is wrong.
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
        let rules = Rules { language, is_strict: marking == Marking::Strict, gaps_count: true };
        let own = self.verdict(typed, rules);
        if own == Verdict::Correct {
            return own;
        }
        // "si" is another word before it is nearly "sí".
        let is_better =
            |other| other == Verdict::Correct || (own == Verdict::Wrong && other != own);
        let mut alike = others.into_iter().filter(|other| self.shares_meaning_with(other));
        if alike.any(|other| is_better(other.verdict(typed, rules))) {
            Verdict::AnotherWord
        } else {
            own
        }
    }

    /// Whether `typed` wins a round of hangman: it is correct, or nearly so unless accents are
    /// strict. Spaces and hyphens are on the board already, so they need not be typed.
    pub fn is_solved_by(&self, typed: &str, alphabet: &Alphabet) -> bool {
        let rules = Rules { language: &alphabet.language, is_strict: false, gaps_count: false };
        match self.verdict(typed, rules) {
            Verdict::Nearly(_) => !alphabet.strict_accents,
            verdict => verdict == Verdict::Correct,
        }
    }

    fn verdict(&self, typed: &str, rules: Rules) -> Verdict {
        let fits = [Matcher::new(typed, rules).best_for(self), forms::fit(self, typed, rules)];
        match fits.into_iter().flatten().min() {
            Some(Match::Exact) => Verdict::Correct,
            Some(Match::Near(slip)) if !rules.is_strict => Verdict::Nearly(slip),
            _ => Verdict::Wrong,
        }
    }

    /// A word that came again with another clue has its meanings parted by semicolons.
    fn shares_meaning_with(&self, other: &Self) -> bool {
        let mut meanings = self.clue.split("; ").filter(|meaning| !meaning.is_empty());
        meanings.any(|own| other.clue.split("; ").any(|theirs| eq_ignore_case(own, theirs)))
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
                ("de", "Straße", "STRAẞE"),
                ("fr", "Œuf", "OEUF"),
                ("fr", "Ça va ?", "ça va"),
                ("tr", "ılık", "ILIK"),
                ("ru", "ёж", "еж"),
                ("ru", "молоко́", "молоко"),
                ("ar", "كِتَاب", "كتاب"),
                ("ja", "はい、そうです。", "はい そうです"),
            ],
        );
    }

    #[test]
    fn nearly_says_what_the_slip_was() {
        are_all(Nearly(Slip::Accents), &[("de", "Straße", "strasse"), ("de", "Käse", "Kaese")]);
        are_all(
            Nearly(Slip::Article),
            &[("it", "un’amica", "amica"), ("en", "die Katze", "katze")],
        );
        are_all(Nearly(Slip::Kana), &[("ja", "テレビ", "てれび"), ("ja", "猫 (ねこ)", "ネコ")]);
        are_all(Nearly(Slip::Forms), &[("en", "go, went, gone", "go, gone")]);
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
                ("be", "ёж", "еж"),
                ("he", "ד״ר", "דר"),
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
        assert!(Entry::new("Auto", "Машина").shares_meaning_with(&Entry::new("Wagen", "машина")));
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
                .is_solved_by(typed, &Alphabet::new(&language("fr"), strict_accents))
        };
        assert!(solves("le café", "cafe", false) && solves("le café", "LE CAFÉ", true));
        assert!(!solves("le café", "le cafe", true));
        assert!(
            solves("arc-en-ciel", "arcenciel", true) && solves("aujourd'hui", "aujourd hui", true)
        );
    }
}
